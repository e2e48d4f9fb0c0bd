#include "review/unseenreboots.h"

#include "acm/clusters.h"
#include "acm/delivery.h"
#include "acm/placement.h"
#include "impact/wording.h"
#include "review/gapcontent.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {
namespace {

QList<Unknown> unknownMoves(const Rendering &rendering, const QList<ObjectChange> &objects)
{
    QList<Unknown> unknowns;
    for (const ObjectChange &change : rendering.nodes.all.isEmpty() ? objects : QList<ObjectChange>()) {
        if (change.type() != ObjectChange::Type::Modified || !change.after->is(kinds::machineConfigPool))
            continue;
        const auto selectorOf = [](const ObjectPtr &side) { return side->value["spec"]["nodeSelector"]; };
        const RenderedPool *pool = rendering.pool(change.after->name);
        // Nodes come from worker and return to it, so nothing happens to them if it has the same config.
        if (pool && pool->spec != rendering.workers().spec && selectorOf(change.before).isSet()
            && selectorOf(change.after).isSet() && change.touches({"spec", "nodeSelector"})) {
            unknowns.append({GapReason::NotModelled, change.after->spec()["nodeSelector"].place(),
                             phrase(u"%1 selects other nodes, and without Nodes Slipway cannot tell which ones move",
                                    change.title())});
        }
    }
    return unknowns;
}

/// Whether the folder stands for one cluster that gets every policy, so that no Placement is asked.
bool getsEveryPolicy(const Cluster &cluster)
{
    return cluster.policies && cluster.plan && cluster.plan->nameOnHub.isEmpty()
        && !managedClusterCalled(cluster.name, cluster.plan->labels, cluster.index.copies());
}

QList<Unknown> unknownPlacements(const Cluster &before, const Cluster &after)
{
    if (!before.policies || !getsEveryPolicy(after))
        return {};
    const acm::Placements old(before.index.copies());
    const acm::Placements now(after.index.copies());
    const auto choiceOf = [](const ObjectPtr &placement) { return placement->value["spec"].without("tolerations"); };
    QSet<ObjectId> seen;
    QList<Unknown> unknowns;
    for (const acm::ObjectTemplate &each : after.policies->plan.templates) {
        const ObjectId &id = each.object->parent.object;
        if (!mayReachNodes(*each.object) || seen.contains(id) || !before.find(id) || !after.find(id))
            continue;
        seen.insert(id);
        const Objects known = old.placementsOf(*before.find(id));
        for (const ObjectPtr &placement : now.placementsOf(*after.find(id))) {
            if (!std::ranges::contains(known, choiceOf(placement), choiceOf)) {
                unknowns.append({GapReason::NotModelled, placement->place(),
                                 phrase(u"%1 configures nodes, and may now reach other clusters than before", id)});
            }
        }
    }
    return unknowns;
}

bool isReleaseOfDump(Version version, const Cluster &cluster)
{
    const Release ofDump = releaseBeforeDrafts({.sources = cluster.sources, .index = cluster.dumpIndex});
    return ofDump.chosenBy != u"default" && ofDump.version == version;
}

/// A dump's templates stay those of its own release, so they hide what an upgrade does.
QList<Unknown> unknownUpgrade(const Impact &impact)
{
    const Version from = impact.before.release.version;
    const Version to = impact.after.release.version;
    const Cluster &cluster = *impact.after.cluster;
    // The nodes of a hosted cluster keep their NodePool's release.
    if (from == to || cluster.topology == Topology::Hosted || impact.before.cluster->isDumpAlone
        || disturbanceOf(impact) >= Disturbance::Reboot || isReleaseOfDump(to, cluster))
        return {};
    return {{GapReason::NotModelled,
             {.file = cluster.settings.file()},
             phrase(u"the release changes from %1 to %2, and Slipway lacks the new OS image", from.toString(),
                    to.toString())}};
}

} // namespace

QList<Unknown> unseenRebootsOf(const Impact &impact, const QList<ObjectChange> &objects)
{
    return unknownMoves(impact.after.rendering, objects)
        + unknownPlacements(*impact.before.cluster, *impact.after.cluster) + unknownUpgrade(impact);
}

} // namespace slipway
