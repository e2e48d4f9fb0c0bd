#pragma once

#include "workspace/object.h"

namespace slipway {

inline constexpr QByteArrayView payloadAnnotationPrefix("include.release.openshift.io/");
inline constexpr QByteArrayView createOnlyAnnotation("release.openshift.io/create-only");

/// The object without what a cluster has added to it, so that another cluster takes it.
Value cleanedForExport(const Object &object);

} // namespace slipway
