// The chart's geometry and input. fleetpainting.cpp draws it.
#include "views/kubelets/fleetchart.h"

#include "views/kubelets/kubeletrows.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>

namespace slipway {

FleetChart::FleetChart(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Nodes by kubelet version"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void FleetChart::setPicture(const FleetPicture &picture)
{
    m_picture = picture;
    std::ranges::reverse(m_picture.cohorts);
    m_pools.clear();
    m_largest = 1;
    m_versions = 0;
    QStringList spoken;
    for (const VersionCohort &cohort : std::as_const(m_picture.cohorts)) {
        m_pools += cohort.byPool.keys();
        m_largest = std::max(m_largest, cohort.size());
        m_versions += cohort.version ? 1 : 0;
        spoken.append(tr("%1 at %2.").arg(counted(cohort.size(), u"node"), describeVersion(cohort)));
    }
    // The built-in pools first, so that they have the same colours in every workspace.
    std::ranges::sort(m_pools, {},
                      [](const QString &pool) { return std::tuple(pool != u"worker", pool != u"master", pool); });
    m_pools.removeDuplicates();
    m_draggedTo.reset();
    setAccessibleDescription(spoken.join(u' ') + u' ' + tr("Up and Down move the minimum. Delete removes it."));
    updateGeometry();
    update();
}

int FleetChart::rowHeight() const
{
    return fontMetrics().height() * 12 / 5;
}

int FleetChart::barsLeft() const
{
    int widest = 0;
    for (const VersionCohort &cohort : m_picture.cohorts)
        widest = std::max(widest, fontMetrics().horizontalAdvance(describeVersion(cohort)));
    return std::min(widest + 3 * fontMetrics().height() / 2, width() / 3);
}

/// The legend entries that fit on one line. The bars' tool tips name the rest.
QList<QRect> FleetChart::legendAreas() const
{
    const int line = fontMetrics().height();
    QList<QRect> areas;
    int left = barsLeft();
    for (const QString &pool : m_pools) {
        const QRect area(left, line / 2, line + fontMetrics().horizontalAdvance(describePool(pool)), line);
        if (area.right() > width() - (areas.size() + 1 < m_pools.size() ? 5 * line : 0))
            break;
        areas.append(area);
        left = area.right() + line;
    }
    return areas;
}

int FleetChart::lineY(qsizetype versionsAbove) const
{
    return rowHeight() + static_cast<int>(versionsAbove) * rowHeight();
}

QRect FleetChart::rowArea(qsizetype row) const
{
    return {0, lineY(row), width(), rowHeight()};
}

qsizetype FleetChart::rowAt(int y) const
{
    const qsizetype row = y < lineY(0) ? -1 : (y - lineY(0)) / rowHeight();
    return row < m_picture.cohorts.size() ? row : -1;
}

QSize FleetChart::minimumSizeHint() const
{
    return {20 * fontMetrics().height(), lineY(m_picture.cohorts.size()) + fontMetrics().height()};
}

QList<FleetChart::Segment> FleetChart::segmentsOf(qsizetype row) const
{
    const qreal line = fontMetrics().height();
    const qreal room = std::max<qreal>(width() - barsLeft() - 26 * line, 4 * line);
    // A few nodes get a square each. One node among thousands must still be seen.
    const qreal perNode = std::min(room / static_cast<qreal>(m_largest), 1.4 * line);
    constexpr qreal thinnest = 4;
    QRectF area(barsLeft(), rowArea(row).center().y() - 0.55 * line, 0, 1.2 * line);
    QList<Segment> segments;
    for (const QString &pool : m_pools) {
        const QList<Kubelet> members = m_picture.cohorts[row].byPool.value(pool);
        if (members.isEmpty())
            continue;
        area.moveLeft(area.right());
        area.setWidth(std::max(perNode * static_cast<qreal>(members.size()), thinnest));
        segments.append({pool, members.size(), area});
    }
    return segments;
}

qsizetype FleetChart::versionsKeptBy(const std::optional<SemanticVersion> &minimum) const
{
    return std::ranges::count_if(
        m_picture.cohorts, [&](const VersionCohort &cohort) { return cohort.version && cohort.version >= minimum; });
}

std::optional<SemanticVersion> FleetChart::minimumKeeping(qsizetype versions) const
{
    return m_picture.cohorts.value(std::clamp<qsizetype>(versions, 1, std::max<qsizetype>(m_versions, 1)) - 1).version;
}

std::optional<SemanticVersion> FleetChart::shownMinimum() const
{
    return m_draggedTo ? minimumKeeping(*m_draggedTo) : m_picture.minimum;
}

bool FleetChart::isOnMinimum(const QPoint &point) const
{
    const int distance = std::abs(point.y() - lineY(versionsKeptBy(m_picture.minimum)));
    return m_versions > 0 && distance <= fontMetrics().height() * 2 / 3;
}

bool FleetChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event); // NOLINT(cppcoreguidelines-pro-type-static-cast-downcast)
    QStringList lines;
    if (isOnMinimum(help->pos())) {
        lines.append(tr("Drag the line to move the minimum"));
    } else if (const qsizetype row = rowAt(help->y()); row >= 0) {
        for (const Segment &segment : segmentsOf(row))
            lines.append(phrase(u"%1: %2", describePool(segment.pool), counted(segment.count, u"node")));
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join(u'\n')), this);
    return true;
}

void FleetChart::keyPressEvent(QKeyEvent *event)
{
    const qsizetype kept = versionsKeptBy(m_picture.minimum);
    // The first step from no minimum, or from one below all nodes, is to the oldest version.
    const bool isAtAVersion = m_picture.minimum && m_picture.minimum == minimumKeeping(kept);
    std::optional<SemanticVersion> moved;
    if (event->key() == Qt::Key_Up && kept > 0) {
        moved = minimumKeeping(isAtAVersion ? kept - 1 : kept);
    } else if (event->key() == Qt::Key_Down && kept < m_versions) {
        moved = minimumKeeping(kept + 1);
    } else if (event->key() != Qt::Key_Delete) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (std::exchange(m_picture.minimum, moved) != moved)
        emit minimumMoved(moved ? moved->toString() : QString());
    update();
}

void FleetChart::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && isOnMinimum(event->pos()))
        m_draggedTo = versionsKeptBy(m_picture.minimum);
    else if (const qsizetype row = rowAt(event->pos().y()); row >= 0)
        emit cohortChosen(m_picture.cohorts[row].title());
}

void FleetChart::mouseMoveEvent(QMouseEvent *event)
{
    setCursor(m_draggedTo || isOnMinimum(event->pos()) ? Qt::SizeVerCursor : Qt::ArrowCursor);
    if (m_draggedTo) {
        m_draggedTo = (event->pos().y() - lineY(0) + rowHeight() / 2) / rowHeight();
        update();
    }
}

void FleetChart::mouseReleaseEvent(QMouseEvent *)
{
    const auto moved = shownMinimum();
    // A click on the line must not round a minimum up that lies between two versions.
    const bool hasMoved =
        m_draggedTo && (!m_picture.minimum || versionsKeptBy(moved) != versionsKeptBy(m_picture.minimum));
    m_draggedTo.reset();
    if (hasMoved && moved) {
        m_picture.minimum = moved;
        emit minimumMoved(moved->toString());
    }
    update();
}

} // namespace slipway
