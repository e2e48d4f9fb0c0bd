#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// Slipway does not build a kustomization's `vars`, so a value that names one is not what the cluster gets. This drops
/// the findings about such values. Coverage still says that `vars` was not built.
Findings withoutFaultsOfUnfilledVars(Findings findings, const Cluster &cluster);

/// The objects from which a kustomization's `vars` may take a value that node configuration uses, as a list.
Value sourcesOfVarsOnNodes(const Value &vars, const Cluster &cluster);

} // namespace slipway
