// Follows Go's text/template, and `processForDataTypes` in pkg/templates/templates.go of stolostron/go-template-utils.
#include "acm/hubtemplate.h"

#include "document/positions.h"
#include "document/reader.h"
#include "document/scalar.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway::acm {
namespace {

constexpr QByteArrayView opening("{{hub");
constexpr QByteArrayView closing("hub}}");
constexpr int deepestCall = 32;

bool isBlank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// Reads a text from left to right, and works out each action as it goes.
class TemplateReader
{
public:
    TemplateReader(QByteArrayView text, const HubData &data, qint64 &bytesLeft)
        : m_rest(text)
        , m_data(data)
        , m_bytesLeft(bytesLeft)
    {
    }

    Result<QByteArray> fill()
    {
        QByteArray filled;
        for (qsizetype start = m_rest.indexOf(opening); start >= 0; start = m_rest.indexOf(opening)) {
            QByteArrayView before = m_rest.first(start);
            m_rest = m_rest.sliced(start + opening.size());
            if (take("- ")) {
                while (!before.isEmpty() && isBlank(before.back()))
                    before.chop(1);
            }
            const Result<QByteArray> text = action();
            if (!text)
                return text;
            filled.append(before).append(*text);
        }
        return filled.append(m_rest);
    }

private:
    static std::unexpected<QString> unreadable() { return failure(u"Slipway cannot read the template"); }

    bool take(QByteArrayView token)
    {
        const bool isThere = m_rest.startsWith(token);
        m_rest = m_rest.sliced(isThere ? token.size() : 0);
        return isThere;
    }

    void skipBlanks()
    {
        while (!m_rest.isEmpty() && isBlank(m_rest.front()))
            m_rest = m_rest.sliced(1);
    }

    bool isAtEndOfCommand()
    {
        skipBlanks();
        return m_rest.isEmpty() || m_rest.front() == '|' || m_rest.front() == ')' || m_rest.startsWith(closing)
            || m_rest.startsWith("-hub}}");
    }

