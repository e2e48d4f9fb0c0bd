#pragma once

#include "release/release.h"
#include "schema/crd.h"

#include <QHash>

namespace slipway {

/// Everything that decides which schema an object gets.
struct SchemaSource {
    SchemaTarget target;
    /// By the kind that they define, as an id without a name: the payload's CRDs, then the workspace's. The last one
    /// that applies is used.
    QHash<ObjectId, QList<Value>> definitions;

    bool operator==(const SchemaSource &) const = default;
};

/// A feature set that the release lacks counts as Default.
SchemaSource schemaSourceOf(const Cluster &cluster, const Release &release, const QString &featureSet);

/// Returns null if Slipway has no schema for the kind. Fails if the cluster does not serve this group and version.
Result<KindSchemaPtr> findSchema(const SchemaSource &source, Kind kind, const QByteArray &version);

} // namespace slipway
