#pragma once

#include "admission/verdict.h"
#include "terminal.h"

// The two forms of what `slipway admit` answers.
namespace slipway {

enum class PodDetail { Brief, Changes, Full };

Value podsAsJson(const QList<PodVerdictPtr> &pods);
void printPods(const Terminal &out, const QList<PodVerdictPtr> &pods, PodDetail detail);

} // namespace slipway
