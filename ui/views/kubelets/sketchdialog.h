#pragma once

#include "kubelet/editing.h"
#include "review/review.h"

#include <QDialog>

class QComboBox;
class QGridLayout;
class QSpinBox;

namespace slipway {

class Banner;

/// Asks how many nodes each pool has, and which version they run.
class SketchDialog : public QDialog
{
    Q_OBJECT

public:
    SketchDialog(ReviewPtr review, QWidget *parent);

    QList<FleetLine> lines() const;
    void accept() override;

private:
    struct Line {
        QSpinBox *count;
        QComboBox *pool;
        QComboBox *version;
    };

    void addLine(const FleetLine &start);

    ReviewPtr m_review;
    QStringList m_pools;
    QStringList m_versions;
    QList<Line> m_lines;
    QGridLayout *m_grid;
    Banner *m_fault;
};

} // namespace slipway
