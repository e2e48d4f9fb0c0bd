#pragma once

#include "impact/changes.h"
#include "impact/reconcile.h"
#include "machineconfig/renderedcluster.h"

namespace slipway {

/// All that decides what the Machine Config Daemon does with a change.
struct DaemonSettings {
    DisruptionPolicy policy;
    QStringList overriddenSections; ///< The sections of `storage` whose changes the operator lets pass.
    bool isSingleNode = false; ///< A single node never drains.
    bool skipsRegistriesCheck = false;
    bool changesOsImage = false; ///< Every upgrade changes the OS image, though no manifest shows it.
};

DaemonSettings daemonSettingsOf(const RenderedCluster &rendered);

inline constexpr QLatin1StringView unreadableRegistriesReason("registries-conf");

/// What happens on a node that goes from one rendered config to another.
struct Transition {
    RenderedPool before;
    RenderedPool after;
    bool isChanged = false;
    NodeChanges changes;
    Reconciliation reconciliation;
    NodeActions actions; ///< Empty unless the config changes and the operator can apply the change.
    bool drains = false;
    QString whyRegistriesDrain; ///< Set only if registries.conf is the only reason for the drain.

    bool isKnown() const { return before.isRendered() && after.isRendered(); }
    bool isReconcilable() const { return isKnown() && !reconciliation.refusal; }
    bool reachesNodes() const { return !actions.isEmpty(); }
    bool reboots() const { return hasAction(actions, NodeAction::Type::Reboot); }

    NodeChanges changesOf(NodeChange::Subject subject) const;
    QStringList addedArguments() const;
    QStringList removedArguments() const;
    /// The first change that makes nodes reboot, or else drain, or else the first of all. Null if none is listed.
    const NodeChange *mainChange() const;
};

Transition transitionBetween(const RenderedPool &before, const RenderedPool &after, const DaemonSettings &settings);

/// The daemon's list of actions for changes that it can apply.
NodeActions actionsUnder(const DisruptionPolicy &policy, const NodeChanges &changes);

} // namespace slipway
