#pragma once

#include "kubelet/policy.h"
#include "machineconfig/rendering.h"

namespace slipway {

/// The nodes that run one version.
struct VersionCohort {
    std::optional<SemanticVersion> version; ///< Has no value for the nodes whose version cannot be read.
    KubeletVerdict verdict = KubeletVerdict::Allowed;
    Skew skew = Skew::Synced;
    QMap<QString, QList<Kubelet>> byPool; ///< Nodes of no pool are under the empty name.

    qsizetype size() const;
    /// "1.33.4" or "unparsable".
    QString title() const;
};

/// Groups nodes by version: unreadable versions first, then oldest first. A hosted node's pool is its NodePool.
QList<VersionCohort> cohortsOf(const KubeletPolicy &policy, const Rendering &rendering);

} // namespace slipway
