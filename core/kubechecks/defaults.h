#pragma once

#include "document/field.h"

// The defaults that depend on other fields. The constant ones are in `resources/schemas/common/apitypes.yaml`.
namespace slipway::kubechecks {

/// Sets the value at `path`, unless there is one.
Value withDefault(const Value &object, const FieldPath &path, const Value &value);
/// Replaces each item of the list at `path`, if there is one.
Value withEachItem(const Value &object, const FieldPath &path, const std::function<Value(const Value &)> &change);
/// Adds to `own` the members of `offered` that it lacks.
Value withDefaultMembers(const Value &own, const Value &offered);

/// For the pod template at `path`.
Value withTemplateDefaults(const Value &object, const FieldPath &path);
/// A pod also takes limits for missing requests, and host ports on the host's network.
Value withPodDefaults(const Value &pod);

} // namespace slipway::kubechecks
