#include "command.h"

#include "machineconfig/renderedcluster.h"
#include "workspace/workspace.h"

namespace slipway {
namespace {

QString describeFoundBy(FoundBy foundBy)
{
    switch (foundBy) {
    case FoundBy::Settings:
        return settingsFileName.toString();
    case FoundBy::Application:
        return u"Applications"_s;
    case FoundBy::ManagedCluster:
        return u"ManagedCluster"_s;
    case FoundBy::Placement:
        return u"Placement"_s;
    case FoundBy::Overlay:
        return u"overlays (a guess)"_s;
    case FoundBy::Folder:
        break;
    }
    return u"the PATH"_s;
}

QStringList pathsOf(const Cluster &cluster)
{
    const QStringList paths = cluster.plan->paths();
    const QString top = cluster.sources->topFolder();
    return paths.isEmpty() && cluster.plan->foundBy != FoundBy::Settings ? QStringList{top.isEmpty() ? u"."_s : top}
                                                                         : paths;
}

Value::Members clustersAsJson(const QList<ClusterPtr> &clusters)
{
    Value::Items items;
    for (const ClusterPtr &cluster : clusters) {
        const Value::Members head{{"name", cluster->name}, {"paths", Value::strings(pathsOf(*cluster))}};
        const Value::Members tail{{"foundBy", foundByName(cluster->plan->foundBy)}, {"labels", cluster->plan->labels}};
        items.append(Value::map(head + targetAsJson(*cluster, releaseOf(*cluster)) + tail));
    }
    return {{"clusters", Value::list(items)}};
}

void printClusters(const Terminal &out, const QList<ClusterPtr> &clusters)
{
    QList<Row> rows;
    for (const ClusterPtr &cluster : clusters) {
        rows.append({{cluster->name, Ink::Bold},
                     {releaseOf(*cluster).version.toString()},
                     {topologyName(cluster->topology)},
                     {describeFoundBy(cluster->plan->foundBy)},
                     {listed(pathsOf(*cluster), 3), Ink::Dim}});
    }
    out.table({u"CLUSTER"_s, u"RELEASE"_s, u"TOPOLOGY"_s, u"FOUND BY"_s, u"PATHS"_s}, rows);
}

ExitStatus reportClusters(const Invocation &invocation, const QList<ClusterPtr> &clusters)
{
    QList<std::pair<QString, ReportedFindings>> findings;
    const QList<ClusterPtr> library(clusters.size() > 1 ? 1 : 0, libraryOf(clusters.first()->workspace));
    for (const ClusterPtr &cluster : clusters + library) {
        findings.append({clusters.size() > 1 ? cluster->name : QString(),
                         finishFindings(readingFindings(*cluster, releaseOf(*cluster)), *cluster)});
    }
    const Answer answer{.findings = unitedFindings(findings),
                        .json = [&] { return clustersAsJson(clusters); },
                        .text = [&](const Terminal &out) { printClusters(out, clusters); }};
    return deliverForEach(invocation, clusters, answer);
}

Outcome runClusters(const Invocation &invocation)
{
    return readClusters(invocation.request).transform([&](const QList<ClusterPtr> &clusters) {
        return reportClusters(invocation, clusters);
    });
}

} // namespace

Command clustersCommand()
{
    return {u"clusters"_s,
            u"List the clusters that the files describe, and how each was found"_s,
            {},
            {u"clusters fleet"_s, u"clusters -o json"_s},
            runClusters};
}

} // namespace slipway
