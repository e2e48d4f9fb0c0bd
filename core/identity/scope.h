#pragma once

#include "identity/kind.h"

namespace slipway {

/// Whether Slipway knows that objects of this kind have no namespace. The API server ignores one that is written.
bool isClusterScoped(Kind kind);

} // namespace slipway
