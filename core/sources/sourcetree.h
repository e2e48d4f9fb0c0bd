#pragma once

#include "host/disk.h"
#include "sources/sources.h"

#include <QMap>

#include <mutex>

namespace slipway {

struct BuildCache; // See kustomize/cache.h.

/// The files that a build may read: the workspace's own, unsaved text, and those above a PATH within bounds.
///
/// The bounds are the top of the git work tree. Outside git they are the current folder or three folders above the
/// PATH, whichever is higher. Each answer is kept, so one tree sees one state of the disk. Any thread may ask.
class SourceTree
{
public:
    /// Where builds keep their results. It passes to the next snapshot's tree.
    struct Builds {
        std::mutex mutex;
        std::shared_ptr<BuildCache> cache;
        bool isShared = false; ///< Another tree has the same cache, so it must be copied before it is changed.
    };

    struct Entry {
        QString path; ///< As spelt.
        QString real;
        EntryType type = EntryType::Missing;
        bool isInBounds = false;
    };

    /// `options.previous` saves parsing and building again.
    SourceTree(const Sources &sources, const ReadOptions &options);

    /// The path as findings spell it: a PATH as given and then the path below it, or else with no `..` that can be
    /// resolved. The other functions take any spelling.
    QString spelt(const QString &path) const;
    Entry entryAt(const QString &path) const;
    /// Absolute, with links resolved.
    QString realPathOf(const QString &path) const { return entryAt(path).real; }
    /// Missing also for what is out of bounds.
    EntryType typeOf(const QString &path) const { return entryAt(path).type; }
    bool isInBounds(const QString &path) const { return entryAt(path).isInBounds; }

    /// A file of any name. It is parsed once. An error gives only the cause.
    Result<ManifestFilePtr> file(const QString &path) const;
    /// With new unsaved files.
    Result<QList<DiskEntry>> list(const QString &folder) const;
    /// Its path, or nothing.
    QString kustomizationIn(const QString &folder) const;

    /// What has been read so far that `Sources::parsed` lacks, sorted by path.
    QList<ManifestFilePtr> filesFromElsewhere() const;
    /// One of those, or null.
    ManifestFilePtr fileFromElsewhere(const QString &path) const;
    /// Every file that has been asked for so far, the workspace's own too.
    QStringList requestedFiles() const;

    Builds &builds() const { return m_builds; }

private:
    QString absolute(const QString &path) const;
    Result<ManifestFilePtr> read(const QString &path) const;

    QHash<QString, ManifestFilePtr> m_parsed;
    QSet<QString> m_ownPaths;
    QMap<QString, ManifestFilePtr> m_before; ///< What the previous tree read from elsewhere.
    QString m_currentFolder;
    QList<std::pair<QString, QString>> m_roots; ///< Each PATH's folder: absolute, and as given.
    QStringList m_bounds;
    QHash<QString, QByteArray> m_unsaved; ///< By absolute path.
    QSet<QString> m_unsavedFolders; ///< Every folder above those.

    mutable std::recursive_mutex m_mutex; ///< Around the three answers below.
    mutable QHash<QString, Entry> m_entries;
    mutable QMap<QString, ManifestFilePtr> m_elsewhere;
    mutable QStringList m_requested; ///< With repeats.
    mutable Builds m_builds;
};

} // namespace slipway
