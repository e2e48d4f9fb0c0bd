#pragma once

#include "upgrade/pinning.h"

#include <stop_token>

namespace slipway {

/// An upgrade, with the effect of the pins that it has or could have.
struct UpgradeOutlook {
    Upgrade upgrade;
    PinChoice advised; ///< MachineConfigs where a draft asks for them, and else KubeletConfigs.
    Pinning offered; ///< The advised pins that the workspace lacks.
    std::optional<Upgrade> withOffered;
    std::optional<Upgrade> withoutOwn; ///< The same upgrade without the workspace's own pins.
};

/// It renders every release on the way, several times, so it belongs off the GUI thread.
UpgradeOutlook outlookOf(const RenderedCluster &origin, Version to, const std::stop_token &stop);

/// The pins for that choice, except those that the workspace has already.
Pinning pinsToAdd(const Upgrade &upgrade, const PinChoice &choice);

} // namespace slipway
