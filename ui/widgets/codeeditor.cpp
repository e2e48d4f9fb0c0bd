#include "widgets/codeeditor.h"

#include "finding/phrase.h"
#include "widgets/textbuffer.h"

#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

#include <algorithm>

namespace slipway {
namespace {

constexpr int indentStep = 2;
constexpr qsizetype mostMarkers = 500;

int indentOf(const QString &line)
{
    return static_cast<int>(std::ranges::find_if(line, [](QChar c) { return c != u' '; }) - line.begin());
}

} // namespace

CodeEditor::CodeEditor(TextBuffer *buffer, const QString &path, QWidget *parent)
    : CodeView(buffer, path, parent)
{
    connect(this, &QPlainTextEdit::cursorPositionChanged, viewport(), [this] { viewport()->update(); });
}

void CodeEditor::setMarkers(const QList<Marker> &markers)
{
    m_markers.clear();
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Marker &marker : markers.mid(0, mostMarkers)) {
        QTextCursor range(document());
        range.setPosition(buffer().offsetOf(marker.position));
        if (range.atBlockEnd())
            range.setPosition(range.block().position() + indentOf(range.block().text()));
        range.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        m_markers.append({range, marker.tone, marker.message});

        QTextCharFormat format;
        format.setUnderlineStyle(marker.tone == Tone::Accent ? QTextCharFormat::DotLine
                                                             : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colorOf(marker.tone, palette()));
        underlines.append({range, format});
    }
    setExtraSelections(underlines);
    updateGutter();
}

void CodeEditor::setHelp(std::function<QString(Position)> help)
{
    m_help = std::move(help);
}

QString CodeEditor::hoverTextAt(int offset) const
{
    QStringList parts;
    for (const PlacedMarker &marker : m_markers) {
        if (marker.range.block().contains(offset))
            parts.append(marker.message);
    }
    if (m_help)
        parts.append(m_help(buffer().positionOf(offset)));
    parts.removeAll(QString());
    return parts.join(u"\n\n");
}

void CodeEditor::goTo(Position position)
{
    QTextCursor cursor(document());
    cursor.setPosition(buffer().offsetOf(position));
    const bool isInView = viewport()->rect().contains(QPoint(0, cursorRect(cursor).bottom()));
    setTextCursor(cursor);
    if (!isInView)
        centerCursor();
}

Position CodeEditor::cursorPosition() const
{
    return buffer().positionOf(textCursor().position());
}

void CodeEditor::contextMenuEvent(QContextMenuEvent *event)
{
    if (event->reason() == QContextMenuEvent::Mouse && !textCursor().hasSelection())
        setTextCursor(cursorForPosition(event->pos()));
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    emit menuAboutToShow(menu);
    menu->popup(event->globalPos());
}

void CodeEditor::keyPressEvent(QKeyEvent *event)
{
    const int key = isReadOnly() || event->modifiers().testFlag(Qt::ControlModifier) ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        breakLine();
    else if (key == Qt::Key_Backtab)
        shiftLines(-indentStep);
    else if (key == Qt::Key_Tab && textCursor().hasSelection())
        shiftLines(indentStep);
    else if (key == Qt::Key_Tab)
        insertPlainText(QString(indentStep - textCursor().positionInBlock() % indentStep, u' '));
    else
        CodeView::keyPressEvent(event);
}

/// The new line goes under the key before it, or a step further in after a key that opens a block.
void CodeEditor::breakLine()
{
    static const QRegularExpression opensBlock(uR"(\A[^#]*:(?: +[|>][-+]?)? *\z)"_s);
    static const QRegularExpression itemWithKey(uR"(\A *(?:- +)+(?=[^\s#]+:(?: |\z)))"_s);
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().first(cursor.positionInBlock());
    const auto indent = std::max<qsizetype>(indentOf(before), itemWithKey.match(before).capturedLength());
    cursor.insertText(u'\n' + QString(indent + (opensBlock.match(before).hasMatch() ? indentStep : 0), u' '));
    setTextCursor(cursor);
}

void CodeEditor::shiftLines(int columns)
{
    QTextCursor selection = textCursor();
    const QTextBlock last = document()->findBlock(std::max(selection.selectionStart(), selection.selectionEnd() - 1));
    selection.beginEditBlock();
    for (QTextBlock block = document()->findBlock(selection.selectionStart()); block != last.next();
         block = block.next()) {
        QTextCursor cursor(block);
        cursor.setPosition(block.position() + std::clamp(-columns, 0, indentOf(block.text())), QTextCursor::KeepAnchor);
        cursor.insertText(QString(block.text().isEmpty() ? 0 : std::max(columns, 0), u' '));
    }
    selection.endEditBlock();
}

void CodeEditor::paintEvent(QPaintEvent *event)
{
    const QRect cursor = cursorRect();
    QPainter(viewport())
        .fillRect(0, cursor.top(), viewport()->width(), cursor.height(), tintOf(Tone::Accent, palette(), 0.08F));
    CodeView::paintEvent(event);
}

void CodeEditor::paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const
{
    CodeView::paintGutterLine(painter, area, block);
    Tone worst = Tone::Normal;
    for (const PlacedMarker &marker : m_markers) {
        if (marker.range.block() == block)
            worst = std::max(worst, marker.tone);
    }
    const int size = fontMetrics().ascent();
    if (worst != Tone::Normal)
        themedIcon(iconNameOf(worst), worst).paint(&painter, QRect(2, area.center().y() - size / 2 + 1, size, size));
}

bool CodeEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return CodeView::viewportEvent(event);
    const auto *hover = static_cast<QHelpEvent *>(event);
    QToolTip::showText(hover->globalPos(), plainToolTip(hoverTextAt(cursorForPosition(hover->pos()).position())), this);
    return true;
}

} // namespace slipway
