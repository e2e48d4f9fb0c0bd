#include "impact/impact.h"

#include "editing/cleaning.h"

#include "cluster/whatif.h"
#include "gates/updates.h"
#include "impact/privacy.h"
#include "machineconfig/draftdefaults.h"
#include "machineconfig/generators/clusterinputs.h"
#include "machineconfig/generators/generators.h"
#include "machineconfig/nodes.h"
#include "parallel/parallel.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using Presence = PoolImpact::Presence;

/// At the text behind a change, yet about the pool or node that it happens to.
Place placeAbout(const ObjectId &object, const ChangeSource &source)
{
    return {source.place.file, source.place.position, object, {}};
}

ObjectId poolId(const QString &name)
{
    return {kinds::machineConfigPool, name};
}

Findings findObstacles(const Transition &transition, const ObjectId &object)
{
    const QString &who = object.name();
    if (const std::optional<Obstacle> &refusal = transition.reconciliation.refusal) {
        return {{refusal->reason == unreadableRegistriesReason ? Rule::RegistriesConfUnreadable
                                                               : Rule::IrreconcilableChange,
                 placeAbout(object, refusal->source),
                 phrase(u"The new config cannot be applied to %1, whose update stops: %2. %3", who, refusal->problem,
                        refusal->remedy)}};
    }
    Findings findings;
    for (const Obstacle &skipped : transition.reconciliation.skipped) {
        findings.append({Rule::ChangeNotApplied, placeAbout(object, skipped.source),
                         phrase(u"In %1, %2, which the daemon does not apply to a running node. %3", who,
                                skipped.problem, skipped.remedy)});
    }
    return findings;
}

/// The daemon reads the live policy, which is still the old one if the MachineConfig gets there first.
Findings checkPolicyOrder(const PoolImpact &pool, const DisruptionPolicy &oldPolicy)
{
    const Transition &transition = pool.transition;
    const NodeActions early = actionsUnder(oldPolicy, transition.changes);
    if (!transition.reachesNodes() || early == transition.actions)
        return {};
    const auto byUser = std::ranges::find_if(transition.changes, [](const NodeChange &change) {
        return change.policy && !change.policy->place.file.isEmpty();
    });
    const ChangeSource source =
        byUser == transition.changes.end() ? transition.mainChange()->source : ChangeSource{byUser->policy->place};
    return {{Rule::PolicyNotAppliedYet, placeAbout(poolId(pool.name), source),
             phrase(u"This change also changes the disruption policy. Under the old one, the nodes of %1 would do "
                    u"this instead: %2. Apply the policy first.",
                    pool.name, describeActions(early))}};
}

/// The PerformanceProfiles that were added, removed or edited.
Objects changedProfiles(const Cluster &before, const Cluster &after)
{
    const auto essence = [](const ObjectPtr &profile) {
        // The Node Tuning Operator takes several settings from annotations.
        return profile ? Value::map({{"spec", profile->value["spec"]},
                                     {"annotations", withoutClusterFields(*profile)["metadata"]["annotations"]}})
                       : Value();
    };
    Objects changed;
    for (const ObjectPtr &profile : after.all(kinds::performanceProfile) + before.all(kinds::performanceProfile)) {
        const auto in = [&](const Cluster &side) { return side.find(profile->id); };
        if (essence(in(before)) != essence(in(after)) && !std::ranges::contains(changed, profile->name, &Object::name))
            changed.append(profile);
    }
    return changed;
}

void noteChangedProfiles(Impact &impact)
{
    for (const ObjectPtr &profile : changedProfiles(*impact.before.cluster, *impact.after.cluster)) {
        const QString config = u"50-performance-"_s + profile->name;
        for (PoolImpact &pool : impact.pools) {
            pool.changesProfile |= std::ranges::contains(pool.transition.before.sources + pool.transition.after.sources,
                                                         config, &MachineConfig::name);
        }
        impact.findings.append({Rule::ProfileNotModelled, profile->place(),
                                u"This PerformanceProfile changes, and Slipway does not model its kernel arguments, "
                                "scripts and units. Expect its nodes to reboot, even if no reboot is shown."_s});
    }
}

/// Many objects feed each generated file about registries, and the rendering names only the first.
void traceRegistries(Transition &transition, const Impact &impact)
{
    const Generator &generator = *generatorOf(u"99-worker-generated-registries"_s);
    for (NodeChange &change : transition.changes) {
        QList<Kind> inputs(generator.reads);
        // Image policies leave registries.conf alone.
        if (change.name == nodePaths::registries)
            inputs.removeIf([](Kind kind) { return kind == kinds::clusterImagePolicy || kind == kinds::imagePolicy; });
        if (!inputs.contains(change.source.place.object.kind()))
            continue;
        if (const ChangeSource source = sourceAmongObjects(*impact.before.cluster, *impact.after.cluster, inputs);
            !source.place.file.isEmpty())
            change.source = source;
    }
}

/// A manifest that says the same on both sides did not cause what differs between two releases.
void blameRelease(Transition &transition, const Impact &impact)
{
    if (impact.before.release.version == impact.after.release.version)
        return;
    for (NodeChange &change : transition.changes) {
        if (isSameOnBothSides(change.source.place, *impact.before.cluster, *impact.after.cluster))
            change.source = {};
    }
}

