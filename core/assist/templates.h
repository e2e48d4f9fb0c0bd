#pragma once

#include "editing/fileedit.h"
#include "release/release.h"

namespace slipway {

/// A small, valid manifest with comments, to start from.
struct ManifestTemplate {
    QString title;
    QString stem; ///< The name of the new file, without its extension.
    std::optional<Topology> topology; ///< Has no value if the template suits both topologies.
    QByteArray text;
};

/// The templates that the folder's `index.yaml` lists, in its order.
QList<ManifestTemplate> readTemplates(const QString &folder);

/// The user's own object that the template's last object would replace, or null.
ObjectPtr objectLike(const ManifestTemplate &manifest, const Cluster &cluster);

FileEdit addFromTemplate(const ManifestTemplate &manifest, const Cluster &cluster, const Release &release);

} // namespace slipway
