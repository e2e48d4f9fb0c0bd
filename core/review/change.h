#pragma once

#include "impact/impact.h"
#include "review/alerts.h"
#include "review/podchanges.h"
#include "review/review.h"
#include "review/unknowns.h"

namespace slipway {

/// All that Slipway has to say about the step from one state of a cluster's manifests to another.
/// `slipway diff`, the reports and the studio only present this.
struct ChangeReview {
    Impact impact;
    QList<ObjectChange> objects;
    QList<PodChange> pods;
    QList<Unknown> unknown;
    QList<Alert> alerts;
    Coverage coverage; ///< Of the new side.
    ReportedFindings ofStep; ///< About the step itself, such as a change that nodes cannot apply.
    ReportedFindings introduced; ///< Those, and each finding of `validate` that the new side has and the old lacks.
    ReportedFindings standing; ///< What else keeps a side from rendering as it should. The change did not bring it.

    /// These decide the exit status.
    ReportedFindings findings() const { return introduced + standing; }
};

using ChangeReviewPtr = std::shared_ptr<const ChangeReview>;

struct ChangeOptions {
    std::optional<Disruption> forbidden; ///< It is an error if nodes would or might be disrupted that much.
    const ChangeReview *previous = nullptr; ///< An earlier one, of which parts may be reused.
};

ChangeReview reviewChange(const Review &before, const Review &fresh, const ChangeOptions &options = {});

} // namespace slipway
