#include "host/disk.h"
#include "ui/studio.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QSettings>
#include <QSplitter>

namespace slipway {
namespace {

/// A file of `tests/stored`, as it would be had it been saved for this workspace.
QByteArray storedStudioFile(const char *name, const QString &workspace = {})
{
    return readFile(pathInSource("/tests/stored/format-1/studio/") + QString::fromUtf8(name))
        .value()
        .replace("@WORKSPACE@", workspace.toUtf8());
}

/// The widths of Files, the editor and the view.
QList<int> columnsOf(Studio &studio)
{
    for (const QSplitter *splitter : studio.window().findChildren<QSplitter *>()) {
        if (splitter->count() == 3 && splitter->isAncestorOf(studio.editor()))
            return splitter->sizes();
    }
    return {};
}

} // namespace

/// What earlier versions of the studio kept in the user's home folder.
class StoredStateTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { applyTheme(Theme::Light); }
    void unsavedTextIsRecovered();
    void theThemeTheLayoutAndTheRecentWorkspacesComeBack();
};

void StoredStateTest::unsavedTextIsRecovered()
{
    const QByteArray saved = storedStudioFile("featuregate.yaml");
    const Sandbox workspace{{"featuregate.yaml", saved}};
    const Sandbox records{{"ended.file.unsaved", storedStudioFile("recovery.unsaved", workspace.path())}};
    Studio studio(workspace.path());
    studio.window().keepUnsavedTextIn(records.path());
    studio.click("Recover…");
    QVERIFY(!studio.banners().contains(u"has changed on disk since"));
    studio.click("Restore");
    studio.press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(workspace.read("featuregate.yaml"), saved + "# typed before the crash\n");
}

void StoredStateTest::theThemeTheLayoutAndTheRecentWorkspacesComeBack()
{
    const Sandbox sandbox{{"recent/featuregate.yaml", storedStudioFile("featuregate.yaml")}};
    sandbox.write("studio.conf", storedStudioFile("slipway-studio.conf", sandbox.path("recent")));
    QSettings settings(sandbox.path("studio.conf"), QSettings::IniFormat);
    Studio studio;
    studio.window().rememberIn(settings);
    QCOMPARE(studio.window().height(), 600);
    QVERIFY(isDark(QApplication::palette()));

    studio.window().resize(1600, 900);
    studio.settle();
    studio.click("recent");
    QCOMPARE(studio.text(), storedStudioFile("featuregate.yaml"));
    QVERIFY(studio.button("Machines")->isChecked());
    // By default, the editor is narrower than the view.
    const QList<int> columns = columnsOf(studio);
    QCOMPARE_GT(columns.value(1), columns.value(2));
    QVERIFY(std::ranges::none_of(studio.window().findChildren<QWidget *>(), [](const QWidget *widget) {
        return widget->isVisible() && widget->inherits("slipway::ProblemsView");
    }));
}

const Registered<StoredStateTest> storedStateTest;

} // namespace slipway

#include "storedstatetest.moc"
