#pragma once

#include "analysis/baseline.h"

#include <QComboBox>

namespace slipway {

/// Chooses a state of the manifests: the last save, a git revision or a folder.
class AgainstBox : public QComboBox
{
    Q_OBJECT

public:
    enum class Purpose {
        Baseline, ///< What the edits are compared with. A revision stands for its merge base.
        Side, ///< Either side of a comparison, which may be the edits themselves.
    };

    AgainstBox(Purpose purpose, QWidget *parent);

    /// `workspacePath` is where the dialogs start, and whose repository they read.
    void present(const ManifestState &current, const QString &workspacePath);
    /// With a dump attached, the running cluster is a choice too.
    void setHasDump(bool hasDump);

signals:
    void chosen(const slipway::ManifestState &against);

private:
    void choose(int index);

    Purpose m_purpose;
    QList<ManifestState> m_choices; ///< The items before those that open a dialog.
    ManifestState m_current;
    QString m_workspacePath;
    bool m_hasDump = false;
};

} // namespace slipway
