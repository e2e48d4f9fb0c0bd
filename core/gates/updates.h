#pragma once

#include "gates/selection.h"

namespace slipway {

/// `gate-set-irreversible`, if a cluster with `before` cannot take the feature set of `after`.
/// There is nothing to compare where `after` has no source.
Findings checkSetChange(const Selection &before, const Selection &after);

} // namespace slipway
