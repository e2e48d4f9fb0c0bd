#include "document/textedit.h"

#include "document/encoding.h"

#include <algorithm>

namespace slipway {

LineIndex::LineIndex(QByteArray utf8)
    : m_text(std::move(utf8))
    , m_starts{0}
{
    const char *text = m_text.constData();
    for (qsizetype at = 0; at < m_text.size(); ++at) {
        if (text[at] == '\n' || (text[at] == '\r' && text[at + 1] != '\n'))
            m_starts.append(at + 1);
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
    qsizetype offset = 0;
    for (int column = 1; column < position.column && offset < text.size(); ++column)
        offset += std::max<qsizetype>(1, utf8SequenceLength(text.sliced(offset)));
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
