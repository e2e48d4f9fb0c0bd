#pragma once

#include "cel/datum.h"

// The Common Expression Language with the libraries that Kubernetes adds. The caller names the variables.
namespace slipway::cel {

namespace limits {
inline constexpr qsizetype ruleBytes = 100'000;
inline constexpr int depth = 200;
inline constexpr int valueDepth = 500; ///< An expression that builds a deeper value runs out of steps.
inline constexpr qint64 steps = 2'000'000; ///< For one rule in one object.
inline constexpr qint64 usualSteps = 20'000; ///< For all rules of an object. An object that needs more is costly.
inline constexpr qint64 costlySteps = 20'000'000; ///< For all costly objects of a workspace.
} // namespace limits

struct Expression;

/// A compiled expression. It may be run from several threads at once.
struct Program {
    std::shared_ptr<const Expression> root;
    qsizetype variableCount = 0;
    QByteArrayList usedVariables; ///< The caller's variables that the expression mentions.
};

/// `variables` are the names that the expression may use. The error is a clause that says why it cannot be run.
Result<Program> compile(const QByteArray &source, const QByteArrayList &variables);

/// `values` are in the order of the names that `compile` was given, and a missing value is null.
/// The result may be a `Fault`. There is no result if `stepsLeft` runs out.
std::optional<Datum> evaluate(const Program &program, QList<Datum> values, qint64 &stepsLeft);

} // namespace slipway::cel
