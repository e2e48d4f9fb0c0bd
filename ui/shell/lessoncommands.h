#pragma once

#include "lesson/lesson.h"

#include <QObject>
#include <QTemporaryDir>

class QAction;
class QSettings;

namespace slipway {

class Session;

/// Opens each lesson as a scratch copy, which is deleted when the next lesson opens or the window closes.
class LessonCommands : public QObject
{
    Q_OBJECT

public:
    LessonCommands(Session &session, QWidget *window);

    /// One for each bundled lesson, named as `--lesson` spells it.
    QList<QAction *> bundledActions() const { return m_bundled; }
    void chooseFolder();
    /// Starts a bundled lesson by name, or the lesson in a folder. It drops unsaved text without asking.
    Result<void> start(const QString &nameOrFolder);
    /// Marks the bundled lesson in that folder as done, and ignores any other.
    void markDone(const QString &folder);
    /// Restores those marks, and keeps them there from now on. The settings must outlive this.
    void keepIn(QSettings *settings);

signals:
    void marksChanged();
    void started(const slipway::Lesson &lesson);

private:
    void askThenStart(const QString &nameOrFolder);

    Session &m_session;
    QWidget *m_window;
    QSettings *m_settings = nullptr;
    QList<QAction *> m_bundled;
    std::unique_ptr<QTemporaryDir> m_scratch;
};

} // namespace slipway
