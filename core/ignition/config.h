#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"

namespace slipway {

/// What a release's machine-config operator accepts.
struct IgnitionSupport {
    QStringList acceptedVersions; ///< The oldest comes first. A rendered config has the newest.
    bool masksOldModes = false; ///< Specs before 3.4 lose the setuid, setgid and sticky bits instead of failing.
};

struct IgnitionConfig {
    Value config; ///< In the newest spec, with canonical keys and no empty parts. Absent after an error.
    Findings findings;
};

/// Reads `spec.config` of a MachineConfig, in spec 2 or 3, as the operator does before it merges.
IgnitionConfig readIgnition(const Field &config, const IgnitionSupport &support);

/// Finds `ignition.version`. Its keys may be in upper or lower case.
Field ignitionVersionIn(const Field &config);

/// A mode as `ls` and people write it, such as "0644".
QString octalMode(qint64 mode);

/// Whether a mode looks like a common octal one without its leading zero, such as 644.
bool isLikelyMeantAsOctal(qint64 mode);
/// Null for any other mode.
FixPtr octalModeFix(qint64 mode);

} // namespace slipway
