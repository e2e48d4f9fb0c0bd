#pragma once

#include "machineconfig/rendering.h"

namespace slipway {

/// Keys of an Ignition 3 config that its version lacks, or that are in the wrong case.
Findings checkIgnitionKeys(const Field &config, Version version);

/// `config` is decoded, with its entries in the order in which they are written.
Findings checkNodeFiles(const Field &config);
Findings checkNodeUnits(const Field &config);

Findings findFilesBelowFiles(const RenderedPool &pool);
Findings checkPoolSettings(const Pool &pool);
Findings checkKubeletSettings(const Object &kubeletConfig, const Release &release);

} // namespace slipway
