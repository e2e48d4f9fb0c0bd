#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// One sentence on what the gate does. It is empty for a gate that no built-in release has.
QString aboutGate(const QString &gate);

/// Whether the gate is only for a platform, and the manifests name another one.
bool isForAnotherPlatform(const QString &gate, const Cluster &cluster);

} // namespace slipway
