// Follows coreos/ignition, config/merge/merge.go.
#include "ignition/merge.h"

#include "ignition/shape.h"
#include "ignition/unitfile.h"

#include <QHash>
#include <QVarLengthArray>

#include <algorithm>

namespace slipway {
namespace {

/// Like a `Contribution`, but without a reference count, for which the threads of all pools would contend.
struct Layer {
    qsizetype source = 0;
    const Value *value = nullptr;
};

using Layers = QVarLengthArray<Layer, 2>;

/// What each config says about one entry of a list, in merge order.
struct EntryHistory {
    const Shape *list = nullptr; ///< Null once a later config has removed the entry.
    Layers layers;
};

class Merger
{
public:
    Value mergeObjects(const Shape &shape, const Layers &layers);

    QMap<QString, Contributions> origins;

private:
    Value mergeList(const Shape &parent, const Shape &list, const Layers &parents);
    std::vector<EntryHistory> groupEntries(const Shape &parent, const Shape &list, const Layers &parents);
    void recordOrigin(const Shape &list, const Value &parent, const Contribution &contribution);
};

Layers layersOf(const Shape &field, const Layers &parents)
{
    Layers layers;
    for (const auto &[source, parent] : parents) {
        if (const Value &value = (*parent)[field.name]; value.exists())
            layers.append({source, &value});
    }
    return layers;
}

/// Whether a merge of this object alone would leave it as it is: it has no list, and nothing to drop.
bool mergesToItself(const Shape &shape, const Value &object)
{
    return object.isMap() && std::ranges::all_of(object.members(), [&](const Value::Member &member) {
               const auto field = std::ranges::find(shape.fields, member.key, &Shape::name);
               if (field == shape.fields.end() || field->isList())
                   return false;
               return field->type != Shape::Type::Object
                   || (!member.value.isZero() && mergesToItself(*field, member.value));
           });
}

Value Merger::mergeObjects(const Shape &shape, const Layers &layers)
{
    // Most entries come from one config, and all pools can share them.
    if (layers.size() == 1 && mergesToItself(shape, *layers.first().value))
        return *layers.first().value;
    Value::Members members;
    for (const Shape &field : shape.fields) {
        const Layers own = layersOf(field, layers);
        if (own.isEmpty())
            continue;
        if (field.isList())
            members.append({field.name, unlessZero(mergeList(shape, field, layers))});
        else if (field.type == Shape::Type::Object)
            members.append({field.name, unlessZero(mergeObjects(field, own))});
        else
            members.append({field.name, *own.last().value});
    }
    return Value::map(std::move(members), layers.isEmpty() ? Position() : layers.last().value->position());
}

Value Merger::mergeList(const Shape &parent, const Shape &list, const Layers &parents)
{
    const std::vector<EntryHistory> histories = groupEntries(parent, list, parents);
    Value::Items items;
    items.reserve(std::ssize(histories));
    for (const EntryHistory &history : histories) {
        if (history.list == &list)
            items.append(list.type == Shape::Type::Objects ? mergeObjects(list, history.layers)
                                                           : *history.layers.last().value);
    }
    return Value::list(std::move(items));
}

/// An entry with a known key merges into the earlier entry, and keeps its place. If the earlier entry is in a sibling
/// list, it is removed: a link replaces a file of the same path.
std::vector<EntryHistory> Merger::groupEntries(const Shape &parent, const Shape &list, const Layers &parents)
{
    std::vector<EntryHistory> histories;
    histories.reserve(parents.size());
    QHash<QByteArray, size_t> indexByKey;
    const auto add = [&](const Shape &field, const Layer &layer) {
        const QByteArray key = field.keyOf(*layer.value);
        const auto index = list.allowsRepeats ? indexByKey.cend() : indexByKey.constFind(key);
        EntryHistory *known = index == indexByKey.cend() ? nullptr : &histories[*index];
        if (known && field.name == "httpHeaders" && !(*layer.value)["value"].exists()) {
            known->list = nullptr;
            indexByKey.remove(key);
        } else if (known && known->list == &field) {
            known->layers.append(layer);
        } else {
            if (known)
                known->list = nullptr;
            indexByKey.insert(key, histories.size());
            histories.push_back({&field, {layer}});
        }
    };
    for (const auto &[source, object] : parents) {
        for (const Shape &field : parent.fields) {
            if (&field != &list && (list.keySpace.isEmpty() || field.keySpace != list.keySpace))
                continue;
            for (const Value &entry : (*object)[field.name].items())
                add(field, {source, &entry});
        }
        for (const Value &entry : (*object)[list.name].items())
            recordOrigin(list, *object, {source, entry});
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
    Layers layers;
    for (qsizetype source = 0; source < configs.size(); ++source)
        layers.append({source, &configs[source]});
    Merger merger;
    const Value config = merger.mergeObjects(spec3Shape(), layers);
    return {config, merger.origins};
}

} // namespace slipway
