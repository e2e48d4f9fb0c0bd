#pragma once

#include "views/upgrade/upgraderows.h"
#include "views/view.h"

#include <QTimer>

class QComboBox;
class QToolButton;

namespace slipway {

class Banner;
class HeaderBar;
class OutlineView;

/// The way to a later release hop by hop: what blocks it, which kubelet defaults change, and whether pins hold.
class UpgradeView : public View
{
    Q_OBJECT

public:
    explicit UpgradeView(QWidget *parent);

    void present(const Results &results) override;
    /// The subject names the release to upgrade to.
    void reveal(const QStringList &subject) override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    HeaderBar *makeBar();
    void chooseTarget(const QString &release);
    void plan();
    void stopWaiting();
    void cancelPlan();
    void followVerdict();
    void showOutlook(const UpgradeRows &shown);
    void showVerdict();
    void showRow();
    UpgradeComparison comparison() const;
    void acknowledge();
    void draftDefault();
    void writePins(const PinChoice &choice);

    ReviewPtr m_review;
    std::shared_ptr<const UpgradeOutlook> m_outlook; ///< Null until a plan is there, and once it is cancelled.
    AnalysisOptions m_options;
    std::optional<Version> m_targetRelease;
    LatestJob m_job;
    QComboBox *m_target;
    QComboBox *m_shownSides;
    QAction *m_pinMenu = nullptr;
    QAction *m_save = nullptr;
    QToolButton *m_cancel = nullptr; ///< Shown once a plan has taken a while.
    QTimer m_patience;
    Banner *m_verdict;
    RouteStrip *m_route;
    OutlineView *m_tree;
    SideBySide *m_sides;
};

} // namespace slipway
