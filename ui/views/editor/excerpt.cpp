#include "views/editor/excerpt.h"

#include <algorithm>
#include <limits>

namespace slipway {
namespace {

bool startsDocument(QByteArrayView line)
{
    return line.startsWith("---");
}

bool tellsKind(QByteArrayView text)
{
    return text.startsWith("kind:") || text.startsWith("apiVersion:");
}

/// The enclosing keys and list items, from line `number` up to the start of the document.
QList<QByteArrayView> outlineAbove(const TextBuffer &text, int number)
{
    QList<QByteArrayView> outline;
    qsizetype leastDepth = std::numeric_limits<qsizetype>::max();
    for (; number >= 1 && !startsDocument(text.line(number)); --number) {
        const QByteArrayView line = text.line(number);
        const qsizetype indent = std::ranges::find_if(line, [](char c) { return c != ' '; }) - line.begin();
        const QByteArrayView content = line.sliced(indent);
        // A list's items may have the same indentation as its key.
        const qsizetype depth = 2 * indent + (content.startsWith('-') ? 1 : 0);
        const bool matters = depth < leastDepth || (depth == leastDepth && tellsKind(content));
        if (matters && !content.trimmed().isEmpty() && !content.startsWith('#')) {
            leastDepth = depth;
            outline.prepend(line);
        }
    }
    return outline;
}

} // namespace

Excerpt excerptAround(const TextBuffer &text, Position position)
{
    constexpr int reach = 1000;
    const int first = std::max(position.line - reach, 1);
    const QList<QByteArrayView> outline = outlineAbove(text, first - 1);
    Excerpt excerpt{.position = {static_cast<int>(outline.size()) + position.line - first + 1, position.column}};
    for (const QByteArrayView line : outline)
        excerpt.utf8 += line;
    for (int number = first; number <= std::min(position.line + reach, text.blockCount()); ++number)
        excerpt.utf8 += text.line(number);
    return excerpt;
}

} // namespace slipway
