#pragma once

#include "admission/trace.h"
#include "terminal.h"

// Prints the answer of `slipway admit`, as text or as JSON.
namespace slipway {

enum class PodDetail { Brief, Changes, Full };

Value podsAsJson(const QList<PodVerdictPtr> &pods);
void printPods(const Terminal &out, const QList<PodVerdictPtr> &pods, PodDetail detail);

} // namespace slipway
