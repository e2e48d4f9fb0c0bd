#pragma once

#include "sources/sourcetree.h"

// Where a build stops or leaves a part out, the files that it would have read can only be guessed from their names.
namespace slipway::kustomize {

/// Each text in the value that could be a path, without the `KEY=` of a generator's file.
QStringList possiblePathsIn(const Value &value);

/// The folder's kustomization, and the files that it and the kustomizations which it includes name.
QList<ManifestFilePtr> filesNamedFrom(const SourceTree &tree, const QString &folder);

} // namespace slipway::kustomize
