#include "document/reader.h"
#include "export/export.h"
#include "support/sandbox.h"

#include <QFile>

namespace slipway {
namespace {

constexpr const char *compactCluster =
    "apiVersion: v1\n"
    "metadata: {name: lab}\n"
    "baseDomain: example.com\n"
    "compute: [{name: worker, replicas: 0}]\n"
    "networking: {ovnKubernetesConfig: {ipv4: {internalJoinSubnet: 100.65.0.0/16}}}\n"
    "platform: {none: {}}\n"
    "imageDigestSources: [{source: quay.io/release/a, mirrors: [mirror.example.com/a]}]\n"
    "# The old one was hunter0.\n"
    "pullSecret: '{\"auths\": {\"a.example.com\": {\"auth\": \"hunter1\"}}}'\n"
    "proxy: {httpProxy: \"http://me:hunter2@proxy.example.com\"}\n";

constexpr const char *agentWithBmc =
    "apiVersion: v1beta1\n"
    "kind: AgentConfig\n"
    "rendezvousIP: 10.0.0.10\n"
    "hosts:\n"
    "- interfaces: [{name: eno1, macAddress: \"52:54:00:00:00:01\"}]\n"
    "  bmc: {address: \"redfish://bmc.example.com\", username: admin, password: hunter3}\n";

ExportPlan exportInstall(const Sandbox &sandbox, ExportOptions options = {})
{
    options.target = ExportTarget::Install;
    options.folder = sandbox.path("out");
    return writeExport(planExport(sandbox.review({.paths = {sandbox.path("in")}}), options), options);
}

} // namespace

class InstallExportTest : public QObject
{
    Q_OBJECT

private slots:
    void anObjectOfTheInstallersGetsItsValues_data();
    void anObjectOfTheInstallersGetsItsValues();
    void credentialsGoOutOnlyOnRequest();
    void nothingForcesTheInstallersFiles_data();
    void nothingForcesTheInstallersFiles();
    void unsavedEditsAreExportedOrNamed();
    void theStepsQuoteWhatAShellWouldRead();
};

void InstallExportTest::anObjectOfTheInstallersGetsItsValues_data()
{
    QTest::addColumn<QByteArray>("object");
    QTest::addColumn<QString>("path");
    QTest::addColumn<QByteArray>("spec");
    const auto scheduler = [](const char *spec) {
        return manifest("config.openshift.io/v1", "Scheduler", "cluster", spec);
    };
    QTest::newRow("masters stay schedulable")
        << scheduler("{profile: NoScoring}") << u"manifests/cluster-scheduler-02-config.yml"_s
        << "{profile: NoScoring, mastersSchedulable: true}"_ba;
    QTest::newRow("unless the user says otherwise")
        << scheduler("{mastersSchedulable: false}") << u"manifests/cluster-scheduler-02-config.yml"_s
        << "{mastersSchedulable: false}"_ba;
    QTest::newRow("the join subnet stays")
        << manifest("operator.openshift.io/v1", "Network", "cluster",
                    "{defaultNetwork: {ovnKubernetesConfig: {mtu: 1400}}}")
        << u"manifests/cluster-network-03-config.yml"_s
        << "{defaultNetwork: {ovnKubernetesConfig: {mtu: 1400, ipv4: {internalJoinSubnet: 100.65.0.0/16}}}}"_ba;
    QTest::newRow("the release's mirrors stay")
        << manifest("config.openshift.io/v1", "ImageDigestMirrorSet", "image-digest-mirror",
                    "{imageDigestMirrors: [{source: quay.io/b, mirrors: [m.example.com/b]}]}")
        << u"manifests/image-digest-mirror-set.yaml"_s
        << "{imageDigestMirrors: [{source: quay.io/b, mirrors: [m.example.com/b]}, "
           "{source: quay.io/release/a, mirrors: [mirror.example.com/a]}]}"_ba;
}

void InstallExportTest::anObjectOfTheInstallersGetsItsValues()
{
    QFETCH(const QByteArray, object);
    QFETCH(const QString, path);
    QFETCH(const QByteArray, spec);
    const Sandbox sandbox{{"in/install-config.yaml", compactCluster}, {"in/a.yaml", object}};
    QVERIFY(ruleIds(exportInstall(sandbox).findings).contains(u"export-installer-merged"));
    const QByteArray written = sandbox.read(u"out/"_s + path);
    QVERIFY2(parseFirstDocument(written)["spec"] == parseFirstDocument("spec: " + spec)["spec"], written.constData());

    sandbox.write("in/agent-config.yaml", agentWithBmc);
    exportInstall(sandbox);
    QCOMPARE(sandbox.read(u"out/openshift/"_s + path.section(u'/', 1)), written);
    QVERIFY(!QFile::exists(sandbox.path("out/manifests")));
}

void InstallExportTest::credentialsGoOutOnlyOnRequest()
{
    const Sandbox sandbox{{"in/install-config.yaml", compactCluster}, {"in/agent-config.yaml", agentWithBmc}};
    const QString steps = stepsAsScript(exportInstall(sandbox, {.writesInstallConfig = true}).nextSteps);
    QVERIFY(!sandbox.contents("out").contains("hunter"));
    for (const char *part : {"pullSecret", "proxy.httpProxy", "hosts[0].bmc.password", "agent create image"})
        QVERIFY2(steps.contains(toText(part)), part);
    QVERIFY(!hasErrors(sandbox.review({.paths = {sandbox.path("out")}}).findings));

    exportInstall(sandbox, {.includesSecrets = true, .writesInstallConfig = true});
    QCOMPARE(sandbox.read("out/install-config.yaml"), compactCluster);
    QCOMPARE(sandbox.read("out/agent-config.yaml"), agentWithBmc);
    QVERIFY(
        !QFile::permissions(sandbox.path("out/agent-config.yaml")).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
}

void InstallExportTest::nothingForcesTheInstallersFiles_data()
{
    QTest::addColumn<QString>("path");
    QTest::newRow("install-config") << u"out/install-config.yaml"_s;
    QTest::newRow("agent-config") << u"out/agent-config.yaml"_s;
}

void InstallExportTest::nothingForcesTheInstallersFiles()
{
    QFETCH(const QString, path);
    const Sandbox sandbox{{"in/install-config.yaml", compactCluster}, {"in/agent-config.yaml", agentWithBmc}};
    exportInstall(sandbox, {.writesInstallConfig = true});
    sandbox.write(path, "filled in");
    QCOMPARE(ruleIds(errorsOf(exportInstall(sandbox, {.force = true, .writesInstallConfig = true}).findings)),
             u"export-would-overwrite"_s);
    exportInstall(sandbox, {.force = true});
    QCOMPARE(sandbox.read(path), "filled in");
}

void InstallExportTest::unsavedEditsAreExportedOrNamed()
{
    const Sandbox sandbox{{"install-config.yaml", compactCluster}};
    const QByteArray edited = compactCluster + "fips: true\n"_ba;
    const Review checked = review(
        readCluster({.paths = {sandbox.path()}}, {.unsaved = {{sandbox.path("install-config.yaml"), edited}}}).value());
    QVERIFY(ruleIds(planExport(checked, {.target = ExportTarget::Install}).findings)
                .contains(u"export-config-not-written"));
    const ExportPlan plan =
        planExport(checked, {.target = ExportTarget::Install, .includesSecrets = true, .writesInstallConfig = true});
    QCOMPARE(plan.files.value(0).bytes, edited);
}

void InstallExportTest::theStepsQuoteWhatAShellWouldRead()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    const ExportPlan plan = planExport(sandbox.review(), {.folder = u"-it's $HOME"_s});
    QCOMPARE(plan.nextSteps.value(0).command, u"oc apply -k './-it'\\''s $HOME'"_s);
}

const Registered<InstallExportTest> installExportTest;

} // namespace slipway

#include "installexporttest.moc"
