#include "session/example.h"
#include "ui/studio.h"

#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace slipway {

class MainJobTest : public QObject
{
    Q_OBJECT

private slots:
    void theExampleHasNothingToComplainAbout();
    void chooseASetSeeItsEffectUndoRedoSaveAndExport();
    void cancellingTheWarningChangesNothing();
    void forcingAGateInAnEmptyFolderMakesTheFeatureGate();
    void theMatrixHasAColumnForEachSetAndProfileAndTakesTheWidth();
    void choosingAReleaseIsAnEditOfTheSettings();
    void anErrorDisablesTheExport();
};

void MainJobTest::theExampleHasNothingToComplainAbout()
{
    const Sandbox sandbox;
    QVERIFY(copyExample(sandbox.path()));
    const Review review = sandbox.review();
    QCOMPARE(countOf(review.findings, Severity::Note), review.findings.size());
    QVERIFY(!hasErrors(review.drift->findings));
    QCOMPARE(review.rendering.poolNames().join(u' '), u"infra master worker"_s);
}

void MainJobTest::chooseASetSeeItsEffectUndoRedoSaveAndExport()
{
    const Sandbox sandbox;
    QVERIFY(copyExample(sandbox.path("in")));
    const QByteArray original = sandbox.read("in/cluster/featuregate.yaml");
    const QByteArray edited = QByteArray(original).replace("spec: {}", "spec:\n  featureSet: TechPreviewNoUpgrade");
    Studio studio(sandbox.path("in"));

    studio.choose("Feature set", featureSets::techPreview);
    QCOMPARE(studio.question(), u"Use TechPreviewNoUpgrade?"_s);
    studio.click("Use Tech Preview");
    QCOMPARE(studio.text(), edited);
    QVERIFY(studio.find<QToolButton>("Consequences")->text().contains(u"upgrades blocked"));

    studio.click("Consequences");
    const auto *sides = studio.find<SideBySide>();
    QCOMPARE(sides->comparison().path, nodePaths::kubeletConf);
    QVERIFY(sides->pane(0)->isVisible() && sides->pane(0)->toPlainText().contains(u"  Example: false"));
    QVERIFY(sides->pane(1)->toPlainText().contains(u"  Example: true"));

    studio.press(Qt::Key_Return);
    studio.press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(studio.text(), original);
    QVERIFY(!sides->isVisible());
    studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(sandbox.read("in/cluster/featuregate.yaml"), edited);
    QVERIFY(!studio.window().isWindowModified());

    studio.press(Qt::CTRL | Qt::Key_E);
    studio.clickRow("Files to write", u"featuregate_cluster.yaml"_s);
    QVERIFY(studio.find<CodeView>("Preview")->toPlainText().contains(featureSets::techPreview));
    studio.click("Export");
    QVERIFY(studio.find<CodeView>("Next steps")->toPlainText().contains(u"oc apply -k "_s + sandbox.path("in-export")));
    studio.click("Close");
    QVERIFY(!QApplication::activeModalWidget());
    const Review readBack = sandbox.review({.paths = {sandbox.path("in-export")}, .release = Version{4, 21}});
    QCOMPARE(readBack.gates.featureSet, featureSets::techPreview);
    QCOMPARE(readBack.rendering.pool(u"infra")->renderedName.get(),
             studio.results().shown->rendering.pool(u"infra")->renderedName.get());
}

void MainJobTest::cancellingTheWarningChangesNothing()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.choose("Feature set", featureSets::devPreview);
    studio.click("Cancel");
    QCOMPARE(studio.text(), featureGate("{}"));
    QVERIFY(studio.find<QWidget>("Feature set")->property("currentText") == u"Default"_s);
}

void MainJobTest::forcingAGateInAnEmptyFolderMakesTheFeatureGate()
{
    const Sandbox sandbox;
    Studio studio(sandbox.path());
    studio.find<QLineEdit>("Search gates")->setFocus();
    studio.type(u"example2"_s);
    QCOMPARE(studio.find<OutlineView>("Gates")->model()->rowCount(), 1);
    studio.clickRow("Gates", u"Example2"_s);
    studio.press(Qt::Key_Space);
    studio.click("Use Custom");
    QVERIFY(studio.results().shown->gates.isOn(u"Example2"_s));
    QCOMPARE(sandbox.read("featuregate.yaml"), "");
    studio.press(Qt::CTRL | Qt::Key_S);
    QVERIFY(sandbox.read("featuregate.yaml").endsWith("    enabled:\n    - Example2\n"));
}

void MainJobTest::theMatrixHasAColumnForEachSetAndProfileAndTakesTheWidth()
{
    const Sandbox sandbox;
    Studio studio(sandbox.path());
    const auto *gates = studio.find<OutlineView>("Gates");
    const int narrow = gates->width();
    studio.click("Matrix");
    QCOMPARE(gates->model()->columnCount(), 3 + 4 * 2);
    QCOMPARE_GT(gates->width(), narrow);
}

void MainJobTest::choosingAReleaseIsAnEditOfTheSettings()
{
    const Sandbox sandbox;
    Studio studio(sandbox.path());
    studio.choose("Release", u"4.20"_s);
    QCOMPARE(studio.text(), "format: 1\nrelease: \"4.20\"\n");
    QCOMPARE(studio.results().shown->release.version, Version(4, 20));
}

void MainJobTest::anErrorDisablesTheExport()
{
    const Sandbox sandbox{{"in/a.yaml", machineConfig("a", "worker", "{kernelType: big}")}};
    Studio studio(sandbox.path("in"));
    studio.press(Qt::CTRL | Qt::Key_E);
    QVERIFY(studio.banners().contains(u"Nothing is written"));
    studio.click("Export");
    QVERIFY(!QFile::exists(sandbox.path("in-export")));
}

const Registered<MainJobTest> mainJobTest;

} // namespace slipway

#include "mainjobtest.moc"
