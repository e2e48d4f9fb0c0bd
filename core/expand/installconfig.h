#pragma once

#include "sources/sources.h"

namespace slipway {

struct Expansion;

/// The installer's files of one folder. Either may be null.
struct Install {
    ManifestFilePtr installConfig;
    ManifestFilePtr agentConfig;
    bool isAgentBased = false; ///< Also if the PATH is the install-config alone, and an agent-config lies beside it.
};

/// In input order.
QList<Install> installsAmong(const QList<ManifestFilePtr> &files, const Sources &sources);

/// The one that describes the cluster: the last that has an install-config.
Install installInEffect(const QList<ManifestFilePtr> &files, const Sources &sources);

/// A step on files. Takes any `agent-config.yaml` beside an install-config for the installer's, whatever it holds.
void expandAgentConfigs(Expansion &expansion);

/// A step on objects. Adds the MachineConfigs, mirror sets and pool that the installer generates, unless a manifest has
/// the same name or a dump tells what became of them. Gives the decoded install-config.
Field expandInstallConfig(Expansion &expansion, Topology topology);

} // namespace slipway
