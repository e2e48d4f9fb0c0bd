// Follows kubernetes/apiextensions-apiserver, pkg/registry/customresource/strategy.go.
#include "schema/validation.h"

#include "document/fix.h"
#include "document/positions.h"
#include "identity/scope.h"
#include "parallel/parallel.h"
#include "schema/builtin.h"
#include "schema/steps.h"

#include <QHash>

#include <algorithm>

namespace slipway {
namespace {

QByteArray typeKey(const Object &object)
{
    return object.value["apiVersion"].utf8() + ' ' + object.kind;
}

/// Finds the parent that an unknown key belongs under, if it is only indented one level too much or too little.
QString intendedParent(const Schema &root, const FieldPath &path)
{
    FieldPath parent = path.first(path.size() - 1);
    const Schema *schema = root.at(parent);
    if (!schema)
        return {};
    if (schema->property("matchLabels") && nearestName(toText(path.last().key), schema->propertyNames()).isEmpty())
        return pathToText(parent << "matchLabels");
    for (const Schema &sibling : schema->properties) {
        if (sibling.property(path.last().key) && sibling.name != "status")
            return pathToText(parent << sibling.name);
    }
    parent.resize(std::max<qsizetype>(parent.size() - 1, 0));
    return !parent.isEmpty() && root.at(parent)->property(path.last().key) ? pathToText(parent) : QString();
}

Finding unknownFieldFinding(const UnknownField &unknown, const Object &object, const Schema &root,
                            const Availability &availability)
{
    const FieldPath &path = unknown.field.path();
    QString remedy = availability([&](const Schema &other) { return other.at(path) != nullptr; });
    QString nearest;
    if (!remedy.isEmpty())
        remedy += u" Leave it out for this cluster."_s;
    else if (const QString parent = intendedParent(root, path); !parent.isEmpty())
        remedy = phrase(u"It belongs directly under %1.", parent);
    else
        nearest = nearestName(toText(unknown.field.key()), unknown.knownNames);
    if (!nearest.isEmpty())
        remedy = phrase(u"Did you mean %1?", nearest);
    if (remedy.isEmpty())
        remedy = unknown.knownNames.isEmpty()
            ? u"Remove it."_s
            : phrase(u"Remove it. The fields here are %1.", listed(unknown.knownNames));
    return Finding(Rule::SchemaUnknownField, unknown.field.place(),
                   phrase(u"%1 has no field %2. %3", object.kind, pathToText(path), remedy))
        .withFix(renameKeyFix(valueAt(object.value, path.first(path.size() - 1)), unknown.field.key(), nearest));
}

Value asReceived(const KindSchema &kind, const Object &object, QList<UnknownField> &unknown)
{
    const Value value = normalized(kind.root, object.field(), unknown);
    return kind.isNamespaced ? value : withValueAt(value, {"metadata", "namespace"}, {});
}

/// Slipway's schemas for HyperShift describe only part of `spec`, and let the rest through.
bool setsUndescribedField(const KindSchema &kind, const Object &object)
{
    const Schema *spec = kind.isBuiltIn && object.group == groups::hypershift ? kind.root.property("spec") : nullptr;
    return spec && std::ranges::any_of(object.value["spec"].members(), [&](const Value::Member &member) {
               return !spec->property(member.key);
           });
}

void judge(ObjectVerdict &verdict, const KindSchema &kind, const SchemaTarget &target, qint64 &stepsLeft)
{
    const Object &object = *verdict.object;
    const Availability availability = [&](const auto &has) {
        return kind.isBuiltIn ? whereAvailable({object.type(), object.apiVersion}, target, has) : QString();
    };
    QList<UnknownField> unknown;
    Value value = asReceived(kind, object, unknown);
    for (const UnknownField &field : std::as_const(unknown))
        verdict.findings.append(unknownFieldFinding(field, object, kind.root, availability));
    const Value old = verdict.replaced ? asReceived(kind, *verdict.replaced, unknown) : Value();
    // The old status is in another file, so its positions mean nothing here.
    if (kind.hasStatusSubresource)
        value = value.with("status", withPositions(old["status"], [](Position) { return Position(); }));

    const Subject root{&kind.root, object.field().holding(value), old};
    const Faults metadata = checkMetadata(root, kind.isNamespaced);
    const Faults keywords = checkKeywords(root, availability);
    verdict.findings += metadata.findings + keywords.findings;
    if (!old.exists() || findDuplicates({&kind.root, Field(old, {}, {})}).isEmpty())
        verdict.findings += findDuplicates(root);
    if (!metadata.blocksRules && !keywords.blocksRules)
        verdict.findings += checkRules(root, stepsLeft);
    std::ranges::stable_sort(verdict.findings, {}, [](const Finding &finding) { return finding.place.position; });
    verdict.hasSchema = true;
    verdict.escapesRules = std::ranges::contains(verdict.findings, Rule::SchemaUnsupported, &Finding::rule)
        || setsUndescribedField(kind, object);
    if (!hasErrors(verdict.findings))
        verdict.stored = value;
}

/// Costly objects share one budget of steps. They are checked in input order, so that the result is repeatable.
void judgeCostlyObjects(SchemaValidation &validation)
{
    qint64 stepsLeft = cel::limits::costlySteps;
    for (ObjectVerdict &verdict : validation.verdicts) {
        if (!verdict.isCostly)
            continue;
        verdict = {.object = verdict.object, .replaced = verdict.replaced, .isCostly = true};
        judge(verdict, **validation.schemaOf(*verdict.object), validation.source.target, stepsLeft);
    }
}

ObjectPtr replacedBy(const Object &object, const KindSchema &kind, const Cluster &replaced)
{
    if (ObjectPtr same = replaced.find(object.type(), object.name, object.nameSpace);
        same || kind.isNamespaced || isClusterScoped(object.type()))
        return same;
    const Objects others = replaced.all(object.type());
    const auto found = std::ranges::find(others, object.name, &Object::name);
    return found == others.end() ? nullptr : *found;
}

Finding noSchemaFinding(const Object &object)
{
    const bool isKubernetes = !object.group.contains('.') || object.group.endsWith(".k8s.io");
    QStringList sameGroup;
    for (const auto &[kind, version] : builtInKinds()) {
        if (kind.group == object.group)
            sameGroup.append(toText(kind.name));
    }
    const QString remedy = isKubernetes ? u"Try them with \"oc apply --dry-run=server\"."_s
                                        : u"Add its CRD to the workspace, or name a --payload that has it."_s;
    return {Rule::SchemaNone, object.field()["kind"].place(),
            phrase(u"Slipway has no schema for %1, so the fields of such objects are not checked.%2 %3", object.kind,
                   didYouMean(toText(object.kind), sameGroup), remedy)};
}

} // namespace

Result<KindSchemaPtr> SchemaValidation::schemaOf(const Object &object) const
{
    const auto known = schemas.constFind(typeKey(object));
    return known != schemas.cend() ? *known : findSchema(source, object.type(), object.apiVersion);
}

SchemaValidation validateSchemas(const Cluster &cluster, const SchemaSource &source, const Cluster *replaced,
                                 const SchemaValidation *previous)
{
    SchemaValidation result{.source = source};
    QHash<const Object *, const ObjectVerdict *> known;
    if (previous && previous->source == source) {
        result.schemas = previous->schemas;
        known.reserve(previous->verdicts.size());
        for (const ObjectVerdict &verdict : previous->verdicts)
            known.insert(verdict.object.get(), &verdict);
    }
    const Objects objects = cluster.ownObjects();
    for (const ObjectPtr &object : objects) {
        if (!known.contains(object.get()))
            result.schemas.insert(typeKey(*object), result.schemaOf(*object));
    }

    result.verdicts = mapInParallel(objects, [&](const ObjectPtr &object) {
        const ObjectVerdict *same = known.value(object.get());
        if (same && !same->replaced && !replaced)
            return *same;
        const auto schema = result.schemaOf(*object);
        ObjectVerdict verdict{object};
        if (!schema)
            verdict.findings.append({Rule::SchemaVersion, object->field()["apiVersion"].place(), schema.error()});
        if (!schema || !*schema)
            return verdict;
        verdict.replaced = replaced ? replacedBy(*object, **schema, *replaced) : nullptr;
        if (same && same->replaced == verdict.replaced)
            return *same;
        qint64 stepsLeft = cel::limits::usualSteps;
        judge(verdict, **schema, source.target, stepsLeft);
        verdict.isCostly = stepsLeft < 0;
        return verdict;
    });
    judgeCostlyObjects(result);

    QSet<std::pair<QByteArrayView, QByteArrayView>> seenKinds;
    for (const ObjectVerdict &verdict : std::as_const(result.verdicts)) {
        const Object &object = *verdict.object;
        result.findings += verdict.findings;
        if (seenKinds.contains({object.group, object.kind}))
            continue;
        seenKinds.insert({object.group, object.kind});
        if (const auto schema = result.schemaOf(object); schema && !*schema)
            result.findings.append(noSchemaFinding(object));
    }
    return result;
}

} // namespace slipway
