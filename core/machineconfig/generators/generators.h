#pragma once

#include "machineconfig/generators/generation.h"

// The operator's controllers, in the order in which they run.
namespace slipway {

/// The stand-ins for templates that the workspace lacks, and the configs that one release adds to every cluster.
void addTemplates(Generation &generation);

/// `97-`, `98-` and `99-POOL-generated-kubelet`.
void generateKubeletConfigs(Generation &generation);

/// `99-POOL-generated-containerruntime`.
void generateRuntimeConfigs(Generation &generation);

/// `99-POOL-generated-registries`.
void generateRegistries(Generation &generation);

/// The user's, the dump's and the generated configs as the operator leaves them side by side, sorted by name.
QList<MachineConfigPtr> collectSources(Generation &generation);

} // namespace slipway
