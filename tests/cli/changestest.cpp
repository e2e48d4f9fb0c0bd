#include "support/changes.h"
#include "cli/program.h"
#include "document/reader.h"
#include "support/system.h"

namespace slipway {
namespace {

QByteArray timeConfig(const QByteArray &server)
{
    return workerFileConfig("50-time", "/etc/chrony.conf", "server " + server + '\n');
}

Value workerIn(const Run &run)
{
    return run.json()["pools"].items().value(1);
}

/// Such as "modified /etc/chrony.conf at site/a.yaml:11".
QString workerFilesIn(const Run &run)
{
    QStringList files;
    const Value worker = workerIn(run);
    for (const Value &file : worker["files"].items())
        files.append(phrase(u"%1 %2 at %3:%4", file["change"].utf8(), file["path"].utf8(),
                            file["source"]["file"].utf8(), file["source"]["line"].toInteger()));
    return files.join(u", ");
}

} // namespace

class ChangesTest : public QObject
{
    Q_OBJECT

private slots:
    void theTextNamesTheChangeItsActionAndItsLine();
    void againstComparesWithTheMergeBaseAndTouchesNothing();
    void againstInventsNoChangeForOneButaneFileOrANewFolder();
    void againstBuildsAnOverlayWhoseBaseLiesElsewhere();
    void aClusterInsideTheFolderLiesUnderBothSides();
    void wrongUsageIsRefusedWithAReason_data();
    void wrongUsageIsRefusedWithAReason();
    void aFolderOutsideGitIsRefusedWithAReason();
    void failOnGuardsAFleet_data();
    void failOnGuardsAFleet();
    void aReportPutsTheVerdictFirstAndListsOnlyNewFindings();
    void aReportListsThePodsWhoseVerdictChanges();
    void upgradeWritesPinsAndDescribesTheResultWithThem();
};

void ChangesTest::theTextNamesTheChangeItsActionAndItsLine()
{
    const Sandbox sandbox{{"old/a.yaml", timeConfig("a")},
                          {"new/a.yaml", timeConfig("b") + nodeWithRole("w1", "worker")}};
    const Run run = runSlipway(sandbox, "diff old new");
    QCOMPARE(run.status, 0);
    QVERIFY2(
        run.out.contains("worker: 1 node reboots\n  ~ /etc/chrony.conf  reboot (no policy covers it)  new/a.yaml:11\n"
                         "  wave 1: w1\n"),
        run.out.constData());
}

void ChangesTest::againstComparesWithTheMergeBaseAndTouchesNothing()
{
    const Sandbox sandbox{{"site/a.yaml", timeConfig("a")}, {"site/b.yaml", workerFileConfig("60-b", "/etc/b", "b")}};
    commitAll(sandbox);
    git(sandbox, "branch topic");
    sandbox.write("site/later.yaml", workerFileConfig("60-later", "/etc/later", "not the topic's"));
    commitAll(sandbox);
    git(sandbox, "checkout --quiet topic");
    git(sandbox, "rm --quiet site/b.yaml");
    sandbox.write("site/a.yaml", timeConfig("b"));
    sandbox.write("fresh/a.yaml", timeConfig("c"));
    const QByteArray status = git(sandbox, "status --porcelain");
    const QByteArray index = sandbox.read(".git/index");

    QCOMPARE(workerFilesIn(runSlipway(sandbox, "diff site --against main -o json")),
             u"removed /etc/b at main:site/b.yaml:10, modified /etc/chrony.conf at site/a.yaml:11"_s);
    QCOMPARE(workerFilesIn(runSlipway(sandbox, "diff fresh --against main -o json")),
             u"added /etc/chrony.conf at fresh/a.yaml:10"_s);
    QCOMPARE(sandbox.read(".git/index"), index);
    QCOMPARE(git(sandbox, "status --porcelain"), status);
}

void ChangesTest::againstInventsNoChangeForOneButaneFileOrANewFolder()
{
    const Sandbox sandbox{{"site/time.conf", "server a\n"},
                          {"site/a.bu",
                           "variant: openshift\nversion: 4.18.0\nmetadata:\n  name: 50-time\n"
                           "  labels: {machineconfiguration.openshift.io/role: worker}\n"
                           "storage: {files: [{path: /etc/chrony.conf, contents: {local: time.conf}}]}\n"}};
    commitAll(sandbox);
    sandbox.write("fresh/slipway.yaml", "release: '4.20'\n");
    QCOMPARE(runSlipway(sandbox, "diff site/a.bu --against main --fail-on drain").status, 0);
    QCOMPARE(runSlipway(sandbox, "diff fresh --against main --fail-on drain").status, 0);
}

void ChangesTest::againstBuildsAnOverlayWhoseBaseLiesElsewhere()
{
    const StandInProgram kubectl("cat \"$2/../base/a.yaml\"");
    const Sandbox sandbox{{"base/a.yaml", timeConfig("a")}, {"prod/kustomization.yaml", "resources: [../base/a.yaml]"}};
    commitAll(sandbox);
    sandbox.write("base/a.yaml", timeConfig("b"));
    QCOMPARE(workerFilesIn(runSlipway(sandbox, "diff -k prod --against HEAD -o json")),
             u"modified /etc/chrony.conf at base/a.yaml:11"_s);
}

void ChangesTest::aClusterInsideTheFolderLiesUnderBothSides()
{
    const Sandbox sandbox{
        {"a.yaml", timeConfig("a")},
        {"dump/all.yaml", timeConfig("a") + workerFileConfig("60-b", "/etc/b", "b") + nodeWithRole("w1", "worker")}};
    commitAll(sandbox);
    git(sandbox, "rm --quiet a.yaml");
    const Run run = runSlipway(sandbox, "diff --against main --cluster dump -o json");
    QCOMPARE(workerFilesIn(run), u"removed /etc/chrony.conf at main:a.yaml:10"_s);
    QCOMPARE(workerIn(run)["nodeCount"].toInteger(), 1);
}

void ChangesTest::wrongUsageIsRefusedWithAReason_data()
{
    QTest::addColumn<QByteArray>("complaint");
    QTest::newRow("diff --against nowhere") << "has no revision \"nowhere\""_ba;
    QTest::newRow("diff --against --output=x") << "\"--output=x\" is not a revision"_ba;
    QTest::newRow("diff --against=") << "is not a revision"_ba;
    QTest::newRow("diff - --against main") << "Standard input has no history"_ba;
    QTest::newRow("diff .") << "Name two PATHs"_ba;
    QTest::newRow("diff . . --fail-on restart") << "Use reboot or drain"_ba;
    QTest::newRow("upgrade") << "Name the release"_ba;
    QTest::newRow("upgrade --to 4.99") << "does not know the release"_ba;
    QTest::newRow("upgrade --to 5.0 --out pins") << "need each other"_ba;
    QTest::newRow("upgrade --to 5.0 --pin machineconfig --out pins --pin-prefix ../") << "Write two digits"_ba;
}

void ChangesTest::wrongUsageIsRefusedWithAReason()
{
    QFETCH(QByteArray, complaint);
    const Sandbox sandbox{{"a.yaml", timeConfig("a")}};
    commitAll(sandbox);
    const Run run = runSlipway(sandbox, QTest::currentDataTag());
    QCOMPARE(run.status, 2);
    QVERIFY2(run.err.contains(complaint), run.err.constData());
    QCOMPARE(git(sandbox, "status --porcelain"), QByteArray());
}

void ChangesTest::aFolderOutsideGitIsRefusedWithAReason()
{
    const Run run = runSlipway({{"a.yaml", timeConfig("a")}}, "diff --against main");
    QCOMPARE(run.status, 2);
    QVERIFY2(run.err.contains("is not in a git repository"), run.err.constData());
}

void ChangesTest::failOnGuardsAFleet_data()
{
    QTest::addColumn<QByteArray>("action");
    QTest::addColumn<int>("onReboot");
    QTest::addColumn<int>("onDrain");
    QTest::newRow("nothing") << "None"_ba << 0 << 0;
    QTest::newRow("a drain") << "Drain"_ba << 0 << 1;
    QTest::newRow("a reboot") << "Reboot"_ba << 1 << 1;
}

void ChangesTest::failOnGuardsAFleet()
{
    QFETCH(QByteArray, action);
    const QByteArray policy =
        disruptionPolicy("{files: [{path: /etc/chrony.conf, actions: [{type: " + action + "}]}]}");
    const Sandbox sandbox{{"old/a.yaml", timeConfig("a") + policy}, {"new/a.yaml", timeConfig("b") + policy}};
    QTEST(runSlipway(sandbox, "diff old new --fail-on reboot").status, "onReboot");
    QTEST(runSlipway(sandbox, "diff old new --fail-on drain -o markdown").status, "onDrain");
}

void ChangesTest::aReportPutsTheVerdictFirstAndListsOnlyNewFindings()
{
    const QByteArray known = machineConfig("60-lost", "nobody", "{}");
    const Sandbox sandbox{{"old/a.yaml", known},
                          {"new/a.yaml", timeConfig("b") + known + kubeletConfig("k", "master", "{maxPod: 1}")}};
    const QByteArray report = runSlipway(sandbox, "diff old new -o markdown").out;
    qsizetype position = 0;
    for (const char *part :
         {"**Nodes reboot.**", "New findings", "kubeletconfig-unknown-field", "worker: nodes reboot", "+server b"}) {
        position = report.indexOf(part, position);
        QVERIFY2(position >= 0, part);
    }
    QVERIFY(!report.contains("nobody"));
}

void ChangesTest::aReportListsThePodsWhoseVerdictChanges()
{
    const auto deployment = [](const QByteArray &name, const QByteArray &more) {
        return manifest("apps/v1", "Deployment", name + "\n  namespace: shop",
                        "{selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: {containers: "
                        "[{name: a, image: a}]"
                            + more + "}}}");
    };
    const Sandbox sandbox{
        {"old/a.yaml", deployment("web", {}) + deployment("calm", {})},
        {"new/a.yaml", deployment("web", ", hostNetwork: true") + deployment("calm", ", hostname: a")}};
    const QByteArray report = runSlipway(sandbox, "diff old new -o markdown").out;
    QVERIFY2(report.contains("- 1 pod can no longer start"), report.constData());
    QVERIFY2(report.contains("| `shop/Deployment/web` | admitted under restricted-v2 | **refused by "),
             report.constData());
    QVERIFY(!report.contains("| `shop/Deployment/calm` | admitted"));
}

void ChangesTest::upgradeWritesPinsAndDescribesTheResultWithThem()
{
    const Sandbox sandbox{{"site/slipway.yaml", compressibleDraft()}};
    QCOMPARE(runSlipway(sandbox, "upgrade site --to 4.21").status, 1);
    const Run run = runSlipway(sandbox, "upgrade site --to 4.21 --pin machineconfig --out site/pins -o json");
    QCOMPARE(run.status, 0);
    QCOMPARE(run.json()["written"].toStrings().value(1), u"50-worker-compressible-kubelet-override.yaml"_s);
    QCOMPARE(runSlipway(sandbox, "upgrade site --to 4.21 -o json").json()["pools"].items().value(1)["defaults"],
             workerIn(run)["defaults"]);
    QCOMPARE(runSlipway(sandbox, "validate site").status, 0);
}

const Registered<ChangesTest> changesTest;

} // namespace slipway

#include "changestest.moc"
