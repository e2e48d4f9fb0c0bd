#pragma once

#include "identity/kind.h"

#include <QString>

// The help texts of `resources/schemas/help`. A path has no indexes, as in "spec.files[].path".
namespace slipway {

/// What a built-in kind is for. It is empty if nothing is written about it.
QString kindHelp(Kind kind);

/// Help for a field of a built-in kind: the kind's own entry for the longest ending of the path, or else a shared one.
QString builtInHelp(Kind kind, const QByteArray &path);

/// Help for a key of a block that no schema describes, such as "kubeletConfig.maxPods" or "metadata.name".
QString sharedHelp(const QByteArray &path);

} // namespace slipway
