#include "widgets/textbuffer.h"

#include "document/encoding.h"

#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>

#include <algorithm>

namespace slipway {
namespace {

/// Marks the lines whose line break differs from the usual one. As a block format it follows undo.
constexpr int lineBreakProperty = QTextFormat::UserProperty;

} // namespace

TextBuffer::TextBuffer(QObject *parent)
    : QTextDocument(parent)
{
    setDocumentLayout(new QPlainTextDocumentLayout(this));
    m_nextSlice.callOnTimeout(this, &TextBuffer::loadSlice);
    connect(this, &QTextDocument::contentsChange, this, [this](int offset, int, int addedLength) {
        if (!m_isLoading)
            followEdit(offset, addedLength);
    });
}

TextBuffer::Line TextBuffer::firstLineOf(QByteArrayView utf8)
{
    const qsizetype length = std::ranges::find_if(utf8, [](char c) { return c == '\n' || c == '\r'; }) - utf8.begin();
    const QByteArrayView rest = utf8.sliced(length);
    return {utf8.first(length), rest.left(rest.startsWith("\r\n") ? 2 : 1)};
}

QList<TextBuffer::Line> TextBuffer::linesOf(QByteArrayView utf8)
{
    QList<Line> lines;
    do {
        const Line &line = lines.emplace_back(firstLineOf(utf8));
        utf8.slice(line.text.size() + line.lineBreak.size());
    } while (!lines.last().lineBreak.isEmpty());
    return lines;
}

void TextBuffer::load(const QByteArray &utf8)
{
    constexpr qsizetype sampleBytes = 1 << 18;
    m_isLoading = true;
    m_lineBreak = usualLineBreak(QByteArrayView(utf8).left(sampleBytes));
    m_bytes = utf8;
    m_lineStarts = {0};
    m_runs = {};
    setUndoRedoEnabled(false);
    clear();
    m_nextSlice.start();
    loadSlice();
}

void TextBuffer::loadSlice()
{
    constexpr qsizetype mostLines = 3000;
    constexpr qsizetype mostBytes = 1 << 20;
    const qsizetype stop = m_lineStarts.last() + mostBytes;
    const int firstNumber = blockCount();
    QList<Line> lines;
    bool isLast = false;
    while (!isLast && lines.size() < mostLines && m_lineStarts.last() < stop) {
        const Line &line = lines.emplace_back(firstLineOf(QByteArrayView(m_bytes).sliced(m_lineStarts.last())));
        isLast = line.lineBreak.isEmpty();
        if (!isLast)
            m_lineStarts.append(m_lineStarts.last() + line.text.size() + line.lineBreak.size());
    }
    QTextCursor end(lastBlock());
    end.beginEditBlock();
    end.insertText(folded(lines));
    markLineBreaks(firstNumber, lines);
    end.endEditBlock();
    if (isLast) {
        m_nextSlice.stop();
        setUndoRedoEnabled(true);
        setModified(false);
        m_isLoading = false;
    }
    emit sliceLoaded();
}

void TextBuffer::finishLoading()
{
    while (m_isLoading)
        loadSlice();
}

QByteArrayView TextBuffer::line(int number) const
{
    const QByteArrayView rest = QByteArrayView(m_bytes).sliced(m_lineStarts.at(number - 1));
    if (number < m_lineStarts.size())
        return rest.first(m_lineStarts.at(number) - m_lineStarts.at(number - 1));
    return m_isLoading ? QByteArrayView() : rest;
}

void TextBuffer::followEdit(int offset, int addedLength)
{
    const auto blockAt = [this](int at) { return findBlock(std::clamp(at, 0, characterCount() - 1)); };
    // Splitting or joining lines can hand a line break to the block next door.
    const QTextBlock first = blockAt(blockAt(offset).position() - 1);
    const QTextBlock last = blockAt(offset + addedLength + 1);
    const qsizetype keptAfter = blockCount() - last.blockNumber() - 1;
    const qsizetype begin = m_lineStarts.at(first.blockNumber());
    const qsizetype end = m_lineStarts.value(m_lineStarts.size() - keptAfter, m_bytes.size());

    QByteArray bytes;
    QList<qsizetype> starts;
    for (QTextBlock block = first; block != last.next(); block = block.next()) {
        starts.append(begin + bytes.size());
        bytes += m_runs.unfold(block.text());
        if (block.next().isValid())
            bytes += lineBreakAfter(block);
    }
    // An analysis may share the bytes. With room to grow they are copied once, not twice.
    m_bytes.reserve(m_bytes.size() + bytes.size());
    m_bytes.replace(begin, end - begin, bytes);
    m_lineStarts.remove(first.blockNumber(), m_lineStarts.size() - keptAfter - first.blockNumber());
    m_lineStarts.insert(first.blockNumber(), starts.size(), 0);
    const auto kept = std::ranges::copy(starts, m_lineStarts.begin() + first.blockNumber()).out;
    std::for_each(kept, m_lineStarts.end(),
                  [shift = bytes.size() - (end - begin)](qsizetype &start) { start += shift; });
    emit edited();
}

void TextBuffer::replaceWith(const QByteArray &utf8)
{
    finishLoading();
    const qsizetype head = std::ranges::mismatch(std::as_const(m_bytes), utf8).in1 - m_bytes.cbegin();
    const qsizetype tail =
        std::mismatch(m_bytes.crbegin(), m_bytes.crend() - head, utf8.rbegin(), utf8.rend() - head).first
        - m_bytes.crbegin();
    const auto lineAt = [this](qsizetype at) {
        return static_cast<int>(std::ranges::upper_bound(std::as_const(m_lineStarts), at) - m_lineStarts.cbegin());
    };
    // One line more on each side, since the difference may lie between a CR and its LF.
    const int first = std::max(lineAt(head) - 1, 1);
    const int last = std::min(lineAt(m_bytes.size() - tail) + 1, blockCount());
    const qsizetype keptAfter = m_bytes.size() - m_lineStarts.at(last - 1) - firstLineOf(line(last)).text.size();
    const QList<Line> lines = linesOf(QByteArrayView(utf8).chopped(keptAfter).sliced(m_lineStarts.at(first - 1)));
    const Line after{{}, firstLineOf(QByteArrayView(utf8).last(keptAfter)).lineBreak};

    QTextCursor step(this);
    step.beginEditBlock();
    replaceDifference(findBlockByNumber(first - 1).position(), textOfLines(first, last), folded(lines));
    markLineBreaks(first, lines.first(lines.size() - 1) << after);
    step.endEditBlock();
}

void TextBuffer::markLineBreaks(int firstNumber, const QList<Line> &lines)
{
    QTextBlock block = findBlockByNumber(firstNumber - 1);
    for (const Line &line : lines) {
        if (!line.lineBreak.isEmpty() && line.lineBreak != lineBreakAfter(block)) {
            QTextBlockFormat format;
            format.setProperty(lineBreakProperty, line.lineBreak.toByteArray());
            QTextCursor(block).setBlockFormat(format);
        }
        block = block.next();
    }
}

QByteArray TextBuffer::lineBreakAfter(const QTextBlock &block) const
{
    const QByteArray own = block.blockFormat().property(lineBreakProperty).toByteArray();
    return own.isEmpty() ? m_lineBreak : own;
}

QString TextBuffer::textOfLines(int first, int last) const
{
    const QTextBlock end = findBlockByNumber(last - 1);
    QTextCursor cursor(findBlockByNumber(first - 1));
    cursor.setPosition(end.position() + end.length() - 1, QTextCursor::KeepAnchor);
    return cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n');
}

void TextBuffer::apply(const TextEdit &edit)
{
    finishLoading();
    // The edit may begin or end inside a folded run, so its lines are unfolded, edited and folded again.
    const int first = std::min(edit.begin.line, blockCount());
    const auto inLines = [first](Position at) { return Position{at.line - first + 1, at.column}; };
    const QString before = textOfLines(first, std::min(edit.end.line, blockCount()));
    const QByteArray after = applied(m_runs.unfold(before), {inLines(edit.begin), inLines(edit.end), edit.text});
    replaceDifference(findBlockByNumber(first - 1).position(), before, folded(linesOf(after)));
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
    cursor.insertText(folded(linesOf(utf8)));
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

QString TextBuffer::folded(const QList<Line> &lines)
{
    QString text;
    for (const Line &line : lines) {
        text += m_runs.fold(line.text);
        if (!line.lineBreak.isEmpty())
            text += u'\n';
    }
    return text;
}

} // namespace slipway
