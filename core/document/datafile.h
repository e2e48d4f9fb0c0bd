#pragma once

#include "document/value.h"

// Slipway's own YAML files, which are known to be well-formed. Every start reads some, so they take the manifests'
// reader: yaml-cpp needs several times as long.
namespace slipway {

/// The values have no positions.
Value readDataFile(const QByteArray &bytes);

/// With plain scalars left as they are written, so that a version 1.30 is not the number 1.3.
Value readDataText(const QByteArray &bytes);
/// A part of such a text as `readDataFile` would give it.
Value resolvedData(const Value &text);

} // namespace slipway
