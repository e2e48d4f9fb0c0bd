#pragma once

#include "installer/decoding.h"

// What openshift-install checks without a network, and what it warns of.
namespace slipway::installer {

/// The files of one install. Either may be missing.
struct InstallFiles {
    DecodedConfig installConfig;
    DecodedConfig agentConfig;
    bool isAgentBased = false;
    Version release;
    /// Whether the feature set that the install-config names lacks this gate.
    std::function<bool(const QString &)> lacksGate;
};

/// With the findings of decoding.
Findings checkInstallFiles(const InstallFiles &files);

/// The first field that has rules which Slipway lacks, or that the installer leaves to another program. Absent if
/// there is none.
Field firstUncheckedField(const Field &config, ConfigFile file);

} // namespace slipway::installer
