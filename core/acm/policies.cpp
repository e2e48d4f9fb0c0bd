// Whether a policy acts follows controllers/templatesync of
// open-cluster-management-io/governance-policy-framework-addon.
#include "acm/policies.h"

#include "acm/acmkinds.h"
#include "acm/objecttemplates.h"
#include "acm/placement.h"
#include "document/fix.h"
#include "document/scalar.h"

#include <algorithm>

namespace slipway::acm {
namespace {

constexpr const char *waveAnnotation = "ran.openshift.io/ztp-deploy-wave";

bool turnsOffTemplates(const Value &object)
{
    const Value &flag = object["metadata"]["annotations"]["policy.open-cluster-management.io/disable-templates"];
    return flag.isSet() && scalarText(flag).toLower() == "true";
}

/// A policy that waits for others to comply acts in the end. One that waits for a violation may never.
Reach unlessConditional(const Reach &reach, const Value::Items &dependencies)
{
    const auto waitsForViolation = [](const Value &each) {
        return each["compliance"].isString() && each["compliance"].utf8() != "Compliant";
    };
    if (std::ranges::none_of(dependencies, waitsForViolation))
        return reach;
    return {Reach::Answer::Unknown, u"It waits for another policy not to comply, which only the cluster can tell."_s,
            reach.isForced, reach.deciders + dependencies};
}

class Planner
{
public:
    Planner(const Objects &hub, const ManagedCluster *cluster, const LinesOfFile &linesOf)
        : m_placements(hub)
        , m_cluster(cluster)
        , m_reader(m_plan, hub, cluster, linesOf)
    {
    }

    void add(const Object &policy)
    {
        // Written by itself, it is applied to the cluster as any other object is.
        if (policy.is(configurationPolicyKind)) {
            addConfiguration(policy.field(), policy, {Reach::Answer::Yes});
            return;
        }
        if (policy.value["spec"]["disabled"].toBool())
            return;
        const Reach reach = m_placements.reachOf(policy, m_cluster);
        if (reach.answer == Reach::Answer::No)
            return;
        m_isHeldForWave = false;
        for (const Field &entry : policy.spec()["policy-templates"].items()) {
            const Field definition = entry["objectDefinition"];
            const Value::Items dependencies =
                policy.value["spec"]["dependencies"].items() + entry["extraDependencies"]->items();
            const Object inner(definition.value(), {});
            if (inner.is(configurationPolicyKind))
                addConfiguration(definition, policy, unlessConditional(reach, dependencies));
            else if (inner.is(operatorPolicyKind) && termsOf(definition, policy, reach).acts)
                m_reader.leaveUnapplied(definition, u"Slipway does not work out what an OperatorPolicy installs."_s);
        }
        if (m_isHeldForWave) {
            m_plan.findings.append(
                {Rule::AcmWaveEnforced, policy.field()["metadata"]["annotations"][waveAnnotation].place(),
                 phrase(u"%1 only informs, but it has a deploy wave, so Slipway takes it as enforced by the lifecycle "
                        u"manager. Remove the annotation if nothing enforces it.",
                        policy.title())});
        }
    }

    PolicyPlan finish()
    {
        std::ranges::stable_sort(m_plan.templates, {}, &ObjectTemplate::wave);
        return m_plan;
    }

private:
    /// In lower case. It is empty if the field is not set or not valid.
    QByteArray actionIn(const Field &field, const QStringList &choices)
    {
        const QString action = field->toString().toLower();
        if (field->isZero() || action.contains(u"{{") || choices.contains(action))
            return action.toUtf8();
        const Finding invalid(Rule::AcmPolicyInvalid, field.place(),
                              phrase(u"%1 is no remediationAction, so the policy is refused. Use %2.",
                                     quoted(field->toString()), alternatives(choices)));
        m_plan.findings.append(invalid.withFix(nearestValueFix(field->toString(), choices)));
        return {};
    }

    Terms termsOf(const Field &definition, const Object &policy, const Reach &reach)
    {
        Terms terms{.policy = &policy,
                    .fillsTemplates = !turnsOffTemplates(policy.value) && !turnsOffTemplates(definition.value())};
        const Field spec = definition["spec"];
        const QByteArray own = actionIn(spec["remediationAction"], {u"inform"_s, u"enforce"_s, u"informonly"_s});
        const QByteArray outer = policy.is(policyKind)
            ? actionIn(policy.spec()["remediationAction"], {u"inform"_s, u"enforce"_s})
            : QByteArray();
        if (own == "informonly")
            return terms;

        const QByteArray action = outer.isEmpty() ? own : outer;
        const bool isEnforced = reach.isForced || action == "enforce";
        if (const Value &wave = policy.annotation(waveAnnotation); wave.isSet() && policy.is(policyKind)) {
            terms.wave = scalarText(wave).toLongLong();
            m_isHeldForWave |= !isEnforced;
        }
        if (isEnforced) {
            const QByteArray &pruning = spec["pruneObjectBehavior"]->utf8();
            if (pruning == "DeleteAll" || pruning == "DeleteIfCreated")
                terms.pruning = pruning == "DeleteAll" ? Pruning::Always : Pruning::IfCreated;
        }
        terms.acts = isEnforced || terms.wave || action.contains("{{");
        if (reach.answer == Reach::Answer::Unknown)
            terms.doubt =
                phrase(u"Slipway cannot tell whether %1 acts on this cluster. %2", policy.title(), reach.doubt);
        else if (!isEnforced && !terms.wave)
            terms.doubt = phrase(u"A template decides whether %1 is enforced.", policy.title());
        return terms;
    }

    void addConfiguration(const Field &definition, const Object &policy, const Reach &reach)
    {
        const Terms terms = termsOf(definition, policy, reach);
        if (terms.acts && !terms.doubt.isEmpty())
            m_reader.leaveUnapplied(definition, terms.doubt, reach.deciders);
        m_reader.read(definition["spec"], terms);
    }

    PolicyPlan m_plan;
    Placements m_placements;
    const ManagedCluster *m_cluster;
    TemplateListReader m_reader;
    bool m_isHeldForWave = false; ///< Of the policy in hand.
};

} // namespace

bool isPolicy(const Object &object)
{
    return object.is(policyKind) || object.is(configurationPolicyKind);
}

PolicyPlan planPolicies(const Objects &hub, const ManagedCluster *cluster, const LinesOfFile &linesOf)
{
    QHash<ObjectId, const Object *> lastCopies;
    for (const ObjectPtr &object : hub) {
        if (isPolicy(*object) && object->isOwn())
            lastCopies.insert(object->id, object.get());
    }
    Planner planner(hub, cluster, linesOf);
    for (const ObjectPtr &object : hub) {
        if (lastCopies.value(object->id) == object.get())
            planner.add(*object);
    }
    return planner.finish();
}

QList<ObjectId> idsEnforcedBy(const Object &policy)
{
    Planner planner({}, nullptr, [](const QString &) { return LineIndex(); });
    planner.add(policy);
    const PolicyPlan plan = planner.finish();
    QList<ObjectId> ids;
    for (const ObjectTemplate &each : plan.templates)
        ids.append(each.object->id);
    for (const Finding &finding : plan.findings) {
        if (finding.rule == Rule::AcmTemplateUnknown && !finding.place.object.isNull()
            && finding.place.object != policy.id && !finding.place.object.name().contains(u"{{"))
            ids.append(finding.place.object);
    }
    return ids;
}

} // namespace slipway::acm
