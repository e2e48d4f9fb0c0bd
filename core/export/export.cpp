#include "export/export.h"

#include "export/nextsteps.h"
#include "export/outputfolder.h"
#include "export/payload.h"
#include "export/sourcechecks.h"
#include "export/targets.h"
#include "host/disk.h"

#include <algorithm>

namespace slipway {
namespace {

/// In the order of the enum.
constexpr std::array targetNames{"install"_L1, "cluster"_L1, "hosted"_L1, "payload"_L1};

/// A hosted export has its own warning for what it leaves out.
constexpr std::array noPoolRules{Rule::MachineConfigNoPool, Rule::KubeletConfigNoPool, Rule::RuntimeConfigNoPool,
                                 Rule::ProfileNoPool};

Findings checkTopology(const Cluster &cluster, ExportTarget target)
{
    const Topology needed = target == ExportTarget::Hosted ? Topology::Hosted : Topology::Standalone;
    if (cluster.topology == needed)
        return {};
    return {{Rule::ExportWrongTopology,
             {},
             phrase(u"This export is for a %1 cluster, and the workspace describes a %2 one. Choose another target, or "
                    u"the topology %1.",
                    topologyName(needed), topologyName(cluster.topology))}};
}

/// Only an install reads these files. Their gates decide what a running cluster takes too, and keep their rules.
bool stopsOnlyAnInstall(const Finding &finding, const Cluster &cluster)
{
    if (finding.rule == Rule::InstallConfigInvalid || finding.rule == Rule::AgentConfigInvalid)
        return true;
    const ManifestFilePtr file = finding.isError() ? cluster.sources->parsed.value(finding.place.file) : nullptr;
    return file && file->installer && !finding.place.field.startsWith(u"feature");
}

Findings checksBefore(const Review &review, ExportTarget target)
{
    if (target == ExportTarget::Payload)
        return readingFindings(*review.cluster, review.release) + review.release.gateFindings;
    Findings findings = review.findings.list();
    if (target == ExportTarget::Install)
        findings +=
            findDrift(*review.cluster, review.release, review.gates, review.rendering, {.isAsExported = true}).findings;
    if (target == ExportTarget::Hosted)
        findings.removeIf([](const Finding &finding) { return std::ranges::contains(noPoolRules, finding.rule); });
    for (Finding &finding : findings) {
        // An install creates its manifests before the operators have brought their policies.
        if (finding.rule == Rule::ButaneGzipBytes
            || (finding.rule == Rule::ClusterPolicy && finding.isError() && target == ExportTarget::Install)
            || (target != ExportTarget::Install && stopsOnlyAnInstall(finding, *review.cluster)))
            finding.severity = Severity::Warning;
    }
    // An export has its own word for an empty workspace.
    findings.removeIf([](const Finding &finding) { return finding.rule == Rule::NoManifests; });
    return withSourceErrors(findings, *review.cluster) + checkTopology(*review.cluster, target);
}

StaleFiles staleFilesFor(const Review &review, ExportTarget target)
{
    // A payload is made from the gates alone.
    return target != ExportTarget::Payload && review.coverage.missesSources() ? StaleFiles::Kept : StaleFiles::Removed;
}

} // namespace

QStringList exportTargetNames()
{
    return {targetNames.begin(), targetNames.end()};
}

std::optional<ExportTarget> exportTargetNamed(const QString &name)
{
    const qsizetype index = exportTargetNames().indexOf(name);
    return index < 0 ? std::nullopt : std::optional(static_cast<ExportTarget>(index));
}

ExportTarget likelyExportTarget(const Cluster &cluster)
{
    if (cluster.topology == Topology::Hosted)
        return ExportTarget::Hosted;
    return cluster.installConfig->exists() ? ExportTarget::Install : ExportTarget::Cluster;
}

ExportPlan planExport(const Review &review, const ExportOptions &options)
{
    ExportPlan plan;
    switch (options.target) {
    case ExportTarget::Install:
        planForInstall(review, options, plan);
        break;
    case ExportTarget::Cluster:
        planForCluster(review, options, plan);
        break;
    case ExportTarget::Hosted:
        planForHosted(review, options, plan);
        break;
    case ExportTarget::Payload:
        plan.files = payloadFilesOf(review.release);
        break;
    }
    if (options.target != ExportTarget::Install)
        plan.nextSteps = stepsToApply(options, plan);
    std::ranges::sort(plan.files, {}, &FileToWrite::path);
    if (!options.folder.isEmpty())
        checkOutputFolder(options, staleFilesFor(review, options.target), plan);
    plan.findings =
        finishFindings(checksBefore(review, options.target) + asBlockers(plan.findings), *review.cluster).list();
    return plan;
}

ExportPlan writeExport(ExportPlan plan, const ExportOptions &options)
{
    if (!hasErrors(plan.findings)) {
        if (const auto written = writeOutputFolder(options.folder, plan); !written)
            plan.findings.append({Rule::ExportWriteFailed, {}, written.error()});
    }
    if (hasErrors(plan.findings)) {
        plan.files.clear();
        plan.removals.clear();
        plan.nextSteps.clear();
    }
    return plan;
}

Result<void> checkFolderHoldsNoSources(const Sources &sources, const QString &folder)
{
    const QString real = realPath(folder);
    for (const ParsedRoot &root : sources.roots) {
        if (realPath(root.path) == real)
            return failure(u"%1 is the workspace itself. Export into another folder.", folder);
        const QString realRoot = root.realFolder();
        if (root.path == u"-" || (!isWithin(real, realRoot) && !isWithin(realRoot, real)))
            continue;
        for (const ManifestFilePtr &file : root.files) {
            const bool isManifest = !file->objects.isEmpty() || file->installer
                || file->role == ManifestFile::Role::Butane || file->role == ManifestFile::Role::Kustomization;
            if (isManifest && isWithin(realPath(file->source.path), real))
                return failure(u"%1 holds manifests of the workspace, such as %2. Export into another folder.", folder,
                               file->source.path);
        }
    }
    return {};
}

} // namespace slipway
