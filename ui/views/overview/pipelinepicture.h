#pragma once

#include "review/pipeline.h"

#include <QWidget>

class QAbstractButton;

namespace slipway {

/// The pipeline as columns of buttons with lines between them. The one under the pointer, or with the focus, lights
/// up all that it comes from and leads to.
class PipelinePicture : public QWidget
{
    Q_OBJECT

public:
    explicit PipelinePicture(QWidget *parent);

    void setPipeline(const Pipeline &pipeline);
    QSize minimumSizeHint() const override;

signals:
    void partActivated(const slipway::PipelinePart &part);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QRect columnArea(PipelineStage stage) const;
    void arrange();
    void lightUp();
    void moveFocusAcross(qsizetype from, int direction);

    Pipeline m_pipeline;
    QList<QAbstractButton *> m_boxes; ///< One for each part.
    std::array<QList<qsizetype>, pipelineStageCount> m_columns; ///< Indexes of parts, from the top.
    QList<PipelineRoute> m_litRoutes;
};

} // namespace slipway
