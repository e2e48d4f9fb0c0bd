#include "bench/pilot.h"

#include "shell/workbench.h"
#include "views/editor/editorpage.h"
#include "views/editor/editortabs.h"
#include "views/files/filesview.h"
#include "views/overview/overviewview.h"
#include "views/problems/problemsview.h"
#include "views/upgrade/upgradeview.h"
#include "widgets/codeeditor.h"

#include <QApplication>
#include <QTest>

#include <ctime>

namespace slipway {
namespace {

using namespace std::chrono_literals;

Seconds processorTimeOfThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

} // namespace

Pilot::Pilot()
    : m_workbench(m_window.findChild<Workbench *>())
{
    m_window.keepUnsavedTextIn(m_recoveryFolder.path());
    m_window.resize(1440, 900);
    m_window.show();
    m_heartbeat.setTimerType(Qt::PreciseTimer);
    m_heartbeat.callOnTimeout(&m_window, [this] { beat(); });
    m_heartbeat.start(1ms);
    awaitIdle();
}

void Pilot::begin(const QString &activity)
{
    beat();
    m_activity = activity;
}

void Pilot::beat()
{
    const Stall now{Clock::now().time_since_epoch(), processorTimeOfThread()};
    const Stall last = std::exchange(m_lastBeat, now);
    if (m_activity.isEmpty())
        return;
    Stall &longest = m_stalls[m_activity];
    longest = {std::max(longest.wall, now.wall - last.wall),
               std::max(longest.processor, now.processor - last.processor)};
}

QJsonObject Pilot::stalls() const
{
    QJsonObject all;
    for (const auto &[activity, stall] : m_stalls.asKeyValueRange())
        all[activity] = QJsonObject{{u"seconds"_s, stall.wall.count()}, {u"cpuSeconds"_s, stall.processor.count()}};
    return all;
}

Seconds Pilot::longestStall() const
{
    return std::ranges::max(m_stalls, {}, &Stall::wall).wall;
}

void Pilot::await(const std::function<bool()> &isDone)
{
    const QDeadlineTimer deadline(5min);
    do {
        if (deadline.hasExpired())
            throw std::runtime_error("The studio did not finish within five minutes.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Each turn of the loop looks for input. The timer only keeps it turning.
        beat();
    } while (!isDone());
    // Painting is a posted event.
    QCoreApplication::sendPostedEvents();
    beat();
}

void Pilot::awaitResult()
{
    const View *view = m_workbench->currentView();
    const bool plansUpgrade = qobject_cast<const OverviewView *>(view) || qobject_cast<const UpgradeView *>(view);
    const auto *problems = m_workbench->findChild<ProblemsView *>();
    await([&] {
        return !m_window.session().isBusy() && !awaitsJobs(m_workbench->files()) && !awaitsJobs(problems)
            && !awaitsJobs(m_workbench->editors()) && (plansUpgrade || !awaitsJobs(view));
    });
}

void Pilot::awaitIdle()
{
    await([this] { return !m_window.isWorking(); });
}

QWindow *Pilot::frontWindow()
{
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &m_window;
    // There is no window manager to do this.
    if (QGuiApplication::focusWindow() != front->windowHandle()) {
        front->activateWindow();
        await([front] { return QGuiApplication::focusWindow() == front->windowHandle(); });
    }
    return front->windowHandle();
}

void Pilot::press(QKeyCombination keys)
{
    QTest::keyClick(frontWindow(), keys.key(), keys.keyboardModifiers());
}

void Pilot::type(char character)
{
    QTest::keyClick(frontWindow(), character);
}

void Pilot::showView(const QString &name)
{
    const QAction *action = m_workbench->viewActions().at(m_window.viewNames().indexOf(name));
    press(action->shortcut()[0]);
    if (!action->isChecked())
        throw std::runtime_error("A view did not answer to its key.");
    awaitIdle();
}

CodeEditor *Pilot::goTo(const Place &place)
{
    m_workbench->goTo(place);
    awaitIdle();
    return m_workbench->editors()->currentPage()->editor();
}

} // namespace slipway
