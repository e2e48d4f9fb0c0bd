#include "cli/program.h"

#include "support/changes.h"
#include "support/fleet.h"

#include <QDir>

namespace slipway {
namespace {

/// The workspace is `site`. Beside it lies `private`, of which nothing may show or change.
struct Neighbours : Sandbox {
    Neighbours()
        : Sandbox{{"private/a.yaml", dataObject("ConfigMap", "classified")},
                  {"private/token", "classified: ["},
                  {"site/good.yaml", customPool("infra")}}
    {
    }
};

bool tellsSecret(const Run &run)
{
    return run.out.contains("classified") || run.err.contains("classified");
}

QByteArray butaneTakingIn(const QByteArray &body)
{
    return "variant: openshift\nversion: 4.18.0\nmetadata: {name: a, labels: {machineconfiguration.openshift.io/role: "
           "worker}}\n"
        + body + '\n';
}

} // namespace

class ConfinementTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingOutsideIsRead_data();
    void nothingOutsideIsRead();
    void aLinkMayLeadIntoAnotherPath();
    void aFileThatSettingsNameAsTheClusterIsNotQuoted();
    void aRevisionsLinkIsNotFollowedOutOfItsRepository();
    void noNameWritesOutside_data();
    void noNameWritesOutside();
    void aPayloadsFeatureSetWritesNothingOutside();
    void aPinIsNotWrittenThroughALink();
};

void ConfinementTest::nothingOutsideIsRead_data()
{
    QTest::addColumn<QString>("file");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QByteArray>("rule");
    const auto butaneRow = [](const char *body, const QByteArray &rule = "butane-local-file") {
        QTest::newRow(body) << u"a.bu"_s << butaneTakingIn(body) << rule;
    };
    QTest::newRow("a link to a manifest") << u"empty.yaml"_s << ""_ba << "leads out of the workspace"_ba;
    QTest::newRow("a kustomization") << u"kustomization.yaml"_s << "resources: [../private/a.yaml]"_ba
                                     << "kustomize-failed"_ba;
    butaneRow("storage: {files: [{path: /a, contents: {local: ../private/token}}]}");
    butaneRow("storage: {files: [{path: /a, contents: {local: folder/token}}]}");
    butaneRow("storage: {files: [{path: /a, contents: {local: folder/../private/token}}]}");
    butaneRow("storage: {files: [{path: /a, contents: {local: linked.yaml}}]}");
    butaneRow("storage: {trees: [{local: ../private}]}");
    butaneRow("storage: {trees: [{local: folder}]}");
    butaneRow("storage: {trees: [{local: .}]}", "butane-unsupported");
    butaneRow("systemd: {units: [{name: a.service, contents_local: folder/token}]}");
    butaneRow("passwd: {users: [{name: core, ssh_authorized_keys_local: [folder/token]}]}");
}

void ConfinementTest::nothingOutsideIsRead()
{
    QFETCH(QString, file);
    QFETCH(QByteArray, text);
    QFETCH(QByteArray, rule);
    const Neighbours sandbox;
    sandbox.link("site/folder", u"../private"_s);
    sandbox.link("site/linked.yaml", u"../private/a.yaml"_s);
    sandbox.link("site/slipway.yaml", u"folder/token"_s);
    sandbox.write(u"site/"_s + file, text);
    const Run run = runSlipway(sandbox, "convert site");
    QVERIFY2(run.err.contains(rule), run.err.constData());
    QVERIFY(!tellsSecret(run));
    QVERIFY(!run.out.contains("kind: MachineConfig\n"));
}

void ConfinementTest::aLinkMayLeadIntoAnotherPath()
{
    const Neighbours sandbox;
    sandbox.link("site/linked.yaml", u"../private/a.yaml"_s);
    QVERIFY(runSlipway(sandbox, "convert site").err.contains("[file-unread]"));
    QVERIFY(!runSlipway(sandbox, "convert site private").err.contains("[file-unread]"));
}

