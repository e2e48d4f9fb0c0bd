// Follows pkg/placement/controllers/scheduling of open-cluster-management-io/ocm, and `GetClusterDecisions` of its
// governance-policy-propagator.
#include "acm/placement.h"

#include "acm/acmkinds.h"
#include "kube/selector.h"

#include <algorithm>

namespace slipway::acm {
namespace {

using Answer = Reach::Answer;

Reach doubtful(const QString &doubt)
{
    return {Answer::Unknown, doubt};
}

/// The hub writes these once the cluster has joined.
bool isSetByHub(const QByteArray &label)
{
    return label == "cloud" || label == "clusterID" || label.startsWith("openshiftVersion")
        || label.startsWith("feature.open-cluster-management.io/");
}

Reach reachOfSelector(const Value &written, const ManagedCluster &cluster)
{
    QByteArray missing;
    const auto isMissing = [&](const QByteArray &label) {
        const bool isUnknown = !cluster.isPlacement && isSetByHub(label) && !cluster.labels[label].exists();
        missing = isUnknown ? label : missing;
        return isUnknown;
    };
    Value::Members labels = written["matchLabels"].members();
    labels.removeIf([&](const Value::Member &label) { return isMissing(label.key); });
    Value::Items expressions = written["matchExpressions"].items();
    expressions.removeIf([&](const Value &expression) { return isMissing(expression["key"].utf8()); });

    const auto selector = Selector::parse(
        Value::map({{"matchLabels", Value::map(labels)}, {"matchExpressions", Value::list(expressions)}}));
    if (!selector)
        return doubtful(phrase(u"Its Placement's selector is not valid: %1. Correct it.", selector.error()));
    if (!selector->matches(cluster.labels))
        return {};
    if (missing.isEmpty())
        return {Answer::Yes};
    return doubtful(
        phrase(u"Its Placement asks for the label %1, which the hub sets. Give the cluster that label.", missing));
}

Reach reachOfPredicate(const Value &required, const ManagedCluster &cluster)
{
    Reach reach = reachOfSelector(required["labelSelector"], cluster);
    const bool asksCluster =
        !required["claimSelector"]["matchExpressions"].isZero() || !required["celSelector"].isZero();
    if (reach.answer == Answer::No || !asksCluster || cluster.isPlacement)
        return reach;
    return doubtful(u"Its Placement selects by claims or by CEL, which only the hub can answer."_s);
}

Reach reachOfPlacement(const Value &spec, const ManagedCluster &cluster)
{
    Reach best{spec["predicates"].items().isEmpty() ? Answer::Yes : Answer::No};
    for (const Value &predicate : spec["predicates"].items())
        best =
            std::ranges::max(best, reachOfPredicate(predicate["requiredClusterSelector"], cluster), {}, &Reach::answer);
    return best;
}

Reach reachOfRule(const Value &spec, const ManagedCluster &cluster)
{
    const Value::Items &named = spec["clusters"].items();
    if (named.isEmpty())
        return reachOfSelector(spec["clusterSelector"], cluster);
    const Value name = cluster.isPlacement ? cluster.labels["name"] : Value(cluster.name);
    return {std::ranges::any_of(named, [&](const Value &each) { return each["name"] == name; }) ? Answer::Yes
                                                                                                : Answer::No};
}

bool onlyOverrides(const Object &binding)
{
    return binding.value["subFilter"].utf8() == "restricted";
}

bool enforces(const Object &binding)
{
    return binding.value["bindingOverrides"]["remediationAction"].utf8().toLower() == "enforce";
}

} // namespace

Placements::Placements(const Objects &objects)
{
    for (const ObjectPtr &object : objects) {
        const Value &spec = object->value["spec"];
        if (object->is(placementKind) || object->is(placementRuleKind)) {
            m_placements.insert(object->id, object);
        } else if (object->is(placementBindingKind)) {
            for (const Value &subject : object->value["subjects"].items()) {
                const Kind kind{policyGroup, subject["kind"].utf8()};
                m_bindings[{kind, subject["name"].toString(), object->nameSpace}].append(object);
            }
        } else if (object->is(policySetKind)) {
            for (const QString &name : spec["policies"].toStrings())
                m_policySets[{policyKind, name, object->nameSpace}].append(object->id);
        } else if (object->is(clusterSetKind)) {
            m_clusterSets.insert(object->name, object);
        } else if (object->is(clusterSetBindingKind)) {
            m_boundSets[object->nameSpace].append(spec["clusterSet"].toString());
        }
    }
}

Reach Placements::reachOf(const Object &policy, const ManagedCluster *cluster) const
{
    const Objects bindings = bindingsOf(policy);
    if (!cluster)
        return {.answer = Answer::Yes,
                .isForced = std::ranges::any_of(bindings, [](const ObjectPtr &binding) { return enforces(*binding); })};
    if (bindings.isEmpty())
        return doubtful(u"No PlacementBinding here names it. Add one, with its Placement."_s);

    Reach best;
    Reach forcing;
    Value::Items deciders;
    for (const ObjectPtr &binding : bindings) {
        const Reach reach = reachThrough(*binding, *cluster);
        if (reach.answer == Answer::No)
            continue;
        const ObjectPtr placement = placementOf(*binding);
        deciders << binding->value["placementRef"] << (placement ? placement->value : Value(nullptr));
        if (!onlyOverrides(*binding))
            best = std::ranges::max(best, reach, {}, &Reach::answer);
        if (enforces(*binding))
            forcing = std::ranges::max(forcing, reach, {}, &Reach::answer);
    }
    if (best.answer == Answer::Yes && forcing.answer == Answer::Unknown)
        best = forcing;
    best.isForced = forcing.answer != Answer::No;
    best.deciders = deciders;
    return best;
}

Objects Placements::placementsOf(const Object &policy) const
{
    Objects placements;
    for (const ObjectPtr &binding : bindingsOf(policy)) {
        if (const ObjectPtr placement = placementOf(*binding); placement && !onlyOverrides(*binding))
            placements.append(placement);
    }
    return placements;
}

Objects Placements::bindingsOf(const Object &policy) const
{
    Objects bindings = m_bindings.value(policy.id);
    for (const ObjectId &set : m_policySets.value(policy.id))
        bindings += m_bindings.value(set);
    return bindings;
}

ObjectPtr Placements::placementOf(const Object &binding) const
{
    const Value &reference = binding.value["placementRef"];
    const Kind kind = reference["kind"].utf8() == placementRuleKind.name ? placementRuleKind : placementKind;
    return m_placements.value({kind, reference["name"].toString(), binding.nameSpace});
}

Reach Placements::reachThrough(const Object &binding, const ManagedCluster &cluster) const
{
    const ObjectPtr placement = placementOf(binding);
    if (!placement)
        return doubtful(phrase(u"Its binding names the Placement %1, which is not here. Add it.",
                               quoted(binding.value["placementRef"]["name"].toString())));
    const Value &spec = placement->value["spec"];
    const bool isRule = placement->is(placementRuleKind);
    Reach chosen = isRule ? reachOfRule(spec, cluster) : reachOfPlacement(spec, cluster);
    if (cluster.isPlacement)
        return chosen;
    const Reach reach =
        isRule ? chosen : std::ranges::min(chosen, reachOfSets(*placement, cluster), {}, &Reach::answer);
    const Value &most = spec[isRule ? "clusterReplicas" : "numberOfClusters"];
    if (reach.answer == Answer::No || most == Value(0))
        return {};
    return most.isSet() ? doubtful(u"Its Placement takes only some of the clusters that fit, and the hub picks them."_s)
                        : reach;
}

Reach Placements::reachOfSets(const Object &placement, const ManagedCluster &cluster) const
{
    // Someone who describes a cluster by its labels alone keeps the hub's sets elsewhere.
    if (cluster.isOnlyStated && m_boundSets.isEmpty())
        return {Answer::Yes};
    const QStringList bound = m_boundSets.value(placement.nameSpace);
    if (bound.isEmpty())
        return doubtful(phrase(u"Its Placement selects nothing until a ManagedClusterSetBinding binds a set to the "
                               u"namespace %1, and there is none here. Add one.",
                               placement.nameSpace));
    const QStringList wanted = placement.value["spec"]["clusterSets"].toStrings();
    const auto hasCluster = [&](const QString &set) {
        return (wanted.isEmpty() || wanted.contains(set)) && isInSet(set, cluster);
    };
    return {std::ranges::any_of(bound, hasCluster) ? Answer::Yes : Answer::No};
}

bool Placements::isInSet(const QString &set, const ManagedCluster &cluster) const
{
    const ObjectPtr defined = m_clusterSets.value(set);
    const Value members = defined ? defined->value["spec"]["clusterSelector"] : Value();
    if (members["selectorType"].utf8() == "LabelSelector")
        return reachOfSelector(members["labelSelector"], cluster).answer != Answer::No;
    const Value &own = cluster.labels["cluster.open-cluster-management.io/clusterset"];
    return set == u"global" || set == (own.isZero() ? u"default"_s : own.toString());
}

Value::Items labelSelectorsOf(const Object &placement)
{
    const Value &spec = placement.value["spec"];
    Value::Items selectors;
    for (const Value &predicate : spec["predicates"].items())
        selectors.append(predicate["requiredClusterSelector"]["labelSelector"]);
    for (const Value &named : spec["clusters"].items())
        selectors.append(Value::map({{"matchLabels", Value::map({{"name", named["name"]}})}}));
    return selectors.isEmpty() ? Value::Items{spec["clusterSelector"]} : selectors;
}

} // namespace slipway::acm
