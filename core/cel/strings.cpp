#include "cel/functions.h"
#include "document/encoding.h"

#include <algorithm>

namespace slipway::cel {
namespace {

/// The byte at which code point `index` starts. The index after the last code point gives the end of the text.
std::optional<qsizetype> offsetOfCodePoint(const Text &text, qint64 index)
{
    qsizetype offset = 0;
    for (; index > 0 && offset < text.size(); --index)
        offset += std::max<qsizetype>(utf8SequenceLength(QByteArrayView(text).sliced(offset)), 1);
    return index == 0 ? std::optional(offset) : std::nullopt;
}

Datum outsideText()
{
    return fault(u"an index lies outside the text");
}

Datum substring(const Text &text, qint64 begin, qint64 end)
{
    const auto from = offsetOfCodePoint(text, begin);
    const auto to = offsetOfCodePoint(text, end);
    return from && to && from <= to ? Datum(text.sliced(*from, *to - *from)) : outsideText();
}

enum class Search { Forward, Backward };

Datum indexIn(const Text &text, const Text &part, qint64 start, Search search)
{
    if (start < 0)
        return outsideText();
    const auto from = offsetOfCodePoint(text, start);
    if (!from)
        return qint64{part.isEmpty() ? codePointCount(text) : -1};
    const qsizetype at = search == Search::Forward ? text.indexOf(part, *from) : text.lastIndexOf(part, *from);
    return qint64{at < 0 ? -1 : codePointCount(text.first(at))};
}

/// Splits as Go's `SplitN` does: the last part keeps the rest, and an empty separator splits into code points.
QByteArrayList splitText(const Text &text, const Text &separator, qint64 limit)
{
    if (limit == 0 || (text.isEmpty() && separator.isEmpty()))
        return {};
    QByteArrayList parts;
    QByteArrayView rest = text;
    while (parts.size() + 1 != limit) {
        const qsizetype at =
            separator.isEmpty() ? std::max<qsizetype>(utf8SequenceLength(rest), 1) : rest.indexOf(separator);
        if (at < 0 || at >= rest.size())
            break;
        parts.append(rest.first(at).toByteArray());
        rest = rest.sliced(at + separator.size());
    }
    return parts << rest.toByteArray();
}

Text replaced(const Text &text, const Text &before, const Text &after, qint64 count)
{
    if (count == 0)
        return text;
    const qint64 most = count < 0 ? text.size() + 1 : std::min<qint64>(count, text.size() + 1);
    if (!before.isEmpty())
        return splitText(text, before, most + 1).join(after);
    // An empty search text matches before each code point, and at the end.
    const bool reachesEnd = !text.isEmpty() && most > codePointCount(text);
    return after + splitText(text, before, most).join(after) + (reachesEnd ? after : Text());
}

Datum joinedTexts(const List &list, const Text &separator)
{
    QByteArrayList texts;
    for (const Datum &item : list.items) {
        if (!item.as<Text>())
            return fault(u"only strings can be joined");
        texts.append(*item.as<Text>());
    }
    return texts.join(separator);
}

Datum patternFrom(const Text &source)
{
    const auto pattern = Pattern::compile(source);
    return pattern ? Datum(*pattern) : Datum(Fault{pattern.error()});
}

} // namespace

Functions stringFunctions()
{
    using enum Search;
    using In = const Text &;
    return {
        {"size", [](In text) { return qint64{codePointCount(text)}; }},
        {"size", [](const Bytes &bytes) { return qint64{bytes.data.size()}; }},
        {"contains", [](In text, In part) { return text.contains(part); }},
        {"startsWith", [](In text, In part) { return text.startsWith(part); }},
        {"endsWith", [](In text, In part) { return text.endsWith(part); }},
        {"lowerAscii", [](In text) { return text.toLower(); }},
        {"upperAscii", [](In text) { return text.toUpper(); }},
        {"trim", [](In text) { return toText(text).trimmed().toUtf8(); }},
        {"charAt", [](In text, qint64 at) { return substring(text, at, at < codePointCount(text) ? at + 1 : at); }},
        {"substring", [](In text, qint64 begin) { return substring(text, begin, codePointCount(text)); }},
        {"substring", [](In text, qint64 begin, qint64 end) { return substring(text, begin, end); }},
        {"indexOf", [](In text, In part) { return indexIn(text, part, 0, Forward); }},
        {"indexOf", [](In text, In part, qint64 start) { return indexIn(text, part, start, Forward); }},
        {"lastIndexOf", [](In text, In part) { return indexIn(text, part, codePointCount(text), Backward); }},
        {"lastIndexOf", [](In text, In part, qint64 start) { return indexIn(text, part, start, Backward); }},
        {"split", [](In text, In separator) { return listOf(splitText(text, separator, -1)); }},
        {"split", [](In text, In separator, qint64 limit) { return listOf(splitText(text, separator, limit)); }},
        {"replace", [](In text, In before, In after) { return replaced(text, before, after, -1); }, Cost::Product},
        {"replace", [](In text, In before, In after, qint64 count) { return replaced(text, before, after, count); },
         Cost::Product},
        {"join", [](const List &list) { return joinedTexts(list, {}); }},
        {"join", [](const List &list, In separator) { return joinedTexts(list, separator); }, Cost::Product},
        {"@pattern", [](In source) { return patternFrom(source); }, Cost::Heavy},
        {"matches", [](In text, const Pattern &pattern) { return pattern.isFoundIn(text); }, Cost::Product},
        {"find", [](In text, const Pattern &pattern) { return pattern.matchesIn(text, 1).value(0); }, Cost::Product},
        {"findAll", [](In text, const Pattern &pattern) { return listOf(pattern.matchesIn(text, -1)); }, Cost::Rescan},
        {"findAll",
         [](In text, const Pattern &pattern, qint64 limit) { return listOf(pattern.matchesIn(text, limit)); },
         Cost::Rescan},
    };
}

} // namespace slipway::cel
