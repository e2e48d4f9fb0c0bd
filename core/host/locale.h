#pragma once

namespace slipway {

/// Qt switches to a UTF-8 locale with a four-line complaint, and most CI jobs have none. Call this before it starts.
void ensureUtf8Locale();

} // namespace slipway
