#pragma once

#include "schema/lookup.h"

// What to say about an apiVersion and kind for which the cluster has no schema.
namespace slipway {

/// Nothing if an add-on may serve the kind.
std::optional<Unserved> whyUnserved(const SchemaSource &source, const VersionedKind &written);

Finding unservedFinding(const Object &object, const Unserved &unserved);

/// The note about an add-on's kind, or a warning if its group is nearly that of a built-in kind.
Finding noSchemaFinding(const Object &object);

} // namespace slipway
