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
    Value::Items steps;
    for (const auto &[text, command] : plan.nextSteps)
        steps.append(Value::map({{"text", text}, {"command", unlessZero(command)}}));
    return {{"files", Value::list(files)},
            {"skipped", Value::list(skipped)},
            {"removed", Value::strings(plan.removals)},
            {"nextSteps", Value::list(steps)}};
}

void printPlan(const Terminal &out, const ExportPlan &plan)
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
    if (plan.files.isEmpty())
        return;
    out.line({{u"\nNext:"_s}});
    for (const QString &line : stepsAsScript(plan.nextSteps).split(u'\n', Qt::SkipEmptyParts))
        out.line({{line}});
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
                                invocation.has(u"include-secrets"), invocation.has(u"with-config")};
    if (options.folder.isEmpty())
        return failure(u"export needs --out DIR.");
    if (options.writesInstallConfig && options.target != ExportTarget::Install)
        return failure(u"--with-config goes only with --for install.");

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
                       .text = [&](const Terminal &out) { printPlan(out, plan); },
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
             {u"include-secrets"_s, u"also write Secrets and credentials, readable only by you"_s},
             {u"with-config"_s, u"for install, also write install-config.yaml and agent-config.yaml"_s}},
            {u"export manifests --for cluster --out build/cluster"_s,
             u"export manifests --for install --with-config --out build/install"_s,
             u"export slipway.yaml --for payload --out ~/src/api --force"_s},
            runExport};
}

} // namespace slipway
