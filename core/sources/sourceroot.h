#pragma once

#include "finding/finding.h"
#include "finding/phrase.h"
#include "sources/filenames.h"

#include <QSet>

#include <functional>
#include <stop_token>

namespace slipway {

struct SourceFile {
    QString path; ///< The PATH as given, then the path below it.
    QByteArray bytes;
};

/// A Helm chart with all its files. None of them is read as a manifest.
struct Chart {
    QString folder;
    QList<SourceFile> files;
    QStringList unread; ///< Links that were not followed, and files that could not be read.

    QString chartFile() const;
    bool holds(const QString &path) const;
};

/// The files that one PATH stands for, in input order.
struct SourceRoot {
    QString path;
    bool isFolder = false; ///< Files found in a folder are judged more kindly than named ones.
    QList<SourceFile> files;
    QList<Chart> charts;
    QStringList folders; ///< Those that were entered.
    QStringList exportFolders; ///< Those of them that an export has written into. Its files are no sources.
    Findings findings; ///< About what was not read.
    bool lacksNamespaces = false; ///< A must-gather's namespaces were put off.
};

/// Lets a caller watch and stop long work. Both may be used from any thread.
struct Progress {
    std::stop_token stop;
    std::function<void(qsizetype filesRead)> report;
};

struct WalkOptions {
    QSet<QString> excluded; ///< Real paths of files and folders to leave out.
    QStringList allPaths; ///< All PATHs of the workspace, into which a link may lead.
    bool skipsGatherNamespaces = false;
    Progress progress;
};

/// Reads a file, a folder or "-". An empty path is the current folder. It fails only if the PATH itself cannot be
/// opened.
Result<SourceRoot> readSourceRoot(const QString &path, const WalkOptions &options = {});

/// Puts text that is not on disk in the file's place, or where a walk would find it.
void overlay(SourceRoot &root, const QString &path, const QByteArray &bytes);

} // namespace slipway
