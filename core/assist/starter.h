#pragma once

#include "host/writing.h"
#include "sources/settings.h"

namespace slipway {

/// The cluster that a new workspace describes.
struct ClusterOutline {
    QString name;
    Version release;
    Topology topology = Topology::Standalone;
    int controlPlaneNodes = 3; ///< A hosted cluster has none.
    int workers = 3;
};

/// `slipway.yaml`, and an install-config or else a HostedCluster with its NodePool.
Result<QList<FileToWrite>> starterFiles(const ClusterOutline &outline);

/// Writes them into a folder that is new or holds only hidden entries, such as `.git`.
Result<void> createWorkspace(const QString &folder, const ClusterOutline &outline);

} // namespace slipway
