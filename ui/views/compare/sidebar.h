#pragma once

#include "analysis/compared.h"
#include "widgets/parts.h"

namespace slipway {

class AgainstBox;

/// Chooses one side of a comparison: its manifests and cluster, and the release, feature set and topology to judge them
/// as.
class SideBar : public HeaderBar
{
    Q_OBJECT

public:
    /// `label` has a mnemonic.
    SideBar(const QString &label, QWidget *parent);

    const CompareSide &side() const { return m_side; }
    void setSide(const CompareSide &side, const QString &workspacePath);
    /// Offers the workspace's clusters, if it has several.
    void setClusters(const QStringList &names, const QString &open);
    /// Names what the side has where the user has not chosen otherwise.
    void showWritten(const RenderedCluster &rendered);

signals:
    void sideChosen();

private:
    void readChoices();

    CompareSide m_side;
    QString m_workspacePath;
    QString m_openCluster;
    AgainstBox *m_source;
    QComboBox *m_cluster;
    QComboBox *m_release;
    QComboBox *m_featureSet;
    QComboBox *m_topology;
};

} // namespace slipway
