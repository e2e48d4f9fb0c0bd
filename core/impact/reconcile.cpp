#include "impact/reconcile.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct StorageSection {
    const char *key;
    QLatin1StringView overrideName; ///< Empty if its check cannot be overridden.
};

constexpr std::array storageSections{
    StorageSection{"disks", "Disks"_L1},
    StorageSection{"filesystems", "FileSystems"_L1},
    StorageSection{"raid", "Raid"_L1},
    StorageSection{"directories", {}},
};

constexpr QLatin1StringView forceFile("/run/machine-config-daemon-force");
constexpr QStringView onlyAtInstall = u"Undo it: only a node's first boot applies this.";

/// Why the daemon cannot take this list of users; empty if it can.
QString faultOfUsers(const Value &users)
{
    for (const Value &user : users.items()) {
        if (user["name"].utf8() != "core")
            return phrase(u"the users change, and one of them is %1, not core", quoted(user["name"].toString()));
        if (!user["passwordHash"].exists() && user["sshAuthorizedKeys"].isZero())
            return u"the user core is left with neither a key nor a password"_s;
        if (const Value rest = user.without("name").without("passwordHash").without("sshAuthorizedKeys");
            !rest.isZero())
            return phrase(u"the users change, and core has the field %1", rest.members().first().key);
    }
    return {};
}

/// Runs the operator's checks in its order.
class Reconciler
{
public:
    Reconciler(const RenderedPool &before, const RenderedPool &after)
        : m_before(before)
        , m_after(after)
    {
    }

    Reconciliation run(const QStringList &overriddenSections)
    {
        // The merge makes such a file invalid, so it fails before any comparison.
        refuseFiles([](const Value &file) { return !file["append"].isZero() && !file["contents"]["source"].exists(); });
        checkUsers();
        if (const FieldPath path{"config", "kernelArguments"}; differs(path))
            refuse(obstacleAt(path, u"ignition-kernel-arguments"_s, u"Use spec.kernelArguments instead."));
        checkStorage(overriddenSections);
        refuseFiles([](const Value &file) { return !file["append"].isZero() || file["path"].toString() == forceFile; });
        if (const FieldPath path{"fips"}; differs(path))
            refuse(obstacleAt(path, u"fips"_s, u"Undo it: FIPS mode is chosen at install."));
        return m_result;
    }

private:
    Value newValueAt(const FieldPath &path) const { return unlessZero(valueAt(m_after.spec, path)); }
    bool differs(const FieldPath &path) const { return unlessZero(valueAt(m_before.spec, path)) != newValueAt(path); }

    Obstacle obstacleAt(const FieldPath &path, const QString &reason, QStringView remedy) const
    {
        return {reason, phrase(u"%1 changes", pathToText(path)), remedy.toString(),
                sourceOfChangedField(m_before, m_after, path)};
    }

    void refuse(const Obstacle &obstacle)
    {
        if (!m_result.refusal)
            m_result.refusal = obstacle;
    }

    void checkUsers()
    {
        if (const FieldPath path{"config", "passwd", "groups"}; differs(path))
            refuse(obstacleAt(path, u"groups"_s, onlyAtInstall));
        const FieldPath path{"config", "passwd", "users"};
        if (const QString fault = faultOfUsers(newValueAt(path)); differs(path) && !fault.isEmpty()) {
            Obstacle obstacle =
                obstacleAt(path, u"users"_s, u"List only core, with keys or a password and nothing else.");
            obstacle.problem = fault;
            refuse(obstacle);
        }
    }

    void checkStorage(const QStringList &overriddenSections)
    {
        for (const auto &[key, overrideName] : storageSections) {
            const FieldPath path{"config", "storage", key};
            if (!differs(path))
                continue;
            if (!overrideName.isEmpty() && overriddenSections.contains(overrideName))
                skip(path);
            else
                refuse(obstacleAt(path, toText(key), onlyAtInstall));
        }
        if (const FieldPath path{"config", "storage", "links"}; differs(path) && newValueAt(path).exists())
            refuse(obstacleAt(path, u"links"_s, u"Undo it, and make the link from a unit."));
        else if (differs(path))
            skip(path);
        if (const FieldPath path{"config", "storage", "luks"}; differs(path))
            skip(path);
    }

    void skip(const FieldPath &path)
    {
        m_result.skipped.append(obstacleAt(path, toText(path.last().key), u"Replace the nodes to apply it."));
    }

    /// A file counts whether it changes or not.
    void refuseFiles(const auto &isRefused)
    {
        const Value::Items &files = m_after.spec["config"]["storage"]["files"].items();
        const auto file = std::ranges::find_if(files, isRefused);
        if (file == files.end())
            return;
        const QString path = (*file)["path"].toString();
        const ChangeSource source = sourceOfChangedPath({}, m_after, path);
        if ((*file)["append"].isZero())
            refuse({u"force-file"_s, phrase(u"it writes %1", path), u"Remove that file."_s, source});
        else
            refuse({u"append"_s, phrase(u"%1 has append", path), u"Write the whole file under contents."_s, source});
    }

    const RenderedPool &m_before;
    const RenderedPool &m_after;
    Reconciliation m_result;
};

} // namespace

Reconciliation reconcile(const RenderedPool &before, const RenderedPool &after, const QStringList &overriddenSections)
{
    return Reconciler(before, after).run(overriddenSections);
}

} // namespace slipway
