#include "document/edits.h"

#include "document/encoding.h"
#include "document/reader.h"
#include "document/splices.h"

#include <algorithm>

namespace slipway {
namespace {

bool findMapping(const Value &value, Position position, FieldPath &path)
{
    if (value.isMap() && value.position() == position && !path.last().isKey())
        return true;
    const auto isBelow = [&](const PathStep &step, const Value &child) {
        path.append(step);
        const bool found = findMapping(child, position, path);
        if (!found)
            path.removeLast();
        return found;
    };
    for (qsizetype index = 0; index < value.items().size(); ++index) {
        if (isBelow(index, value.items()[index]))
            return true;
    }
    return std::ranges::any_of(value.members(), [&](const auto &member) { return isBelow(member.key, member.value); });
}

/// The smallest edit that turns one text into the other, on whole characters and line breaks.
TextEdit editBetween(const QByteArray &before, const QByteArray &after)
{
    const auto isInsideCharacter = [&](qsizetype at) {
        return at > 0 && at < before.size() && ((before[at] & 0xC0) == 0x80 || before.sliced(at - 1, 2) == "\r\n");
    };
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (isInsideCharacter(head))
        --head;
    qsizetype tail = std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first
        - before.rbegin();
    while (tail > 0 && isInsideCharacter(before.size() - tail))
        --tail;
    const LineIndex lines(before);
    return {lines.positionOf(head), lines.positionOf(before.size() - tail),
            after.sliced(head, after.size() - head - tail).replace("\r\n", "\n").replace('\r', '\n')};
}

} // namespace

Result<TextEdit> editValues(const QByteArray &utf8, Position object, const QList<ValueChange> &changes)
{
    // Each bad byte becomes one U+FFFD, so lines and columns stay the same.
    const QByteArray original = withoutBadBytes(utf8);
    QByteArray text = original;
    Value documents = Value::list(parseAllDocuments(text));
    FieldPath objectPath;
    if (!findMapping(documents, object, objectPath))
        return failure(u"The text has changed or has an error there. Fix that first.");

    for (const auto &[path, value] : changes) {
        const Value wanted = withValueAt(documents, objectPath + path, value);
        if (wanted == documents)
            continue;
        const auto syntax = syntaxOfMappingAt(text, valueAt(documents, objectPath).position());
        if (syntax) {
            const Splice splice = spliceFor(text, *syntax, path, valueAt(wanted, objectPath),
                                            value.exists() ? Change::Set : Change::Remove);
            text.replace(splice.begin, splice.end - splice.begin,
                         QByteArray(splice.text).replace('\n', usualLineBreak(text)));
            documents = Value::list(parseAllDocuments(text));
        }
        if (documents != wanted) {
            return failure(
                u"%1 cannot be changed alone, for instance because an anchor shares it. Edit the text by hand.",
                pathToText(path));
        }
    }
    TextEdit edit = editBetween(original, text);
    if (original != utf8 && edit.text.contains("\uFFFD"))
        return failure(u"The edit would move text that is not UTF-8, and spoil it. Save the file as UTF-8 first.");
    return edit;
}

} // namespace slipway
