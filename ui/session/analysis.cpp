#include "session/analysis.h"

#include "impact/impact.h"
#include "parallel/parallel.h"
#include "widgets/background.h"

namespace slipway {
namespace {

ReviewPtr reviewOf(const WorkspacePtr &workspace, const ReviewPtr &previous, const std::stop_token &stop)
{
    return freedInBackground(std::make_shared<const Review>(
        review(workspace, {.findsDrift = true, .previous = previous.get(), .stop = stop})));
}

QSet<QString> unreadableFiles(const Review &review)
{
    QSet<QString> files;
    for (const Finding &finding : unreadableText(*review.workspace))
        files.insert(finding.place.file);
    return files;
}

/// The latest review, unless a file has just become unreadable.
ReviewPtr reviewToShow(const AnalysisInput &input, const ReviewPtr &latest)
{
    const ReviewPtr &lastGood = input.previous.shown;
    const bool isNewlyBroken = lastGood && lastGood->workspace->request == input.request
        && !unreadableFiles(*lastGood).contains(unreadableFiles(*latest));
    return isNewlyBroken ? lastGood : latest;
}

/// No cluster need have the baseline yet, so what one would refuse is only a warning.
Findings findingsWithStep(const Review &latest, const Impact &impact)
{
    Findings ofStep;
    for (const Finding &finding : impact.findings) {
        const auto isSame = [&](const Finding &known) {
            return known.rule == finding.rule && known.place == finding.place;
        };
        if (std::ranges::none_of(latest.findings, isSame))
            ofStep.append(finding.isError() ? finding.as(Severity::Warning) : finding);
    }
    return latest.findings + withoutSilenced(ofStep, latest.workspace->settings.silences);
}

Result<Baseline> baselineFor(const AnalysisInput &input, const WorkspacePtr &now, const Progress &progress)
{
    if (input.against.kind == ManifestState::Kind::LastSave && input.unsaved.isEmpty())
        return Baseline{input.against, now, nullptr};
    const Results &previous = input.previous;
    const QString &cluster = now->disk.cluster.path;
    const bool hasSameOptions = previous.latest && previous.latest->workspace->request == input.request
        && previous.latest->workspace->disk.cluster.path == cluster;
    if (hasSameOptions && !input.rereadsDisk && previous.baselineSource.against == input.against)
        return previous.baselineSource;
    // A commit never changes, but the dump under it may.
    return readBaseline(input.against, now,
                        {.skipsGatherNamespaces = input.skipsGatherNamespaces, .progress = progress},
                        hasSameOptions && cluster.isEmpty() ? previous.baselineSource : Baseline());
}

Result<Results> resultsOf(const AnalysisInput &input, const WorkspacePtr &workspace, const Baseline &source,
                          const std::stop_token &stop)
{
    const Results &previous = input.previous;
    Results results{.latest = reviewOf(workspace, previous.latest, stop), .baselineSource = source};
    results.baseline = source.workspace == workspace            ? results.latest
        : source.workspace == previous.baselineSource.workspace ? previous.baseline
                                                                : reviewOf(source.workspace, results.latest, stop);
    if (stop.stop_requested())
        return failure(u"Reading was cancelled.");
    results.shown = reviewToShow(input, results.latest);
    results.baselineName = source.against.kind == ManifestState::Kind::LastSave ? QString() : source.against.title();
    runTogether({
        [&] {
            results.impact = freedInBackground(
                std::make_shared<const Impact>(impactOf(renderedOf(*results.baseline), renderedOf(*results.shown))));
        },
        [&] { results.podChanges = podChangesBetween(results.baseline->admission, results.shown->admission); },
    });
    results.findings = findingsWithStep(*results.latest, *results.impact);
    return results;
}

} // namespace

Result<Results> analyse(const AnalysisInput &input, const std::stop_token &stop)
{
    const Progress progress{stop, [counter = input.filesRead](qsizetype count) { *counter = count; }};
    const ReadOptions reading{.unsaved = input.unsaved,
                              .previous = input.previous.latest ? input.previous.latest->workspace : nullptr,
                              .trustsPreviousDisk = !input.rereadsDisk,
                              .skipsGatherNamespaces = input.skipsGatherNamespaces,
                              .progress = progress};
    try {
        return readWorkspace(input.request, reading)
            .transform(freedInBackground<Workspace>)
            .and_then([&](const WorkspacePtr &workspace) {
                return baselineFor(input, workspace, progress).and_then([&](const Baseline &source) {
                    return resultsOf(input, workspace, source, stop);
                });
            });
    } catch (const std::bad_alloc &) {
        return failure(u"There is not enough memory for this workspace. Open a smaller folder, or allow more memory.");
    }
}

} // namespace slipway
