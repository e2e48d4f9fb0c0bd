#include "session/analysis.h"

#include "gates/updates.h"
#include "host/disk.h"

namespace slipway {
namespace {

Result<ReviewPtr> reviewOf(const WorkspaceRequest &request, Reading reading, const ReviewPtr &previous)
{
    reading.previous = previous ? previous->workspace : nullptr;
    return readWorkspace(request, reading).transform([&](const WorkspacePtr &workspace) {
        return std::make_shared<const Review>(
            review(workspace, {.findsDrift = true, .previous = previous.get(), .stop = reading.progress.stop}));
    });
}

QSet<QString> unreadableFiles(const Review &review)
{
    QSet<QString> files;
    for (const Finding &finding : unreadableText(*review.workspace))
        files.insert(finding.place.file);
    return files;
}

/// No cluster need have the baseline yet, so what one would refuse is only a warning.
Findings findingsAgainst(const Review &baseline, const Review &latest)
{
    Findings findings = latest.findings;
    for (const Finding &finding : checkSetChange(baseline.gates.selection, latest.gates.selection))
        findings += withoutSilenced({finding.as(Severity::Warning)}, latest.workspace->settings.silences);
    return findings;
}

Result<ReviewPtr> baselineOf(const AnalysisInput &input, const ReviewPtr &latest, const Progress &progress)
{
    if (input.against.isEmpty() && input.unsaved.isEmpty())
        return latest;
    WorkspaceRequest request = input.request;
    if (!input.against.isEmpty())
        request = {.paths = {input.against},
                   .release = request.release,
                   .topology = request.topology,
                   .cluster = request.cluster};
    const ReviewPtr &known = input.previous.baseline;
    if (known && !input.rereadsDisk && known->workspace->request == request)
        return known;
    return reviewOf(
        request,
        {.trustsPreviousDisk = true, .skipsGatherNamespaces = input.skipsGatherNamespaces, .progress = progress},
        latest);
}

} // namespace

Result<Results> analyse(const AnalysisInput &input, const std::stop_token &stop)
{
    const Progress progress{stop, [counter = input.filesRead](qsizetype count) { *counter = count; }};
    const Reading reading{.unsaved = input.unsaved,
                          .trustsPreviousDisk = !input.rereadsDisk,
                          .skipsGatherNamespaces = input.skipsGatherNamespaces,
                          .progress = progress};
    return reviewOf(input.request, reading, input.previous.latest).and_then([&](const ReviewPtr &latest) {
        return baselineOf(input, latest, progress).transform([&](const ReviewPtr &baseline) {
            const ReviewPtr &lastGood = input.previous.shown;
            const bool isNewlyBroken = lastGood && lastGood->workspace->request == input.request
                && !unreadableFiles(*lastGood).contains(unreadableFiles(*latest));
            return Results{latest, isNewlyBroken ? lastGood : latest, baseline, fileNameOf(input.against),
                           findingsAgainst(*baseline, *latest)};
        });
    });
}

} // namespace slipway
