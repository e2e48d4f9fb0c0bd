#pragma once

#include "cel/type.h"
#include "kube/version.h"

namespace slipway::cel {

/// One way to call a function or operator, as the API server's type checker knows it.
struct Declaration {
    QByteArray name;
    bool isMethod = false;
    QList<Type> parameters; ///< A method's receiver comes first.
    Type result;
    Version since; ///< The first Kubernetes that takes it in a new expression.
};

/// The first Kubernetes whose macros take two variables, and the first with `sortBy`.
inline constexpr Version twoVariablesSince{1, 33};
inline constexpr Version listLibrarySince{1, 35};

const QList<Declaration> &allDeclarations();
QList<const Declaration *> declarationsOf(const QByteArray &name);
bool isDeclared(const QByteArray &name, size_t arity);

} // namespace slipway::cel
