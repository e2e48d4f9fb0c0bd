#pragma once

#include "impactoutput.h"
#include "review/workspacechange.h"

// Results for several clusters, as `slipway validate` and `slipway diff` print them.
namespace slipway {

/// One row for each cluster.
void printReviews(const Terminal &out, const QList<ReviewPtr> &reviews);

Value::Members changeAsJson(const WorkspaceChange &change, const PathDisplay &withDisplayPaths, Secrets secrets);
void printChange(const Terminal &out, const WorkspaceChange &change, const PathDisplay &withDisplayPaths,
                 Secrets secrets);

} // namespace slipway
