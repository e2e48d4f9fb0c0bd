#pragma once

#include "machineconfig/generators/generation.h"

namespace slipway {

/// The user's, the dump's and the generated configs as the operator leaves them side by side, sorted by name.
QList<MachineConfigPtr> collectConfigs(Generation &generation);

} // namespace slipway
