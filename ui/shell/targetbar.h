#pragma once

#include "widgets/parts.h"

class QComboBox;

namespace slipway {

class AgainstBox;
class ClusterBox;
class PurposeBox;
class Session;
struct Review;

/// Chooses the cluster, its release or payload, its topology, its purpose, and what it is compared with. It
/// shows the verdict.
class TargetBar : public HeaderBar
{
    Q_OBJECT

public:
    TargetBar(Session &session, QAction *exportAction, QWidget *parent);

signals:
    void verdictActivated();
    /// What the edits do to all the clusters. Empty if there is only one, or they change nothing.
    void allClustersJudged(const QString &headline);

private:
    void present();
    void showVerdict();
    void showReleases(const Review &review);
    void chooseRelease(int index);
    void usePayload(const QString &folder);
    void showSummary();

    Session &m_session;
    ClusterBox *m_cluster;
    QComboBox *m_release;
    QComboBox *m_topology;
    PurposeBox *m_purpose;
    QAction *m_verdict;
    AgainstBox *m_against;
    QLabel *m_clusterLabel;
    QAction *m_usersKustomize;
    QToolButton *m_usersKustomizeButton;
    ElidedLabel *m_summary;
};

} // namespace slipway
