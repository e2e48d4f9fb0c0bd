#include "cli/program.h"

#include <QDir>

namespace slipway {

/// The files of `tests/stored`, which earlier versions wrote or read.
class StoredFilesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyKeyOfTheSettingsTakesEffect_data();
    void everyKeyOfTheSettingsTakesEffect();
    void silencesHoldAndARetiredRuleIsNoFault();
    void aLessonPlaysToItsEnd();
    void aKilledExportIsRecognisedAndFinished();
};

void StoredFilesTest::everyKeyOfTheSettingsTakesEffect_data()
{
    QTest::addColumn<QByteArray>("command");
    QTest::addColumn<QByteArray>("shows");
    QTest::newRow("release, topology") << "gates"_ba << "OpenShift 4.20 (from slipway.yaml), standalone"_ba;
    QTest::newRow("cluster") << "kubelets"_ba << "from-the-dump"_ba;
    QTest::newRow("payload") << "gates"_ba << "PayloadGate"_ba;
    QTest::newRow("clusterDNS") << "cat --pool worker --path /etc/kubernetes/kubelet.conf"_ba << "10.9.0.10"_ba;
    QTest::newRow("butaneFilesDir") << "cat --pool worker --path /etc/motd"_ba << "Stored and found"_ba;
    QTest::newRow("draftGates, added") << "gates"_ba << "StoredGate"_ba;
    QTest::newRow("draftGates, removed") << "gates"_ba << "2 on, 0 off"_ba;
    QTest::newRow("draftDefaults") << "upgrade --to 4.21"_ba << "podPidsLimit  adopted"_ba;
    QTest::newRow("draftDefaults, pin") << "upgrade --to 4.21"_ba << "50-worker-pids-override"_ba;
    QTest::newRow("draftAdjusters") << "admit"_ba << "adjusted"_ba;
}

void StoredFilesTest::everyKeyOfTheSettingsTakesEffect()
{
    QFETCH(QByteArray, command);
    QFETCH(QByteArray, shows);
    const Sandbox sandbox;
    copyFromSource("/tests/stored/format-1/settings", sandbox, {});
    const Run run = runSlipwayUnder({.folder = u"workspace"_s}, sandbox, command);
    QVERIFY2(run.out.contains(shows), QByteArray(run.out + run.err).constData());
}

void StoredFilesTest::silencesHoldAndARetiredRuleIsNoFault()
{
    const Sandbox sandbox;
    copyFromSource("/tests/stored/format-1/settings", sandbox, {});
    const Run run = runSlipway(sandbox, "validate workspace");
    QVERIFY2(run.status == 0 && !run.out.contains("[settings-"), run.out.constData());
    QVERIFY(!run.out.contains("[machineconfig-no-pool]"));

    QVERIFY(QFile::rename(sandbox.path("workspace/spare-config.yaml"), sandbox.path("workspace/config.yaml")));
    QVERIFY(runSlipway(sandbox, "validate workspace").out.contains("[machineconfig-no-pool]"));
}

void StoredFilesTest::aLessonPlaysToItsEnd()
{
    const Sandbox sandbox;
    copyFromSource("/tests/stored/format-1/lesson", sandbox, u"lesson"_s);
    const Run run = runSlipway(sandbox, "lesson lesson");
    QVERIFY2(run.status == 0, QByteArray(run.out + run.err).constData());
    QCOMPARE(run.out.count("   met  "), 12);
}

void StoredFilesTest::aKilledExportIsRecognisedAndFinished()
{
    const Sandbox sandbox;
    copyFromSource("/tests/stored/format-1/export", sandbox, {});
    const char *command = "export workspace --for cluster --out out";

    // Only the pending file says that the config, which was already renamed, is Slipway's own.
    const QByteArray pending = sandbox.read("out/.slipway-pending.json");
    QVERIFY(QFile::remove(sandbox.path("out/.slipway-pending.json")));
    QVERIFY(runSlipway(sandbox, command).out.contains("[export-would-overwrite]"));
    sandbox.write("out/.slipway-pending.json", pending);

    QCOMPARE(runSlipway(sandbox, command).status, 0);
    QVERIFY(sandbox.read("out/machineconfig_50-kept.yaml").contains("loglevel=3"));
    QCOMPARE(QDir(sandbox.path("out")).entryList(QDir::Files | QDir::Hidden).join(u' '),
             u".slipway-export.json kustomization.yaml machineconfig_50-kept.yaml notes.txt"_s);
}

const Registered<StoredFilesTest> storedFilesTest;

} // namespace slipway

#include "storedfilestest.moc"
