// Follows kubernetes/apiextensions-apiserver, pkg/apiserver/schema/pruning/algorithm.go and
// pkg/apiserver/schema/defaulting/algorithm.go.
#include "schema/steps.h"

namespace slipway {
namespace {

/// Only the keys: `checkMetadata()` judges their values.
const Schema &ownersSchema()
{
    static const Schema owners = [] {
        Schema owner{.type = Schema::Type::Object};
        for (const char *key : {"apiVersion", "blockOwnerDeletion", "controller", "kind", "name", "uid"})
            owner.properties.push_back({.name = key});
        return Schema{.type = Schema::Type::Array, .items = std::make_shared<const Schema>(owner)};
    }();
    return owners;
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
            unknown.append({member, knownNamesOf(schema)});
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

Value prunedMetadata(const Field &metadata, QList<UnknownField> &unknown)
{
    static const QStringList knownNames = toText(metadataKeys().join(' ')).split(u' ');
    if (!metadata->isMap())
        return metadata->isSet() ? metadata.value() : Value();
    const auto staysAsItIs = [](const Value::Member &member) {
        return metadataKeys().contains(member.key) && member.key != "ownerReferences" && member.value.isSet();
    };
    if (std::ranges::all_of(metadata->members(), staysAsItIs))
        return metadata.value();
    Value::Members kept;
    for (const Field &member : metadata.members()) {
        if (!metadataKeys().contains(member.key()))
            unknown.append({member, knownNames});
        else if (member.key() == "ownerReferences" && member->isList())
            kept.append({member.key(), pruned(ownersSchema(), member, false, unknown)});
        else if (member->isSet())
            kept.append({member.key(), member.value()});
    }
    return Value::map(kept, metadata->position());
}

QStringList knownNamesOf(const Schema &mapping)
{
    QStringList names = mapping.propertyNames();
    if (mapping.isResource && !mapping.property("metadata"))
        names.append(u"metadata"_s);
    return names;
}

Value normalized(const Schema &schema, const Field &field, QList<UnknownField> &unknown)
{
    return pruned(schema, field, false, unknown);
}

} // namespace slipway
