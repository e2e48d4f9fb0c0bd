#pragma once

#include "analysis/analysis.h"

#include <QComboBox>

namespace slipway {

/// Chooses the baseline: the last save, the running cluster, another cluster, a git revision or a folder.
class AgainstBox : public QComboBox
{
    Q_OBJECT

public:
    explicit AgainstBox(QWidget *parent);

    void present(const Results &results);

signals:
    void chosen(const slipway::ManifestState &against);

private:
    void choose(int index);
    void askForRevision();
    void askForFolder();

    QList<ManifestState> m_choices; ///< The items before those that open a dialog.
    QList<ManifestState> m_asked; ///< The revisions and folders that were chosen for this workspace.
    ManifestState m_current;
    QString m_workspacePath;
};

} // namespace slipway
