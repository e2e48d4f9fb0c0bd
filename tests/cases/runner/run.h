#pragma once

#include "cases/runner/case.h"

namespace slipway::cases {

struct Outcome {
    std::optional<int> exitStatus; ///< Empty after a crash or a timeout.
    QByteArray output;
    QByteArray errors;
};

Outcome runProgram(const QStringList &arguments, const QString &folder);

/// Runs the case in an empty folder, and describes the first expectation that it does not meet.
std::optional<QString> findFailure(const Case &testCase);

} // namespace slipway::cases