void comparePools(Impact &impact, const NodePlacement &oldNodes, const NodePlacement &newNodes, bool hasNodes)
{
    const Rendering &before = impact.before.rendering;
    const Rendering &after = impact.after.rendering;
    impact.oldPolicy = impact.daemon.policy.isFixed
        ? impact.daemon.policy
        : disruptionPolicyOf(*impact.before.cluster, impact.after.release, impact.after.gates);
    QStringList names = before.poolNames() + after.poolNames();
    names.sort();
    names.removeDuplicates();
    impact.pools = mapInParallel(names, [&](const QString &name) {
        const RenderedPool *was = before.pool(name);
        const RenderedPool *is = after.pool(name);
        PoolImpact pool{.name = name,
                        .presence = !was ? Presence::Added
                            : is         ? Presence::Both
                                         : Presence::Removed,
                        .transition = transitionBetween(*(was ? was : before.pool(u"worker")),
                                                        *(is ? is : after.pool(u"worker")), impact.daemon)};
        traceRegistries(pool.transition, impact);
        blameRelease(pool.transition, impact);
        markPrivateParts(pool.transition, *impact.before.cluster, *impact.after.cluster);
        const Objects nodes = (is ? newNodes : oldNodes).nodesByPool.value(name);
        pool.nodeCount = hasNodes ? nodes.size() : plannedNodeCount(name, *impact.after.cluster);
        if (is) {
            pool.rollout =
                planRollout(is->pool, nodes, pool.transition.reachesNodes() ? PoolUpdate::Pending : PoolUpdate::None,
                            impact.after.release);
        }
        return pool;
    });
    for (const PoolImpact &pool : std::as_const(impact.pools)) {
        impact.findings += findObstacles(pool.transition, poolId(pool.name)) + checkPolicyOrder(pool, impact.oldPolicy)
            + (pool.rollout ? pool.rollout->findings : Findings());
    }
}

void findMoves(Impact &impact, const NodePlacement &oldNodes, const NodePlacement &newNodes)
{
    if (oldNodes.nodesByPool == newNodes.nodesByPool)
        return;
    const QHash<QString, QString> oldPools = oldNodes.poolsByNode();
    QMap<QString, QString> destinations;
    for (const auto &[node, to] : newNodes.poolsByNode().asKeyValueRange()) {
        if (oldPools.value(node, to) != to)
            destinations.insert(node, to);
    }
    QHash<std::pair<QString, QString>, Transition> known;
    for (const auto &[node, to] : destinations.asKeyValueRange()) {
        const QString from = oldPools[node];
        if (!known.contains({from, to})) {
            known.insert({from, to},
                         transitionBetween(*impact.before.rendering.pool(from), *impact.after.rendering.pool(to),
                                           impact.daemon));
        }
        impact.moves.append({node, from, to, known[{from, to}]});
        // A pool that comes or goes has reported its own obstacles.
        if (impact.pool(from)->presence == Presence::Both && impact.pool(to)->presence == Presence::Both)
            impact.findings += findObstacles(impact.moves.last().transition, {kinds::node, node});
    }
}

/// No mirror set owns the config that is made from them all, yet the operator builds it anew when one goes.
bool isRebuiltWithout(const Object &dumped, const Objects &deleted)
{
    const auto isMirrorSet = [](const ObjectPtr &object) {
        return object->is(kinds::imageDigestMirrorSet) || object->is(kinds::imageTagMirrorSet)
            || object->is(kinds::imageContentSourcePolicy);
    };
    return dumped.is(kinds::machineConfig) && dumped.name.endsWith(u"-generated-registries")
        && std::ranges::any_of(deleted, isMirrorSet);
}

QStringList assumptionsOf(const Impact &impact)
{
    const Cluster &cluster = *impact.after.cluster;
    const auto anyPool = [&](const auto &test) { return std::ranges::any_of(impact.pools, test); };
    QStringList assumptions;
    if (anyPool([](const PoolImpact &pool) { return pool.rollout && !pool.rollout->waves.isEmpty(); }))
        assumptions.append(u"Waves are a simplification: the operator starts the next node as soon as one is done, and "
                           "leaves the master that it runs on for last."_s);
    else if (anyPool([](const PoolImpact &pool) { return pool.transition.reachesNodes(); })
             && cluster.all(kinds::node).isEmpty() && impact.before.cluster->all(kinds::node).isEmpty())
        assumptions.append(u"The workspace has no Nodes, so their order is not known. A cluster dump brings them."_s);
    if (cluster.nodePool && cluster.nodePool->value["spec"]["management"]["upgradeType"].utf8() != "InPlace")
        assumptions.append(u"This NodePool replaces its nodes for any change. The actions shown are those of an update "
                           "in place."_s);
    if (impact.daemon.policy.isFixed)
        assumptions.append(u"This cluster ignores disruption policies, and uses the daemon's fixed table."_s);
    return assumptions + assumptionsOfDrafts(cluster, impact.after.release.version);
}

} // namespace

