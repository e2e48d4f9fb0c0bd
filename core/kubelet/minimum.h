#pragma once

#include "gates/gates.h"
#include "kubelet/kubeletversion.h"

namespace slipway {

inline constexpr QLatin1StringView minimumKubeletGate("MinimumKubeletVersion");

/// The minimum kubelet version as it is written, and what the cluster does with it whatever the nodes run.
struct Minimum {
    enum class Effect {
        None, ///< No minimum is set.
        UnknownField, ///< The CRD lacks the field, since the gate is off.
        Inert, ///< The field exists, and nothing acts on it.
        Active,
    };

    ObjectPtr owner; ///< The node config or the HostedCluster, if there is one.
    Field field;
    Effect effect = Effect::None;
    bool passesCrd = false;
    std::optional<SemanticVersion> version; ///< Set only if the text also passes the CRD's check.

    bool isSet() const { return effect != Effect::None; }
    bool isEnforced() const { return effect == Effect::Active && version; }
    QString text() const;
};

/// Where a topology has the minimum: in the HostedCluster, or in the node config.
FieldPath minimumPath(Topology topology);

/// Whether the CRD's loose check takes this text.
bool passesMinimumCrd(const QString &text);

Minimum readMinimum(const ClusterReader &cluster, const Release &release, const Gates &gates, Findings &findings);

} // namespace slipway
