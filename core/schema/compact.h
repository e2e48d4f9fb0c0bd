#pragma once

#include "schema/crd.h"

namespace slipway {

/// Builds the schema of a kind from its line in the catalogue, and from the types that it leads to.
KindSchema readCompactSchema(const Value &kindLine, const SchemaTarget &target);

} // namespace slipway
