#pragma once

#include "document/value.h"

namespace YAML {
class Node;
}

namespace slipway {

/// One of Slipway's own YAML files, which are known to be well-formed. The values have no positions.
Value readDataFile(const QByteArray &bytes);
Value valueOfNode(const YAML::Node &node);

} // namespace slipway
