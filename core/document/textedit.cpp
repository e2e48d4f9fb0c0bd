#include "document/textedit.h"

#include "document/encoding.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype bytesBetweenMilestones = 512;

/// A byte that is not UTF-8 counts as one character.
qsizetype characterSizeAt(QByteArrayView text, qsizetype offset)
{
    return static_cast<uchar>(text[offset]) < 0x80 ? 1
                                                   : std::max<qsizetype>(1, utf8SequenceLength(text.sliced(offset)));
}

} // namespace

LineIndex::LineIndex(QByteArray utf8)
    : m_text(std::move(utf8))
    , m_starts{0}
{
    const char *text = m_text.constData();
    for (qsizetype at = 0; at < m_text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n'))
            m_starts.append(at + 1);
    }
    for (int number = 1; number <= lineCount(); ++number) {
        if (m_starts.value(number, m_text.size()) - m_starts[number - 1] > bytesBetweenMilestones)
            addMilestones(number);
    }
}

void LineIndex::addMilestones(int number)
{
    const QByteArrayView text = line(number);
    int column = 1;
    for (qsizetype offset = 0; text.size() - offset > bytesBetweenMilestones;) {
        const qsizetype next = offset + bytesBetweenMilestones;
        if (isAscii(text.sliced(offset, bytesBetweenMilestones))) {
            column += static_cast<int>(bytesBetweenMilestones);
            offset = next;
        }
        for (; offset < next; ++column)
            offset += characterSizeAt(text, offset);
        m_milestones.append({{number, column}, offset});
    }
}

QByteArrayView LineIndex::line(int number) const
{
    if (number < 1 || number > lineCount())
        return {};
    QByteArrayView text =
        QByteArrayView(m_text).first(m_starts.value(number, m_text.size())).sliced(m_starts[number - 1]);
    while (text.endsWith('\n') || text.endsWith('\r'))
        text.chop(1);
    return text;
}

Position LineIndex::positionOf(qsizetype offset) const
{
    const qsizetype number = std::ranges::upper_bound(m_starts, offset) - m_starts.begin();
    const QByteArrayView before = QByteArrayView(m_text).left(offset).sliced(m_starts[number - 1]);
    return {static_cast<int>(number), static_cast<int>(codePointCount(before)) + 1};
}

qsizetype LineIndex::offsetOf(Position position) const
{
    if (position.line > lineCount())
        return m_text.size();
    const QByteArrayView text = line(position.line);
    const auto next = std::ranges::upper_bound(m_milestones, position, {}, &Milestone::position);
    const bool hasMilestone = next != m_milestones.begin() && std::prev(next)->position.line == position.line;
    const Milestone start = hasMilestone ? *std::prev(next) : Milestone{{position.line, 1}, 0};
    qsizetype offset = start.offsetInLine;
    for (int column = start.position.column; column < position.column && offset < text.size(); ++column)
        offset += characterSizeAt(text, offset);
    return m_starts.value(position.line - 1) + offset;
}

QByteArray usualLineBreak(QByteArrayView utf8)
{
    const qsizetype both = utf8.count("\r\n");
    const qsizetype feeds = utf8.count('\n') - both;
    const qsizetype returns = utf8.count('\r') - both;
    if (both > feeds && both >= returns)
        return "\r\n";
    return returns > feeds ? "\r" : "\n";
}

QByteArray applied(const QByteArray &utf8, const TextEdit &edit)
{
    const LineIndex lines(utf8);
    return utf8.first(lines.offsetOf(edit.begin)) + QByteArray(edit.text).replace('\n', usualLineBreak(utf8))
        + utf8.sliced(lines.offsetOf(edit.end));
}

} // namespace slipway
