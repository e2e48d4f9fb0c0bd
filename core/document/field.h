#pragma once

#include "document/value.h"

#include <algorithm>
#include <array>
#include <functional>

namespace slipway {

/// A key of a mapping or an index of a list.
struct PathStep {
    PathStep() = default;
    PathStep(QByteArray key)
        : key(std::move(key))
    {
    }
    PathStep(const char *key)
        : key(key)
    {
    }
    PathStep(qsizetype index)
        : index(index)
    {
    }
    PathStep(int index)
        : index(index)
    {
    }

    bool isKey() const { return index < 0; }
    bool operator==(const PathStep &) const = default;

    QByteArray key;
    qsizetype index = -1;
};
using FieldPath = QList<PathStep>;

/// Writes a path as `spec.files[2].path` or `metadata.labels[example.com/gpu]`.
QString pathToText(const FieldPath &path);

Value valueAt(const Value &root, const FieldPath &path);
/// Returns `root` with the value at `path` set, and any missing parents created. An index at the end of a list appends
/// an item. An absent value removes the entry.
Value withValueAt(const Value &root, const FieldPath &path, const Value &value);

/// `root` with `change` applied to every mapping in it, innermost first.
Value withEachMap(const Value &root, const std::function<Value(const Value &)> &change);

/// `parent` with `change` applied to each item or member. It is the very same value if they all stay the same.
Value withEachChild(const Value &parent, const std::function<Value(const Value &)> &change);

/// Whether `holds` is true of `root`, or of any value in it.
template<typename Predicate>
bool holdsForAnyPart(const Value &root, const Predicate &holds)
{
    const auto inChild = [&](const Value &child) { return holdsForAnyPart(child, holds); };
    return holds(root) || std::ranges::any_of(root.items(), inChild)
        || std::ranges::any_of(root.members(), inChild, &Value::Member::value);
}

/// Both lists without the items that they have in common at the same index. That is quick for shared items.
std::array<Value, 2> withoutEqualItems(const Value &one, const Value &other);

/// A value together with its path, so that a finding can point there even when the value is missing.
class Field
{
public:
    Field() = default;
    Field(Value root, QString file, ObjectId object);
    /// For a value whose positions are in several files.
    static Field inFiles(Value root, QStringList files, ObjectId object);

    const Value &value() const { return m_value; }
    const Value *operator->() const { return &m_value; }
    const FieldPath &path() const { return m_path; }
    /// As in `place()`, but with the index of the file.
    Position position() const { return m_position; }
    /// What `Position::file` is an index into.
    const QStringList &files() const { return m_files; }
    /// The file of `place()`.
    QString file() const;
    /// The last key of the path.
    QByteArray key() const;
    /// The place of the value's key. For a missing value, the place of its nearest ancestor in the text.
    Place place() const;

    Field operator[](QByteArrayView key) const;
    /// The list must have that item.
    Field item(qsizetype index) const;
    QList<Field> items() const;
    QList<Field> members() const;
    /// Returns a field with the same place and another value, such as the decoded one.
    Field holding(const Value &value) const;

private:
    Field child(PathStep step, const Value &value) const;

    Value m_value;
    FieldPath m_path;
    Position m_position;
    QStringList m_files;
    ObjectId m_object;
};

/// "KEY must be WANTED, but it is a string", with a hint where quotes are the likely cause.
QString wrongTypeMessage(const Field &field, Value::Type wanted);

/// The field at `path` below `root`, whether it is written or not.
Field fieldAt(Field root, const FieldPath &path);

/// The written field below `root` whose path `pathToText` gives as `text`, as a `Place` has it. Absent if there is
/// none.
Field fieldAtText(const Field &root, const QString &text);

} // namespace slipway

Q_DECLARE_TYPEINFO(slipway::PathStep, Q_RELOCATABLE_TYPE);