void ConfinementTest::aFileThatSettingsNameAsTheClusterIsNotQuoted()
{
    const Neighbours sandbox;
    sandbox.write("site/slipway.yaml", "cluster: ../private/token");
    const Run run = runSlipway(sandbox, "validate site");
    QVERIFY(run.out.contains("private/token:"));
    QVERIFY(!tellsSecret(run));
}

void ConfinementTest::aRevisionsLinkIsNotFollowedOutOfItsRepository()
{
    const Neighbours outside;
    const Sandbox repository;
    repository.link("site", outside.path("private"));
    commitAll(repository);
    QVERIFY(QFile::remove(repository.path("site")));
    repository.write("site/a.yaml", customPool("infra"));
    const Run run = runSlipway(repository, "diff site --against HEAD");
    QCOMPARE(run.status, 2);
    QVERIFY(run.err.contains("a link that leads out of the repository"));
}

void ConfinementTest::noNameWritesOutside_data()
{
    QTest::addColumn<QByteArray>("manifests");
    QTest::addColumn<QByteArray>("command");
    const QByteArray up = "x/../../../private/a";
    const auto exportRow = [](const char *name, const QByteArray &manifests, const QByteArray &target) {
        QTest::newRow(name) << manifests << "export site --force --for " + target;
    };
    exportRow("name", dataObject("ConfigMap", up), "cluster");
    exportRow("namespace", dataObject("ConfigMap", "a\n  namespace: " + up), "cluster");
    exportRow("kind", manifest("example.com/v1", "../../private/A", "a", "{}"), "cluster");
    exportRow("an installer's name", machineConfig("99-" + up + "-ssh", "worker", "{}"), "install");
    exportRow("NodePool", hostedCluster() + nodePoolOfEdge(up) + machineConfig("a", "worker", "{}"), "hosted");
    QTest::newRow("pool") << customPool(up) << "upgrade site --to 4.21 --pin machineconfig"_ba;
    QTest::newRow("pool with a KubeletConfig") << customPool(up) << "upgrade site --to 4.21 --pin kubeletconfig"_ba;
}

void ConfinementTest::noNameWritesOutside()
{
    QFETCH(QByteArray, manifests);
    QFETCH(QByteArray, command);
    const Neighbours sandbox;
    sandbox.write("site/a.yaml", manifests);
    sandbox.write("site/slipway.yaml", compressibleDraft());
    const QByteArray before = sandbox.contents();
    const Run run = runSlipwayUnder({}, sandbox, command + " --out out");
    QVERIFY(run.status >= 0);
    QVERIFY(run.status > 0 || !sandbox.contents("out").isEmpty());
    QVERIFY(QDir(sandbox.path("out")).removeRecursively());
    QCOMPARE(sandbox.contents(), before);
}

void ConfinementTest::aPayloadsFeatureSetWritesNothingOutside()
{
    const Neighbours sandbox;
    QCOMPARE(runSlipway(sandbox, "export site --release 4.20 --for payload --out payload").status, 0);
    const char *file = "payload/payload-manifests/featuregates/featureGate-SelfManagedHA-DevPreviewNoUpgrade.yaml";
    sandbox.write(file, sandbox.read(file).replace("DevPreviewNoUpgrade", "x/../../../../private/a"));
    const QByteArray before = sandbox.contents();
    const Run run = runSlipway(sandbox, "export site --release 4.20 --payload payload --for payload --force --out out");
    QVERIFY(run.out.contains("[export-bad-name]"));
    QCOMPARE(sandbox.contents(), before);
}

void ConfinementTest::aPinIsNotWrittenThroughALink()
{
    const Neighbours sandbox;
    sandbox.write("site/slipway.yaml", compressibleDraft());
    sandbox.link("out/50-worker-compressible-kubelet-override.yaml", u"../private/new"_s);
    const QByteArray before = sandbox.contents();
    QVERIFY(runSlipway(sandbox, "upgrade site --to 4.21 --pin machineconfig --out out").err.contains("symbolic link"));
    QCOMPARE(sandbox.contents(), before);
}

const Registered<ConfinementTest> confinementTest;

} // namespace slipway

#include "confinementtest.moc"
