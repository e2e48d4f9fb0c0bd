#pragma once

#include "impact/rollout.h"
#include "impact/transition.h"

namespace slipway {

struct PoolImpact {
    enum class Presence { Both, Added, Removed };

    QString name;
    Presence presence = Presence::Both;
    Transition transition; ///< An added pool starts from the old worker, and a removed one ends in the new.
    Objects nodes;
    std::optional<Rollout> rollout; ///< A removed pool has none.
    std::optional<qsizetype> nodeCount; ///< From the Nodes, or else from the planned replicas.
};

/// A node whose pool changes.
struct NodeMove {
    QString node;
    QString from;
    QString to;
    Transition transition;
};

/// Each list is sorted.
struct GateChanges {
    QStringList enabled;
    QStringList disabled;
    QStringList removed; ///< The gates that no longer exist. Most have graduated, and are always on.

    bool isEmpty() const { return enabled.isEmpty() && disabled.isEmpty() && removed.isEmpty(); }
};

/// What a cluster does when its manifests go from one state to another.
struct Impact {
    RenderedCluster before;
    RenderedCluster after;
    DaemonSettings daemon;
    DisruptionPolicy oldPolicy; ///< The daemon still uses it if a MachineConfig arrives before the new policy does.
    QList<PoolImpact> pools; ///< Sorted by name.
    QList<NodeMove> moves; ///< Sorted by node.
    GateChanges gates;
    Findings findings; ///< The findings about the change itself, without the findings of either side.
    QStringList assumptions;

    const PoolImpact *pool(QStringView name) const;
    bool blocksUpgrades() const { return before.gates.isUpgradeable() && !after.gates.isUpgradeable(); }
};

enum class OsImage { AsRendered, Changes };

/// An object that `after` deletes is also removed from the dump that its workspace is laid over.
/// `previous` saves planning the same rollouts again.
Impact impactOf(const RenderedCluster &before, const RenderedCluster &after, OsImage osImage = OsImage::AsRendered,
                const Impact *previous = nullptr);

/// How many nodes each wave takes, also where only their planned count is known.
QList<qsizetype> waveSizesOf(const PoolImpact &pool);

GateChanges gateChangesBetween(const Gates &before, const Gates &after);

/// "both", "added" or "removed".
QString presenceName(PoolImpact::Presence presence);

/// A drain is the milder disruption, so a guard against drains also forbids reboots.
enum class Disruption { Drain, Reboot };

/// `disruption-not-allowed` for each pool and moving node that would be disrupted that much.
Findings forbidDisruption(const Impact &impact, Disruption forbidden);

} // namespace slipway
