#pragma once

#include "document/field.h"

namespace slipway {

/// Where a Node reports its kubelet's version.
inline const FieldPath &kubeletVersionPath()
{
    static const FieldPath path{"status", "nodeInfo", "kubeletVersion"};
    return path;
}

} // namespace slipway
