#pragma once

#include "finding/phrase.h"

#include <QMap>

#include <chrono>
#include <stop_token>

namespace slipway {

/// One run of a program that the user has installed. The arguments are passed unchanged, without a shell.
struct ProgramCall {
    QString program;
    QStringList arguments;
    QString title; ///< For messages, such as "oc kustomize".
    QByteArray input;
    QStringList unsetVariables;
    QMap<QString, QString> variables;
    std::chrono::milliseconds timeLimit = std::chrono::seconds(60);
};

struct ProgramOutput {
    bool hasSucceeded = false;
    QByteArray out;
    QString errorOutput; ///< The end of standard error.
};

/// Fails if the program does not start, or has to be stopped.
Result<ProgramOutput> runProgram(const ProgramCall &call, const std::stop_token &stop);

} // namespace slipway
