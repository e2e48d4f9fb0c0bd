#pragma once

#include "finding/finding.h"
#include "installer/facts.h"

// What the installer does to an install-config between reading and checking it.
namespace slipway::installer {

inline constexpr const char *ovnKubernetes = "OVNKubernetes";
inline constexpr const char *defaultMachineNetwork = "10.0.0.0/16";
inline constexpr const char *defaultClusterNetwork = "10.128.0.0/14";
inline constexpr const char *defaultServiceNetwork = "172.30.0.0/16";
inline constexpr int defaultHostPrefix = 23;

/// Fills each field from its old spelling, if it is empty.
Field withOldSpellingsConverted(const Field &config, Version release, Findings &findings);

/// A default has no position, so a finding about it points at the block that lacks it.
Field withDefaults(const Field &config);

} // namespace slipway::installer
