#include "widgets/markedview.h"

#include "widgets/textbuffer.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QTextBlock>

#include <algorithm>

namespace slipway {

MarkedView::MarkedView(QWidget *parent)
    : CodeView(parent)
{
    setTabChangesFocus(true);
    connect(&buffer(), &TextBuffer::sliceLoaded, this, &MarkedView::scrollToMarks);
}

void MarkedView::setMarkedLines(const QList<int> &lines)
{
    m_lines = lines;
    scrollToMarks();
    viewport()->update();
    updateGutter();
}

bool MarkedView::isMarked(const QTextBlock &block) const
{
    return std::ranges::binary_search(m_lines, block.blockNumber() + 1);
}

void MarkedView::scrollToMarks()
{
    bool isInView = false;
    forVisibleBlocks([&](const QTextBlock &block, const QRect &strip) {
        isInView |= isMarked(block) && strip.bottom() < viewport()->height();
    });
    const QTextBlock first = document()->findBlockByNumber(m_lines.value(0) - 1);
    if (!first.isValid() || hasFocus())
        return;
    if (!isInView) {
        setTextCursor(QTextCursor(first));
        centerCursor();
    }
}

void MarkedView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit lineActivated(textCursor().blockNumber() + 1);
    else
        CodeView::keyPressEvent(event);
}

void MarkedView::mouseDoubleClickEvent(QMouseEvent *event)
{
    emit lineActivated(cursorForPosition(event->pos()).blockNumber() + 1);
}

void MarkedView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    forVisibleBlocks([&](const QTextBlock &block, const QRect &strip) {
        if (isMarked(block))
            painter.fillRect(strip, tintOf(Tone::Accent, palette(), 0.16F));
    });
    painter.end();
    CodeView::paintEvent(event);
}

void MarkedView::paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const
{
    if (isMarked(block)) {
        painter.fillRect(area, tintOf(Tone::Accent, palette(), 0.16F));
        painter.fillRect(0, area.top(), fontMetrics().height() / 4, area.height(), colorOf(Tone::Accent, palette()));
    }
    CodeView::paintGutterLine(painter, area, block);
}

} // namespace slipway
