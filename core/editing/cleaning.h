#pragma once

#include "sources/object.h"

namespace slipway {

inline constexpr QByteArrayView payloadAnnotationPrefix("include.release.openshift.io/");
inline constexpr QByteArrayView createOnlyAnnotation("release.openshift.io/create-only");

/// Whether the object was taken from a cluster, which gives each a UID. Otherwise all of it is its author's.
bool isFromCluster(const Object &object);

/// The object without what a cluster has added to it, so that another cluster takes it.
Value withoutClusterFields(const Object &object);

} // namespace slipway
