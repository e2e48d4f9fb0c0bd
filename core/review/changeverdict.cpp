#include "review/changeverdict.h"

#include "impact/wording.h"

#include <algorithm>

namespace slipway {
namespace {

using Level = ChangeVerdict::Level;

QStringList detailsOf(const ChangeReview &change)
{
    QStringList details = describeConsequences(change.impact) + describePodChanges(change.pods);
    if (const qsizetype count = change.unknown.size())
        details.append(phrase(u"%1 of unknown effect", counted(count, u"change")));
    return details;
}

bool mayReachNodesUnseen(const ChangeReview &change)
{
    return std::ranges::any_of(change.unknown, &Unknown::mayReachNodes);
}

QString describeNodes(const ChangeReview &change, Disturbance worst)
{
    if (worst < Disturbance::Reboot && mayReachNodesUnseen(change)) {
        const QString unknown = u"Nodes may reboot: Slipway cannot work out all of this change."_s;
        return worst == Disturbance::Drain ? u"Nodes drain. "_s + unknown : unknown;
    }
    if (worst != Disturbance::Nothing || change.objects.isEmpty())
        return headlineOf(worst);
    return phrase(u"%1. %2", describeObjectChanges(change.objects), headlineOf(worst));
}

Level levelOf(const ChangeReview &change, Disturbance worst)
{
    if (worst == Disturbance::Refused || hasErrors(change.findings()))
        return Level::Error;
    if (worst >= Disturbance::Drain || !change.alerts.isEmpty() || !change.unknown.isEmpty()
        || std::ranges::any_of(change.pods, &PodChange::stopsRunning))
        return Level::Caution;
    return change.coverage.isComplete() ? Level::Harmless : Level::Partial;
}

} // namespace

ChangeVerdict verdictOf(const ChangeReview &change)
{
    const Disturbance worst = disturbanceOf(change.impact);
    const QStringList details = detailsOf(change);
    if (details.isEmpty() && change.objects.isEmpty() && !hasErrors(change.findings()))
        return {Level::NoChange, u"No change."_s, {}};

    QStringList sentences{describeNodes(change, worst)};
    if (const qsizetype errors = countOf(change.introduced, Severity::Error);
        errors > 0 && worst != Disturbance::Refused)
        sentences.prepend(phrase(u"This change has %1.", counted(errors, u"error")));
    if (const qsizetype errors = countOf(change.standing, Severity::Error))
        sentences.append(phrase(u"The comparison may not be whole: %1 from before.", counted(errors, u"error")));
    return {levelOf(change, worst), sentences.join(u' '), details};
}

} // namespace slipway
