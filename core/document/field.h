#pragma once

#include "document/value.h"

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

/// Such as `spec.files[2].path` or `metadata.labels[example.com/gpu]`.
QString pathToText(const FieldPath &path);

Value valueAt(const Value &root, const FieldPath &path);
/// `root` with one value set and any missing parents made. An index at the end appends; an absent value removes.
Value withValueAt(const Value &root, const FieldPath &path, const Value &value);

/// A value together with the way to it, so that a finding can point there even when the value is missing.
class Field
{
public:
    Field() = default;
    Field(Value root, QString file, QString object);

    const Value &value() const { return m_value; }
    const Value *operator->() const { return &m_value; }
    const FieldPath &path() const { return m_path; }
    /// The last key of the path.
    QByteArray key() const;
    /// At the value's key, or else at its nearest ancestor that is written.
    Place place() const;

    Field operator[](QByteArrayView key) const;
    QList<Field> items() const;
    QList<Field> members() const;
    /// The same place with another value, such as this one after decoding.
    Field holding(const Value &value) const;

private:
    Field child(const PathStep &step, const Value &value) const;

    Value m_value;
    FieldPath m_path;
    Position m_position;
    QString m_file;
    QString m_object;
};

/// "KEY must be WANTED, but it is a string", with a hint where quotes are the likely cause.
QString wrongTypeMessage(const Field &field, Value::Type wanted);

/// The field at `path` below `root`, whether it is written or not.
Field fieldAt(Field root, const FieldPath &path);

} // namespace slipway

Q_DECLARE_TYPEINFO(slipway::PathStep, Q_RELOCATABLE_TYPE);
