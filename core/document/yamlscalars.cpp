#include "document/yamlscalars.h"

#include "document/encoding.h"
#include "document/scalar.h"

#include <QString>

#include <algorithm>

namespace slipway {
namespace {

constexpr qsizetype foldColumn = 80;

bool isPrintableAscii(uchar byte)
{
    return byte >= 0x20 && byte < 0x7F;
}

/// Whether the character can only be written as an escape.
bool isSpecial(char32_t c, YamlFlavour flavour)
{
    if (c > 0xFFFF)
        return flavour == YamlFlavour::GoYaml;
    return (c < 0x20 && c != '\n') || (c >= 0x7F && c < 0xA0) || c == 0x2028 || c == 0x2029 || c == 0xFEFF
        || c > 0xFFFD;
}

bool hasSpecialCharacter(const QByteArray &text, YamlFlavour flavour)
{
    if (std::ranges::all_of(text, [](uchar byte) { return isPrintableAscii(byte) || byte == '\n'; }))
        return false;
    return text.startsWith("\uFEFF") || std::ranges::any_of(QString::fromUtf8(text).toUcs4(), [flavour](char32_t c) {
               return isSpecial(c, flavour);
           });
}

bool wouldBeSyntax(const QByteArray &text)
{
    const bool startsWithIndicator =
        QByteArrayView("-?:").contains(text.front()) && (text.size() == 1 || text[1] == ' ');
    return startsWithIndicator || QByteArrayView(" #,[]{}&*!|>'\"%@`").contains(text.front()) || text.startsWith("---")
        || text.startsWith("...") || text.endsWith(' ') || text.endsWith(':')
        || (text.contains(' ') && (text.contains(": ") || text.contains(" #")));
}

QByteArray escapeOf(char32_t c)
{
    constexpr std::u32string_view meanings(U"\0\a\b\t\n\v\f\r\x1B\"\\\x85\u2028\u2029", 14);
    constexpr QByteArrayView letters("0abtnvfre\"\\NLP");
    if (const size_t index = meanings.find(c); index != std::u32string_view::npos)
        return QByteArray("\\") + letters[static_cast<qsizetype>(index)];
    const QByteArray hex = QByteArray::number(uint{c}, 16).toUpper();
    if (c <= 0xFF)
        return "\\x" + hex.rightJustified(2, '0');
    if (c <= 0xFFFF)
        return "\\u" + hex.rightJustified(4, '0');
    return "\\U" + hex.rightJustified(8, '0');
}

QByteArray escapedForDoubleQuotes(const QByteArray &text, YamlFlavour flavour)
{
    QByteArray escaped;
    // The leading space keeps the decoder from dropping a byte order mark.
    for (const char32_t c : QString::fromUtf8(' ' + text).toUcs4().sliced(1)) {
        if (isSpecial(c, flavour) || c == '\n' || c == '"' || c == '\\')
            escaped += escapeOf(c);
        else if (c < 0x80)
            escaped += static_cast<char>(c);
        else
            escaped += QStringView(QChar::fromUcs4(c)).toUtf8();
    }
    return escaped;
}

void appendFolded(QByteArray &out, QByteArrayView text, ScalarStyle style, int indent)
{
    qsizetype column = codePointCount(QByteArrayView(out).sliced(out.lastIndexOf('\n') + 1));
    for (qsizetype start = 0; start < text.size();) {
        const qsizetype found = text.indexOf(' ', start);
        const qsizetype space = found < 0 ? text.size() : found;
        const QByteArrayView word = text.sliced(start, space - start);
        out += word;
        if (found < 0)
            return;
        column += codePointCount(word);
        start = space + 1;
        const bool isBeforeSpace = text.sliced(start).startsWith(' ');
        if (column <= foldColumn || word.isEmpty() || start == text.size()
            || (isBeforeSpace && style != ScalarStyle::DoubleQuoted)) {
            out += ' ';
            ++column;
        } else {
            out.append('\n').append(indent, ' ').append(isBeforeSpace ? "\\" : "");
            column = indent + (isBeforeSpace ? 1 : 0);
        }
    }
}

void appendLiteral(QByteArray &out, const QByteArray &text, int indent)
{
    out += text.startsWith(' ') || text.startsWith('\n') ? "|2" : "|";
    if (!text.endsWith('\n'))
        out += '-';
    else if (text.endsWith("\n\n") || text.size() == 1)
        out += '+';
    for (const QByteArray &line : text.chopped(text.endsWith('\n') ? 1 : 0).split('\n'))
        out.append('\n').append(line.isEmpty() ? 0 : indent, ' ').append(line);
}

} // namespace

ScalarStyle styleFor(const QByteArray &text, YamlFlavour flavour)
{
    if (hasSpecialCharacter(text, flavour))
        return ScalarStyle::DoubleQuoted;
    if (text.contains('\n'))
        return text.contains(" \n") || text.endsWith(' ') ? ScalarStyle::DoubleQuoted : ScalarStyle::Literal;
    if (looksLikeAnotherType(text))
        return ScalarStyle::DoubleQuoted;
    return wouldBeSyntax(text) ? ScalarStyle::SingleQuoted : ScalarStyle::Plain;
}

void appendYamlString(QByteArray &out, const QByteArray &text, ScalarStyle style, int indent, YamlFlavour flavour)
{
    if (style == ScalarStyle::Literal) {
        appendLiteral(out, text, indent);
        return;
    }
    QByteArray body = text;
    QByteArrayView quote;
    if (style == ScalarStyle::SingleQuoted) {
        quote = "'";
        body.replace('\'', "''");
    } else if (style == ScalarStyle::DoubleQuoted) {
        quote = "\"";
        body = escapedForDoubleQuotes(text, flavour);
    }
    out += quote;
    if (flavour == YamlFlavour::GoYaml)
        appendFolded(out, body, style, indent);
    else
        out += body;
    out += quote;
}

} // namespace slipway
