#pragma once

#include "kubechecks/features.h"
#include "release/release.h"
#include "schema/crd.h"

#include <QHash>

namespace slipway {

/// Everything that decides which schema an object gets.
struct SchemaSource {
    SchemaTarget target;
    /// By the kind that they define, as an id without a name: the payload's CRDs, then the dump's and the workspace's.
    /// The last one that applies is used.
    QHash<ObjectId, QList<Value>> definitions;
    /// The workspace has a HostedCluster or a NodePool, so other objects may be for the management cluster too.
    bool reachesManagementCluster = false;
    KubeFeatures features;

    bool operator==(const SchemaSource &) const = default;
};

/// A feature set that the release lacks counts as Default.
SchemaSource schemaSourceOf(const ClusterReader &cluster, const Release &release, const QString &featureSet);

struct ServedKind {
    QByteArray group;
    QByteArray version;
    QByteArray kind;
    QByteArray plural;
    bool isNamespaced = false;

    VersionedKind key() const { return {{group, kind}, version}; }
};

/// The kinds of the catalogue and of the CRDs at hand that the cluster serves, in each of their versions, sorted.
QList<ServedKind> servedKinds(const SchemaSource &source);

/// Why the cluster does not know an object by the apiVersion and kind that it has.
struct Unserved {
    QString message;
    QByteArray key = "apiVersion"; ///< The key to correct: this, or "kind".
    QString wanted; ///< The value that the key needs, if only one would do.
};

using SchemaLookup = std::expected<KindSchemaPtr, Unserved>;

/// Holds null if Slipway has no schema for the kind, which an add-on may then serve.
SchemaLookup findSchema(const SchemaSource &source, Kind kind, const QByteArray &version);

} // namespace slipway
