#pragma once

#include "cluster/cluster.h"
#include "release/release.h"

namespace slipway {

/// One sentence on what the gate does. It is empty for a gate that no built-in release has.
QString aboutGate(const QString &gate);

/// That sentence, with the feature sets that have the gate, what it unlocks and the component that owns it.
QString describeGate(const QString &name, const Gate &gate, const Release &release);

/// Whether the gate is only for a platform, and the manifests name another one.
bool isForAnotherPlatform(const QString &gate, const Cluster &cluster);

} // namespace slipway
