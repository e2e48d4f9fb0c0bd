#pragma once

#include "kustomize/resource.h"
#include "sources/sourcetree.h"

namespace slipway::kustomize {

/// What a build found at a path. Its result holds for as long as all of these do.
struct Sighting {
    EntryType type = EntryType::Missing;
    bool isInBounds = false;
    QString realPath;
    ManifestFilePtr file; ///< If it was read.
    std::optional<QStringList> names; ///< If it was listed.
};

/// All that a kustomization gives beside its resources, with that of its bases.
struct BuildRecord {
    /// Whether the files are still as they were seen.
    bool holdsIn(const SourceTree &tree) const;
    /// In no order.
    QStringList changedPathsIn(const SourceTree &tree) const;

    QHash<QString, Sighting> inputs;
    QSet<QString> realFolders; ///< Of its kustomizations.
    Findings findings;
    Findings slips; ///< Warnings about how a value is written. They count only if the value survives the build.
    QList<UnbuiltInput> unbuilt;
    Weight weight; ///< Of all that was gathered and copied.
    Value openApi; ///< The first that a kustomization named.
    bool isPartial = false; ///< Objects were left out, so an edit that matches nothing may be meant for them.
    bool hasFailed = false;
};

/// The run of one kustomization and its components. It reads their files, counts their work, and takes their findings.
/// Only the first failure counts; after it, functions return whatever is at hand, and callers stop when they can.
class BuildJob
{
public:
    BuildJob(const SourceTree &tree, std::stop_token stop);

    /// A job for the rest of this one's work. It has a record of its own, and what is left of the limits.
    BuildJob branch() const;

    bool hasFailed() const { return record.hasFailed; }
    void fail(const Field &entry, const QString &message);
    /// Fails, unless the entry may be meant for objects that were left out.
    void failUnlessPartial(const Field &entry, const QString &message);
    /// Reports that an entry is not built. `what` is such as "A Helm chart".
    void leaveOut(const Field &entry, QStringView what);
    /// Notes the files that an entry which is not built may name. They are no manifests of their own.
    void noteNamedFiles(const Field &entry);
    /// If objects were left out, notes an edit that may be meant for them. `kind` is empty if it may be for any.
    void noteEdit(const Field &entry, const Value &content, const QByteArray &kind = {});
    /// Fails if two resources have one id, or if there are too many.
    void checkIds(const Field &entry, ResourceSet &resources);
    /// Takes over what a base or a branch has recorded.
    void include(const Field &entry, const BuildRecord &base);

    /// The path of what the running kustomization names.
    QString pathOf(const QString &relative) const;
    Sighting look(const QString &path);
    /// Whether the path is remote or out of bounds, which is then reported.
    bool isOutOfReach(const Field &entry, const QString &relative);
    /// Any file within bounds. Null after a failure.
    ManifestFilePtr read(const Field &entry, const QString &path);
    /// A file in or below the running kustomization's folder. Null if it is out of reach, and after a failure.
    ManifestFilePtr load(const Field &entry, const QString &relative);
    /// The first document of the file that `entry` names, read as settings are.
    Field loadDocument(const Field &entry);
    /// The names in a folder.
    QStringList list(const QString &path);
    /// The lines of the file that holds the entry.
    LineIndex linesAround(const Field &entry);

    /// Counts work and data. Each returns whether the job may go on.
    bool spend(const Field &entry, qint64 steps);
    bool grow(const Field &entry, const Weight &weight);
    /// Counts a value that is put `depth` levels deep into a resource.
    bool admit(const Field &entry, const Value &value, qsizetype depth);
    /// The value of `from`, for use in the resource: its positions are in the resource's files.
    Value copy(const Field &from, Resource &into, qsizetype depth = 0);

    BuildRecord record;
    QString folder; ///< Of the running kustomization.

private:
    bool isOutOfReach(const Field &entry, const QString &relative, const Sighting &seen);

    const SourceTree &m_tree;
    std::stop_token m_stop;
    qint64 m_steps = 0;
    Weight m_weight; ///< The record's, and that of the job that this one is a branch of.
};

Weight weightOf(const Value &value);

} // namespace slipway::kustomize
