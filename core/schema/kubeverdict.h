#pragma once

#include "finding/finding.h"
#include "kubechecks/features.h"
#include "sources/object.h"

// Joins the checks of `kubechecks/` to the Go types that hold their constant defaults.
namespace slipway {

/// The faults that Kubernetes' own code finds in an object without wrong types. `old` is null on create.
Findings judgeKubeObject(const Object &object, const Object *old, const KubeFeatures &features);

/// `value` with all the defaults of the object's kind.
Value withKubeDefaults(const Object &object, const Value &value);

} // namespace slipway
