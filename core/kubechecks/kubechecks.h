#pragma once

#include "finding/finding.h"
#include "kubechecks/features.h"
#include "sources/object.h"

// What the API server checks of Kubernetes' own kinds in code, beyond their types and their metadata.
namespace slipway {

bool hasKubeChecks(Kind kind);

/// An object with its value as Go decodes it: with the constant defaults, and canonical quantities.
struct DecodedObject {
    const Object &object;
    Value decoded;
};

/// The faults of a new object.
Findings checkKubeObject(const Object &object, const KubeFeatures &features);
/// The faults of an object that replaces `old`.
Findings checkKubeUpdate(const DecodedObject &now, const DecodedObject &old, const KubeFeatures &features);

/// Adds the defaults that depend on other fields to a decoded object.
Value withDerivedDefaults(Kind kind, const Value &decoded);

} // namespace slipway
