#pragma once

#include "kubelet/policy.h"
#include "machineconfig/rendering.h"

namespace slipway {

/// The nodes that run one version.
struct VersionCohort {
    std::optional<SemanticVersion> version; ///< None for all those that cannot be read.
    KubeletVerdict verdict = KubeletVerdict::Allowed;
    Skew skew = Skew::Synced;
    QMap<QString, QList<Kubelet>> byPool; ///< Nodes of no pool are under the empty name.

    qsizetype size() const;
    /// "1.33.4" or "unparsable".
    QString title() const;
};

/// Oldest first, after those that cannot be read. A hosted node's pool is its NodePool.
QList<VersionCohort> cohortsOf(const KubeletPolicy &policy, const Rendering &rendering);

} // namespace slipway
