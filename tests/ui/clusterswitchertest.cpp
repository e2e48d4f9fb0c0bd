#include "session/example.h"
#include "ui/studio.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace slipway {
namespace {

/// The fleet example, in the folder "in".
struct Ferries : Sandbox {
    Ferries() { copyExample(path("in"), Example::Fleet).value(); }
};

/// Changes the last digit of the base's `maxPods`, and does not save.
void raiseMaxPodsInTheBase(Studio &studio)
{
    studio.press(Qt::CTRL | Qt::Key_P);
    studio.type(u"base kubelet"_s);
    studio.press(Qt::Key_Return);
    studio.moveAfter(u"maxPods: 300"_s);
    studio.press(Qt::Key_Backspace);
    studio.type(u"7"_s);
}

QString statusIn(const Studio &studio, const QString &cluster)
{
    const auto *box = studio.find<QComboBox>("Cluster");
    return box->itemData(box->findText(cluster), Qt::AccessibleDescriptionRole).toString();
}

QString bottomLine(const Studio &studio)
{
    return studio.find<QToolButton>("Consequences")->text();
}

void saveAll(Studio &studio)
{
    studio.run(u"Save All"_s);
}

QString featureSetOf(const Sandbox &sandbox, const QString &cluster)
{
    return sandbox.review({.paths = {sandbox.path("in")}, .clusterName = cluster}).gates.featureSet;
}

} // namespace

class ClusterSwitcherTest : public QObject
{
    Q_OBJECT

private slots:
    void theFleetExampleHasNothingToComplainAbout();
    void editABaseSeeOneClusterRebootAndExportIt();
    void anOverlaysExportHasTheUnsavedEdits();
    void anEditInAnOverlayRebootsAgainstTheLastSave();
    void anOverlaysOwnSettingsCount();
    void tickingAGateListsTheNewFileInTheOverlay();
    void stageCanBeComparedWithProd();
    void aFormAsksBetweenBaseAndOverlay_data();
    void aFormAsksBetweenBaseAndOverlay();
    void aFormEditsThePatchThatOwnsTheValue();
    void aReleaseGoesIntoTheClustersOwnEntry();
};

void ClusterSwitcherTest::theFleetExampleHasNothingToComplainAbout()
{
    const Ferries sandbox;
    const QList<ClusterPtr> clusters = readClusters({.paths = {sandbox.path("in")}}).value();
    QCOMPARE(clusters.size(), 3);
    for (const ClusterPtr &cluster : clusters) {
        const ReportedFindings findings = review(cluster).findings;
        QCOMPARE(ruleIds(findings.filtered([](const Finding &each) { return each.severity != Severity::Note; })),
                 u""_s);
    }
}

void ClusterSwitcherTest::editABaseSeeOneClusterRebootAndExportIt()
{
    const Ferries sandbox;
    Studio studio(sandbox.path("in"));
    raiseMaxPodsInTheBase(studio);
    QVERIFY2(!bottomLine(studio).contains(u"reboot"), qPrintable(bottomLine(studio)));
    QCOMPARE(statusIn(studio, u"stage"_s), u"worker: 2 nodes reboot"_s);
    QVERIFY(std::ranges::any_of(studio.window().findChildren<QLabel *>(), [](const QLabel *label) {
        return label->accessibleName().startsWith(u"All clusters: Nodes reboot in stage.");
    }));
    QVERIFY(!statusIn(studio, u"prod"_s).contains(u"reboot") && !statusIn(studio, u"island"_s).contains(u"reboot"));

    studio.choose("Cluster", u"stage"_s);
    QVERIFY(bottomLine(studio).contains(u"worker: 2 nodes reboot"));
    studio.press(Qt::CTRL | Qt::Key_E);
    studio.click("Export");
    QVERIFY(sandbox.read("in-export/stage/kubeletconfig_workers.yaml").contains("maxPods: 307"));
    QVERIFY(sandbox.read("in/base/kubelet.yaml").contains("maxPods: 300"));
}

void ClusterSwitcherTest::anOverlaysExportHasTheUnsavedEdits()
{
    const Ferries sandbox;
    Studio studio(sandbox.path("in/overlays/stage"));
    raiseMaxPodsInTheBase(studio);
    studio.press(Qt::CTRL | Qt::Key_E);
    QVERIFY(studio.banners().contains(u"include your unsaved edits"));
    studio.click("Export");
    QVERIFY(sandbox.read("in/overlays/stage-export/kubeletconfig_workers.yaml").contains("maxPods: 307"));
}

void ClusterSwitcherTest::anEditInAnOverlayRebootsAgainstTheLastSave()
{
    const Ferries sandbox;
    Studio studio(sandbox.path("in"));
    studio.choose("Cluster", u"prod"_s);
    studio.press(Qt::CTRL | Qt::Key_P);
    studio.type(u"prod kubelet"_s);
    studio.press(Qt::Key_Return);
    studio.moveAfter(u"maxPods: 450"_s);
    studio.press(Qt::Key_Backspace);
    studio.type(u"1"_s);
    QVERIFY(bottomLine(studio).contains(u"worker: 4 nodes reboot"));
    studio.press(Qt::CTRL | Qt::Key_S);
    QVERIFY(studio.results().change->objects.isEmpty());
}

