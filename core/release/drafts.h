#pragma once

#include "release/release.h"

namespace slipway {

/// Adds, moves and removes the gates that `draftGates` in slipway.yaml lists. An invalid draft is reported and left
/// out.
void applyDraftGates(const Field &drafts, Release &release);

} // namespace slipway
