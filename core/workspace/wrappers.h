#pragma once

#include "finding/finding.h"
#include "workspace/object.h"

// Objects that hold other objects, which Slipway names but does not apply.
namespace slipway {

/// The node configuration at any depth inside a Policy, Template or the like.
QList<Value> wrappedObjects(const Object &wrapper);

/// Whether a mapping is an object of a kind that reaches the nodes' config, such as a MachineConfig.
bool shapesNodes(const Value &value);

/// Whether the object pulls in and edits other files, as a PolicyGenerator does.
bool isGenerator(const Object &object);

Findings findingsAboutWrapper(const Object &object);

} // namespace slipway
