#include "views/pods/podcomparisons.h"

#include "admission/summary.h"
#include "document/yamlwriter.h"

#include <QCoreApplication>

namespace slipway {
namespace {

class PodComparisonText
{
    Q_DECLARE_TR_FUNCTIONS(PodComparisons)
};

constexpr QLatin1StringView podFileName("pod.yaml");

QList<PodLine> withCaptions(const QList<PodLine> &lines, const QString &caption)
{
    QList<PodLine> captioned;
    const AdmissionStep *above = nullptr;
    for (const PodLine &line : lines) {
        if (line.step && line.step != above) {
            const qsizetype indent =
                std::ranges::find_if_not(line.text, [](QChar c) { return c == u' '; }) - line.text.begin();
            captioned.append({QString(indent, u' ') + u"# "_s + caption.arg(line.step->title()), line.step});
        }
        above = line.step;
        captioned.append(line);
    }
    return captioned;
}

std::array<QList<PodLine>, 2> captionedSides(const PodVerdict &verdict, RoutineChanges routine)
{
    const PodListing listing = listingOf(verdict, routine);
    return {withCaptions(listing.submitted, PodComparisonText::tr("removed by %1")),
            withCaptions(listing.admitted, u"%1"_s)};
}

QString textOfPodLines(const QList<PodLine> &lines)
{
    QString text;
    for (const PodLine &line : lines)
        text += line.text + u'\n';
    return text;
}

} // namespace

Comparison wholeChainComparison(const PodVerdict &verdict, RoutineChanges routine)
{
    const auto sides = captionedSides(verdict, routine);
    const QString result = verdict.isAllowed()
        ? PodComparisonText::tr("As admitted")
        : PodComparisonText::tr("Until refused by %1").arg(verdict.steps.last().shortName());
    return {.key = verdict.key(),
            .path = podFileName,
            .titles = {PodComparisonText::tr("As submitted"), result},
            .texts = {textOfPodLines(sides[0]), textOfPodLines(sides[1])},
            .titleIfSame = routine == RoutineChanges::Shown
                ? PodComparisonText::tr("As submitted")
                : PodComparisonText::tr("%1: as submitted, but for routine changes").arg(result)};
}

Place sourceOfPodLine(const PodVerdict &verdict, RoutineChanges routine, int side, int line)
{
    const auto [submitted, admitted] = captionedSides(verdict, routine);
    const PodLine found = (side == 0 ? submitted : admitted).value(line - 1);
    if (found.step && !found.position.isKnown())
        return found.step->origin();
    Place place = verdict.source->place();
    if (found.position.isKnown())
        place.position = found.position;
    return place;
}

Comparison stepComparison(const PodVerdict &verdict, qsizetype step)
{
    const AdmissionStep &shown = verdict.steps.at(step);
    return {.key = phrase(u"%1 %2", verdict.key(), step),
            .path = podFileName,
            .titles = {PodComparisonText::tr("Before"), PodComparisonText::tr("After %1").arg(shown.title())},
            .texts = {toText(toOrderedYaml(shown.before)), toText(toOrderedYaml(shown.after))},
            .titleIfSame = PodComparisonText::tr("As %1 sees it").arg(shown.title())};
}

Comparison topologyComparison(const PodVerdict &verdict, const Review &review)
{
    const AdmitOptions options{.request = verdict.project->context->settings.request,
                               .includes = [&](const Object &workload) { return &workload == verdict.source.get(); }};
    Comparison comparison{.key = verdict.key(), .path = podFileName};
    for (const Topology topology : {Topology::Standalone, Topology::Hosted}) {
        const PodVerdictPtr there = admitAs(topology, *review.cluster, review.release.version, options).pods.first();
        const auto side = static_cast<size_t>(topology);
        const QString outcome = describeVerdict(*there);
        comparison.titles.at(side) =
            (side == 0 ? PodComparisonText::tr("Standalone: %1") : PodComparisonText::tr("Hosted: %1")).arg(outcome);
        comparison.titleIfSame = PodComparisonText::tr("The same on standalone and hosted %1: %2")
                                     .arg(review.release.version.toString(), outcome);
        for (const Refusal &refusal : there->refusals)
            comparison.texts.at(side) += phrase(u"# %1\n", refusal.cause.simplified());
        comparison.texts.at(side) += textOfPodLines(captionedSides(*there, RoutineChanges::Hidden)[1]);
    }
    return comparison;
}

} // namespace slipway
