#pragma once

#include "starter/starter.h"

// The files of a new workspace.
namespace slipway {

Value starterInstallConfig(const ClusterOutline &outline);
/// Absent unless the install is agent-based.
Value starterAgentConfig(const ClusterOutline &outline);
QList<FileToWrite> starterManifests(const ClusterOutline &outline);
QList<FileToWrite> starterHostedCluster(const ClusterOutline &outline);

} // namespace slipway
