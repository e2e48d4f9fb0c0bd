// The menus of the main window.
#include "shell/mainwindow.h"

#include "shell/filecommands.h"
#include "shell/lessoncommands.h"
#include "shell/manualwindow.h"
#include "shell/pickers.h"
#include "shell/recentworkspaces.h"
#include "shell/saving.h"
#include "shell/treecommands.h"
#include "shell/welcomepage.h"
#include "shell/workbench.h"
#include "views/editor/editorpage.h"
#include "views/editor/editortabs.h"
#include "views/files/filesview.h"
#include "widgets/codeeditor.h"
#include "widgets/findbar.h"
#include "widgets/panecontents.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>

namespace slipway {
namespace {

template<typename Editor>
auto inEditor(void (Editor::*act)())
{
    return [act](EditorPage *page) { (page->editor()->*act)(); };
}

/// Gives the action the icon and the second line that the welcome page shows.
QAction *described(QAction *action, QStringView icon, const QString &description)
{
    action->setIcon(themedIcon(icon));
    action->setStatusTip(description);
    return action;
}

} // namespace

QAction *MainWindow::addPageAction(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                                   const std::function<void(EditorPage *)> &act)
{
    return m_needPage.emplace_back(
        menu->addAction(text, shortcut, this, [this, act] { act(m_workbench->editors()->currentPage()); }));
}

/// Acts on whatever has the focus, or else on the view.
QAction *MainWindow::addPaneAction(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                                   void (*act)(QWidget *))
{
    return m_needWorkspace.emplace_back(menu->addAction(text, shortcut, this, [this, act] {
        act(m_workbench->isAncestorOf(focusWidget()) ? focusWidget() : m_workbench->currentView());
    }));
}

void MainWindow::makeFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    addOpeningActions(menu);
    menu->addSeparator();
    addEntryActions(menu);

