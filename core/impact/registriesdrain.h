#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway {

/// Why nodes drain when registries.conf goes from one entry of `storage.files` to another, such as "a mirror of quay.io
/// is removed". It is empty if they do not, and an error if the daemon cannot read either version.
Result<QString> whyRegistriesDrain(const Value &oldFile, const Value &newFile);

} // namespace slipway
