#pragma once

#include "workspace/manifestfile.h"
#include "workspace/objectindex.h"
#include "workspace/settings.h"

namespace slipway {

/// What to read, as the command line or the studio gives it.
struct WorkspaceRequest {
    QStringList paths;
    std::optional<Version> release;
    std::optional<Topology> topology;
    QString payload;
    QString cluster;
    QString nodePool;
    bool buildsKustomizations = false;
    QString overlay; ///< The folder to build in place of each PATH's own.
    QString excludedFolder; ///< Left out where it lies under a PATH, as an export's output is.

    bool operator==(const WorkspaceRequest &) const = default;
};

/// What came from the disk, kept so that the next snapshot need not read or parse it again.
struct DiskState {
    QList<SourceRoot> roots;
    QList<ManifestFilePtr> built; ///< One for each root, with `buildsKustomizations`.
    SourceRoot cluster;
    QString payloadFolder; ///< The request's, or else that of slipway.yaml.
    QList<Value> payloadDocuments;
};

/// An immutable snapshot of the user's manifests. Every engine reads one.
struct Workspace {
    WorkspaceRequest request;
    DiskState disk;
    QHash<QString, ManifestFilePtr> parsed; ///< By path.

    QList<ManifestFilePtr> files; ///< The user's own, in input order, with those that gave no object.
    QSet<QString> ownPaths;
    ObjectIndex index;
    Settings settings;
    Field installConfig;
    Topology topology = Topology::Standalone;
    ObjectPtr nodePool; ///< The one in view.
    QStringList overlays;
    Findings findings; ///< About reading.

    /// The objects of a kind as `oc apply` leaves them, the cluster's among them.
    Objects all(Kind kind) const { return index.appliedOf(kind); }
    ObjectPtr find(Kind kind, const QString &name, const QString &nameSpace = {}) const;
    /// The object named `cluster`, in whatever namespace: the API server ignores it on these kinds.
    ObjectPtr singleton(Kind kind) const;
    ObjectPtr last(Kind kind) const;
    /// Every copy of the user's own objects: what `convert` lists.
    Objects writtenObjects() const;
    /// Those of them that would reach a cluster as they are: what `validate` checks and `export` writes.
    Objects ownObjects() const;

    QByteArray bytesOf(const QString &file) const;
    bool isClusterFile(const QString &file) const;
    /// Faults in the cluster's own objects are not the user's to fix, so they are only warnings.
    Findings downgradedForDump(Findings findings) const;
};

using WorkspacePtr = std::shared_ptr<const Workspace>;

struct FileCounts {
    qsizetype read = 0;
    qsizetype leftOut = 0; ///< Found, but unreadable or without anything that counts.
};

FileCounts countFiles(const Workspace &workspace);

/// Whether a must-gather's namespaces were put off, so that the workspace is not whole yet.
bool lacksGatherNamespaces(const Workspace &workspace);

struct ReadOptions {
    QHash<QString, QByteArray> unsaved; ///< By path: text that stands in for the disk's.
    WorkspacePtr previous; ///< Its files are not parsed again.
    bool trustsPreviousDisk = false; ///< Nor read again, if the request is the same.
    bool skipsGatherNamespaces = false;
    Progress progress;
};

/// Fails only for wrong usage, such as a PATH that cannot be opened. All else is a finding.
Result<WorkspacePtr> readWorkspace(const WorkspaceRequest &request, const ReadOptions &reading = {});

} // namespace slipway
