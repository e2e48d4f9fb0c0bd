// Follows `createPolicy` in internal/plugin.go, and `getPolicyTemplates` in internal/utils.go, of
// open-cluster-management-io/policy-generator-plugin.
#include "kustomize/policygenerator/policygenerator.h"

#include "kustomize/policygenerator/manifests.h"
#include "kustomize/policygenerator/options.h"
#include "kustomize/policygenerator/placements.h"

#include <algorithm>

namespace slipway::kustomize {
namespace policies {
namespace {

constexpr QByteArrayView annotationPrefix("policy.open-cluster-management.io/");

/// Go reads any scalar into a string.
Value withTextValues(const Value &mapping)
{
    Value::Members members;
    for (const auto &[key, value] : mapping.members())
        members.append({key, Value(textOf(value), value.position())});
    return Value::map(members, mapping.position());
}

Value dependencyOn(const Value &written, const Value &nameSpace)
{
    const auto orElse = [&](const char *key, const Value &otherwise) {
        return written[key].isZero() ? otherwise : written[key];
    };
    const Value kind = orElse("kind", "Policy");
    return Value::map({{"apiVersion", orElse("apiVersion", policyApiVersion)},
                       {"compliance", orElse("compliance", "Compliant")},
                       {"kind", kind},
                       {"name", written["name"]},
                       {"namespace", orElse("namespace", kind.utf8() == "Policy" ? nameSpace : Value())}},
                      written.position());
}

Value dependenciesIn(const Options &options, const char *key)
{
    Value::Items dependencies;
    const Value written = options[key];
    for (const Value &each : written.items())
        dependencies.append(dependencyOn(each, options["namespace"]));
    return unlessZero(Value::list(dependencies));
}

/// Makes the `policy-templates` of one Policy.
class PolicyTemplates
{
public:
    PolicyTemplates(const PluginCall &call, const Options &policy, Resource &into)
        : m_call(call)
        , m_policy(policy)
    {
        for (const Field &entry : policy.own()["manifests"].items()) {
            for (const Value &manifest : manifestsOf(call, entry, into))
                add(manifest, policy.below(entry));
        }
        if (!m_consolidated.isEmpty())
            addConfiguration(m_consolidatedName, "object-templates", Value::list(m_consolidated), policy);
        if (m_templates.isEmpty())
            call.job.failUnlessPartial(policy.own()["manifests"], u"These paths hold no object. Correct them."_s);
    }

    Value::Items inOrder() const
    {
        Value::Items templates = m_templates;
        for (qsizetype index = 1; m_policy["orderManifests"].toBool() && index < templates.size(); ++index) {
            const Value &before = m_templates[index - 1]["objectDefinition"];
            const Value named = Value::map(
                {{"apiVersion", before["apiVersion"]}, {"kind", before["kind"]}, {"name", before["metadata"]["name"]}});
            templates[index] = templates[index].with("extraDependencies", Value::list({dependencyOn(named, {})}));
        }
        return templates;
    }

private:
    void add(Value manifest, const Options &options)
    {
        const QByteArray name = options.own()["name"]->utf8();
        const QByteArray apiVersion = manifest["apiVersion"].utf8();
        const QByteArray kind = manifest["kind"].utf8();
        const bool isAcmPolicy = apiVersion.startsWith(annotationPrefix) && kind.endsWith("Policy");
        const bool isConstraint = apiVersion.startsWith("constraints.gatekeeper.sh");
        const bool isGatekeepers =
            isConstraint || (apiVersion.startsWith("templates.gatekeeper.sh") && kind == "ConstraintTemplate");
        if (const Value action = options["gatekeeperEnforcementAction"]; isConstraint && action.exists())
            manifest = withValueAt(manifest, {"spec", "enforcementAction"}, action);

        if (const Value &raw = manifest["object-templates-raw"]; raw.isString()) {
            addConfiguration(name, "object-templates-raw", raw, options);
        } else if (apiVersion.isEmpty() || kind.isEmpty()) {
            m_call.job.fail(options.own()["path"], u"A document here lacks its apiVersion or kind. Add them."_s);
        } else if (isAcmPolicy && kind == "Policy") {
            m_call.job.fail(options.own()["path"],
                            u"The generator wraps no Policy in another. List it under resources."_s);
        } else if (isAcmPolicy) {
            addTemplate(withValueAt(manifest, {"metadata", "namespace"}, {}), options);
        } else if (isGatekeepers && !options["informGatekeeperPolicies"].toBool()) {
            const FieldPath severity{"metadata", "annotations", annotationPrefix.toByteArray() + "severity"};
            m_templates.append(
                Value::map({{"objectDefinition", withValueAt(manifest, severity, m_policy["severity"])}}));
        } else {
            addObject(manifest, name, options);
        }
    }

