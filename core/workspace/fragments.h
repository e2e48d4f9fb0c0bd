#pragma once

#include "workspace/manifestfile.h"

namespace slipway {

/// Policy generators pull in node configuration without a spec, to complete it or only to check its status.
/// Taken for whole objects, those would stop the pools. This marks them as fragments, each with a warning.
void markFragments(QList<ManifestFilePtr> &files);

} // namespace slipway
