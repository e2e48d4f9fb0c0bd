#pragma once

#include "shell/mainwindow.h"

#include <QJsonObject>
#include <QTemporaryDir>
#include <QTimer>

#include <chrono>

namespace slipway {

class CodeEditor;
class Workbench;

using Seconds = std::chrono::duration<double>;
using Clock = std::chrono::steady_clock;

/// Works the real window by keys, and notes the longest time in which its thread answered nothing.
/// Whatever does not go as planned is thrown as a std::runtime_error.
class Pilot
{
public:
    Pilot();

    MainWindow &window() { return m_window; }
    const Results &results() { return m_window.session().results(); }

    /// Stalls count for this activity until the next. Under no name they are the benchmark's own, and do not count.
    void begin(const QString &activity);
    /// By activity: the longest stall by the clock, and the longest in the thread's own processor time.
    QJsonObject stalls() const;
    Seconds longestStall() const;

    /// Until the bottom line, the editor, Files, Problems and the view are painted with the result. An upgrade plan is
    /// an analysis of its own, so the jobs of the two views that make one are not waited for.
    void awaitResult();
    void awaitIdle();
    void await(const std::function<bool()> &isDone);

    void press(QKeyCombination keys);
    void type(char character);
    void showView(const QString &name);
    /// Opens the file, and leaves the cursor there.
    CodeEditor *goTo(const Place &place);

private:
    struct Stall {
        Seconds wall{};
        Seconds processor{};
    };

    void beat();
    QWindow *frontWindow();

    QTemporaryDir m_recoveryFolder;
    MainWindow m_window;
    Workbench *m_workbench;
    QTimer m_heartbeat;
    QString m_activity;
    Stall m_lastBeat;
    QMap<QString, Stall> m_stalls;
};

} // namespace slipway
