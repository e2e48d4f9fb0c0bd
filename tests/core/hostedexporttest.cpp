#include "document/reader.h"
#include "export/export.h"
#include "support/fleet.h"
#include "support/sandbox.h"

namespace slipway {
namespace {

ExportPlan exportHosted(const Sandbox &from, const Sandbox &to)
{
    const ExportOptions options{ExportTarget::Hosted, to.path()};
    return writeExport(planExport(from.review(), options), options);
}

QByteArray performanceProfile(const QByteArray &name)
{
    return manifest("performance.openshift.io/v2", "PerformanceProfile", name,
                    "{cpu: {reserved: 0-1, isolated: 2-7}, nodeSelector: {node-role.kubernetes.io/worker: ''}}");
}

} // namespace

class HostedExportTest : public QObject
{
    Q_OBJECT

private slots:
    void eachNodePoolGetsOnlyWhatIsMeantForIt();
    void exportingAHostedExportChangesNothing();
    void whatHyperShiftWouldRefuseIsAnError_data();
    void whatHyperShiftWouldRefuseIsAnError();
};

void HostedExportTest::eachNodePoolGetsOnlyWhatIsMeantForIt()
{
    const Sandbox in{{"a.yaml",
                      hostedCluster() + nodePoolOfEdge("edge-gpu") + nodePoolOfEdge("web")
                          + machineConfig("for-masters", "master", "{}")
                          + machineConfig("for-gpus", "gpu", "{kernelArguments: [gpu]}")
                          + kubeletConfig("for-all", "worker", "{maxPods: 300}")}};
    const Sandbox out;
    const ExportPlan plan = exportHosted(in, out);
    QCOMPARE(plan.skipped.size(), 1);
    QCOMPARE(plan.skipped.first().object, u"MachineConfig/for-masters"_s);
    const auto namesIn = [](const NodePoolConfig &config) {
        QStringList names;
        for (const ObjectPtr &object : config.unwrapped)
            names.append(object->name);
        return names.join(u' ');
    };
    const Review exported = out.review();
    QCOMPARE(namesIn(exported.cluster->nodePools.at(0)), u"for-all for-gpus"_s);
    QCOMPARE(namesIn(exported.cluster->nodePools.at(1)), u"for-all"_s);

    const Review previewed = in.review();
    for (const QString &name : {u"edge-gpu"_s, u"web"_s}) {
        QVERIFY(previewed.rendering.pool(name)->isRendered());
        QCOMPARE(previewed.rendering.pool(name)->renderedName.get(), exported.rendering.pool(name)->renderedName.get());
    }
}

void HostedExportTest::exportingAHostedExportChangesNothing()
{
    const Sandbox once;
    const Sandbox twice;
    exportHosted({{"a.yaml",
                   hostedCluster() + nodePoolOfEdge("web") + machineConfig("a", "worker", "{}")
                       + performanceProfile("fast") + manifest("v1", "Namespace", "shop", "{}")
                       + manifest("config.openshift.io/v1", "Proxy", "cluster", "{noProxy: .example.com}")}},
                 once);
    const Value cluster = parseFirstDocument(once.read("management/hostedcluster_clusters_edge.yaml"));
    QCOMPARE(cluster["spec"]["configuration"]["proxy"]["noProxy"].toString(), u".example.com"_s);
    QCOMPARE(exportHosted(once, twice).files.size(), 7);
    QCOMPARE(twice.read(".slipway-export.json"), once.read(".slipway-export.json"));
}

void HostedExportTest::whatHyperShiftWouldRefuseIsAnError_data()
{
    QTest::addColumn<QByteArray>("manifests");
    QTest::addColumn<QString>("rules");
    QTest::newRow("standalone") << featureGate("{}") << u"export-wrong-topology export-hosted-no-cluster"_s;
    QTest::newRow("two profiles") << hostedCluster() + nodePoolOfEdge("web") + performanceProfile("a")
            + performanceProfile("b")
                                  << u"export-hosted-limit"_s;
    QTest::newRow("conflict") << hostedCluster("{proxy: {noProxy: a}}")
            + manifest("config.openshift.io/v1", "Proxy", "cluster", "{noProxy: b}")
                              << u"export-hosted-conflict"_s;
    QTest::newRow("misspelt key") << hostedCluster("{featureGates: {}}") << u"schema-unknown-field"_s;
    QTest::newRow("replicas and scaling")
        << hostedCluster() + nodePoolOfEdge("web", ", replicas: 2, autoScaling: {min: 1, max: 2}") << u"schema-cel"_s;
}

void HostedExportTest::whatHyperShiftWouldRefuseIsAnError()
{
    QFETCH(QByteArray, manifests);
    const ExportPlan plan = exportHosted({{"a.yaml", manifests}}, {});
    QTEST(ruleIds(errorsOf(plan.findings)), "rules");
    QVERIFY(plan.files.isEmpty());
}

const Registered<HostedExportTest> hostedExportTest;

} // namespace slipway

#include "hostedexporttest.moc"
