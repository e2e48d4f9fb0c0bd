#pragma once

#include "cluster/cluster.h"
#include "host/git.h"

namespace slipway {

/// A state of the manifests that can be compared with another.
struct ManifestState {
    enum class Kind {
        LastSave,
        OtherCluster, ///< Another cluster of the workspace, as it is in the editor.
        Running, ///< The cluster as its dump shows it.
        Folder,
        MergeBase, ///< Where the work tree's history parts from the revision's.
    };

    Kind kind = Kind::LastSave;
    QString name; ///< The cluster's name, the folder's path, or the revision.

    /// Such as "last save", "stage" or "main (merge base)".
    QString title() const;
    bool isOtherCluster() const { return kind == Kind::OtherCluster; }
    /// Whether it is a state of all the workspace's clusters, and not of one alone.
    bool isWholeWorkspace() const { return kind != Kind::OtherCluster && kind != Kind::Running; }
    bool operator==(const ManifestState &) const = default;
};

/// The cluster as one state of the manifests describes it.
struct Baseline {
    ManifestState state;
    ClusterPtr cluster;
    CheckoutPtr checkout; ///< Holds the files of a revision.
    CommitView workTreeView; ///< How to read the work tree beside that revision.
};

/// Reads that state with the options of `now`, and over its dump. `known` is reused if its commit is the same.
Result<Baseline> readBaseline(const ManifestState &state, const ClusterPtr &now, ReadOptions options,
                              const Baseline &known = {});

/// What to compare the baseline with. Beside a revision that is the workspace as git would commit it, and else `now`.
Result<ClusterPtr> comparableWith(const Baseline &baseline, const ClusterPtr &now);

} // namespace slipway
