#pragma once

#include "cluster/cluster.h"

// Whether the objects that were read are the ones that the user means to export.
namespace slipway {

/// The findings, with an error wherever an export would write other objects than the sources stand for. Such an error
/// replaces the warning that other commands give.
Findings withSourceErrors(Findings findings, const Cluster &cluster);

} // namespace slipway
