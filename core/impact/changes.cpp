#include "impact/changes.h"

#include "ignition/unitfile.h"

#include <QHash>
#include <QRegularExpression>

#include <array>
#include <utility>

namespace slipway {
namespace {

using ChangeSubject = NodeChange::Subject;
using EntryPairs = QMap<QByteArray, std::array<Value, 2>>;

/// The old and the new entry by their key, where they differ.
EntryPairs differingEntries(const Value &oldList, const Value &newList, const char *key)
{
    EntryPairs pairs;
    const auto [old, now] = withoutEqualItems(oldList, newList);
    for (const Value &entry : old.items())
        pairs[entry[key].utf8()][0] = entry;
    for (const Value &entry : now.items())
        pairs[entry[key].utf8()][1] = entry;
    pairs.removeIf([](const EntryPairs::iterator pair) { return pair->front() == pair->back(); });
    return pairs;
}

NodeChange::Type changeTypeBetween(const Value &before, const Value &after)
{
    if (!before.exists())
        return NodeChange::Type::Added;
    if (after.exists())
        return NodeChange::Type::Modified;
    return NodeChange::Type::Removed;
}

NodeChange changeOf(ChangeSubject subject, const QString &name, const std::array<Value, 2> &entries,
                    const ChangeSource &source)
{
    const auto &[before, after] = entries;
    const auto type = changeTypeBetween(before, after);
    return {subject, type, name, before, after, source, {}, {}};
}

/// The unit's own path, unless only its drop-ins differ.
QString changedPathOfUnit(const QString &name, const std::array<Value, 2> &units)
{
    const EntryPairs dropIns = differingEntries(units[0]["dropins"], units[1]["dropins"], "name");
    return dropIns.isEmpty() || units[0].without("dropins") != units[1].without("dropins")
        ? unitPath(name)
        : dropInPath(name, toText(dropIns.firstKey()));
}

const PolicyEntry *entryCovering(const NodeChange &change, const DisruptionPolicy &policy)
{
    if (change.subject == ChangeSubject::File)
        return policy.forFile(change.name);
    if (change.subject == ChangeSubject::Unit)
        return policy.forUnit(change.name);
    if (change.name == changedFields::passwd)
        return &policy.sshKeys;
    return nullptr;
}

/// Where either side lacks a template's text, both are compared by the values that it is filled from.
void noteUnknownText(NodeChange &change, const QString &path, const std::array<Value, 2> &entries,
                     const std::array<const RenderedPool *, 2> &pools)
{
    if (!entries[0][filledFromKey].exists() && !entries[1][filledFromKey].exists())
        return;
    for (const size_t side : {0, 1}) {
        if (entries.at(side).exists() && pools.at(side)->filledFrom.contains(path))
            change.filledFrom.at(side).insert(path, pools.at(side)->filledFrom[path]);
    }
}

} // namespace

NodeChanges changesBetween(const RenderedPool &before, const RenderedPool &after)
{
    static const QList<std::pair<QString, FieldPath>> fields{
        {u"extensions"_s, {"extensions"}},
        {u"fips"_s, {"fips"}},
        {changedFields::kernelArguments, {"kernelArguments"}},
        {u"kernelType"_s, {"kernelType"}},
        {changedFields::osImage, {"osImageURL"}},
        {changedFields::passwd, {"config", "passwd"}},
    };
    const auto differing = [&](const FieldPath &list, const char *key) {
        return differingEntries(valueAt(before.spec, list), valueAt(after.spec, list), key);
    };

    NodeChanges changes;
    for (const auto &[key, files] : differing({"config", "storage", "files"}, "path").asKeyValueRange()) {
        const QString path = toText(key);
        changes.append(changeOf(ChangeSubject::File, path, files, sourceOfChangedPath(before, after, path)));
        noteUnknownText(changes.last(), path, files, {&before, &after});
    }
    for (const auto &[key, units] : differing({"config", "systemd", "units"}, "name").asKeyValueRange()) {
        const QString name = toText(key);
        changes.append(changeOf(ChangeSubject::Unit, name, units,
                                sourceOfChangedPath(before, after, changedPathOfUnit(name, units))));
        noteUnknownText(changes.last(), unitPath(name), units, {&before, &after});
        const EntryPairs dropIns = differingEntries(units[0]["dropins"], units[1]["dropins"], "name");
        for (const auto &[dropIn, pair] : dropIns.asKeyValueRange())
            noteUnknownText(changes.last(), dropInPath(name, toText(dropIn)), pair, {&before, &after});
    }
    for (const auto &[name, path] : fields) {
        const std::array values{unlessZero(valueAt(before.spec, path)), unlessZero(valueAt(after.spec, path))};
        if (values[0] != values[1])
            changes.append(changeOf(ChangeSubject::Field, name, values, sourceOfChangedField(before, after, path)));
    }
    return changes;
}

NodeChanges underPolicy(NodeChanges changes, const DisruptionPolicy &policy)
{
    for (NodeChange &change : changes) {
        const PolicyEntry *entry = entryCovering(change, policy);
        change.policy = entry ? std::optional(*entry) : std::nullopt;
    }
    return changes;
}

QString changeTypeName(NodeChange::Type type)
{
    switch (type) {
    case NodeChange::Type::Added:
        return u"added"_s;
    case NodeChange::Type::Removed:
        return u"removed"_s;
    case NodeChange::Type::Modified:
        return u"modified"_s;
    }
    std::unreachable();
}

QStringList splitKernelArguments(const Value &entries)
{
    static const QRegularExpression argument(uR"((?:[^\s"]++|"[^"]*+"?)++)"_s);
    QStringList arguments;
    for (const QString &entry : entries.toStrings()) {
        for (const QRegularExpressionMatch &match : argument.globalMatch(entry))
            arguments.append(match.captured());
    }
    return arguments;
}

QStringList withoutEach(QStringList list, const QStringList &others)
{
    QHash<QString, qsizetype> toRemove;
    for (const QString &other : others)
        ++toRemove[other];
    QStringList rest;
    for (QString &item : list) {
        if (--toRemove[item] < 0)
            rest.append(std::move(item));
    }
    return rest;
}

} // namespace slipway
