#pragma once

#include "cluster/cluster.h"

// Ways through the workspace's text.
namespace slipway {

struct TextMatch {
    Place place;
    QString line; ///< Empty in a file that holds secrets.
};

/// The first match on each line of the user's files, whatever its case, up to `most` of them.
QList<TextMatch> findInFiles(const Cluster &cluster, const QString &text, qsizetype most);

/// The finding after the cursor in the order of files and lines, or before it if `direction` is negative. It wraps
/// around, and gives null if no finding has a place.
const Finding *findingBeside(const Findings &findings, const Place &cursor, int direction);

} // namespace slipway
