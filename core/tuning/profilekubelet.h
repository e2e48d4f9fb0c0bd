#pragma once

#include "finding/finding.h"
#include "tuning/profile.h"

namespace slipway {

/// The annotation that holds further kubelet settings as JSON.
Field kubeletAnnotationOf(const Object &profile);

/// The annotation's settings, each at the annotation's place. Anything but one JSON object is an error.
Field readKubeletAnnotation(const Object &profile, Findings &findings);

/// The KubeletConfig `performance-NAME`. `extra` are the annotation's settings after decoding as the kubelet's type.
/// With an error among the findings, the operator makes none of the profile's objects.
ObjectPtr kubeletConfigOf(const PerformanceProfile &profile, const Value &extra, const Value &poolLabels,
                          Findings &findings);

} // namespace slipway
