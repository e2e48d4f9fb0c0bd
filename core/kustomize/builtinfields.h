#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// The fields that Kustomize knows by itself, for a key of a file of `configurations`.
FieldSpecs builtinFields(const QByteArray &edit);

} // namespace slipway::kustomize
