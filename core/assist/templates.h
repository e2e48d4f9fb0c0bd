#pragma once

#include "editing/fileedit.h"
#include "release/release.h"

namespace slipway {

/// A small, valid manifest with comments, to start from.
struct ManifestTemplate {
    QString title;
    QString stem; ///< Of the file that it becomes.
    std::optional<Topology> topology; ///< None if it suits both.
    QByteArray text;
};

/// Those that `index.yaml` in the folder lists, in its order.
QList<ManifestTemplate> readTemplates(const QString &folder);

/// The user's own object that the template's last one would replace. Null if there is none.
ObjectPtr objectLike(const ManifestTemplate &manifest, const Cluster &cluster);

FileEdit addFromTemplate(const ManifestTemplate &manifest, const Cluster &cluster, const Release &release);

} // namespace slipway
