#include "export/payload.h"
#include "support/fleet.h"
#include "ui/studio.h"
#include "views/gates/gaterows.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace slipway {
namespace {

QStringList rowsSaying(const OutlineView &list, int column, const QString &text)
{
    QStringList names;
    for (int row = 0; row < list.model()->rowCount(); ++row) {
        if (list.model()->index(row, column).data().toString() == text)
            names.append(list.model()->index(row, 0).data().toString());
    }
    return names;
}

} // namespace

class GatesViewTest : public QObject
{
    Q_OBJECT

private slots:
    void theSentencesCanBeSearchedAndOtherPlatformsAreFolded();
    void aPreviewGateComesWithItsSetOrAloneAndUntickingItUndoesThat();
    void aDevPreviewGateForOneProfileIsOnInOneOfEightManifests();
    void aGateIsPromotedFromItsHistory();
    void aHostedClusterHoldsItsGatesAndHasNodePoolsToChooseFrom();
    void aPayloadIsRememberedInTheSettings();
    void aDraftIsInTheHistoryAndItsWarningCanBeFollowed();
    void hyperShiftsOwnGatesHaveAStateAndFeatureSets();
};

void GatesViewTest::aDevPreviewGateForOneProfileIsOnInOneOfEightManifests()
{
    const Sandbox sandbox{{"in/slipway.yaml", "release: '5.0'\n"}};
    Studio studio(sandbox.path("in"));
    studio.click("Gates");
    studio.click("Drafts");
    studio.click("New Gate…");
    studio.type(u"WarpDrive"_s);
    studio.click("Draft");
    studio.choose("Hypershift", u"Off"_s);

    const auto *files = studio.find<OutlineView>("Payload files");
    QCOMPARE(rowsSaying(*files, 1, u"on"_s), {u"featureGate-4-10-SelfManagedHA-DevPreviewNoUpgrade.yaml"_s});
    QCOMPARE(rowsSaying(*files, 1, u"off"_s).size(), 7);
    const Comparison &shown = studio.find<SideBySide>()->comparison();
    QVERIFY(!shown.texts[0].contains(u"WarpDrive") && shown.texts[1].contains(u"WarpDrive"));

    QCOMPARE(rowsSaying(*studio.find<OutlineView>("Promotion checklist"), 1, u"not met"_s).size(), 2);
    studio.find<QLineEdit>("Jira component")->setFocus();
    studio.type(u"engines"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(rowsSaying(*studio.find<OutlineView>("Promotion checklist"), 1, u"not met"_s).size(), 1);

    studio.click("Export for openshift/api…");
    studio.click("Export");
    studio.click("Close");
    QVERIFY(sandbox.read("in-export/features.md").contains("| WarpDrive| | | | <span"));
    studio.click("Discard Draft");
    QVERIFY(!studio.results().shown->release.hasOwnGates);
}

void GatesViewTest::aGateIsPromotedFromItsHistory()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '5.0'\n"}};
    Studio studio(sandbox.path());
    studio.click("Gates");
    studio.clickRow("Gates", u"KarpenterOperator"_s);
    QCOMPARE(rowsSaying(*studio.find<OutlineView>("History"), 6, u"Dev"_s), {u"Standalone"_s});
    studio.click("Draft a Change");
    QVERIFY(rowsSaying(*studio.find<OutlineView>("Payload files"), 2, u"changes"_s).isEmpty());
    studio.choose("SelfManagedHA", u"Default"_s);
    QVERIFY(studio.results().shown->gates.isOn(u"KarpenterOperator"_s));
    QCOMPARE(rowsSaying(*studio.find<OutlineView>("Promotion checklist"), 1, u"not met"_s),
             {u"It has been in Tech Preview"_s});
}

void GatesViewTest::aHostedClusterHoldsItsGatesAndHasNodePoolsToChooseFrom()
{
    const QByteArray configMap = "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: tuned, namespace: clusters}\n"
                                 "data:\n  config: |\n    "
        + machineConfig("50-quiet", "worker", "{kernelArguments: [quiet]}").sliced(4).replace("\n", "\n    ") + '\n';
    const Sandbox sandbox{
        {"a.yaml", hostedCluster() + nodePoolOfEdge("a") + nodePoolOfEdge("b", ", config: [{name: tuned}]")},
        {"b.yaml", configMap}};
    Studio studio(sandbox.path());
    studio.click("Gates");
    QVERIFY(studio.find<OutlineView>("Gates")->indexOfKey(u"management/KarpenterOperator"_s).isValid());
    studio.choose("Feature set", featureSets::techPreview);
    studio.click("Use Tech Preview");
    QCOMPARE(studio.results().shown->gates.selection.selectedBy(), u"HostedCluster/edge"_s);
    QCOMPARE(studio.results().shown->gates.featureSet, featureSets::techPreview);

    studio.click("Machines");
    QCOMPARE(studio.find<QComboBox>("Pool")->count(), 2);
    QCOMPARE(studio.find<QComboBox>("Pool")->currentText(), u"a"_s);
    studio.choose("Pool", u"b"_s);
    QCOMPARE(studio.results().shown->rendering.pool(u"b")->spec["kernelArguments"].toStrings().count(u"quiet"), 1);

    studio.press(Qt::CTRL | Qt::Key_E);
    QVERIFY(studio.find<OutlineView>("Files to write")->indexOfKey(u"management/nodepool_clusters_b.yaml"_s).isValid());
}

