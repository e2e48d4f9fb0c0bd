#include "review/change.h"

#include "cluster/policyupdate.h"
#include "parallel/parallel.h"
#include "review/refusedupdates.h"
#include "review/unseenreboots.h"

namespace slipway {

ChangeReview reviewChange(const Review &before, const Review &fresh, const ChangeOptions &options)
{
    const PolicyUpdate update = updateByPolicies(*before.cluster, fresh.cluster);
    const std::optional<Review> updated =
        update.cluster == fresh.cluster ? std::nullopt : std::optional(review(update.cluster, {.previous = &fresh}));
    const Review &after = updated ? *updated : fresh;

    ChangeReview change{.coverage = fresh.coverage};
    ReportedFindings brought;
    runTogether({
        [&] {
            change.impact = impactOf(renderedOf(before), renderedOf(after), OsImage::AsRendered,
                                     options.previous ? &options.previous->impact : nullptr);
        },
        [&] {
            change.objects = objectChangesBetween(*before.cluster, *after.cluster);
            change.unknown = unknownsBetween(*before.cluster, *after.cluster, change.objects);
            change.pods = podChangesBetween(before.admission, after.admission);
            brought = after.findings.notIn(before.findings);
        },
    });
    const Impact &impact = change.impact;
    change.unknown += unknownTuningBetween(impact.before.rendering, impact.after.rendering, change.objects);
    change.unknown += unseenRebootsOf(impact, change.objects);
    change.alerts = alertsOf(impact, change.objects);
    const Findings forbidden =
        options.forbidden ? forbidDisruption(impact, *options.forbidden) + forbidUnknowns(change.unknown) : Findings();
    change.ofStep = finishFindings(impact.findings + forbidden + warnOfRefusedUpdates(before, after, change.objects),
                                   *after.cluster);
    change.introduced =
        change.ofStep + finishFindings(update.findings, *after.cluster).notIn(before.findings) + brought;

    // The impact's own rendering of the new side counts, since it lacks what the change deletes from the dump.
    const ReportedFindings ofNew = impact.after.findings();
    change.standing = ofNew.notIn(change.introduced) + impact.before.findings().errors().notIn(ofNew);
    return change;
}

} // namespace slipway
