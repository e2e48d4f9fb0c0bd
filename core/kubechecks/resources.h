#pragma once

#include "kube/quantity.h"
#include "kubechecks/input.h"

#include <QHash>

// The names and amounts of resources, which pods, quotas and limit ranges share.
namespace slipway::kubechecks {

/// Whether it has a domain other than Kubernetes' own, such as example.com/gpu.
bool isExtendedResource(QByteArrayView name);
/// Whether a node may promise more of it than it has, so that a request can be below the limit.
bool canOvercommit(QByteArrayView name);
/// Whether it is a name without a domain that a quota knows.
bool isStandardQuotaResource(QByteArrayView name);

// The faults of a name are reported at `input`.
void checkContainerResourceName(const Input &input, QByteArrayView name);
void checkQuotaResourceName(const Input &input, QByteArrayView name);
/// An entry of a list of resources: not negative, and whole if it counts things.
void checkResourceAmount(const Input &entry);

/// The entries of a list of resources that are quantities, rounded as the server stores them.
QHash<QByteArrayView, Quantity> amountsOf(const Value &resources);

/// `requests` and `limits`, as a container has them.
void checkRequestsAndLimits(const Input &resources);

} // namespace slipway::kubechecks
