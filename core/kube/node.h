#pragma once

#include "document/field.h"

namespace slipway {

/// Says which NodePool a hosted cluster's Node belongs to.
inline constexpr const char *nodePoolLabel = "hypershift.openshift.io/nodePool";

/// Where a Node reports its kubelet's version.
inline const FieldPath &kubeletVersionPath()
{
    static const FieldPath path{"status", "nodeInfo", "kubeletVersion"};
    return path;
}

} // namespace slipway
