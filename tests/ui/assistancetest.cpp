#include "ui/studio.h"

#include <QLineEdit>

namespace slipway {

class AssistanceTest : public QObject
{
    Q_OBJECT

private slots:
    void aSuggestionComesWhileTypingAndEnterTakesIt();
    void hoverSaysWhichSetHasAGatedField();
    void aQuickFixIsOneStepOfTheHistory_data();
    void aQuickFixIsOneStepOfTheHistory();
    void aFixThatTwoRulesShareIsOfferedOnce();
    void aWrappedConfigCanBeCopiedOut();
    void problemsCanBeFilteredAndGrouped();
    void aFindingIsUnderlinedUpToItsEnd();
    void aRelatedPlaceLeadsThere();
    void leavingAOneWaySetShowsTheRule();
};

void AssistanceTest::aSuggestionComesWhileTypingAndEnterTakesIt()
{
    const Sandbox sandbox{{"a.yaml", featureGate("# here")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"# here"_s);
    studio.press(Qt::Key_Return);
    studio.press(Qt::Key_Tab);
    studio.type(u"featureS"_s);
    QVERIFY(QApplication::activePopupWidget());
    studio.press(Qt::Key_Return);
    studio.type(u"T"_s);
    studio.press(Qt::CTRL | Qt::Key_Space);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.text(), featureGate("# here\n  featureSet: TechPreviewNoUpgrade"));
}

void AssistanceTest::hoverSaysWhichSetHasAGatedField()
{
    const Sandbox sandbox{
        {"a.yaml", manifest("config.openshift.io/v1", "Node", "cluster", "\n  minimumKubeletVersion: 1.30.0")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"minimumKube"_s);
    studio.editor()->setMarkers({});
    QVERIFY(studio.editor()->hoverTextAt(studio.editor()->textCursor().position()).contains(u"TechPreview"));
}

void AssistanceTest::aQuickFixIsOneStepOfTheHistory_data()
{
    QTest::addColumn<QByteArray>("before");
    QTest::addColumn<QString>("spot");
    QTest::addColumn<QByteArray>("after");
    const auto row = [](const char *name, const QByteArray &before, const char *wrong, const char *right) {
        QTest::newRow(name) << before << toText(wrong) << QByteArray(before).replace(wrong, right);
    };
    row("a misspelt field", kubeletConfig("a", "worker", "\n    maxPod: 300"), "maxPod:", "maxPods:");
    row("a misspelt gate", featureGate("\n  featureSet: CustomNoUpgrade\n  customNoUpgrade:\n    enabled: [Exampel]"),
        "Exampel", "Example");
    row("a decimal mode", filesConfig("a", "worker", "\n  {path: /a, mode: 644}"), "644", "0644");
    row("a number for a string", machineConfig("a", "worker", "\n  kernelArguments:\n  - 12"), "12", "\"12\"");
    const QByteArray unlabelled =
        manifest("machineconfiguration.openshift.io/v1", "MachineConfig", "99-worker-a", "{}");
    QTest::newRow("a missing role") << unlabelled << u"metadata"_s
                                    << QByteArray(unlabelled)
                                           .replace(
                                               "spec:",
                                               "  labels:\n    machineconfiguration.openshift.io/role: worker\nspec:");
}

void AssistanceTest::aQuickFixIsOneStepOfTheHistory()
{
    QFETCH(QByteArray, before);
    QFETCH(QString, spot);
    const Sandbox sandbox{{"a.yaml", before}};
    Studio studio(sandbox.path());
    studio.moveAfter(spot);
    studio.press(Qt::CTRL | Qt::Key_Period);
    studio.press(Qt::Key_Return);
    QTEST(studio.text(), "after");
    studio.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(studio.text(), before);
}

void AssistanceTest::aFixThatTwoRulesShareIsOfferedOnce()
{
    const Sandbox sandbox{{"a.yaml", filesConfig("a", "worker", "\n  {path: /a, mode: 644}")}};
    Studio studio(sandbox.path());
    QCOMPARE(studio.results().findings.size(), 2);
    studio.moveAfter(u"644"_s);
    studio.press(Qt::CTRL | Qt::Key_Period);
    QCOMPARE(QApplication::activePopupWidget()->actions().size(), 1);
}

void AssistanceTest::aWrappedConfigCanBeCopiedOut()
{
    const Sandbox sandbox{{"a.yaml",
                           manifest("policy.example.com/v1", "Policy", "a",
                                    "{object: {apiVersion: config.openshift.io/v1, kind: FeatureGate, metadata: "
                                    "{name: cluster}, spec: {featureSet: OKD}}}")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"apiVersion"_s);
    studio.press(Qt::CTRL | Qt::Key_Period);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->accessibleName(), u"featuregate-cluster.yaml"_s);
    QCOMPARE(studio.results().shown->gates.featureSet, featureSets::okd);
}

void AssistanceTest::problemsCanBeFilteredAndGrouped()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: OKD}")}, {"b.yaml", "a: 1\n---\n"_ba.repeated(8)}};
    Studio studio(sandbox.path());
    const QAbstractItemModel *rows = studio.find<OutlineView>("Problems")->model();
    QCOMPARE(rows->rowCount(), 1 + 5 + 1);
    studio.choose("Grouping", u"By file"_s);
    QCOMPARE(rows->index(1, 0).data().toString(), u"b.yaml (8)"_s);
    studio.find<QLineEdit>("Filter problems")->setFocus();
    studio.type(u"okd"_s);
    QCOMPARE(rows->rowCount(), 1);
    studio.choose("Which problems to show", u"Errors only"_s);
    QCOMPARE(rows->rowCount(), 0);
}

void AssistanceTest::aFindingIsUnderlinedUpToItsEnd()
{
    const Sandbox sandbox{{"a.yaml", machineConfig("a", "worker", "{fip: true, kernelType: default} # why")}};
    Studio studio(sandbox.path());
    const QList<QTextEdit::ExtraSelection> underlines = studio.editor()->extraSelections();
    QCOMPARE(underlines.size(), 1);
    QCOMPARE(underlines.first().cursor.selectedText(), u"fip: true"_s);
}

void AssistanceTest::aRelatedPlaceLeadsThere()
{
    const QByteArray text = machineConfig("a", "worker", "{}");
    const Sandbox sandbox{{"a.yaml", "# first\n" + text}, {"b.yaml", text}};
    Studio studio(sandbox.path());
    studio.click("Count of problems");
    studio.clickRow("Problems", u"0"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->accessibleName(), u"b.yaml"_s);
    studio.find<OutlineView>("Problems")->expandAll();
    studio.clickRow("Problems", u"0 related 0"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.editor()->accessibleName(), u"a.yaml"_s);
    QCOMPARE(studio.editor()->textCursor().blockNumber(), 2);
}

void AssistanceTest::leavingAOneWaySetShowsTheRule()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{featureSet: TechPreviewNoUpgrade}")}};
    Studio studio(sandbox.path());
    studio.choose("Feature set", featureSets::standard);
    QCOMPARE(ruleIds(studio.results().findings), u"gate-set-irreversible"_s);
    QCOMPARE(studio.banners(), studio.results().findings.list().first().message);
}

const Registered<AssistanceTest> assistanceTest;

} // namespace slipway

#include "assistancetest.moc"
