#pragma once

#include "analysis/clusterstatus.h"
#include "widgets/latestjob.h"

#include <QComboBox>

namespace slipway {

class Session;

/// Chooses which of the workspace's clusters the window shows. Its list says how each of them stands.
class ClusterBox : public QComboBox
{
    Q_OBJECT

public:
    ClusterBox(Session &session, QWidget *parent);

    void present();
    /// What the edits do to all the clusters. Empty if they change nothing, or if there is only one.
    QString headline() const { return m_statuses.headline; }

signals:
    void headlineChanged();

private:
    void showStatuses(const ClusterStatuses &statuses);

    Session &m_session;
    ClusterStatuses m_statuses;
    LatestJob m_job;
};

} // namespace slipway
