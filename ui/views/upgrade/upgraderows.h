#pragma once

#include "upgrade/pinning.h"
#include "widgets/outlinemodel.h"
#include "widgets/routestrip.h"
#include "widgets/sidebyside.h"

namespace slipway {

/// An upgrade, with what pins do to it or would do.
struct UpgradeOutlook {
    Upgrade upgrade;
    PinChoice advised; ///< MachineConfigs where a draft asks for them, and else KubeletConfigs.
    Pinning offered; ///< The advised pins that the workspace lacks.
    std::optional<Upgrade> withOffered;
    std::optional<Upgrade> withoutOwn; ///< Without the pins that the workspace has.
    QList<OutlineRow> rows;
    QList<RouteLeg> legs;
};

/// It renders every release on the way, several times, so it belongs off the GUI thread.
UpgradeOutlook outlookOf(const RenderedWorkspace &origin, Version to, const std::stop_token &stop);

/// The pins of that choice, less those that the workspace has already.
Pinning pinsToAdd(const Upgrade &upgrade, const PinChoice &choice);

QString keyOfHop(const Hop &hop);
QString keyOfPool(const QString &name);

enum class UpgradeSides { WithAndWithoutPin, BeforeAndAfter };

/// A file of the row's pool as two upgrades leave it, and those two states of the pool.
struct UpgradeComparison {
    Comparison comparison;
    std::array<RenderedPool, 2> pools;
};

UpgradeComparison comparisonOfUpgradeRow(const OutlineRow &row, const UpgradeOutlook &outlook, UpgradeSides sides);

} // namespace slipway
