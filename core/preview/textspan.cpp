#include "preview/textspan.h"

#include <algorithm>

namespace slipway {
namespace {

bool separatesDocuments(QByteArrayView line)
{
    return line.startsWith("---") && (line.size() == 3 || line[3] == ' ');
}

bool isBlankOrComment(QByteArrayView line)
{
    return line.trimmed().isEmpty() || line.trimmed().startsWith('#');
}

/// A list item is deeper than a key in the same column, since YAML lets it belong to that key.
qsizetype depthOf(QByteArrayView line)
{
    const qsizetype indent = std::ranges::find_if(line, [](char c) { return c != ' '; }) - line.begin();
    return 2 * indent + (line.sliced(indent).startsWith("- ") ? 1 : 0);
}

int lastLineOfEntry(const LineIndex &lines, int first)
{
    const qsizetype depth = depthOf(lines.line(first));
    int last = first;
    while (last < lines.lineCount()
           && (isBlankOrComment(lines.line(last + 1)) || depthOf(lines.line(last + 1)) > depth))
        ++last;
    return last;
}

} // namespace

bool TextSpan::contains(const Place &place) const
{
    const int line = place.position.line;
    return (!place.position.isKnown() || (line >= firstLine && line <= lastLine)) && !file.isEmpty()
        && place.file == file;
}

TextSpan documentAround(const LineIndex &lines, const Place &cursor)
{
    const int line = std::clamp(cursor.position.line, 1, std::max(lines.lineCount(), 1));
    TextSpan span{cursor.file, line, line};
    while (span.firstLine > 1 && !separatesDocuments(lines.line(span.firstLine)))
        --span.firstLine;
    while (span.lastLine < lines.lineCount() && !separatesDocuments(lines.line(span.lastLine + 1)))
        ++span.lastLine;
    return span;
}

QList<TextSpan> entriesAround(const LineIndex &lines, const Place &cursor)
{
    const int line = cursor.position.line;
    if (line < 1 || isBlankOrComment(lines.line(line)) || separatesDocuments(lines.line(line)))
        return {};
    QList<TextSpan> spans{{cursor.file, line, lastLineOfEntry(lines, line)}};
    qsizetype depth = depthOf(lines.line(line));
    for (int above = line - 1; above >= 1 && depth > 0; --above) {
        if (isBlankOrComment(lines.line(above)) || depthOf(lines.line(above)) >= depth)
            continue;
        depth = depthOf(lines.line(above));
        if (depth > 0)
            spans.append({cursor.file, above, lastLineOfEntry(lines, above)});
    }
    return spans;
}

} // namespace slipway
