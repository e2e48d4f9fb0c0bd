#pragma once

#include "kubelet/minimum.h"
#include "kubelet/skew.h"

namespace slipway {

enum class KubeletVerdict { Allowed, Denied, Unparsable };

struct Kubelet {
    ObjectPtr node;
    QString reported;
    std::optional<SemanticVersion> version;
    KubeletVerdict verdict = KubeletVerdict::Allowed;
    Skew skew = Skew::Synced;
};

/// What the minimum and the supported skew mean for each node.
struct KubeletPolicy {
    Minimum minimum;
    bool isAccepted = true; ///< The API would take this minimum with these nodes.
    QList<Kubelet> kubelets; ///< Sorted by name.
    /// The oldest kubelet. Without Nodes, it comes from a hosted cluster's status.
    std::optional<SemanticVersion> oldest;
    std::optional<SemanticVersion> highestSafeMinimum; ///< The highest minimum that the API accepts with these nodes.
    std::optional<Skew> worstSkew; ///< Only standalone clusters have the operator that reports it.
    QStringList nodePoolsBelow; ///< Those whose release is too old for the minimum, be their Nodes known or not.
    Findings findings;

    const Kubelet *kubeletOf(const QString &node) const;
    qsizetype count(KubeletVerdict verdict) const;
};

KubeletPolicy judgeKubelets(const ClusterReader &cluster, const Release &release, const Gates &gates);

/// "allowed", "denied" or "unparsable".
QString verdictName(KubeletVerdict verdict);

/// One sentence on the minimum: whether it is in force, and whom it cuts off.
QString describeMinimum(const KubeletPolicy &policy);

/// The status that the proposal would give a HostedControlPlane, and copy to its HostedCluster.
Value hostedStatusOf(const KubeletPolicy &policy);

} // namespace slipway
