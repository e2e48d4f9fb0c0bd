// Follows openshift/machine-config-operator, pkg/controller/common/helpers.go, with coreos/ign-converter,
// translate/v23tov30, and coreos/ignition, config/v2_*/translate.go.
#include "ignition/spec2.h"

#include "finding/phrase.h"
#include "ignition/checks.h"

#include <QDir>
#include <QHash>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

void refuse(const Field &field, const QString &message, Findings &errors)
{
    errors.append({Rule::MachineConfigIgnition, field.place(), message});
}

/// An entry that a later one replaces must still be valid.
void checkReplaced(const Field &config, const FieldPath &list, const Value &entry, Version version, Findings &errors)
{
    const Field alone = config.holding(withValueAt(Value::map(), list, Value::list({entry})));
    const Findings repeats = findRepeatedEntries(alone);
    std::ranges::copy_if(checkIgnition(alone, version), std::back_inserter(errors),
                         [&](const Finding &error) { return !repeats.contains(error); });
}

/// For a field that is no pointer in an older spec, so that leaving it out means 0.
Value withDefaultZero(const Value &node, const FieldPath &path)
{
    return valueAt(node, path).exists() ? node : withValueAt(node, path, 0);
}

Value convertNode(const Field &node, Findings &errors)
{
    // The converter takes any name that the config does not declare for the root filesystem.
    if (node["filesystem"]->isZero())
        refuse(node["filesystem"], u"Ignition 2 needs \"filesystem: root\" here. Add it, or move to version 3.2.0."_s,
               errors);
    const Field path = node["path"];
    const QString clean = path->utf8().startsWith('/') ? QDir::cleanPath(path->toString()) : path->toString();
    return node->without("filesystem").with("path", Value(clean, path->position()));
}

Value convertNodes(const Field &nodes, Version version, Findings &errors)
{
    const bool hasZeroMode = nodes.key() == "directories" && version < Version{2, 2};
    Value::Items converted;
    for (const Field &old : nodes.items()) {
        const Value node = convertNode(old, errors);
        converted.append(hasZeroMode ? withDefaultZero(node, {"mode"}) : node);
    }
    return unlessZero(Value::list(converted));
}

Value convertFile(const Field &old, Version version, Findings &errors)
{
    Value file = convertNode(old, errors);
    if (version < Version{2, 2})
        file = withDefaultZero(file, {"mode"});
    if (version < Version{2, 1})
        file = withDefaultZero(withDefaultZero(file, {"user", "id"}), {"group", "id"});
    const Value contents = file["contents"]["source"].exists() ? file["contents"] : file["contents"].with("source", "");
    if (!file["append"].toBool())
        return file.with("contents", contents)
            .with("overwrite", file["overwrite"].exists() ? file["overwrite"] : Value(true));
    if (file["overwrite"].toBool())
        refuse(old["overwrite"], u"A file cannot be both appended to and overwritten. Keep one of the two."_s, errors);
    return file.without("contents").with("append", Value::list({contents})).with("overwrite", false);
}

// The operator walks files and units backwards to drop repeats, so they end up in reverse order.
Value convertFiles(const Field &config, Version version, Findings &errors)
{
    Value::Items converted;
    QSet<QByteArray> writtenPaths;
    for (const Field &old : config["storage"]["files"].items() | std::views::reverse) {
        const Value file = convertFile(old, version, errors);
        const QByteArray path = old["path"]->utf8();
        if (writtenPaths.contains(path))
            checkReplaced(config, {"storage", "files"}, file, version, errors);
        else
            converted.append(file);
        writtenPaths.insert(path);
    }
    return unlessZero(Value::list(converted));
}

Value withDropInsOf(const Value &replaced, const Value &unit)
{
    Value::Items dropIns = unit["dropins"].items();
    for (const Value &dropIn : replaced["dropins"].items()) {
        if (std::ranges::none_of(dropIns, [&](const Value &each) { return each["name"] == dropIn["name"]; }))
            dropIns.append(dropIn);
    }
    return unit.with("dropins", unlessZero(Value::list(dropIns)));
}