    QByteArray word()
    {
        const auto end = std::ranges::find_if(
            m_rest, [](uchar c) { return c >= 0x80 || (!QChar::isLetterOrNumber(c) && c != '_'); });
        const QByteArray taken = m_rest.first(end - m_rest.begin()).toByteArray();
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    Result<Value> charged(const Result<Value> &value)
    {
        m_bytesLeft -= value ? value->utf8().size() : 0;
        if (m_bytesLeft < 0)
            return failure(u"the templates write more than %1 MiB", mostTemplateBytes >> 20);
        return value;
    }

    Result<QByteArray> action()
    {
        Result<Value> value = Value("");
        if (!take("/*"))
            value = charged(pipeline(0));
        else if (const qsizetype end = m_rest.indexOf("*/"); end >= 0)
            m_rest = m_rest.sliced(end + 2);
        if (!value)
            return std::unexpected(value.error());
        skipBlanks();
        const bool trims = take("-");
        if (!take(closing) || value->isMap() || value->isList())
            return unreadable();
        if (trims)
            skipBlanks();
        return scalarText(*value);
    }

    Result<Value> pipeline(int depth)
    {
        if (depth > deepestCall)
            return unreadable();
        Result<Value> value = command({}, depth);
        while (value && isAtEndOfCommand() && take("|"))
            value = command(*value, depth);
        return value;
    }

    /// `piped` is what the command before gave, and becomes the last argument.
    Result<Value> command(const Value &piped, int depth)
    {
        if (isAtEndOfCommand())
            return unreadable();
        if (m_rest.front() < 'a' || m_rest.front() > 'z' || m_rest.startsWith("true") || m_rest.startsWith("false"))
            return piped.exists() ? unreadable() : operand(depth);
        const QByteArray name = word();
        if (QByteArrayList{"if", "else", "end", "range", "with", "define", "template"}.contains(name))
            return failure(u"Slipway does not run conditions and loops");
        Value::Items arguments;
        while (!isAtEndOfCommand()) {
            const Result<Value> argument = operand(depth);
            if (!argument)
                return argument;
            arguments.append(*argument);
        }
        if (piped.exists())
            arguments.append(piped);
        return charged(callTemplateFunction(name, arguments, m_data));
    }

    Result<Value> operand(int depth)
    {
        if (m_rest.startsWith('"') || m_rest.startsWith('`'))
            return stringLiteral();
        if (m_rest.startsWith('$'))
            return failure(u"Slipway does not follow variables");
        if (m_rest.startsWith('.'))
            return membersOf(m_data.context);
        if (take("(")) {
            const Result<Value> inner = pipeline(depth + 1);
            skipBlanks();
            return inner && !take(")") ? unreadable() : membersOf(inner);
        }
        const QByteArray sign = take("-") ? "-" : "";
        const QByteArray text = sign + word();
        bool isNumber = false;
        if (const qint64 number = text.toLongLong(&isNumber, 0); isNumber && !m_rest.startsWith('.'))
            return number;
        if (text == "true" || text == "false")
            return text == "true";
        return unreadable();
    }

    Result<Value> membersOf(Result<Value> value)
    {
        while (value && take("."))
            value = knownMember(*value, word());
        return value;
    }

    Result<Value> stringLiteral()
    {
        constexpr QByteArrayView escapes("ntr\"\\");
        constexpr QByteArrayView meanings("\n\t\r\"\\");
        const char quote = m_rest.front();
        QByteArray text;
        for (qsizetype at = 1; at < m_rest.size(); ++at) {
            if (m_rest[at] == quote) {
                m_rest = m_rest.sliced(at + 1);
                return text;
            }
            if (m_rest[at] != '\\' || quote == '`') {
                text += m_rest[at];
                continue;
            }
            const qsizetype escape = ++at < m_rest.size() ? escapes.indexOf(m_rest[at]) : -1;
            if (escape < 0)
                break;
            text += meanings[escape];
        }
        return unreadable();
    }

    QByteArrayView m_rest;
    const HubData &m_data;
    qint64 &m_bytesLeft;
};

bool losesItsQuotes(QByteArrayView text)
{
    static const QRegularExpression givesLiteral(uR"(\|\s*+to(?:Int|Bool|Literal)|copyConfigMapData)"_s);
    return text.trimmed().startsWith(opening) && toText(text).contains(givesLiteral);
}

Result<Value> asLiteral(const QByteArray &text, Position position)
{
    const ParsedText parsed = parseDocuments("value: " + text.trimmed());
    const Value root = parsed.documents.value(0).root;
    if (hasErrors(parsed.findings) || root.members().size() != 1)
        return failure(u"what the template gives is not one YAML value");
    return withPositions(root["value"], [position](Position) { return position; });
}

Result<Value> fillMembers(const Value &mapping, const HubData &data, qint64 &bytesLeft)
{
    Value::Members members;
    for (const auto &[key, value] : mapping.members()) {
        const Result<QByteArray> filledKey = fillHubText(key, data, bytesLeft);
        if (!filledKey)
            return std::unexpected(filledKey.error());
        Result<Value> filled = fillHubValue(value, data, bytesLeft);
        // Upstream looks for the colon before the quotes, so the items of a list keep theirs.
        if (filled && losesItsQuotes(value.utf8()))
            filled = asLiteral(filled->utf8(), value.position());
        if (!filled)
            return filled;
        members.append({*filledKey, *filled});
    }
    return Value::map(members, mapping.position());
}

} // namespace

Result<QByteArray> fillHubText(const QByteArray &text, const HubData &data, qint64 &bytesLeft)
{
    return text.contains(opening) ? TemplateReader(text, data, bytesLeft).fill() : text;
}

Result<Value> fillHubValue(const Value &value, const HubData &data, qint64 &bytesLeft)
{
    if (value.isMap())
        return fillMembers(value, data, bytesLeft);
    if (value.utf8().contains(opening)) {
        return fillHubText(value.utf8(), data, bytesLeft).transform([&](const QByteArray &text) {
            return Value(text, value.position());
        });
    }
    if (!value.isList())
        return value;
    Value::Items items;
    for (const Value &item : value.items()) {
        const Result<Value> filled = fillHubValue(item, data, bytesLeft);
        if (!filled)
            return filled;
        items.append(*filled);
    }
    return Value::list(items, value.position());
}

QByteArray withoutQuotesAroundLiterals(const QByteArray &yaml)
{
    QByteArrayList lines = yaml.split('\n');
    for (QByteArray &line : lines) {
        const qsizetype colon = line.indexOf(": '");
        const qsizetype end = line.lastIndexOf("hub}}'");
        if (colon >= 0 && end > colon && losesItsQuotes(QByteArrayView(line).sliced(colon + 3)))
            line.remove(end + closing.size(), 1).remove(colon + 2, 1);
    }
    return lines.join('\n');
}

bool hasTemplate(const Value &value)
{
    return value.utf8().contains("{{") || std::ranges::any_of(value.items(), hasTemplate)
        || std::ranges::any_of(value.members(), [](const Value::Member &member) {
               return member.key.contains("{{") || hasTemplate(member.value);
           });
}

} // namespace slipway::acm
