#pragma once

#include "cel/cel.h"

namespace slipway::cel {

struct CompileError {
    QString cause; ///< A clause, such as "it ends too early".
    bool isPastLimit = false; ///< The limit is Slipway's own, so the API server may well take the expression.
};

/// Resolves names, but checks no types. A variable's name may have one dot, as `variables.x` does.
std::expected<Program, CompileError> parse(const QByteArray &source, const QByteArrayList &variables);

} // namespace slipway::cel
