#pragma once

#include "policy/request.h"

namespace slipway {

ResourceMatch readResourceMatch(const Value &written);

/// Whether some rule of the policy names this resource. It is a quick test that needs no object.
bool concernsResource(const AdmissionPolicy &policy, QByteArrayView group, const QByteArray &resource);

/// One run of a policy: a binding that matches, with one of its parameters.
struct PolicyInvocation {
    const AdmissionPolicy *policy = nullptr;
    const PolicyBinding *binding = nullptr;
    const PolicyParameter *parameter = nullptr; ///< Null if `params` is null or unknown.
    QString doubt = {}; ///< A clause that says why it may not run after all. Empty if it surely does.
    QString missingParameter = {}; ///< A clause that says why `params` is unknown.
    QString misconfiguration = {}; ///< A clause. If there is one, it fails before any expression runs.
    bool isConverted = false; ///< The policy sees the object in another version, which only the cluster can make.
};

QList<PolicyInvocation> invocationsOf(const AdmissionPolicy &policy, const PolicyRequest &request, const Value &object);

} // namespace slipway
