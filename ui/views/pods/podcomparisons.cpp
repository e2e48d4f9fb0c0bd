#include "views/pods/podcomparisons.h"

#include "admission/summary.h"
#include "document/yamlwriter.h"

#include <QCoreApplication>
#include <QRegularExpression>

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

QList<PodLine> withLongLinesBroken(const QList<PodLine> &lines, int columns)
{
    static const QRegularExpression entry(uR"(\A([ -]*)([\w./-]+:) ([^|>].*)\z)"_s);
    QList<PodLine> broken;
    for (PodLine line : lines) {
        if (const auto match = entry.match(line.text); line.text.size() > columns && match.hasMatch()) {
            broken.emplace_back(line).text = match.captured(1) + match.captured(2);
            line.text = QString(match.capturedLength(1) + 2, u' ') + match.captured(3);
        }
        broken.append(line);
    }
    return broken;
}

std::array<QList<PodLine>, 2> captionedSides(const PodTrace &trace, ChainLayout layout)
{
    const PodListing listing = listingOf(trace, layout.routine);
    return {
        withCaptions(withLongLinesBroken(listing.submitted, layout.columns), PodComparisonText::tr("removed by %1")),
        withCaptions(withLongLinesBroken(listing.admitted, layout.columns), u"%1"_s)};
}

QString textOfPodLines(const QList<PodLine> &lines)
{
    QString text;
    for (const PodLine &line : lines)
        text += line.text + u'\n';
    return text;
}

} // namespace

Comparison wholeChainComparison(const PodTrace &trace, ChainLayout layout)
{
    const auto sides = captionedSides(trace, layout);
    const QString result = trace.isAllowed()
        ? PodComparisonText::tr("As admitted")
        : PodComparisonText::tr("Until refused by %1").arg(trace.steps.last().shortName());
    return {.key = trace.key(),
            .path = podFileName,
            .titles = {PodComparisonText::tr("As submitted"), result},
            .texts = {textOfPodLines(sides[0]), textOfPodLines(sides[1])},
            .titleIfSame = layout.routine == RoutineChanges::Shown
                ? PodComparisonText::tr("As submitted")
                : PodComparisonText::tr("%1: as submitted, but for routine changes").arg(result)};
}

Place sourceOfPodLine(const PodTrace &trace, ChainLayout layout, int side, int line)
{
    const auto [submitted, admitted] = captionedSides(trace, layout);
    const PodLine found = (side == 0 ? submitted : admitted).value(line - 1);
    if (found.step && !found.position.isKnown())
        return found.step->origin;
    Place place = trace.source->place();
    if (found.position.isKnown())
        place.position = found.position;
    return place;
}

Comparison stepComparison(const PodTrace &trace, qsizetype step)
{
    const AdmissionStep &shown = trace.steps.at(step);
    return {.key = phrase(u"%1 %2", trace.key(), step),
            .path = podFileName,
            .titles = {PodComparisonText::tr("Before"), PodComparisonText::tr("After %1").arg(shown.title())},
            .texts = {toText(toOrderedYaml(shown.before)), toText(toOrderedYaml(shown.after))},
            .titleIfSame = PodComparisonText::tr("As %1 sees it").arg(shown.title())};
}

Comparison topologyComparison(const PodVerdict &verdict, const Cluster &cluster, Version release)
{
    const AdmitOptions options{.request = verdict.project->context->settings.request,
                               .includes = [&](const Object &workload) { return &workload == verdict.source.get(); }};
    Comparison comparison{.key = verdict.key(), .path = podFileName};
    for (const Topology topology : {Topology::Standalone, Topology::Hosted}) {
        const PodTrace there = traceOf(*admitAs(topology, cluster, release, options).pods.first());
        const auto side = static_cast<size_t>(topology);
        const QString outcome = describeVerdict(there);
        comparison.titles.at(side) =
            (side == 0 ? PodComparisonText::tr("Standalone: %1") : PodComparisonText::tr("Hosted: %1")).arg(outcome);
        comparison.titleIfSame =
            PodComparisonText::tr("The same on standalone and hosted %1: %2").arg(release.toString(), outcome);
        for (const Refusal &refusal : there.refusals)
            comparison.texts.at(side) += phrase(u"# %1\n", refusal.cause.simplified());
        comparison.texts.at(side) += textOfPodLines(captionedSides(there, {})[1]);
    }
    return comparison;
}

} // namespace slipway
