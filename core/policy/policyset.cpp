// Follows kubernetes/apiserver, pkg/admission/plugin/policy/generic/policy_source.go.
#include "policy/policyset.h"

#include "identity/scope.h"
#include "policy/datums.h"
#include "policy/expressions.h"
#include "policy/matching.h"
#include "policy/ownchecks.h"
#include "policy/storedform.h"
#include "schema/steps.h"

#include <algorithm>

namespace slipway {
namespace {

Objects sortedByName(Objects objects)
{
    std::ranges::stable_sort(objects, {}, &Object::name);
    return objects;
}

/// The plural that a CRD gets unless its author chooses another.
QByteArray usualPlural(const QByteArray &kind)
{
    const QByteArray name = kind.toLower();
    if (name.endsWith('s') || name.endsWith('x') || name.endsWith("ch") || name.endsWith("sh"))
        return name + "es";
    const bool endsWithConsonantAndY =
        name.size() > 1 && name.endsWith('y') && !"aeiou"_ba.contains(name.at(name.size() - 2));
    return endsWithConsonantAndY ? name.chopped(1) + "ies" : name + 's';
}

class PolicyReader
{
public:
    PolicyReader(const ClusterReader &cluster, Version kubernetes, PolicySet &result)
        : m_cluster(cluster)
        , m_kubernetes(kubernetes)
        , m_result(result)
    {
    }

    QList<AdmissionPolicy> read(Kind policyKind, Kind bindingKind)
    {
        QHash<QString, QList<PolicyBinding>> bindings;
        for (const ObjectPtr &object : sortedByName(m_cluster.all(bindingKind))) {
            const QString name = object->value["spec"]["policyName"].toString();
            if (!isStored(object, checkBindingFields(*object)))
                continue;
            bindings[name].append(readBinding(object));
            if (object->origin != Object::Origin::Dump && !m_cluster.find(policyKind, name))
                m_result.findings.append(unboundFinding(*object, name));
        }
        QList<AdmissionPolicy> policies;
        for (const ObjectPtr &object : sortedByName(m_cluster.all(policyKind))) {
            const Value &spec = object->value["spec"];
            AdmissionPolicy policy{.object = object,
                                   .match = readResourceMatch(spec["matchConstraints"]),
                                   .ignoresErrors = spec["failurePolicy"].utf8() == "Ignore",
                                   .mayRunAgain = spec["reinvocationPolicy"].utf8() == "IfNeeded",
                                   .bindings = bindings.value(object->name)};
            const auto libraries = object->origin != Object::Origin::Dump ? std::optional(m_kubernetes) : std::nullopt;
            if (!isStored(object, checkPolicyFields(*object) + compileExpressions(policy, libraries))
                || policy.bindings.isEmpty())
                continue;
            if (spec["paramKind"].isSet())
                policy.parameterKind = parametersOf(policy);
            policies.append(policy);
        }
        return policies;
    }

private:
    /// A dump's object is there, whatever Slipway thinks of it.
    bool isStored(const ObjectPtr &object, const Findings &faults)
    {
        if (object->origin == Object::Origin::Dump)
            return true;
        const SchemaLookup schema = findSchema(m_result.schemas, object->type(), object->apiVersion);
        if (!schema) {
            if (!object->kind.endsWith("Binding"))
                m_result.unserved.append(object);
            return false;
        }
        m_result.findings += faults;
        return faults.isEmpty() && (!*schema || decodedAsGo((*schema)->root, object->field()).findings.isEmpty());
    }

    static Finding unboundFinding(const Object &binding, const QString &policyName)
    {
        return Finding(Rule::AdmissionUndecided, binding.spec()["policyName"].place(),
                       phrase(u"There is no policy %1 at hand, so Slipway cannot tell what this binding enforces. Add "
                              u"the policy, or correct the name.",
                              policyName))
            .as(Severity::Note);
    }

    static PolicyBinding readBinding(const ObjectPtr &object)
    {
        const Value &spec = object->value["spec"];
        const QStringList actions = spec["validationActions"].toStrings();
        return {object, readResourceMatch(spec["matchResources"]),
                Selector::parse(spec["paramRef"]["selector"]).value_or(Selector()), actions.contains(u"Deny"),
                actions.contains(u"Warn")};
    }

    static bool isWanted(const Object &candidate, const AdmissionPolicy &policy)
    {
        return std::ranges::any_of(policy.bindings, [&](const PolicyBinding &binding) {
            const Value &reference = binding.object->value["spec"]["paramRef"];
            return reference["selector"].isSet() ? binding.parameters.matches(candidate.labels())
                                                 : reference["name"].toString() == candidate.name;
        });
    }

