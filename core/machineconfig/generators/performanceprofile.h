#pragma once

#include "machineconfig/generators/generation.h"

// What the Node Tuning Operator makes of a PerformanceProfile.
namespace slipway {

/// Adds each profile's MachineConfig, and its KubeletConfig at the profile's place among the others.
void expandPerformanceProfiles(Generation &generation);

/// The profile behind the KubeletConfig of that name, or null.
ObjectPtr profileBehind(const QString &kubeletConfigName, const Workspace &workspace);

} // namespace slipway
