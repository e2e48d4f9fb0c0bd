#include "document/value.h"

#include "finding/phrase.h"

#include <QHash>

#include <algorithm>
#include <variant>

namespace slipway {

struct Value::Node : QSharedData {
    // The alternatives are in the order of `Type`, without `Absent`.
    using Content = std::variant<std::nullptr_t, bool, qint64, double, QByteArray, Items, Members>;

    Node(Content content, Position position, Spelling spelling = Spelling::Ordinary)
        : spelling(spelling)
        , file(position.file)
        , line(position.line)
        , column(position.column)
        , content(std::move(content))
    {
    }

    Position position() const { return {line, column, file}; }

    // A whole Position would bring its padding along, and make each node 8 bytes larger.
    Spelling spelling;
    quint16 file;
    int line;
    int column;
    Content content;

    template<typename T>
    static const T &contentOf(const QExplicitlySharedDataPointer<const Node> &node)
    {
        static const T zero{};
        const T *content = node ? std::get_if<T>(&node->content) : nullptr;
        return content ? *content : zero;
    }
};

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

Value::Value() = default;
Value::Value(const Value &other) = default;
Value::Value(Value &&other) noexcept = default;
Value &Value::operator=(const Value &other) = default;
Value &Value::operator=(Value &&other) noexcept = default;
Value::~Value() = default;

Value::Value(Node &&node)
    : m_node(new Node(std::move(node)))
{
    static_assert(sizeof(Node) <= 48);
}

Value::Value(std::nullptr_t, Position position)
    : Value(Node{nullptr, position})
{
}

Value::Value(bool flag, Position position)
    : Value(Node{flag, position})
{
}

Value::Value(int number, Position position)
    : Value(qint64{number}, position)
{
}

Value::Value(qint64 number, Position position)
    : Value(Node{number, position})
{
}

Value::Value(double number, Position position)
    : Value(Node{number, position})
{
}

Value::Value(QByteArray utf8, Position position)
    : Value(Node{std::move(utf8), position})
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
    return Value(Node{std::move(items), position});
}

Value Value::strings(const QStringList &texts)
{
    return list(Items(texts.begin(), texts.end()));
}

Value Value::map(Members members, Position position)
{
    members.removeIf([](const Member &member) { return !member.value.exists(); });
    return Value(Node{std::move(members), position});
}

Value::Type Value::type() const
{
    return m_node ? static_cast<Type>(m_node->content.index() + 1) : Type::Absent;
}

bool Value::isZero() const
{
    return !toBool() && toDouble() == 0 && utf8().isEmpty() && items().isEmpty() && members().isEmpty();
}

bool Value::toBool() const
{
    return Node::contentOf<bool>(m_node);
}

qint64 Value::toInteger() const
{
    return Node::contentOf<qint64>(m_node);
}

double Value::toDouble() const
{
    return isInteger() ? static_cast<double>(toInteger()) : Node::contentOf<double>(m_node);
}

const QByteArray &Value::utf8() const
{
    return Node::contentOf<QByteArray>(m_node);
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

const Value::Items &Value::items() const
{
    return Node::contentOf<Items>(m_node);
}

const Value::Members &Value::members() const
{
    return Node::contentOf<Members>(m_node);
}

const Value &Value::operator[](QByteArrayView key) const
{
    static const Value absent;
    for (const Member &member : members()) {
        if (member.key == key)
            return member.value;
    }
    return absent;
}

Position Value::position() const
{
    return m_node ? m_node->position() : Position();
}

Value::Spelling Value::spelling() const
{
    return m_node ? m_node->spelling : Spelling::Ordinary;
}

Value Value::at(Position position) const
{
    return m_node ? Value(Node{m_node->content, position, m_node->spelling}) : Value();
}

Value Value::withSpelling(Spelling spelling) const
{
    return m_node ? Value(Node{m_node->content, m_node->position(), spelling}) : Value();
}

Value Value::with(QByteArrayView key, const Value &value) const
{
    const Members &old = members();
    const auto same = std::ranges::find_if(old, [key](const Member &each) { return each.key == key; });
    // The list is allocated at its final size: copying it and then growing it would visit every member twice.
    Members changed;
    changed.reserve(old.size() + 1);
    for (auto member = old.begin(); member != old.end(); ++member) {
        if (member != same)
            changed.append(*member);
        else if (value.exists())
            changed.append({member->key, value});
    }
    if (same == old.end() && value.exists())
        changed.append({key.toByteArray(), value});
    return Value(Node{std::move(changed), position()});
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
