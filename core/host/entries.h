#pragma once

#include "finding/phrase.h"

// Moving and removing files and folders. A link itself is affected, not its target. An error gives only the cause.
namespace slipway {

/// Creates the parent folders of `to`, and never replaces an existing entry.
Result<void> moveEntry(const QString &from, const QString &to);
Result<void> moveEntryToTrash(const QString &path);
/// A folder is removed with all its contents.
Result<void> removeEntry(const QString &path);
/// Creates the folder if necessary, and makes it accessible to its owner only.
Result<void> makePrivateFolder(const QString &path);

} // namespace slipway
