#pragma once

#include "cataloguing/combinations.h"
#include "cel/expression.h"

// The values that the comparisons of a CEL rule are about.
namespace slipway {

/// The name of the function or operator that an expression calls. It is empty for any other expression.
QByteArrayView calledName(const cel::Expression &expression);

/// A string, number or boolean that is written out. Absent for any other expression.
Value literalOf(const cel::Expression &expression);

struct RuleOperand {
    Term term;
    Combination needs; ///< Unless all of these hold, reading it is an error.
    bool isOptional = false; ///< It is a CEL optional, read with `.?`.
    Value fallback; ///< What `orValue` gives for an absent field.
    Value node; ///< The field's part of the schema.
};

/// Nothing unless the expression is a field of `self` or `oldSelf`, or an aspect of one. `node` is the schema of
/// `self`.
std::optional<RuleOperand> operandOf(const cel::Expression &expression, const Value &node);

/// The field that `select` takes from its operand. It is optional if `isOptional` or its parent is.
std::optional<RuleOperand> selectedField(const cel::Expression &select, const Value &node, bool isOptional);

} // namespace slipway
