#include "session/diskwatcher.h"

#include <QSet>

namespace slipway {

DiskWatcher::DiskWatcher()
{
    using namespace std::chrono_literals;
    // A checkout or another editor's save comes as a burst of changes.
    m_settling.setSingleShot(true);
    m_settling.setInterval(250ms);
    m_nextTurn.setSingleShot(true);
    m_nextTurn.setInterval(20ms);
    connect(&m_settling, &QTimer::timeout, this, &DiskWatcher::changed);
    connect(&m_nextTurn, &QTimer::timeout, this, &DiskWatcher::watchSome);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
}

void DiskWatcher::watch(const QString &path)
{
    m_watcher.addPath(path);
}

void DiskWatcher::watchAll(QStringList paths)
{
    // The system allows only so many watches. Past that, Reload picks changes up.
    constexpr qsizetype mostWatches = 2000;
    paths.removeDuplicates();
    m_waiting = paths.mid(0, mostWatches);
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    const QSet<QString> known(watched.begin(), watched.end());
    m_waiting.removeIf([&](const QString &path) { return known.contains(path); });
    watchSome();
}

void DiskWatcher::watchSome()
{
    constexpr qsizetype mostInOneTurn = 100;
    if (m_waiting.isEmpty())
        return;
    m_watcher.addPaths(m_waiting.mid(0, mostInOneTurn));
    m_waiting = m_waiting.mid(mostInOneTurn);
    m_nextTurn.start();
}

void DiskWatcher::clear()
{
    m_waiting.clear();
    m_settling.stop();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
}

} // namespace slipway
