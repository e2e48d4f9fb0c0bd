#include "shell/mainwindow.h"

#include "host/disk.h"
#include "shell/filecommands.h"
#include "shell/lessoncommands.h"
#include "shell/recentworkspaces.h"
#include "shell/recoverybanner.h"
#include "shell/saving.h"
#include "shell/statusline.h"
#include "shell/targetbar.h"
#include "shell/treecommands.h"
#include "shell/welcomepage.h"
#include "shell/workbench.h"
#include "views/editor/editorpage.h"
#include "views/editor/editortabs.h"
#include "widgets/focusorder.h"
#include "widgets/windowshortcuts.h"

#include <QActionGroup>
#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QTimer>

#include <cmath>

namespace slipway {
namespace {

constexpr int settingsVersion = 1;
constexpr std::array themeNames{"system"_L1, "light"_L1, "dark"_L1};

} // namespace

MainWindow::MainWindow()
    : m_commands(new FileCommands(m_session, this))
    , m_treeCommands(new TreeCommands(m_session, this))
    , m_lessons(new LessonCommands(m_session, this))
    , m_newFile(new QAction(themedIcon(u"add"), tr("New F&ile…"), this))
    , m_export(new QAction(themedIcon(u"export"), tr("&Export…"), this))
    , m_workbench(new Workbench(m_session, m_newFile, this))
    , m_status(new StatusLine(m_session, this))
    , m_failure(new Banner(this))
    , m_recovery(new RecoveryBanner(m_session, this))
    , m_pages(new QStackedWidget(this))
    , m_welcome(new WelcomePage(this))
    , m_recent(new RecentWorkspaces(this))
    , m_themes(new QActionGroup(this))
{
    setWindowIcon(QIcon(u":/icons/slipway.svg"_s));
    setAcceptDrops(true);
    new WindowShortcutsFirst(this);
    makeFileMenu();
    makeEditMenu();
    makeViewMenu();
    makeGoMenu();
    makeHelpMenu();
    m_pages->addWidget(m_welcome);
    m_pages->addWidget(makeWorkspacePage());

    auto *centre = new QWidget(this);
    auto *layout = tightLayout<QVBoxLayout>(centre);
    layout->addWidget(m_failure);
    layout->addWidget(m_recovery);
    layout->addWidget(m_pages, 1);
    layout->addWidget(new Divider(Qt::Horizontal, this));
    layout->addWidget(m_status);
    setCentralWidget(centre);

    followSession();
    connect(m_commands, &FileCommands::placeRequested, m_workbench, &Workbench::goTo);
    connect(m_commands, &FileCommands::messageRequested, m_status, &StatusLine::flash);
    connect(m_commands, &FileCommands::viewRequested, this, &MainWindow::showView);
    connect(m_treeCommands, &TreeCommands::placeRequested, m_workbench, &Workbench::goTo);
    connect(m_treeCommands, &TreeCommands::messageRequested, m_status, &StatusLine::flash);
    connect(m_recovery, &RecoveryBanner::placeRequested, m_workbench, &Workbench::goTo);
    connect(m_recent, &RecentWorkspaces::chosen, m_commands, &FileCommands::open);
    connect(m_recent, &RecentWorkspaces::cleared, this, &MainWindow::showRecent);
    connect(m_workbench, &Workbench::messageRequested, m_status, &StatusLine::flash);
    connect(m_workbench, &Workbench::exportRequested, m_commands, &FileCommands::openExport);
    connect(m_workbench, &Workbench::lessonEnded, m_commands, &FileCommands::closeWorkspace);
    connect(m_workbench, &Workbench::lessonFinished, m_lessons, &LessonCommands::markDone);
    connect(m_lessons, &LessonCommands::started, m_workbench, &Workbench::showLesson);
    connect(m_workbench->editors(), &EditorTabs::closeRequested, m_commands, &FileCommands::close);
    connect(m_workbench->editors(), &EditorTabs::currentPageChanged, this, &MainWindow::updateActions);
    connect(m_status, &StatusLine::consequencesActivated, m_workbench, &Workbench::showChanges);
    connect(m_status, &StatusLine::coverageActivated, m_workbench, &Workbench::showCoverage);
    connect(m_status, &StatusLine::problemsActivated, m_workbench, &Workbench::showProblems);
    updateActions();
    showRecent();
}

MainWindow::~MainWindow()
{
    // The editors show the session's documents, so they must go before it does.
    m_workbench->editors()->blockSignals(true);
    delete takeCentralWidget();
    if (m_usualFont)
        QApplication::setFont(*m_usualFont);
}

QWidget *MainWindow::makeWorkspacePage()
{
    auto *page = new QWidget(this);
    auto *layout = tightLayout<QVBoxLayout>(page);
    auto *bar = new TargetBar(m_session, m_export, this);
    connect(bar, &TargetBar::verdictActivated, m_workbench, &Workbench::explainVerdict);
    connect(bar, &TargetBar::allClustersJudged, m_status, &StatusLine::setHeadlineOfAllClusters);
    layout->addWidget(bar);
    layout->addWidget(m_workbench, 1);
    return page;
}

void MainWindow::followSession()
{
    connect(&m_session, &Session::opened, this, [this] {
        setWindowFilePath(m_session.path());
        m_failure->hide();
        const bool isReading = !m_session.path().isEmpty();
        m_welcome->setStatus(isReading ? tr("Reading %1…").arg(fileNameOf(m_session.path())) : QString());
        if (isReading)
            QTimer::singleShot(0, this, &MainWindow::rehearseWorkspacePage);
        if (isReading && !m_session.isScratch())
            m_recent->add(m_session.path());
        showRecent();
        updateActions();
    });
    connect(&m_session, &Session::resultsChanged, this, [this] {
        m_failure->hide();
        updateActions();
    });
    connect(&m_session, &Session::analysisFailed, this, [this](const QString &reason) {
        m_failure->say(Tone::Error, reason, tr("Reload"));
        m_welcome->setStatus(tr("%1 is not open.").arg(fileNameOf(m_session.path())));
    });
    connect(&m_session, &Session::modificationChanged, this, &MainWindow::updateActions);
    connect(m_failure, &Banner::actionTriggered, &m_session, &Session::reload);
}

/// The first layout and paint load fonts and icons. Doing them while the folder is read hides that delay.
void MainWindow::rehearseWorkspacePage()
{
    if (QWidget *page = m_pages->widget(1); page->isHidden()) {
        page->resize(m_pages->size());
        page->grab();
    }
}

void MainWindow::updateActions()
{
    const bool isOpen = m_session.results().shown != nullptr;
    const bool isOpening = isOpen && m_pages->currentIndex() == 0;
    m_pages->setCurrentIndex(isOpen ? 1 : 0);
    if (isOpening)
        m_workbench->setFocus();
    for (QAction *action : std::as_const(m_needWorkspace))
        action->setEnabled(isOpen);
    for (QAction *action : std::as_const(m_needPage))
        action->setEnabled(m_workbench->editors()->currentPage());
    m_newFile->setEnabled(isOpen && m_session.results().shown->cluster->sources->disk.roots.first().isFolder);
    if (!windowFilePath().isEmpty())
        setWindowModified(!m_session.modifiedDocuments().isEmpty());
}

QStringList MainWindow::viewNames() const
{
    QStringList names;
    for (const QAction *action : m_workbench->viewActions())
        names.append(action->objectName());
    return names;
}

void MainWindow::showView(const QString &name)
{
    if (QAction *action = m_workbench->viewActions().value(viewNames().indexOf(name))) {
        const bool wasEnabled = action->isEnabled();
        action->setEnabled(true);
        action->trigger();
        action->setEnabled(wasEnabled);
    }
}

Result<void> MainWindow::startLesson(const QString &nameOrFolder)
{
    return m_lessons->start(nameOrFolder);
}

void MainWindow::setTheme(Theme theme)
{
    m_themes->actions().at(static_cast<int>(theme))->setChecked(true);
    applyTheme(theme);
}

void MainWindow::chooseTheme(Theme theme)
{
    setTheme(theme);
    if (m_settings)
        m_settings->setValue("window/theme", themeNames.at(static_cast<size_t>(theme)));
}

void MainWindow::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    m_workbench->setPresenting(isPresenting);
    setZoom(m_zoom);
}

