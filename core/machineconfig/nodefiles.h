#pragma once

#include "machineconfig/rendering.h"

namespace slipway {

/// One path on a pool's nodes, as the merge leaves it.
struct NodeEntry {
    enum class Type { File, Directory, Link, Unit, DropIn };

    Type type = Type::File;
    QString path;
    Value entry;
    bool hasUnknownText = false; ///< A template writes this path, and Slipway does not know its text.

    bool isSecret() const;
};

/// By path. Units and drop-ins are under /etc/systemd/system, also those that only change a unit of the OS.
QMap<QString, NodeEntry> nodeEntriesOf(const RenderedPool &pool);

/// The bytes that a node gets, or the reason why Slipway cannot tell.
Result<QByteArray> contentsOf(const NodeEntry &entry);

/// Such as "0644, gzip", "enabled" or "link to /run/x".
QString attributesOf(const NodeEntry &entry);

/// How two renderings of a pool differ.
struct PoolDifference {
    QStringList paths; ///< The sorted paths of the entries that were added, removed or changed.
    QStringList fields; ///< The other differing fields, such as "kernelArguments" or "config.passwd".

    bool isEmpty() const { return paths.isEmpty() && fields.isEmpty(); }
};

PoolDifference differenceBetween(const RenderedPool &one, const RenderedPool &other);

} // namespace slipway
