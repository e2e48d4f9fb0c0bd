#include "export/export.h"

#include "export/outputfolder.h"
#include "export/payload.h"
#include "export/targets.h"
#include "host/disk.h"

#include <algorithm>

namespace slipway {
namespace {

/// In the order of the enum.
constexpr std::array targetNames{"install"_L1, "cluster"_L1, "hosted"_L1, "payload"_L1};

/// In a hosted export a role names a NodePool, so the rendering's pools say nothing about it.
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
        if (finding.rule == Rule::ButaneGzipBytes)
            finding.severity = Severity::Warning;
    }
    return findings + checkTopology(*review.cluster, target);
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
    std::ranges::sort(plan.files, {}, &FileToWrite::path);
    if (!options.folder.isEmpty())
        checkOutputFolder(options, plan);
    plan.findings =
        finishFindings(checksBefore(review, options.target) + asBlockers(plan.findings), *review.cluster).list();
    return plan;
}

ExportPlan writeExport(ExportPlan plan, const ExportOptions &options)
{
    if (!hasErrors(plan.findings)) {
        if (const auto written = writeOutputFolder(options.folder, plan); !written)
            plan.findings.append(
                {Rule::ExportWriteFailed,
                 {},
                 phrase(u"Cannot write %1. Free some space, or choose another folder.", written.error())});
    }
    if (hasErrors(plan.findings)) {
        plan.files.clear();
        plan.removals.clear();
    }
    return plan;
}

Result<WorkspaceRequest> requestForExport(WorkspaceRequest request, const QString &folder)
{
    for (const QString &path : request.paths.isEmpty() ? QStringList{u"."_s} : request.paths) {
        if (realPath(path) == realPath(folder))
            return failure(u"%1 is the workspace itself. Export into another folder.", folder);
    }
    request.excludedFolder = folder;
    return request;
}

QString nextStepAfter(const ExportOptions &options)
{
    constexpr std::array<QStringView, targetNames.size()> steps{
        u"Copy %1 over the installer's folder after \"openshift-install create manifests\".",
        u"Apply it with: oc apply -k %1",
        u"On the management cluster: oc apply -k %1/management. Then apply the folder guest, if there is one, to the "
        u"hosted cluster.",
        u"%1 has what \"make update\" generates in openshift/api. Make the same change in its features/features.go.",
    };
    return phrase(steps.at(static_cast<size_t>(options.target)), options.folder);
}

} // namespace slipway