void MainWindow::setZoom(int steps)
{
    constexpr qreal step = 1.12;
    constexpr int stepsToPresent = 3;
    m_zoom = std::clamp(steps, -3, 8);
    if (!m_usualFont)
        m_usualFont = QApplication::font();
    QFont font = *m_usualFont;
    if (const int all = m_zoom + (m_isPresenting ? stepsToPresent : 0); all != 0)
        font.setPointSizeF(QFontInfo(font).pointSizeF() * std::pow(step, all));
    QApplication::setFont(font);
}

bool MainWindow::isWorking() const
{
    return m_session.isBusy() || awaitsJobs(this);
}

void MainWindow::showRecent()
{
    m_recent->refresh(m_recovery->workspacesWithText());
    m_recentSection->setEntries(m_recent->entries());
}

void MainWindow::keepUnsavedTextIn(const QString &folder)
{
    m_recovery->keepUnsavedTextIn(folder);
    showRecent();
}

void MainWindow::rememberIn(QSettings &settings)
{
    m_settings = &settings;
    if (!settings.contains("format"))
        settings.setValue("format", settingsVersion);
    m_recent->keepIn(&settings);
    m_lessons->keepIn(&settings);
    showRecent();
    restoreGeometry(settings.value("window/geometry").toByteArray());
    const auto *theme = std::ranges::find(themeNames, settings.value("window/theme").toString());
    setTheme(theme == themeNames.end() ? Theme::System : static_cast<Theme>(theme - themeNames.begin()));
    m_workbench->restoreLayout(settings);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_mayClose || m_session.isScratch() || m_session.modifiedDocuments().isEmpty());
    if (event->isAccepted() && m_settings) {
        m_settings->setValue("window/geometry", saveGeometry());
        m_workbench->saveLayout(*m_settings);
    }
    if (event->isAccepted())
        return;
    settleEdits(m_session.modifiedDocuments(), m_session, this, [this] {
        m_mayClose = true;
        close();
    });
}

bool MainWindow::focusNextPrevChild(bool isNext)
{
    return moveFocusAsLaidOut(this, isNext);
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event)
{
    const QString path = realPath(event->mimeData()->urls().value(0).toLocalFile());
    if (m_session.results().shown && inspect(path).type == EntryType::File && isWithin(path, m_session.path()))
        m_workbench->goTo({.file = path});
    else
        m_commands->open(path);
}

} // namespace slipway