    menu->addSeparator();
    addPageAction(menu, tr("&Save"), QKeySequence::Save,
                  [this](EditorPage *page) { saveDocuments({page->document()}, m_session, this); });
    m_needWorkspace << menu->addAction(tr("Save A&ll"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                       [this] { saveDocuments(m_session.modifiedDocuments(), m_session, this); });
    addPageAction(menu, tr("Save a Cop&y…"), {}, [this](EditorPage *page) { saveCopy(page->document(), this); });
    addPageAction(menu, tr("&Close File"), Qt::CTRL | Qt::Key_W,
                  [this](EditorPage *page) { m_commands->close(page->document()); });

    menu->addSeparator();
    m_needWorkspace << menu->addAction(themedIcon(u"cluster"), tr("Attach Cluster &Dump…"), m_commands,
                                       &FileCommands::attachDump)
                    << menu->addAction(tr("Attach Dump Folder or &Must-Gather…"), m_commands,
                                       &FileCommands::attachMustGather)
                    << menu->addAction(tr("De&tach Cluster"), m_commands, &FileCommands::detachCluster) << m_export;

    menu->addSeparator();
    m_export->setShortcut(Qt::CTRL | Qt::Key_E);
    m_export->setIconText(tr("Export…"));
    connect(m_export, &QAction::triggered, m_commands, &FileCommands::exportWorkspace);
    menu->addAction(m_export);
    menu->addSeparator();
    m_needWorkspace << menu->addAction(tr("Close Wor&kspace"), Qt::CTRL | Qt::SHIFT | Qt::Key_W, m_commands,
                                       &FileCommands::closeWorkspace);
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

/// The welcome page offers these too.
void MainWindow::addOpeningActions(QMenu *menu)
{
    using Column = WelcomePage::Column;
    m_welcome->addSection(Column::Work, tr("Start"))
        ->setEntries({
            described(menu->addAction(tr("New &Workspace…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, m_commands,
                                      &FileCommands::newWorkspace),
                      u"add", tr("Design an install: platform, networks and pools")),
            described(menu->addAction(tr("&Open Folder…"), QKeySequence::Open, m_commands, &FileCommands::openFolder),
                      u"folder", tr("Manifests, a Kustomize tree or a must-gather")),
            described(menu->addAction(tr("Open &File…"), m_commands, &FileCommands::openFile), u"file",
                      tr("One manifest, or a dump from oc get")),
        });
    menu->addMenu(m_recent);
    m_recentSection = m_welcome->addSection(Column::Work, tr("Recent"));
    m_recentSection->setEmptyText(tr("The workspaces that you open will be here."));
    const auto exampleAction = [this, menu](const QString &text, Example example) {
        return menu->addAction(text, m_commands, [this, example] { m_commands->openExample(example); });
    };
    m_welcome->addSection(Column::Learn, tr("Examples"))
        ->setEntries({described(exampleAction(tr("Open the E&xample"), Example::OneCluster), u"layers",
                                tr("Harbour: an infra pool, kubelet settings and mirrors")),
                      described(exampleAction(tr("Open the Fleet Exam&ple"), Example::Fleet), u"cluster",
                                tr("Ferries: one base and three clusters"))});
    m_needWorkspace << menu->addAction(tr("&Reload"), QKeySequence::Refresh, &m_session, &Session::reload);
}

void MainWindow::addEntryActions(QMenu *menu)
{
    FilesView *files = m_workbench->files();
    m_newFile->setShortcut(QKeySequence::New);
    connect(m_newFile, &QAction::triggered, this, [this, files] { m_treeCommands->create(files->currentPath()); });
    menu->addAction(m_newFile);
    m_needWorkspace << menu->addMenu(m_workbench->addManifestMenu());
    const QList<QAction *> actions{
        menu->addAction(tr("Ren&ame or Move…"), Qt::Key_F2, this,
                        [this, files] { m_treeCommands->rename(files->currentPath()); }),
        menu->addAction(tr("Delete…"), Qt::Key_Delete, this,
                        [this, files] { m_treeCommands->remove(files->currentPath()); }),
    };
    files->addEntryActions(actions);
    menu->addAction(files->renderChartsAction());
    for (QAction *action : actions) {
        const auto follow = [action, files] { action->setEnabled(!files->currentPath().isEmpty()); };
        connect(files, &FilesView::currentPathChanged, action, follow);
        connect(&m_session, &Session::opened, action, follow);
        follow();
    }
}

void MainWindow::makeEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    addPageAction(menu, tr("&Undo"), QKeySequence::Undo, inEditor(&QPlainTextEdit::undo));
    QAction *redo = addPageAction(menu, tr("&Redo"), {}, inEditor(&QPlainTextEdit::redo));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    // From the keyboard they act only where the cursor is, and never on an editor that the user has left.
    for (QAction *action : {addPageAction(menu, tr("Cu&t"), QKeySequence::Cut, inEditor(&QPlainTextEdit::cut)),
                            addPageAction(menu, tr("&Paste"), QKeySequence::Paste, inEditor(&QPlainTextEdit::paste))})
        action->setShortcutContext(Qt::WidgetShortcut);
    QAction *paste = menu->actions().last();
    menu->insertAction(paste, addPaneAction(menu, tr("&Copy"), QKeySequence::Copy, copySelection));
    menu->addSeparator();
    addFindActions(menu);
    menu->addSeparator();
    addPageAction(menu, tr("C&omplete"), Qt::CTRL | Qt::Key_Space, &EditorPage::complete);
    addPageAction(menu, tr("&Quick Fix"), Qt::CTRL | Qt::Key_Period, &EditorPage::offerFixes)
        ->setIcon(themedIcon(u"fix"));
    addPageAction(menu, tr("Co&mment or Uncomment"), Qt::CTRL | Qt::Key_Slash, inEditor(&CodeEditor::toggleComment));
    // In the tree of files, the same key renames.
    QAction *embedded = addPageAction(menu, tr("Open &Embedded File"), Qt::Key_F2, &EditorPage::openEmbeddedFile);
    embedded->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_workbench->editors()->addAction(embedded);

    menu->addSeparator();
    addPaneAction(menu, tr("Copy the &Whole Pane"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, copyPane);
    addPaneAction(menu, tr("&Save the Pane As…"), {}, savePane);
    m_needWorkspace << menu->addAction(tr("Save the View as a P&icture…"), this,
                                       [this] { savePicture(m_workbench->currentView(), u"view"_s); });
}

void MainWindow::addFindActions(QMenu *menu)
{
    const auto inFindBar = [this](void (FindBar::*act)()) {
        return [this, act](EditorPage *) {
            if (!m_workbench->editors()->isAncestorOf(focusWidget()))
                m_workbench->showEditor();
            (m_workbench->editors()->findBar()->*act)();
        };
    };
    m_needWorkspace << menu->addAction(themedIcon(u"search"), tr("&Find…"), QKeySequence::Find, this,
                                       &MainWindow::find);
    addPageAction(menu, tr("Find &Next"), Qt::Key_F3, inFindBar(&FindBar::findNext));
    addPageAction(menu, tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3, inFindBar(&FindBar::findPrevious));
    addPageAction(menu, tr("Repl&ace…"), {}, inFindBar(&FindBar::startReplacing))
        ->setShortcuts({Qt::CTRL | Qt::Key_H, Qt::CTRL | Qt::Key_R});
    m_needWorkspace << menu->addAction(tr("Find in Fi&les…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this, [this] {
        showFindInFiles(this, m_session.results().latest->cluster,
                        [this](const Place &place) { m_workbench->goTo(place); });
    });
}

/// Starts a search in the search field of the focused pane, or else in the editor.
void MainWindow::find()
{
    QWidget *pane = focusWidget();
    while (pane && !qobject_cast<View *>(pane))
        pane = pane->parentWidget();
    for (QLineEdit *field : pane ? pane->findChildren<QLineEdit *>() : QList<QLineEdit *>()) {
        if (field->isVisible() && field->isClearButtonEnabled()) {
            field->setFocus(Qt::ShortcutFocusReason);
            return;
        }
    }
    m_workbench->showEditor();
    m_workbench->editors()->findBar()->startFinding();
}

void MainWindow::makeViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    menu->addActions(m_workbench->viewActions());
    m_needWorkspace << menu->addAction(tr("W&hat the Edits Change"), Qt::CTRL | Qt::Key_D, m_workbench,
                                       &Workbench::showChanges);
    menu->addSeparator();
    menu->addActions(m_workbench->paneActions());
    QMenu *folding = menu->addMenu(tr("Fol&ding"));
    addPageAction(folding, tr("&Fold"), Qt::CTRL | Qt::Key_BracketLeft, inEditor(&CodeEditor::foldAtCursor));
    addPageAction(folding, tr("&Unfold"), Qt::CTRL | Qt::Key_BracketRight, inEditor(&CodeEditor::unfoldAtCursor));
    addPageAction(folding, tr("Fold &All"), Qt::CTRL | Qt::Key_BraceLeft, inEditor(&CodeEditor::foldAll));
    addPageAction(folding, tr("Unfold A&ll"), Qt::CTRL | Qt::Key_BraceRight, inEditor(&CodeEditor::unfoldAll));

    menu->addSeparator();
    QAction *wrap = menu->addAction(tr("Wrap Lo&ng Lines"), Qt::ALT | Qt::Key_Z);
    wrap->setCheckable(true);
    wrap->setChecked(true);
    connect(wrap, &QAction::toggled, m_workbench->editors(), &EditorTabs::setWrapsLines);
    addZoomActions(menu->addMenu(tr("&Zoom")));
    QMenu *themes = menu->addMenu(tr("&Theme"));
    for (const auto &[theme, text] : {std::pair(Theme::System, tr("As the &Desktop")),
                                      std::pair(Theme::Light, tr("&Light")), std::pair(Theme::Dark, tr("Da&rk"))}) {
        QAction *action = m_themes->addAction(themes->addAction(text, this, [this, theme] { chooseTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(theme == Theme::System);
    }
    menu->addAction(tr("P&resentation Mode"), Qt::SHIFT | Qt::Key_F5, this, &MainWindow::setPresenting)
        ->setCheckable(true);
    menu->addAction(tr("Fu&ll Screen"), Qt::Key_F11, this,
                    [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::addZoomActions(QMenu *menu)
{
    menu->addAction(tr("Zoom &In"), this, [this] { setZoom(m_zoom + 1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    menu->addAction(tr("Zoom &Out"), QKeySequence::ZoomOut, this, [this] { setZoom(m_zoom - 1); });
    menu->addAction(tr("&Usual Size"), Qt::CTRL | Qt::Key_0, this, [this] { setZoom(0); });
}

void MainWindow::makeGoMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Go"));
    menu->addAction(tr("&Command Palette…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this] { showCommandPalette(this); });
    m_needWorkspace << menu->addAction(tr("Go to &File or Object…"), Qt::CTRL | Qt::Key_P, this, [this] {
        showQuickOpen(this, m_session.results().latest->cluster,
                      [this](const Place &place) { m_workbench->goTo(place); });
    });
    addPageAction(menu, tr("Go to &Line…"), {}, [this](EditorPage *page) {
        showGoToLine(this, page->editor()->blockCount(), [this, file = page->document()->path()](Position position) {
            m_workbench->goTo({.file = file, .position = position});
        });
    })->setShortcuts({Qt::CTRL | Qt::Key_G, Qt::CTRL | Qt::Key_L});

    menu->addSeparator();
    const auto addStep = [&](const QString &text, QKeyCombination keys, void (Workbench::*step)(int), int direction) {
        m_needWorkspace << menu->addAction(text, keys, this, [=, this] { (m_workbench->*step)(direction); });
    };
    addStep(tr("&Back"), Qt::ALT | Qt::SHIFT | Qt::Key_Left, &Workbench::goThroughHistory, -1);
    addStep(tr("For&ward"), Qt::ALT | Qt::SHIFT | Qt::Key_Right, &Workbench::goThroughHistory, 1);
    addStep(tr("Next Pr&oblem"), Qt::Key_F8, &Workbench::goToProblem, 1);
    addStep(tr("Previous Proble&m"), Qt::SHIFT | Qt::Key_F8, &Workbench::goToProblem, -1);
    menu->addSeparator();
    EditorTabs *editors = m_workbench->editors();
    addPageAction(menu, tr("&Next File"), {}, [editors](EditorPage *) {
        editors->turnPage(1);
    })->setShortcuts({Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown});
    addPageAction(menu, tr("&Previous File"), {}, [editors](EditorPage *) {
        editors->turnPage(-1);
    })->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp});
    m_needWorkspace << menu->addAction(tr("Ne&xt Pane"), Qt::Key_F6, this, [this] {
        m_workbench->focusPane(1);
    }) << menu->addAction(tr("P&revious Pane"), Qt::SHIFT | Qt::Key_F6, this, [this] { m_workbench->focusPane(-1); });
}

void MainWindow::makeHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { (new ManualWindow(this))->show(); });
    QMenu *lessons = menu->addMenu(themedIcon(u"lesson"), tr("&Lessons"));
    lessons->addActions(m_lessons->bundledActions());
    lessons->addSeparator();
    lessons->addAction(tr("&Open a Lesson…"), m_lessons, &LessonCommands::chooseFolder);
    WelcomeSection *section = m_welcome->addSection(WelcomePage::Column::Learn, tr("Lessons"));
    const auto listLessons = [this, section] { section->setEntries(m_lessons->bundledActions()); };
    connect(m_lessons, &LessonCommands::marksChanged, section, listLessons);
    listLessons();
    menu->addAction(tr("&About Slipway"), this, [this] {
        QMessageBox::about(this, tr("About Slipway"),
                           tr("Slipway %1 says what OpenShift will do with your manifests, offline.\n\nIt covers "
                              "OpenShift %2, and is free software under the Apache License 2.0.")
                               .arg(toText(SLIPWAY_VERSION), listed(coveredReleaseNames())));
    });
}

} // namespace slipway
