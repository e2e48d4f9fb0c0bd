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
class StartPage;
class StatusLine;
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
    void setTheme(Theme theme);

    void saveSettings(QSettings &settings) const;
    void restoreSettings(const QSettings &settings);

protected:
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    QList<QAction *> makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeHelpMenu();
    QAction *addPageAction(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                           const std::function<void(EditorPage *)> &act);
    QWidget *makeWorkspacePage();
    void followSession();
    void updateActions();

    Session m_session;
    FileCommands *m_commands;
    QAction *m_newFile;
    QAction *m_export;
    Workbench *m_workbench;
    StatusLine *m_status;
    Banner *m_failure;
    QStackedWidget *m_pages;
    StartPage *m_start = nullptr;
    QActionGroup *m_themes;
    QList<QAction *> m_needWorkspace;
    QList<QAction *> m_needPage;
    bool m_mayClose = false;
};

} // namespace slipway
