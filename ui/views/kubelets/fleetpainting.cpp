#include "views/kubelets/fleetchart.h"

#include "views/kubelets/kubeletrows.h"
#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace slipway {
namespace {

/// No reds: red is for what is cut off.
QColor poolColor(qsizetype index, const QPalette &palette)
{
    constexpr std::array hues{212, 268, 172, 40, 92, 312, 192, 240};
    const bool isRepeat = (index / std::ssize(hues)) % 2 == 1;
    return QColor::fromHsl(hues.at(index % hues.size()), isRepeat ? 60 : 125, isDark(palette) ? 150 : 160);
}

/// A label that sits on a line. Gives its left edge.
int paintTag(QPainter &painter, QPoint rightMiddle, const QString &text, const QColor &ink, const QColor &paper,
             const QColor &outline)
{
    const int line = painter.fontMetrics().height();
    QRectF area(0, 0, painter.fontMetrics().horizontalAdvance(text) + line, line + 2);
    area.moveCenter(rightMiddle);
    area.moveRight(rightMiddle.x());
    painter.setPen(outline);
    painter.setBrush(paper);
    painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    painter.setPen(ink);
    painter.drawText(area, Qt::AlignCenter, text);
    return static_cast<int>(area.left());
}

} // namespace

void FleetChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    for (qsizetype row = 0; row < m_picture.cohorts.size(); ++row)
        paintRow(painter, row);
    if (m_versions > 0)
        paintLines(painter);
}

void FleetChart::paintLegend(QPainter &painter) const
{
    const int line = fontMetrics().height();
    const QList<QRect> areas = legendAreas();
    for (qsizetype index = 0; index < areas.size(); ++index) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(poolColor(index, palette()));
        painter.drawRoundedRect(QRectF(areas[index].topLeft() + QPointF(0, line / 6.0), QSizeF(1, 1) * line * 2 / 3), 2,
                                2);
        painter.setPen(colorOf(Tone::Muted, palette()));
        painter.drawText(areas[index], Qt::AlignRight, describePool(m_pools[index]));
    }
    if (const qsizetype more = m_pools.size() - areas.size(); more > 0 && !areas.isEmpty())
        painter.drawText(QRect(areas.last().topRight() + QPoint(line, 0), QSize(5 * line, line)),
                         tr("%1 more").arg(more));
}

void FleetChart::paintRow(QPainter &painter, qsizetype row) const
{
    const VersionCohort &cohort = m_picture.cohorts[row];
    const int line = fontMetrics().height();
    const QRect area = rowArea(row);
    const bool isCutOff = shownMinimum() && cohort.version < shownMinimum();
    if (isCutOff)
        painter.fillRect(area, tintOf(m_picture.isEnforced ? Tone::Error : Tone::Muted, palette(), 0.1F));

    painter.setPen(colorOf(cohort.version ? Tone::Normal : Tone::Warning, palette()));
    const QRect label(0, area.top(), barsLeft() - line * 2 / 3, area.height());
    painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter,
                     fontMetrics().elidedText(describeVersion(cohort), Qt::ElideMiddle, label.width()));
    const QList<Segment> segments = segmentsOf(row);
    for (const Segment &segment : segments)
        paintSegment(painter, segment);

    QRect rest = area;
    rest.setLeft(static_cast<int>(segments.last().area.right()) + line / 2);
    rest.setRight(width() - line);
    const QString count = counted(cohort.size(), u"node");
    painter.setPen(colorOf(Tone::Normal, palette()));
    painter.drawText(rest, Qt::AlignVCenter, count);
    rest.setLeft(rest.left() + fontMetrics().horizontalAdvance(count) + line / 2);

    OutlineCell remark = cohort.version ? skewCell(cohort.skew) : OutlineCell();
    if (isCutOff)
        remark = accessCell(cohort, shownMinimum(), m_picture.isEnforced);
    painter.setPen(colorOf(remark.tone, palette()));
    painter.drawText(rest, Qt::AlignVCenter, fontMetrics().elidedText(remark.text, Qt::ElideRight, rest.width()));
}

void FleetChart::paintSegment(QPainter &painter, const Segment &segment) const
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(poolColor(m_pools.indexOf(segment.pool), palette()));
    const qreal perNode = segment.area.width() / static_cast<qreal>(segment.count);
    if (perNode >= fontMetrics().height() / 2.0) {
        const QRectF first(segment.area.topLeft(), QSizeF(perNode - 2, segment.area.height()));
        for (qsizetype node = 0; node < segment.count; ++node)
            painter.drawRoundedRect(first.translated(perNode * static_cast<qreal>(node), 0), 2, 2);
        painter.setPen(Qt::black);
        if (perNode >= fontMetrics().height())
            painter.drawText(first, Qt::AlignCenter, segment.pool.left(1));
        return;
    }
    painter.drawRoundedRect(segment.area.adjusted(0, 0, -1, 0), 2, 2);
    if (const QString name = describePool(segment.pool);
        fontMetrics().horizontalAdvance(name) + 8 < segment.area.width()) {
        painter.setPen(Qt::black);
        painter.drawText(segment.area, Qt::AlignCenter, name);
    }
}

void FleetChart::paintLines(QPainter &painter) const
{
    const int line = fontMetrics().height();
    const QColor paper = palette().color(QPalette::Base);
    const auto minimum = shownMinimum();
    const int minimumY = lineY(versionsKeptBy(minimum));
    const int limitY = lineY(std::ranges::count_if(m_picture.cohorts, [](const VersionCohort &cohort) {
        return cohort.version && cohort.skew != Skew::Unsupported;
    }));

    const QColor muted = colorOf(Tone::Muted, palette());
    const QColor accent = colorOf(Tone::Accent, palette());
    painter.setPen(QPen(muted, 1, Qt::DashLine));
    painter.drawLine(QLineF(0, limitY + 0.5, width(), limitY + 0.5));
    painter.setPen(QPen(accent, hasFocus() ? 3 : 2, minimum ? Qt::SolidLine : Qt::DotLine));
    painter.drawLine(0, minimumY, width(), minimumY);

    const int right = width() - line / 2;
    const int tagLeft = minimum
        ? paintTag(painter, {right, minimumY}, tr("↕ minimum %1").arg(minimum->toString()), paper, accent, accent)
        : paintTag(painter, {right, minimumY}, tr("↕ no minimum"), accent, paper, accent);
    paintTag(painter, {limitY == minimumY ? tagLeft - line / 2 : right, limitY},
             tr("oldest supported: %1").arg(m_picture.oldestSupported.toString()), muted, paper, muted);
}

} // namespace slipway
