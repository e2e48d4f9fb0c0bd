#pragma once

#include "schema/constraint.h"

// Boolean formulas over conditions, in disjunctive normal form.
namespace slipway {

/// All of these hold.
using Combination = QList<Condition>;
/// At least one of these holds.
using Combinations = QList<Combination>;

Condition negated(Condition condition);

/// Both functions leave out what is impossible, and what follows from the rest.
Combinations eitherOf(const Combinations &one, const Combinations &other);
Combinations bothOf(const Combinations &one, const Combinations &other);

} // namespace slipway
