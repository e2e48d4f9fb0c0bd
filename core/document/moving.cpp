#include "document/moving.h"

#include "document/reader.h"

#include <algorithm>

namespace slipway {
namespace {

qsizetype indentOfLine(QByteArrayView line)
{
    return std::ranges::find_if(line, [](char c) { return c != ' '; }) - line.begin();
}

/// The lines of the entry whose key is at `key`, moved to `column`. The first one starts with the key itself.
QByteArray entryAtColumn(const LineIndex &lines, Position key, qsizetype column)
{
    const qsizetype indent = key.column - 1;
    QByteArrayList moved{lines.line(key.line).mid(indent).toByteArray()};
    qsizetype length = 1;
    for (int number = key.line + 1; number <= lines.lineCount(); ++number) {
        const QByteArrayView line = lines.line(number);
        const qsizetype own = indentOfLine(line);
        if (own == line.size()) {
            moved.append(QByteArray());
            continue;
        }
        if (own < indent || (own == indent && !line.sliced(own).startsWith("- ")))
            break;
        moved.append(QByteArray(column, ' ').append(line.sliced(indent)));
        length = moved.size();
    }
    return moved.first(length).join(usualLineBreak(lines.text()));
}

} // namespace

Result<TextEdit> moveKey(const QByteArray &utf8, const Value &object, const FieldPath &from, const FieldPath &into)
{
    const QByteArray key = from.last().key;
    const FieldPath to = into + FieldPath{key};
    const Value value = valueAt(object, from);
    if (valueAt(object, to).exists())
        return failure(u"%1 is there already.", pathToText(to));
    const Result<TextEdit> rewritten = editValues(utf8, object.position(), {{to, value}, {from, {}}});

    // The written lines take the place of a marker. That counts only if it reads as the rewritten value does.
    const QByteArray marker = "moved-here";
    Result<TextEdit> marked = editValues(utf8, object.position(), {{to, marker}, {from, {}}});
    const QByteArray entry = key + ": " + marker;
    const qsizetype start = marked ? marked->text.indexOf(entry) : -1;
    if (!rewritten || start < 0)
        return rewritten;
    const qsizetype lineStart = marked->text.lastIndexOf('\n', start) + 1;
    const qsizetype column = start - lineStart + (lineStart == 0 ? marked->begin.column - 1 : 0);
    marked->text.replace(start, entry.size(), entryAtColumn(LineIndex(utf8), value.position(), column));
    const bool readsAlike = parseAllDocuments(applied(utf8, *marked)) == parseAllDocuments(applied(utf8, *rewritten));
    return readsAlike ? marked : rewritten;
}

} // namespace slipway
