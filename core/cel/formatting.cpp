// Follows google/cel-go, ext/formatting.go, in version 2 of its string library.
#include "cel/functions.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>

namespace slipway::cel {
namespace {

constexpr int usualPrecision = 6;

/// Plain text, and the clause such as "%.2f" that follows it.
struct Piece {
    Text before;
    char verb = 0; ///< It is 0 at the end of the format.
    int precision = usualPrecision;
};

Result<QList<Piece>> piecesOf(QByteArrayView rest)
{
    constexpr int mostPrecision = 100;
    QList<Piece> pieces(1);
    while (!rest.isEmpty()) {
        const char next = rest.front();
        rest.slice(1);
        if (next != '%' || rest.startsWith('%')) {
            pieces.last().before += next;
            rest.slice(next == '%' ? 1 : 0);
            continue;
        }
        if (rest.startsWith('.')) {
            const auto [end, error] = std::from_chars(rest.begin() + 1, rest.end(), pieces.last().precision);
            if (error != std::errc() || pieces.last().precision < 0 || pieces.last().precision > mostPrecision)
                return failure(u"a format has no usable precision after its dot");
            rest.slice(end - rest.begin());
        }
        if (rest.isEmpty() || !QByteArrayView("sdfebxXo").contains(rest.front()))
            return failure(u"a format has a percent sign that starts no clause");
        pieces.last().verb = rest.front();
        rest.slice(1);
        pieces.emplace_back();
    }
    return pieces;
}

Text inQuotes(const Text &text)
{
    constexpr QByteArrayView special("\a\b\f\n\r\t\v\\\"");
    constexpr QByteArrayView letters("abfnrtv\\\"");
    Text result = "\"";
    for (const char each : text) {
        if (special.contains(each))
            result.append('\\').append(letters[special.indexOf(each)]);
        else
            result.append(each);
    }
    return result + '"';
}

/// Unlike Qt, this rounds a tie to the even digit, as Go does.
Text fixedText(double number, int precision)
{
    std::array<char, 512> buffer{};
    const auto written = std::to_chars(buffer.begin(), buffer.end(), number, std::chars_format::fixed, precision);
    return {buffer.data(), written.ptr - buffer.data()};
}

/// The library writes numbers for an American reader: 1,234.50 and 1.234500×10⁰³.
Text readableText(double number, const Piece &piece)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "NaN"_ba : Text(number < 0 ? "-∞" : "∞");
    if (piece.verb == 'f') {
        Text text = fixedText(number, piece.precision);
        for (qsizetype at = (text + '.').indexOf('.') - 3; at > (text.startsWith('-') ? 1 : 0); at -= 3)
            text.insert(at, ',');
        return text;
    }
    const QByteArrayList parts = Text::number(number, 'e', usualPrecision).split('e');
    QString exponent = parts.last().startsWith('-') ? u"⁻"_s : QString();
    for (const char digit : parts.last().sliced(1))
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit - '0');
    return parts.first() + phrase(u"×10%1", exponent).toUtf8();
}

std::optional<Text> plainText(const Datum &datum);

/// Inside a list or a map, a value is written as an expression would spell it.
std::optional<Text> literalText(const Datum &datum)
{
    if (const auto *number = datum.as<double>())
        return fixedText(*number, usualPrecision);
    auto text = plainText(datum);
    if (text && (datum.as<Text>() || datum.as<Bytes>()))
        return (datum.as<Bytes>() ? "b" : "") + inQuotes(*text);
    if (text && (datum.as<Duration>() || datum.as<Timestamp>()))
        return datum.type().name + '(' + inQuotes(*text) + ')';
    return text;
}

std::optional<Text> collectionText(const QList<Datum> &values, const QList<Datum> *keys)
{
    QByteArrayList parts;
    for (const Datum &value : values) {
        const auto key = keys ? literalText(keys->at(parts.size())) : Text();
        const auto text = literalText(value);
        if (!key || !text)
            return std::nullopt;
        parts.append(keys ? *key + ':' + *text : *text);
    }
    if (keys)
        std::ranges::sort(parts);
    return (keys ? '{' : '[') + parts.join(", ") + (keys ? '}' : ']');
}

std::optional<Text> plainText(const Datum &datum)
{
    static const Overloads toString = overloadsOf("string", 1);
    if (const auto *list = datum.as<List>())
        return collectionText(list->items, nullptr);
    if (const auto *map = datum.as<Map>())
        return collectionText(map->values, &map->keys);
    if (datum.isNull() || datum.as<TypeName>())
        return datum.isNull() ? "null"_ba : datum.as<TypeName>()->name;
    qint64 steps = datum.weight();
    const Datum text = call(toString, {&datum, 1}, steps);
    return text.as<Text>() && !datum.as<Address>() && !datum.as<Cidr>() ? std::optional(*text.as<Text>())
                                                                        : std::nullopt;
}

std::optional<Text> digitsOf(const Datum &datum, int base)
{
    if (const auto *integer = datum.as<qint64>())
        return Text::number(*integer, base);
    if (const auto *natural = datum.as<quint64>())
        return Text::number(*natural, base);
    if (base == 2 && datum.as<bool>())
        return *datum.as<bool>() ? "1"_ba : "0"_ba;
    if (base == 16 && (datum.as<Text>() || datum.as<Bytes>()))
        return (datum.as<Text>() ? *datum.as<Text>() : datum.as<Bytes>()->data).toHex();
    return std::nullopt;
}

std::optional<Text> clauseText(const Piece &piece, const Datum &datum)
{
    switch (piece.verb) {
    case 's':
        return plainText(datum);
    case 'd':
        return digitsOf(datum, 10);
    case 'b':
        return digitsOf(datum, 2);
    case 'o':
        return digitsOf(datum, 8);
    case 'x':
        return digitsOf(datum, 16);
    case 'X':
        return digitsOf(datum, 16).transform([](const Text &digits) { return digits.toUpper(); });
    default:
        return datum.as<double>() ? std::optional(readableText(*datum.as<double>(), piece)) : std::nullopt;
    }
}

Datum formatted(const Text &format, const List &arguments)
{
    const auto pieces = piecesOf(format);
    if (!pieces || pieces->size() - 1 > arguments.items.size())
        return Fault{formatMismatch(format, arguments.items.size())};
    Text result;
    for (qsizetype index = 0; index < pieces->size() - 1; ++index) {
        const Piece &piece = pieces->at(index);
        const auto text = clauseText(piece, arguments.items[index]);
        if (!text)
            return fault(u"the clause %1 does not take %2", Text("%") + piece.verb, arguments.items[index].type().name);
        result += piece.before + *text;
    }
    return Text(result + pieces->last().before);
}

} // namespace

QString formatMismatch(const Text &format, qsizetype argumentCount)
{
    const auto pieces = piecesOf(format);
    if (!pieces)
        return pieces.error();
    if (pieces->size() - 1 == argumentCount)
        return {};
    return phrase(u"a format with %1 is given %2", counted(pieces->size() - 1, u"clause"),
                  counted(argumentCount, u"value"));
}

Functions formattingFunctions()
{
    return {
        {"format", [](const Text &format, const List &arguments) { return formatted(format, arguments); }},
        {"strings.quote", [](const Text &text) { return inQuotes(text); }},
    };
}

} // namespace slipway::cel
