#pragma once

#include "finding/phrase.h"

// Moving and removing a file or a folder. A link is moved or removed itself. An error is the cause alone.
namespace slipway {

/// Makes the folders that lead to `to`, and never replaces what is there.
Result<void> moveEntry(const QString &from, const QString &to);
Result<void> moveEntryToTrash(const QString &path);
/// A folder goes with all that it holds.
Result<void> removeEntry(const QString &path);
/// Makes the folder if need be, and keeps other users out of it.
Result<void> makePrivateFolder(const QString &path);

} // namespace slipway
