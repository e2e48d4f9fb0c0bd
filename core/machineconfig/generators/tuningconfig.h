#pragma once

#include "machineconfig/generators/generation.h"
#include "tuning/profilefiles.h"

// What the generators of the Node Tuning Operator have in common.
namespace slipway {

/// What the cluster allows its PerformanceProfiles, in this run.
ProfileContext profileContextOf(const Generation &generation);

/// The field that turns on CPU partitioning. Its value is absent if it is off.
Field cpuPartitioningOf(const Generation &generation);

struct TuningConfig {
    MachineConfig config;
    bool hasOwnTexts = false; ///< Slipway wrote a part, and did not take it from the cluster's copy.
    bool equalsExisting = false;
};

/// A MachineConfig with these parts. Where the cluster's copy has a part with the same settings, that one is taken, so
/// that comments and scripts that Slipway lacks do not count as a change.
TuningConfig tuningConfigOf(const QString &name, const Value &labels, const QList<TuningPart> &parts,
                            const ObjectPtr &existing, const Generation &generation);

} // namespace slipway
