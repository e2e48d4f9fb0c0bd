#pragma once

#include "session/session.h"
#include "widgets/theme.h"

#include <QMainWindow>

class QActionGroup;
class QSettings;
class QStackedWidget;

namespace slipway {

class Banner;
class EditorPage;
class FileCommands;
class LessonCommands;
class RecentWorkspaces;
class RecoveryBanner;
class StatusLine;
class TreeCommands;
class WelcomePage;
class WelcomeSection;
class Workbench;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session &session() { return m_session; }
    QStringList viewNames() const;
    void showView(const QString &name);
    /// Starts a bundled lesson by name, or the lesson in a folder.
    Result<void> startLesson(const QString &nameOrFolder);
    void setTheme(Theme theme);

    /// Whether the analysis, or a view that prepares its text in the background, has yet to catch up.
    bool isWorking() const;

    /// Restores the theme, the layout and the recent workspaces, and keeps them there from now on.
    /// The settings must outlive the window.
    void rememberIn(QSettings &settings);
    void keepUnsavedTextIn(const QString &folder);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    bool focusNextPrevChild(bool isNext) override;

private:
    void makeFileMenu();
    void addOpeningActions(QMenu *menu);
    void addEntryActions(QMenu *menu);
    void makeEditMenu();
    void addFindActions(QMenu *menu);
    void makeViewMenu();
    void addZoomActions(QMenu *menu);
    void setZoom(int steps);
    void makeGoMenu();
    void makeHelpMenu();
    QAction *addPageAction(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                           const std::function<void(EditorPage *)> &act);
    QAction *addPaneAction(QMenu *menu, const QString &text, const QKeySequence &shortcut, void (*act)(QWidget *));
    void find();
    void chooseTheme(Theme theme);
    void setPresenting(bool isPresenting);
    void showRecent();
    QWidget *makeWorkspacePage();
    void followSession();
    void rehearseWorkspacePage();
    void updateActions();

    Session m_session;
    QSettings *m_settings = nullptr;
    FileCommands *m_commands;
    TreeCommands *m_treeCommands;
    LessonCommands *m_lessons;
    QAction *m_newFile;
    QAction *m_export;
    Workbench *m_workbench;
    StatusLine *m_status;
    Banner *m_failure;
    RecoveryBanner *m_recovery;
    QStackedWidget *m_pages;
    WelcomePage *m_welcome;
    RecentWorkspaces *m_recent;
    WelcomeSection *m_recentSection = nullptr;
    QActionGroup *m_themes;
    QList<QAction *> m_needWorkspace;
    QList<QAction *> m_needPage;
    std::optional<QFont> m_usualFont; ///< Set once it has been enlarged.
    int m_zoom = 0;
    bool m_isPresenting = false;
    bool m_mayClose = false;
};

} // namespace slipway
