#pragma once

#include "identity/objectid.h"

#include <compare>

namespace slipway {

/// A position in a text. Line and column count from 1, the column in code points. Line 0 means unknown.
struct Position {
    int line = 0;
    int column = 0;
    /// In an object that is built from several files, an index into `Object::files`. In a `Place` it is always 0.
    quint16 file = 0;

    bool isKnown() const { return line > 0; }
    auto operator<=>(const Position &) const = default;
};

/// Where something is written. Any part may be empty.
struct Place {
    QString file;
    Position position;
    ObjectId object;
    QString field; ///< "spec.customNoUpgrade.enabled[0]"

    bool operator==(const Place &) const = default;
};

/// "file:line", or as much of it as is known.
QString fileAndLine(const Place &place);

} // namespace slipway
