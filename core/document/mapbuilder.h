#pragma once

#include "document/field.h"
#include "finding/finding.h"

#include <QHash>
#include <QVarLengthArray>

namespace slipway {

/// Collects the members of a mapping while it is read. If a key is repeated, its last value replaces the others.
class MapBuilder
{
public:
    /// Adds a key that is written in this mapping, and warns if it is a repeat. The key is the last step of `path`.
    void addWritten(const FieldPath &path, Value value, Findings &warnings);
    /// Adds a key that a `<<` brings in.
    void addMerged(const QByteArray &key, const Value &value);
    bool contains(const QByteArray &key) const { return indexOf(key) >= 0; }
    Value take(Position position);

private:
    qsizetype indexOf(const QByteArray &key) const;
    void set(qsizetype index, const QByteArray &key, Value value);

    // Members gather here, so that the mapping is allocated once, at its final size.
    QVarLengthArray<Value::Member, 16> m_members;
    QHash<QByteArray, qsizetype> m_index; // Only large mappings are indexed.
    QHash<QByteArray, bool> m_isOnlyMerged;
};

Finding tooDeeplyNested(Position position);

} // namespace slipway