void GatesViewTest::aPayloadIsRememberedInTheSettings()
{
    const Sandbox sandbox{{"in/slipway.yaml", "release: '5.0'\n"}};
    ReleaseFacts newer = releaseFacts({5, 0});
    newer.gates.gates.insert(u"FromTheFuture"_s, {});
    for (const FileToWrite &file : payloadFilesOf(newer))
        sandbox.write(u"next/"_s + file.path, file.bytes);
    Studio studio(sandbox.path("in"));
    studio.choose("Release", u"Gates and CRDs"_s);
    studio.find<QFileDialog>()->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(sandbox.path("next"));
    studio.click("Choose");
    QCOMPARE(studio.text(), "release: '5.0'\npayload: ../next\n");
    QVERIFY(studio.results().shown->gates.states.contains(u"FromTheFuture"_s));
    studio.choose("Release", u"Stop Using"_s);
    QVERIFY(!studio.results().shown->gates.states.contains(u"FromTheFuture"_s));
}

void GatesViewTest::theSentencesCanBeSearchedAndOtherPlatformsAreFolded()
{
    const Sandbox sandbox{{"install-config.yaml", "apiVersion: v1\nplatform: {aws: {region: eu-west-1}}\n"}};
    Studio studio(sandbox.path());
    const auto *list = studio.find<OutlineView>("Gates");
    const QModelIndex own = list->indexOfKey(u"AWSDedicatedHosts"_s);
    QVERIFY(own.isValid() && !own.parent().isValid());
    QVERIFY(list->indexOfKey(u"AzureDedicatedHosts"_s).parent().isValid());
    studio.find<QLineEdit>("Search gates")->setFocus();
    studio.type(u"oldest kubelet"_s);
    QCOMPARE(list->model()->rowCount(), 1);
    QVERIFY(list->indexOfKey(u"MinimumKubeletVersion"_s).isValid());
}

void GatesViewTest::aPreviewGateComesWithItsSetOrAloneAndUntickingItUndoesThat()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    const auto tick = [&] {
        studio.clickRow("Gates", u"MinimumKubeletVersion"_s);
        studio.press(Qt::Key_Space);
    };
    tick();
    studio.click("Use Custom");
    QCOMPARE(studio.find<OutlineView>("Gates")->indexOfKey(u"MinimumKubeletVersion"_s).row(), 0);
    tick();
    QCOMPARE(studio.results().shown->gates.featureSet, u"Default"_s);
    tick();
    studio.click("Use Tech Preview");
    QCOMPARE(studio.results().shown->gates.featureSet, u"TechPreviewNoUpgrade"_s);
}

void GatesViewTest::aDraftIsInTheHistoryAndItsWarningCanBeFollowed()
{
    const Sandbox sandbox{{"slipway.yaml", "release: '5.0'\n"}};
    Studio studio(sandbox.path());
    studio.click("Drafts");
    studio.click("New Gate…");
    studio.type(u"WarpDrive"_s);
    studio.click("Draft");
    studio.choose("SelfManagedHA", u"Tech Preview"_s);
    studio.press(Qt::CTRL | Qt::Key_S);
    studio.choose("SelfManagedHA", u"Default"_s);
    const auto skips = [&] {
        return std::ranges::find(studio.results().findings, Rule::DraftGateSkipsStage, &Finding::rule);
    };
    QVERIFY(skips() != studio.results().findings.end());
    QVERIFY(skips()->message.contains(u"Draft it for Tech Preview in this release"));
    studio.choose("SelfManagedHA", u"Tech Preview"_s);
    QVERIFY(skips() == studio.results().findings.end());

    studio.click("Drafts");
    studio.clickRow("Gates", u"WarpDrive"_s);
    const int column = static_cast<int>(coveredReleases().indexOf(Version{5, 0})) + 1;
    QCOMPARE(rowsSaying(*studio.find<OutlineView>("History"), column, u"Tech"_s), {u"Standalone"_s});
    QCOMPARE(rowsSaying(*studio.find<OutlineView>("History"), column, u"yours"_s).size(), 1);
}

void GatesViewTest::hyperShiftsOwnGatesHaveAStateAndFeatureSets()
{
    const Sandbox sandbox{{"a.yaml", hostedCluster()}};
    Studio studio(sandbox.path());
    const auto cells = [&] {
        studio.clickRow("Gates", u"management/EtcdSharding"_s);
        return studio.find<OutlineView>("Gates")->currentRow().cells;
    };
    QCOMPARE(cells().value(1).text, u"off"_s);
    QCOMPARE(cells().value(2).text, u"needs Tech Preview"_s);
    studio.click("Matrix");
    const QStringList headers = matrixHeaders(studio.results().shown->release);
    QCOMPARE(cells().value(headers.indexOf(u"Tech Preview\nhosted")).text, u"on"_s);
    QCOMPARE(cells().value(headers.indexOf(u"Default\nhosted")).text.trimmed(), u"–"_s);
}

const Registered<GatesViewTest> gatesViewTest;

} // namespace slipway

#include "gatesviewtest.moc"
