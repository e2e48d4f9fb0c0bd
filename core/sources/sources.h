#pragma once

#include "sources/manifestfile.h"
#include "sources/request.h"

#include <QHash>
#include <QMap>

namespace slipway {

class SourceTree;

/// The gate manifests and CRDs of an extracted release.
struct Payload {
    QString folder; ///< Empty if there is none.
    QList<Value> documents;

    bool operator==(const Payload &) const = default;
};

/// What came from the disk, kept so that the next snapshot need not read it again.
struct DiskState {
    QList<SourceRoot> roots;
    QList<ManifestFilePtr> built; ///< What the user's Kustomize made of each root, if the request asks for that.
    SourceRoot dump;
    Payload payload;
};

/// What the user's Helm made of a chart.
struct RenderedChart {
    QByteArray digest; ///< Of all that Helm was given.
    Result<QByteArray> output;
    ManifestFilePtr file; ///< The chart's `Chart.yaml`, holding the objects and findings.
};

/// The parsed files of one PATH, with unsaved text in place of the disk's.
struct ParsedRoot {
    QString path;
    bool isFolder = false;
    QList<ManifestFilePtr> files;
    Findings findings; ///< About what was not read.
    ManifestFilePtr built; ///< Null unless the user's Kustomize was run.
    QList<Chart> charts;
    QList<RenderedChart> rendered; ///< Empty unless the request asks for that. Their files are among `files`.

    /// The real path of the folder, or of the file's folder.
    QString realFolder() const;
};

/// How files are read when they are compared with a commit: as git would commit them.
struct CommitView {
    QSet<QString> ignored; ///< Real paths. A folder stands for all that it holds.
    /// The change itself names this dump or payload in `slipway.yaml`, and must not hide manifests that way.
    bool distrustsDump = false;
    bool distrustsPayload = false;
    bool distrustsClusterFolders = false; ///< The same, for those that it names for one cluster.

    /// Whether git ignores the path, or a folder between it and `realFolder`.
    bool ignores(const QString &realPath, const QString &realFolder) const;
    /// The root without the files that git ignores, except the settings. A PATH itself always counts.
    SourceRoot appliedTo(SourceRoot root) const;
};

/// An immutable snapshot of a workspace's files, as parsed documents. It knows nothing of clusters.
struct Sources {
    WorkspaceRequest request;
    DiskState disk;
    QHash<QString, QByteArray> unsaved;
    CommitView commitView;
    Settings settings;
    QList<Settings> clusterSettings; ///< The entries of `clusters`, or else each `slipway.yaml` below a PATH.
    QList<ParsedRoot> roots;
    QList<ManifestFilePtr> dumpFiles;
    QHash<QString, ManifestFilePtr> parsed; ///< All of those files, by path.
    QSet<QString> ownPaths; ///< Of the files in `roots`.
    QMap<QString, ManifestFilePtr> chartFiles; ///< The files of the charts, unparsed, by path.
    std::shared_ptr<const SourceTree> tree; ///< The parsed files, and the others that a build may read.
    Findings findings; ///< About `slipway.yaml`, and about the dump and payload that it names.

    /// Among `parsed`, `chartFiles` and what builds have read beside those. Null for any other.
    ManifestFilePtr fileAt(const QString &path) const;
    QByteArray bytesOf(const QString &file) const;
    /// The text as UTF-8, by line. It is made when first asked for, and kept until the file changes.
    LineIndex linesOf(const QString &file) const;
    bool isDumpFile(const QString &file) const;
    /// Whether a must-gather's namespaces were put off, so that the snapshot is not whole yet.
    bool lacksGatherNamespaces() const;
    /// The folder that new files go into.
    QString topFolder() const;
    /// The text with the workspace's folder taken off the front of each path in it.
    QString withShortPaths(QString text) const;
};

using SourcesPtr = std::shared_ptr<const Sources>;

struct ReadOptions {
    QHash<QString, QByteArray> unsaved; ///< By path: text that stands in for the disk's.
    SourcesPtr previous; ///< Its unchanged files are not parsed again.
    bool trustsPreviousDisk = false; ///< Nor are they read again, if the request is the same.
    /// The other side of a comparison. Where both have the same bytes at the same path below their PATH, this side
    /// takes that side's very objects, so that the engines can reuse their results too.
    SourcesPtr otherSide;
    QStringList excluded; ///< Files and folders to leave out where they lie under a PATH.
    CommitView commitView;
    bool skipsGatherNamespaces = false;
    QString topFolder; ///< If set, builds read what is below this folder, in place of the usual bounds.
    Progress progress;
};

/// Fails only for wrong usage, such as a PATH that cannot be opened. All else is a finding.
Result<SourcesPtr> readSources(const WorkspaceRequest &request, const ReadOptions &options = {});

/// The same files over the dump and payload that one cluster's settings name. It is `sources` itself if they name no
/// others.
Result<SourcesPtr> withAttachmentsOf(const Settings &settings, const SourcesPtr &sources,
                                     const ReadOptions &options = {});

} // namespace slipway
