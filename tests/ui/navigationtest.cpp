#include "ui/studio.h"

#include "support/changes.h"

#include <QAbstractButton>
#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QTextBlock>
#include <QTextBrowser>

namespace slipway {
namespace {

QString lineAtCursor(const Studio &studio)
{
    return studio.editor()->textCursor().block().text().trimmed();
}

QAction *actionOf(const QList<QAction *> &actions, QStringView text)
{
    return *std::ranges::find(actions, text, &QAction::iconText);
}

} // namespace

class NavigationTest : public QObject
{
    Q_OBJECT

private slots:
    void findInFilesLeadsThereAndBackReturns();
    void nextProblemGoesRoundTheFiles();
    void aProblemCanBeExplainedAndSilenced();
    void shortcutsWorkInASearchField();
    void nothingCarriesOverToAnotherWorkspace();
    void aDeletedWorkspaceIsNotGreen();
    void helpOpensTheManual();
};

void NavigationTest::findInFilesLeadsThereAndBackReturns()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")},
                          {"b.yaml", kubeletConfig("b", "worker", "\n    maxPods: 300")}};
    Studio studio(sandbox.path());
    studio.moveAfter(u"name: cluster"_s);
    studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    studio.type(u"MAXPODS"_s);
    studio.press(Qt::Key_Return);
    QCOMPARE(lineAtCursor(studio), u"maxPods: 300"_s);
    studio.press(Qt::ALT | Qt::SHIFT | Qt::Key_Left);
    QCOMPARE(lineAtCursor(studio), u"name: cluster"_s);
    studio.press(Qt::ALT | Qt::SHIFT | Qt::Key_Right);
    QCOMPARE(lineAtCursor(studio), u"maxPods: 300"_s);
}

void NavigationTest::nextProblemGoesRoundTheFiles()
{
    const Sandbox sandbox{{"a.yaml", machineConfig("a", "worker", "\n  kernelType: one")},
                          {"b.yaml", machineConfig("b", "worker", "\n  kernelType: two")}};
    Studio studio(sandbox.path());
    for (const QString &line : {u"kernelType: one"_s, u"kernelType: two"_s, u"kernelType: one"_s}) {
        studio.press(Qt::Key_F8);
        QCOMPARE(lineAtCursor(studio), line);
    }
    studio.press(Qt::SHIFT | Qt::Key_F8);
    QCOMPARE(lineAtCursor(studio), u"kernelType: two"_s);
}

void NavigationTest::aProblemCanBeExplainedAndSilenced()
{
    const Sandbox sandbox{{"a.yaml", machineConfig("a", "nobody", "{}")},
                          {"slipway.yaml", "silence:\n  - rule: schema-none # ours\n"}};
    Studio studio(sandbox.path());
    QCOMPARE(ruleIds(studio.results().findings), u"machineconfig-no-pool"_s);
    studio.clickRow("Problems", u"0"_s);
    const QList<QAction *> actions = studio.find<OutlineView>("Problems")->actions();
    actionOf(actions, u"Explain")->trigger();
    studio.settle();
    QVERIFY(studio.question().contains(u"pool"));
    studio.press(Qt::Key_Escape);

    actionOf(actionOf(actions, u"Silence")->menu()->actions(), u"In This File")->trigger();
    studio.settle();
    QVERIFY(studio.results().findings.isEmpty());
    QVERIFY2(studio.text().contains("# ours") && studio.text().contains("path: a.yaml"), studio.text().constData());
}

void NavigationTest::shortcutsWorkInASearchField()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.click("Machines");
    studio.find<QLineEdit>("Search files, units and keys")->setFocus();
    studio.press(Qt::CTRL | Qt::Key_E);
    QVERIFY(studio.find<QDialog>()->windowTitle().contains(u"Export"));
}

void NavigationTest::nothingCarriesOverToAnotherWorkspace()
{
    const Sandbox sandbox{{"one/a.yaml", featureGate("{}")}, {"two/a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path("one"));
    studio.click("Machines");
    studio.find<QLineEdit>("Search files, units and keys")->setFocus();
    studio.type(u"crio"_s);
    studio.window().session().open(sandbox.path("two"));
    studio.settle();
    QCOMPARE(studio.find<QLineEdit>("Search files, units and keys")->text(), QString());
}

void NavigationTest::aDeletedWorkspaceIsNotGreen()
{
    const Sandbox sandbox{{"site/a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path("site"));
    QCOMPARE(studio.button("Verdict")->text(), u"Ready to apply"_s);
    QVERIFY(QDir(sandbox.path("site")).removeRecursively());
    QTRY_COMPARE(studio.button("Verdict")->text(), u"Not checked"_s);
}

void NavigationTest::helpOpensTheManual()
{
    Studio studio;
    studio.press(Qt::Key_F1);
    auto *manual = studio.find<QTextBrowser>("Manual");
    QVERIFY(manual->toPlainText().startsWith(u"Slipway"));
    manual->setSource(manual->source().resolved(QUrl(u"docs/studio.md#keys"_s)));
    QCOMPARE(manual->textCursor().block().text(), u"Keys"_s);
}

const Registered<NavigationTest> navigationTest;

} // namespace slipway

#include "navigationtest.moc"
