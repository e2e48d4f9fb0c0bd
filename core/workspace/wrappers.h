#pragma once

#include "finding/finding.h"
#include "workspace/object.h"

// Objects that hold other objects, which Slipway names but does not apply.
namespace slipway {

/// The node configuration at any depth inside a Policy, Template or the like.
QList<Value> wrappedObjects(const Object &wrapper);

Findings findingsAboutWrapper(const Object &object);

} // namespace slipway
