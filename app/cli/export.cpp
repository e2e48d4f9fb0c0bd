#include "command.h"

#include "export/export.h"
#include "workspace/workspace.h"

namespace slipway {
namespace {

Value::Members planAsJson(const ExportPlan &plan)
{
    Value::Items files;
    for (const FileToWrite &file : plan.files)
        files.append(file.path);
    Value::Items skipped;
    for (const auto &[object, reason] : plan.skipped)
        skipped.append(Value::map({{"object", object}, {"reason", reason}}));
    return {
        {"files", Value::list(files)}, {"skipped", Value::list(skipped)}, {"removed", Value::strings(plan.removals)}};
}

void printPlan(const Terminal &out, const ExportPlan &plan, const ExportOptions &options)
{
    if (hasErrors(plan.findings)) {
        out.line({{u"Nothing was written."_s, Ink::Red}});
        return;
    }
    QList<Row> rows;
    for (const FileToWrite &file : plan.files)
        rows.append({{u"wrote"_s, Ink::Green}, {file.path}});
    for (const QString &path : plan.removals)
        rows.append({{u"removed"_s, Ink::Yellow}, {path}});
    QMap<QString, QStringList> skippedByReason;
    for (const auto &[object, reason] : plan.skipped)
        skippedByReason[reason].append(object);
    for (const auto &[reason, objects] : skippedByReason.asKeyValueRange())
        rows.append({{u"left out"_s, Ink::Dim}, {phrase(u"%1: %2", reason, listed(objects, 3)), Ink::Dim}});
    out.table({{}, {}}, rows);
    if (!plan.files.isEmpty())
        out.line({{u'\n' + nextStepAfter(options)}});
}

/// A hub's folder also describes the hosted cluster that it runs.
Result<ClusterPtr> readClusterFor(ExportTarget target, const WorkspaceRequest &request)
{
    Result<ClusterPtr> cluster = readCluster(request);
    if (!cluster || target != ExportTarget::Hosted || (*cluster)->topology == Topology::Hosted || request.topology
        || (*cluster)->settings.topology || !(*cluster)->last(kinds::hostedCluster))
        return cluster;
    ClusterPlan plan = *(*cluster)->plan;
    plan.settings.topology = Topology::Hosted;
    return clusterOf((*cluster)->workspace, std::make_shared<const ClusterPlan>(plan),
                     (*cluster)->coversUnused ? UnusedFiles::Covered : UnusedFiles::LeftOut);
}

Outcome runExport(const Invocation &invocation)
{
    const auto target = exportTargetNamed(invocation.option(u"for"));
    if (!target)
        return failure(u"export needs --for with %1.", alternatives(exportTargetNames()));
    const ExportOptions options{*target, invocation.option(u"out"), invocation.has(u"force"),
                                invocation.has(u"include-secrets")};
    if (options.folder.isEmpty())
        return failure(u"export needs --out DIR.");

    const Result<ClusterPtr> read = readClusterFor(*target, invocation.request);
    if (!read)
        return std::unexpected(read.error());
    const ClusterPtr &cluster = *read;
    if (const auto usable = checkFolderHoldsNoSources(*cluster->sources, options.folder); !usable)
        return std::unexpected(usable.error());
    const Review checked = review(cluster);
    const ExportPlan plan = writeExport(planExport(checked, options), options);
    return deliver(invocation, *cluster, checked.release,
                   {
                       .findings = finishFindings(plan.findings, *cluster),
                       .json = [&] { return planAsJson(plan); },
                       .text = [&](const Terminal &out) { printPlan(out, plan, options); },
                       .coverage = checked.coverage,
                   });
}

} // namespace

Command exportCommand()
{
    return {u"export"_s,
            u"Write validated files for an install, a running or hosted cluster, or openshift/api"_s,
            {{u"for"_s, u"install (openshift-install), cluster or hosted (oc apply -k), or payload (openshift/api)"_s,
              u"TARGET"_s},
             {u"out"_s, u"the folder to write into"_s, u"DIR"_s},
             {u"force"_s, u"also replace files that Slipway did not write"_s},
             {u"include-secrets"_s, u"also write Secrets, readable only by you"_s}},
            {u"export manifests --for cluster --out build/cluster"_s,
             u"export manifests --for install --out install-dir --force"_s,
             u"export slipway.yaml --for payload --out ~/src/api --force"_s},
            runExport};
}

} // namespace slipway
