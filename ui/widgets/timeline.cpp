#include "widgets/timeline.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace slipway {

Timeline::Timeline(const QString &name, const QString &stepName, QWidget *parent)
    : QWidget(parent)
    , m_stepName(stepName)
{
    setAccessibleName(name);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
}

void Timeline::setLanes(const QList<TimelineLane> &lanes)
{
    m_lanes = lanes;
    m_longest = 1;
    QStringList spoken;
    for (const TimelineLane &lane : lanes) {
        m_longest = std::max(m_longest, lane.steps.size());
        spoken.append(tr("%1: %2.").arg(lane.title, lane.summary));
    }
    setAccessibleDescription(spoken.join(u' '));
    setVisible(!lanes.isEmpty());
    updateGeometry();
    update();
}

QSize Timeline::sizeHint() const
{
    return {0, laneTop(m_lanes.size()) + fontMetrics().height() / 3};
}

int Timeline::laneHeight() const
{
    return fontMetrics().height() * 8 / 5;
}

/// The axis takes the first row.
int Timeline::laneTop(qsizetype lane) const
{
    return static_cast<int>(lane + 1) * laneHeight();
}

double Timeline::stepsLeft() const
{
    int widest = fontMetrics().horizontalAdvance(m_stepName);
    for (const TimelineLane &lane : m_lanes)
        widest = std::max(widest, fontMetrics().horizontalAdvance(lane.title));
    return std::min(widest + 3 * fontMetrics().height() / 2, width() / 4);
}

double Timeline::stepWidth() const
{
    const double widest = 30.0 * fontMetrics().averageCharWidth();
    return std::clamp((width() - stepsLeft() - fontMetrics().height() / 2.0) / static_cast<double>(m_longest), 0.001,
                      widest);
}

bool Timeline::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const TimelineLane lane = m_lanes.value(help->y() / laneHeight() - 1);
    const auto step = static_cast<qsizetype>(std::floor((help->x() - stepsLeft()) / stepWidth()));
    QToolTip::showText(help->globalPos(), plainToolTip(lane.steps.value(step, {.toolTip = lane.summary}).toolTip),
                       this);
    return true;
}

void Timeline::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(0, 0, width(), 1, palette().mid());
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxis(painter);
    for (qsizetype index = 0; index < m_lanes.size(); ++index)
        paintLane(painter, index);
}

void Timeline::paintAxis(QPainter &painter) const
{
    const double margin = fontMetrics().height() / 2.0;
    const double left = stepsLeft();
    const double width = stepWidth();
    const double labelWidth = fontMetrics().horizontalAdvance(QString::number(m_longest)) + 2 * margin;
    qsizetype every = 1;
    for (int round = 0; static_cast<double>(every) * width < labelWidth; ++round)
        every *= round % 2 == 0 ? 5 : 2;
    painter.setPen(colorOf(Tone::Muted, palette()));
    painter.drawText(QRectF(margin, 2, left - margin, laneHeight()), Qt::AlignVCenter, m_stepName);
    for (qsizetype number = every; number <= m_longest; number += every) {
        const double centre = left + (static_cast<double>(number) - 0.5) * width;
        painter.drawText(QRectF(centre - labelWidth / 2, 2, labelWidth, laneHeight()), Qt::AlignCenter,
                         QString::number(number));
    }
}

void Timeline::paintLane(QPainter &painter, qsizetype index) const
{
    const TimelineLane &lane = m_lanes[index];
    const QFontMetrics metrics = fontMetrics();
    const int margin = metrics.height() / 2;
    const double left = stepsLeft();
    const double width = stepWidth();
    const double gap = std::min(3.0, width / 4);
    painter.setPen(colorOf(Tone::Normal, palette()));
    painter.drawText(QRectF(margin, laneTop(index), left - margin, laneHeight()), Qt::AlignVCenter,
                     metrics.elidedText(lane.title, Qt::ElideMiddle, static_cast<int>(left) - 2 * margin));
    for (qsizetype number = 0; number < lane.steps.size(); ++number) {
        const TimelineStep &step = lane.steps[number];
        const QRectF box(left + static_cast<double>(number) * width, laneTop(index) + 2.5, width - gap,
                         laneHeight() - 5);
        const bool hasOutline = step.isPending || width > margin;
        painter.setPen([&]() -> QPen {
            if (step.isPending)
                return QPen(colorOf(Tone::Muted, palette()), 1, Qt::DashLine);
            if (hasOutline)
                return QPen(tintOf(lane.tone, palette(), 0.6F));
            return QPen(Qt::NoPen);
        }());
        painter.setBrush(step.isPending ? QBrush() : tintOf(lane.tone, palette(), hasOutline ? 0.18F : 0.6F));
        painter.drawRoundedRect(box, gap, gap);
        const auto fits = [&](const QString &text) {
            return metrics.horizontalAdvance(text) + margin / 2.0 < box.width();
        };
        if (hasOutline && (fits(step.text) || fits(step.shortText))) {
            painter.setPen(colorOf(Tone::Normal, palette()));
            painter.drawText(box, Qt::AlignCenter, fits(step.text) ? step.text : step.shortText);
        }
    }
}

} // namespace slipway
