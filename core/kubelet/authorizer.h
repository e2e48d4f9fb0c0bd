#pragma once

#include "kubelet/policy.h"

// The authorizer that enforces the minimum. It never allows: it denies, or leaves the request to the Node authorizer.
namespace slipway {

struct KubeletRequest {
    QString verb;
    QString resource; ///< "RESOURCE[.GROUP][/SUBRESOURCE]"
};

struct KubeletDecision {
    bool isDenied = false;
    QString why;

    /// "deny" or "no-opinion".
    QString name() const;
};

KubeletDecision authorizeKubelet(const KubeletPolicy &policy, const QString &node, const KubeletRequest &request);

/// A request that every kubelet makes.
struct SampleRequest {
    QString purpose;
    KubeletRequest request;
};

QList<SampleRequest> sampleKubeletRequests();

} // namespace slipway
