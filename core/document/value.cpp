#include "document/value.h"

#include "finding/phrase.h"
#include "identity/commonwords.h"

#include <QHash>

#include <algorithm>

namespace slipway {

namespace {

bool haveEqualMembers(const Value::Members &left, const Value::Members &right)
{
    if (left.size() != right.size())
        return false;
    if (std::ranges::equal(left, right, {}, &Value::Member::key, &Value::Member::key))
        return std::ranges::equal(left, right, {}, &Value::Member::value, &Value::Member::value);
    QHash<QByteArray, Value> byKey;
    for (const auto &[key, value] : right)
        byKey.insert(key, value);
    return std::ranges::all_of(left, [&](const auto &member) { return byKey.value(member.key) == member.value; });
}

} // namespace

Value::Node::~Node() = default;

Value &Value::operator=(const Value &other) = default;
Value::~Value() = default;

template<typename T>
Value::NodePtr Value::newNode(T &&content, Position position, Spelling spelling)
{
    static_assert(sizeof(Node) <= 48);
    const auto *node = new Node(std::forward<T>(content), position, spelling);
    // No other thread has the node yet, so this saves an atomic step for each of millions.
    node->ref.storeRelaxed(1);
    return {node, QAdoptSharedDataTag()};
}

Value::Value(NodePtr node)
    : m_node(std::move(node))
{
}

Value::Value(std::nullptr_t, Position position)
    : m_node(newNode(nullptr, position))
{
}

Value::Value(bool flag, Position position)
    : m_node(newNode(flag, position))
{
}

Value::Value(int number, Position position)
    : Value(qint64{number}, position)
{
}

Value::Value(qint64 number, Position position)
    : m_node(newNode(number, position))
{
}

Value::Value(double number, Position position)
    : m_node(newNode(number, position))
{
}

Value::Value(QByteArray utf8, Position position)
    : m_node(newNode(std::move(utf8), position))
{
}

Value::Value(const char *utf8, Position position)
    : Value(QByteArray(utf8), position)
{
}

Value::Value(const QString &text, Position position)
    : Value(text.toUtf8(), position)
{
}

Value Value::list(Items items, Position position)
{
    return Value(newNode(std::move(items), position));
}

Value Value::strings(const QStringList &texts)
{
    return list(Items(texts.begin(), texts.end()));
}

Value Value::map(Members members, Position position)
{
    members.removeIf([](const Member &member) { return !member.value.exists(); });
    return Value(newNode(std::move(members), position));
}

bool Value::isZero() const
{
    return !toBool() && toDouble() == 0 && utf8().isEmpty() && items().isEmpty() && members().isEmpty();
}

bool Value::toBool() const
{
    return content<bool>();
}

qint64 Value::toInteger() const
{
    return content<qint64>();
}

double Value::toDouble() const
{
    return isInteger() ? static_cast<double>(toInteger()) : content<double>();
}

QString Value::toString() const
{
    return QString::fromUtf8(utf8());
}

QStringList Value::toStrings() const
{
    QStringList texts;
    for (const Value &item : items()) {
        if (item.isString())
            texts.append(item.toString());
    }
    return texts;
}

const Value &Value::operator[](QByteArrayView key) const
{
    for (const Member &member : members()) {
        // Size and last letter tell nearly all keys apart, without a call.
        if (member.key.size() == key.size()
            && (key.isEmpty() || (member.key.back() == key.back() && member.key == key)))
            return member.value;
    }
    static const Value absent;
    return absent;
}

Value Value::at(Position position) const
{
    return m_node ? Value(newNode(m_node->content, position, m_node->spelling)) : Value();
}

Value Value::withSpelling(Spelling spelling) const
{
    return m_node ? Value(newNode(m_node->content, position(), spelling)) : Value();
}

Value Value::with(QByteArrayView key, const Value &value) const
{
    const Members &old = members();
    const auto same = std::ranges::find_if(old, [key](const Member &each) { return each.key == key; });
    // With room for one more, adding a member does not move the others a second time.
    Members changed;
    changed.reserve(old.size() + 1);
    changed.append(old);
    if (same != old.end() && value.exists())
        changed[same - old.begin()].value = value;
    else if (same != old.end())
        changed.removeAt(same - old.begin());
    else if (value.exists())
        changed.append({sharedWord(key), value});
    return Value(newNode(std::move(changed), position()));
}

bool Value::operator==(const Value &other) const
{
    if (m_node == other.m_node)
        return true;
    if (type() != other.type())
        return false;
    if (isMap())
        return haveEqualMembers(members(), other.members());
    if (isString())
        return utf8() == other.utf8();
    return toBool() == other.toBool() && toInteger() == other.toInteger() && toDouble() == other.toDouble()
        && items() == other.items();
}

bool Value::isWrittenLike(const Value &other) const
{
    if (isSharedWith(other))
        return true;
    if (type() != other.type() || position() != other.position() || spelling() != other.spelling())
        return false;
    if (isList())
        return std::ranges::equal(items(), other.items(), &Value::isWrittenLike);
    const auto areAlike = [](const Member &one, const Member &another) {
        return one.key == another.key && one.value.isWrittenLike(another.value);
    };
    return isMap() ? std::ranges::equal(members(), other.members(), areAlike) : *this == other;
}

QString describeType(Value::Type type)
{
    switch (type) {
    case Value::Type::Absent:
        break;
    case Value::Type::Null:
        return u"empty"_s;
    case Value::Type::Bool:
        return u"a boolean"_s;
    case Value::Type::Integer:
        return u"an integer"_s;
    case Value::Type::Float:
        return u"a number"_s;
    case Value::Type::String:
        return u"a string"_s;
    case Value::Type::List:
        return u"a list"_s;
    case Value::Type::Map:
        return u"a mapping"_s;
    }
    return u"missing"_s;
}

Value unlessZero(const Value &value)
{
    return value.isZero() ? Value() : value;
}

} // namespace slipway