    void addObject(const Value &manifest, const QByteArray &name, const Options &options)
    {
        Value::Members members{{"objectDefinition", manifest}};
        for (const char *key :
             {"complianceType", "metadataComplianceType", "objectSelector", "recordDiff", "recreateOption"})
            members.append({key, unlessZero(options[key])});
        const Value entry = Value::map(members, options.own()->position());
        if (!m_policy.consolidates()) {
            addConfiguration(name, "object-templates", Value::list({entry}), options);
            return;
        }
        m_consolidated.append(entry);
        if (m_consolidatedName.isEmpty())
            m_consolidatedName = name;
    }

    void addConfiguration(QByteArray name, const char *key, const Value &content, const Options &options)
    {
        if (name.isEmpty())
            name = textOf(m_policy.own()["name"].value());
        if (const int count = ++m_nameCounts[name]; count > 1)
            name += QByteArray::number(count);
        const Value annotations = unlessZero(withTextValues(m_policy["configurationPolicyAnnotations"]));
        const Value spec = Value::map({{key, content},
                                       {"customMessage", options.merged("customMessage")},
                                       {"evaluationInterval", options.merged("evaluationInterval")},
                                       {"namespaceSelector", unlessZero(options["namespaceSelector"])},
                                       {"pruneObjectBehavior", options["pruneObjectBehavior"]},
                                       {"remediationAction", options["remediationAction"]},
                                       {"severity", options["severity"]}});
        addTemplate(Value::map({{"apiVersion", policyApiVersion},
                                {"kind", "ConfigurationPolicy"},
                                {"metadata", Value::map({{"name", name}, {"annotations", annotations}})},
                                {"spec", spec}},
                               options.own()->position()),
                    options);
    }

    void addTemplate(const Value &definition, const Options &options)
    {
        m_templates.append(Value::map({{"objectDefinition", definition},
                                       {"extraDependencies", dependenciesIn(options, "extraDependencies")},
                                       {"ignorePending", unlessZero(options["ignorePending"])}}));
    }

    const PluginCall &m_call;
    const Options &m_policy;
    Value::Items m_templates;
    Value::Items m_consolidated;
    QByteArray m_consolidatedName;
    QHash<QByteArray, int> m_nameCounts;
};

/// The Policy gets an action only if all its templates agree on one.
Value sharedActionOf(const Value::Items &templates)
{
    Value shared;
    for (const Value &each : templates) {
        const Value &action = each["objectDefinition"]["spec"]["remediationAction"];
        if (action.isString() && shared.exists() && action != shared)
            return {};
        shared = action.isString() ? action : shared;
    }
    return shared.utf8().toLower() == "informonly" ? Value("inform", shared.position()) : shared;
}

void addPolicy(const PluginCall &call, const Options &policy, const Value &previousName)
{
    Resource resource = resourceOfGenerator(call.settings);
    const Value::Items templates = PolicyTemplates(call, policy, resource).inOrder();

    Value annotations = withTextValues(policy["policyAnnotations"]);
    for (const char *key : {"categories", "controls", "standards"})
        annotations = annotations.with(annotationPrefix.toByteArray() + key, policy[key].toStrings().join(u','));
    annotations = annotations.with(annotationPrefix.toByteArray() + "description", textOf(policy["description"]));
    const Value name = policy.own()["name"].value();
    const Value metadata = Value::map({{"name", Value(textOf(name), name.position())},
                                       {"annotations", annotations},
                                       {"labels", unlessZero(withTextValues(policy["policyLabels"]))}});

    const bool follows = policy["orderPolicies"].toBool() && previousName.exists();
    const Value dependencies = follows
        ? Value::list({dependencyOn(Value::map({{"name", previousName}}), policy["namespace"])})
        : dependenciesIn(policy, "dependencies");
    const Value spec =
        Value::map({{"copyPolicyMetadata", policy["copyPolicyMetadata"] == Value(false) ? Value(false) : Value()},
                    {"dependencies", dependencies},
                    {"disabled", policy["disabled"].toBool()},
                    {"hubTemplateOptions", policy.merged("hubTemplateOptions")},
                    {"policy-templates", Value::list(templates)},
                    {"remediationAction", sharedActionOf(templates)}});
    addGenerated(
        call, policy.own(), resource,
        Value::map({{"apiVersion", policyApiVersion}, {"kind", "Policy"}, {"metadata", metadata}, {"spec", spec}}));
}

} // namespace
} // namespace policies

void runPolicyGenerator(const PluginCall &call)
{
    policies::checkGeneratorSettings(call.job, call.settings);
    const auto defaults = policies::Options::ofDefaults(call.settings);
    Value previousName;
    for (const Field &entry : call.settings["policies"].items()) {
        if (call.job.hasFailed())
            return;
        policies::addPolicy(call, defaults.below(entry), previousName);
        previousName = entry["name"].value();
    }
    if (!call.job.hasFailed())
        policies::addSetsAndPlacements(call);
}

} // namespace slipway::kustomize
