#pragma once

#include "lesson/lesson.h"

#include <QObject>
#include <QTemporaryDir>

class QAction;

namespace slipway {

class Session;

/// Opens lessons, each as a scratch copy that goes with the next lesson or the window.
class LessonCommands : public QObject
{
    Q_OBJECT

public:
    LessonCommands(Session &session, QWidget *window);

    /// One for each bundled lesson, named as `--lesson` spells it.
    QList<QAction *> bundledActions() const { return m_bundled; }
    void chooseFolder();
    /// A bundled lesson's name, or a folder. It drops unsaved text without asking.
    Result<void> start(const QString &nameOrFolder);

signals:
    void started(const slipway::Lesson &lesson);

private:
    void askThenStart(const QString &nameOrFolder);

    Session &m_session;
    QWidget *m_window;
    QList<QAction *> m_bundled;
    std::unique_ptr<QTemporaryDir> m_scratch;
};

} // namespace slipway
