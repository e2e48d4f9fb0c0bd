#pragma once

#include "expand/nodepool.h"
#include "sources/objectindex.h"
#include "sources/sources.h"

namespace slipway {

namespace acm {
struct Delivery;
}
struct ClusterPlan;
struct Workspace;

/// One cluster as its manifests describe it: an immutable set of objects, with its settings and lookups.
/// Engines see it through a `ClusterReader`.
struct Cluster {
    SourcesPtr sources;
    std::shared_ptr<const Workspace> workspace; ///< With the other clusters of the same files.
    std::shared_ptr<const ClusterPlan> plan; ///< Null for what has none of the user's files.
    QString name;
    bool coversUnused = false; ///< Its review also covers the workspace's files that no cluster uses.
    Settings settings;
    std::optional<Version> release; ///< If one was asked for. It wins over the settings and the objects.
    Topology topology = Topology::Standalone;
    Payload payload;

    QList<ManifestFilePtr> files; ///< The user's own, in input order, with those that gave no object.
    ObjectIndex index;
    Field installConfig;
    QList<NodePoolConfig> nodePools; ///< Sorted by name. Empty unless it is hosted.
    ObjectPtr nodePool; ///< The one in view, for which `worker` stands.
    bool nodePoolsFollowRelease = false; ///< They are supposed to run the cluster's release, whatever their images.
    Objects staleButaneOutput;
    std::shared_ptr<const acm::Delivery> policies; ///< Null if the user has none.
    Findings findings; ///< About reading and expanding.

    ObjectIndex dumpIndex; ///< The dump's objects, before the user's took their places.
    bool isDumpAlone = false; ///< It stands for the running cluster, and has none of the user's files.

    bool hasDump() const { return !dumpIndex.copies().isEmpty(); }
    /// The objects of a kind as `oc apply` leaves them, the dump's among them.
    Objects all(Kind kind) const { return index.appliedOf(kind); }
    ObjectPtr find(Kind kind, const QString &name, const QString &nameSpace = {}) const;
    ObjectPtr find(const ObjectId &id) const { return find(id.kind(), id.name(), id.nameSpace()); }
    /// The object named `cluster`, in whatever namespace: the API server ignores it on these kinds.
    ObjectPtr singleton(Kind kind) const;
    ObjectPtr last(Kind kind) const;
    /// Every copy of the user's own objects: what `convert` lists.
    Objects writtenObjects() const;
    /// Those of them that would reach a cluster as they are: what `validate` checks and `export` writes.
    Objects ownObjects() const;
    /// What policies create or change. `validate` checks these too, and `diff` compares them.
    Objects deliveredObjects() const;
    /// Those, with the templates that are only checked.
    Objects objectsOfPolicies() const;
};

using ClusterPtr = std::shared_ptr<const Cluster>;

/// Every file of the workspace for a list of files, in input order. Those of the cluster have the objects that they
/// give it.
QList<ManifestFilePtr> listedFiles(const Cluster &cluster);

struct FileCounts {
    qsizetype read = 0;
    qsizetype leftOut = 0; ///< Found, but unreadable, unused or without anything that counts.
};

/// A file that several of them share counts once.
FileCounts countFiles(const QList<const Cluster *> &clusters);

/// A warning if the PATHs gave nothing to check, and no other warning or error says why.
Findings warnIfNoManifests(const Cluster &cluster);

/// The running cluster as its dump shows it, which the user's manifests are an update of. Null without a dump.
ClusterPtr runningClusterOf(const Cluster &cluster);

enum class UnusedFiles { LeftOut, Covered };

/// Expands a plan into its cluster. Fails only if the request names a NodePool that is not there. `options` are for
/// reading the cluster's own dump. `earlier` is the same cluster before an edit, and saves the engines work.
Result<ClusterPtr> clusterOf(const std::shared_ptr<const Workspace> &workspace,
                             const std::shared_ptr<const ClusterPlan> &plan, UnusedFiles unused,
                             const ReadOptions &options = {}, const Cluster *earlier = nullptr);

/// The cluster that the request names, or the only one. Fails if there is no such cluster, or several.
Result<ClusterPtr> chosenClusterOf(const std::shared_ptr<const Workspace> &workspace, const ReadOptions &options = {});

/// The one that the request names, or else all, sorted by name. Of several, none covers the unused files.
Result<QList<ClusterPtr>> clustersOf(const std::shared_ptr<const Workspace> &workspace);

/// A cluster without a name or objects, which covers what no cluster uses.
ClusterPtr libraryOf(const std::shared_ptr<const Workspace> &workspace);

/// `readWorkspace`, then `chosenClusterOf`.
Result<ClusterPtr> readCluster(const WorkspaceRequest &request, const ReadOptions &options = {});
/// `readWorkspace`, then `clustersOf`.
Result<QList<ClusterPtr>> readClusters(const WorkspaceRequest &request);

} // namespace slipway
