#include "schema/misplaced.h"

#include "document/fix.h"
#include "ignition/shape.h"
#include "release/builtin.h"

#include <algorithm>

namespace slipway {
namespace {

/// A schema does not describe an Ignition config or the kubelet's settings, so their keys come from elsewhere.
FieldPath opaqueParentOf(const Object &object, const FieldPath &path)
{
    if (path.size() != 2 || path.first().key != "spec")
        return {};
    if (object.is(kinds::machineConfig) && spec3Shape().field(path.last().key))
        return {"spec", "config"};
    if (object.is(kinds::kubeletConfig) && machineFacts(coveredReleases().last()).kubeletType.field(path.last().key))
        return {"spec", "kubeletConfig"};
    return {};
}

} // namespace

FieldPath intendedParent(const Object &object, const Schema &root, const FieldPath &path)
{
    const QByteArray &key = path.last().key;
    FieldPath parent = path.first(path.size() - 1);
    const Schema *schema = root.at(parent);
    if (!schema)
        return {};
    if (schema->property("matchLabels") && nearestName(toText(key), schema->propertyNames()).isEmpty())
        return parent << "matchLabels";
    if (FieldPath opaque = opaqueParentOf(object, path); !opaque.isEmpty())
        return opaque;
    for (const Schema &sibling : schema->properties) {
        if (sibling.property(key) && sibling.name != "status")
            return parent << sibling.name;
    }
    // The mapping above an item is the one that holds its list.
    parent.resize(std::max<qsizetype>(parent.size() - (parent.isEmpty() || parent.last().isKey() ? 1 : 2), 0));
    const Schema *grandparent = parent.isEmpty() ? nullptr : root.at(parent);
    return grandparent && grandparent->property(key) ? parent : FieldPath();
}

Finding misplacedKeyFinding(const Object &object, const Field &key, const FieldPath &parent)
{
    const Finding finding(Rule::SchemaUnknownField, key.place(),
                          phrase(u"%1 has no field %2. It belongs directly under %3.", object.kind,
                                 pathToText(key.path()), pathToText(parent)));
    return finding.withFix(makeFix(Fix::MoveKey{key.path(), parent}));
}

} // namespace slipway
