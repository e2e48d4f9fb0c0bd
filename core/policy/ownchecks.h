#pragma once

#include "finding/finding.h"
#include "sources/object.h"

namespace slipway {

/// What the API server has against a policy or a binding itself, apart from its types and expressions.
Findings checkPolicyFields(const Object &policy);
Findings checkBindingFields(const Object &binding);

} // namespace slipway
