#pragma once

#include "tuning/cpuset.h"

namespace slipway {

/// The CPUs of `all` that `removed` lacks, in the order in which TuneD lists them. It subtracts two Python sets and
/// does not sort the result, so CPUs 1 and 32 come out as 32, 1. The order is part of the kernel's command line.
QList<int> differenceInTunedOrder(const CpuSet &all, const CpuSet &removed);

} // namespace slipway
