#pragma once

#include "views/view.h"
#include "widgets/outlinemodel.h"

class QComboBox;

namespace slipway {

class OutlineView;

/// Every finding, to be filtered, grouped and followed to its line.
class ProblemsView : public View
{
    Q_OBJECT

public:
    explicit ProblemsView(QWidget *parent);

    void present(const Results &results) override;

private:
    struct Listed {
        ReviewPtr review;
        Findings findings;
        QList<OutlineRow> rows;
    };

    void showFindings();
    void offerFixes();

    Results m_results;
    Listed m_listed;
    LatestJob m_rowsJob;
    OutlineView *m_list;
    QComboBox *m_severity;
    QComboBox *m_grouping;
    QAction *m_fix;
};

} // namespace slipway
