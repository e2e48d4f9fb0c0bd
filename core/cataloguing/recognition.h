#pragma once

#include "schema/constraint.h"

namespace slipway {

/// The combinations that a CEL rule forbids, or nothing if it has a shape that constraints cannot state.
/// `node` is the part of the CRD's schema that the rule is on.
std::optional<QList<Constraint>> constraintsOfRule(const QByteArray &rule, const Value &node);

} // namespace slipway