void ClusterSwitcherTest::anOverlaysOwnSettingsCount()
{
    const Sandbox sandbox{
        {"base/kustomization.yaml", "resources: [pool.yaml]\n"}, {"base/pool.yaml", customPool("infra")},
        {"prod/kustomization.yaml", "resources: [../base]\n"},   {"prod/slipway.yaml", "release: '4.19'\n"},
        {"stage/kustomization.yaml", "resources: [../base]\n"},  {"stage/slipway.yaml", "release: '4.21'\n"}};
    Studio studio(sandbox.path());
    QCOMPARE(studio.find<QComboBox>("Release")->currentText(), u"4.19"_s);
    studio.choose("Cluster", u"stage"_s);
    QCOMPARE(studio.find<QComboBox>("Release")->currentText(), u"4.21"_s);
    studio.choose("Release", u"4.22"_s);
    saveAll(studio);
    QVERIFY(sandbox.read("stage/slipway.yaml").contains("4.22"));
    QVERIFY(sandbox.read("slipway.yaml").isEmpty());
}

void ClusterSwitcherTest::tickingAGateListsTheNewFileInTheOverlay()
{
    const Ferries sandbox;
    Studio studio(sandbox.path("in"));
    studio.choose("Cluster", u"stage"_s);
    studio.click("Gates");
    studio.find<QLineEdit>("Search gates")->setFocus();
    studio.type(u"example2"_s);
    studio.clickRow("Gates", u"Example2"_s);
    studio.press(Qt::Key_Space);
    studio.click("Use Custom");
    QVERIFY(studio.results().shown->gates.isOn(u"Example2"_s));
    saveAll(studio);
    QVERIFY(sandbox.read("in/overlays/stage/kustomization.yaml").contains("  - ../../base\n  - featuregate.yaml\n"));
    QCOMPARE(featureSetOf(sandbox, u"stage"_s), featureSets::custom);
    QCOMPARE(featureSetOf(sandbox, u"prod"_s), featureSets::standard);
}

void ClusterSwitcherTest::stageCanBeComparedWithProd()
{
    const Ferries sandbox;
    Studio studio(sandbox.path("in"));
    studio.click("Compare");
    studio.choose("Cluster", u"prod"_s);
    studio.choose("Baseline", u"cluster stage"_s);
    QVERIFY2(bottomLine(studio).startsWith(u"From stage to prod: 2 objects modified")
                 && !bottomLine(studio).contains(u"removed") && !bottomLine(studio).contains(u"reboot"),
             qPrintable(bottomLine(studio)));
    const Comparison &shown = studio.find<SideBySide>()->comparison();
    QVERIFY(shown.titles[0].startsWith(u"stage") && shown.titles[1].startsWith(u"prod"));
    QVERIFY(shown.texts[0].contains(u"maxPods: 300") && shown.texts[1].contains(u"maxPods: 450"));

    studio.choose("Cluster", u"stage"_s);
    QCOMPARE(studio.find<QComboBox>("Baseline")->currentText(), u"last save"_s);
}

void ClusterSwitcherTest::aFormAsksBetweenBaseAndOverlay_data()
{
    QTest::addColumn<QString>("answer");
    QTest::addColumn<QString>("ofIsland");
    QTest::addColumn<QString>("ofProd");
    const QString preview = featureSets::techPreview;
    const QString standard = featureSets::standard;
    QTest::newRow("overlay") << u"Patch the Overlay"_s << preview << standard;
    QTest::newRow("base") << u"Change the Shared File"_s << preview << preview;
    QTest::newRow("neither") << u"Cancel"_s << standard << standard;
}

void ClusterSwitcherTest::aFormAsksBetweenBaseAndOverlay()
{
    QFETCH(QString, answer);
    const Ferries sandbox;
    sandbox.write("in/base/gates.yaml", featureGate("{}"));
    sandbox.write("in/base/kustomization.yaml", sandbox.read("in/base/kustomization.yaml") + "  - gates.yaml\n");
    Studio studio(sandbox.path("in"));
    studio.click("Gates");
    studio.choose("Feature set", featureSets::techPreview);
    studio.click("Use Tech Preview");
    QCOMPARE(studio.question(), u"Change only island, or the shared file?"_s);
    studio.click(answer);
    if (studio.window().isWindowModified())
        saveAll(studio);
    QTEST(featureSetOf(sandbox, u"island"_s), "ofIsland");
    QTEST(featureSetOf(sandbox, u"prod"_s), "ofProd");
}

void ClusterSwitcherTest::aFormEditsThePatchThatOwnsTheValue()
{
    const QByteArray patch = featureGate("{featureSet: DevPreviewNoUpgrade}");
    const Sandbox sandbox{{"base/kustomization.yaml", "resources: [gates.yaml]\n"},
                          {"base/gates.yaml", featureGate("{}")},
                          {"lab/kustomization.yaml", "resources: [../base]\npatches: [{path: gates.yaml}]\n"},
                          {"lab/gates.yaml", patch},
                          {"prod/kustomization.yaml", "resources: [../base]\n"}};
    Studio studio(sandbox.path());
    studio.click("Gates");
    studio.choose("Feature set", featureSets::techPreview);
    if (studio.button("Use Tech Preview"))
        studio.click("Use Tech Preview");
    saveAll(studio);
    QCOMPARE(sandbox.read("lab/gates.yaml"), QByteArray(patch).replace("Dev", "Tech"));
    QCOMPARE(sandbox.read("base/gates.yaml"), featureGate("{}"));
}

void ClusterSwitcherTest::aReleaseGoesIntoTheClustersOwnEntry()
{
    const Ferries sandbox;
    Studio studio(sandbox.path("in"));
    studio.choose("Cluster", u"stage"_s);
    studio.choose("Release", u"4.22"_s);
    QVERIFY(studio.text().endsWith("nodes/stage.yaml]\n    release: \"4.22\"\n"));
    studio.choose("Cluster", u"prod"_s);
    QCOMPARE(studio.find<QComboBox>("Release")->currentText(), u"4.21"_s);
}

const Registered<ClusterSwitcherTest> clusterSwitcherTest;

} // namespace slipway

#include "clusterswitchertest.moc"
