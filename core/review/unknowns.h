#pragma once

#include "machineconfig/rendering.h"
#include "review/coverage.h"
#include "review/objectchanges.h"

namespace slipway {

/// A changed thing whose effect on nodes Slipway cannot work out.
struct Unknown {
    GapReason reason = GapReason::NotModelled;
    Place place; ///< On the old side if the thing is removed.
    QString text; ///< What changes and why its effect is not known, as a clause.
    bool mayReachNodes = true; ///< False if Slipway can tell its kinds, and none of them shapes nodes.
};

QList<Unknown> unknownsBetween(const Cluster &before, const Cluster &after, const QList<ObjectChange> &objects);

/// One gap for each object that leaves a pool's kernel command line unknown.
QList<Gap> gapsInTuning(const Rendering &rendering);

/// The kernel command lines that may change, for all that Slipway can tell.
QList<Unknown> unknownTuningBetween(const Rendering &before, const Rendering &after,
                                    const QList<ObjectChange> &objects);

/// `change-unknown` for each one that may reach nodes. A guard that cannot tell must not pass.
Findings forbidUnknowns(const QList<Unknown> &unknowns);

} // namespace slipway
