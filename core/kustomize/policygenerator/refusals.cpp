// Follows internal/types/types.go, and `assertValidConfig` in internal/plugin.go, of
// open-cluster-management-io/policy-generator-plugin.
#include "kustomize/policygenerator/options.h"

#include "document/datafile.h"
#include "document/fix.h"
#include "document/scalar.h"
#include "kube/duration.h"
#include "kube/names.h"

namespace slipway::kustomize::policies {
namespace {

constexpr qsizetype longestPolicyName = 63;

/// A type is `text`, `flag`, `any`, a list of one type, or a mapping of keys. The key `*` stands for any.
const Value &generatorType()
{
    static const Value types = readDataFile(R"(
texts: &texts {"*": text}
selector: &selector {matchLabels: *texts, matchExpressions: [{key: text, operator: text, values: [text]}]}
byCompliance: &byCompliance {compliant: text, noncompliant: text}
dependencies: &dependencies [{apiVersion: text, compliance: text, kind: text, name: text, namespace: text}]
placement: &placement {labelSelector: {"*": any}, name: text, placementPath: text, placementName: text}
ofManifests: &ofManifests
  complianceType: text
  customMessage: *byCompliance
  evaluationInterval: *byCompliance
  extraDependencies: *dependencies
  gatekeeperEnforcementAction: text
  ignorePending: flag
  metadataComplianceType: text
  namespaceSelector: {<<: *selector, include: [text], exclude: [text]}
  objectSelector: *selector
  pruneObjectBehavior: text
  recordDiff: text
  recreateOption: text
  remediationAction: text
  severity: text
ofPolicies: &ofPolicies
  <<: *ofManifests
  categories: [text]
  configurationPolicyAnnotations: *texts
  consolidateManifests: flag
  controls: [text]
  copyPolicyMetadata: flag
  dependencies: *dependencies
  description: text
  disabled: flag
  generatePlacementWhenInSet: flag
  generatePolicyPlacement: flag
  hubTemplateOptions: {serviceAccountName: text}
  informGatekeeperPolicies: flag
  informKyvernoPolicies: flag
  orderManifests: flag
  placement: *placement
  policyAnnotations: *texts
  policyLabels: *texts
  policySets: [text]
  standards: [text]
ofSets: &ofSets {placement: *placement, generatePolicySetPlacement: flag}
generator:
  apiVersion: text
  kind: text
  metadata: {name: text, annotations: *texts}
  placementBindingDefaults: {name: text}
  policyDefaults: {<<: *ofPolicies, namespace: text, orderPolicies: flag}
  policySetDefaults: *ofSets
  policies:
    - <<: *ofPolicies
      name: text
      manifests: [{<<: *ofManifests, name: text, path: text, patches: [{"*": any}], openapi: {path: text}}]
  policySets: [{<<: *ofSets, name: text, description: text, policies: [text]}]
)"_ba);
    return types["generator"];
}

void refuseKey(BuildJob &job, const Field &parent, const Field &member, const Value &type)
{
    static const QHash<QByteArray, QString> successors{{"clusterSelector", u"labelSelector"_s},
                                                       {"clusterSelectors", u"labelSelector"_s},
                                                       {"placementRuleName", u"placementName"_s},
                                                       {"placementRulePath", u"placementPath"_s}};
    QStringList keys;
    for (const Value::Member &each : type.members())
        keys.append(toText(each.key));
    const QString key = toText(member.key());
    const QString successor = successors.value(member.key());
    const QString remedy = keys.contains(successor)
        ? phrase(u" It makes no PlacementRules any more: use %1, with a Placement.", successor)
        : didYouMean(key, keys) + u" Correct or remove it."_s;
    job.fail(member, phrase(u"The policy generator knows no key %1 here, so it makes nothing.%2", quoted(key), remedy));
    Finding &finding = job.record.findings.last();
    finding = finding.withFix(renameKeyFix(parent.value(), member.key(), nearestName(key, keys)));
}

void checkType(BuildJob &job, const Field &field, const Value &type)
{
    if (!field->isSet() || type.utf8() == "any" || job.hasFailed())
        return;
    if (type.utf8() == "flag" && !field->isBool() && !resolvePlainScalar(field->utf8()).isBool())
        job.fail(field, wrongTypeMessage(field, Value::Type::Bool));
    else if (type.isString() ? field->isMap() || field->isList() : field->type() != type.type())
        job.fail(field, wrongTypeMessage(field, type.type()));
    for (const Field &item : field.items())
        checkType(job, item, type.items().value(0));
    for (const Field &member : field.members()) {
        const Value &known = type["*"].exists() ? type["*"] : type[member.key()];
        if (known.exists())
            checkType(job, member, known);
        else if (!job.hasFailed())
            refuseKey(job, field, member, type);
    }
}

void require(BuildJob &job, const Field &field)
{
    if (field->isZero())
        job.fail(field, phrase(u"The policy generator needs %1. Add it.", pathToText(field.path())));
}

void checkName(BuildJob &job, const Field &name)
{
    if (!name->isZero() && !hasForm(textOf(name.value()), NameForm::DnsSubdomain))
        job.fail(name,
                 phrase(u"%1 is no valid name. Use %2.", quoted(toText(textOf(name.value()))),
                        describeForm(NameForm::DnsSubdomain)));
}

void checkNamesOf(BuildJob &job, const Field &list)
{
    QSet<QByteArray> seen;
    for (const Field &entry : list.items()) {
        const QByteArray name = textOf(entry["name"].value());
        require(job, entry["name"]);
        checkName(job, entry["name"]);
        if (seen.contains(name))
            job.fail(entry["name"], phrase(u"Two %1 are named %2. Rename one.", list.key(), quoted(toText(name))));
        seen.insert(name);
    }
}

void checkPlacement(BuildJob &job, const Field &placement)
{
    checkName(job, placement["name"]);
    checkName(job, placement["placementName"]);
    int ways = 0;
    for (const char *key : {"labelSelector", "placementPath", "placementName"})
        ways += placement[key]->isZero() ? 0 : 1;
    if (ways > 1)
        job.fail(placement,
                 u"A placement takes only one of labelSelector, placementPath and placementName. Keep one."_s);
}

void checkOptions(BuildJob &job, const Options &options)
{
    checkPlacement(job, options.own()["placement"]);
    for (const Field &interval : options.own()["evaluationInterval"].members()) {
        const QString text = toText(textOf(interval.value()));
        if (!text.isEmpty() && text != u"never" && text != u"watch" && !parseDuration(text))
            job.fail(interval, phrase(u"%1 is no interval. Write never, watch, or a time such as 10m.", quoted(text)));
    }
    for (const Field &dependency : options.own()["dependencies"].items() + options.own()["extraDependencies"].items())
        require(job, dependency["name"]);
    if (options["orderManifests"].toBool() && (options.consolidates() || !options["extraDependencies"].isZero()))
        job.fail(options.field("orderManifests"),
                 u"orderManifests goes with neither consolidateManifests nor extraDependencies. Keep one."_s);
    if (options["orderPolicies"].toBool() && !options["dependencies"].isZero())
        job.fail(options.field("dependencies"), u"orderPolicies sets the dependencies itself. Keep one of the two."_s);
}

void checkManifest(BuildJob &job, const Options &policy, const Field &entry)
{
    const Options manifest = policy.below(entry);
    require(job, entry["path"]);
    checkOptions(job, manifest);
    if (!policy.consolidates())
        return;
    for (const char *key : {"customMessage", "evaluationInterval", "extraDependencies", "ignorePending",
                            "namespaceSelector", "pruneObjectBehavior", "remediationAction", "severity"}) {
        const bool isByKey = key == "customMessage"_ba || key == "evaluationInterval"_ba;
        if (isByKey ? manifest.merged(key) != policy.merged(key) : unlessZero(manifest[key]) != unlessZero(policy[key]))
            job.fail(entry[key],
                     phrase(u"The manifests of this policy share one ConfigurationPolicy, so none can have its "
                            u"own %1. Set it on the policy, or set consolidateManifests to false.",
                            key));
    }
}

} // namespace

void checkGeneratorSettings(BuildJob &job, const Field &settings)
{
    checkType(job, settings, generatorType());
    const Options defaults = Options::ofDefaults(settings);
    const Field nameSpace = defaults.own()["namespace"];
    require(job, nameSpace);
    require(job, settings["policies"]);
    checkName(job, settings["placementBindingDefaults"]["name"]);
    checkOptions(job, defaults);
    checkNamesOf(job, settings["policies"]);
    checkNamesOf(job, settings["policySets"]);
    for (const Field &entry : settings["policies"].items()) {
        const Options policy = defaults.below(entry);
        if (nameSpace->utf8().size() + 1 + entry["name"]->utf8().size() > longestPolicyName)
            job.fail(entry["name"],
                     phrase(u"A policy's namespace and name may have %1 characters together. Shorten one.",
                            longestPolicyName - 1));
        require(job, entry["manifests"]);
        checkOptions(job, policy);
        for (const Field &manifest : entry["manifests"].items())
            checkManifest(job, policy, manifest);
    }
    for (const Field &set : settings["policySets"].items() + QList{settings["policySetDefaults"]})
        checkPlacement(job, set["placement"]);
}

} // namespace slipway::kustomize::policies
