#pragma once

#include "machineconfig/generators/generation.h"

#include <functional>

namespace slipway {

/// A kind whose objects pick pools by label, and give one `99-POOL-generated-…` for each.
struct PoolConfigKind {
    Kind kind;
    QStringView generatedName; ///< "kubelet" or "containerruntime".
    Rule invalid;
    Rule noPool;
    Rule limit;
};

/// Makes an object's config for one pool under the given name. Errors stop the pools that the object selects.
using PoolConfigMaker = std::function<MachineConfig(const Object &, const Pool &, const QString &name, Findings &)>;

/// Selects, names and adds the configs. An object that selects no pool is still checked, as if for worker.
/// Gives the objects of each pool in merge order.
QMap<QString, Objects> generateForPools(const PoolConfigKind &kind, const PoolConfigMaker &make,
                                        Generation &generation);

} // namespace slipway
