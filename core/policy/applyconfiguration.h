#pragma once

#include "schema/schema.h"

namespace slipway {

/// Merges `patch` into `object` as server-side apply does: mappings by key, and lists by their items' keys. It fails
/// if the patch touches something that can only be replaced as a whole. The error is a clause.
Result<Value> applyConfiguration(const Value &object, const Value &patch, const Schema &schema);

} // namespace slipway
