#pragma once

#include "views/compare/comparerows.h"
#include "views/view.h"

namespace slipway {

class Banner;
class OutlineView;
class SideBar;

/// What happens to nodes and gates between any two states of the manifests, and in which order.
class CompareView : public View
{
    Q_OBJECT

public:
    explicit CompareView(QWidget *parent);

    void present(const Results &results) override;
    /// Turns to what the edits do against the baseline, and to the change behind the worst of it.
    void reveal(const QStringList & /*subject*/) override { showConsequences(); }

private:
    void addActions();
    void showConsequences();
    void chooseSides(const CompareSide &from, const CompareSide &to);
    void compare();
    void showRows(const Result<CompareRows> &rows);
    void showVerdict();
    void showRow();
    void chooseReportFile();
    void saveReport(const QString &path);
    void copyReport();

    Results m_results;
    CompareRows m_rows;
    LatestJob m_job;
    LatestJob m_reportJob;
    bool m_seeksChange = true;
    std::array<SideBar *, 2> m_bars;
    QAction *m_reveal;
    QAction *m_report = nullptr;
    Banner *m_verdict;
    OutlineView *m_tree;
    Timeline *m_timeline;
    SideBySide *m_sides;
};

} // namespace slipway
