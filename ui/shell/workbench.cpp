#include "shell/workbench.h"

#include "host/disk.h"
#include "shell/viewrail.h"
#include "views/editor/editorpage.h"
#include "views/editor/editortabs.h"
#include "views/files/filesview.h"
#include "views/gates/gatesview.h"
#include "views/machines/machinesview.h"
#include "views/problems/problemsview.h"
#include "widgets/parts.h"
#include "widgets/prompts.h"
#include "widgets/splitter.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QSettings>
#include <QStackedWidget>

#include <algorithm>

namespace slipway {
namespace {

/// The file that selects the gates, or else the first with an object.
Place firstPlaceToShow(const Review &review)
{
    const Selection &selection = review.gates.selection;
    if (selection.object && selection.object->origin == Object::Origin::Manifest)
        return selection.place();
    constexpr qsizetype largestToOpenUnasked = 1 << 20;
    for (const ManifestFilePtr &file : review.workspace->files) {
        if (!file->objects.isEmpty() && file->source.bytes.size() < largestToOpenUnasked)
            return {.file = file->source.path};
    }
    return {};
}

} // namespace

Workbench::Workbench(Session &session, QAction *newFile, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_files(new FilesView(session, newFile, this))
    , m_editors(new EditorTabs(session, this))
    , m_views(new QStackedWidget(this))
    , m_machines(new MachinesView(this))
    , m_problems(new ProblemsView(this))
    , m_stale(new Banner(this))
    , m_columns(new Splitter(Qt::Horizontal, this))
    , m_rows(new Splitter(Qt::Vertical, this))
    , m_viewActions(new QActionGroup(this))
    , m_showFiles(paneAction(m_files, tr("&Files"), u"pane-left", Qt::ALT | Qt::Key_1))
    , m_showEditor(paneAction(m_editors, tr("&Editor"), u"pane-middle", Qt::ALT | Qt::Key_2))
    , m_showProblems(paneAction(m_problems, tr("&Problems"), u"pane-bottom", Qt::ALT | Qt::Key_3))
{
    auto *rail = new ViewRail(this);
    addView(new GatesView(this), u"gates"_s, tr("&Gates"), rail);
    addView(m_machines, u"machines"_s, tr("&Machines"), rail);
    for (QAction *action : paneActions())
        rail->addToggle(action);
    for (View *view : std::initializer_list<View *>{m_files, m_editors, m_problems})
        route(view);

    auto *viewColumn = new QWidget(this);
    auto *column = tightLayout<QVBoxLayout>(viewColumn);
    column->addWidget(m_stale);
    column->addWidget(m_views, 1);
    m_columns->addPane(m_files, 18);
    m_columns->addPane(m_editors, 32);
    m_columns->addPane(viewColumn, 50);
    m_rows->addPane(m_columns, 82);
    m_rows->addPane(m_problems, 18);
    auto *layout = tightLayout<QHBoxLayout>(this);
    layout->addWidget(rail);
    layout->addWidget(new Divider(Qt::Vertical, this));
    layout->addWidget(m_rows, 1);

    connect(&session, &Session::opened, this, [this] { m_isNewlyOpened = true; });
    connect(&session, &Session::resultsChanged, this, &Workbench::present);
    connect(&session, &Session::edited, this, &Workbench::showPlace);
    connect(&session, &Session::editRefused, this,
            [this](const QString &reason) { tell(this, tr("The edit was not made."), reason); });
    connect(m_stale, &Banner::actionTriggered, this,
            [this] { goTo(unreadableText(*m_session.results().latest->workspace).value(0).place); });
    connect(m_editors, &EditorTabs::currentPageChanged, this, [this] {
        if (const EditorPage *page = m_editors->currentPage())
            m_files->select(page->document()->path());
    });
}

QList<QAction *> Workbench::viewActions() const
{
    return m_viewActions->actions();
}

void Workbench::addView(View *view, const QString &name, const QString &title, ViewRail *rail)
{
    const int index = m_views->addWidget(view);
    QAction *action = m_viewActions->addAction(themedIcon(name), title);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(index == 0);
    action->setShortcut(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index));
    connect(action, &QAction::triggered, this, [this, view] {
        m_views->setCurrentWidget(view);
        if (m_session.results().shown)
            view->present(m_session.results());
        view->setFocus();
    });
    rail->addView(action);
    route(view);
}

QAction *Workbench::paneAction(QWidget *pane, const QString &title, QStringView icon, QKeyCombination shortcut)
{
    auto *action = new QAction(themedIcon(icon, Tone::Muted), title, this);
    action->setCheckable(true);
    action->setChecked(true);
    action->setIconVisibleInMenu(false);
    action->setShortcut(shortcut);
    action->setToolTip(
        tr("Show or hide %1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    connect(action, &QAction::toggled, pane, &QWidget::setVisible);
    connect(action, &QAction::triggered, pane, [pane](bool isShown) {
        if (isShown)
            pane->setFocus();
    });
    return action;
}

void Workbench::route(View *view)
{
    connect(view, &View::placeRequested, this, &Workbench::goTo);
    connect(view, &View::editRequested, &m_session, &Session::edit);
    connect(view, &View::widthRequested, this, &Workbench::giveWidthToView);
}

void Workbench::present()
{
    const Results &results = m_session.results();
    m_stale->say(Tone::Warning,
                 results.isStale() ? tr("Stale: a file cannot be read as it is, so this is the last good result.")
                                   : QString(),
                 tr("Show Error"));
    for (View *view :
         std::initializer_list<View *>{m_files, m_editors, m_problems, static_cast<View *>(m_views->currentWidget())})
        view->present(results);
    if (const Place first = firstPlaceToShow(*results.latest);
        std::exchange(m_isNewlyOpened, false) && !first.file.isEmpty())
        showPlace(first);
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
    } else if (showPlace(place)) {
        m_showEditor->setChecked(true);
        m_editors->setFocus();
    }
}

void Workbench::showChanges()
{
    viewActions().at(m_views->indexOf(m_machines))->trigger();
    m_machines->showChanges();
}

void Workbench::showProblems()
{
    m_showProblems->setChecked(true);
    m_problems->setFocus();
}

void Workbench::giveWidthToView(bool givesAll)
{
    m_showFiles->setChecked(!givesAll);
    m_showEditor->setChecked(!givesAll);
}

void Workbench::saveLayout(QSettings &settings) const
{
    settings.setValue("layout/columns", m_columns->saveState());
    settings.setValue("layout/rows", m_rows->saveState());
}

void Workbench::restoreLayout(const QSettings &settings)
{
    m_columns->restoreState(settings.value("layout/columns").toByteArray());
    m_rows->restoreState(settings.value("layout/rows").toByteArray());
}

} // namespace slipway
