#pragma once

#include "sources/object.h"

// Builds the pod that a Pod or workload manifest creates.
namespace slipway {

QList<Kind> podMakingKinds();

/// The user that creates the workload's pods. Empty for a Pod.
QString controllerOf(const Object &workload);

/// The service account that its pods run as.
QString accountNameOf(const Object &workload);

/// Where the workload has its pod, such as `spec.template`. Empty for a Pod.
FieldPath podPathIn(const Object &workload);

/// The Pod as its creator sends it. The parts that are written in the workload keep their positions.
Value submittedPod(const Object &workload, const QString &nameSpace);

} // namespace slipway
