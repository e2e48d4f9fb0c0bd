#include "review/objectchanges.h"

#include "document/memberindex.h"
#include "document/yamlwriter.h"
#include "editing/cleaning.h"
#include "identity/scope.h"
#include "machineconfig/generators/generators.h"

#include <algorithm>

namespace slipway {
namespace {

void collectDifferences(const Value &before, const Value &after, const FieldPath &path, QList<FieldPath> &paths);

/// Items pair up by position, once what both lists start and end with is set aside.
void collectListDifferences(const Value::Items &before, const Value::Items &after, const FieldPath &path,
                            QList<FieldPath> &paths)
{
    const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first
        - before.rbegin();
    const Value::Items old = before.first(before.size() - tail);
    const Value::Items now = after.first(after.size() - tail);
    for (qsizetype index = start; index < std::max(old.size(), now.size()); ++index)
        collectDifferences(old.value(index), now.value(index), path + FieldPath{index}, paths);
}

void collectDifferences(const Value &before, const Value &after, const FieldPath &path, QList<FieldPath> &paths)
{
    if (before == after)
        return;
    if (before.isList() && after.isList()) {
        collectListDifferences(before.items(), after.items(), path, paths);
    } else if (before.isMap() && after.isMap()) {
        const MemberIndex old(before, after.members().size());
        const MemberIndex now(after, before.members().size());
        for (const auto &[key, value] : after.members())
            collectDifferences(old[key], value, path + FieldPath{key}, paths);
        for (const auto &[key, value] : before.members()) {
            if (!now[key].exists())
                paths.append(path + FieldPath{key});
        }
    } else {
        paths.append(path);
    }
}

Value asReceived(const Object &object)
{
    const bool hasIgnoredNamespace = !object.nameSpace.isEmpty() && isClusterScoped(object.type());
    return hasIgnoredNamespace ? withValueAt(object.value, {"metadata", "namespace"}, {}) : object.value;
}

QList<FieldPath> fieldsThatDiffer(const Object &before, const Object &after)
{
    QList<FieldPath> paths;
    if (before.origin != Object::Origin::Dump) {
        collectDifferences(asReceived(before), asReceived(after), {}, paths);
        return paths;
    }
    // What only the cluster has is mostly defaults, which applying leaves alone. Node configuration is taken whole.
    const Value stored = withoutClusterFields(before);
    const Value written = withoutClusterFields(after);
    collectDifferences(stored, written, {}, paths);
    paths.removeIf([&](const FieldPath &path) {
        const bool isOnlyStored = path.last().isKey() && !valueAt(written, path).exists();
        const bool shapes = shapesNodes(before.type()) && path.first().key == "spec" && !valueAt(stored, path).isZero();
        return isOnlyStored && !shapes;
    });
    return paths;
}

/// The user's objects, with the installer's files as objects too.
Objects handedOver(const Cluster &cluster)
{
    Objects objects = cluster.writtenObjects() + cluster.deliveredObjects();
    for (const ManifestFilePtr &file : cluster.files) {
        if (const QString kind = installerKindOf(*file); !kind.isEmpty())
            objects.append(std::make_shared<const Object>(file->document->with("kind", kind), file->source.path));
    }
    return objects;
}

/// The last copy of each of these ids. An object without a name is no copy of another.
struct Side {
    Side(const Objects &objects, const QSet<ObjectId> &ids)
    {
        for (const ObjectPtr &object : objects) {
            if (!ids.contains(object->id))
                continue;
            if (object->name.isEmpty())
                nameless.append(object);
            else
                named.insert(object->id, object);
        }
    }

    QHash<ObjectId, ObjectPtr> named;
    Objects nameless;
};

/// Most objects are the very same on both sides. Only the ids of the others need a closer look.
QSet<ObjectId> idsToCompare(const Objects &before, const Objects &after)
{
    const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first
        - before.rbegin();
    const bool keepsPlaces = before.size() == after.size();
    QSet<ObjectId> ids;
    for (const Objects *side : {&before, &after}) {
        for (qsizetype index = start; index < side->size() - tail; ++index) {
            if (!keepsPlaces || before[index] != after[index])
                ids.insert(side->at(index)->id);
        }
    }
    return ids;
}

/// The objects of `side` that have no equal on the other side. Each equal is used once.
Objects withoutEquals(Objects side, const Objects &other)
{
    QHash<QByteArray, qsizetype> counts;
    for (const ObjectPtr &object : other)
        ++counts[toCanonicalYaml(object->value)];
    side.removeIf([&](const ObjectPtr &object) { return --counts[toCanonicalYaml(object->value)] >= 0; });
    return side;
}

} // namespace

ObjectChange::Type ObjectChange::type() const
{
    if (!before)
        return Type::Added;
    return after ? Type::Modified : Type::Removed;
}

QString ObjectChange::typeName() const
{
    switch (type()) {
    case Type::Added:
        return u"added"_s;
    case Type::Removed:
        return u"removed"_s;
    case Type::Modified:
        break;
    }
    return u"modified"_s;
}

QString ObjectChange::title() const
{
    const ObjectId &id = object().id;
    return id.nameSpace().isEmpty() ? id.title() : phrase(u"%1 in %2", id, id.nameSpace());
}

Place ObjectChange::place() const
{
    return fields.isEmpty() ? object().place() : fieldAt(object().field(), fields.first()).place();
}

QStringList ObjectChange::fieldNames() const
{
    QStringList names;
    std::ranges::transform(fields, std::back_inserter(names), pathToText);
    return names;
}

bool ObjectChange::touches(const FieldPath &path) const
{
    const auto valueIn = [&](const ObjectPtr &side) { return side ? unlessZero(valueAt(side->value, path)) : Value(); };
    return valueIn(before) != valueIn(after);
}

QList<ObjectChange> objectChangesBetween(const Cluster &before, const Cluster &after)
{
    const Objects oldObjects = handedOver(before);
    const Objects newObjects = handedOver(after);
    const QSet<ObjectId> ids = idsToCompare(oldObjects, newObjects);
    const Side old(oldObjects, ids);
    const Side now(newObjects, ids);

    QList<ObjectChange> changes;
    for (const ObjectPtr &object : now.named) {
        const ObjectPtr was = before.isDumpAlone ? before.find(object->id) : old.named.value(object->id);
        if (!was)
            changes.append({.after = object});
        else if (const QList<FieldPath> fields = fieldsThatDiffer(*was, *object); !fields.isEmpty())
            changes.append({was, object, fields});
    }
    for (const ObjectPtr &object : old.named) {
        if (!now.named.contains(object->id))
            changes.append({.before = object});
    }
    for (const ObjectPtr &object : withoutEquals(now.nameless, old.nameless))
        changes.append({.after = object});
    for (const ObjectPtr &object : withoutEquals(old.nameless, now.nameless))
        changes.append({.before = object});
    std::ranges::stable_sort(changes, {}, [](const ObjectChange &change) {
        const Object &object = change.object();
        return std::tie(object.kind, object.id.nameSpace(), object.name, object.group);
    });
    return changes;
}

QString describeObjectChanges(const QList<ObjectChange> &changes)
{
    using enum ObjectChange::Type;
    QStringList parts;
    for (const ObjectChange::Type type : {Modified, Added, Removed}) {
        const auto first = std::ranges::find(changes, type, &ObjectChange::type);
        if (first == changes.end())
            continue;
        const qsizetype count = std::ranges::count(changes, type, &ObjectChange::type);
        parts.append(phrase(u"%1 %2", parts.isEmpty() ? counted(count, u"object") : toText(count), first->typeName()));
    }
    return parts.join(u", ");
}

} // namespace slipway
