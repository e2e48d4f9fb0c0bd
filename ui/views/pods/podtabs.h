#pragma once

#include "admission/trace.h"
#include "session/session.h"

#include <QTabWidget>

namespace slipway {

class OutlineView;
class Stepper;
class TopologyPage;

/// All about one pod, a tab for each question. Only the tab in view is filled.
class PodTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit PodTabs(QWidget *parent);

    void setTrace(const PodTracePtr &trace, const ReviewPtr &review);

signals:
    void placeRequested(const slipway::Place &place);
    void editRequested(const slipway::EditMaker &make);

private:
    enum Tab { ChangesTab, StepsTab, SccsTab, NodesTab, TopologiesTab };

    QWidget *makeSccPage();
    void fillCurrentTab();
    void fillSccs();
    void fillNodes();
    /// The selected SCC, or else the advised one. Empty if the pod may use it already.
    QString sccToGrant() const;
    void offerGrant();
    void grant();

    PodTracePtr m_trace;
    ReviewPtr m_review;
    LatestJob m_nodesJob;
    QAction *m_grant;
    Stepper *m_stepper;
    OutlineView *m_steps;
    OutlineView *m_sccs;
    OutlineView *m_nodes;
    TopologyPage *m_topologies;
};

} // namespace slipway
