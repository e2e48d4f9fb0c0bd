// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/pod/scheduling.h"

#include "kubechecks/labels.h"
#include "kubechecks/values.h"

namespace slipway::kubechecks {
namespace {

constexpr QByteArrayView requiredTerms("requiredDuringSchedulingIgnoredDuringExecution");
constexpr QByteArrayView preferredTerms("preferredDuringSchedulingIgnoredDuringExecution");

void requireOneValue(const Input &requirement)
{
    if (const Input values = requirement["values"]; values->items().size() != 1 && (!values || values->isList()))
        values.refuse(Rule::SchemaCount, phrase(u"has %1", counted(values->items().size(), u"value")),
                      phrase(u"The operator %1 takes exactly one here.", requirement["operator"].text()));
}

void checkNodeTerm(const Input &term)
{
    for (const Input &requirement : term["matchExpressions"].items()) {
        requirement["key"].requireForm(NameForm::QualifiedName);
        requirement["operator"].requireChoice({"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"});
        checkValueCount(requirement);
        if (isAmong(requirement["operator"].text(), {"Gt", "Lt"}))
            requireOneValue(requirement);
    }
    for (const Input &requirement : term["matchFields"].items()) {
        requirement["key"].requireChoice({"metadata.name"});
        if (requirement["operator"].requireChoice({"In", "NotIn"}))
            requireOneValue(requirement);
        for (const Input &name : requirement["values"].items())
            name.requireForm(NameForm::DnsSubdomain);
    }
}

void checkWeight(const Input &preference)
{
    if (preference["weight"].require(u"Write a number from 1 to 100."))
        preference["weight"].checkRange(1, 100);
}

/// The keys whose values the server copies from the pod's labels into the selector.
void checkLabelKeys(const Input &term, PodForm form)
{
    QSet<QByteArray> selected;
    for (const Value::Member &label : term["labelSelector"]["matchLabels"]->members())
        selected.insert(label.key);
    for (const Input &keys : term.setAmong({"matchLabelKeys", "mismatchLabelKeys"})) {
        if (!term["labelSelector"])
            keys.nonZero().forbid(u"without a labelSelector", u"Add one, even if it is empty.");
        for (const Input &key : keys.items()) {
            key.requireForm(NameForm::QualifiedName);
            if (form == PodForm::Pod && keys.key() == "matchLabelKeys" && selected.contains(key.text()))
                key.refuseValue(Rule::SchemaCombination, u"the labelSelector has too"_s, u"Keep one of the two."_s);
        }
    }
}

void checkPodTerm(const Input &term, PodForm form)
{
    checkLabelSelector(term["labelSelector"]);
    checkLabelSelector(term["namespaceSelector"]);
    for (const Input &name : term["namespaces"].items())
        name.requireForm(NameForm::DnsLabel);
    checkLabelKeys(term, form);
    if (term["topologyKey"].require(u"Name a label of nodes, such as kubernetes.io/hostname."))
        term["topologyKey"].checkForm(NameForm::QualifiedName);
}

void checkAffinity(const Input &affinity, PodForm form)
{
    if (!affinity)
        return;
    checkNodeSelector(affinity["nodeAffinity"][requiredTerms]);
    for (const Input &preference : affinity["nodeAffinity"][preferredTerms].items()) {
        checkWeight(preference);
        checkNodeTerm(preference["preference"]);
    }
    for (const Input &toPods : affinity.setAmong({"podAffinity", "podAntiAffinity"})) {
        for (const Input &term : toPods[requiredTerms].items())
            checkPodTerm(term, form);
        for (const Input &preference : toPods[preferredTerms].items()) {
            checkWeight(preference);
            checkPodTerm(preference["podAffinityTerm"], form);
        }
    }
}

void checkSpread(const Input &constraints, PodForm form)
{
    UniqueTexts pairs;
    for (const Input &constraint : constraints.items()) {
        if (constraint["maxSkew"].require(u"Write 1 or more."))
            constraint["maxSkew"].checkRange(1);
        const Input key = constraint["topologyKey"];
        const Input action = constraint["whenUnsatisfiable"];
        key.require(u"Name a label of nodes, such as topology.kubernetes.io/zone.");
        if (action.requireChoice({"DoNotSchedule", "ScheduleAnyway"}))
            pairs.check(constraint, key.text() + " with " + action.text());
        constraint["minDomains"].checkRange(1);
        if (action.text() == "ScheduleAnyway")
            constraint["minDomains"].forbid(u"with ScheduleAnyway", u"Remove it, or write DoNotSchedule.");
        for (const Input &policy : constraint.setAmong({"nodeAffinityPolicy", "nodeTaintsPolicy"}))
            policy.checkChoice({"Honor", "Ignore"});
        checkLabelSelector(constraint["labelSelector"]);
        checkLabelKeys(constraint, form);
    }
}

void checkToleration(const Input &toleration)
{
    const Input comparison = toleration["operator"];
    const Input value = toleration["value"];
    toleration["key"].checkForm(NameForm::QualifiedName);
    if (!comparison.has(KubeFeature::TolerationComparisons) || !isAmong(comparison.text(), {"Lt", "Gt"}))
        comparison.checkChoice({"", "Equal", "Exists"});
    if (comparison.text() == "Exists" && !value.isMissing())
        comparison.refuse(Rule::SchemaCombination, u"is Exists, which takes no value"_s,
                          u"Remove the value, or write Equal."_s);
    if (comparison.text() != "Exists" && toleration["key"].isMissing())
        comparison.refuse(Rule::SchemaCombination, u"must be Exists in a toleration without a key"_s,
                          u"Add the key or the operator."_s);
    if (comparison.textOr("Equal") == "Equal" && !hasForm(value.text(), NameForm::LabelValue))
        comparison.refuse(Rule::SchemaPattern,
                          phrase(u"compares with the value %1, which no taint can have", quoted(value->toString())),
                          phrase(u"Use %1.", describeForm(NameForm::LabelValue)));
    const Input effect = toleration["effect"];
    if (effect.checkChoice({"", "NoSchedule", "PreferNoSchedule", "NoExecute"}) && toleration["tolerationSeconds"]
        && effect.text() != "NoExecute")
        effect.refuse(Rule::SchemaCombination, u"must be NoExecute beside tolerationSeconds"_s,
                      u"Set that effect, or remove the seconds."_s);
}

} // namespace

void checkNodeSelector(const Input &selector)
{
    if (!selector)
        return;
    selector["nodeSelectorTerms"].require(u"Add a term, or remove the affinity.");
    for (const Input &term : selector["nodeSelectorTerms"].items()) {
        checkNodeTerm(term);
        for (const Input &requirement : term["matchExpressions"].gatedBy(KubeFeature::AffinityValuesChecked).items()) {
            for (const Input &value : requirement["values"].items())
                value.checkForm(NameForm::LabelValue);
        }
    }
}

void checkTolerations(const Input &tolerations)
{
    for (const Input &toleration : tolerations.items())
        checkToleration(toleration);
}

void checkScheduling(const Input &spec, PodForm form)
{
    checkLabels(spec["nodeSelector"]);
    checkAffinity(spec["affinity"], form);
    checkSpread(spec["topologySpreadConstraints"], form);
    checkTolerations(spec["tolerations"]);
}

} // namespace slipway::kubechecks
