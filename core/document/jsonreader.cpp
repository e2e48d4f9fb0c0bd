#include "document/jsonreader.h"

#include "document/encoding.h"
#include "document/mapbuilder.h"
#include "document/scalar.h"
#include "document/slips.h"
#include "finding/phrase.h"

#include <QRegularExpression>

#include <charconv>

namespace slipway {

JsonReader::JsonReader(QByteArrayView utf8)
    : m_text(utf8)
{
}

bool JsonReader::atEnd()
{
    for (; m_offset < m_text.size(); ++m_offset) {
        const char next = m_text[m_offset];
        if (next == '\n' || (next == '\r' && !m_text.sliced(m_offset).startsWith("\r\n"))) {
            m_position = {m_position.line + 1, 1};
            m_positionOffset = m_offset + 1;
        } else if (next != ' ' && next != '\t' && next != '\r') {
            return false;
        }
    }
    return true;
}

Position JsonReader::position()
{
    m_position.column += static_cast<int>(codePointCount(m_text.first(m_offset).sliced(m_positionOffset)));
    m_positionOffset = m_offset;
    return m_position;
}

std::expected<ParsedDocument, Finding> JsonReader::next()
{
    atEnd();
    return readValue(position()).transform([this](const Value &root) {
        return ParsedDocument{root, std::exchange(m_warnings, {})};
    });
}

bool JsonReader::take(char character)
{
    if (atEnd() || m_text[m_offset] != character)
        return false;
    ++m_offset;
    return true;
}

std::unexpected<Finding> JsonReader::expected(QStringView what)
{
    return std::unexpected(Finding(
        Rule::YamlSyntax, {.position = position()},
        phrase(u"Not valid JSON: %1 should come here. Check the commas, quotes and brackets.", what.toString())));
}

JsonReader::Read JsonReader::readValue(Position at)
{
    if (take('"')) {
        const auto text = readString();
        if (!text)
            return expected(u"a closing quote");
        Value value(*text, at);
        warnOfPlaceholder(value, m_path, m_warnings);
        return value;
    }
    const bool isObject = take('{');
    if (!isObject && !take('['))
        return readLiteral(at);
    if (m_path.size() >= limits::nesting)
        return std::unexpected(tooDeeplyNested(position()));
    return isObject ? readObject(at) : readArray(at);
}

JsonReader::Read JsonReader::readObject(Position at)
{
    MapBuilder map;
    if (take('}'))
        return map.take(at);
    do {
        atEnd();
        const Position keyPosition = position();
        const auto key = take('"') ? readString() : std::nullopt;
        if (!key)
            return expected(u"a key in double quotes");
        const qsizetype keyEnd = m_offset;
        if (!take(':') || atEnd())
            return expected(u"a colon and a value");
        const bool isSpaced = m_offset > keyEnd + 1;

        m_path.append(m_keys.shared(*key));
        Read value = readValue(keyPosition);
        if (!value)
            return value;
        map.addWritten(m_path, isSpaced && value->isBool() ? value->withSpelling(Value::Spelling::SpacedJson) : *value,
                       m_warnings);
        m_path.removeLast();
    } while (take(','));
    if (!take('}'))
        return expected(u"a comma or }");
    return map.take(at);
}

JsonReader::Read JsonReader::readArray(Position at)
{
    Value::Items items;
    if (take(']'))
        return Value::list({}, at);
    do {
        atEnd();
        m_path.append(items.size());
        Read item = readValue(position());
        if (!item)
            return item;
        items.append(*item);
        m_path.removeLast();
    } while (take(','));
    if (!take(']'))
        return expected(u"a comma or ]");
    return Value::list(items, at);
}

JsonReader::Read JsonReader::readLiteral(Position at)
{
    static const QRegularExpression literal(
        uR"(\A(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?)\z)"_s);
    qsizetype end = m_offset;
    while (end < m_text.size() && !QByteArrayView(",]}{[\" \t\r\n").contains(m_text[end]))
        ++end;
    const QByteArray word = m_text.first(end).sliced(m_offset).toByteArray();
    const Value value = resolvePlainScalar(word, at);
    if (value.isString() || !literal.match(QString::fromLatin1(word)).hasMatch())
        return expected(u"a value");
    m_offset = end;
    return throughJson(value);
}

std::optional<QByteArray> JsonReader::readString()
{
    QByteArray text;
    for (qsizetype start = m_offset; m_offset < m_text.size() && static_cast<uchar>(m_text[m_offset]) >= ' ';) {
        const char next = m_text[m_offset++];
        if (next != '"' && next != '\\')
            continue;
        const QByteArrayView run = m_text.first(m_offset - 1).sliced(start);
        if (next == '"')
            return text.isEmpty() ? run.toByteArray() : text.append(run);
        text += run;
        const auto escaped = readEscape();
        if (!escaped)
            break;
        text += *escaped;
        start = m_offset;
    }
    return std::nullopt;
}

std::optional<QByteArray> JsonReader::readEscape()
{
    constexpr QByteArrayView letters("\"\\/bfnrt");
    constexpr QByteArrayView meanings("\"\\/\b\f\n\r\t");
    if (const qsizetype index = m_offset < m_text.size() ? letters.indexOf(m_text[m_offset]) : -1; index >= 0) {
        ++m_offset;
        return QByteArray(1, meanings[index]);
    }
    const auto first = readCodeUnit();
    if (!first)
        return std::nullopt;
    if (QChar::isHighSurrogate(*first) && m_text.sliced(m_offset).startsWith('\\')) {
        const qsizetype before = m_offset++;
        if (const auto second = readCodeUnit(); second && QChar::isLowSurrogate(*second))
            return (QString(QChar(*first)) + QChar(*second)).toUtf8();
        m_offset = before;
    }
    return QString(QChar::isSurrogate(*first) ? QChar(QChar::ReplacementCharacter) : QChar(*first)).toUtf8();
}

std::optional<char16_t> JsonReader::readCodeUnit()
{
    constexpr qsizetype length = 5;
    const QByteArrayView escape = m_text.mid(m_offset, length);
    quint16 unit = 0;
    if (escape.size() < length || escape.front() != 'u'
        || std::from_chars(escape.begin() + 1, escape.end(), unit, 16).ptr != escape.end()) {
        return std::nullopt;
    }
    m_offset += length;
    return unit;
}

} // namespace slipway
