#pragma once

#include "document/value.h"

// The projected volume through which a pod gets its service account's token.
namespace slipway {

inline constexpr const char *tokenVolumePrefix = "kube-api-access-";

/// The server picks five random characters for the name; this one has x's.
const Value &tokenVolume();

/// Whether a volume projects nothing but what that one does, with any expiry.
bool holdsOnlyToken(const Value &volume);

} // namespace slipway
