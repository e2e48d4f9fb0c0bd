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
        Struct, ///< `Name{field: value}`. The operands alternate as in a map.
        Call,
        Select,
        Has,
        Index,
        And,
        Or,
        Conditional,
        OrOptional,
        OrValue,
        // Macros. The first operand is the range, and the others see one or two more variables.
        All,
        Exists,
        ExistsOne,
        Filter,
        Transform,
        TransformMap,
        TransformEntries,
        TransformOptional,
        FlatMapOptional,
        SortBy,
    };

    Kind kind = Kind::Literal;
    std::vector<Expression> operands;
    Datum value; ///< The literal, or the name of the selected field, the function or the struct as written.
    Datum property; ///< The selected field's name, unescaped.
    Overloads overloads;
    qsizetype slot = 0; ///< A variable's index. The caller's variables come first, then those of enclosing macros.
    bool isOptional = false; ///< `.?field` or `[?key]`.
    bool isOptionalItem = false; ///< `[?item]` or `{?key: value}`, which is left out if the optional is empty.
    bool isMethod = false; ///< A call whose first operand stood before a dot.
    bool hasTwoVariables = false; ///< A macro that sees an index or key, and then the value.
    int height = 1;
};

} // namespace slipway::cel
