#pragma once

#include "admission/plugins/plugin.h"
#include "policy/remark.h"

// What the two plugins for admission policies share.
namespace slipway {

/// The request that creates the attempt's pod.
PolicyRequest podRequestOf(const Attempt &attempt);

/// Adds what a workload's controller puts in each pod, and Slipway does not show: the owner, and labels such as the
/// template's hash. What is random on a cluster is xxxxx here.
Value withControllerMetadata(const Value &pod, const Object &source);
Value withoutControllerMetadata(const Value &pod, const Value &before, const Object &source);

/// Gives the turn a step: the current one if no policy has taken it yet, and else a new one.
void beginPolicyStep(Attempt &attempt, const PolicyTurn &turn);
/// Reports the turn's remarks, and refuses the pod if one says so. `usual` is the step's reason if there are none.
void recordPolicyTurn(Attempt &attempt, const PolicyTurn &turn, const QString &usual);

} // namespace slipway
