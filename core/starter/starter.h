#pragma once

#include "host/writing.h"
#include "starter/outline.h"

namespace slipway {

/// `slipway.yaml`, and the installer's files with the manifests that go with them, or else a HostedCluster with its
/// NodePool.
QList<FileToWrite> starterFiles(const ClusterOutline &outline);

/// What the installer would say to those files, errors first, less that secrets are to be filled in. Each finding's
/// field is the installer's, or else "timeServers" or "pools".
Findings checkOutline(const ClusterOutline &outline);

/// Writes the files into a folder that is new or holds only hidden entries, such as `.git`. Fails on an outline with
/// an error.
Result<void> createWorkspace(const QString &folder, const ClusterOutline &outline);

} // namespace slipway
