#pragma once

#include "support/sandbox.h"

namespace slipway {

struct Run {
    int status = -1;
    QByteArray out;
    QByteArray err;

    Value json() const;
};

/// Runs `slipway` in the sandbox's folder. `words` are split at blanks.
Run runSlipway(const Sandbox &sandbox, const char *words, const QByteArray &input = {});

struct Conditions {
    QByteArray input;
    QString locale = u"C"_s; ///< As in most CI jobs. Output must be the same, with nothing more on standard error.
    QString folder; ///< To run in, below the sandbox's.
    quint64 memoryBytes = 0; ///< As `ulimit -v`, where `canLimitMemory`.
    quint64 fileBytes = 0; ///< As `ulimit -f`.
};

/// A sanitizer reserves terabytes of addresses.
#if defined(Q_OS_LINUX) && !defined(SLIPWAY_SANITIZED)
inline constexpr bool canLimitMemory = true;
#else
inline constexpr bool canLimitMemory = false;
#endif

Run runSlipwayUnder(const Conditions &conditions, const Sandbox &sandbox, const QByteArray &words);

/// Copies a folder of the checkout, such as "/resources/examples/harbour", into the sandbox. Hidden files come too.
void copyFromSource(const char *folder, const Sandbox &sandbox, const QString &below);

/// Each command that reads the current folder as a workspace, with the options that it needs.
QByteArrayList everyCommand();

} // namespace slipway
