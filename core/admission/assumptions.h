#pragma once

#include "admission/verdict.h"

// Where Slipway's answer may differ from the cluster's.
namespace slipway {

/// What was assumed of the pod's namespace and service account.
Findings assumptionsAbout(const PodVerdict &verdict);

/// The names of those assumptions, such as "Namespace shop".
QStringList assumedFor(const PodVerdict &verdict);

/// The faults in the pods' namespaces, and each assumption once, at the first pod that needs it.
Findings projectFindings(const QList<PodVerdictPtr> &pods);

/// A note for each webhook configuration, admission policy and quota.
Findings findUnsimulated(const ClusterReader &cluster);

} // namespace slipway
