#pragma once

#include "finding/finding.h"
#include "tuning/hardware.h"
#include "tuning/profile.h"

namespace slipway {

struct CpuGroup {
    CpuUse use = CpuUse::Reserved;
    CpuSet cpus;
    Place place;
};

struct HugePages {
    QString size; ///< As written, such as "1G".
    qint64 count = 0;
    qint64 kilobytes = 0; ///< Of all these pages.
    std::optional<qint64> numaNode; ///< Without one, the kernel spreads them at boot.
    bool isRepeated = false; ///< An earlier entry has this size and node.
    Place place;
};

/// How a PerformanceProfile divides the CPUs and memory of a pool's nodes. A refused profile has one too.
struct CpuLayout {
    ObjectPtr profile;
    QList<CpuGroup> groups; ///< Those that have a CPU.
    CpuSet all; ///< From 0 to the highest that the profile or the nodes have.
    CpuSet overlaps; ///< In several groups.
    CpuSet gaps; ///< On the nodes, and in no group.
    CpuSet missing; ///< In a group, and not on the nodes.
    QList<HugePages> hugePages;
    qint64 memoryKilobytes = 0; ///< Of the smallest node. It is 0 if no Node says.

    qint64 hugePageKilobytes() const;
    bool lacksMemory() const { return memoryKilobytes > 0 && hugePageKilobytes() >= memoryKilobytes; }
};

CpuLayout layoutOf(const PerformanceProfile &profile, const Hardware &hardware, const Objects &nodes);

/// Reports gaps, and CPUs or memory that the nodes lack. Overlaps are among the webhook's refusals.
Findings checkLayout(const CpuLayout &layout);

/// Such as "16 GiB" or "1.5 GiB".
QString describeKilobytes(qint64 kilobytes);

} // namespace slipway
