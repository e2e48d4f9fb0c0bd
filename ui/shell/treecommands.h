#pragma once

#include "session/session.h"

class QWidget;

namespace slipway {

/// Creates, renames and deletes the workspace's files and folders.
class TreeCommands : public QObject
{
    Q_OBJECT

public:
    TreeCommands(Session &session, QWidget *window);

    /// Suggests a place beside `neighbour`, or inside it if that is a folder.
    void create(const QString &neighbour);
    void rename(const QString &path);
    void remove(const QString &path);

signals:
    void placeRequested(const slipway::Place &place);
    void messageRequested(const QString &message);

private:
    void askForPath(const QString &title, const QString &suggestion, const std::function<void(const QString &)> &use);
    QList<Document *> documentsWithin(const QString &path) const;
    void move(const QString &from, const QString &to);
    void finishRemoval(const QString &path, const QString &message);

    Session &m_session;
    QWidget *m_window;
};

} // namespace slipway
