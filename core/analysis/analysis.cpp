#include "analysis/analysis.h"

#include "host/disk.h"
#include "impact/wording.h"
#include "machineconfig/draftdefaults.h"
#include "parallel/background.h"
#include "review/changeverdict.h"
#include "upgrade/planning.h"
#include "workspace/workspace.h"

namespace slipway {
namespace {

/// Rendering the pools a second time, as bootstrap does, matters only for an install.
ReviewPtr reviewOf(const ClusterPtr &cluster, const ReviewPtr &previous, const std::stop_token &stop,
                   Purpose purpose = Purpose::Change, const AnalysisOptions &options = {})
{
    const ReviewOptions asked{.findsDrift = purpose == Purpose::Install || options.bootstrapIgnoresGates,
                              .bootstrapIgnores =
                                  options.bootstrapIgnoresGates ? QList{kinds::featureGate} : QList<Kind>(),
                              .previous = previous.get(),
                              .stop = stop};
    return freedInBackground(std::make_shared<const Review>(review(cluster, asked)));
}

QSet<QString> unreadableFiles(const Review &review)
{
    QSet<QString> files;
    for (const Finding &finding : unreadableText(*review.cluster))
        files.insert(finding.place.file);
    return files;
}

/// The latest review, unless a file has just become unreadable.
ReviewPtr reviewToShow(const AnalysisInput &input, const Results &results, const std::stop_token &stop)
{
    const ReviewPtr &latest = results.latest;
    const ReviewPtr &lastGood = input.previous.shown;
    const bool isNewlyBroken = lastGood && lastGood->cluster->sources->request == input.request
        && !unreadableFiles(*lastGood).contains(unreadableFiles(*latest));
    if (!isNewlyBroken)
        return latest;
    return latest->drift && !lastGood->drift
        ? reviewOf(lastGood->cluster, lastGood, stop, results.purpose, input.options)
        : lastGood;
}

/// The baseline may never have been applied to a cluster, so what a cluster would refuse is only a warning.
ReportedFindings findingsWithStep(const Review &latest, const ChangeReview &change)
{
    Findings ofStep;
    for (const Finding &finding : change.ofStep) {
        const auto isSame = [&](const Finding &known) {
            return known.rule == finding.rule && known.place == finding.place;
        };
        if (std::ranges::none_of(latest.findings, isSame))
            ofStep.append(finding.isError() ? finding.as(Severity::Warning) : finding);
    }
    return latest.findings + finishFindings(ofStep, *latest.cluster);
}

/// A custom pool's drift does no harm and often cannot be avoided, so it is only a note.
ReportedFindings findingsOfInstall(const Review &latest)
{
    Findings findings = latest.installFindings.list();
    for (Finding &finding : findings) {
        if (finding.rule == Rule::BootstrapDrift && !finding.isError())
            finding.severity = Severity::Note;
    }
    return finishFindings(findings, *latest.cluster);
}

void judgeForPurpose(Results &results, const std::stop_token &stop)
{
    const Review &latest = *results.latest;
    switch (results.purpose) {
    case Purpose::Install:
        results.readiness = readinessToInstall(latest);
        results.findings = latest.findings + findingsOfInstall(latest);
        break;
    case Purpose::Change:
        results.readiness = readinessToApply(latest);
        results.findings = results.isRollout() ? findingsWithStep(latest, *results.change) : latest.findings;
        break;
    case Purpose::Upgrade: {
        const std::optional<Upgrade> upgrade = results.upgradeTarget().transform(
            [&](Version to) { return planUpgradeUntilStopped(renderedOf(latest), to, stop); });
        results.readiness = readinessToUpgrade(latest, upgrade);
        results.findings = upgrade ? latest.findings + upgrade->findings : latest.findings;
        break;
    }
    }
}

/// The window always shows a cluster, also when an edit has just renamed the chosen one.
Result<ClusterPtr> readClusterToShow(const WorkspaceRequest &request, const ReadOptions &options,
                                     const Cluster *earlier)
{
    return readWorkspace(request, options).and_then([&](const WorkspacePtr &workspace) {
        const ClusterPlanPtr chosen = workspace->find(request.clusterName);
        return clusterOf(workspace, chosen ? chosen : workspace->plans.first(), UnusedFiles::Covered, options, earlier);
    });
}

/// The dump may have been detached, and the other cluster renamed or opened.
bool isStillThere(const ManifestState &state, const Cluster &now)
{
    if (state.isOtherCluster())
        return state.name != now.name && now.workspace->find(state.name);
    return state.kind != ManifestState::Kind::Running || now.hasDump();
}

Result<Baseline> baselineFor(const AnalysisInput &input, const ClusterPtr &now, const Progress &progress)
{
    const ManifestState against = isStillThere(input.against, *now) ? input.against : ManifestState();
    if (against.kind == ManifestState::Kind::LastSave && input.unsaved.isEmpty())
        return Baseline{against, now, nullptr};
    const Results &previous = input.previous;
    const Sources *earlier = previous.latest ? previous.latest->cluster->sources.get() : nullptr;
    const QString &dump = now->sources->disk.dump.path;
    const bool hasSameOptions = earlier && earlier->request == input.request && earlier->disk.dump.path == dump
        && previous.latest->cluster->name == now->name;
    if (hasSameOptions && !input.rereadsDisk && previous.baselineSource.state == against && against.isWholeWorkspace())
        return previous.baselineSource;
    // A commit never changes, but the dump under it may.
    return readBaseline(against, now, {.skipsGatherNamespaces = input.skipsGatherNamespaces, .progress = progress},
                        hasSameOptions && dump.isEmpty() ? previous.baselineSource : Baseline());
}

ReviewPtr baselineReview(const Results &results, const Results &previous, const std::stop_token &stop)
{
    const ClusterPtr &cluster = results.baselineSource.cluster;
    if (cluster == results.latest->cluster)
        return results.latest;
    if (cluster == previous.baselineSource.cluster)
        return previous.baseline;
    const ManifestState &state = results.baselineSource.state;
    const bool isSameOther = state.isOtherCluster() && state == previous.baselineSource.state;
    return reviewOf(cluster, isSameOther ? previous.baseline : results.latest, stop);
}

/// One cluster does not turn into another, so nothing is removed from it. And each has its own Nodes, of course.
void keepOnlyDifferences(ChangeReview &change)
{
    change.alerts.clear();
    change.objects.removeIf([](const ObjectChange &each) { return each.object().is(kinds::node); });
}

Result<Results> analyseWhileMemoryLasts(const AnalysisInput &input, const std::stop_token &stop)
{
    const Results &previous = input.previous;
    const Progress progress{stop, [counter = input.filesRead](qsizetype count) { *counter = count; }};
    const Cluster *earlier = previous.latest ? previous.latest->cluster.get() : nullptr;
    const ReadOptions options{.unsaved = input.unsaved,
                              .previous = earlier ? earlier->sources : nullptr,
                              .trustsPreviousDisk = !input.rereadsDisk,
                              .skipsGatherNamespaces = input.skipsGatherNamespaces,
                              .progress = progress};
    const Result<ClusterPtr> cluster =
        readClusterToShow(input.request, options, earlier).transform(freedInBackground<Cluster>);
    if (!cluster)
        return std::unexpected(cluster.error());
    const Result<Baseline> baseline = baselineFor(input, *cluster, progress);
    if (!baseline)
        return std::unexpected(baseline.error());

    const Purpose purpose = input.options.purpose.value_or(likelyPurpose(**cluster));
    Results results{.latest = reviewOf(*cluster, previous.latest, stop, purpose, input.options),
                    .baselineSource = *baseline,
                    .options = input.options,
                    .purpose = purpose};
    results.baseline = baselineReview(results, previous, stop);
    if (stop.stop_requested())
        return failure(u"Reading was cancelled.");
    results.shown = reviewToShow(input, results, stop);
    const Result<ClusterPtr> compared = comparableWith(*baseline, results.shown->cluster);
    if (!compared)
        return std::unexpected(compared.error());
    const ReviewPtr after =
        *compared == results.shown->cluster ? results.shown : reviewOf(*compared, results.shown, stop);
    if (stop.stop_requested())
        return failure(u"Reading was cancelled.");
    ChangeReview change = reviewChange(*results.baseline, *after, {.previous = previous.change.get()});
    if (baseline->state.isOtherCluster())
        keepOnlyDifferences(change);
    results.change = freedInBackground(std::make_shared<const ChangeReview>(std::move(change)));
    judgeForPurpose(results, stop);
    return results;
}

} // namespace

QString Results::baselineName() const
{
    return baselineSource.state.kind == ManifestState::Kind::LastSave ? QString() : baselineSource.state.title();
}

std::array<QString, 2> Results::sideNames() const
{
    const ManifestState &state = baselineSource.state;
    return {state.title(), state.isOtherCluster() ? shown->cluster->name : u"this workspace"_s};
}

std::optional<Version> Results::upgradeTarget() const
{
    const Version now = shown->release.version;
    if (options.upgradeTo > now)
        return options.upgradeTo;
    for (const DraftDefault &draft : readDraftDefaults(*shown->cluster).drafts) {
        if (draft.release > now)
            return draft.release;
    }
    const auto next = std::ranges::upper_bound(coveredReleases(), now);
    return next == coveredReleases().end() ? std::nullopt : std::optional(*next);
}

bool Results::isRollout() const
{
    return purpose != Purpose::Install && !baselineSource.state.isOtherCluster();
}

QString Results::withDisplayPaths(QString text) const
{
    const ManifestState &state = baselineSource.state;
    if (baselineSource.checkout)
        text = baselineSource.checkout->withRevisionPaths(text);
    else if (state.kind == ManifestState::Kind::Folder)
        text.replace(state.name + u'/', fileNameOf(state.name) + u'/');
    return shown->cluster->sources->withShortPaths(text);
}

QString describeDifferences(const Results &results)
{
    const ChangeReview &change = *results.change;
    QString objects = change.objects.isEmpty() ? u"The design differs"_s : describeObjectChanges(change.objects);
    if (results.baselineSource.state.isOtherCluster())
        objects = phrase(u"From %1 to %2: %3", results.sideNames()[0], results.sideNames()[1],
                         change.objects.isEmpty() ? u"the same objects, but other nodes or gates"_s : objects);
    return (QStringList{objects} + describeGateChanges(change.impact.gates)).join(u" · ");
}

Result<Results> analyse(const AnalysisInput &input, const std::stop_token &stop)
{
    try {
        return analyseWhileMemoryLasts(input, stop);
    } catch (const std::bad_alloc &) {
        return failure(u"There is not enough memory for this workspace. Open a smaller folder, or allow more memory.");
    }
}

} // namespace slipway
