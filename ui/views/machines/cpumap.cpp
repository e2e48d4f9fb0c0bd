// The map's geometry and input. cpupainting.cpp draws it.
#include "views/machines/cpumap.h"

#include "views/machines/tuningrows.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QToolTip>

#include <algorithm>

namespace slipway {

CpuMap::CpuMap(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("CPUs and huge pages"));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setFocusPolicy(Qt::StrongFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void CpuMap::setCpuLayout(const CpuLayout &layout)
{
    m_layout = layout;
    m_count = layout.all.size();
    m_current = std::clamp(m_current, 0, std::max(m_count - 1, 0));
    m_legend.clear();
    for (const CpuGroup &group : layout.groups)
        m_legend.append({{{group.use}}, describeCpuGroup(titleOf(group.use), group.cpus)});
    for (const auto &[mark, title, cpus] :
         {std::tuple(Mark::Overlap, overlapsTitle(), layout.overlaps), std::tuple(Mark::Gap, gapsTitle(), layout.gaps),
          std::tuple(Mark::Missing, missingCpusTitle(), layout.missing)}) {
        if (!cpus.isEmpty())
            m_legend.append({{{}, mark}, describeCpuGroup(title, cpus)});
    }

    QStringList spoken;
    std::ranges::transform(m_legend, std::back_inserter(spoken), &LegendEntry::text);
    std::ranges::transform(layout.hugePages, std::back_inserter(spoken), describeHugePages);
    spoken.append(tr("The arrow keys choose a CPU, and Enter opens its field."));
    setAccessibleDescription(spoken.join(u". "));
    updateGeometry();
    update();
}

CpuMap::Geometry CpuMap::geometryAt(int width) const
{
    const int line = fontMetrics().height();
    const int room = std::max(width - 2 * margin(), line);
    Geometry geometry;
    QPoint next(margin(), margin());
    for (const LegendEntry &entry : m_legend) {
        const int wanted = std::min(line * 3 / 2 + fontMetrics().horizontalAdvance(entry.text) + 2, room);
        if (next.x() > margin() && next.x() + wanted > margin() + room)
            next = {margin(), next.y() + line * 3 / 2};
        geometry.legend.append({next, QSize(wanted, line)});
        next.rx() += wanted + line;
    }
    geometry.gridTop = next.y() + line + margin();

    // With a power of two in each row, a core's threads tend to lie in one column.
    constexpr int mostColumns = 64;
    const int narrowest = fontMetrics().horizontalAdvance(QString::number(std::max(m_count - 1, 10))) + line * 3 / 4;
    while (geometry.columns < mostColumns && 2 * geometry.columns * narrowest <= room)
        geometry.columns *= 2;
    geometry.cell = {std::min(room / geometry.columns, narrowest + line), line * 9 / 4};
    const int rows = (m_count + geometry.columns - 1) / geometry.columns;
    geometry.pagesTop = geometry.gridTop + rows * geometry.cell.height() + margin();
    const int bars = static_cast<int>(m_layout.hugePages.size());
    geometry.height = geometry.pagesTop + (bars + 1) * barHeight() + margin();
    return geometry;
}

int CpuMap::heightForWidth(int width) const
{
    return geometryAt(width).height;
}

QSize CpuMap::minimumSizeHint() const
{
    return {12 * fontMetrics().height(), 4 * fontMetrics().height()};
}

QRect CpuMap::cpuArea(int cpu, const Geometry &geometry) const
{
    return {QPoint(margin() + cpu % geometry.columns * geometry.cell.width(),
                   geometry.gridTop + cpu / geometry.columns * geometry.cell.height()),
            geometry.cell};
}

QRect CpuMap::cpuArea(int cpu) const
{
    return cpuArea(cpu, geometryAt(width()));
}

QRect CpuMap::hugePagesArea(qsizetype entry) const
{
    return {margin(), geometryAt(width()).pagesTop + static_cast<int>(entry + 1) * barHeight(), width() - 2 * margin(),
            barHeight()};
}

int CpuMap::cpuAt(QPoint point) const
{
    const Geometry geometry = geometryAt(width());
    const int cpu = (point.y() - geometry.gridTop) / geometry.cell.height() * geometry.columns
        + (point.x() - margin()) / geometry.cell.width();
    return cpu >= 0 && cpu < m_count && cpuArea(cpu, geometry).contains(point) ? cpu : -1;
}

qsizetype CpuMap::hugePagesAt(QPoint point) const
{
    const int below = point.y() - hugePagesArea(0).top();
    return below >= 0 && below / barHeight() < m_layout.hugePages.size() ? below / barHeight() : -1;
}

CpuMap::Look CpuMap::lookOf(int cpu) const
{
    Look look;
    for (const CpuGroup &group : m_layout.groups) {
        if (group.cpus.contains(cpu))
            look.uses.append(group.use);
    }
    if (m_layout.overlaps.contains(cpu))
        look.mark = Mark::Overlap;
    else if (m_layout.missing.contains(cpu))
        look.mark = Mark::Missing;
    else if (m_layout.gaps.contains(cpu))
        look.mark = Mark::Gap;
    return look;
}

QString CpuMap::describeCpu(int cpu) const
{
    const Look look = lookOf(cpu);
    QStringList uses;
    std::ranges::transform(look.uses, std::back_inserter(uses), [](CpuUse use) { return titleOf(use); });
    if (uses.isEmpty())
        return (look.mark == Mark::Gap ? tr("CPU %1: in no set") : tr("CPU %1: not known to be online")).arg(cpu);
    const QString text = tr("CPU %1: %2").arg(QString::number(cpu), listed(uses));
    return look.mark == Mark::Missing ? tr("%1, but not on the nodes").arg(text) : text;
}

void CpuMap::moveTo(int cpu)
{
    if (cpu < 0 || cpu >= m_count)
        return;
    m_current = cpu;
    update();
    emit currentCpuChanged(cpu);
}

/// An overlap leads to the later of its sets, where the error is too.
void CpuMap::requestPlaceOf(int cpu)
{
    Place place = m_layout.profile->spec()["cpu"].place();
    for (const CpuGroup &group : std::as_const(m_layout.groups))
        place = group.cpus.contains(cpu) ? group.place : place;
    emit placeRequested(place);
}

bool CpuMap::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event); // NOLINT(cppcoreguidelines-pro-type-static-cast-downcast)
    const int cpu = cpuAt(help->pos());
    QToolTip::showText(help->globalPos(), cpu < 0 ? QString() : plainToolTip(describeCpu(cpu)), this);
    return true;
}

void CpuMap::keyPressEvent(QKeyEvent *event)
{
    const int columns = geometryAt(width()).columns;
    const QHash<int, int> targets{{Qt::Key_Left, m_current - 1},
                                  {Qt::Key_Right, m_current + 1},
                                  {Qt::Key_Up, m_current - columns},
                                  {Qt::Key_Down, m_current + columns},
                                  {Qt::Key_Home, 0},
                                  {Qt::Key_End, m_count - 1}};
    if (targets.contains(event->key()))
        moveTo(targets[event->key()]);
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && m_count > 0)
        requestPlaceOf(m_current);
    else
        QWidget::keyPressEvent(event);
}

void CpuMap::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    if (const int cpu = cpuAt(event->pos()); cpu >= 0) {
        moveTo(cpu);
        requestPlaceOf(cpu);
    } else if (const qsizetype entry = hugePagesAt(event->pos()); entry >= 0) {
        emit placeRequested(m_layout.hugePages[entry].place);
    }
}

} // namespace slipway
