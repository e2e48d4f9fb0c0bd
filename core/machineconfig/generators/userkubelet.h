#pragma once

#include "machineconfig/generators/kubeletbase.h"

namespace slipway {

/// The config that a KubeletConfig gives for one pool. It starts from the base, never from another KubeletConfig.
MachineConfig configFromKubeletConfig(const Object &object, const Pool &pool, const QString &name, KubeletConf base,
                                      const Generation &generation, Findings &findings);

} // namespace slipway
