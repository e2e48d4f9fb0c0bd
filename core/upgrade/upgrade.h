#pragma once

#include "impact/impact.h"
#include "upgrade/pins.h"

namespace slipway {

/// The step from one release to the next.
struct Hop {
    Version from;
    Version to;
    QStringList acks; ///< Sorted: the keys of `admin-acks` that it needs, given or not.
    QStringList notes; ///< Other changes that the user should know about.
    GateChanges gates;
    ReportedFindings findings;

    bool isBlocked() const { return hasErrors(findings); }
};

struct PoolUpgrade {
    QString name;
    qsizetype reboots = 0; ///< One for each hop, or one in all if the pool is paused.
    QList<DefaultChange> defaults;
    QList<Pin> pins;

    QList<DefaultChange> adopted() const;
};

/// What happens to a cluster on its way to a later release.
struct Upgrade {
    RenderedCluster origin; ///< The cluster before the upgrade.
    Version to;
    QList<Hop> hops; ///< If `to` is not later, this and all later members except `findings` are empty.
    Impact impact; ///< From the first release to the last, both with the built-in templates.
    QList<PoolUpgrade> pools; ///< In the same order as the impact's pools.
    QStringList assumptions;
    ReportedFindings findings; ///< All findings: those of the origin, the hops and the pools.

    Version from() const { return origin.release.version; }
    bool isBlocked() const { return hasErrors(findings); }
    const PoolUpgrade *pool(QStringView name) const;
};

/// `to` must be covered.
Upgrade planUpgrade(const RenderedCluster &origin, Version to);

/// Whether a hop waits for an administrator's word that the workspace does not show.
bool needsAcknowledgement(const Upgrade &upgrade);

/// Such as "The upgrade to 4.22 is blocked at 4.20 → 4.21." or "Nothing blocks the upgrade to 4.22."
QString verdictOn(const Upgrade &upgrade);
/// Such as "12 nodes reboot, 2 times each".
QString describeReboots(const PoolUpgrade &pool, const PoolImpact &impact);

} // namespace slipway
