#pragma once

#include "policy/remark.h"
#include "policy/request.h"

namespace slipway {

/// One turn for each policy that matches. A refusal by one does not keep the others from their turns.
QList<PolicyTurn> runValidatingPolicies(const QList<AdmissionPolicy> &policies, const PolicyRequest &request,
                                        const Value &object);

} // namespace slipway
