// The menus of the main window.
#include "shell/mainwindow.h"

#include "shell/filecommands.h"
#include "shell/saving.h"
#include "shell/workbench.h"
#include "views/editor/editorpage.h"
#include "views/editor/editortabs.h"
#include "widgets/codeeditor.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>

namespace slipway {

QAction *MainWindow::addPageAction(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                                   const std::function<void(EditorPage *)> &act)
{
    return m_needPage.emplace_back(
        menu->addAction(text, shortcut, this, [this, act] { act(m_workbench->editors()->currentPage()); }));
}

/// Gives the actions that the start page offers too.
QList<QAction *> MainWindow::makeFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    const QList<QAction *> opening{
        menu->addAction(themedIcon(u"folder"), tr("&Open Folder…"), QKeySequence::Open, m_commands,
                        &FileCommands::openFolder),
        menu->addAction(themedIcon(u"file"), tr("Open &File…"), m_commands, &FileCommands::openFile),
        menu->addAction(themedIcon(u"layers"), tr("Open the E&xample"), m_commands, &FileCommands::openExample),
    };
    m_needWorkspace << menu->addAction(tr("&Reload"), QKeySequence::Refresh, &m_session, &Session::reload);

    menu->addSeparator();
    m_newFile->setShortcut(QKeySequence::New);
    connect(m_newFile, &QAction::triggered, m_commands, &FileCommands::newFile);
    menu->addAction(m_newFile);
    addPageAction(menu, tr("&Save"), QKeySequence::Save, [this](EditorPage *page) {
        if (page->document()->isModified())
            saveDocuments({page->document()}, m_session, this);
    });
    m_needWorkspace << menu->addAction(tr("Save A&ll"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this,
                                       [this] { saveDocuments(m_session.modifiedDocuments(), m_session, this); });
    addPageAction(menu, tr("&Close File"), Qt::CTRL | Qt::Key_W,
                  [this](EditorPage *page) { m_commands->close(page->document()); });

    menu->addSeparator();
    m_needWorkspace << menu->addAction(themedIcon(u"cluster"), tr("Attach Cluster &Dump…"), m_commands,
                                       &FileCommands::attachDump)
                    << menu->addAction(tr("Attach &Must-Gather…"), m_commands, &FileCommands::attachMustGather)
                    << menu->addAction(tr("De&tach Cluster"), m_commands, &FileCommands::detachCluster) << m_export;

    menu->addSeparator();
    m_export->setShortcut(Qt::CTRL | Qt::Key_E);
    m_export->setIconText(tr("Export…"));
    connect(m_export, &QAction::triggered, m_commands, &FileCommands::exportWorkspace);
    menu->addAction(m_export);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    return opening;
}

void MainWindow::makeEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    const auto inEditor = [](void (QPlainTextEdit::*act)()) {
        return [act](EditorPage *page) { (page->editor()->*act)(); };
    };
    addPageAction(menu, tr("&Undo"), QKeySequence::Undo, inEditor(&QPlainTextEdit::undo));
    QAction *redo = addPageAction(menu, tr("&Redo"), {}, inEditor(&QPlainTextEdit::redo));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addSeparator();
    addPageAction(menu, tr("Cu&t"), QKeySequence::Cut, inEditor(&QPlainTextEdit::cut));
    addPageAction(menu, tr("&Copy"), QKeySequence::Copy, inEditor(&QPlainTextEdit::copy));
    addPageAction(menu, tr("&Paste"), QKeySequence::Paste, inEditor(&QPlainTextEdit::paste));
    menu->addSeparator();
    addPageAction(menu, tr("C&omplete"), Qt::CTRL | Qt::Key_Space, &EditorPage::complete);
    addPageAction(menu, tr("Quick &Fix"), Qt::CTRL | Qt::Key_Period, &EditorPage::offerFixes)
        ->setIcon(themedIcon(u"fix"));
    addPageAction(menu, tr("Open &Embedded File"), Qt::Key_F2, &EditorPage::openEmbeddedFile);
}

void MainWindow::makeViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    menu->addActions(m_workbench->viewActions());
    m_needWorkspace << menu->addAction(tr("What the Edits &Change"), Qt::CTRL | Qt::Key_D, m_workbench,
                                       &Workbench::showChanges);
    menu->addSeparator();
    menu->addActions(m_workbench->paneActions());
    menu->addSeparator();
    QMenu *themes = menu->addMenu(tr("&Theme"));
    for (const auto &[theme, text] : {std::pair(Theme::System, tr("As the &Desktop")),
                                      std::pair(Theme::Light, tr("&Light")), std::pair(Theme::Dark, tr("Da&rk"))}) {
        QAction *action = m_themes->addAction(themes->addAction(text, this, [this, theme] { setTheme(theme); }));
        action->setCheckable(true);
        action->setChecked(theme == Theme::System);
    }
}

void MainWindow::makeHelpMenu()
{
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Slipway"), this, [this] {
        QMessageBox::about(this, tr("About Slipway"),
                           tr("Slipway %1 says what OpenShift will do with your manifests, offline.\n\nIt covers "
                              "OpenShift %2, and is free software under the Apache License 2.0.")
                               .arg(inWords(SLIPWAY_VERSION), listed(coveredReleaseNames())));
    });
}

} // namespace slipway
