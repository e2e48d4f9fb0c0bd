#pragma once

#include "widgets/theme.h"

#include <QWidget>

namespace slipway {

struct RouteLeg {
    Tone tone = Tone::Good;
    QString caption;
};

/// Stops on a line, with a verdict on each leg that is travelled. The stops beyond the last leg are drawn faintly.
class RouteStrip : public QWidget
{
    Q_OBJECT

public:
    RouteStrip(const QString &name, QWidget *parent);

    void setRoute(const QStringList &stops, const QList<RouteLeg> &legs);
    QSize sizeHint() const override;
    QPoint centreOfStop(qsizetype stop) const;

signals:
    void stopClicked(qsizetype stop);
    void legClicked(qsizetype leg);

protected:
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QRect stopArea(qsizetype stop) const;
    QRect legArea(qsizetype leg) const;
    qsizetype stopAt(QPoint point) const;
    qsizetype legAt(QPoint point) const;
    void paintLeg(QPainter &painter, qsizetype leg) const;
    void paintStop(QPainter &painter, qsizetype stop) const;

    QStringList m_stops;
    QList<RouteLeg> m_legs;
};

} // namespace slipway