    ParameterKind parametersOf(const AdmissionPolicy &policy) const
    {
        const Object sample(policy.object->value["spec"]["paramKind"], {});
        const SchemaLookup lookup = findSchema(m_result.schemas, sample.type(), sample.apiVersion);
        const KindSchema *schema = lookup ? lookup->get() : nullptr;
        const Objects objects = sortedByName(m_cluster.all(sample.type()));
        const auto hasNameSpace = [](const ObjectPtr &object) { return !object->nameSpace.isEmpty(); };
        // An object of an add-on's kind shows that the cluster will have its CRD.
        ParameterKind kind{.name = toText(sample.kind),
                           .isServed = schema || policy.object->origin == Object::Origin::Dump
                               || (lookup && !objects.isEmpty()),
                           .isNamespaced = schema ? schema->isNamespaced : std::ranges::any_of(objects, hasNameSpace),
                           .comesWithCluster = sample.group == groups::config || sample.group == groups::operators};
        if (!schema && objects.isEmpty())
            kind.isNamespaced = !isClusterScoped(sample.type());
        for (const ObjectPtr &object : objects) {
            if (!isWanted(*object, policy))
                continue;
            const Value stored = storedForm(object->value, sample.type(), schema);
            cel::Datum datum = plainDatum(stored);
            if (object->origin != Object::Origin::Dump && schema && schema->hasStatusSubresource)
                datum = withFallback(datum, {"status"},
                                     cel::Fault{u"only the cluster has its parameter's status"_s, true, true});
            kind.byNameSpace[kind.isNamespaced ? object->nameSpace : QString()].append({object, stored, datum});
        }
        return kind;
    }

    const ClusterReader &m_cluster;
    Version m_kubernetes;
    PolicySet &m_result;
};

} // namespace

PolicyRequest PolicySet::requestFor(const Object &object, const KindSchemaPtr &schema) const
{
    const Kind kind = object.type();
    const bool isNamespaced = schema ? schema->isNamespaced : !isClusterScoped(kind);
    const auto isServedAs = [this, kind](const QByteArray &version) {
        const SchemaLookup other = findSchema(schemas, kind, version);
        return other && *other;
    };
    const auto decode = [kind, schema](const Value &value) -> Result<Value> {
        if (const QString cause = schema ? whyUndecodable(value, *schema) : QString(); !cause.isEmpty())
            return std::unexpected(cause);
        return storedForm(value, kind, schema.get());
    };
    return {.kind = kind,
            .version = object.apiVersion,
            .resource = schema ? schema->plural : usualPlural(object.kind),
            .isNamespaced = isNamespaced,
            .nameSpace = isNamespaced ? object.nameSpace : QString(),
            .schema = schema,
            .hasAllDefaults = knowsAllDefaults(kind, schema.get()),
            .isServedAs = isServedAs,
            .decode = decode};
}

bool PolicySet::concerns(const Object &object, const KindSchemaPtr &schema) const
{
    // No policy can keep a policy from being written.
    if (object.group == groups::admissionRegistration && object.kind.contains("AdmissionPolicy"))
        return false;
    const QByteArray resource = schema ? schema->plural : usualPlural(object.kind);
    const auto namesIt = [&](const AdmissionPolicy &policy) {
        return concernsResource(policy, object.group, resource);
    };
    return std::ranges::any_of(mutating, namesIt) || std::ranges::any_of(validating, namesIt);
}

PolicySetPtr readPolicies(const ClusterReader &cluster, const Release &release, const QString &featureSet)
{
    auto policies = std::make_shared<PolicySet>();
    const auto isPresent = [&](Kind kind) { return cluster.last(kind) != nullptr; };
    if (std::ranges::none_of(QList{kinds::validatingPolicy, kinds::validatingPolicyBinding, kinds::mutatingPolicy,
                                   kinds::mutatingPolicyBinding},
                             isPresent))
        return policies;
    policies->schemas = schemaSourceOf(cluster, release, featureSet);
    PolicyReader reader(cluster, release.kubernetes, *policies);
    policies->mutating = reader.read(kinds::mutatingPolicy, kinds::mutatingPolicyBinding);
    policies->validating = reader.read(kinds::validatingPolicy, kinds::validatingPolicyBinding);
    return policies;
}

} // namespace slipway
