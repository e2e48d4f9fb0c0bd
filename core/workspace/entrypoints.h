#pragma once

#include "sources/sourcetree.h"
#include "workspace/workspace.h"

#include <QMap>

namespace slipway {

/// The files in and below a folder, in input order, and what was not read there.
struct FolderContents {
    QString path;
    QList<ManifestFilePtr> files;
    Findings findings;
};

/// Turns paths into entry points. They may lie above a PATH, within the bounds of a `SourceTree`.
class EntryPointReader
{
public:
    EntryPointReader(const Sources &sources, std::stop_token stop);

    const Sources &sources() const { return m_sources; }
    const SourceTree &tree() const { return m_tree; }

    FolderContents contentsOf(const QString &folder);
    /// Builds a folder's kustomization, with the further keys of `edits`.
    EntryPoint build(const QString &folder, const Field &edits = {});
    /// The folder's own kustomization. If it has none, those below it that no other includes and that are no Component.
    QList<EntryPoint> overlaysIn(const FolderContents &contents);

private:
    void walk(const QString &folder, int depth, FolderContents &contents);
    QStringList includedBy(const QString &prefix);
    QSet<QString> includedAtAnyDepth(const QString &prefix);

    const Sources &m_sources;
    const SourceTree &m_tree;
    std::stop_token m_stop;
    QList<ManifestFilePtr> m_files; ///< Those of the PATHs that are folders.
    QMap<QString, qsizetype> m_indexByPath;
    QSet<QString> m_walkedFolders;
    QHash<QString, FolderContents> m_contents;
    QHash<QString, QStringList> m_includes;
};

/// The paths by which PolicyGenTemplates name their sources. Each starts at a library that is not stated.
QStringList templateSourcesIn(const QList<ManifestFilePtr> &files);

/// The files as they are written.
EntryPoint plainEntryPoint(const FolderContents &contents);

/// A folder as one cluster, in input order: its overlays, the installer's files, and the manifests that have no
/// kustomization in or above their folder, unless a build draws on that folder. Without overlays, all its files.
QList<EntryPoint> withLooseFiles(const FolderContents &contents, const QList<EntryPoint> &overlays);

} // namespace slipway
