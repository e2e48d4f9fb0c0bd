#pragma once

#include "cel/functions.h"

namespace slipway::cel {

/// A node of a parsed rule, with its names already resolved.
struct Expression {
    enum class Kind {
        Literal,
        Variable,
        List,
        Map, ///< The operands alternate between keys and values.
        Call,
        Select,
        Has,
        Index,
        And,
        Or,
        Conditional,
        OrOptional,
        OrValue,
        // Macros. The first operand is the range, and the others see one more variable.
        All,
        Exists,
        ExistsOne,
        Filter,
        Transform,
        TransformOptional,
    };

    Kind kind = Kind::Literal;
    std::vector<Expression> operands;
    Datum value; ///< The literal, or the selected field as written.
    Datum property; ///< The selected field's name, unescaped.
    Overloads overloads;
    qsizetype slot = 0; ///< A variable's index. The caller's variables come first, then those of enclosing macros.
    bool isOptional = false; ///< `.?field` or `[?key]`.
    int height = 1;
};

} // namespace slipway::cel
