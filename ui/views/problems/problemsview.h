#pragma once

#include "views/view.h"
#include "widgets/outlinemodel.h"

class QComboBox;

namespace slipway {

class ElidedLabel;
class OutlineView;

/// Every finding, to be filtered, grouped and followed to its line.
class ProblemsView : public View
{
    Q_OBJECT

public:
    explicit ProblemsView(QWidget *parent);

    void present(const Results &results) override;
    /// Unless the user has chosen, the list is folded to one line while it has no error or warning.
    void setUnfolded(std::optional<bool> isUnfolded);

protected:
    void changeEvent(QEvent *event) override;

private:
    struct Listed {
        ReviewPtr review;
        Findings findings;
        QList<OutlineRow> rows;
    };

    void showFindings();
    std::optional<Finding> currentFinding() const;
    void offerFixes();
    void silence(const QString &file);
    void updateFolding();

    Results m_results;
    Listed m_listed;
    LatestJob m_rowsJob;
    OutlineView *m_list;
    QComboBox *m_severity;
    QComboBox *m_grouping;
    QAction *m_fix;
    QAction *m_explain;
    QAction *m_silence;
    QAction *m_fold;
    QWidget *m_foldButton = nullptr;
    ElidedLabel *m_title = nullptr;
    QList<QWidget *> m_onlyUnfolded;
    std::optional<bool> m_isUnfolded;
};

} // namespace slipway
