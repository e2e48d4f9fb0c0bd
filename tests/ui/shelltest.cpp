#include "host/disk.h"
#include "shell/workbench.h"
#include "ui/studio.h"
#include "ui/studioprocess.h"
#include "views/view.h"
#include "widgets/parts.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QSpinBox>
#include <QTabBar>
#include <QWindow>

namespace slipway {
namespace {

QStringList panesInView(Studio &studio)
{
    QStringList names;
    for (const char *pane : {"FilesView", "EditorTabs", "ProblemsView"}) {
        const auto isShown = [pane](const QWidget *widget) {
            return widget->isVisible() && widget->inherits("slipway::"_ba + pane);
        };
        if (std::ranges::any_of(studio.window().findChildren<QWidget *>(), isShown))
            names.append(toText(pane));
    }
    return names;
}

} // namespace

class ShellTest : public QObject
{
    Q_OBJECT

private slots:
    void aNewWorkspaceIsWhatWasAskedFor_data();
    void aNewWorkspaceIsWhatWasAskedFor();
    void aNewWorkspaceNeverLandsOnOtherFiles();
    void theWelcomePageLeadsBackToRecentWorkspaces();
    void thePaletteRunsOnlyWhatCanBeDone();
    void quickOpenFindsFilesObjectsAndLines();
    void aDroppedFileOpensAndIsNotPasted();
    void theViewFoldsAwayUntilOneIsChosen();
    void themeAndLayoutAreRemembered();
    void presentationModeEnlargesAndComesBack();
    void filesAreCreatedRenamedAndDeletedInTheTree();
    void aRenameNeverReplacesOrLeavesTheWorkspace();
    void aScreenshotLeavesTheUsersStateAlone();
};

void ShellTest::aNewWorkspaceIsWhatWasAskedFor_data()
{
    QTest::addColumn<QString>("topology");
    QTest::newRow("standalone") << u"Standalone"_s;
    QTest::newRow("hosted") << u"Hosted"_s;
}

void ShellTest::aNewWorkspaceIsWhatWasAskedFor()
{
    QFETCH(QString, topology);
    const Sandbox sandbox;
    Studio studio;
    studio.click("New Workspace…");
    studio.type(u"2024"_s);
    studio.press(Qt::Key_Tab);
    studio.type(sandbox.path());
    studio.choose("Release", u"4.20"_s);
    studio.choose("Topology", topology);
    studio.find<QSpinBox>("Workers")->setFocus(Qt::TabFocusReason);
    studio.type(u"12"_s);
    studio.press(Qt::Key_Return);

    QCOMPARE(studio.window().session().path(), sandbox.path("2024"));
    const Cluster &cluster = *studio.results().shown->cluster;
    Findings complaints = studio.results().findings.list();
    complaints.removeIf([](const Finding &finding) {
        return finding.severity == Severity::Note || finding.rule == Rule::InstallConfigUnfilled;
    });
    QCOMPARE(ruleIds(complaints), u""_s);
    QCOMPARE(studio.results().shown->release.version.toString(), u"4.20"_s);
    QCOMPARE(topologyName(cluster.topology), topology.toLower());
    const Value workers =
        cluster.nodePool ? cluster.nodePool->spec().value() : cluster.installConfig.value()["compute"].items().first();
    QCOMPARE(workers["replicas"].toInteger(), 12);
    QVERIFY(studio.text().contains("replicas") || studio.text().contains("HostedCluster"));
}

void ShellTest::aNewWorkspaceNeverLandsOnOtherFiles()
{
    const Sandbox sandbox{{"taken/slipway.yaml", "mine"}};
    Studio studio;
    studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
    studio.type(u"../x"_s);
    studio.press(Qt::Key_Tab);
    studio.type(sandbox.path());
    studio.click("Create");
    QVERIFY(studio.banners().contains(u"lower-case letters"));
    studio.find<QLineEdit>("Cluster name")->setFocus(Qt::TabFocusReason);
    studio.type(u"taken"_s);
    studio.click("Create");
    QVERIFY(studio.banners().contains(u"has files already"));
    QCOMPARE(sandbox.read("taken/slipway.yaml"), "mine");
}

void ShellTest::theWelcomePageLeadsBackToRecentWorkspaces()
{
    const Sandbox sandbox{{"one/a.yaml", featureGate("{}")}, {"R&D/a.yaml", featureGate("{} # two")}, {"gone/a", ""}};
    QSettings settings(sandbox.path("settings.ini"), QSettings::IniFormat);
    {
        Studio studio;
        studio.window().rememberIn(settings);
        for (const char *folder : {"one", "R&D", "gone"})
            studio.window().session().open(sandbox.path(folder));
    }
    QVERIFY(QDir(sandbox.path("gone")).removeRecursively());
    Studio studio;
    studio.window().rememberIn(settings);
    studio.settle();
    QVERIFY(!studio.button("gone"));
    studio.button("Open File…")->setFocus();
    studio.press(Qt::Key_Tab);
    studio.press(Qt::Key_Return);
    QCOMPARE(studio.text(), featureGate("{} # two"));

    studio.moveAfter(u"two"_s);
    studio.type(u"2"_s);
    studio.run(u"Close Workspace"_s);
    studio.click("Discard");
    studio.click("one");
    QCOMPARE(studio.text(), featureGate("{}"));
}

void ShellTest::thePaletteRunsOnlyWhatCanBeDone()
{
    Studio studio;
    studio.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    const auto *choices = studio.find<OutlineView>("Choices");
    studio.type(u"save all"_s);
    QCOMPARE(choices->model()->rowCount(), 0);
    studio.press(Qt::Key_Escape);

    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    studio.window().session().open(sandbox.path());
    studio.settle();
    studio.moveAfter(u"{}"_s);
    studio.type(u" "_s);
    studio.run(u"svall"_s);
    QCOMPARE(sandbox.read("a.yaml"), featureGate("{} "));
    QVERIFY(studio.editor()->hasFocus());
}

void ShellTest::quickOpenFindsFilesObjectsAndLines()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")},
                          {"east/pools.yaml", customPool("infra") + "---\n" + customPool("gpu")},
                          {"west/pools.yaml", customPool("edge")}};
    Studio studio(sandbox.path());
    const auto open = [&](const QString &typed) {
        studio.press(Qt::CTRL | Qt::Key_P);
        studio.type(typed);
        studio.press(Qt::Key_Return);
    };
    open(u"west/pools:3"_s);
    QCOMPARE(studio.text(), customPool("edge"));
    QCOMPARE(studio.editor()->cursorPosition().line, 3);
    open(u"gpu"_s);
    QCOMPARE(studio.editor()->path(), sandbox.path("east/pools.yaml"));
    QCOMPARE_GT(studio.editor()->cursorPosition().line, customPool("infra").count('\n'));
    studio.press(Qt::CTRL | Qt::Key_Tab);
    QCOMPARE(studio.text(), featureGate("{}"));
    QVERIFY(studio.editor()->hasFocus());
}

