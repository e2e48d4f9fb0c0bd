#pragma once

#include "review/objectchanges.h"
#include "review/review.h"

namespace slipway {

/// The edits that the API server refuses only as updates, such as a new selector for a Deployment. They are warnings,
/// since whoever applies the change may delete the old object first.
Findings warnOfRefusedUpdates(const Review &before, const Review &after, const QList<ObjectChange> &changes);

} // namespace slipway
