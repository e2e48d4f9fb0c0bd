#include "document/writtenentry.h"

#include "document/encoding.h"

namespace slipway {
namespace {

/// Finds the scalars in the rest of a line. Offsets are bytes from the start of that rest.
class EntryScanner
{
public:
    struct Span {
        qsizetype begin = 0;
        qsizetype end = 0;

        bool isEmpty() const { return begin == end; }
    };

    struct Spans {
        Span key;
        Span value;
    };

    EntryScanner(const LineIndex &lines, Position position)
        : m_position(position)
    {
        const QByteArrayView line = lines.line(position.line);
        if (line.isEmpty())
            return;
        const QByteArrayView text = lines.text();
        const qsizetype offset = lines.offsetOf(position);
        const QByteArrayView rest = line.sliced(offset - (line.data() - text.data()));
        m_isCut = rest.size() > mostBytes;
        m_rest = rest.left(mostBytes);
        const QByteArrayView before = text.first(offset).right(mostBytes).trimmed();
        m_isInFlow = before.endsWith('{') || before.endsWith('[') || before.endsWith(',');
    }

    bool hasText() const { return !m_rest.isEmpty(); }

    /// Returns the offset after any opening brackets and dashes.
    qsizetype enterCollections()
    {
        qsizetype at = 0;
        while (isOneOf(at, "[{") || (isOneOf(at, "-") && isBlankOrEnd(at + 1))) {
            m_isInFlow |= isOneOf(at, "[{");
            at = afterBlanks(at + 1);
        }
        return at;
    }

    Spans entry(qsizetype at) const
    {
        const Span first = scalar(at);
        const qsizetype colon = afterBlanks(first.end);
        if (first.isEmpty() || !isOneOf(colon, ":"))
            return {.value = first};
        return {.key = first, .value = scalar(afterBlanks(colon + 1))};
    }

    Position positionAt(qsizetype at) const
    {
        return {m_position.line, m_position.column + static_cast<int>(codePointCount(m_rest.first(at)))};
    }

    std::optional<WrittenScalar> written(Span span) const
    {
        if (span.isEmpty())
            return std::nullopt;
        const bool isQuoted = isOneOf(span.begin, "\"'");
        const QByteArrayView whole = m_rest.sliced(span.begin, span.end - span.begin);
        return WrittenScalar{QString::fromUtf8(isQuoted ? whole.sliced(1).chopped(1) : whole), positionAt(span.begin),
                             positionAt(span.end), isQuoted};
    }

private:
    static constexpr qsizetype mostBytes = 1000;

    bool isOneOf(qsizetype at, QByteArrayView bytes) const { return at < m_rest.size() && bytes.contains(m_rest[at]); }
    bool isBlankOrEnd(qsizetype at) const { return at >= m_rest.size() || isOneOf(at, " \t"); }

    qsizetype afterBlanks(qsizetype at) const
    {
        while (isOneOf(at, " \t"))
            ++at;
        return at;
    }

    Span scalar(qsizetype begin) const
    {
        if (isOneOf(begin, "[]{},#&*!|>"))
            return {};
        return isOneOf(begin, "\"'") ? quotedScalar(begin) : plainScalar(begin);
    }

    Span quotedScalar(qsizetype begin) const
    {
        const char quote = m_rest[begin];
        for (qsizetype at = begin + 1; at < m_rest.size(); ++at) {
            if (quote == '"' ? m_rest[at] == '\\' : m_rest.sliced(at).startsWith("''"))
                ++at;
            else if (m_rest[at] == quote)
                return {begin, at + 1};
        }
        return {};
    }

    Span plainScalar(qsizetype begin) const
    {
        Span span{begin, begin};
        int openBrackets = 0;
        for (qsizetype at = begin; at < m_rest.size(); ++at) {
            const char byte = m_rest[at];
            openBrackets += static_cast<int>(byte == '[' || byte == '{') - static_cast<int>(byte == ']' || byte == '}');
            if (openBrackets < 0 || (byte == ',' && (m_isInFlow || endsLine(at + 1)))
                || (byte == ':' && isBlankOrEnd(at + 1)) || (byte == '#' && span.end < at))
                return span;
            if (byte != ' ' && byte != '\t')
                span.end = at + 1;
        }
        return m_isCut ? Span() : span;
    }

    /// A comment can hide from `m_isInFlow` that a collection goes on, so a comma at the end of a line always counts.
    bool endsLine(qsizetype at) const
    {
        const qsizetype next = afterBlanks(at);
        return next == m_rest.size() || isOneOf(next, "#");
    }

    Position m_position;
    QByteArrayView m_rest;
    bool m_isCut = false;
    bool m_isInFlow = false;
};

} // namespace

WrittenEntry entryAt(const LineIndex &lines, Position position)
{
    const EntryScanner scanner(lines, position);
    const auto [key, value] = scanner.entry(0);
    return {scanner.written(key), scanner.written(value)};
}

Position endOfEntryAt(const LineIndex &lines, Position position)
{
    EntryScanner scanner(lines, position);
    if (!scanner.hasText())
        return {};
    const auto [key, value] = scanner.entry(scanner.enterCollections());
    if (key.isEmpty() && value.isEmpty())
        return {position.line, position.column + 1};
    return scanner.positionAt(value.isEmpty() ? key.end : value.end);
}

} // namespace slipway
