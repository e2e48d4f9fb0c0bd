#pragma once

#include "document/field.h"
#include "finding/finding.h"

#include <QHash>
#include <QVarLengthArray>

namespace slipway {

/// Collects the members of a mapping as a reader meets them. The last value of a key wins whole.
class MapBuilder
{
public:
    /// Adds a key that is written in this mapping, the last step of `path`, and warns if it was written before.
    void addWritten(const FieldPath &path, Value value, Findings &warnings);
    /// Adds a key that a `<<` brings in.
    void addMerged(const QByteArray &key, const Value &value);
    bool contains(const QByteArray &key) const { return indexOf(key) >= 0; }
    Value take(Position position);

private:
    qsizetype indexOf(const QByteArray &key) const;
    void set(qsizetype index, const QByteArray &key, Value value);

    QVarLengthArray<Value::Member, 16> m_members; // So that a mapping is allocated once, at its final size.
    QHash<QByteArray, qsizetype> m_index; // Only for large mappings.
    QHash<QByteArray, bool> m_isOnlyMerged;
};

Finding tooDeeplyNested(Position position);

} // namespace slipway
