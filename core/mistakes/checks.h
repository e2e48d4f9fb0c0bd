#pragma once

#include "machineconfig/rendering.h"

namespace slipway {

struct PoolKubelet;

/// Keys of an Ignition 3 config that its version lacks, or that are in the wrong case.
Findings checkIgnitionKeys(const Field &config, Version version);

/// `config` is decoded, with its entries in the order in which they are written.
Findings checkNodeFiles(const Field &config);
Findings checkNodeUnits(const Field &config);

Findings findFilesBelowFiles(const RenderedPool &pool);
Findings checkPoolSettings(const Pool &pool);
Findings checkKubeletSettings(const Object &kubeletConfig, const Release &release);

// The mistakes that span objects.

/// What the kubelet of each pool refuses at its start, and the defaults that its settings clear.
Findings checkKubeletStart(const Rendering &rendering);
/// Words that the kubelet does not know, amounts out of range, and settings that exclude each other.
Findings checkKubeletValues(const PoolKubelet &kubelet);
/// Settings that do not get to the nodes that they were meant for, or that those nodes cannot follow.
Findings findMissedNodes(const ClusterReader &cluster, const Rendering &rendering);
Findings checkImageSources(const ClusterReader &cluster);
Findings checkOperatorGroups(const ClusterReader &cluster);
Findings checkMonitoringConfigs(const ClusterReader &cluster, Version release);
Findings checkHostedNetworks(const ClusterReader &cluster);
Findings checkRoleGroups(const ClusterReader &cluster);

} // namespace slipway
