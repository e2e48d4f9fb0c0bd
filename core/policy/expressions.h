#pragma once

#include "finding/finding.h"
#include "kube/version.h"
#include "policy/policy.h"

namespace slipway {

/// The variables of every expression, in the order of their values. The policy's own variables follow them.
enum class PolicySlot { Object, OldObject, Request, NameSpace, Parameters, Authorizer, AllVariables, Count };

/// Compiles the expressions of `policy.object` into `policy`, and returns what the API server has against them.
/// Without a version, every library is there, as it is for a policy that a cluster has stored.
Findings compileExpressions(AdmissionPolicy &policy, std::optional<Version> kubernetes);

} // namespace slipway
