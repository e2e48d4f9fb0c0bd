#pragma once

#include "policy/policyset.h"
#include "schema/validation.h"

// What the policies make of the objects that are no Pods. Pods meet them in the admission chain.
namespace slipway {

struct PolicyVerdict {
    ObjectPtr object;
    ObjectPtr replaced;
    ObjectPtr nameSpace;
    Findings findings = {};
};

struct PolicyJudgement {
    PolicySetPtr policies;
    QList<PolicyVerdict> verdicts = {}; ///< For the objects whose kind some policy names.
    Findings findings = {};
};

/// An object that its schema refuses never reaches a validating policy. Results in `previous` are reused.
PolicyJudgement judgeByPolicies(const Cluster &cluster, const PolicySetPtr &policies, const SchemaValidation &schemas,
                                const PolicyJudgement *previous = nullptr);

} // namespace slipway
