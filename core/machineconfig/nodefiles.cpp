#include "machineconfig/nodefiles.h"

#include "ignition/config.h"
#include "ignition/dataurl.h"
#include "ignition/unitfile.h"
#include "machineconfig/readable.h"

#include <algorithm>

namespace slipway {
namespace {

using Type = NodeEntry::Type;

bool hasText(Type type, const Value &entry)
{
    return type == Type::File ? entry["contents"]["source"].exists() : entry["contents"].exists();
}

bool isFromStandIn(const RenderedPool &pool, const QString &path)
{
    return std::ranges::any_of(pool.origins.value(path), [&](const Contribution &contribution) {
        return pool.sources[contribution.source]->maker == MachineConfig::Maker::StandIn;
    });
}

QStringList differingKeys(const Value &one, const Value &other, const QString &prefix)
{
    QStringList keys;
    for (const auto &member : one.members() + other.members()) {
        if (one[member.key] != other[member.key])
            keys.append(prefix + toText(member.key));
    }
    return keys;
}

} // namespace

bool NodeEntry::isSecret() const
{
    return isSecretPath(path) || (type == Type::File && hasPrivateMode(entry));
}

QMap<QString, NodeEntry> nodeEntriesOf(const RenderedPool &pool)
{
    QMap<QString, NodeEntry> entries;
    const auto add = [&](Type type, const QString &path, const Value &entry) {
        // A unit without text leaves a file at its path alone.
        if (type >= Type::Unit && !hasText(type, entry) && entries.contains(path))
            return;
        const bool hasUnknownText =
            !hasText(type, entry) && (entry[filledFromKey].exists() || isFromStandIn(pool, path));
        entries.insert(path, {type, path, entry, hasUnknownText});
    };
    const Value &config = pool.spec["config"];
    for (const auto &[type, list] :
         {std::pair(Type::File, "files"), std::pair(Type::Directory, "directories"), std::pair(Type::Link, "links")}) {
        for (const Value &entry : config["storage"][list].items())
            add(type, entry["path"].toString(), entry);
    }
    for (const Value &unit : config["systemd"]["units"].items()) {
        const QString name = unit["name"].toString();
        add(Type::Unit, unitPath(name), unit.without("dropins"));
        for (const Value &dropIn : unit["dropins"].items())
            add(Type::DropIn, dropInPath(name, dropIn["name"].toString()), dropIn);
    }
    return entries;
}

Result<QByteArray> contentsOf(const NodeEntry &entry)
{
    if (entry.type == Type::Directory || entry.type == Type::Link)
        return failure(u"it is a %1", attributesOf(entry));
    if (entry.entry[filledFromKey].exists())
        return failure(u"the cluster fills it from a template with this workspace's settings. Only a dump of "
                       u"\"oc get mc -o yaml\" from a cluster that has them shows its text");
    if (entry.hasUnknownText)
        return failure(u"its text comes from the cluster's templates. Add a dump of \"oc get mc -o yaml\" to see it");
    if (entry.type != Type::File)
        return hasText(entry.type, entry.entry) ? Result<QByteArray>(entry.entry["contents"].utf8())
                                                : failure(u"no config gives it a text; the OS has its own");

    QByteArray bytes;
    for (const Value &resource : Value::Items{entry.entry["contents"]} + entry.entry["append"].items()) {
        Result<QByteArray> part = decodeResource(resource);
        if (!part)
            return part;
        bytes += *part;
    }
    return bytes;
}

QString attributesOf(const NodeEntry &entry)
{
    const Value &fields = entry.entry;
    QStringList words;
    if (entry.type == Type::Directory)
        words.append(u"directory"_s);
    if (entry.type == Type::Link)
        words.append(u"link to "_s + fields["target"].toString());
    if (fields["mode"].exists())
        words.append(octalMode(fields["mode"].toInteger()));
    if (const Value &user = fields["user"]; user.exists())
        words.append(user["id"].exists() ? phrase(u"user %1", user["id"].toInteger()) : user["name"].toString());
    if (encodingOfResource(fields["contents"]).isGzipped)
        words.append(u"gzip"_s);
    if (fields["enabled"].exists())
        words.append(fields["enabled"].toBool() ? u"enabled"_s : u"disabled"_s);
    if (fields["mask"].toBool())
        words.append(u"masked"_s);
    return words.join(u", ");
}

PoolDifference differenceBetween(const RenderedPool &one, const RenderedPool &other)
{
    PoolDifference difference;
    if (one.spec == other.spec)
        return difference;
    // Nearly all files and units are the same.
    std::array<RenderedPool, 2> rest{one, other};
    for (const FieldPath &list : {FieldPath{"config", "storage", "files"}, FieldPath{"config", "systemd", "units"}}) {
        const std::array<Value, 2> differing = withoutEqualItems(valueAt(one.spec, list), valueAt(other.spec, list));
        for (const size_t side : {0, 1})
            rest.at(side).spec = withValueAt(rest.at(side).spec, list, differing.at(side));
    }
    const QMap<QString, NodeEntry> ones = nodeEntriesOf(rest[0]);
    const QMap<QString, NodeEntry> others = nodeEntriesOf(rest[1]);
    QStringList paths = ones.keys() + others.keys();
    paths.removeIf([&](const QString &path) { return ones.value(path).entry == others.value(path).entry; });
    paths.sort();
    paths.removeDuplicates();
    difference.paths = paths;

    const Value &config = one.spec["config"];
    const Value &otherConfig = other.spec["config"];
    difference.fields = differingKeys(one.spec, other.spec, {}) + differingKeys(config, otherConfig, u"config."_s)
        + differingKeys(config["storage"], otherConfig["storage"], u"config.storage."_s);
    difference.fields.removeDuplicates();
    static const QStringList coveredByPaths =
        u"config config.storage config.systemd config.storage.files config.storage.directories config.storage.links"_s
            .split(u' ');
    difference.fields.removeIf([](const QString &field) { return coveredByPaths.contains(field); });
    if (difference.isEmpty())
        difference.fields.append(u"the order of files or units"_s);
    return difference;
}

} // namespace slipway
