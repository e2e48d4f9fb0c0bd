#include "document/scalar.h"

#include "document/encoding.h"
#include "finding/phrase.h"

#include <QDate>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

namespace slipway {
namespace {

using Words = std::initializer_list<QByteArrayView>;

bool isOneOf(QByteArrayView text, Words words)
{
    return std::ranges::contains(words, text);
}

constexpr Words nullWords{"", "~", "null", "Null", "NULL"};
constexpr Words trueWords{"y", "Y", "yes", "Yes", "YES", "true", "True", "TRUE", "on", "On", "ON"};
constexpr Words falseWords{"n", "N", "no", "No", "NO", "false", "False", "FALSE", "off", "Off", "OFF"};
constexpr Words infinityWords{".inf", ".Inf", ".INF"};
constexpr Words notANumberWords{".nan", ".NaN", ".NAN"};
constexpr qsizetype longestWord = 5;

QByteArrayView withoutSign(QByteArrayView text)
{
    return text.startsWith('+') || text.startsWith('-') ? text.sliced(1) : text;
}

bool startsLikeNumber(QByteArrayView text)
{
    const char first = text.isEmpty() ? '\0' : text.front();
    return (first >= '0' && first <= '9') || first == '+' || first == '-' || first == '.';
}

/// Removes a prefix such as "0x" from `digits`, and returns the base that it stands for.
int takeBase(QByteArrayView &digits)
{
    if (digits.size() < 2 || digits.front() != '0')
        return 10;
    constexpr std::array<std::pair<char, int>, 3> prefixes{{{'x', 16}, {'b', 2}, {'o', 8}}};
    for (const auto &[letter, base] : prefixes) {
        if ((digits[1] | 0x20) == letter) {
            digits.slice(2);
            return base;
        }
    }
    return 8;
}

std::optional<Value> asInteger(QByteArrayView text, Position position)
{
    QByteArrayView digits = withoutSign(text);
    const int base = takeBase(digits);
    quint64 magnitude = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), magnitude, base);
    if (error != std::errc() || end != digits.end())
        return std::nullopt;
    const bool isNegative = text.startsWith('-');
    if (magnitude <= quint64{std::numeric_limits<qint64>::max()} + (isNegative ? 1 : 0))
        return Value(static_cast<qint64>(isNegative ? 0 - magnitude : magnitude), position);
    if (withoutSign(text).size() < text.size())
        return std::nullopt;
    return Value(static_cast<double>(magnitude), position);
}

std::optional<Value> asFloat(QByteArrayView text, Position position)
{
    const QByteArrayView digits = withoutSign(text);
    if (!startsLikeNumber(digits) || withoutSign(digits).size() < digits.size())
        return std::nullopt;
    double number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    const bool underflows = error == std::errc::result_out_of_range && (digits.contains("e-") || digits.contains("E-"));
    if (end != digits.end() || (error != std::errc() && !underflows))
        return std::nullopt;
    return Value(text.startsWith('-') ? -number : number, position);
}

/// Formats as Go's encoding/json does: the fewest digits, and an exponent only for very small or large numbers.
QByteArray floatAsJson(double number)
{
    const double size = std::abs(number);
    if (size == 0 || (size >= 1e-6 && size < 1e21))
        return QByteArray::number(number, 'f', QLocale::FloatingPointShortest);
    return QByteArray::number(number, 'e', QLocale::FloatingPointShortest).replace("e-0", "e-");
}

/// Formats as Go's %g does, with the fewest digits.
QByteArray floatAsKey(float number)
{
    if (std::isnan(number))
        return ".nan";
    if (std::isinf(number))
        return number < 0 ? "-.inf" : ".inf";
    const float size = std::abs(number);
    const auto format =
        size == 0 || (size >= 1e-4F && size < 1e6F) ? std::chars_format::fixed : std::chars_format::scientific;
    std::array<char, 32> buffer{};
    const char *end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), number, format).ptr;
    return {buffer.data(), end - buffer.data()};
}

bool isTimestamp(const QString &text)
{
    static const QRegularExpression pattern(
        uR"(\A(\d{4})-(\d\d?)-(\d\d?)(?:[Tt](?<time>(?:[01]?\d|2[0-3])(?::[0-5]?\d){2}(?:[.,]\d+)?)(?:Z|[-+]\d\d:\d\d)| +(?&time))?\z)"_s);
    const auto match = pattern.match(text);
    constexpr int leapCycle = 400; // Go has a year 0, and Qt has none.
    return match.hasMatch()
        && QDate::isValid(match.captured(1).toInt() + leapCycle, match.captured(2).toInt(), match.captured(3).toInt());
}

