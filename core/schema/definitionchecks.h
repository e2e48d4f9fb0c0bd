#pragma once

#include "schema/steps.h"

namespace slipway {

/// What the API server asks of a CustomResourceDefinition itself. `definition` has no value of a wrong type, but for
/// those below the top of a schema, which are looked at here.
RuleResults checkDefinition(const Field &definition);

} // namespace slipway
