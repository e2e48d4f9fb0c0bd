#pragma once

#include "gates/gates.h"
#include "impact/actions.h"

namespace slipway {

/// What the daemon does when one file, one unit or the SSH keys change.
struct PolicyEntry {
    enum class Reach { Itself, Children, AllBelow };

    QString subject; ///< A path or a unit's name, as written.
    NodeActions actions;
    Place place; ///< Empty for a default.
    Reach reach = Reach::AllBelow;
    bool checksRegistries = false; ///< Whether nodes drain depends on what changes in the file.
};

/// The node disruption policy: the release's defaults, overridden by the user's entries.
struct DisruptionPolicy {
    QList<PolicyEntry> files;
    QList<PolicyEntry> units;
    PolicyEntry sshKeys;
    bool isFixed = false; ///< The daemon ignores policies, and takes the one strongest action of a table of its own.
    Findings findings; ///< If there are any findings, only the defaults are used.

    const PolicyEntry *forFile(const QString &path) const;
    const PolicyEntry *forUnit(const QString &name) const;
    /// What the daemon makes of the actions of all the changes, given in order.
    NodeActions combined(NodeActions actions) const;
};

DisruptionPolicy disruptionPolicyOf(const ClusterReader &cluster, const Release &release, const Gates &gates);

/// `policy-invalid` for each action that keeps the operator from taking the workspace's policy.
Findings checkDisruptionPolicy(const ClusterReader &cluster);

} // namespace slipway
