#pragma once

#include "admission/pod.h"
#include "kube/quantity.h"

// What the requests and limits of a decoded Pod add up to.
namespace slipway {

enum class QosClass { BestEffort, Burstable, Guaranteed };

QosClass qosClassOf(const Value &pod);
/// The pod with a status that has only `qosClass`.
Value withQosStatus(const Value &pod);

/// Guaranteed as OpenShift's CPU plugins see it: container by container, and a CPU request of 0 counts as its limit.
bool isEachGuaranteed(const QList<Container> &containers);

/// The most that the pod's containers ask for at one time. `side` is "requests" or "limits".
std::optional<Quantity> podTotal(const Value &pod, QByteArrayView side, QByteArrayView resource);

} // namespace slipway
