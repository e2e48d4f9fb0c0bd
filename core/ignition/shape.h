#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"

#include <vector>

namespace slipway {

/// One field of an Ignition config: its type, when it came in, and how it merges.
struct Shape {
    enum class Type { Text, Integer, Flag, Texts, Object, Objects, TextMap };
    enum class Zero {
        IsAValue, ///< A pointer upstream: "" and false are kept, and override.
        IsAbsent,
        IsWritten, ///< Written even when it is missing.
    };

    QByteArray name;
    Type type = Type::Text;
    std::vector<Shape> fields; ///< Of an object, or of each in a list.
    Version since;
    Zero zero = Zero::IsAValue;
    QByteArrayList keys; ///< In a list of objects, the first of these fields that is set identifies an entry.
    bool allowsRepeats = false; ///< The list is concatenated rather than merged by key.
    QByteArray keySpace; ///< Lists with the same one share their keys, as files, directories and links do.

    bool isList() const { return type == Type::Texts || type == Type::Objects; }
    Value::Type jsonType() const;
    const Shape *field(QByteArrayView key) const;
    /// What identifies `entry` of this list.
    QByteArray keyOf(const Value &entry) const;
};

const Shape &spec3Shape();
const Shape &spec2Shape();

/// What Go's decoder makes of `field`: keys match in any case, and unknown, null or too new ones are dropped.
/// Empty lists and objects are left out. Each value of a wrong type is an error.
Value decodeAs(const Shape &shape, Version version, const Field &field, Findings &errors);

} // namespace slipway
