#include "impact/impact.h"

#include "cluster/whatif.h"
#include "expand/nodepoolrouting.h"
#include "gates/updates.h"
#include "impact/budgets.h"
#include "impact/nodepoolimpact.h"
#include "impact/privacy.h"
#include "impact/tuningimpact.h"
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

ObjectId poolId(const PoolImpact &pool)
{
    const Pool &written = pool.transition.after.pool;
    return written.nodePool && written.name == pool.name ? written.nodePool->id
                                                         : ObjectId(kinds::machineConfigPool, pool.name);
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
    if (!transition.reachesNodes() || transition.after.hosted || early == transition.actions)
        return {};
    const auto byUser = std::ranges::find_if(transition.changes, [](const NodeChange &change) {
        return change.policy && !change.policy->place.file.isEmpty();
    });
    const ChangeSource source =
        byUser == transition.changes.end() ? transition.mainChange()->source : ChangeSource{byUser->policy->place};
    return {{Rule::PolicyNotAppliedYet, placeAbout(poolId(pool), source),
             phrase(u"This change also changes the disruption policy. Under the old one, the nodes of %1 would do "
                    u"this instead: %2. Apply the policy first.",
                    pool.name, describeActions(early))}};
}

bool isHostedOnBothSides(const Impact &impact)
{
    return impact.before.cluster->topology == Topology::Hosted && impact.after.cluster->topology == Topology::Hosted;
}

/// The objects from which a pool of one side is rendered.
const Cluster &clusterBehind(const RenderedPool &pool, const RenderedCluster &side)
{
    return pool.hosted ? *pool.hosted->cluster : *side.cluster;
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
        if (const ChangeSource source = sourceAmongObjects(clusterBehind(transition.before, impact.before),
                                                           clusterBehind(transition.after, impact.after), inputs);
            !source.place.file.isEmpty())
            change.source = source;
    }
}

/// A manifest that says the same on both sides did not cause what differs between two releases.
void blameRelease(Transition &transition, const Impact &impact)
{
    const auto releaseOfPool = [](const RenderedPool &pool, const RenderedCluster &side) {
        return pool.hosted ? pool.hosted->release : side.release.version;
    };
    if (releaseOfPool(transition.before, impact.before) == releaseOfPool(transition.after, impact.after))
        return;
    for (NodeChange &change : transition.changes) {
        if (isSameOnBothSides(change.source.place, clusterBehind(transition.before, impact.before),
                              clusterBehind(transition.after, impact.after)))
            change.source = {};
    }
}

/// The pool must be on the new side.
Rollout rolloutOf(const PoolImpact &pool, const Release &release, const Impact *previous)
{
    const Pool &written = pool.transition.after.pool;
    const bool isPending = pool.transition.reachesNodes();
    const PoolImpact *known =
        previous && previous->after.release.version == release.version ? previous->pool(pool.name) : nullptr;
    if (known && known->rollout && known->nodes == pool.nodes && known->transition.reachesNodes() == isPending
        && known->transition.after.pool.manifest->isSharedWith(written.manifest.value()))
        return *known->rollout;
    return planRollout(written, pool.nodes, isPending ? PoolUpdate::Pending : PoolUpdate::None, release);
}

void comparePools(Impact &impact, const NodePlacement &oldNodes, const NodePlacement &newNodes, const Impact *previous)
{
    const bool hasNodes = !oldNodes.all.isEmpty() || !newNodes.all.isEmpty();
    const Rendering &before = impact.before.rendering;
    const Rendering &after = impact.after.rendering;
    impact.oldPolicy = impact.daemon.policy.isFixed
        ? impact.daemon.policy
        : disruptionPolicyOf(*impact.before.cluster, impact.after.release, impact.after.gates);
    QStringList names = before.poolNames() + after.poolNames();
    names.sort();
    names.removeDuplicates();
    if (isHostedOnBothSides(impact) && !impact.after.cluster->sources->request.nodePool.isEmpty())
        names = {after.workersName};
    impact.pools = mapInParallel(names, [&](const QString &name) {
        const RenderedPool *was = before.pool(name);
        const RenderedPool *is = after.pool(name);
        PoolImpact pool{
            .name = name,
            .presence = !was ? Presence::Added
                : is         ? Presence::Both
                             : Presence::Removed,
            .transition = isHostedOnBothSides(impact)
                ? nodePoolTransition(was, is, impact.after, impact.daemon)
                : transitionBetween(was ? *was : before.workers(), is ? *is : after.workers(), impact.daemon)};
        traceRegistries(pool.transition, impact);
        blameRelease(pool.transition, impact);
        markPrivateParts(pool.transition, *impact.before.cluster, *impact.after.cluster);
        pool.nodes = (is ? newNodes : oldNodes).nodesByPool.value(name);
        pool.nodeCount = hasNodes
            ? pool.nodes.size()
            : plannedNodeCount(name, is || !was->hosted ? *impact.after.cluster : *impact.before.cluster);
        if (is)
            pool.rollout = rolloutOf(pool, impact.after.release, previous);
        return pool;
    });
    for (const PoolImpact &pool : std::as_const(impact.pools)) {
        impact.findings += findObstacles(pool.transition, poolId(pool)) + checkPolicyOrder(pool, impact.oldPolicy)
            + (pool.rollout ? pool.rollout->findings : Findings());
    }
}

