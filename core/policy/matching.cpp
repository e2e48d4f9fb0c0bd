// Follows kubernetes/apiserver, pkg/admission/plugin/policy/matching/matching.go and generic/policy_dispatcher.go.
#include "policy/matching.h"

#include <algorithm>

namespace slipway {
namespace {

/// The outcome of a test that may need a cluster.
struct Match {
    bool isPossible = true;
    QString doubt = {};

    Match operator&(const Match &other) const
    {
        return {isPossible && other.isPossible, doubt.isEmpty() ? other.doubt : doubt};
    }
};

bool listsOrAny(const Value &list, QByteArrayView wanted)
{
    return std::ranges::any_of(list.items(),
                               [&](const Value &item) { return item.utf8() == "*" || item.utf8() == wanted; });
}

bool ruleNames(const Value &rule, QByteArrayView group, const QByteArray &resource)
{
    // "pods/*" covers the pods themselves too.
    const auto covers = [&](const Value &item) {
        const QByteArrayView name = item.utf8();
        const QByteArrayView whole = name.endsWith("/*") ? name.chopped(2) : name;
        return whole == "*" || whole == resource;
    };
    return listsOrAny(rule["apiGroups"], group) && std::ranges::any_of(rule["resources"].items(), covers);
}

bool ruleFitsApartFromVersion(const Value &rule, const PolicyRequest &request, const Value &object)
{
    const Value::Items &names = rule["resourceNames"].items();
    return ruleNames(rule, request.kind.group, request.resource)
        && listsOrAny(rule["operations"], request.isUpdate() ? "UPDATE" : "CREATE")
        && rule["scope"].utf8() != (request.isNamespaced ? "Cluster" : "Namespaced")
        && (names.isEmpty() || names.contains(object["metadata"]["name"]));
}

enum class RuleFit { None, OtherVersion, Exact };

RuleFit fitOfRules(const Value &match, const char *key, const PolicyRequest &request, const Value &object)
{
    const auto isServed = [&](const Value &version) {
        return request.isServedAs && request.isServedAs(version.utf8());
    };
    RuleFit fit = RuleFit::None;
    for (const Value &rule : match[key].items()) {
        if (!ruleFitsApartFromVersion(rule, request, object))
            continue;
        if (listsOrAny(rule["apiVersions"], request.version))
            return RuleFit::Exact;
        if (match["matchPolicy"].utf8() != "Exact" && std::ranges::any_of(rule["apiVersions"].items(), isServed))
            fit = RuleFit::OtherVersion;
    }
    return fit;
}

Match matchNameSpace(const ResourceMatch &match, const PolicyRequest &request, const Value &object)
{
    if (match.nameSpaces.isEmpty())
        return {};
    if (request.kind == kinds::nameSpace)
        return {match.nameSpaces.matches(object["metadata"]["labels"])};
    if (!request.isNamespaced)
        return {};
    if (request.nameSpace.isEmpty())
        return {true, u"it selects namespaces, and the object names none"_s};
    if (request.nameSpaceObject || !match.readsNameSpaceLabels)
        return {match.nameSpaces.matches(request.nameSpaceLabels())};
    return {match.nameSpaceNames.matches(request.nameSpaceLabels()),
            phrase(u"it selects namespaces by label, and the workspace has no Namespace %1", request.nameSpace)};
}

/// The test is false unless a rule fits, if there are rules.
Match matchResources(const ResourceMatch &match, const PolicyRequest &request, const Value &object)
{
    const bool hasRules = !match.written["resourceRules"].isZero();
    if ((hasRules && fitOfRules(match.written, "resourceRules", request, object) == RuleFit::None)
        || fitOfRules(match.written, "excludeResourceRules", request, object) != RuleFit::None)
        return {false};
    const bool isSelected = match.objects.matches(object["metadata"]["labels"])
        || (request.isUpdate() && match.objects.matches(request.old["metadata"]["labels"]));
    return Match{isSelected} & matchNameSpace(match, request, object);
}

QString describeWanted(const ParameterKind &kind, const PolicyBinding &binding, const QString &nameSpace)
{
    const Value &name = binding.object->value["spec"]["paramRef"]["name"];
    const QString which = name.isZero() ? u"with the labels "_s + binding.parameters.toString() : name.toString();
    return phrase(nameSpace.isEmpty() ? u"%1 %2"_s : u"%1 %2 in %3"_s, kind.name, which, nameSpace);
}

QList<PolicyInvocation> withParameters(PolicyInvocation invocation, const PolicyRequest &request, const Value &object)
{
    const ParameterKind &kind = invocation.policy->parameterKind;
    const PolicyBinding &binding = *invocation.binding;
    const Value &reference = binding.object->value["spec"]["paramRef"];
    const QString own = request.kind == kinds::nameSpace ? object["metadata"]["name"].toString() : request.nameSpace;
    const bool namesNameSpace = !reference["namespace"].isZero();
    if (!kind.isServed)
        invocation.misconfiguration = phrase(u"the cluster does not serve its paramKind %1", kind.name);
    else if (kind.name.isEmpty() || !reference.isSet())
        return {invocation};
    else if (namesNameSpace && !kind.isNamespaced)
        invocation.misconfiguration = phrase(u"its paramRef names a namespace, but a %1 has none", kind.name);
    else if (!namesNameSpace && kind.isNamespaced && !request.isNamespaced && own.isEmpty())
        invocation.misconfiguration = u"its paramRef names no namespace, and the object has none to lend"_s;
    if (!invocation.misconfiguration.isEmpty())
        return {invocation};

    const QString fallback = kind.isNamespaced ? own : QString();
    const QString nameSpace = namesNameSpace ? reference["namespace"].toString() : fallback;
    QList<PolicyInvocation> invocations;
    if (const auto found = kind.byNameSpace.constFind(nameSpace); found != kind.byNameSpace.cend()) {
        const QString name = reference["name"].toString();
        for (const PolicyParameter &parameter : *found) {
            if (name.isEmpty() ? binding.parameters.matches(parameter.object->labels())
                               : parameter.object->name == name)
                invocations.emplace_back(invocation).parameter = &parameter;
        }
    }
    if (!invocations.isEmpty())
        return invocations;
    const QString wanted = describeWanted(kind, binding, nameSpace);
    const bool deniesWithout = reference["parameterNotFoundAction"].utf8() == "Deny";
    // A dump holds only some kinds, and a manifest without a namespace may go anywhere.
    if (kind.comesWithCluster || binding.object->origin == Object::Origin::Dump
        || (kind.isNamespaced && nameSpace.isEmpty())) {
        invocation.missingParameter = phrase(u"its parameter, the %1, is not in the workspace", wanted);
        if (!deniesWithout)
            invocation.doubt = invocation.missingParameter;
    } else if (deniesWithout) {
        invocation.misconfiguration = phrase(u"it needs a parameter, and there is no %1", wanted);
    } else {
        return {};
    }
    return {invocation};
}

} // namespace

ResourceMatch readResourceMatch(const Value &written)
{
    const Value &selector = written["namespaceSelector"];
    Value::Items byName = selector["matchExpressions"].items();
    const qsizetype others =
        byName.removeIf([](const Value &each) { return each["key"].utf8() != nameSpaceNameLabel; });
    const Value name = Value::map({{nameSpaceNameLabel, selector["matchLabels"][nameSpaceNameLabel]}});
    const auto parsed = [](const Value &value) { return Selector::parse(value).value_or(Selector()); };
    return {written, parsed(written["objectSelector"]), parsed(selector),
            parsed(Value::map({{"matchLabels", name}, {"matchExpressions", Value::list(byName)}})),
            others > 0 || selector["matchLabels"].members().size() > name.members().size()};
}

bool concernsResource(const AdmissionPolicy &policy, QByteArrayView group, const QByteArray &resource)
{
    return std::ranges::any_of(policy.match.written["resourceRules"].items(),
                               [&](const Value &rule) { return ruleNames(rule, group, resource); });
}

QList<PolicyInvocation> invocationsOf(const AdmissionPolicy &policy, const PolicyRequest &request, const Value &object)
{
    const Match ofPolicy = matchResources(policy.match, request, object);
    if (!ofPolicy.isPossible)
        return {};
    QList<PolicyInvocation> invocations;
    for (const PolicyBinding &binding : policy.bindings) {
        if (const Match both = ofPolicy & matchResources(binding.match, request, object); both.isPossible)
            invocations += withParameters({&policy, &binding, nullptr, both.doubt}, request, object);
    }
    const bool isConverted = fitOfRules(policy.match.written, "resourceRules", request, object) != RuleFit::Exact;
    for (PolicyInvocation &invocation : invocations)
        invocation.isConverted = isConverted;
    return invocations;
}

} // namespace slipway
