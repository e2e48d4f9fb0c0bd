#pragma once

#include "schema/cel/datum.h"

// The part of the Common Expression Language that the rules of CRDs use.
namespace slipway::cel {

namespace limits {
inline constexpr qsizetype ruleBytes = 100'000;
inline constexpr int depth = 200;
inline constexpr qint64 steps = 2'000'000; ///< For one rule in one object.
inline constexpr qint64 usualSteps = 20'000; ///< For all rules of an object. One that needs more is costly.
inline constexpr qint64 costlySteps = 20'000'000; ///< For all costly objects of a workspace.
} // namespace limits

struct Expression;

/// A compiled rule. It may be run from several threads at once.
struct Program {
    std::shared_ptr<const Expression> root;
    bool usesOldSelf = false;
};

/// The error says, in a clause, why the rule cannot be run.
Result<Program> compile(const QByteArray &source);

/// The result may be a `Fault`. There is none if `stepsLeft` runs out.
std::optional<Datum> evaluate(const Program &program, const Datum &self, const Datum &oldSelf, qint64 &stepsLeft);

} // namespace slipway::cel
