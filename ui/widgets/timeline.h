#pragma once

#include "widgets/theme.h"

#include <QWidget>

namespace slipway {

struct TimelineStep {
    QString text;
    QString shortText; ///< Shown where `text` does not fit.
    QString toolTip;
    bool isPending = false; ///< A pending step has no place in time yet, and is drawn as an outline.
};

struct TimelineLane {
    QString title;
    QString summary;
    Tone tone = Tone::Accent;
    QList<TimelineStep> steps;
};

/// Lanes that run at the same time, each a row of steps on one numbered axis.
class Timeline : public QWidget
{
    Q_OBJECT

public:
    Timeline(const QString &name, const QString &stepName, QWidget *parent);

    /// The timeline is hidden while it has no lanes.
    void setLanes(const QList<TimelineLane> &lanes);
    const QList<TimelineLane> &lanes() const { return m_lanes; }
    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    int laneHeight() const;
    int laneTop(qsizetype lane) const;
    double stepsLeft() const;
    double stepWidth() const;
    void paintAxis(QPainter &painter) const;
    void paintLane(QPainter &painter, qsizetype index) const;

    QString m_stepName;
    QList<TimelineLane> m_lanes;
    qsizetype m_longest = 1;
};

} // namespace slipway
