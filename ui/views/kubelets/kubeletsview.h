#pragma once

#include "kubelet/census.h"
#include "views/view.h"
#include "widgets/outlinemodel.h"

class QComboBox;
class QLineEdit;
class QStackedWidget;
class QTabWidget;

namespace slipway {

class Banner;
class CodeView;
class FleetChart;
class HeaderBar;
class Headline;
class OutlineView;

/// The nodes by kubelet version, against the minimum and the supported skew. Moving the minimum edits the text.
class KubeletsView : public View
{
    Q_OBJECT

public:
    explicit KubeletsView(QWidget *parent);

    void present(const Results &results) override;
    /// The subject may name a node, and "requests" to show what it may do.
    void reveal(const QStringList &subject) override;

private:
    struct Census {
        // What it was made from. Most edits change neither.
        QList<Kubelet> kubelets;
        QMap<QString, Objects> nodesByPool;

        QList<VersionCohort> cohorts;
        QList<OutlineRow> rows;
    };

    HeaderBar *makeBar();
    QWidget *makePanes();
    QWidget *makeRequestsPage();
    void showMinimum();
    void showBanner();
    void showCensus(const Census &census);
    void showSampleRequests();
    void showHostedStatus();

    void moveMinimum(const QString &text);
    void followAdvice();
    void sketchFleet();
    void pasteFleet();

    ReviewPtr m_review;
    Census m_census;
    QStringList m_wanted; ///< The subject to reveal once the rows have arrived.
    LatestJob m_job;
    QAction *m_sketch;
    QAction *m_paste;
    QAction *m_useSafest;
    QComboBox *m_minimum;
    Headline *m_headline = nullptr;
    Banner *m_banner;
    QStackedWidget *m_pages;
    FleetChart *m_chart;
    QTabWidget *m_tabs;
    OutlineView *m_nodes;
    QComboBox *m_verb;
    QLineEdit *m_resource;
    OutlineView *m_requests;
    CodeView *m_status;
};

} // namespace slipway
