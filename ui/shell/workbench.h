#pragma once

#include "export/export.h"
#include "session/session.h"
#include "shell/placehistory.h"

#include <QWidget>

class QActionGroup;
class QMenu;
class QSettings;
class QStackedWidget;

namespace slipway {

class Banner;
class Drawer;
class EditorTabs;
class FilesView;
class LessonPanel;
class ProblemsView;
class Splitter;
class View;
struct Lesson;

/// The panes of an open workspace. It hands results to the views, and routes what they ask for.
class Workbench : public QWidget
{
    Q_OBJECT

public:
    Workbench(Session &session, QAction *newFile, QWidget *parent);

    EditorTabs *editors() const { return m_editors; }
    FilesView *files() const { return m_files; }
    QMenu *addManifestMenu() const { return m_addManifest; }
    View *currentView() const;
    /// Each is named as `--view` spells it.
    QList<QAction *> viewActions() const;
    QList<QAction *> paneActions() const { return {m_showFiles, m_showEditor, m_showView, m_showProblems}; }

    /// Opens the file at that spot, and gives the editor the focus.
    void goTo(const Place &place);
    /// For both, -1 goes back and 1 goes on.
    void goThroughHistory(int direction);
    void goToProblem(int direction);
    void showChanges();
    void showView(const QString &name, const QStringList &subject);
    /// Shows the lesson until another workspace is opened.
    void showLesson(const Lesson &lesson);
    void showProblems();
    void showCoverage();
    void showEditor();
    /// Shows what the verdict rests on.
    void explainVerdict();
    /// Hides the files and the problems, or brings back what the user had.
    void setPresenting(bool isPresenting);
    /// -1 for the pane before the one with the focus, 1 for the one after.
    void focusPane(int direction);

    void saveLayout(QSettings &settings) const;
    void restoreLayout(const QSettings &settings);

signals:
    void messageRequested(const QString &message);
    void exportRequested(slipway::ExportTarget target);
    void lessonFinished(const QString &folder);
    void lessonEnded();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void connectPanes();
    void addViews();
    void addView(View *view, const QString &name, const QString &title, QKeyCombination shortcut);
    QAction *paneAction(QWidget *pane, const QString &name, const QString &title, QStringView icon,
                        QKeyCombination shortcut);
    void route(View *view);
    void askWhereToEdit(const FileEdit &edit, const EditChoice &choice);
    void present();
    bool showPlace(const Place &place);
    void setWantsWidth(View *view, bool wantsAll);
    void reopen(QAction *pane);
    bool isNarrow() const;
    void placeLesson();
    void arrangePanes();

    Session &m_session;
    PlaceHistory m_history;
    QMenu *m_addManifest = nullptr;
    LessonPanel *m_lesson;
    FilesView *m_files;
    QWidget *m_panes;
    Drawer *m_drawer;
    EditorTabs *m_editors;
    QStackedWidget *m_views;
    ProblemsView *m_problems;
    Banner *m_stale;
    Splitter *m_columns;
    Splitter *m_rows;
    Splitter *m_withLesson;
    QActionGroup *m_viewActions;
    QAction *m_showFiles;
    QAction *m_showEditor;
    QAction *m_showView = nullptr;
    QAction *m_showProblems;
    /// The panes that the user closed, not those hidden for a wide view or a presentation.
    QSet<QString> m_closedPanes;
    QSet<const View *> m_wideViews;
    bool m_isPresenting = false;
    bool m_isNewlyOpened = false;
};

} // namespace slipway
