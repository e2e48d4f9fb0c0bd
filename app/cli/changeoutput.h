#pragma once

#include "impactoutput.h"
#include "review/change.h"

// A `ChangeReview` as `slipway diff` prints it.
namespace slipway {

Value::Members changeAsJson(const ChangeReview &change, const PathDisplay &withDisplayPaths, Secrets secrets);
void printChange(const Terminal &out, const ChangeReview &change, const PathDisplay &withDisplayPaths, Secrets secrets);

} // namespace slipway
