#pragma once

#include "document/value.h"

// The projected volume through which a pod gets its service account's token.
namespace slipway {

inline constexpr const char *tokenVolumePrefix = "kube-api-access-";

/// The server ends the volume's name with five random characters. Slipway uses x's.
const Value &tokenVolume();

/// Whether a volume projects only what `tokenVolume()` does, with any expiry.
bool holdsOnlyToken(const Value &volume);

} // namespace slipway
