#include "widgets/codeeditor.h"

#include "finding/phrase.h"
#include "widgets/folding.h"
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

bool isComment(const QTextBlock &line)
{
    return line.text().trimmed().startsWith(u'#');
}

} // namespace

CodeEditor::CodeEditor(TextBuffer *buffer, const QString &path, QWidget *parent)
    : CodeView(buffer, path, parent)
{
    // Unfold as needed, so that neither the cursor nor an edit is ever hidden.
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        reveal(textCursor().block(), textCursor().block());
        viewport()->update();
    });
    connect(buffer, &QTextDocument::contentsChange, this, [buffer](int offset, int, int added) {
        const QTextBlock next = buffer->findBlock(offset + added).next();
        if (const QTextBlock first = buffer->findBlock(offset); first.isValid())
            reveal(first, next.isValid() ? next : buffer->lastBlock());
    });
    connect(buffer, &TextBuffer::sliceLoaded, this, &CodeEditor::catchUpWithLoading);
    setEditable(true);
}

void CodeEditor::setEditable(bool isEditable)
{
    m_isEditable = isEditable;
    setReadOnly(!isEditable || buffer().isLoading());
    setTextInteractionFlags(textInteractionFlags() | Qt::TextSelectableByKeyboard);
}

void CodeEditor::setWrapsLines(bool wrapsLines)
{
    m_wrapsLines = wrapsLines;
    const bool canWrap = !buffer().isLoading() && blockCount() <= mostLinesToLayOut;
    setLineWrapMode(wrapsLines && canWrap ? WidgetWidth : NoWrap);
}

void CodeEditor::catchUpWithLoading()
{
    if (m_positionToLoad)
        goTo(*m_positionToLoad);
    if (!buffer().isLoading()) {
        setEditable(m_isEditable);
        setWrapsLines(m_wrapsLines);
        setMarkers(std::exchange(m_markersToLoad, {}));
    }
}

void CodeEditor::setMarkers(const QList<Marker> &markers)
{
    // Each marker is a cursor, which Qt would adjust for every line that is loaded.
    if (buffer().isLoading()) {
        m_markersToLoad = markers;
        return;
    }
    m_markers.clear();
    m_underlines.clear();
    for (const Marker &marker : markers.mid(0, mostMarkers)) {
        QTextCursor range(document());
        range.setPosition(buffer().offsetOf(marker.position));
        if (range.atBlockEnd())
            range.setPosition(range.block().position() + indentOf(range.block().text()));
        if (const int end = marker.end.isKnown() ? buffer().offsetOf(marker.end) : 0; end > range.position())
            range.setPosition(end, QTextCursor::KeepAnchor);
        else
            range.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        m_markers.append({range, marker.tone, marker.message});

        QTextCharFormat format;
        format.setUnderlineStyle(marker.tone == Tone::Accent ? QTextCharFormat::DotLine
                                                             : QTextCharFormat::WaveUnderline);
        format.setUnderlineColor(colorOf(marker.tone, palette()));
        m_underlines.append({range, format});
    }
    setExtraSelections(m_matches + m_underlines);
    updateGutter();
}

void CodeEditor::setMatches(const QList<QTextCursor> &matches)
{
    QTextCharFormat format;
    format.setBackground(tintOf(Tone::Warning, palette(), 0.3F));
    m_matches.clear();
    for (const QTextCursor &match : matches)
        m_matches.append({match, format});
    setExtraSelections(m_matches + m_underlines);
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
    m_positionToLoad = buffer().isLoading() && position.line >= blockCount() ? std::optional(position) : std::nullopt;
    if (m_positionToLoad)
        return;
    QTextCursor cursor(document());
    cursor.setPosition(buffer().offsetOf(position));
    showRange(cursor);
}

void CodeEditor::showRange(const QTextCursor &range)
{
    reveal(range.block(), range.block());
    const bool isInView = viewport()->rect().contains(QPoint(0, cursorRect(range).bottom()));
    setTextCursor(range);
    if (!isInView)
        centerCursor();
}

Position CodeEditor::cursorPosition() const
{
    return buffer().positionOf(textCursor().position());
}

void CodeEditor::toggleComment()
{
    QList<QTextBlock> lines = selectedLines();
    lines.removeIf([](const QTextBlock &line) { return line.text().trimmed().isEmpty(); });
    if (lines.isEmpty() || isReadOnly())
        return;
    const bool uncomments = std::ranges::all_of(lines, isComment);
    const auto indentOfLine = [](const QTextBlock &line) { return indentOf(line.text()); };
    const int leastIndent = indentOfLine(std::ranges::min(lines, {}, indentOfLine));
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const QTextBlock &line : std::as_const(lines)) {
        const int column = uncomments ? static_cast<int>(line.text().indexOf(u'#')) : leastIndent;
        cursor.setPosition(line.position() + column);
        if (uncomments)
            cursor.setPosition(cursor.position() + (line.text().sliced(column).startsWith(u"# ") ? 2 : 1),
                               QTextCursor::KeepAnchor);
        cursor.insertText(uncomments ? QString() : u"# "_s);
    }
    cursor.endEditBlock();
}

