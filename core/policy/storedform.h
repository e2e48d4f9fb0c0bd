#pragma once

#include "schema/schema.h"

namespace slipway {

/// The object as a policy sees it: pruned and defaulted, and for a Go type without what Go leaves out as empty.
/// `schema` may be null, and the object then stays as it is written.
Value storedForm(const Value &object, Kind kind, const KindSchema *schema);

/// Whether `storedForm()` gives every default that the cluster would.
bool knowsAllDefaults(Kind kind, const KindSchema *schema);

/// A clause about the first thing that keeps the server from decoding the object. Empty if there is none.
QString whyUndecodable(const Value &object, const KindSchema &schema);

} // namespace slipway
