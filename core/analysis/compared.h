#pragma once

#include "analysis/analysis.h"
#include "analysis/variation.h"

namespace slipway {

struct CompareSide {
    ManifestState source;
    Variation variation;

    /// Such as "last save" or "this workspace, 4.22, Tech Preview".
    QString title() const;
};

/// Two sides that the user chose, and the change from the first to the second.
struct Compared {
    std::array<CompareSide, 2> sides;
    std::array<Baseline, 2> sources;
    ChangeReviewPtr change;
    ClusterPtr open; ///< The cluster that the studio has open.

    /// Only then can an edit change the outcome.
    bool endsInEdits() const;
    /// The text with its paths as short as they can be.
    QString withDisplayPaths(QString text) const;
};

/// It may read the disk and run git, so it belongs off the GUI thread. The sources of `previous` are not read again.
Result<Compared> compareSides(const std::array<CompareSide, 2> &sides, const Results &results, const Compared &previous,
                              const std::stop_token &stop);

} // namespace slipway
