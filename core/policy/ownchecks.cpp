// Follows kubernetes/kubernetes, pkg/apis/admissionregistration/validation/validation.go.
#include "policy/ownchecks.h"

#include "cel/identifiers.h"
#include "kubechecks/labels.h"
#include "policy/policy.h"

#include <QSet>

#include <algorithm>

namespace slipway {
namespace {

using kubechecks::Input;

void refusePolicyField(const Input &field, const QString &problem, const QString &remedy)
{
    field.refuse(Rule::AdmissionPolicyInvalid, problem, remedy);
}

/// `key` leads from an item to its name. Without one, the item is the name.
void refuseRepeats(const Input &list, QByteArrayView key = {})
{
    QSet<QByteArray> seen;
    for (const Input &item : list.items()) {
        const Input name = key.isEmpty() ? item : item[key];
        if (seen.contains(name.text()) && !name.isMissing())
            refusePolicyField(name, u"repeats an earlier one"_s, u"List each once."_s);
        seen.insert(name.text());
    }
}

void refuseBeyond(const Input &list, qsizetype most)
{
    if (list->items().size() > most)
        refusePolicyField(list, phrase(u"has more than %1 items", most), u"Split the policy."_s);
}

void checkObjectName(const Input &name)
{
    if (name.text() == "." || name.text() == ".." || name.text().contains('/') || name.text().contains('%'))
        refusePolicyField(name, u"cannot be an object's name"_s, u"Use no slash or percent sign."_s);
}

void checkResourceList(const Input &resources)
{
    const QStringList names = resources->toStrings();
    QSet<QByteArray> earlier;
    for (const Input &resource : resources.items()) {
        const QByteArrayList parts = resource.text().split('/');
        if (resource.require() && parts.size() > 1
            && (earlier.contains(parts.first() + "/*") || earlier.contains("*/" + parts.last())))
            refusePolicyField(resource, u"is covered by an earlier item"_s, u"Remove it."_s);
        earlier.insert(resource.text());
    }
    // The API server looks only at the last of the resources that have no slash.
    const auto last =
        std::ranges::find_if(names.rbegin(), names.rend(), [](const QString &name) { return !name.contains(u'/'); });
    if ((names.contains(u"*/*") && names.size() > 1) || (names.contains(u"*") && *last != u"*"))
        refusePolicyField(resources, u"has a wildcard beside what it covers"_s, u"Keep the wildcard, or the names."_s);
}

void checkResourceRule(const Input &rule, bool mayDelete)
{
    for (const QByteArrayView key : {"apiGroups", "apiVersions", "operations"}) {
        if (rule[key].require(u"List the values, or \"*\".") && rule[key]->items().size() > 1
            && rule[key]->toStrings().contains(u"*"))
            refusePolicyField(rule[key], u"has * beside other values"_s, u"Keep the wildcard, or the values."_s);
    }
    for (const Input &version : rule["apiVersions"].items())
        version.require();
    for (const Input &operation : rule["operations"].items()) {
        if (mayDelete)
            operation.checkChoice({"CREATE", "UPDATE", "DELETE", "CONNECT", "*"});
        else
            operation.checkChoice({"CREATE", "UPDATE", "CONNECT", "*"});
    }
    if (rule["resources"].require(u"List plurals in lower case, such as deployments."))
        checkResourceList(rule["resources"]);
    rule["scope"].checkChoice({"Cluster", "Namespaced", "*"});
    refuseRepeats(rule["resourceNames"]);
    std::ranges::for_each(rule["resourceNames"].items(), checkObjectName);
}

void checkResourceMatch(const Input &match, bool mutates)
{
    match["matchPolicy"].checkChoice({"Exact", "Equivalent"});
    kubechecks::checkLabelSelector(match["namespaceSelector"]);
    kubechecks::checkLabelSelector(match["objectSelector"]);
    for (const Input &rule : match["resourceRules"].items())
        checkResourceRule(rule, !mutates);
    for (const Input &rule : match["excludeResourceRules"].items())
        checkResourceRule(rule, true);
}

void checkParameterKind(const Input &kind)
{
    const QByteArrayList parts = kind["apiVersion"].text().split('/');
    const bool hasGoodGroup =
        parts.size() == 1 || parts.first().isEmpty() || hasForm(parts.first(), NameForm::DnsSubdomain);
    if (kind["apiVersion"].require()
        && (parts.size() > 2 || !hasGoodGroup || !hasForm(parts.last(), NameForm::Dns1035Label)))
        refusePolicyField(kind["apiVersion"], u"is no API version"_s, u"Write it like v1 or example.com/v1."_s);
    if (kind["kind"].require() && !hasForm(kind["kind"].text().toLower(), NameForm::Dns1035Label))
        refusePolicyField(kind["kind"], u"is no kind"_s, u"Write it like ConfigMap."_s);
}

void checkValidations(const Input &spec, const QByteArray &policyName)
{
    if (spec["auditAnnotations"].isMissing())
        spec["validations"].require(u"Add a validation, or an audit annotation.");
    for (const Input &validation : spec["validations"].items()) {
        const QByteArray message = validation["message"].text().trimmed();
        if ((message.isEmpty() && !validation["message"].isMissing()) || message.contains('\n')
            || message.contains('\r'))
            refusePolicyField(validation["message"], u"is not one line of text"_s,
                              u"Write it on one line, or fold it with >-."_s);
        validation["reason"].checkChoice({"Forbidden", "Invalid", "RequestEntityTooLarge"});
    }
    refuseBeyond(spec["auditAnnotations"], 20);
    refuseRepeats(spec["auditAnnotations"], "key");
    for (const Input &annotation : spec["auditAnnotations"].items()) {
        if (!hasForm(QByteArray(policyName + '/' + annotation["key"].text()), NameForm::QualifiedName))
            refusePolicyField(annotation["key"], u"is no key"_s,
                              phrase(u"Use %1.", describeForm(NameForm::LabelValue)));
        if (annotation["valueExpression"].text().trimmed().size() > qsizetype{5} * 1024)
            refusePolicyField(annotation["valueExpression"], u"is longer than 5 KiB"_s,
                              u"Move a part into a variable."_s);
    }
}

void checkMutations(const Input &spec)
{
    spec["reinvocationPolicy"].requireChoice({"Never", "IfNeeded"});
    spec["mutations"].require(u"Add a mutation.");
    for (const Input &mutation : spec["mutations"].items()) {
        if (!mutation["patchType"].requireChoice({"ApplyConfiguration", "JSONPatch"}))
            continue;
        const bool isJsonPatch = mutation["patchType"].text() == "JSONPatch";
        mutation[isJsonPatch ? "jsonPatch" : "applyConfiguration"].require(u"Add it, with its expression.");
        mutation[isJsonPatch ? "applyConfiguration" : "jsonPatch"].forbid(u"with this patchType");
    }
}

Findings findingsOfChecks(const kubechecks::Checking &checking)
{
    Findings findings = checking.findings();
    for (Finding &finding : findings)
        finding.rule = Rule::AdmissionPolicyInvalid;
    return findings;
}

} // namespace

Findings checkPolicyFields(const Object &policy)
{
    kubechecks::Checking checking(policy.field(), {});
    const Input spec = checking.root()["spec"];
    const bool mutates = policy.is(kinds::mutatingPolicy);
    spec["failurePolicy"].checkChoice({"Fail", "Ignore"});
    if (spec["paramKind"])
        checkParameterKind(spec["paramKind"]);
    if (spec["matchConstraints"].require(u"Add it, with the resourceRules that say what the policy judges."))
        spec["matchConstraints"]["resourceRules"].require(u"Say which resources the policy judges.");
    checkResourceMatch(spec["matchConstraints"], mutates);
    refuseBeyond(spec["matchConditions"], 64);
    refuseRepeats(spec["matchConditions"], "name");
    for (const Input &condition : spec["matchConditions"].items())
        condition["name"].requireForm(NameForm::QualifiedName);
    for (const Input &variable : spec["variables"].items()) {
        if (variable["name"].require() && !cel::isIdentifier(variable["name"].text()))
            refusePolicyField(variable["name"], u"is no name that CEL can read"_s,
                              u"Use letters, digits and underscores, and no word that CEL reserves."_s);
    }
    if (mutates)
        checkMutations(spec);
    else
        checkValidations(spec, policy.name.toUtf8());
    return findingsOfChecks(checking);
}

Findings checkBindingFields(const Object &binding)
{
    kubechecks::Checking checking(binding.field(), {});
    const Input spec = checking.root()["spec"];
    const bool mutates = binding.is(kinds::mutatingPolicyBinding);
    spec["policyName"].requireForm(NameForm::DnsSubdomain);
    checkResourceMatch(spec["matchResources"], mutates);
    if (const Input reference = spec["paramRef"]) {
        if (reference["name"].isMissing() != static_cast<bool>(reference["selector"]))
            refusePolicyField(reference, u"needs either a name or a selector"_s, u"Write one of the two."_s);
        checkObjectName(reference["name"]);
        kubechecks::checkLabelSelector(reference["selector"]);
        reference["parameterNotFoundAction"].requireChoice({"Allow", "Deny"});
    }
    if (const Input actions = spec["validationActions"]; !mutates && actions.require(u"List Deny, Warn or Audit.")) {
        refuseRepeats(actions);
        for (const Input &action : actions.items())
            action.checkChoice({"Deny", "Warn", "Audit"});
        if (actions->toStrings().contains(u"Deny") && actions->toStrings().contains(u"Warn"))
            refusePolicyField(actions, u"has both Deny and Warn"_s, u"Keep one: a refusal shows the message too."_s);
    }
    return findingsOfChecks(checking);
}

} // namespace slipway
