#pragma once

#include "gates/gates.h"
#include "schema/validation.h"

// What OpenShift refuses beyond a kind's schema: the validators in its API servers, and its operators' policies.
namespace slipway {

/// Judges the objects that `schemas` has a verdict for. A field that its schema already refuses is not reported again.
Findings runValidators(const ClusterReader &cluster, const Release &release, const Gates &gates,
                       const SchemaValidation &schemas);

} // namespace slipway
