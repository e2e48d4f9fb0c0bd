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

} // namespace slipway
