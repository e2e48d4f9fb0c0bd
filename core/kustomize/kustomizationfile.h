#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// The decoded kustomization of a folder. It holds nothing if it is left out or fails. `entry` is what names the
/// folder, if anything does.
Field kustomizationOf(BuildJob &job, const Field &entry, const QString &folder);

bool isComponent(const Field &kustomization);

} // namespace slipway::kustomize
