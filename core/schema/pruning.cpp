// Follows kubernetes/apiextensions-apiserver, pkg/apiserver/schema/pruning/algorithm.go and
// pkg/apiserver/schema/defaulting/algorithm.go.
#include "schema/steps.h"

namespace slipway {
namespace {

Value prunedMetadata(const Field &metadata, QList<UnknownField> &unknown)
{
    static const QStringList knownNames = toText(metadataKeys().join(' ')).split(u' ');
    if (!metadata->isMap())
        return metadata->isSet() ? metadata.value() : Value();
    Value::Members kept;
    for (const Field &member : metadata.members()) {
        if (!metadataKeys().contains(member.key()))
            unknown.append({member, knownNames});
        else if (member->isSet())
            kept.append({member.key(), member.value()});
    }
    return Value::map(kept, metadata->position());
}

Value pruned(const Schema &schema, const Field &field, bool keepsUnknown, QList<UnknownField> &unknown);

Value prunedMembers(const Schema &schema, const Field &field, bool keepsUnknown, QList<UnknownField> &unknown)
{
    Value::Members members;
    for (const Field &member : field.members()) {
        const QByteArray key = member.key();
        const Value &value = member.value();
        const Schema *child = schema.child(key);
        if (schema.isResource && key == "metadata") {
            members.append({key, prunedMetadata(member, unknown)});
        } else if (child) {
            const Value &given = value.isSet() || child->isNullable ? value : child->defaultValue;
            members.append({key, pruned(*child, member.holding(given), false, unknown)});
        } else if (keepsUnknown || (schema.isResource && (key == "apiVersion" || key == "kind"))) {
            members.append({key, value});
        } else {
            const QStringList implied = schema.isResource ? QStringList{u"metadata"_s} : QStringList();
            unknown.append({member, schema.propertyNames() + implied});
        }
    }
    for (const Schema &property : schema.properties) {
        if (property.defaultValue.isSet() && !field.value()[property.name].exists())
            members.append(
                {property.name, pruned(property, field[property.name].holding(property.defaultValue), false, unknown)});
    }
    return Value::map(members, field->position());
}

/// The items of a list inherit `keepsUnknown` from the list.
Value pruned(const Schema &schema, const Field &field, bool keepsUnknown, QList<UnknownField> &unknown)
{
    keepsUnknown |= schema.keepsUnknownFields;
    if (!schema.takesTypeOf(field.value()))
        return field.value();
    if (field->isMap())
        return prunedMembers(schema, field, keepsUnknown, unknown);
    if (!field->isList() || !schema.items)
        return field.value();
    Value::Items items;
    for (const Field &item : field.items())
        items.append(pruned(*schema.items, item, keepsUnknown, unknown));
    return Value::list(items, field->position());
}

} // namespace

Value normalized(const Schema &schema, const Field &field, QList<UnknownField> &unknown)
{
    return pruned(schema, field, false, unknown);
}

} // namespace slipway
