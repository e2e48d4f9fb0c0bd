#pragma once

#include "machineconfig/generators/kubeletbase.h"

namespace slipway {

/// Whether the operator refuses a KubeletConfig that sets this top-level field.
bool isForbiddenInKubeletConfig(const QByteArray &key, const Value &value, const Pool &pool, const Release &release);

/// The config that a KubeletConfig gives for one pool. It starts from the base, never from another KubeletConfig.
MachineConfig configFromKubeletConfig(const Object &object, const Pool &pool, const QString &name, KubeletConf base,
                                      const Generation &generation, Findings &findings);

} // namespace slipway
