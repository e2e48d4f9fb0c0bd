#pragma once

#include "workspace/workspace.h"

// The keys by which an administrator tells the cluster that they know what an upgrade changes.
namespace slipway {

/// Sorted: those that the hop into `release` needs, given or not.
QStringList acksNeededFor(Version release, const Workspace &workspace);

/// An error for each key that `admin-acks` lacks, or a warning if the workspace lacks that ConfigMap.
Findings checkAcks(const QStringList &keys, const Workspace &workspace);

} // namespace slipway