void CodeEditor::foldAtCursor()
{
    fold(foldAround(textCursor().block()));
    followFolds();
}

void CodeEditor::unfoldAtCursor()
{
    if (const QTextBlock line = textCursor().block(); isFolded(line))
        reveal(line, line.next());
    followFolds();
}

void CodeEditor::foldAll()
{
    for (QTextBlock line = document()->begin(); line.isValid(); line = line.next()) {
        if (line.isVisible())
            fold(line);
    }
    followFolds();
}

void CodeEditor::unfoldAll()
{
    reveal(document()->firstBlock(), document()->lastBlock());
    followFolds();
}

void CodeEditor::gutterPressed(const QTextBlock &block)
{
    if (isFolded(block))
        reveal(block, block.next());
    else
        fold(block);
    followFolds();
}

void CodeEditor::followFolds()
{
    QTextBlock line = textCursor().block();
    while (!line.isVisible())
        line = line.previous();
    if (line != textCursor().block())
        setTextCursor(QTextCursor(line));
    viewport()->update();
    updateGutter();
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
    if (event->key() == Qt::Key_Escape)
        emit escapePressed();
    if (event->matches(QKeySequence::MoveToStartOfLine))
        goHome(QTextCursor::MoveAnchor);
    else if (event->matches(QKeySequence::SelectStartOfLine))
        goHome(QTextCursor::KeepAnchor);
    else if (key == Qt::Key_Return || key == Qt::Key_Enter)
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

/// Goes to the first sign of the line, and from there to its very start.
void CodeEditor::goHome(QTextCursor::MoveMode mode)
{
    QTextCursor cursor = textCursor();
    const int indent = indentOf(cursor.block().text());
    cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent), mode);
    setTextCursor(cursor);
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

QList<QTextBlock> CodeEditor::selectedLines() const
{
    const QTextCursor selection = textCursor();
    const QTextBlock last = document()->findBlock(std::max(selection.selectionStart(), selection.selectionEnd() - 1));
    QList<QTextBlock> lines{document()->findBlock(selection.selectionStart())};
    while (lines.last() != last)
        lines.append(lines.last().next());
    return lines;
}

void CodeEditor::shiftLines(int columns)
{
    QTextCursor selection = textCursor();
    selection.beginEditBlock();
    for (const QTextBlock &block : selectedLines()) {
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

    QPainter painter(viewport());
    painter.setPen(colorOf(Tone::Muted, palette()));
    forVisibleBlocks([&](const QTextBlock &block, QRect strip) {
        if (!isFolded(block))
            return;
        QTextCursor end(block);
        end.movePosition(QTextCursor::EndOfBlock);
        strip.setLeft(cursorRect(end).right());
        painter.drawText(strip, Qt::AlignVCenter, u" …"_s);
    });
}

void CodeEditor::paintFoldMark(QPainter &painter, const QRect &area, const QTextBlock &block) const
{
    const qreal arm = fontMetrics().height() / 5.0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(isFolded(block) ? colorOf(Tone::Accent, palette()) : tintOf(Tone::Muted, palette(), 0.6F), 1.3));
    painter.translate(area.right() - gutterMargin() / 2.0 + 1, QRectF(area).center().y());
    painter.rotate(isFolded(block) ? -90 : 0);
    painter.drawPolyline(QPolygonF({{-arm, -arm / 2}, {0, arm / 2}, {arm, -arm / 2}}));
    painter.restore();
}

void CodeEditor::setChangedLines(const QSet<int> &written, const QSet<int> &afterRemoval)
{
    m_writtenLines = written;
    m_linesAfterRemoval = afterRemoval;
    updateGutter();
}

void CodeEditor::paintChangeMark(QPainter &painter, const QRect &area, int line) const
{
    constexpr int barWidth = 2;
    const QColor color = colorOf(Tone::Accent, palette());
    const int right = area.right() - barWidth;
    if (m_writtenLines.contains(line))
        painter.fillRect(right, area.top(), barWidth, area.height(), color);
    if (m_linesAfterRemoval.contains(line))
        painter.fillRect(right - 2 * barWidth, area.top(), 3 * barWidth, barWidth, color);
}

void CodeEditor::paintGutterLine(QPainter &painter, const QRect &area, const QTextBlock &block) const
{
    CodeView::paintGutterLine(painter, area, block);
    paintChangeMark(painter, area, block.blockNumber() + 1);
    if (isFolded(block) || startsFold(block))
        paintFoldMark(painter, area, block);
    // A folded line also shows the markers of the lines that it hides.
    QTextBlock last = block;
    while (last.next().isValid() && !last.next().isVisible())
        last = last.next();
    Tone worst = Tone::Normal;
    for (const PlacedMarker &marker : m_markers) {
        if (const int line = marker.range.blockNumber(); line >= block.blockNumber() && line <= last.blockNumber())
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
