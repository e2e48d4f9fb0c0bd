#pragma once

#include "finding/phrase.h"

#include <chrono>
#include <stop_token>

namespace slipway {

inline constexpr std::chrono::seconds kustomizeTimeLimit(60);

/// The user's `oc`, or else their `kubectl`.
Result<QString> findKustomizeProgram();

/// Returns the output of `PROGRAM kustomize FOLDER`. An error quotes the program's message.
Result<QByteArray> runKustomize(const QString &program, const QString &folder, const std::stop_token &stop,
                                std::chrono::milliseconds timeLimit = kustomizeTimeLimit);

} // namespace slipway
