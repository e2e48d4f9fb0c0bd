#include "cli/program.h"

namespace slipway {

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void wrongUsageIsStatusTwoWithARemedy_data();
    void wrongUsageIsStatusTwoWithARemedy();
    void helpHasExamples();
    void aFindingShowsItsPlaceAndSourceLineWithoutColourInAPipe();
    void secretsAndEscapeSequencesNeverReachTheTerminal();
    void aRuleFoldsAfterFiveInTextButNotInJson();
    void convertReadsStandardInput();
    void catPrintsTheDecodedFileOrSaysWhyNot();
    void explainGivesEachWritersLine();
    void ignoringTheFeatureGateAtBootstrapShowsTheClassicFailure();
    void theClusterIsRenderedButNotExported();
};

void CommandsTest::wrongUsageIsStatusTwoWithARemedy_data()
{
    QTest::addColumn<QByteArray>("hint");
    QTest::newRow("rendr") << "Did you mean render?"_ba;
    QTest::newRow("gates --release 4.2") << "4.18"_ba;
    QTest::newRow("gates --colour") << "slipway gates --help"_ba;
    QTest::newRow("gates missing") << "Cannot open missing"_ba;
    QTest::newRow("gates must-gather.tar.gz") << "Unpack it"_ba;
    QTest::newRow("gates -k") << "not a folder with a kustomization"_ba;
    QTest::newRow("cat --pool worker") << "--path"_ba;
    QTest::newRow("drift --bootstrap-ignores Pod") << "FeatureGate"_ba;
    QTest::newRow("export --for cluster --out .") << "the workspace itself"_ba;
}

void CommandsTest::wrongUsageIsStatusTwoWithARemedy()
{
    QFETCH(QByteArray, hint);
    const Run run = runSlipway({}, QTest::currentDataTag());
    QCOMPARE(run.status, 2);
    QCOMPARE(run.out, "");
    QVERIFY2(run.err.contains(hint), run.err.constData());
}

void CommandsTest::helpHasExamples()
{
    QCOMPARE(runSlipway({}, "--version").err, QByteArray());
    QVERIFY(runSlipway({}, "--help").out.contains("\n  slipway gates featuregate.yaml\n"));
    QVERIFY(runSlipway({}, "export --help").out.contains("--include-secrets"));
    QVERIFY(runSlipway({}, "--version").out.startsWith("slipway " SLIPWAY_VERSION));
}

void CommandsTest::aFindingShowsItsPlaceAndSourceLineWithoutColourInAPipe()
{
    const Run run = runSlipway({{"a.yaml", featureGate("\n  featureSet: Preview")}}, "gates");
    QCOMPARE(run.status, 1);
    QVERIFY2(run.out.contains("\na.yaml:7:3: error: "), run.out.constData());
    QVERIFY(run.out.contains("\n    7 |   featureSet: Preview\n      |   ^~~~~~~~~~~~~~~~~~~\n"));
    QVERIFY(!run.out.contains('\x1B'));
}

void CommandsTest::secretsAndEscapeSequencesNeverReachTheTerminal()
{
    const Run run = runSlipway(
        {{"install-config.yaml", "pullSecret: 'hunter2' x"}, {"a.yaml", featureGate(R"({featureSet: "\e[2J"})")}},
        "gates");
    QVERIFY(run.out.contains("install-config.yaml:1:"));
    QVERIFY(!run.out.contains("hunter2"));
    QVERIFY(!run.out.contains('\x1B'));
}

void CommandsTest::aRuleFoldsAfterFiveInTextButNotInJson()
{
    const Sandbox sandbox{{"a.yaml", "a: 1\n---\n"_ba.repeated(8)}};
    QVERIFY(runSlipway(sandbox, "gates").out.contains("and 3 more [yaml-skipped]"));
    QCOMPARE(runSlipway(sandbox, "gates -o json").json()["findings"].items().size(), 8);
}

void CommandsTest::convertReadsStandardInput()
{
    QCOMPARE(runSlipway({}, "convert -", R"({"kind": "A", "apiVersion": "v1"})").out, "apiVersion: v1\nkind: A\n");
}

void CommandsTest::catPrintsTheDecodedFileOrSaysWhyNot()
{
    const Sandbox sandbox{{"a.yaml", filesConfig("a", "worker", "{path: /a, contents: {source: 'data:,hi%0A'}}")}};
    QCOMPARE(runSlipway(sandbox, "cat --pool worker --path /a").out, "hi\n");
    const Run standIn = runSlipway(sandbox, "cat --pool worker --path /etc/mco/proxy.env");
    QCOMPARE(standIn.status, 1);
    QVERIFY(standIn.err.contains("cluster's templates"));
}

void CommandsTest::explainGivesEachWritersLine()
{
    const Sandbox sandbox{{"a.yaml", kubeletConfig("a", "worker", "\n    maxPods: 300")}};
    const Value writers =
        valueAt(runSlipway(sandbox, "explain --pool worker --key maxPods -o json").json(), {"subjects", 0, "writers"});
    QCOMPARE(writers.items().size(), 2);
    QVERIFY(writers.items().first()["shadowed"].toBool());
    QCOMPARE(writers.items().last()["line"].toInteger(), 9);
}

void CommandsTest::ignoringTheFeatureGateAtBootstrapShowsTheClassicFailure()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}};
    QCOMPARE(runSlipway(sandbox, "drift").status, 0);
    const Run run = runSlipway(sandbox, "drift --bootstrap-ignores FeatureGate -o json");
    QCOMPARE(run.status, 1);
    QCOMPARE(valueAt(run.json(), {"pools", 0, "files"}).toStrings(), QStringList{nodePaths::kubeletConf});
}

void CommandsTest::theClusterIsRenderedButNotExported()
{
    const Sandbox sandbox{{"in/a.yaml", machineConfig("50-mine", "worker", "{}")}, {"dump.yaml", customPool("infra")}};
    QCOMPARE(runSlipway(sandbox, "render in --cluster dump.yaml -o json").json()["pools"].items().size(), 3);
    QCOMPARE(runSlipway(sandbox, "export in --cluster dump.yaml --for install --out out -o json")
                 .json()["files"]
                 .toStrings(),
             QStringList{u"openshift/99_slipway_machineconfig_50-mine.yaml"_s});
}

const Registered<CommandsTest> commandsTest;

} // namespace slipway

#include "commandstest.moc"