const PoolImpact *Impact::pool(QStringView name) const
{
    const auto found = std::ranges::find(pools, name, &PoolImpact::name);
    return found == pools.end() ? nullptr : &*found;
}

Impact impactOf(const RenderedCluster &before, const RenderedCluster &after, OsImage osImage)
{
    const ClusterPtr remaining = withoutDeleted(after.cluster, *before.cluster, isRebuiltWithout);
    const RenderOptions options{
        .earlierInputs = readDump(*remaining).own.isEmpty() ? Objects() : earlierInputsOf(*before.cluster, *remaining)};
    const bool isRendered = remaining == after.cluster && options.earlierInputs.isEmpty();
    Impact impact{.before = before, .after = isRendered ? after : renderedOf(remaining, options, &after.rendering)};
    impact.daemon = daemonSettingsOf(impact.after);
    impact.daemon.changesOsImage = osImage == OsImage::Changes;
    impact.gates = gateChangesBetween(before.gates, impact.after.gates);

    const Objects oldNodes = before.cluster->all(kinds::node);
    const Objects newNodes = remaining->all(kinds::node);
    const NodePlacement oldPlacement = before.rendering.placementOf(oldNodes.isEmpty() ? newNodes : oldNodes);
    const NodePlacement newPlacement = impact.after.rendering.placementOf(newNodes.isEmpty() ? oldNodes : newNodes);
    impact.findings = checkSetChange(before.gates.selection, impact.after.gates.selection) + newPlacement.findings;
    comparePools(impact, oldPlacement, newPlacement, !oldNodes.isEmpty() || !newNodes.isEmpty());
    findMoves(impact, oldPlacement, newPlacement);
    noteChangedProfiles(impact);
    impact.findings = asBlockers(impact.findings) + impact.daemon.policy.findings;
    impact.assumptions = assumptionsOf(impact);
    return impact;
}

QList<qsizetype> waveSizesOf(const PoolImpact &pool)
{
    constexpr qsizetype largestPlannedPool = 10'000;
    QList<qsizetype> sizes;
    if (!pool.rollout || !pool.transition.reachesNodes() || pool.rollout->isPaused)
        return sizes;
    for (const QStringList &wave : pool.rollout->waves)
        sizes.append(wave.size());
    const qsizetype planned = sizes.isEmpty() && pool.rollout->waiting.isEmpty() ? pool.nodeCount.value_or(0) : 0;
    const auto width = maxUnavailableOf(pool.transition.after.pool, planned);
    for (qsizetype left = width && planned <= largestPlannedPool ? planned : 0; left > 0; left -= *width)
        sizes.append(std::min<qsizetype>(left, *width));
    return sizes;
}

GateChanges gateChangesBetween(const Gates &before, const Gates &after)
{
    GateChanges changes;
    for (const auto &[name, state] : after.states.asKeyValueRange()) {
        if (state.isOn != before.isOn(name))
            (state.isOn ? changes.enabled : changes.disabled).append(name);
    }
    changes.removed = before.states.keys();
    changes.removed.removeIf([&](const QString &name) { return after.states.contains(name); });
    return changes;
}

QString presenceName(Presence presence)
{
    constexpr std::array names{"both"_L1, "added"_L1, "removed"_L1};
    return names.at(static_cast<size_t>(presence));
}

Findings forbidDisruption(const Impact &impact, Disruption forbidden)
{
    Findings findings;
    const auto isForbidden = [&](const Transition &transition) {
        return transition.reboots() || (forbidden == Disruption::Drain && transition.drains);
    };
    DaemonSettings early = impact.daemon;
    early.policy = impact.oldPolicy;
    const auto check = [&](Transition transition, const ObjectId &object, const QString &who) {
        // A policy that arrives together with its change may come too late.
        if (!isForbidden(transition) && transition.reachesNodes()
            && actionsUnder(early.policy, transition.changes) != transition.actions)
            transition = transitionBetween(transition.before, transition.after, early);
        if (!isForbidden(transition))
            return false;
        const NodeChange &change = *transition.mainChange();
        findings.append(
            {Rule::DisruptionNotAllowed, placeAbout(object, change.source),
             phrase(u"%1 would %2, since %3 is %4, and that is not allowed here. Undo it, or apply it in "
                    u"a maintenance window.",
                    who, transition.reboots() ? "reboot" : "drain", change.name, changeTypeName(change.type))});
        return true;
    };
    for (const PoolImpact &pool : impact.pools) {
        if (!check(pool.transition, poolId(pool.name), u"The nodes of "_s + pool.name) && pool.changesProfile) {
            findings.append({Rule::DisruptionNotAllowed,
                             {.object = poolId(pool.name)},
                             phrase(u"The nodes of %1 are likely to reboot, since their PerformanceProfile changes, "
                                    u"and that is not allowed here. Undo it, or apply it in a maintenance window.",
                                    pool.name)});
        }
    }
    for (const NodeMove &move : impact.moves)
        check(move.transition, {kinds::node, move.node}, phrase(u"On its way to the pool %1, %2", move.to, move.node));
    return asBlockers(findings);
}

} // namespace slipway
