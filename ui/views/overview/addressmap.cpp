#include "views/overview/addressmap.h"

#include "widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace slipway {
namespace {

QString remarksOn(const DesignNetwork &network)
{
    QStringList remarks{network.capacity};
    for (const DesignNetwork::Mark &mark : network.marks)
        remarks.append(mark.text);
    if (!network.overlaps.isEmpty())
        remarks.prepend(AddressMap::tr("overlaps %1").arg(listed(network.overlaps)));
    return remarks.join(u" · ");
}

} // namespace

AddressMap::AddressMap(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(tr("Address map"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    hide();
}

void AddressMap::setNetworks(const QList<DesignNetwork> &networks)
{
    m_networks = networks;
    QStringList lines;
    for (const DesignNetwork &network : networks)
        lines.append(phrase(u"%1: %2, %3", network.role, network.range.text, remarksOn(network)));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(plainToolTip(accessibleDescription()));
    setVisible(!networks.isEmpty());
    updateGeometry();
    update();
}

int AddressMap::rowHeight() const
{
    return fontMetrics().height() * 9 / 4;
}

QSize AddressMap::sizeHint() const
{
    return {0, static_cast<int>(m_networks.size()) * rowHeight() + fontMetrics().height() / 2};
}

void AddressMap::mouseDoubleClickEvent(QMouseEvent *event)
{
    emit placeRequested(m_networks.value(event->pos().y() / rowHeight()).range.place);
}

void AddressMap::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int margin = fontMetrics().height() / 2;
    QRect area(margin, margin / 2, width() - 2 * margin, rowHeight());
    for (const DesignNetwork &network : std::as_const(m_networks)) {
        paintNetwork(painter, network, area);
        area.translate(0, rowHeight());
    }
}

void AddressMap::paintNetwork(QPainter &painter, const DesignNetwork &network, const QRect &area) const
{
    const int line = fontMetrics().height();
    const Tone tone = network.overlaps.isEmpty() ? Tone::Accent : Tone::Error;
    const QString title = phrase(u"%1  %2", network.role, network.range.text);
    const QRect words(area.left(), area.top(), area.width(), line * 5 / 4);
    painter.setPen(colorOf(Tone::Normal, palette()));
    painter.drawText(words, Qt::AlignVCenter, title);
    const int room = words.width() - fontMetrics().horizontalAdvance(title) - line;
    painter.setPen(colorOf(tone == Tone::Error ? tone : Tone::Muted, palette()));
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(remarksOn(network), Qt::ElideRight, room));

    const QRectF bar(area.left(), words.bottom() + 2, area.width(), line / 2.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(tintOf(tone, palette(), 0.16F));
    painter.drawRoundedRect(bar, 2, 2);
    painter.setBrush(tintOf(tone, palette(), 0.55F));
    if (network.usedShare > 0)
        painter.drawRoundedRect(
            QRectF(bar.topLeft(), QSizeF(std::clamp(bar.width() * network.usedShare, 2.0, bar.width()), bar.height())),
            2, 2);
    for (const DesignNetwork::Mark &mark : network.marks) {
        painter.fillRect(QRectF(bar.left() + mark.offset * (bar.width() - 2), bar.top() - 2, 2, bar.height() + 4),
                         colorOf(Tone::Normal, palette()));
    }
}

} // namespace slipway