void ShellTest::aDroppedFileOpensAndIsNotPasted()
{
    const Sandbox sandbox{{"one/a.yaml", featureGate("{}")}, {"one/b/a.yaml", customPool("b")}, {"two/a.yaml", ""}};
    Studio studio(sandbox.path("one"));
    const auto dropOnEditor = [&](const char *below) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(sandbox.path(below))});
        const QPoint spot = studio.editor()->mapTo(&studio.window(), QPoint(99, 9));
        QDragEnterEvent enter(spot, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(spot, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window().windowHandle(), &enter);
        QApplication::sendEvent(studio.window().windowHandle(), &drop);
        studio.settle();
    };
    dropOnEditor("one/b/a.yaml");
    QCOMPARE(studio.text(), customPool("b"));
    QCOMPARE(studio.find<QTabBar>("Open files")->tabText(1), u"b/a.yaml"_s);
    QVERIFY(!studio.window().isWindowModified());
    dropOnEditor("two");
    QCOMPARE(studio.window().session().path(), sandbox.path("two"));
}

void ShellTest::theViewFoldsAwayUntilOneIsChosen()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.run(u"Gates"_s);
    const int usualWidth = studio.editor()->width();
    studio.click("Matrix");
    QCOMPARE(panesInView(studio), QStringList{u"ProblemsView"_s});
    studio.press(Qt::ALT | Qt::Key_4);
    QCOMPARE_GT(studio.editor()->width(), usualWidth * 3 / 2);
    studio.run(u"Machines"_s);
    QCOMPARE(panesInView(studio).size(), 3);
    QVERIFY(studio.find<Workbench>()->currentView()->isVisible());
}

