#pragma once

#include "finding/phrase.h"

namespace slipway {

/// The folder of the user's own copy of the bundled example. It is made on first use, and keeps what is saved in it.
Result<QString> exampleFolder();

/// Writes the bundled example into a folder.
Result<void> copyExample(const QString &folder);

} // namespace slipway
