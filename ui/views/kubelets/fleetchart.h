#pragma once

#include "kubelet/census.h"

#include <QWidget>

namespace slipway {

/// What the chart draws.
struct FleetPicture {
    QList<VersionCohort> cohorts; ///< Oldest first.
    std::optional<SemanticVersion> minimum;
    bool isEnforced = false;
    Version oldestSupported;
};

/// A bar for each kubelet version, newest on top and divided by pool. The minimum is a line that can be dragged, or
/// moved with the arrow keys.
class FleetChart : public QWidget
{
    Q_OBJECT

public:
    explicit FleetChart(QWidget *parent);

    void setPicture(const FleetPicture &picture);
    /// The height of the line that has this many versions above it.
    int lineY(qsizetype versionsAbove) const;
    QSize minimumSizeHint() const override;

signals:
    /// The version is empty if the minimum is removed.
    void minimumMoved(const QString &version);
    void cohortChosen(const QString &title);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Segment {
        QString pool;
        qsizetype count = 0;
        QRectF area;
    };

    int rowHeight() const;
    int barsLeft() const;
    QList<QRect> legendAreas() const;
    QRect rowArea(qsizetype row) const;
    qsizetype rowAt(int y) const;
    QList<Segment> segmentsOf(qsizetype row) const;
    /// The number of versions that a minimum allows. Without a minimum, all are allowed.
    qsizetype versionsKeptBy(const std::optional<SemanticVersion> &minimum) const;
    std::optional<SemanticVersion> minimumKeeping(qsizetype versions) const;
    std::optional<SemanticVersion> shownMinimum() const;
    bool isOnMinimum(const QPoint &point) const;

    void paintLegend(QPainter &painter) const;
    void paintRow(QPainter &painter, qsizetype row) const;
    void paintSegment(QPainter &painter, const Segment &segment) const;
    void paintLines(QPainter &painter) const;

    FleetPicture m_picture; ///< Its cohorts are sorted newest first.
    QStringList m_pools;
    qsizetype m_versions = 0; ///< The number of rows that have a version.
    qsizetype m_largest = 1;
    std::optional<qsizetype> m_draggedTo;
};

} // namespace slipway
