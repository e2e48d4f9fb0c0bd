#pragma once

#include "cel/parser.h"
#include "cel/type.h"
#include "kube/version.h"

#include <QHash>

namespace slipway::cel {

/// What an expression may use.
struct Environment {
    QByteArrayList names; ///< The variables, in the order in which `evaluate` takes their values.
    QList<Type> types; ///< One for each name.
    QHash<QByteArray, QHash<QByteArray, Type>> structs; ///< The fields of the caller's own types.
    std::optional<Version> kubernetes; ///< Whose libraries there are. If it is absent, there are all.
    bool hasPatchTypes = false; ///< There are `Object{}`, `JSONPatch{}` and `jsonpatch.escapeKey`.
};

struct CheckedProgram {
    Program program;
    Type type; ///< Of its result.
};

/// Compiles an expression and checks its types, as the API server does before it stores one.
std::expected<CheckedProgram, CompileError> compileChecked(const QByteArray &source, const Environment &environment);

} // namespace slipway::cel
