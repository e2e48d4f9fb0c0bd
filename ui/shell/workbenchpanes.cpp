// Which of the workbench's panes are open, and where they stand.
#include "shell/workbench.h"

#include "views/editor/editortabs.h"
#include "views/files/filesview.h"
#include "views/lesson/lessonpanel.h"
#include "views/problems/problemsview.h"
#include "widgets/drawer.h"
#include "widgets/splitter.h"

#include <QActionGroup>
#include <QSettings>

#include <algorithm>

namespace slipway {

QAction *Workbench::paneAction(QWidget *pane, const QString &name, const QString &title, QStringView icon,
                               QKeyCombination shortcut)
{
    auto *action = new QAction(themedIcon(icon, Tone::Muted), title, this);
    action->setObjectName(name);
    action->setCheckable(true);
    action->setChecked(true);
    action->setIconVisibleInMenu(false);
    action->setShortcut(shortcut);
    action->setToolTip(
        tr("Show or hide %1 (%2)").arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    if (pane == m_drawer)
        connect(action, &QAction::toggled, m_drawer, &Drawer::setOpen);
    else
        connect(action, &QAction::toggled, pane, &QWidget::setVisible);
    connect(action, &QAction::triggered, pane, [this, action, pane, name](bool isShown) {
        if (isShown) {
            m_closedPanes.remove(name);
            pane->setFocus();
        } else if (pane != m_drawer || !m_drawer->isFloating()) {
            m_closedPanes.insert(name);
        }
        // The panes that gave way to a wide view come back when it is closed.
        if (action == m_showView)
            arrangePanes();
    });
    return action;
}

void Workbench::reopen(QAction *pane)
{
    m_closedPanes.remove(pane->objectName());
    pane->setChecked(true);
}

void Workbench::setPresenting(bool isPresenting)
{
    m_isPresenting = isPresenting;
    arrangePanes();
}

void Workbench::focusPane(int direction)
{
    QList<QWidget *> panes{m_lesson, m_files, m_editors, currentView(), m_problems};
    panes.removeIf([](const QWidget *pane) { return !pane->isVisible(); });
    if (panes.isEmpty())
        return;
    const auto focused =
        std::ranges::find_if(panes, [this](QWidget *pane) { return pane->isAncestorOf(window()->focusWidget()); });
    const qsizetype next = focused == panes.end() ? 0 : focused - panes.begin() + direction + panes.size();
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    panes[next % panes.size()]->setFocus(Qt::ShortcutFocusReason);
}

void Workbench::setWantsWidth(View *view, bool wantsAll)
{
    if (m_wideViews.contains(view) == wantsAll)
        return;
    if (wantsAll)
        m_wideViews.insert(view);
    else
        m_wideViews.remove(view);
    arrangePanes();
}

bool Workbench::isNarrow() const
{
    constexpr int columnsForThreePanes = 225;
    return m_isPresenting || width() < columnsForThreePanes * fontMetrics().averageCharWidth();
}

void Workbench::resizeEvent(QResizeEvent *)
{
    if (isNarrow() != (m_withLesson->orientation() == Qt::Vertical))
        arrangePanes();
}

/// Where width is precious, a lesson is a strip along the bottom.
void Workbench::placeLesson()
{
    const bool isStrip = isNarrow();
    if (isStrip == (m_withLesson->orientation() == Qt::Vertical))
        return;
    m_withLesson->setOrientation(isStrip ? Qt::Vertical : Qt::Horizontal);
    m_withLesson->insertWidget(isStrip ? 1 : 0, m_lesson);
    m_withLesson->setWeights(isStrip ? QList{68, 32} : QList{24, 76});
    m_lesson->setOrientation(isStrip ? Qt::Horizontal : Qt::Vertical);
}

void Workbench::arrangePanes()
{
    const bool isWide = m_wideViews.contains(currentView()) && !m_closedPanes.contains(m_showView->objectName());
    placeLesson();
    m_drawer->setFloating(isNarrow() || !m_lesson->isHidden());
    setFocusProxy(m_drawer->isFloating() ? static_cast<QWidget *>(m_editors) : m_files);
    for (const auto &[pane, givesWay] :
         {std::pair(m_showFiles, isWide || m_drawer->isFloating()), std::pair(m_showEditor, isWide),
          std::pair(m_showView, false), std::pair(m_showProblems, m_isPresenting)})
        pane->setChecked(!givesWay && !m_closedPanes.contains(pane->objectName()));
}

void Workbench::saveLayout(QSettings &settings) const
{
    settings.setValue("layout/columns", m_columns->saveState());
    settings.setValue("layout/rows", m_rows->saveState());
    settings.setValue("layout/closedPanes", QStringList(m_closedPanes.values()));
    settings.setValue("layout/view", m_viewActions->checkedAction()->objectName());
}

void Workbench::restoreLayout(const QSettings &settings)
{
    m_columns->restoreState(settings.value("layout/columns").toByteArray());
    m_rows->restoreState(settings.value("layout/rows").toByteArray());
    for (QAction *action : viewActions()) {
        if (action->objectName() == settings.value("layout/view").toString())
            action->trigger();
    }
    const QStringList closed = settings.value("layout/closedPanes").toStringList();
    m_closedPanes = {closed.begin(), closed.end()};
    arrangePanes();
}

} // namespace slipway
