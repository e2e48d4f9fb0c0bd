#pragma once

#include "finding/finding.h"
#include "policy/policy.h"

namespace slipway {

/// Something that a policy has to say about an object.
struct PolicyRemark {
    enum class Effect { Denies, Warns, Undecided };

    Effect effect = Effect::Denies;
    QString cause; ///< A sentence that names the policy.
    QString remedy;
    Place origin; ///< The expression or binding behind it.
    FieldPath field = {}; ///< The field of the object that the expression reads first.

    /// A finding at `place`, which is in the object.
    Finding toFinding(const Place &place) const;
};

/// What one policy did with an object.
struct PolicyTurn {
    const AdmissionPolicy *policy = nullptr;
    Value after; ///< The object as the policy leaves it.
    QList<PolicyRemark> remarks = {};
    bool hasRun = false; ///< Its conditions held for some binding.
    QString ignoredError = {}; ///< A clause about an error that `failurePolicy: Ignore` let pass.

    bool has(PolicyRemark::Effect effect) const;
};

} // namespace slipway