void ShellTest::themeAndLayoutAreRemembered()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    const auto backToLight = qScopeGuard([] { applyTheme(Theme::Light); });
    QSettings settings(sandbox.path(".settings.ini"), QSettings::IniFormat);
    {
        Studio studio(sandbox.path());
        studio.window().rememberIn(settings);
        studio.run(u"theme dark"_s);
        studio.run(u"Machines"_s);
        studio.press(Qt::ALT | Qt::Key_3);
        studio.run(u"Presentation"_s);
        studio.press(Qt::CTRL | Qt::Key_Q);
    }
    applyTheme(Theme::Light);
    Studio studio(sandbox.path());
    studio.window().rememberIn(settings);
    // The remembered size is cut down to the offscreen platform's small screen.
    studio.window().resize(1600, 900);
    studio.settle();
    QVERIFY(isDark(QApplication::palette()));
    QVERIFY(studio.button("Machines")->isChecked());
    QCOMPARE(panesInView(studio), (QStringList{u"FilesView"_s, u"EditorTabs"_s}));
}

void ShellTest::presentationModeEnlargesAndComesBack()
{
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    const auto sizes = [&] {
        return QList{studio.editor()->cursorRect().height(), studio.button("Machines")->iconSize().height(),
                     studio.button("Export…")->parentWidget()->height()};
    };
    const QList<int> usual = sizes();
    studio.press(Qt::SHIFT | Qt::Key_F5);
    QCOMPARE(panesInView(studio), QStringList{u"EditorTabs"_s});
    for (qsizetype index = 0; index < usual.size(); ++index)
        QCOMPARE_GT(sizes().at(index), usual[index] * 5 / 4);
    studio.press(Qt::SHIFT | Qt::Key_F5);
    QCOMPARE(panesInView(studio).size(), 3);
    QCOMPARE(sizes(), usual);
}

void ShellTest::filesAreCreatedRenamedAndDeletedInTheTree()
{
    const Sandbox sandbox{{"gates/a.yaml", featureGate("{}")}};
    Studio studio(sandbox.path());
    studio.press(Qt::CTRL | Qt::Key_N);
    studio.type(u"notes"_s);
    studio.press(Qt::Key_Return);
    studio.type(u"# 1"_s);
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(sandbox.read("gates/notes.yaml"), "# 1");

    studio.type(u"2"_s);
    studio.clickRow("Files", sandbox.path("gates"));
    studio.press(Qt::Key_F2);
    studio.type(u"cluster/gates"_s);
    studio.press(Qt::Key_Return);
    studio.click("Save");
    QCOMPARE(sandbox.read("cluster/gates/notes.yaml"), "# 12");
    QCOMPARE(studio.editor()->path(), sandbox.path("cluster/gates/notes.yaml"));

    studio.find<OutlineView>("Files")->select(sandbox.path("cluster/gates/a.yaml"));
    studio.find<OutlineView>("Files")->setFocus();
    studio.press(Qt::Key_Delete);
    QCOMPARE(studio.question(), u"Delete a.yaml?"_s);
    studio.click("Delete");
    // Not every temporary folder has a trash.
    if (!studio.question().isEmpty())
        studio.click("Delete for Good");
    QCOMPARE(inspect(sandbox.path("cluster/gates/a.yaml")).type, EntryType::Missing);
    QVERIFY(!studio.results().shown->gates.selection.object);
}

void ShellTest::aRenameNeverReplacesOrLeavesTheWorkspace()
{
    const Sandbox sandbox{{"in/a.yaml", featureGate("{}")}, {"in/b.yaml", "# b"}};
    Studio studio(sandbox.path("in"));
    for (const QString &name : {u"b"_s, u"../out"_s}) {
        studio.run(u"Rename"_s);
        studio.type(name);
        studio.press(Qt::Key_Return);
        QVERIFY(!studio.question().isEmpty());
        studio.click("OK");
    }
    QCOMPARE(sandbox.read("in/a.yaml"), featureGate("{}"));
    QCOMPARE(sandbox.read("in/b.yaml"), "# b");
}

void ShellTest::aScreenshotLeavesTheUsersStateAlone()
{
    const Sandbox home;
    const Sandbox sandbox{{"a.yaml", featureGate("{}")}};
    StudioProcess studio(home, {sandbox.path(), u"--size=1280x720"_s, u"--screenshot"_s, sandbox.path("shot.png")});
    QVERIFY(studio.waitForFinished());
    QCOMPARE(studio.exitCode(), 0);
    QCOMPARE(QImage(sandbox.path("shot.png")).size(), QSize(1280, 720));
    QCOMPARE(QDir(home.path()).entryList({u"config"_s, u"data"_s}), QStringList());
}

const Registered<ShellTest> shellTest;

} // namespace slipway

#include "shelltest.moc"
