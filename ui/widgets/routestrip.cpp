#include "widgets/routestrip.h"

#include <QMouseEvent>
#include <QPainter>

namespace slipway {

RouteStrip::RouteStrip(const QString &name, QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(name);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void RouteStrip::setRoute(const QStringList &stops, const QList<RouteLeg> &legs)
{
    m_stops = stops;
    m_legs = legs;
    QStringList spoken;
    for (qsizetype leg = 0; leg < legs.size(); ++leg)
        spoken.append(tr("%1 to %2: %3.").arg(stops.value(leg), stops.value(leg + 1), legs[leg].caption));
    setAccessibleDescription(spoken.join(u' '));
    update();
}

QSize RouteStrip::sizeHint() const
{
    return {0, fontMetrics().height() * 7 / 2};
}

QPoint RouteStrip::centreOfStop(qsizetype stop) const
{
    return stopArea(stop).center();
}

QRect RouteStrip::stopArea(qsizetype stop) const
{
    const int line = fontMetrics().height();
    const QSize size(3 * line, 3 * line / 2);
    const int free = width() - 2 * line - size.width();
    const int pitch = std::min(free / std::max(static_cast<int>(m_stops.size()) - 1, 1), 16 * line);
    return {QPoint(line + static_cast<int>(stop) * pitch, line * 2 / 3), size};
}

QRect RouteStrip::legArea(qsizetype leg) const
{
    return {stopArea(leg).topRight(), stopArea(leg + 1).bottomLeft()};
}

/// The first stop is the starting point, and cannot be chosen.
qsizetype RouteStrip::stopAt(QPoint point) const
{
    for (qsizetype stop = 1; stop < m_stops.size(); ++stop) {
        if (stopArea(stop).contains(point))
            return stop;
    }
    return -1;
}

qsizetype RouteStrip::legAt(QPoint point) const
{
    for (qsizetype leg = 0; leg < m_legs.size(); ++leg) {
        if (point.x() > legArea(leg).left() && point.x() < legArea(leg).right())
            return leg;
    }
    return -1;
}

void RouteStrip::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(stopAt(event->pos()) >= 0 || legAt(event->pos()) >= 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void RouteStrip::mousePressEvent(QMouseEvent *event)
{
    if (const qsizetype stop = stopAt(event->pos()); stop >= 0)
        emit stopClicked(stop);
    else if (const qsizetype leg = legAt(event->pos()); leg >= 0)
        emit legClicked(leg);
}

void RouteStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(0, height() - 1, width(), 1, palette().mid());
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype leg = 0; leg + 1 < m_stops.size(); ++leg)
        paintLeg(painter, leg);
    for (qsizetype stop = 0; stop < m_stops.size(); ++stop)
        paintStop(painter, stop);
}

void RouteStrip::paintLeg(QPainter &painter, qsizetype leg) const
{
    const QRect area = legArea(leg);
    const double y = QRectF(area).center().y();
    const QLineF line(area.left(), y, area.right(), y);
    if (leg >= m_legs.size()) {
        painter.setPen(QPen(colorOf(Tone::Muted, palette()), 1, Qt::DotLine));
        painter.drawLine(line);
        return;
    }
    const auto &[tone, caption] = m_legs[leg];
    const int size = fontMetrics().height();
    const QRect icon(area.center().x() - size / 2, static_cast<int>(y) - size / 2, size, size);
    painter.setPen(QPen(colorOf(tone, palette()), 2));
    painter.drawLine(line);
    painter.fillRect(icon.adjusted(-3, 0, 3, 0), palette().base());
    themedIcon(iconNameOf(tone), tone).paint(&painter, icon);
    const QRect below(area.left() - size, area.bottom(), area.width() + 2 * size, size);
    painter.drawText(below, Qt::AlignCenter, fontMetrics().elidedText(caption, Qt::ElideRight, below.width()));
}

void RouteStrip::paintStop(QPainter &painter, qsizetype stop) const
{
    const bool isOnRoute = stop <= m_legs.size();
    const bool isEnd = stop == m_legs.size();
    const QRectF area = QRectF(stopArea(stop)).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(QPen(colorOf(isEnd ? Tone::Accent : Tone::Muted, palette()), isEnd ? 2 : 1,
                        isOnRoute ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(isOnRoute ? tintOf(isEnd ? Tone::Accent : Tone::Muted, palette(), 0.14F) : palette().base());
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.setPen(colorOf(isOnRoute ? Tone::Normal : Tone::Muted, palette()));
    painter.drawText(area, Qt::AlignCenter, m_stops[stop]);
}

} // namespace slipway
