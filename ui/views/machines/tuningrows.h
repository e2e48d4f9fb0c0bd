#pragma once

#include "cluster/cluster.h"
#include "tuning/pooltuning.h"
#include "widgets/outlinemodel.h"

// A pool's tuning in words, for the tree and for the picture.
namespace slipway {

/// The key of the row, and the start of the keys below it.
inline constexpr QLatin1StringView tuningKey{"tuning"};

/// Absent if the pool has only the operator's default tuning.
std::optional<OutlineRow> tuningRow(const PoolTuning &tuning, const Cluster &cluster);

QString titleOf(CpuUse use);
QString overlapsTitle();
QString gapsTitle();
QString missingCpusTitle();
/// Such as "Reserved: 0-3 (4 CPUs)".
QString describeCpuGroup(const QString &title, const CpuSet &cpus);
/// Such as "16 × 1G on NUMA node 0: 16 GiB".
QString describeHugePages(const HugePages &pages);
QString describeHugePageTotal(const CpuLayout &layout);

} // namespace slipway
