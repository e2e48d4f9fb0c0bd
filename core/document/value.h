#pragma once

#include "finding/place.h"

#include <QByteArray>
#include <QExplicitlySharedDataPointer>
#include <QList>
#include <QStringList>

#include <memory>
#include <variant>

namespace slipway {

/// A JSON value that remembers where it was written. It is immutable, and a copy shares its nodes.
///
/// Reading is forgiving: a missing key gives an absent value, and asking for another type gives that type's zero.
class Value
{
public:
    enum class Type { Absent, Null, Bool, Integer, Float, String, List, Map };

    /// How a scalar was written. Only a few callers need to know.
    enum class Spelling : quint8 {
        Ordinary,
        Unresolved, ///< A plain scalar kept as text, since its field decides its type.
        Omitted, ///< A null for which nothing at all is written.
        Folded, ///< A block that starts with `>`.
        SpacedJson, ///< A JSON member with white space around its colon.
        LiteralBlock, ///< A string after `|`, whose lines are those of the file below its key.
    };

    struct Member;
    using Items = QList<Value>;
    using Members = QList<Member>;

    Value() noexcept;
    Value(const Value &other);
    Value(Value &&other) noexcept;
    Value &operator=(const Value &other);
    Value &operator=(Value &&other) noexcept;
    ~Value();

    Value(std::nullptr_t, Position position = {});
    Value(bool flag, Position position = {});
    Value(int number, Position position = {});
    Value(qint64 number, Position position = {});
    Value(double number, Position position = {});
    Value(QByteArray utf8, Position position = {});
    Value(const char *utf8, Position position = {});
    Value(const QString &text, Position position = {});

    static Value list(Items items = {}, Position position = {});
    static Value strings(const QStringList &texts);
    /// Members keep their order. Absent ones are left out.
    static Value map(Members members = {}, Position position = {});

    Type type() const;
    bool exists() const { return m_node.constData() != nullptr; }
    /// Whether the value is neither absent nor null.
    bool isSet() const { return type() > Type::Null; }
    bool isBool() const { return type() == Type::Bool; }
    bool isInteger() const { return type() == Type::Integer; }
    bool isNumber() const { return isInteger() || type() == Type::Float; }
    bool isString() const { return type() == Type::String; }
    bool isList() const { return type() == Type::List; }
    bool isMap() const { return type() == Type::Map; }
    /// Whether Go would call this a zero value: unset, false, 0, "" or an empty collection.
    bool isZero() const;

    bool toBool() const;
    qint64 toInteger() const;
    double toDouble() const;
    const QByteArray &utf8() const;
    QString toString() const;
    /// The strings of a list.
    QStringList toStrings() const;
    const Items &items() const;
    const Members &members() const;
    const Value &operator[](QByteArrayView key) const;

    /// Where the value's key is, or the value itself if it has no key.
    Position position() const;
    Spelling spelling() const;

    Value at(Position position) const;
    Value withSpelling(Spelling spelling) const;
    /// Returns this map with one member replaced, or added at the end. An absent value removes the member.
    Value with(QByteArrayView key, const Value &value) const;
    Value without(QByteArrayView key) const { return with(key, {}); }

    /// Compares as JSON: positions and the order of keys are ignored.
    bool operator==(const Value &other) const;
    /// Both are absent, or copies of one value, and so have the same positions too.
    bool isSharedWith(const Value &other) const { return m_node.constData() == other.m_node.constData(); }
    /// Equal, with the keys in the same order, and each value at the same position.
    bool isWrittenLike(const Value &other) const;

private:
    struct Node;
    // This pointer is half the size of a shared_ptr, and there are millions of values.
    using NodePtr = QExplicitlySharedDataPointer<const Node>;

    explicit Value(NodePtr node);
    template<typename T>
    static NodePtr newNode(T &&content, Position position, Spelling spelling = Spelling::Ordinary);
    template<typename T>
    const T &content() const;

    NodePtr m_node;
};

struct Value::Member {
    QByteArray key;
    Value value;
};

} // namespace slipway

Q_DECLARE_TYPEINFO(slipway::Value, Q_RELOCATABLE_TYPE);
Q_DECLARE_TYPEINFO(slipway::Value::Member, Q_RELOCATABLE_TYPE);

namespace slipway {

// Reading and copying are inline, since the engines do little else.

struct Value::Node : QSharedData {
    // The alternatives are in the order of `Type`, without `Absent`.
    using Content = std::variant<std::nullptr_t, bool, qint64, double, QByteArray, Items, Members>;

    template<typename T>
    Node(T &&content, Position position, Spelling spelling)
        : spelling(spelling)
        , file(position.file)
        , line(position.line)
        , column(position.column)
        , content(std::forward<T>(content))
    {
    }
    ~Node();
    Q_DISABLE_COPY_MOVE(Node)

    // A whole Position would bring its padding along, and make each node 8 bytes larger.
    Spelling spelling;
    quint16 file;
    int line;
    int column;
    Content content;
};

inline Value::Value() noexcept = default;
inline Value::Value(const Value &other) = default;
inline Value::Value(Value &&other) noexcept = default;
inline Value &Value::operator=(Value &&other) noexcept = default;

template<typename T>
const T &Value::content() const
{
    if (const T *content = m_node ? std::get_if<T>(&m_node->content) : nullptr)
        return *content;
    static const T zero{};
    return zero;
}

inline Value::Type Value::type() const
{
    return m_node ? static_cast<Type>(m_node->content.index() + 1) : Type::Absent;
}

inline const QByteArray &Value::utf8() const
{
    return content<QByteArray>();
}

inline const Value::Items &Value::items() const
{
    return content<Items>();
}

inline const Value::Members &Value::members() const
{
    return content<Members>();
}

inline Position Value::position() const
{
    return m_node ? Position{m_node->line, m_node->column, m_node->file} : Position();
}

inline Value::Spelling Value::spelling() const
{
    return m_node ? m_node->spelling : Spelling::Ordinary;
}

/// "a string", "a list" and so on, for messages.
QString describeType(Value::Type type);

/// Returns an absent value in place of a zero value, as Go's `omitempty` does.
Value unlessZero(const Value &value);

} // namespace slipway
