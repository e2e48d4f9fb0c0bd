#pragma once

#include "upgrade/upgrade.h"

#include <stop_token>

namespace slipway {

/// Like `planUpgrade()`, but gives up between two releases once it is asked to stop. The plan then has no hops.
Upgrade planUpgradeUntilStopped(const RenderedCluster &origin, Version to, const std::stop_token &stop);

} // namespace slipway
