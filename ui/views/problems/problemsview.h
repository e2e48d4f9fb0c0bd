#pragma once

#include "views/view.h"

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
    void showFindings();
    void offerFixes();

    Results m_results;
    Findings m_listed;
    OutlineView *m_list;
    QComboBox *m_severity;
    QComboBox *m_grouping;
    QAction *m_fix;
};

} // namespace slipway
