#include "cel/lexer.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <limits>

namespace slipway::cel {
namespace {

bool isDigitAt(QByteArrayView text, qsizetype at)
{
    return at < text.size() && text[at] >= '0' && text[at] <= '9';
}

QByteArrayView take(QByteArrayView &rest, qsizetype length)
{
    return std::exchange(rest, rest.sliced(length)).first(length);
}

qsizetype nameLength(QByteArrayView text)
{
    return std::ranges::find_if(text, [](uchar c) { return std::isalnum(c) == 0 && c != '_'; }) - text.begin();
}

void skipBlanksAndComments(QByteArrayView &rest)
{
    for (rest = rest.trimmed(); rest.startsWith("//"); rest = rest.trimmed())
        take(rest, rest.contains('\n') ? rest.indexOf('\n') : rest.size());
}

Result<Datum> readNumber(QByteArrayView &rest)
{
    const bool isHex = rest.startsWith("0x") || rest.startsWith("0X");
    quint64 natural = 0;
    double real = 0;
    const auto whole = std::from_chars(rest.begin() + (isHex ? 2 : 0), rest.end(), natural, isHex ? 16 : 10);
    const auto fractional = std::from_chars(rest.begin(), rest.end(), real);
    // In "1.size()", the dot is not part of the number.
    if (!isHex && fractional.ptr > whole.ptr && fractional.ptr[-1] != '.' && fractional.ec == std::errc()) {
        take(rest, fractional.ptr - rest.begin());
        return real;
    }
    take(rest, whole.ptr - rest.begin());
    const bool isUnsigned = rest.startsWith('u') || rest.startsWith('U');
    // The largest int plus one is accepted and wraps around, so that the smallest int can be written with a minus.
    constexpr quint64 largest = quint64{std::numeric_limits<qint64>::max()} + 1;
    if (whole.ec != std::errc() || (!isUnsigned && natural > largest))
        return failure(u"a number is out of range");
    take(rest, isUnsigned ? 1 : 0);
    return isUnsigned ? Datum(natural) : Datum(static_cast<qint64>(natural));
}

/// The length of a hexadecimal escape that starts with this letter, or 0 if there is no such escape.
qsizetype hexEscapeLength(char letter)
{
    switch (letter) {
    case 'x':
    case 'X':
        return 3;
    case 'u':
        return 5;
    case 'U':
        return 9;
    default:
        return 0;
    }
}

/// `rest` starts after the backslash.
Result<QByteArray> readEscape(QByteArrayView &rest, bool isBytes)
{
    constexpr QByteArrayView letters("abfnrtv\\'\"`?");
    constexpr QByteArrayView meanings("\a\b\f\n\r\t\v\\'\"`?");
    const char first = rest.isEmpty() ? '\0' : rest.front();
    if (letters.contains(first))
        return QByteArray(1, meanings[letters.indexOf(take(rest, 1))]);
    const bool isOctal = isDigitAt(rest, 0);
    const qsizetype length = isOctal ? 3 : hexEscapeLength(first);
    bool isValid = length > 0 && length <= rest.size();
    const char32_t code = isValid ? take(rest, length).sliced(isOctal ? 0 : 1).toUInt(&isValid, isOctal ? 8 : 16) : 0;
    if (!isValid || code > QChar::LastValidCodePoint)
        return failure(u"a string has an escape that CEL lacks");
    return isBytes ? QByteArray(1, static_cast<char>(code)) : QString::fromUcs4(&code, 1).toUtf8();
}

/// `prefix` is what stood before the quote: "r", "b", both or nothing.
Result<Datum> readString(QByteArrayView &rest, const QByteArray &prefix)
{
    const QByteArray triple(3, rest.front());
    const QByteArrayView quote = take(rest, rest.startsWith(triple) ? 3 : 1);
    QByteArray text;
    while (!rest.startsWith(quote)) {
        if (rest.isEmpty() || (quote.size() == 1 && rest.front() == '\n'))
            return failure(u"a string does not end");
        const char next = take(rest, 1).front();
        const auto piece =
            next == '\\' && !prefix.contains('r') ? readEscape(rest, prefix.contains('b')) : QByteArray(1, next);
        if (!piece)
            return std::unexpected(piece.error());
        text += *piece;
    }
    take(rest, quote.size());
    return prefix.contains('b') ? Datum(Bytes{text}) : Datum(text);
}

Result<Token> readToken(QByteArrayView &rest)
{
    const auto literal = [](const Datum &value) { return Token{Token::Kind::Literal, {}, value}; };
    if (isDigitAt(rest, 0) || (rest.startsWith('.') && isDigitAt(rest, 1)))
        return readNumber(rest).transform(literal);

    const QByteArray name = take(rest, nameLength(rest)).toByteArray();
    constexpr std::array stringPrefixes{"", "r", "b", "br", "rb"};
    const auto isPrefix = [&](const char *prefix) { return name.toLower() == prefix; };
    if ((rest.startsWith('"') || rest.startsWith('\'')) && std::ranges::any_of(stringPrefixes, isPrefix))
        return readString(rest, name.toLower()).transform(literal);
    if (name == "true" || name == "false" || name == "null")
        return literal(name == "null" ? Datum() : Datum(name == "true"));
    if (!name.isEmpty())
        return Token{name == "in" ? Token::Kind::Symbol : Token::Kind::Name, name};

    for (const QByteArrayView pair : {"==", "!=", "<=", ">=", "&&", "||"}) {
        if (rest.startsWith(pair))
            return Token{Token::Kind::Symbol, take(rest, 2).toByteArray()};
    }
    if (!QByteArrayView("()[]{}.,:?!+-*/%<>").contains(rest.front()))
        return failure(u"%1 is not CEL", quoted(toText(rest).first(1)));
    return Token{Token::Kind::Symbol, take(rest, 1).toByteArray()};
}

} // namespace

Result<QList<Token>> tokenize(QByteArrayView source)
{
    QList<Token> tokens;
    for (skipBlanksAndComments(source); !source.isEmpty(); skipBlanksAndComments(source)) {
        const auto token = readToken(source);
        if (!token)
            return std::unexpected(token.error());
        tokens.append(*token);
    }
    return tokens << Token();
}

} // namespace slipway::cel
