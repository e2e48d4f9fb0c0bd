#pragma once

#include "sources/settings.h"

namespace slipway {

/// The entries of `clusters` that have a name of their own and paths. The others are reported.
QList<Field> usableClusterEntries(const Field &list, Findings &findings);

/// The file's settings with the entry's keys laid over them, and without what only describes the cluster.
Field withEntryKeys(const Field &document, const Field &entry);

/// The keys that only an entry of `clusters` has.
const QByteArrayList &clusterEntryKeys();

} // namespace slipway
