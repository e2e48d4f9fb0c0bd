// Follows api/types of kubernetes-sigs/kustomize.
#include "kustomize/keys.h"

#include "document/datafile.h"
#include "document/fix.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

/// A type is a scalar's name, a list of one type, or a mapping of keys. The key `*` stands for any.
constexpr QByteArrayView settingTypesText = R"(
texts: &texts {"*": text}
fieldSpecs: &fieldSpecs [{group: text, version: text, kind: text, path: text, create: flag}]
selector: &selector {group: text, version: text, kind: text, name: text, namespace: text, labelSelector: text,
  annotationSelector: text}
patch: &patch {path: text, patch: text, target: *selector, options: {allowNameChange: flag, allowKindChange: flag}}
image: &image {name: text, newName: text, newTag: text, tagSuffix: text, digest: text}
replica: &replica {name: text, count: integer}
generatorOptions: &generatorOptions {labels: *texts, annotations: *texts, disableNameSuffixHash: flag, immutable: flag}
generator: &generator {name: text, namespace: text, behavior: text, literals: [text], files: [text], envs: [text],
  env: text, options: *generatorOptions}
fieldOptions: &fieldOptions {delimiter: text, index: integer, encoding: text, create: flag}
replacement: &replacement
  path: text
  sourceValue: text
  source: {group: text, version: text, kind: text, name: text, namespace: text, fieldPath: text, options: *fieldOptions}
  targets: [{select: *selector, reject: [*selector], fieldPaths: [text], options: *fieldOptions}]
metadata: &metadata {name: text, namespace: text, labels: *texts, annotations: *texts}
kustomization:
  apiVersion: text
  kind: text
  metadata: *metadata
  resources: [text]
  bases: [text]
  components: [text]
  configMapGenerator: [*generator]
  secretGenerator: [{<<: *generator, type: text}]
  generatorOptions: *generatorOptions
  generators: [text]
  patchesStrategicMerge: [text]
  patches: [*patch]
  patchesJson6902: [*patch]
  namespace: text
  namePrefix: text
  nameSuffix: text
  labels: [{pairs: *texts, includeSelectors: flag, includeTemplates: flag, fields: *fieldSpecs}]
  commonLabels: *texts
  commonAnnotations: *texts
  replicas: [*replica]
  images: [*image]
  imageTags: [*image]
  replacements: [*replacement]
  transformers: [text]
  configurations: [text]
  openapi: *texts
  sortOptions: {order: text, legacySortOptions: {orderFirst: [text], orderLast: [text]}}
  helmCharts: [{"*": any}]
  helmChartInflationGenerator: [{"*": any}]
  helmGlobals: {chartHome: text, configHome: text}
  vars: [{"*": any}]
  crds: [text]
  validators: [text]
  buildMetadata: [text]
plugin:
  <<: [*generator, *patch]
  metadata: *metadata
  options: {<<: *generatorOptions, allowNameChange: flag, allowKindChange: flag}
  type: text
  fieldSpecs: *fieldSpecs
  labels: *texts
  annotations: *texts
  prefix: text
  suffix: text
  unsetOnly: flag
  setRoleBindingSubjects: text
  jsonOp: text
  paths: [text]
  patches: text
  imageTag: *image
  replica: *replica
  replacements: [*replacement]
configuration:
  namePrefix: *fieldSpecs
  nameSuffix: *fieldSpecs
  namespace: *fieldSpecs
  commonLabels: *fieldSpecs
  labels: *fieldSpecs
  templateLabels: *fieldSpecs
  commonAnnotations: *fieldSpecs
  images: *fieldSpecs
  replicas: *fieldSpecs
  nameReference: [{group: text, version: text, kind: text, fieldSpecs: *fieldSpecs}]
)";

const Value &settingTypes()
{
    static const Value types = readDataFile(settingTypesText.toByteArray());
    return types;
}

Value::Type valueTypeOf(const Value &type)
{
    if (!type.isString())
        return type.type();
    if (type.utf8() == "text")
        return Value::Type::String;
    return type.utf8() == "flag" ? Value::Type::Bool : Value::Type::Integer;
}

struct SettingsDecoder {
    BuildJob &job;
    bool isStrict = false;

    Value decode(const Field &field, const Value &type) const
    {
        if (type.utf8() == "any" || job.hasFailed())
            return field.value();
        const Value::Type wanted = valueTypeOf(type);
        const Position position = field->position();
        if (wanted == Value::Type::String && (!field->isSet() || (!isStrict && (field->isNumber() || field->isBool()))))
            return {field->isSet() ? textOf(field.value()) : QByteArray(), position};
        if (field->isSet() && field->type() != wanted) {
            job.fail(field,
                     field.path().isEmpty() ? u"This must be a mapping of keys. Correct its indentation."_s
                                            : wrongTypeMessage(field, wanted));
            return {};
        }
        if (wanted == Value::Type::Map)
            return decodeMembers(field, type);
        if (wanted != Value::Type::List)
            return field.value();
        Value::Items items;
        for (const Field &item : field.items())
            items.append(decode(item, type.items().first()));
        return Value::list(items, position);
    }

    Value decodeMembers(const Field &field, const Value &type) const
    {
        Value::Members members;
        for (const Field &member : field.members()) {
            const QByteArray key = member.key();
            const auto known = std::ranges::find_if(type.members(), [&](const Value::Member &each) {
                return each.key.compare(key, Qt::CaseInsensitive) == 0;
            });
            if (type["*"].exists()) {
                members.append({key, decode(member, type["*"])});
            } else if (known == type.members().end()) {
                refuseKey(field, member, type);
            } else if (member->isSet()) {
                members.removeIf([&](const Value::Member &each) { return each.key == known->key; });
                members.append({known->key, decode(member, known->value)});
            }
        }
        return Value::map(members, field->position());
    }

    void refuseKey(const Field &parent, const Field &member, const Value &type) const
    {
        if (!isStrict || job.hasFailed())
            return;
        QStringList keys;
        for (const Value::Member &each : type.members())
            keys.append(toText(each.key));
        const QString key = toText(member.key());
        job.fail(
            member,
            phrase(u"Kustomize knows no key %1 here.%2 Correct or remove it.", quoted(key), didYouMean(key, keys)));
        Finding &finding = job.record.findings.last();
        finding = finding.withFix(renameKeyFix(parent.value(), member.key(), nearestName(key, keys)));
    }
};

Field decodedLeniently(BuildJob &job, const Field &document, QByteArrayView type)
{
    return document.holding(SettingsDecoder{job}.decode(document, settingTypes()[type]));
}

} // namespace

Field decodeKustomization(BuildJob &job, const Field &document)
{
    return document.holding(SettingsDecoder{job, true}.decode(document, settingTypes()["kustomization"]));
}

Field decodePlugin(BuildJob &job, const Field &document)
{
    return decodedLeniently(job, document, "plugin");
}

Field decodeReplacement(BuildJob &job, const Field &document)
{
    return decodedLeniently(job, document, "replacement");
}

Field decodeConfiguration(BuildJob &job, const Field &document)
{
    return decodedLeniently(job, document, "configuration");
}

} // namespace slipway::kustomize
