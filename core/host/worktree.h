#pragma once

#include "finding/phrase.h"

#include <QHash>
#include <QSet>

#include <stop_token>

// Where the files in a work tree are not what git would commit. `top` is the work tree's real path.
namespace slipway {

/// The real paths of what git ignores. A folder stands for all that it holds.
Result<QSet<QString>> listIgnored(const QString &top, const std::stop_token &stop);

/// The files that a sparse checkout leaves out: the ids of their blobs in the index, by their paths below `top`.
Result<QHash<QString, QByteArray>> listOutsideSparseCheckout(const QString &top, const std::stop_token &stop);

/// The blobs of these paths below `top`, each with the line ends of the work tree's file if git would convert those.
Result<QByteArrayList> withWorkTreeLineEnds(const QString &top, const QStringList &paths, QByteArrayList blobs,
                                            const std::stop_token &stop);

} // namespace slipway
