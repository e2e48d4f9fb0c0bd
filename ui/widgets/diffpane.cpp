#include "widgets/diffpane.h"

#include "finding/phrase.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QTextBlock>

namespace slipway {
namespace {

Tone toneOfSide(int side)
{
    return side == 0 ? Tone::Error : Tone::Good;
}

} // namespace

DiffPane::DiffPane(int side, QWidget *parent)
    : CodeView(parent)
    , m_side(side)
{
    setTabChangesFocus(true);
}

QByteArray DiffPane::textOfRows(const QList<ShownRow> &rows, const QStringList &lines, int side)
{
    QByteArray text;
    for (const ShownRow &shown : rows) {
        // A carriage return would start a line of its own, and put the sides out of step.
        if (shown.foldedCount == 0)
            text += lines.value(shown.row.lines.at(side)).replace(u'\r', u'␍').toUtf8();
        text += '\n';
    }
    text.chop(1);
    return text;
}

void DiffPane::showRows(const QList<ShownRow> &rows, const QByteArray &text, qsizetype lineCount, const QString &path)
{
    m_rows = rows;
    m_lineCount = static_cast<int>(lineCount);
    showText(text, path);
}

QBrush DiffPane::backgroundOf(const ShownRow &shown) const
{
    if (shown.foldedCount > 0)
        return tintOf(Tone::Accent, palette(), 0.08F);
    if (!shown.row.isChanged)
        return Qt::NoBrush;
    return shown.row.lines.at(m_side) == DiffRow::noLine ? palette().alternateBase()
                                                         : tintOf(toneOfSide(m_side), palette(), 0.13F);
}

void DiffPane::paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const
{
    const ShownRow shown = m_rows.value(block.blockNumber());
    const int line = shown.row.lines.at(m_side);
    painter.fillRect(area, backgroundOf(shown));
    if (line == DiffRow::noLine || shown.foldedCount > 0)
        return;
    paintLineNumber(painter, area, line + 1,
                    colorOf(shown.row.isChanged ? toneOfSide(m_side) : Tone::Muted, palette()));
    if (shown.row.isChanged)
        painter.drawText(area.adjusted(3, 0, 0, 0), Qt::AlignVCenter, m_side == 0 ? u"−"_s : u"+"_s);
}

void DiffPane::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit rowActivated(textCursor().blockNumber());
    else
        CodeView::keyPressEvent(event);
}

void DiffPane::mouseDoubleClickEvent(QMouseEvent *event)
{
    emit rowActivated(cursorForPosition(event->pos()).blockNumber());
}

void DiffPane::mouseReleaseEvent(QMouseEvent *event)
{
    CodeView::mouseReleaseEvent(event);
    const int row = cursorForPosition(event->pos()).blockNumber();
    if (m_rows.value(row).foldedCount > 0 && !textCursor().hasSelection())
        emit rowActivated(row);
}

void DiffPane::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.setFont(parentWidget()->font());
    painter.setPen(colorOf(Tone::Accent, palette()));
    forVisibleBlocks([&](const QTextBlock &block, const QRect &strip) {
        const ShownRow shown = m_rows.value(block.blockNumber());
        painter.fillRect(strip, backgroundOf(shown));
        for (const Span &word : shown.row.changedWords.at(m_side))
            painter.fillRect(rectOf(block, word.start, word.length), tintOf(toneOfSide(m_side), palette(), 0.36F));
        if (shown.foldedCount > 0)
            painter.drawText(strip.adjusted(4, 0, 0, 0), Qt::AlignVCenter,
                             tr("Show %1 unchanged lines").arg(shown.foldedCount));
    });
    painter.end();
    CodeView::paintEvent(event);
}

} // namespace slipway
