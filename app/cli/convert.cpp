#include "command.h"

#include "document/jsonwriter.h"
#include "document/yamlwriter.h"
#include "review/review.h"

namespace slipway {
namespace {

Value objectsOf(const Cluster &cluster)
{
    Value::Items objects;
    for (const ObjectPtr &object : cluster.writtenObjects())
        objects.append(object->value);
    return Value::list(objects);
}

void printObjectsOf(const Terminal &out, const QList<ClusterPtr> &clusters)
{
    for (bool isFirst = true; const ClusterPtr &cluster : clusters) {
        const QByteArray comment = "# Cluster " + toCompactJson(cluster->name) + '\n';
        for (const ObjectPtr &object : cluster->writtenObjects())
            out.writeBytes((std::exchange(isFirst, false) ? "" : "---\n")
                           + (clusters.size() > 1 ? comment : QByteArray()) + toCanonicalYaml(object->value));
    }
}

ExitStatus reportObjects(const Invocation &invocation, const QList<ClusterPtr> &clusters)
{
    const bool hasSeveral = clusters.size() > 1;
    QList<const Cluster *> all;
    QList<std::pair<QString, ReportedFindings>> byCluster;
    Value::Items objects;
    Value::Items results;
    for (const ClusterPtr &cluster : hasSeveral ? clusters + QList{libraryOf(clusters.first()->workspace)} : clusters) {
        const ReportedFindings own = finishFindings(readingFindings(*cluster, releaseOf(*cluster)), *cluster);
        const Value written = objectsOf(*cluster);
        objects += written.items();
        byCluster.append({cluster->name, own});
        if (!cluster->plan)
            continue;
        all.append(cluster.get());
        if (hasSeveral && invocation.wantsJson)
            results.append(
                Value::map({{"name", cluster->name}, {"objects", written}, {"findings", findingsAsJson(own)}}));
    }
    const ReportedFindings findings = hasSeveral ? unitedFindings(byCluster) : byCluster.first().second;
    if (invocation.wantsJson) {
        const Value answer = Value::map({{"objects", Value::list(objects)},
                                         {"clusters", unlessZero(Value::list(results))},
                                         {"findings", findingsAsJson(findings)}});
        invocation.out.writeBytes(toIndentedJson(answer) + '\n');
    } else {
        printObjectsOf(invocation.out, clusters);
        printFindings(invocation.err, findings, all);
        if (!findings.isEmpty())
            printSummary(invocation.err, findings, all);
    }
    return hasErrors(findings) ? ExitStatus::Errors : ExitStatus::Clean;
}

Outcome runConvert(const Invocation &invocation)
{
    return readClusters(invocation.request).transform([&](const QList<ClusterPtr> &clusters) {
        return reportObjects(invocation, clusters);
    });
}

} // namespace

Command convertCommand()
{
    return {u"convert"_s,
            u"Print every object as the API server would receive it"_s,
            {},
            {u"convert 99-worker-chrony.bu"_s, u"convert manifests -o json"_s},
            runConvert};
}

} // namespace slipway
