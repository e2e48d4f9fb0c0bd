#include "schema/steps.h"

namespace slipway {
namespace {

Value prunedMetadata(const Field &metadata, QList<UnknownField> &unknown)
{
    Value kept = metadata.value();
    for (const auto &[key, value] : metadata->members()) {
        if (!metadataKeys().contains(key))
            unknown.append({metadata[key], inWords(metadataKeys().join(' ')).split(u' ')});
        if (!metadataKeys().contains(key) || !value.isSet())
            kept = kept.without(key);
    }
    return kept.isSet() ? kept : Value();
}

Value pruned(const Schema &schema, const Field &field, bool keepsUnknown, QList<UnknownField> &unknown);

Value prunedMembers(const Schema &schema, const Field &field, bool keepsUnknown, QList<UnknownField> &unknown)
{
    Value::Members members;
    for (const auto &[key, value] : field->members()) {
        const Schema *child = schema.child(key);
        if (schema.isResource && key == "metadata") {
            members.append({key, prunedMetadata(field[key], unknown)});
        } else if (child) {
            const Value &given = value.isSet() || child->isNullable ? value : child->defaultValue;
            members.append({key, pruned(*child, field[key].holding(given), false, unknown)});
        } else if (keepsUnknown || (schema.isResource && (key == "apiVersion" || key == "kind"))) {
            members.append({key, value});
        } else {
            const QStringList implied = schema.isResource ? QStringList{u"metadata"_s} : QStringList();
            unknown.append({field[key], schema.propertyNames() + implied});
        }
    }
    for (const Schema &property : schema.properties) {
        if (property.defaultValue.isSet() && !field.value()[property.name].exists())
            members.append(
                {property.name, pruned(property, field[property.name].holding(property.defaultValue), false, unknown)});
    }
    return Value::map(members, field->position());
}

/// A list hands `keepsUnknown` down to its items.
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
