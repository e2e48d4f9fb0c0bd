#include "document/yamlwriter.h"

#include "document/scalar.h"

#include <algorithm>
#include <tuple>

namespace slipway {
namespace {

using KeyOrder = bool (*)(const QByteArray &, const QByteArray &);

bool isBeforeByByte(const QByteArray &left, const QByteArray &right)
{
    return left < right;
}

/// Returns the number that the leading digits form, and the count of those digits.
std::pair<quint64, qsizetype> leadingNumber(QStringView text, quint64 start)
{
    qsizetype digits = 0;
    for (; digits < text.size() && text[digits].isDigit(); ++digits)
        start = start * 10 + text[digits].digitValue();
    return {start, digits};
}

bool isAsciiLetter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

bool isBeforeNaturally(const QByteArray &leftKey, const QByteArray &rightKey)
{
    // Most keys first differ in an ASCII letter, so they can be compared without decoding.
    const auto [leftByte, rightByte] = std::ranges::mismatch(leftKey, rightKey);
    if (leftByte != leftKey.end() && rightByte != rightKey.end() && isAsciiLetter(*leftByte)
        && isAsciiLetter(*rightByte))
        return *leftByte < *rightByte;
    const QString left = QString::fromUtf8(leftKey);
    const QString right = QString::fromUtf8(rightKey);
    const qsizetype at = std::ranges::mismatch(left, right).in1 - left.begin();
    if (at == left.size() || at == right.size())
        return left.size() < right.size();
    if (left[at].isLetter() || right[at].isLetter())
        return left[at].isLetter() && right[at].isLetter() ? left[at] < right[at] : right[at].isLetter();

    // A zero inside a number is not a leading zero: 101 sorts after 12.
    quint64 start = 0;
    for (qsizetype back = at - 1; back >= 0 && left[back].isDigit() && (left[at] == u'0' || right[at] == u'0'); --back)
        start |= left[back] != u'0' ? 1 : 0;
    return std::pair(leadingNumber(QStringView(left).sliced(at), start), left[at])
        < std::pair(leadingNumber(QStringView(right).sliced(at), start), right[at]);
}

class YamlWriter
{
public:
    YamlWriter(YamlFlavour flavour, KeyOrder order)
        : m_flavour(flavour)
        , m_order(order)
    {
    }

    QByteArray write(const Value &value)
    {
        writeNode(value, 0);
        return std::move(m_out);
    }

private:
    static bool isBlock(const Value &value) { return !value.items().isEmpty() || !value.members().isEmpty(); }

    /// Continues the current line, which already reaches column `indent`, and ends with a line break.
    void writeNode(const Value &value, int indent)
    {
        if (!value.members().isEmpty())
            writeMap(value.members(), indent);
        else if (!value.items().isEmpty())
            writeList(value.items(), indent);
        else
            writeScalar(value, std::max(indent, 2));
    }

    void writeScalar(const Value &value, int indent)
    {
        if (value.isString())
            appendYamlString(m_out, value.utf8(), styleFor(value.utf8(), m_flavour), indent, m_flavour);
        else if (value.isMap())
            m_out += "{}";
        else if (value.isList())
            m_out += "[]";
        else
            m_out += scalarText(value);
        m_out += '\n';
    }

    void writeList(const Value::Items &items, int indent)
    {
        for (const Value &item : items) {
            m_out.append(&item == &items.first() ? 0 : indent, ' ').append("- ");
            writeNode(item, indent + 2);
        }
    }

    void writeMap(Value::Members members, int indent)
    {
        if (m_order)
            std::ranges::stable_sort(members, m_order, &Value::Member::key);
        for (qsizetype index = 0; index < members.size(); ++index) {
            m_out.append(index == 0 ? 0 : indent, ' ');
            writeMember(members[index], indent);
        }
    }

    void writeMember(const Value::Member &member, int indent)
    {
        constexpr qsizetype longestSimpleKey = 128;
        const auto &[key, value] = member;
        if (key.size() > longestSimpleKey || key.contains('\n')) {
            m_out += "? ";
            writeScalar(key, indent + 2);
            m_out.append(indent, ' ').append(": ");
            writeNode(value, indent + 2);
            return;
        }
        const ScalarStyle style = key == "<<" ? ScalarStyle::DoubleQuoted : styleFor(key, m_flavour);
        appendYamlString(m_out, key, style, indent, YamlFlavour::Canonical);
        const int inner = value.isList() ? indent : indent + 2;
        if (isBlock(value))
            m_out.append(":\n").append(inner, ' ');
        else
            m_out += ": ";
        writeNode(value, inner);
    }

    YamlFlavour m_flavour;
    KeyOrder m_order;
    QByteArray m_out;
};

} // namespace

QByteArray toCanonicalYaml(const Value &value)
{
    return YamlWriter(YamlFlavour::Canonical, isBeforeByByte).write(value);
}

QByteArray toGoYaml(const Value &value)
{
    return YamlWriter(YamlFlavour::GoYaml, isBeforeNaturally).write(value);
}

QByteArray toOrderedYaml(const Value &value)
{
    return YamlWriter(YamlFlavour::Canonical, nullptr).write(value);
}

} // namespace slipway
