#pragma once

#include "finding/phrase.h"

namespace slipway {

enum class Example {
    OneCluster,
    Fleet, ///< A base and three clusters.
};

/// The folder of the user's own copy of a bundled example. It is made on first use, and keeps what is saved in it.
Result<QString> exampleFolder(Example example);

/// Writes a bundled example into a folder.
Result<void> copyExample(const QString &folder, Example example = Example::OneCluster);

} // namespace slipway
