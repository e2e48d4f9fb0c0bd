#pragma once

#include "document/value.h"

// Reads Slipway's built-in YAML files, which are known to be well-formed. Some are read at every start, so they go
// through the manifest reader: yaml-cpp takes several times as long.
namespace slipway {

/// The values have no positions.
Value readDataFile(const QByteArray &bytes);

/// Like `readDataFile`, but plain scalars stay text, so that the version 1.30 does not become the number 1.3.
Value readDataText(const QByteArray &bytes);
/// Gives a part of `readDataText`'s result the types that `readDataFile` would have given it.
Value resolvedData(const Value &text);

} // namespace slipway
