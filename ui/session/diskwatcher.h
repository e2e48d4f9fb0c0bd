#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace slipway {

/// Tells when files or folders have changed, once the changes have settled.
class DiskWatcher : public QObject
{
    Q_OBJECT

public:
    DiskWatcher();

    void watch(const QString &path);
    /// List the most important paths first. A few are watched at once, the others soon, and those past a limit never.
    void watchAll(QStringList paths);
    void clear();

signals:
    void changed();

private:
    void watchSome();

    QFileSystemWatcher m_watcher;
    QStringList m_waiting;
    QTimer m_nextTurn;
    QTimer m_settling;
};

} // namespace slipway
