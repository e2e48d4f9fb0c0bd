#pragma once

#include "editing/fileedit.h"

// The keys by which an administrator tells the cluster that they know what an upgrade changes.
namespace slipway {

/// The sorted acknowledgement keys that the hop into `release` needs, whether they are given or not.
QStringList acksNeededFor(Version release, const Cluster &cluster);

/// Those of the keys that `admin-acks` does not give.
QStringList missingAcks(QStringList keys, const Cluster &cluster);
/// Those that the running cluster is not known to have. Writing one into the workspace does not yet give it.
QStringList acksToGive(QStringList keys, const Cluster &cluster);
/// Gives the keys in the workspace's `admin-acks`, which it adds if need be.
Result<FileEdit> addAcks(const QStringList &keys, const Cluster &cluster);

/// An error for each key that `admin-acks` lacks, or a warning if the workspace lacks that ConfigMap.
Findings checkAcks(const QStringList &keys, const Cluster &cluster);

} // namespace slipway