NodePlacement poolsThatDiffer(NodePlacement placement, const NodePlacement &other)
{
    placement.nodesByPool.removeIf(
        [&](const auto &pool) { return pool.value() == other.nodesByPool.value(pool.key()); });
    return placement;
}

void findMoves(Impact &impact, const NodePlacement &oldNodes, const NodePlacement &newNodes)
{
    // A machine belongs to its NodePool for life.
    if (isHostedOnBothSides(impact))
        return;
    const QHash<QString, QString> oldPools = poolsThatDiffer(oldNodes, newNodes).poolsByNode();
    const QHash<QString, QString> newPools = poolsThatDiffer(newNodes, oldNodes).poolsByNode();
    QMap<QString, QString> destinations;
    for (const auto &[node, to] : newPools.asKeyValueRange()) {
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

/// A config that selects no pool can keep the operator from rendering. The nodes then go on with what they had, which
/// is what the other objects give.
RenderedCluster asNodesHaveIt(RenderedCluster side)
{
    QSet<ObjectId> stray;
    for (const Finding &error : errorsOf(side.rendering.findings)) {
        if (error.rule == Rule::KubeletConfigNoPool || error.rule == Rule::RuntimeConfigNoPool)
            stray.insert(error.place.object);
    }
    if (stray.isEmpty() || std::ranges::all_of(side.rendering.pools, &RenderedPool::isRendered))
        return side;
    const auto isStray = [&](const Object &object) { return stray.contains(object.id); };
    side.rendering.pools = renderedOf(suppose(*side.cluster, {.removes = isStray})).rendering.pools;
    return side;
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
    QStringList replacing;
    for (const PoolImpact &pool : impact.pools) {
        const ObjectPtr &nodePool = pool.transition.after.pool.nodePool;
        if (nodePool && pool.presence == Presence::Both && pool.transition.reachesNodes() && replacesNodes(*nodePool))
            replacing.append(pool.name);
    }
    if (!replacing.isEmpty())
        assumptions.append(phrase(u"The nodes of %1 are replaced by new ones for any change, which counts as a reboot.",
                                  listed(replacing)));
    const auto updatesInPlace = [](const PoolImpact &pool) {
        return pool.transition.after.pool.nodePool && !replacesNodes(*pool.transition.after.pool.nodePool);
    };
    if (impact.daemon.policy.isFixed || anyPool(updatesInPlace))
        assumptions.append(u"This cluster ignores disruption policies, and uses the daemon's fixed table."_s);
    return assumptions + hardwareAssumptionsOf(impact.after.rendering)
        + assumptionsOfDrafts(cluster, impact.after.release.version);
}

} // namespace

const PoolImpact *Impact::pool(QStringView name) const
{
    const auto found = std::ranges::find(pools, name, &PoolImpact::name);
    return found == pools.end() ? nullptr : &*found;
}

Impact impactOf(const RenderedCluster &before, const RenderedCluster &after, OsImage osImage, const Impact *previous)
{
    const ClusterPtr remaining =
        withoutDeletedProfiles(withoutDeleted(after.cluster, *before.cluster, isRebuiltWithout), *before.cluster);
    const RenderOptions options{
        .earlierInputs = readDump(*remaining).own.isEmpty() ? Objects() : earlierInputsOf(*before.cluster, *remaining)};
    const bool isRendered = remaining == after.cluster && options.earlierInputs.isEmpty();
    Impact impact{.before = asNodesHaveIt(before),
                  .after = isRendered ? after : renderedOf(remaining, options, &after.rendering)};
    if (const ClusterPtr settled = withTunedConfigsSettled(before.rendering, impact.after); settled != remaining)
        impact.after = renderedOf(settled, options, &after.rendering);
    impact.daemon = daemonSettingsOf(impact.after);
    impact.daemon.changesOsImage = osImage == OsImage::Changes;
    impact.gates = gateChangesBetween(before.gates, impact.after.gates);

    const Objects oldNodes = before.cluster->all(kinds::node);
    const Objects newNodes = remaining->all(kinds::node);
    const NodePlacement oldPlacement = before.rendering.placementOf(oldNodes.isEmpty() ? newNodes : oldNodes);
    const NodePlacement newPlacement = impact.after.rendering.placementOf(newNodes.isEmpty() ? oldNodes : newNodes);
    impact.findings = checkSetChange(before.gates.selection, impact.after.gates.selection) + newPlacement.findings;
    comparePools(impact, oldPlacement, newPlacement, previous);
    findMoves(impact, oldPlacement, newPlacement);
    impact.findings += findChangesOnOtherProcessors(before.rendering, impact.after.rendering);
    impact.findings = asBlockers(impact.findings) + impact.daemon.policy.findings + findBlockedDrains(impact);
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
            return;
        const NodeChange &change = *transition.mainChange();
        findings.append(
            {Rule::DisruptionNotAllowed, placeAbout(object, change.source),
             phrase(u"%1 would %2, since %3 is %4, and that is not allowed here. Undo it, or apply it in "
                    u"a maintenance window.",
                    who, transition.reboots() ? "reboot" : "drain", change.name, changeTypeName(change.type))});
    };
    for (const PoolImpact &pool : impact.pools)
        check(pool.transition, poolId(pool), u"The nodes of "_s + pool.name);
    for (const NodeMove &move : impact.moves)
        check(move.transition, {kinds::node, move.node}, phrase(u"On its way to the pool %1, %2", move.to, move.node));
    return asBlockers(findings);
}

} // namespace slipway
