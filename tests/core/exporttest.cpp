#include "export/export.h"
#include "core/anyworkspace.h"
#include "core/properties.h"
#include "support/system.h"

#include <QDir>

namespace slipway {
namespace {

ExportPlan exportTo(const Sandbox &from, const QString &folder, ExportOptions options = {})
{
    options.folder = folder;
    return writeExport(planExport(from.review(), options), options);
}

QStringList entriesOf(const QString &folder)
{
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QByteArray settings(const QByteArray &name, const QByteArray &value = "a")
{
    return dataObject("ConfigMap", name, value);
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void aClusterExportIsInApplyOrderAndClean();
    void exportingAnExportChangesNothing_data();
    void exportingAnExportChangesNothing();
    void exportingAPayloadExportChangesNothing();
    void anErrorOrDriftWritesNothing();
    void onlySlipwaysOwnFilesAreReplacedOrRemoved();
    void whileASourceIsLeftOutEarlierFilesStayListed();
    void anExportInsideTheWorkspaceNeverBecomesASource();
    void nothingIsWrittenThroughALinkEvenByForce();
    void aRefusedWriteLeavesTheFolderAsItWas();
    void secretsGoOnlyOnRequestAndOnlyToTheirOwner();
};

void ExportTest::aClusterExportIsInApplyOrderAndClean()
{
    const Sandbox in{{"a.yaml",
                      kubeletConfig("a", "infra", "{maxPods: 300}") + customPool("infra")
                          + featureGate("{}\nstatus: {}") + manifest("v1", "Node", "a", "{}")}};
    const Sandbox out;
    const ExportPlan plan = exportTo(in, out.path());
    QVERIFY(out.read("kustomization.yaml")
                .contains("- featuregate_cluster.yaml\n- machineconfigpool_infra.yaml\n- kubeletconfig_a.yaml\n"));
    QVERIFY(!out.read("featuregate_cluster.yaml").contains("status"));
    QCOMPARE(plan.skipped.at(0).reason, u"observed"_s);
}

void ExportTest::exportingAnExportChangesNothing_data()
{
    QTest::addColumn<QString>("target");
    for (const char *target : {"cluster", "install", "hosted"})
        QTest::newRow(target) << toText(target);
}

void ExportTest::exportingAnExportChangesNothing()
{
    QFETCH(QString, target);
    const ExportOptions options{.target = *exportTargetNamed(target), .includesSecrets = true};
    checkProperty(
        [&] {
            const Sandbox in;
            fillWithValidManifests(in,
                                   options.target == ExportTarget::Hosted ? Topology::Hosted : Topology::Standalone);
            const Sandbox once;
            const ExportPlan first = exportTo(in, once.path(), options);
            RC_LOG() << qPrintable(ruleIds(errorsOf(first.findings)));
            RC_PRE(!hasErrors(first.findings));
            const Sandbox twice;
            RC_ASSERT(!hasErrors(exportTo(once, twice.path(), options).findings));
            RC_ASSERT(twice.contents().toStdString() == once.contents().toStdString());
            RC_ASSERT(exportTo(in, twice.path(), options).removals.isEmpty());
            RC_ASSERT(twice.contents().toStdString() == once.contents().toStdString());
        },
        15, Shrinking::Off);
}

void ExportTest::exportingAPayloadExportChangesNothing()
{
    checkProperty(
        [] {
            const QByteArray release = "release: '" + anyOf({"4.18", "4.20", "4.21", "4.22", "5.0"}) + "'\n";
            const Sandbox once;
            const ExportOptions options{.target = ExportTarget::Payload};
            RC_ASSERT(
                !hasErrors(exportTo({{"slipway.yaml", release + anyDraftGates()}}, once.path(), options).findings));
            const Sandbox twice;
            exportTo({{"slipway.yaml", release + "payload: " + once.path().toUtf8()}}, twice.path(), options);
            RC_ASSERT(twice.contents().toStdString() == once.contents().toStdString());
        },
        6, Shrinking::Off);
}

void ExportTest::anErrorOrDriftWritesNothing()
{
    const Sandbox out;
    QVERIFY(exportTo({{"a.yaml", settings("a") + "---\nb: ["}}, out.path("new")).files.isEmpty());
    const Sandbox drifting{
        {"a.yaml", kubeletConfig("a", "worker", "{maxPods: 1}") + kubeletConfig("b", "worker", "{maxPods: 2}")}};
    QCOMPARE(ruleIds(errorsOf(exportTo(drifting, out.path("new"), {.target = ExportTarget::Install}).findings)),
             u"bootstrap-multiple-configs"_s);
    QCOMPARE(entriesOf(out.path()), QStringList());
}

void ExportTest::onlySlipwaysOwnFilesAreReplacedOrRemoved()
{
    const Sandbox out{{"other.txt", "mine"}};
    exportTo({{"a.yaml", settings("a") + settings("b") + settings("c")}}, out.path());
    out.write("configmap_a.yaml", "edited");
    out.write("configmap_b.yaml", "edited");
    const Sandbox next{{"a.yaml", settings("a", "b")}};
    QCOMPARE(ruleIds(errorsOf(exportTo(next, out.path()).findings)), u"export-would-overwrite"_s);
    QCOMPARE(out.read("configmap_a.yaml"), "edited");

    QVERIFY(ruleIds(exportTo(next, out.path(), {.force = true}).findings).contains(u"export-stale-kept"));
    QCOMPARE(entriesOf(out.path()).join(u' '),
             u".slipway-export.json configmap_a.yaml configmap_b.yaml kustomization.yaml other.txt"_s);
}

void ExportTest::whileASourceIsLeftOutEarlierFilesStayListed()
{
    const Sandbox from{{"a.yaml", settings("a")}, {"z.yaml", manifest("v1", "Namespace", "z", "{}")}};
    const Sandbox out;
    exportTo(from, out.path());
    const QByteArray before = out.contents();
    from.write("z.yaml", "{{ if .x }}\nkind: Namespace\n");
    QVERIFY(ruleIds(exportTo(from, out.path()).findings).contains(u"export-stale-kept"));
    QCOMPARE(out.contents(), before);

    from.write("z.yaml", "");
    QCOMPARE(exportTo(from, out.path()).removals, {u"namespace_z.yaml"_s});
}

void ExportTest::anExportInsideTheWorkspaceNeverBecomesASource()
{
    const Sandbox from{{"a.yaml", settings("a") + settings("b")}};
    exportTo(from, from.path("out"));
    from.write("out/configmap_b.yaml", settings("b", "edited"));
    from.write("a.yaml", settings("a"));
    exportTo(from, from.path("out"));
    QCOMPARE(from.cluster()->ownObjects().size(), 1);
    QVERIFY(checkFolderHoldsNoSources(*from.cluster()->sources, from.path("out")));
    QCOMPARE(from.cluster({.paths = {from.path("out")}})->ownObjects().first()->file,
             from.path("out/configmap_a.yaml"));

    from.write("out/mine.yaml", settings("c"));
    QVERIFY(!checkFolderHoldsNoSources(*from.cluster()->sources, from.path("out")));
}

void ExportTest::nothingIsWrittenThroughALinkEvenByForce()
{
    const Sandbox out;
    const Sandbox elsewhere;
    QVERIFY(QFile::link(elsewhere.path(), out.path("openshift")));
    const ExportPlan plan =
        exportTo({{"a.yaml", settings("a")}}, out.path(), {.target = ExportTarget::Install, .force = true});
    QCOMPARE(ruleIds(errorsOf(plan.findings)), u"export-would-overwrite"_s);
    QCOMPARE(entriesOf(elsewhere.path()), QStringList());
}

void ExportTest::aRefusedWriteLeavesTheFolderAsItWas()
{
    const Sandbox out{{"openshift/old.yaml", "old"}};
    const Review review = Sandbox{{"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}}.review();
    const ExportOptions options{.target = ExportTarget::Install, .folder = out.path()};
    const ExportPlan plan = planExport(review, options);
    QFile::setPermissions(out.path("openshift"), QFile::ReadOwner | QFile::ExeOwner);
    const WithoutRootsRights ordinaryUser;
    const ExportPlan written = writeExport(plan, options);
    QFile::setPermissions(out.path("openshift"), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QCOMPARE(ruleIds(errorsOf(written.findings)), u"export-write-failed"_s);
    QCOMPARE(entriesOf(out.path()), QStringList{u"openshift"_s});
}

void ExportTest::secretsGoOnlyOnRequestAndOnlyToTheirOwner()
{
    const Sandbox in{{"a.yaml", dataObject("Secret", "a") + settings("a")}};
    const Sandbox out;
    QCOMPARE(exportTo(in, out.path()).skipped.at(0).reason, u"secret"_s);
    exportTo(in, out.path(), {.includesSecrets = true});
    QCOMPARE(QFile::permissions(out.path("secret_a.yaml")),
             QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser);
}

const Registered<ExportTest> exportTest;

} // namespace slipway

#include "exporttest.moc"
