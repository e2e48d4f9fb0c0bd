#include "views/machines/cpumap.h"

#include "views/machines/tuningrows.h"
#include "widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace slipway {
namespace {

constexpr qreal tileRadius = 4;

/// No reds or yellows: those are for overlaps and gaps.
QColor fillOf(CpuUse use, const QPalette &palette)
{
    const auto ofHue = [&](int hue) {
        return isDark(palette) ? QColor::fromHsl(hue, 95, 72) : QColor::fromHsl(hue, 150, 212);
    };
    switch (use) {
    case CpuUse::Reserved:
        return ofHue(212);
    case CpuUse::Isolated:
        return ofHue(150);
    case CpuUse::Shared:
        return ofHue(272);
    case CpuUse::OvsDpdk:
        return ofHue(318);
    case CpuUse::Offlined:
        break;
    }
    return tintOf(Tone::Muted, palette, 0.25F);
}

QString letterOf(CpuUse use)
{
    return use == CpuUse::OvsDpdk ? u"D"_s : titleOf(use).first(1);
}

QFont smaller(QFont font)
{
    constexpr qreal scale = 0.78;
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    return font;
}

} // namespace

void CpuMap::paintEvent(QPaintEvent *event)
{
    if (!m_layout.profile)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Geometry geometry = geometryAt(width());
    paintLegend(painter, geometry);
    for (int cpu = 0; cpu < m_count; ++cpu) {
        if (cpuArea(cpu, geometry).intersects(event->rect()))
            paintCpu(painter, cpu, geometry);
    }
    paintHugePages(painter, geometry);
}

void CpuMap::paintTile(QPainter &painter, const QRectF &area, const Look &look) const
{
    QPainterPath outline;
    outline.addRoundedRect(area, tileRadius, tileRadius);
    // A CPU in several sets has a stripe for each.
    const qreal stripe = area.width() / static_cast<qreal>(std::max<qsizetype>(look.uses.size(), 1));
    for (qsizetype index = 0; look.mark != Mark::Missing && index < look.uses.size(); ++index) {
        QPainterPath part;
        part.addRect(area.left() + stripe * static_cast<qreal>(index), area.top(), stripe, area.height());
        painter.fillPath(look.uses.size() == 1 ? outline : outline.intersected(part),
                         fillOf(look.uses[index], palette()));
    }
    const QColor error = colorOf(Tone::Error, palette());
    if (look.mark == Mark::Overlap) {
        painter.strokePath(outline, QPen(error, 2));
    } else if (look.mark == Mark::Gap) {
        painter.strokePath(outline, QPen(colorOf(Tone::Warning, palette()), 1.5, Qt::DashLine));
    } else if (look.mark == Mark::Missing) {
        painter.fillPath(outline, QBrush(tintOf(Tone::Error, palette(), 0.4F), Qt::BDiagPattern));
        painter.strokePath(outline, QPen(error, 1));
    } else if (look.uses.isEmpty()) {
        painter.strokePath(outline, QPen(tintOf(Tone::Muted, palette(), 0.4F), 1));
    }
}

void CpuMap::paintCpu(QPainter &painter, int cpu, const Geometry &geometry) const
{
    const Look look = lookOf(cpu);
    const QRectF area = QRectF(cpuArea(cpu, geometry)).adjusted(1.5, 1.5, -1.5, -1.5);
    paintTile(painter, area, look);

    QString letters = look.mark == Mark::Gap ? u"?"_s : QString();
    for (const CpuUse use : look.uses)
        letters += letterOf(use);
    const qreal middle = area.height() * 0.56;
    painter.setPen(colorOf(Tone::Normal, palette()));
    painter.setFont(font());
    painter.drawText(area.adjusted(0, 0, 0, middle - area.height()), Qt::AlignHCenter | Qt::AlignBottom,
                     QString::number(cpu));
    painter.setFont(smaller(font()));
    painter.drawText(area.adjusted(0, middle, 0, 0), Qt::AlignHCenter | Qt::AlignTop, letters);
    if (cpu == m_current && hasFocus()) {
        painter.setPen(QPen(colorOf(Tone::Normal, palette()), 2));
        painter.drawRoundedRect(area, tileRadius, tileRadius);
    }
}

void CpuMap::paintLegend(QPainter &painter, const Geometry &geometry) const
{
    const int line = fontMetrics().height();
    for (qsizetype index = 0; index < m_legend.size(); ++index) {
        const auto &[look, text] = m_legend[index];
        const QRect area = geometry.legend[index];
        const QRectF sample(area.topLeft() + QPoint(1, 0), QSizeF(line, line));
        paintTile(painter, sample, look);
        painter.setPen(colorOf(Tone::Normal, palette()));
        painter.setFont(smaller(font()));
        if (!look.uses.isEmpty() || look.mark == Mark::Gap)
            painter.drawText(sample, Qt::AlignCenter, look.uses.isEmpty() ? u"?"_s : letterOf(look.uses.first()));
        painter.setFont(font());
        if (look.mark != Mark::None)
            painter.setPen(colorOf(look.mark == Mark::Gap ? Tone::Warning : Tone::Error, palette()));
        const QRect room = area.adjusted(line * 3 / 2, 0, 0, 0);
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    }
}

/// A bar's whole length is the node's memory, or else all the huge pages together.
void CpuMap::paintHugePages(QPainter &painter, const Geometry &geometry) const
{
    const qint64 total = m_layout.hugePageKilobytes();
    const bool isTooMuch = m_layout.lacksMemory();
    const auto whole = static_cast<qreal>(std::max({total, m_layout.memoryKilobytes, qint64{1}}));
    painter.setFont(font());
    painter.setPen(colorOf(isTooMuch ? Tone::Error : Tone::Muted, palette()));
    painter.drawText(QRect(margin(), geometry.pagesTop, width() - 2 * margin(), barHeight()), Qt::AlignVCenter,
                     describeHugePageTotal(m_layout));
    qreal before = 0;
    for (qsizetype index = 0; index < m_layout.hugePages.size(); ++index) {
        const HugePages &pages = m_layout.hugePages[index];
        const QRectF track = QRectF(hugePagesArea(index)).adjusted(1.5, 1.5, -1.5, -1.5);
        const qreal length = track.width() * static_cast<qreal>(pages.kilobytes) / whole;
        painter.setPen(pages.isRepeated ? QPen(colorOf(Tone::Error, palette()), 2) : QPen(Qt::NoPen));
        painter.setBrush(tintOf(Tone::Muted, palette(), 0.1F));
        painter.drawRoundedRect(track, tileRadius, tileRadius);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tintOf(isTooMuch ? Tone::Error : Tone::Accent, palette(), 0.3F));
        const QRectF bar(track.left() + before, track.top(), std::max(length, tileRadius), track.height());
        painter.drawRoundedRect(bar.intersected(track), tileRadius, tileRadius);
        before += length;
        painter.setPen(colorOf(Tone::Normal, palette()));
        const QRectF room = track.adjusted(margin() / 2.0, 0, 0, 0);
        painter.drawText(room, Qt::AlignVCenter,
                         fontMetrics().elidedText(describeHugePages(pages), Qt::ElideRight, qRound(room.width())));
    }
}

} // namespace slipway
