#pragma once

#include "views/files/filerows.h"
#include "views/view.h"

namespace slipway {

class ChartActions;
class ElidedLabel;
class OutlineView;

/// The workspace's files and objects.
class FilesView : public View
{
    Q_OBJECT

public:
    FilesView(const Session &session, QAction *newFile, QWidget *parent);

    void present(const Results &results) override;
    void select(const QString &path);
    /// The selected file or folder, if it is the workspace's own.
    QString currentPath() const;
    QAction *renderChartsAction() const;
    /// The actions work while the tree has the focus, and appear in its context menu.
    void addEntryActions(const QList<QAction *> &actions);

signals:
    void currentPathChanged();
    void requestChosen(const slipway::WorkspaceRequest &request);

private:
    void openCurrent();

    const Session &m_session;
    FileRows m_rows;
    LatestJob m_rowsJob;
    QString m_wantedPath; ///< The path to select once the rows have arrived.
    OutlineView *m_tree;
    ChartActions *m_charts;
    ElidedLabel *m_title;
};

} // namespace slipway
