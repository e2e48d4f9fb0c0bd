#pragma once

#include "views/pods/podrows.h"
#include "views/view.h"

class QStackedWidget;

namespace slipway {

class Banner;
class ElidedLabel;
class HeaderBar;
class Headline;
class OutlineView;
class PodTabs;
class RequestBar;
class Splitter;

/// What admission does to each workload's pod, why, and where the pod can run.
class PodsView : public View
{
    Q_OBJECT

public:
    explicit PodsView(QWidget *parent);

    void present(const Results &results) override;
    /// The subject names a workload, as "Kind/name".
    void reveal(const QStringList &subject) override { m_wanted = subject.value(0); }

signals:
    void requestChosen(const slipway::WorkspaceRequest &request);

private:
    enum Page { EmptyPage, ChartPage, ListPage };

    struct Judged {
        ReviewPtr review;
        Admission admission;
        WorkloadRows workloads;
    };

    HeaderBar *makeBar();
    QWidget *makeEmptyState();
    QWidget *makeChartState();
    QWidget *makeDetail();
    void judge();
    void showWorkloads(const Judged &judged);
    /// Null while there are no workloads.
    PodVerdictPtr currentVerdict() const;
    void fitListToRows();
    void showPod();
    void showBanner(const PodTrace &trace);
    static QString describeRefusal(const PodTrace &trace);
    void showCaveats(const PodTrace &trace);
    void followBanner();
    void addDeployment();
    void draftRule();

    ReviewPtr m_review;
    Judged m_judged;
    QString m_wanted; ///< The workload to select once the rows have arrived.
    LatestJob m_job;
    PodTracePtr m_trace; ///< Of the pod whose details are shown.
    LatestJob m_traceJob;
    Finding m_bannerFinding;
    QAction *m_tries;
    QAction *m_draft;
    QAction *m_widen;
    Headline *m_headline;
    RequestBar *m_request;
    QStackedWidget *m_pages;
    Splitter *m_splitter;
    OutlineView *m_workloads;
    Banner *m_banner;
    PodTabs *m_tabs;
    ElidedLabel *m_caveats = nullptr;
};

} // namespace slipway
