#pragma once

#include "document/value.h"

namespace slipway::kustomize {

/// The object after Kustomize has written it as YAML and read it back, which it does at the end and before a JSON
/// patch. That adds or loses line breaks in a folded block (`>`) that has indented lines, and so changes what reaches a
/// node.
Value withBlocksRefolded(const Value &object);

} // namespace slipway::kustomize