bool isBase60(const QString &text)
{
    static const QRegularExpression pattern(uR"(\A[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?\z)"_s);
    return pattern.match(text).hasMatch();
}

std::optional<Value> asOtherThanString(const QByteArray &text, Position position)
{
    if (text.size() <= longestWord) {
        if (isOneOf(text, nullWords))
            return Value(nullptr, position);
        if (isOneOf(text, trueWords) || isOneOf(text, falseWords))
            return Value(isOneOf(text, trueWords), position);
        if (isOneOf(withoutSign(text), infinityWords))
            return Value(text.startsWith('-') ? -qInf() : qInf(), position);
        if (isOneOf(text, notANumberWords))
            return Value(qQNaN(), position);
    }
    // After a leading dot, Go's own syntax applies: an underscore must stand between digits.
    static const QRegularExpression strayUnderscore(uR"((?<!\d)_|_(?!\d))"_s);
    if (!startsLikeNumber(text) || (text.startsWith('.') && QString::fromUtf8(text).contains(strayUnderscore)))
        return std::nullopt;
    const QByteArray digits = text.contains('_') ? QByteArray(text).replace('_', "") : text;
    return asInteger(digits, position).or_else([&] { return asFloat(digits, position); });
}

} // namespace

Value resolvePlainScalar(const QByteArray &text, Position position)
{
    std::optional<Value> resolved = asOtherThanString(text, position);
    return resolved ? std::move(*resolved) : Value(text, position);
}

QByteArray timestampAsJson(const QByteArray &text)
{
    if (text.size() < 8 || text[4] != '-' || !startsLikeNumber(text) || !isTimestamp(toText(text)))
        return {};
    static const QRegularExpression parts(uR"((\d+)-(\d+)-(\d+)(?:[Tt ]+(\d+):(\d+):(\d+)(?:[.,](\d+))?(.*))?)"_s);
    const auto match = parts.match(toText(text));
    const auto two = [&](int group) { return match.captured(group).rightJustified(2, u'0'); };
    QString fraction = u'.' + match.captured(7).left(9);
    while (fraction.endsWith(u'0') || fraction == u".")
        fraction.chop(1);
    const QString zone = match.captured(8);
    return phrase(u"%1-%2-%3T%4:%5:%6%7%8", two(1), two(2), two(3), two(4), two(5), two(6), fraction,
                  zone.isEmpty() || zone.endsWith(u"00:00") ? u"Z"_s : zone)
        .toUtf8();
}

bool isStringInKustomize(const QByteArray &text)
{
    const Value value = resolvePlainScalar(text);
    if (value.isBool())
        return text.compare(scalarText(value), Qt::CaseInsensitive) != 0;
    return value.isString() && timestampAsJson(text).isEmpty();
}

bool isOrdinaryWord(QByteArrayView text)
{
    const bool isKeyword = text.size() <= longestWord
        && (isOneOf(text, nullWords) || isOneOf(text, trueWords) || isOneOf(text, falseWords));
    return !isKeyword && !startsLikeNumber(text) && isAscii(text);
}

Value throughJson(const Value &number)
{
    if (number.type() != Value::Type::Float)
        return number;
    bool fits = false;
    const qint64 integer = floatAsJson(number.toDouble()).toLongLong(&fits);
    return fits ? Value(integer, number.position()) : number;
}

QByteArray scalarAsKey(const Value &scalar)
{
    return scalar.type() == Value::Type::Float ? floatAsKey(static_cast<float>(scalar.toDouble())) : scalarText(scalar);
}

QByteArray scalarText(const Value &scalar)
{
    switch (scalar.type()) {
    case Value::Type::Bool:
        return scalar.toBool() ? "true" : "false";
    case Value::Type::Integer:
        return QByteArray::number(scalar.toInteger());
    case Value::Type::Float:
        return floatAsJson(scalar.toDouble());
    case Value::Type::String:
        return scalar.utf8();
    default:
        return "null";
    }
}

bool looksLikeAnotherType(const QByteArray &text)
{
    if (asOtherThanString(text, {}))
        return true;
    return startsLikeNumber(text) && (isTimestamp(QString::fromUtf8(text)) || isBase60(QString::fromUtf8(text)));
}

} // namespace slipway
