// Follows kubernetes/apiextensions-apiserver, pkg/apiserver/validation/ratcheting.go.
#include "schema/subject.h"

#include "document/yamlwriter.h"

#include <QHash>

#include <algorithm>

namespace slipway {

QList<Subject> Subject::children() const
{
    QList<Subject> subjects;
    for (const Field &member : field.members()) {
        if (const Schema *child = schema->child(member.key()))
            subjects.append({child, member, old[member.key()]});
    }
    if (!schema->items)
        return subjects;

    QHash<QByteArray, Value> oldItems;
    if (schema->listType == Schema::ListType::Map) {
        for (const Value &item : old.items())
            oldItems.insert(identityOfItem(*schema, item), item);
    }
    for (const Field &item : field.items()) {
        const Value pair = oldItems.isEmpty() ? Value() : oldItems.value(identityOfItem(*schema, item.value()));
        subjects.append({schema->items.get(), item, pair});
    }
    return subjects;
}

bool Subject::isUnchanged() const
{
    if (!old.exists() || old == field.value())
        return old.exists();
    if (field->isMap() && old.isMap() && old.members().size() == field->members().size()) {
        const auto isEqualOrDescribed = [&](const Value::Member &member) {
            return schema->child(member.key) || member.value == old[member.key];
        };
        return std::ranges::all_of(field->members(), isEqualOrDescribed)
            && std::ranges::all_of(children(), &Subject::isUnchanged);
    }
    return schema->listType == Schema::ListType::Map && field->isList() && old.isList()
        && old.items().size() == field->items().size() && std::ranges::all_of(children(), &Subject::isUnchanged);
}

QString Subject::describe() const
{
    return field.path().isEmpty() ? u"this object"_s : pathToText(field.path());
}

QByteArray identityOfItem(const Schema &list, const Value &item)
{
    Value::Members keys;
    for (const QByteArray &key : list.listKeys)
        keys.append({key, item[key]});
    return toCanonicalYaml(list.listType == Schema::ListType::Map ? Value::map(keys) : Value::list({item}));
}

} // namespace slipway
