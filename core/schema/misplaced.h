#pragma once

#include "finding/finding.h"
#include "schema/schema.h"
#include "sources/object.h"

namespace slipway {

/// The parent that an unknown key belongs under, if it is only indented one level too much or too little.
FieldPath intendedParent(const Object &object, const Schema &root, const FieldPath &path);

/// Advises to move the key, and offers to.
Finding misplacedKeyFinding(const Object &object, const Field &key, const FieldPath &parent);

} // namespace slipway
