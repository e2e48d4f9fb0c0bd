#include "shell/workbench.h"

#include "assist/search.h"
#include "lesson/viewnames.h"
#include "shell/viewrail.h"
#include "views/compare/compareview.h"
#include "views/editor/editorpage.h"
#include "views/editor/editortabs.h"
#include "views/files/filesview.h"
#include "views/gates/gatesview.h"
#include "views/kubelets/kubeletsview.h"
#include "views/lesson/lessonpanel.h"
#include "views/machines/machinesview.h"
#include "views/overview/addmanifestmenu.h"
#include "views/overview/overviewview.h"
#include "views/pods/podsview.h"
#include "views/preview/previewview.h"
#include "views/problems/coveragedialog.h"
#include "views/problems/problemsview.h"
#include "views/upgrade/upgradeview.h"
#include "views/wording.h"
#include "widgets/drawer.h"
#include "widgets/outlineview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"
#include "widgets/splitter.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QStackedWidget>

namespace slipway {
namespace {

/// The file that selects the gates, or else the first with an object, or else a dump's install-config.
Place firstPlaceToShow(const Review &review)
{
    const Selection &selection = review.gates.selection;
    if (selection.object && selection.object->origin == Object::Origin::Manifest)
        return selection.place();
    if (selection.source == Selection::Source::InstallConfig
        && review.cluster->sources->ownPaths.contains(selection.place().file))
        return {.file = selection.place().file};
    constexpr qsizetype largestToOpenUnasked = 1 << 20;
    for (const ManifestFilePtr &file : review.cluster->files) {
        if (!file->objects.isEmpty() && file->source.bytes.size() < largestToOpenUnasked)
            return {.file = file->source.path};
    }
    return {.file = review.cluster->installConfig.place().file};
}

} // namespace

Workbench::Workbench(Session &session, QAction *newFile, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_lesson(new LessonPanel(this))
    , m_files(new FilesView(session, newFile, this))
    , m_panes(new QWidget(this))
    , m_drawer(new Drawer(m_files, m_panes))
    , m_editors(new EditorTabs(session, this))
    , m_views(new QStackedWidget(this))
    , m_problems(new ProblemsView(this))
    , m_stale(new Banner(this))
    , m_columns(new Splitter(Qt::Horizontal, this))
    , m_rows(new Splitter(Qt::Vertical, this))
    , m_withLesson(new Splitter(Qt::Horizontal, this))
    , m_viewActions(new QActionGroup(this))
    , m_showFiles(paneAction(m_drawer, u"files"_s, tr("&Files"), u"pane-left", Qt::ALT | Qt::Key_1))
    , m_showEditor(paneAction(m_editors, u"editor"_s, tr("&Editor"), u"pane-middle", Qt::ALT | Qt::Key_2))
    , m_showProblems(paneAction(m_problems, u"problems"_s, tr("Pro&blems"), u"pane-bottom", Qt::ALT | Qt::Key_3))
{
    auto *rail = new ViewRail(this);
    addViews();
    for (QAction *action : viewActions())
        rail->addView(action);
    auto *viewColumn = new QWidget(this);
    m_showView = paneAction(viewColumn, u"view"_s, tr("&View Pane"), u"pane-right", Qt::ALT | Qt::Key_4);
    rail->addToggle(m_showFiles);
    for (View *view : std::initializer_list<View *>{m_lesson, m_files, m_editors, m_problems})
        route(view);

    auto *column = tightLayout<QVBoxLayout>(viewColumn);
    column->addWidget(m_views, 1);
    // Below the view, it pushes nothing from under the pointer.
    column->addWidget(m_stale);
    m_columns->addPane(m_drawer, 16);
    m_columns->addPane(m_editors, 36);
    m_columns->addPane(viewColumn, 48);
    m_rows->addPane(m_columns, 78);
    m_rows->addPane(m_problems, 22);
    tightLayout<QHBoxLayout>(m_panes)->addWidget(m_rows);
    m_withLesson->addPane(m_lesson, 24);
    m_withLesson->addPane(m_panes, 76);
    m_lesson->hide();
    auto *layout = tightLayout<QHBoxLayout>(this);
    layout->addWidget(rail);
    layout->addWidget(new Divider(Qt::Vertical, this));
    layout->addWidget(m_withLesson, 1);
    setFocusProxy(m_files);
    connectPanes();
}

void Workbench::connectPanes()
{
    connect(&m_session, &Session::opened, this, [this] {
        m_isNewlyOpened = true;
        m_history = {};
        for (OutlineView *list : findChildren<OutlineView *>())
            list->forgetChoices();
        m_problems->setUnfolded({});
        m_lesson->hide();
        arrangePanes();
    });
    connect(m_files, &FilesView::requestChosen, &m_session, &Session::setRequest);
    connect(m_lesson, &LessonPanel::fileRequested, this, &Workbench::showPlace);
    connect(m_lesson, &LessonPanel::finished, this, &Workbench::lessonFinished);
    connect(m_lesson, &LessonPanel::endRequested, this, &Workbench::lessonEnded);
    connect(&m_session, &Session::resultsChanged, this, &Workbench::present);
    connect(&m_session, &Session::edited, this, &Workbench::showPlace);
    connect(&m_session, &Session::choiceNeeded, this, &Workbench::askWhereToEdit);
    connect(&m_session, &Session::editRefused, this,
            [this](const QString &reason) { tell(this, tr("The edit was not made."), reason); });
    connect(m_stale, &Banner::actionTriggered, this,
            [this] { goTo(unreadableText(*m_session.results().latest->cluster).list().value(0).place); });
    connect(m_editors, &EditorTabs::currentPageChanged, this, [this] {
        if (const EditorPage *page = m_editors->currentPage())
            m_files->select(page->document()->path());
    });
    connect(m_editors, &EditorTabs::cursorMoved, this,
            [this] { currentView()->followCursor(m_editors->cursorPlace()); });
    connect(m_drawer, &Drawer::left, this, [this] {
        const bool hadFocus = m_files->isAncestorOf(window()->focusWidget());
        m_showFiles->setChecked(false);
        if (hadFocus)
            m_editors->setFocus();
    });
}

View *Workbench::currentView() const
{
    return static_cast<View *>(m_views->currentWidget());
}

QList<QAction *> Workbench::viewActions() const
{
    return m_viewActions->actions();
}

void Workbench::addViews()
{
    auto *addManifest = new AddManifestMenu(m_session, this);
    connect(addManifest, &AddManifestMenu::placeRequested, this, &Workbench::goTo);
    m_addManifest = addManifest;
    addView(new OverviewView(addManifest, this), viewNames::overview, tr("Overv&iew"), Qt::CTRL | Qt::Key_1);
    addView(new PreviewView(this), viewNames::preview, tr("Previe&w"), Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    addView(new GatesView(this), viewNames::gates, tr("&Gates"), Qt::CTRL | Qt::Key_2);
    addView(new MachinesView(this), viewNames::machines, tr("&Machines"), Qt::CTRL | Qt::Key_3);
    addView(new KubeletsView(this), viewNames::kubelets, tr("&Kubelets"), Qt::CTRL | Qt::Key_4);
    auto *pods = new PodsView(this);
    connect(pods, &PodsView::requestChosen, &m_session, &Session::setRequest);
    addView(pods, viewNames::pods, tr("P&ods"), Qt::CTRL | Qt::Key_5);
    addView(new CompareView(this), viewNames::compare, tr("&Compare"), Qt::CTRL | Qt::Key_6);
    addView(new UpgradeView(this), viewNames::upgrade, tr("&Upgrade"), Qt::CTRL | Qt::Key_7);
}

void Workbench::addView(View *view, const QString &name, const QString &title, QKeyCombination shortcut)
{
    const int index = m_views->addWidget(view);
    QAction *action = m_viewActions->addAction(themedIcon(name), title);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(index == 0);
    action->setShortcut(shortcut);
    action->setToolTip(phrase(u"%1 (%2)", action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::triggered, this, [this, view] {
        const bool wasWide = m_wideViews.contains(currentView());
        m_views->setCurrentWidget(view);
        reopen(m_showView);
        if (wasWide != m_wideViews.contains(view))
            arrangePanes();
        if (m_session.results().shown)
            view->present(m_session.results());
        view->followCursor(m_editors->cursorPlace());
        view->setFocus();
    });
    route(view);
}

void Workbench::route(View *view)
{
    connect(view, &View::placeRequested, this, &Workbench::goTo);
    connect(view, &View::editRequested, &m_session, &Session::edit);
    connect(view, &View::optionsRequested, &m_session, &Session::setOptions);
    connect(view, &View::messageRequested, this, &Workbench::messageRequested);
    connect(view, &View::viewRequested, this, &Workbench::showView);
    connect(view, &View::exportRequested, this, &Workbench::exportRequested);
    connect(view, &View::widthRequested, this, [this, view](bool wantsAll) { setWantsWidth(view, wantsAll); });
}

void Workbench::askWhereToEdit(const FileEdit &edit, const EditChoice &choice)
{
    const Cluster &cluster = *m_session.results().latest->cluster;
    const QString file = cluster.sources->withShortPaths(edit.file);
    const QString shared = edit.sharedWith.isEmpty()
        ? tr("%1 lies outside this folder, so other clusters may use it too.").arg(file)
        : tr("%1 is also used by %2.").arg(file, listed(edit.sharedWith));
    const Question question{.text = tr("Change only %1, or the shared file?").arg(cluster.name),
                            .detail = tr("%1 For %2 alone, its overlay gets a patch.").arg(shared, cluster.name),
                            .accept = tr("Patch the &Overlay"),
                            .discard = tr("Change the &Shared File"),
                            .isRisky = false};
    ask(this, question, [this, choice](Reply reply) {
        if (reply != Reply::Cancel)
            m_session.edit(reply == Reply::Accept ? choice.narrower : choice.shared);
    });
}

void Workbench::present()
{
    const Results &results = m_session.results();
    m_stale->say(Tone::Warning,
                 results.isStale() ? tr("Stale: a file cannot be read as it is, so this is the last good result.")
                                   : QString(),
                 tr("Show Error"));
    for (View *view : std::initializer_list<View *>{m_files, m_editors, m_problems, currentView()})
        view->present(results);
    if (const Place first = firstPlaceToShow(*results.latest);
        std::exchange(m_isNewlyOpened, false) && !first.file.isEmpty())
        showPlace(first);
    if (!m_lesson->isHidden())
        m_lesson->present(results);
}

bool Workbench::showPlace(const Place &place)
{
    const Result<void> shown = m_editors->showPlace(place);
    if (!shown)
        emit messageRequested(shown.error());
    return shown.has_value();
}

void Workbench::goTo(const Place &place)
{
    if (place.file.isEmpty()) {
        if (sender() != m_files)
            emit messageRequested(tr("No manifest sets this: it comes from the release."));
    } else if (const Place from = m_editors->cursorPlace(); showPlace(place)) {
        if (from != m_editors->cursorPlace())
            m_history.leave(from);
        showEditor();
    }
}

void Workbench::goThroughHistory(int direction)
{
    const Place from = m_editors->cursorPlace();
    if (const auto place = direction < 0 ? m_history.back(from) : m_history.forward(from); place && showPlace(*place))
        showEditor();
}

void Workbench::goToProblem(int direction)
{
    const Results &results = m_session.results();
    const Finding *finding = findingBeside(results.findings.list(), m_editors->cursorPlace(), direction);
    if (finding)
        goTo(finding->place);
    emit messageRequested(finding ? shownMessage(finding->message, *results.latest->cluster)
                                  : tr("There is no problem to go to."));
}

void Workbench::showEditor()
{
    reopen(m_showEditor);
    m_editors->setFocus();
}

void Workbench::showChanges()
{
    showView(m_session.results().purpose == Purpose::Upgrade ? viewNames::upgrade : viewNames::compare, {});
}

void Workbench::showView(const QString &name, const QStringList &subject)
{
    for (QAction *action : viewActions()) {
        if (action->objectName() == name) {
            action->trigger();
            currentView()->reveal(subject);
        }
    }
}

void Workbench::showLesson(const Lesson &lesson)
{
    m_lesson->begin(lesson);
    m_lesson->show();
    m_isNewlyOpened = false;
    arrangePanes();
}

void Workbench::showCoverage()
{
    auto *dialog = new CoverageDialog(*m_session.results().latest, this);
    connect(dialog, &CoverageDialog::placeRequested, this, &Workbench::goTo);
    dialog->open();
}

void Workbench::showProblems()
{
    reopen(m_showProblems);
    m_problems->setUnfolded(true);
    m_problems->setFocus();
}

void Workbench::explainVerdict()
{
    const Results &results = m_session.results();
    if (hasErrors(results.findings))
        showProblems();
    else if (results.purpose == Purpose::Upgrade)
        showView(viewNames::upgrade, {});
    else if (!results.latest->coverage.isComplete())
        showCoverage();
    else
        showView(viewNames::overview, {});
}

} // namespace slipway
