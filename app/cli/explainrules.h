#pragma once

#include "command.h"

namespace slipway {

/// `slipway explain [RULE...]`: the catalogue's entries, or a list of all rules.
Outcome explainRules(const Invocation &invocation);

} // namespace slipway
