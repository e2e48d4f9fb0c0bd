#pragma once

#include "kubelet/kubeletversion.h"
#include "release/facts.h"

// How far a kubelet is from its API server, and what OpenShift makes of that.
namespace slipway {

/// Worst first, as the operator ranks them.
enum class Skew { Unsupported, Ahead, Unparsable, BlocksUpgrade, Behind, Synced };

/// HyperShift allows this lag in every release, and never blocks an upgrade because of it.
inline constexpr int hostedKubeletLag = 3;

/// The kubelet's minor less the release's Kubernetes minor. Major and patch do not count.
qint64 minorsAhead(const SemanticVersion &kubelet, const ReleaseFacts &release);

/// The most minors that a kubelet may be behind.
int supportedLag(const ReleaseFacts &release, Profile profile);

Skew skewOf(const std::optional<SemanticVersion> &kubelet, const ReleaseFacts &release, Profile profile);

/// The kube-apiserver operator's condition KubeletMinorVersionUpgradeable.
struct SkewCondition {
    QLatin1StringView status;
    QLatin1StringView reason;
};

SkewCondition conditionFor(Skew worst);

/// Such as "blocks the next upgrade".
QString describeSkew(Skew skew);

} // namespace slipway
