#pragma once

namespace slipway {

/// Without a UTF-8 locale, as in most CI jobs, Qt prints a four-line warning. Call this before Qt starts.
void ensureUtf8Locale();

} // namespace slipway
