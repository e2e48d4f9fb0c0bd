#pragma once

#include "upgrade/pinning.h"

#include <stop_token>

namespace slipway {

/// An upgrade, with what pins do to it or would do.
struct UpgradeOutlook {
    Upgrade upgrade;
    PinChoice advised; ///< MachineConfigs where a draft asks for them, and else KubeletConfigs.
    Pinning offered; ///< The advised pins that the workspace lacks.
    std::optional<Upgrade> withOffered;
    std::optional<Upgrade> withoutOwn; ///< Without the pins that the workspace has.
};

/// It renders every release on the way, several times, so it belongs off the GUI thread.
UpgradeOutlook outlookOf(const RenderedCluster &origin, Version to, const std::stop_token &stop);

/// The pins of that choice, less those that the workspace has already.
Pinning pinsToAdd(const Upgrade &upgrade, const PinChoice &choice);

} // namespace slipway
