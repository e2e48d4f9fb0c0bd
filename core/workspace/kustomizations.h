#pragma once

#include "workspace/manifestfile.h"

// Slipway does not imitate Kustomize. It reads the files as they lie, or has the user's own tool build them.
namespace slipway {

/// The clean paths of the files that are patches, not objects.
QSet<QString> patchPaths(const QList<ManifestFilePtr> &files);

/// The folders of the kustomizations that no other includes.
QStringList overlayFolders(const QList<ManifestFilePtr> &files);

/// A warning if building would give something else than the files under `root` as they lie.
Findings warnIfNotBuilt(const QString &root, const QList<ManifestFilePtr> &files);

/// What `oc kustomize` makes of a folder, with each object placed at its source. It fails if the tool cannot be run at
/// all.
Result<ManifestFile> buildKustomization(const QString &folder, const std::stop_token &stop);

} // namespace slipway
