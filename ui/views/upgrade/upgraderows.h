#pragma once

#include "upgrade/outlook.h"
#include "widgets/outlinemodel.h"
#include "widgets/routestrip.h"
#include "widgets/sidebyside.h"

namespace slipway {

/// An outlook, and what the view shows of it.
struct UpgradeRows {
    UpgradeOutlook outlook;
    QList<OutlineRow> rows;
    QList<RouteLeg> legs;
};

UpgradeRows upgradeRowsOf(const UpgradeOutlook &outlook);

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
