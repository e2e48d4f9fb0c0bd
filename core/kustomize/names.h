#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

enum class Affix { Prefix, Suffix };

void addAffix(BuildJob &job, Affix affix, const Field &text, const FieldSpecs &specs, ResourceSet &resources);

} // namespace slipway::kustomize
