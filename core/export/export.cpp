#include "export/export.h"

#include "export/outputfolder.h"
#include "export/targets.h"
#include "host/disk.h"

#include <algorithm>

namespace slipway {
namespace {

Findings checksBefore(const Review &review, ExportTarget target)
{
    Findings findings = review.findings;
    if (target == ExportTarget::Install)
        findings += findDrift(*review.workspace, review.release, review.gates, review.rendering, {.isAsExported = true})
                        .findings;
    for (Finding &finding : findings) {
        if (finding.rule == Rule::ButaneGzipBytes)
            finding.severity = Severity::Warning;
    }
    if (review.workspace->topology != Topology::Standalone) {
        findings.append(
            {Rule::ExportWrongTopology,
             {},
             u"This export is for a standalone cluster, and the workspace describes a hosted one. Choose the topology standalone if that is wrong."_s});
    }
    return findings;
}

} // namespace

ExportPlan planExport(const Review &review, const ExportOptions &options)
{
    ExportPlan plan{.findings = checksBefore(review, options.target)};
    const QList<ExportedObject> objects = exportedObjects(*review.workspace, options, plan);
    if (objects.isEmpty())
        plan.findings.append({Rule::ExportEmpty, {}, u"The workspace has no object to export. Add a manifest."_s});
    else if (options.target == ExportTarget::Install)
        layOutForInstall(objects, review.gates, plan);
    else
        layOutForCluster(objects, plan);
    std::ranges::sort(plan.files, {}, &FileToWrite::path);
    if (!options.folder.isEmpty())
        checkOutputFolder(options, plan);
    plan.findings = withoutRepeats(withoutSilenced(plan.findings, review.workspace->settings.silences));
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
    if (options.target == ExportTarget::Install)
        return phrase(u"Copy %1 over the installer's folder after \"openshift-install create manifests\".",
                      options.folder);
    return phrase(u"Apply it with: oc apply -k %1", options.folder);
}

} // namespace slipway
