#pragma once

#include "impact/transition.h"

namespace slipway {

/// Notes on each change what it takes from a dump or a hidden folder. Neither is part of the change that is reviewed,
/// so a report must not publish it.
void markPrivateParts(Transition &transition, const Cluster &before, const Cluster &after);

} // namespace slipway
