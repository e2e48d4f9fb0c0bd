#include "widgets/textbuffer.h"

#include "document/encoding.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>

#include <algorithm>

namespace slipway {
namespace {

/// On the lines that end otherwise than most do. As a block format it follows undo.
constexpr int lineBreakProperty = QTextFormat::UserProperty;

} // namespace

TextBuffer::TextBuffer(QObject *parent)
    : QTextDocument(parent)
{
    setDocumentLayout(new QPlainTextDocumentLayout(this));
}

void TextBuffer::load(const QByteArray &utf8)
{
    m_lineBreak = usualLineBreak(utf8);
    setUndoRedoEnabled(false);
    setPlainText(folded(utf8));
    markLineBreaks(utf8);
    setUndoRedoEnabled(true);
    setModified(false);
}

void TextBuffer::replaceWith(const QByteArray &utf8)
{
    QTextCursor step(this);
    step.beginEditBlock();
    replaceDifference(0, toRawText().replace(QChar::ParagraphSeparator, u'\n'), folded(utf8));
    markLineBreaks(utf8);
    step.endEditBlock();
}

void TextBuffer::markLineBreaks(const QByteArray &utf8)
{
    const LineIndex lines(utf8);
    for (int number = 1; number < lines.lineCount(); ++number) {
        const qsizetype end = lines.offsetOf({number, 1}) + lines.line(number).size();
        const QByteArrayView lineBreak = QByteArrayView(utf8).first(lines.offsetOf({number + 1, 1})).sliced(end);
        const QTextBlock block = findBlockByNumber(number - 1);
        if (lineBreak != lineBreakAfter(block)) {
            QTextBlockFormat format;
            format.setProperty(lineBreakProperty, lineBreak.toByteArray());
            QTextCursor(block).setBlockFormat(format);
        }
    }
}

QByteArray TextBuffer::lineBreakAfter(const QTextBlock &block) const
{
    const QByteArray own = block.blockFormat().property(lineBreakProperty).toByteArray();
    return own.isEmpty() ? m_lineBreak : own;
}

QByteArray TextBuffer::utf8() const
{
    // Not toPlainText(), which turns a no-break space into a space.
    QByteArray bytes;
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        bytes += m_runs.unfold(block.text());
        if (block.next().isValid())
            bytes += lineBreakAfter(block);
    }
    return bytes;
}

void TextBuffer::apply(const TextEdit &edit)
{
    // The edit may begin or end inside a folded run, so its lines are unfolded, edited and folded again.
    const QTextBlock first = findBlockByNumber(std::min(edit.begin.line, blockCount()) - 1);
    const QTextBlock last = findBlockByNumber(std::min(edit.end.line, blockCount()) - 1);
    QTextCursor cursor(first);
    cursor.setPosition(last.position() + last.length() - 1, QTextCursor::KeepAnchor);
    const auto inSelection = [&](Position at) { return Position{at.line - first.blockNumber(), at.column}; };
    const QString before = cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n');
    const QString after =
        folded(applied(m_runs.unfold(before), {inSelection(edit.begin), inSelection(edit.end), edit.text}));
    replaceDifference(first.position(), before, after);
}

void TextBuffer::replaceDifference(int offset, const QString &before, const QString &after)
{
    if (before == after)
        return;
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    head -= head > 0 && before[head - 1].isHighSurrogate() ? 1 : 0;
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    tail -= tail > 0 && before[before.size() - tail].isLowSurrogate() ? 1 : 0;

    QTextCursor cursor(this);
    cursor.beginEditBlock();
    cursor.setPosition(offset + static_cast<int>(head));
    cursor.setPosition(offset + static_cast<int>(before.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(after.sliced(head, after.size() - head - tail));
    cursor.endEditBlock();
}

void TextBuffer::insert(QTextCursor &cursor, const QByteArray &utf8)
{
    cursor.insertText(folded(utf8));
}

QByteArray TextBuffer::selectedUtf8(const QTextCursor &cursor) const
{
    return m_runs.unfold(cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n'));
}

int TextBuffer::offsetOf(Position position) const
{
    const QTextBlock block = findBlockByNumber(std::clamp(position.line, 1, blockCount()) - 1);
    const QString text = block.text();
    int index = 0;
    for (qsizetype column = 1; index < text.size(); index += text[index].isHighSurrogate() ? 2 : 1) {
        column += std::max<qsizetype>(codePointCount(m_runs.runAt(text, index)), 1);
        if (column > position.column)
            break;
    }
    return block.position() + index;
}

Position TextBuffer::positionOf(int offset) const
{
    const QTextBlock block = findBlock(offset);
    const QByteArray before = withoutBadBytes(m_runs.unfold(block.text().left(offset - block.position())));
    return {block.blockNumber() + 1, static_cast<int>(codePointCount(before)) + 1};
}

QString TextBuffer::folded(const QByteArray &utf8)
{
    const LineIndex lines(utf8);
    QString text;
    for (int number = 1; number <= lines.lineCount(); ++number)
        text.append(m_runs.fold(lines.line(number))).append(u'\n');
    text.chop(1);
    return text;
}

} // namespace slipway
