#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"

#include <vector>

namespace slipway {

/// Describes one field of an Ignition config: its type, the spec that introduced it, and how it merges.
struct Shape {
    enum class Type { Text, Integer, Flag, Texts, Object, Objects, TextMap };
    enum class Zero {
        IsAValue, ///< The field is a pointer upstream, so "" and false are kept, and override earlier values.
        IsAbsent,
        IsWritten, ///< The field is written even when it is missing.
    };

    QByteArray name;
    Type type = Type::Text;
    std::vector<Shape> fields; ///< The fields of an object, or of each object in a list.
    Version since;
    Zero zero = Zero::IsAValue;
    QByteArrayList keys; ///< In a list of objects, the first of these fields that is set identifies an entry.
    bool allowsRepeats = false; ///< The list is concatenated rather than merged by key.
    QByteArray keySpace; ///< Lists with the same key space share their keys, as files, directories and links do.

    bool isList() const { return type == Type::Texts || type == Type::Objects; }
    Value::Type jsonType() const;
    const Shape *field(QByteArrayView key) const;
    /// What identifies `entry` of this list.
    QByteArray keyOf(const Value &entry) const;
};

const Shape &spec3Shape();
const Shape &spec2Shape();

/// Decodes `field` as Go does. Keys match in any case. Keys that are unknown, null or too new are dropped, and so are
/// empty lists and objects. Each value of a wrong type is an error.
Value decodeAs(const Shape &shape, Version version, const Field &field, Findings &errors);

} // namespace slipway
