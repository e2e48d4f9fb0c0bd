#pragma once

#include "sources/sources.h"

namespace slipway {

/// A kustomization, a folder or a file, with what it hands to a cluster.
struct EntryPoint {
    QString path; ///< Empty for a source that could not be followed.
    QList<ManifestFilePtr> files; ///< In input order. A kustomization's file has the objects that it builds.
    QSet<QString> usedFiles; ///< Those, and all that a build read.
    Findings findings; ///< About what was not read.
    Field unbuiltSource; ///< The part of an Application or ApplicationSet that could not be followed.
    QSet<QString> includedFolders; ///< By a kustomization, at any depth, even if it fails to build.

    Objects objects() const;
};

enum class FoundBy { Settings, Application, ManagedCluster, Placement, Overlay, Folder };

/// As JSON spells it, such as "managed-cluster".
QString foundByName(FoundBy foundBy);

/// What makes up one cluster.
struct ClusterPlan {
    QString name;
    FoundBy foundBy = FoundBy::Folder;
    QList<EntryPoint> entryPoints;
    Settings settings;
    Value labels; ///< What Placements see. Absent if nothing states them.
    QString nameOnHub; ///< If it was found as a ManagedCluster or a Placement of its own objects.

    /// Of the entry points, each once.
    QStringList paths() const;
    Objects objects() const;
};

using ClusterPlanPtr = std::shared_ptr<const ClusterPlan>;

/// The clusters of a workspace's sources, and the files that none of them uses.
struct Workspace {
    SourcesPtr sources;
    QList<ClusterPlanPtr> plans; ///< At least one, sorted by name.
    QList<ManifestFilePtr> unusedFiles;
    bool mayLackSources = false; ///< Applications that Slipway could not make may use any of those.
    /// The unused files that may reach a cluster all the same: those, or else the ones with no kustomization in or
    /// above their folder.
    QSet<QString> loosePaths;
    QList<EntryPoint> leftovers; ///< They only say what was not read or followed outside every cluster.
    QList<EntryPoint> overlays; ///< What the clusters were guessed from. Empty if they are stated.
    QList<EntryPoint> applicationHolders; ///< The overlays and loose files with the Applications that were followed.

    bool hasSeveral() const { return plans.size() > 1; }
    QStringList names() const;
    /// Null if there is no such cluster.
    ClusterPlanPtr find(const QString &name) const;
};

using WorkspacePtr = std::shared_ptr<const Workspace>;

/// Finds the clusters and builds their entry points. A base is built once, however many clusters use it.
WorkspacePtr workspaceOf(const SourcesPtr &sources, const std::stop_token &stop = {});

/// `readSources`, then `workspaceOf`.
Result<WorkspacePtr> readWorkspace(const WorkspaceRequest &request, const ReadOptions &options = {});

/// One side of a comparison, with its clusters guessed as the other side's are. Otherwise a change of the guess could
/// pass for no change. It is `side` itself if that makes no difference.
WorkspacePtr alignedWith(const WorkspacePtr &side, const Workspace &other);

} // namespace slipway
