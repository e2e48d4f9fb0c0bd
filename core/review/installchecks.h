#pragma once

#include "installer/checks/checks.h"
#include "release/release.h"
#include "review/coverage.h"

namespace slipway {

/// Runs the installer's checks, with the gates of the feature set that the install-config itself names.
Findings checkWithGates(installer::InstallFiles files, const ReleaseFacts &release);

/// Checks each install-config and agent-config among the user's files.
Findings checkInstalls(const Cluster &cluster, const Release &release);

/// Counts those files, and names what their checks leave out.
void addInstallsTo(Coverage &coverage, const Cluster &cluster, const Release &release);

} // namespace slipway
