#pragma once

#include "policy/matching.h"
#include "policy/remark.h"

namespace slipway {

/// What the first pass through the mutating policies leaves for the second.
struct MutationHistory {
    bool needsSecondPass = false; ///< A mutation ran, so the API server runs all mutating plugins once more.
    bool isSecondPass = false;
    QList<std::pair<const PolicyBinding *, const PolicyParameter *>> repeatable;
};

/// One turn for each policy that matches, each on what the one before left.
QList<PolicyTurn> runMutatingPolicies(const QList<AdmissionPolicy> &policies, const PolicyRequest &request,
                                      const Value &object, MutationHistory &history);

/// Both passes, for an object that no other plugin changes between them.
QList<PolicyTurn> runBothMutatingPasses(const QList<AdmissionPolicy> &policies, const PolicyRequest &request,
                                        const Value &object);

} // namespace slipway
