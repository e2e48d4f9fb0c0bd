#pragma once

#include "assist/templates.h"
#include "review/review.h"

namespace slipway {

/// Like `addFromTemplate()`, but minds that a pool takes one KubeletConfig, and that a PerformanceProfile makes one.
/// Kubelet settings for a pool with a profile go into the profile. A profile for workers that have a KubeletConfig gets
/// a pool of its own. Where no such pool can help, it fails and says how to merge the two.
Result<FileEdit> addFittingTemplate(ManifestTemplate manifest, const Review &review);

} // namespace slipway
