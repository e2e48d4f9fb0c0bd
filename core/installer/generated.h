#pragma once

#include "installer/facts.h"

namespace slipway::installer {

/// A manifest that the installer writes, as far as the install-config decides it.
struct GeneratedManifest {
    Value manifest; ///< Its values have the position of the text behind them.
    Place cause;
    QString path; ///< Below the installer's folder. Empty if the bootstrap machine makes it.
    bool isSkippedByAgent = false; ///< The agent-based installer does not pass its field on.
};

/// Those that shape the nodes: MachineConfigs, mirror sets and the arbiter's pool.
QList<GeneratedManifest> nodeManifestsOf(const Field &config, Version release);

/// Those that configure operators, and that people often write a version of. They hold only what the file decides.
QList<GeneratedManifest> operatorManifestsOf(const Field &config, Version release, bool hasOsStreams);

/// Where the installer puts a MachineConfig of its own.
QString machineConfigPath(const QString &name);

/// The field for which the installer adds MachineConfigs that Slipway does not know. Absent if there is none.
Field causeOfUnknownConfigs(const Field &config);

} // namespace slipway::installer
