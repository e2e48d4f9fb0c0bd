#pragma once

#include "views/upgrade/upgraderows.h"
#include "views/view.h"

class QComboBox;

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

private:
    HeaderBar *makeBar();
    void chooseTarget(const QString &release);
    void plan();
    void showOutlook(const UpgradeRows &shown);
    void showVerdict();
    void showRow();
    UpgradeComparison comparison() const;
    void acknowledge();
    void draftDefault();
    void writePins(const PinChoice &choice);

    ReviewPtr m_review;
    std::shared_ptr<const UpgradeOutlook> m_outlook;
    QString m_chosenTarget; ///< Empty until the user chooses.
    LatestJob m_job;
    QComboBox *m_target;
    QComboBox *m_shownSides;
    QAction *m_pinMenu = nullptr;
    QAction *m_save = nullptr;
    Banner *m_verdict;
    RouteStrip *m_route;
    OutlineView *m_tree;
    SideBySide *m_sides;
};

} // namespace slipway
