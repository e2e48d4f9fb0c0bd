#pragma once

#include "cluster/reader.h"

// What the Node Tuning Operator makes of a PerformanceProfile.
namespace slipway {

/// The profile behind the KubeletConfig of that name, or null.
ObjectPtr profileBehind(const QString &kubeletConfigName, const ClusterReader &cluster);

} // namespace slipway
