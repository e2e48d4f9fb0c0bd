#pragma once

#include "review/review.h"

namespace slipway {

/// What edits do, against a baseline such as the last save.
struct Consequences {
    enum class PoolChange { Changed, Added, Removed, Stopped };

    QMap<QString, PoolChange> pools; ///< Only those that differ.
    QStringList gatesTurnedOn;
    QStringList gatesTurnedOff;
    bool blocksUpgrades = false; ///< The baseline could still upgrade.
};

Consequences consequencesOf(const Review &edited, const Review &baseline);

} // namespace slipway
