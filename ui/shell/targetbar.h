#pragma once

#include "widgets/parts.h"

class QComboBox;

namespace slipway {

class AgainstBox;
class Session;
struct Review;
struct Cluster;

/// Chooses the workspace's release or payload, topology, NodePool and overlay, and what it is compared with.
class TargetBar : public HeaderBar
{
    Q_OBJECT

public:
    TargetBar(Session &session, QAction *exportAction, QWidget *parent);

private:
    void present();
    void showReleases(const Review &review);
    void showNodePools(const Cluster &cluster);
    void chooseRelease(int index);
    void usePayload(const QString &folder);
    void chooseNodePool(const QString &name);
    void chooseOverlay(int index);

    Session &m_session;
    QComboBox *m_release;
    QComboBox *m_topology;
    QComboBox *m_nodePool;
    QLabel *m_nodePoolLabel;
    QComboBox *m_overlay;
    AgainstBox *m_against;
    QLabel *m_overlayLabel;
    ElidedLabel *m_summary;
};

} // namespace slipway