Value convertUnits(const Field &config, Version version, Findings &errors)
{
    Value::Items converted;
    QHash<QByteArray, qsizetype> indexByName;
    for (const Value &unit : config.value()["systemd"]["units"].items() | std::views::reverse) {
        if (const qsizetype kept = indexByName.value(unit["name"].utf8(), -1); kept >= 0) {
            checkReplaced(config, {"systemd", "units"}, unit, version, errors);
            converted[kept] = withDropInsOf(unit, converted[kept]);
            continue;
        }
        indexByName.insert(unit["name"].utf8(), converted.size());
        converted.append(
            unit.without("enable").with("enabled", unit["enabled"].exists() ? unit["enabled"] : unit["enable"]));
    }
    return unlessZero(Value::list(converted));
}

void checkUser(const Field &user, Findings &errors)
{
    if (user["name"]->utf8() != "core")
        refuse(user["name"], u"The operator manages only the user core. Remove this user, or name it core."_s, errors);
    const Value settings = user->without("name").without("passwordHash").without("sshAuthorizedKeys").without("create");
    if (user["create"]->exists() && !settings.isZero())
        refuse(user["create"],
               phrase(u"A user cannot have both create and %1. Remove create.", settings.members().first().key),
               errors);
}

Value withoutEmptyPassword(const Value &entry)
{
    return entry.with("passwordHash", unlessZero(entry["passwordHash"]));
}

Value convertUsers(const Field &users, Version version, Findings &errors)
{
    if (users->isZero())
        return {};
    QStringList keys;
    for (const Field &user : users.items() | std::views::reverse) {
        checkUser(user, errors);
        keys += user["sshAuthorizedKeys"]->toStrings();
    }
    keys.removeDuplicates();
    const Value user =
        users->items().last().without("create").with("sshAuthorizedKeys", unlessZero(Value::strings(keys)));
    return Value::list({version < Version{2, 1} ? withoutEmptyPassword(user) : user});
}

Value convertPasswd(const Field &passwd, Version version, Findings &errors)
{
    Value::Items groups = passwd["groups"]->items();
    std::ranges::transform(groups, groups.begin(), withoutEmptyPassword);
    return unlessZero(passwd->with("users", convertUsers(passwd["users"], version, errors))
                          .with("groups", unlessZero(Value::list(groups))));
}

void checkSpec2Devices(const Field &storage, Findings &errors)
{
    for (const Field &filesystem : storage["filesystems"].items()) {
        if (filesystem["name"]->utf8() != "root")
            refuse(filesystem, u"The operator cannot convert another filesystem than root. Move to version 3.2.0."_s,
                   errors);
        else if (filesystem["mount"]->exists() == filesystem["path"]->exists())
            refuse(filesystem, u"A filesystem needs either mount or path. Give exactly one of the two."_s, errors);
    }
    // On the way to spec 2.3 every partition gets a size in sectors, which the converter then refuses as deprecated.
    for (const Field &disk : storage["disks"].items()) {
        if (disk["partitions"]->exists())
            refuse(disk["partitions"],
                   u"The operator cannot convert partitions of Ignition 2. Move to version 3.2.0."_s, errors);
    }
}

} // namespace

Value convertSpec2(const Field &config, Version version, Findings &errors)
{
    if (config["networkd"]->exists())
        refuse(config["networkd"], u"The operator cannot convert networkd units. Write NetworkManager files instead."_s,
               errors);
    const Field storage = config["storage"];
    checkSpec2Devices(storage, errors);

    const Value &references = config.value()["ignition"]["config"];
    const Value newStorage = storage->without("filesystems")
                                 .with("files", convertFiles(config, version, errors))
                                 .with("directories", convertNodes(storage["directories"], version, errors))
                                 .with("links", convertNodes(storage["links"], version, errors));
    return Value::map(
        {
            {"ignition",
             config["ignition"]->with("config",
                                      unlessZero(references.without("append").with("merge", references["append"])))},
            {"passwd", convertPasswd(config["passwd"], version, errors)},
            {"storage", unlessZero(newStorage)},
            {"systemd", unlessZero(Value::map({{"units", convertUnits(config, version, errors)}}))},
        },
        config->position());
}

} // namespace slipway
