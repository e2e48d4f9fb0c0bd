#pragma once

#include "sources/manifestfile.h"

namespace slipway {

/// The clean path of something that a kustomization names.
QString pathFrom(const ManifestFile &kustomization, const QString &relative);

/// The files and folders that it lists as resources, components or plugins.
QStringList includedPaths(const ManifestFile &kustomization);

/// What the user's `oc kustomize` makes of a folder, with each object placed at its source. It fails if the tool cannot
/// be run at all.
Result<ManifestFile> buildWithUsersKustomize(const QString &folder, const std::stop_token &stop);

} // namespace slipway
