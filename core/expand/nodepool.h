#pragma once

#include "sources/object.h"

namespace slipway {

/// One NodePool, with what the ConfigMaps that it names hold.
struct NodePoolConfig {
    QString name; ///< With its namespace if another NodePool has the same name.
    ObjectPtr nodePool;
    Objects unwrapped; ///< From `spec.config`, then `spec.tuningConfig`. The `parent` of each is in its ConfigMap.
};

} // namespace slipway
