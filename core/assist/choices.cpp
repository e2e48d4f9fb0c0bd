#include "assist/choices.h"

#include "assist/schemachoices.h"
#include "gates/about.h"
#include "ignition/shape.h"
#include "schema/help.h"
#include "schema/steps.h"

#include <QHash>

#include <algorithm>
#include <utility>

namespace slipway {
namespace {

Choices plainChoices(const QStringList &names)
{
    Choices choices;
    for (const QString &name : names)
        choices.append({.name = name});
    return choices;
}

Choice blockKey(const FieldPath &mapping, const QByteArray &name, const QString &details, bool opensBlock)
{
    return {toText(name), paragraphs({sharedHelp(generalPath(mapping + FieldPath{name})), details}), opensBlock};
}

bool isInBlock(const FieldPath &path, const char *block)
{
    return path.mid(0, 2) == FieldPath{"spec", block};
}

const KubeletType *kubeletTypeAt(const Review &review, const Object &object, const FieldPath &path)
{
    if (!object.is(kinds::kubeletConfig) || !isInBlock(path, "kubeletConfig"))
        return nullptr;
    const KubeletType *type = &review.release.machines().kubeletType;
    for (const PathStep &step : path.sliced(2)) {
        if (!type || type->parts.empty())
            return nullptr;
        type = type->base == KubeletType::Base::Object ? type->field(step.key) : &type->parts.front();
    }
    return type;
}

const char *describeKubeletType(KubeletType::Base base)
{
    switch (base) {
    case KubeletType::Base::String:
        return "a string";
    case KubeletType::Base::Bool:
        return "true or false";
    case KubeletType::Base::Int32:
    case KubeletType::Base::UInt32:
    case KubeletType::Base::Int64:
        return "an integer";
    case KubeletType::Base::Float:
        return "a number";
    case KubeletType::Base::Duration:
    case KubeletType::Base::DurationOrNanoseconds:
        return "a duration such as 30s";
    case KubeletType::Base::Quantity:
        return "a quantity such as 1Gi";
    case KubeletType::Base::Time:
        return "a time such as 2026-01-02T03:04:05Z";
    case KubeletType::Base::Object:
        return "a mapping";
    case KubeletType::Base::List:
        return "a list";
    case KubeletType::Base::Map:
        return "a mapping";
    }
    std::unreachable();
}

Choices kubeletKeyChoices(const KubeletType &type, const FieldPath &mapping)
{
    Choices choices;
    for (const KubeletType &part : type.parts) {
        if (type.base == KubeletType::Base::Object)
            choices.append(blockKey(mapping, part.name, phrase(u"Takes %1.", describeKubeletType(part.base)),
                                    part.base >= KubeletType::Base::Object));
    }
    return choices;
}

const Shape *ignitionShapeAt(const Object &object, const FieldPath &path)
{
    if (!object.is(kinds::machineConfig) || !isInBlock(path, "config"))
        return nullptr;
    return std::ranges::fold_left(path.sliced(2), &spec3Shape(), [](const Shape *shape, const PathStep &step) {
        return shape && step.isKey() ? shape->field(step.key) : shape;
    });
}

Choices ignitionKeyChoices(const Shape &shape, const FieldPath &mapping, const Release &release)
{
    Choices choices;
    if (shape.isList() && mapping.last().isKey())
        return choices;
    for (const Shape &field : shape.fields) {
        const QString since =
            field.since > Version{3, 0} ? phrase(u" Needs Ignition %1.", field.since.toString()) : QString();
        if (field.since <= leadingVersion(release.machines().ignitionVersions.last()))
            choices.append(blockKey(mapping, field.name, phrase(u"Takes %1.%2", describeType(field.jsonType()), since),
                                    field.jsonType() >= Value::Type::List));
    }
    return choices;
}

/// The values that the operator asks for where the schema takes any text.
QStringList machineConfigValues(const Review &review, const QByteArray &path)
{
    const MachineFacts &facts = review.release.machines();
    const QHash<QByteArray, QStringList> values{
        {"metadata.labels."_ba + labels::role, review.rendering.roles()},
        {"spec.config.ignition.version", facts.ignitionVersions},
        {"spec.extensions[]", facts.extensions},
        {"spec.kernelType", facts.kernelTypes},
    };
    return values.value(path);
}

} // namespace

Choices keysAt(const Review &review, const Object &object, const FieldPath &mapping)
{
    if (const KubeletType *type = kubeletTypeAt(review, object, mapping))
        return kubeletKeyChoices(*type, mapping);
    if (const Shape *shape = ignitionShapeAt(object, mapping))
        return ignitionKeyChoices(*shape, mapping, review.release);
    if (object.is(kinds::machineConfig) && mapping == FieldPath{"metadata", "labels"})
        return {{toText(labels::role), u"The pool whose nodes get this config."_s}};

    QByteArrayList implied;
    if (mapping.isEmpty())
        implied = {"apiVersion", "kind", "metadata"};
    else if (mapping == FieldPath{"metadata"})
        implied = metadataKeys();
    Choices choices;
    for (const QByteArray &key : std::as_const(implied))
        choices.append(blockKey(mapping, key, {}, key == "metadata" || key == "labels" || key == "annotations"));
    return schemaKeyChoices(review.schemas, object, mapping, choices);
}

Choices valuesAt(const Review &review, const Object &object, const FieldPath &path)
{
    const QByteArray general = generalPath(path);
    if (general.endsWith("customNoUpgrade.enabled[]") || general.endsWith("customNoUpgrade.disabled[]"))
        return gateChoices(review);
    if (general == "kind")
        return kindChoices(review.schemas.source, object);
    if (general == "apiVersion")
        return apiVersionChoices(review.schemas.source, object);
    const KubeletType *type = kubeletTypeAt(review, object, path);
    const Shape *shape = ignitionShapeAt(object, path);
    if ((type && type->base == KubeletType::Base::Bool) || (shape && shape->type == Shape::Type::Flag))
        return flagChoices();
    const QStringList known = object.is(kinds::machineConfig) ? machineConfigValues(review, general) : QStringList();
    return known.isEmpty() ? schemaValueChoices(review.schemas, object, path) : plainChoices(known);
}

Choices gateChoices(const Review &review)
{
    const Release &release = review.release;
    Choices choices;
    for (const auto &[name, gate] : release.gates.gates.asKeyValueRange()) {
        if (gate.profiles.contains(release.profile))
            choices.append({name, describeGate(name, gate, release)});
    }
    for (const auto &[name, gate] : release.gates.kubernetesGates.asKeyValueRange()) {
        if (!release.gates.gates.contains(name))
            choices.append({name,
                            phrase(u"A gate of Kubernetes (%1). %2 %3.", gate.stage,
                                   gate.isLocked ? "Locked" : "By default", gate.isOnByDefault ? "on" : "off")});
    }
    return choices;
}

QStringList namesOf(const Choices &choices)
{
    QStringList names;
    std::ranges::transform(choices, std::back_inserter(names), &Choice::name);
    return names;
}

} // namespace slipway
