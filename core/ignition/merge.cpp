// Follows coreos/ignition, config/merge/merge.go.
#include "ignition/merge.h"

#include "ignition/shape.h"
#include "ignition/unitfile.h"

#include <QHash>

namespace slipway {
namespace {

/// What each config says about one entry of a list, in merge order.
struct EntryHistory {
    const Shape *list = nullptr; ///< Null once a later config has removed the entry.
    Contributions layers;
};

class Merger
{
public:
    Value mergeObjects(const Shape &shape, const Contributions &layers);

    QMap<QString, Contributions> origins;

private:
    Value mergeList(const Shape &parent, const Shape &list, const Contributions &parents);
    QList<EntryHistory> groupEntries(const Shape &parent, const Shape &list, const Contributions &parents);
    void recordOrigin(const Shape &list, const Value &parent, const Contribution &contribution);
};

Contributions layersOf(const Shape &field, const Contributions &parents)
{
    Contributions layers;
    for (const auto &[source, parent] : parents) {
        if (const Value &value = parent[field.name]; value.exists())
            layers.append({source, value});
    }
    return layers;
}

Value Merger::mergeObjects(const Shape &shape, const Contributions &layers)
{
    Value::Members members;
    for (const Shape &field : shape.fields) {
        const Contributions own = layersOf(field, layers);
        if (own.isEmpty())
            continue;
        if (field.isList())
            members.append({field.name, unlessZero(mergeList(shape, field, layers))});
        else if (field.type == Shape::Type::Object)
            members.append({field.name, unlessZero(mergeObjects(field, own))});
        else
            members.append({field.name, own.last().entry});
    }
    return Value::map(members, layers.isEmpty() ? Position() : layers.last().entry.position());
}

Value Merger::mergeList(const Shape &parent, const Shape &list, const Contributions &parents)
{
    Value::Items items;
    for (const EntryHistory &history : groupEntries(parent, list, parents)) {
        if (history.list == &list)
            items.append(list.type == Shape::Type::Objects ? mergeObjects(list, history.layers)
                                                           : history.layers.last().entry);
    }
    return Value::list(items);
}

/// An entry with a known key merges into the earlier entry, and keeps its place. If the earlier entry is in a sibling
/// list, it is removed: a link replaces a file of the same path.
QList<EntryHistory> Merger::groupEntries(const Shape &parent, const Shape &list, const Contributions &parents)
{
    QList<EntryHistory> histories;
    QHash<QByteArray, qsizetype> indexByKey;
    const auto add = [&](const Shape &field, const Contribution &contribution) {
        const QByteArray key = field.keyOf(contribution.entry);
        EntryHistory *known = !list.allowsRepeats && indexByKey.contains(key) ? &histories[indexByKey[key]] : nullptr;
        if (known && field.name == "httpHeaders" && !contribution.entry["value"].exists()) {
            known->list = nullptr;
            indexByKey.remove(key);
        } else if (known && known->list == &field) {
            known->layers.append(contribution);
        } else {
            if (known)
                known->list = nullptr;
            indexByKey.insert(key, histories.size());
            histories.append({&field, {contribution}});
        }
    };
    for (const auto &[source, object] : parents) {
        for (const Shape &field : parent.fields) {
            if (&field != &list && (list.keySpace.isEmpty() || field.keySpace != list.keySpace))
                continue;
            for (const Value &entry : object[field.name].items())
                add(field, {source, entry});
        }
        for (const Value &entry : object[list.name].items())
            recordOrigin(list, object, {source, entry});
    }
    return histories;
}

void Merger::recordOrigin(const Shape &list, const Value &parent, const Contribution &contribution)
{
    const Value &entry = contribution.entry;
    QString path;
    if (list.keySpace == "path")
        path = entry["path"].toString();
    else if (list.name == "units")
        path = unitPath(entry["name"].toString());
    else if (list.name == "dropins")
        path = dropInPath(parent["name"].toString(), entry["name"].toString());
    else
        return;
    Contributions &known = origins[path];
    known.insert(std::ranges::upper_bound(known, contribution.source, {}, &Contribution::source), contribution);
}

} // namespace

MergedIgnition mergeIgnition(const QList<Value> &configs)
{
    Contributions layers;
    for (qsizetype source = 0; source < configs.size(); ++source)
        layers.append({source, configs[source]});
    Merger merger;
    const Value config = merger.mergeObjects(spec3Shape(), layers);
    return {config, merger.origins};
}

} // namespace slipway
