#pragma once

#include "impactoutput.h"
#include "review/changeverdict.h"

// A `ChangeReview` as `slipway diff` prints it.
namespace slipway {

Ink inkOfLevel(ChangeVerdict::Level level);
Value unknownsAsJson(const QList<Unknown> &unknowns, const PathDisplay &withDisplayPaths);
Value::Members changeAsJson(const ChangeReview &change, const PathDisplay &withDisplayPaths, Secrets secrets);
void printChange(const Terminal &out, const ChangeReview &change, const PathDisplay &withDisplayPaths, Secrets secrets);

} // namespace slipway
