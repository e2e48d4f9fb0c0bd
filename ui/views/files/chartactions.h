#pragma once

#include "sources/request.h"

#include <QObject>

class QAction;

namespace slipway {

class Session;

/// Lets the user have the workspace's Helm charts rendered, and choose their values files.
class ChartActions : public QObject
{
    Q_OBJECT

public:
    ChartActions(const Session &session, QObject *parent);

    /// Both are hidden while the workspace has no chart.
    QAction *render() const { return m_render; }
    QAction *useAsValues() const { return m_useAsValues; }

    /// Follows the session, with `path` as the selected file.
    void update(const QString &path);
    /// Choosing a file also turns rendering on.
    void chooseValuesFile(const QString &path, bool isChosen);

signals:
    void requestChosen(const slipway::WorkspaceRequest &request);

private:
    const Session &m_session;
    QString m_path;
    QAction *m_render;
    QAction *m_useAsValues;
};

} // namespace slipway
