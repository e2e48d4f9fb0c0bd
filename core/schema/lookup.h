#pragma once

#include "release/release.h"
#include "schema/crd.h"

namespace slipway {

/// All that decides which schema an object gets.
struct SchemaSource {
    SchemaTarget target;
    QList<Value> definitions; ///< The payload's CRDs, then the workspace's. The last that applies counts.

    bool operator==(const SchemaSource &) const = default;
};

/// A feature set that the release lacks counts as Default.
SchemaSource schemaSourceOf(const Workspace &workspace, const Release &release, const QString &featureSet);

/// Null if Slipway has no schema for the kind. It fails if the cluster does not serve the kind as it is written.
Result<KindSchemaPtr> findSchema(const SchemaSource &source, Kind kind, const QByteArray &version);

} // namespace slipway
