#pragma once

#include "views/compare/comparerows.h"
#include "views/view.h"

namespace slipway {

class Banner;
class ElidedLabel;
class HeaderBar;
class NotesPane;
class OutlineView;

/// A review of the change from the baseline: the verdict, what not to miss, the objects, and what the nodes do.
class CompareView : public View
{
    Q_OBJECT

public:
    explicit CompareView(QWidget *parent);

    void present(const Results &results) override;
    /// Turns to the change behind the worst outcome.
    void reveal(const QStringList & /*subject*/) override { m_seeksChange = true; }

private:
    HeaderBar *makeBar();
    void showRows(const CompareRows &rows);
    void showVerdict();
    void showRow();
    void saveReport();
    void copyReport();

    CompareRows m_rows;
    LatestJob m_job;
    LatestJob m_reportJob;
    bool m_seeksChange = true;
    ElidedLabel *m_title = nullptr;
    QAction *m_reveal;
    QAction *m_showNotes;
    QAction *m_report = nullptr;
    Banner *m_verdict;
    OutlineView *m_tree;
    Timeline *m_timeline;
    SideBySide *m_sides;
    NotesPane *m_notes;
};

} // namespace slipway
