#include "host/git.h"

#include "document/reader.h"
#include "host/disk.h"
#include "host/gitcommand.h"
#include "host/worktree.h"
#include "host/writing.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

struct TreeEntry {
    enum class Type { File, Executable, Link, Submodule };

    Type type = Type::File;
    QByteArray id;
    QString path;
};

QString checkoutPrefix()
{
    return joinPath(realPath(QDir::tempPath()), u"slipway-revision-"_s);
}

Result<QString> topOf(const QString &path, const std::stop_token &stop)
{
    const QString real = realPath(path);
    return askGit(inspect(real).type == EntryType::Folder ? real : folderOf(real),
                  {u"rev-parse"_s, u"--show-toplevel"_s},
                  phrase(u"%1 is not in a git repository. Compare it with another folder instead.", real), stop)
        .transform([](const QByteArray &line) { return realPath(toText(line.chopped(1))); });
}

TreeEntry::Type typeOfGitMode(const QByteArray &mode)
{
    if (mode == "160000")
        return TreeEntry::Type::Submodule;
    if (mode == "120000")
        return TreeEntry::Type::Link;
    return mode == "100755" ? TreeEntry::Type::Executable : TreeEntry::Type::File;
}

/// Parses a record of `ls-tree`: mode, type and id, then a tab and the path.
TreeEntry treeEntryOf(const QByteArray &record)
{
    const qsizetype tab = record.indexOf('\t');
    const QByteArrayList words = record.left(tab).simplified().split(' ');
    return {typeOfGitMode(words.value(0)), words.value(2), toText(record.mid(tab + 1))};
}

Result<QList<TreeEntry>> listTree(const GitCommit &commit, const QStringList &paths, const std::stop_token &stop)
{
    QStringList arguments{u"ls-tree"_s, u"-r"_s, u"-z"_s, commit.id, u"--"_s};
    for (const QString &path : paths)
        arguments.append(QDir(commit.top).relativeFilePath(realPath(path)));
    return askGit(commit.top, arguments, phrase(u"git cannot list the files of %1.", commit.revision), stop)
        .transform([](const QByteArray &listing) {
            QList<TreeEntry> entries;
            for (const QByteArray &record : listing.split('\0')) {
                // git itself refuses to check out such a path.
                if (TreeEntry entry = treeEntryOf(record); leadsDownOnly(entry.path))
                    entries.append(std::move(entry));
            }
            return entries;
        });
}

/// Reads the size from a line of `cat-file`, which has the id, the type and the size. Gives -1 for what is no blob.
qint64 blobSizeIn(const QByteArray &line)
{
    const QByteArrayList words = line.split(' ');
    return words.value(1) == "blob" ? words.value(2).toLongLong() : -1;
}

Result<QByteArrayList> readBlobs(const GitCommit &commit, const QList<TreeEntry> &entries, const std::stop_token &stop)
{
    QByteArray ids;
    for (const TreeEntry &entry : entries)
        ids += entry.id + '\n';
    const QString refusal = phrase(u"This clone lacks files of %1, and Slipway never fetches. Check that commit out "
                                   u"once, or clone without --filter.",
                                   commit.revision);
    const Result<QByteArray> sizes = askGit(commit.top, {u"cat-file"_s, u"--batch-check"_s}, refusal, stop, ids);
    if (!sizes)
        return std::unexpected(sizes.error());
    const QByteArrayList headers = sizes->split('\n').mid(0, entries.size());
    qint64 total = 0;
    for (const QByteArray &header : headers) {
        if (blobSizeIn(header) < 0)
            return std::unexpected(refusal);
        total += blobSizeIn(header);
    }
    if (total > limits::fileBytes)
        return failure(u"The files of %1 are larger than 1 GiB. Check it out, and compare the two folders.",
                       commit.revision);

    const Result<QByteArray> batch = askGit(commit.top, {u"cat-file"_s, u"--batch"_s}, refusal, stop, ids);
    if (!batch)
        return std::unexpected(batch.error());
    QByteArrayList blobs;
    qsizetype offset = 0;
    for (const QByteArray &header : headers) {
        if (!QByteArrayView(*batch).mid(offset).startsWith(header))
            return std::unexpected(refusal);
        blobs.append(batch->mid(offset + header.size() + 1, blobSizeIn(header)));
        offset += header.size() + blobs.last().size() + 2;
    }
    return blobs;
}

/// Takes out the entries that a sparse checkout leaves out, and notes those that have changed since the commit.
Result<void> leaveOutSparse(QList<TreeEntry> &entries, Checkout &checkout, const std::stop_token &stop)
{
    Result<QHash<QString, QByteArray>> absent = listOutsideSparseCheckout(checkout.commit.top, stop);
    if (!absent)
        return std::unexpected(absent.error());
    QSet<QString> unchanged;
    for (const TreeEntry &entry : std::as_const(entries)) {
        if (absent->value(entry.path) == entry.id)
            unchanged.insert(entry.path);
    }
    entries.removeIf([&](const TreeEntry &entry) { return absent->contains(entry.path); });
    for (const QString &path : absent->keys()) {
        if (!unchanged.contains(path))
            checkout.unseenChanges.append(joinPath(checkout.root(), path));
    }
    checkout.unseenChanges.sort();
    return {};
}

Result<void> writeTree(const QString &root, const QList<TreeEntry> &entries, const QByteArrayList &blobs)
{
    QList<FileToWrite> files;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (entries[index].type != TreeEntry::Type::Link)
            files.append({entries[index].path, blobs[index]});
    }
    if (const auto written = writeFiles(root, files, Durability::Temporary); !written)
        return failure(u"Cannot write a temporary copy of the revision: %1.", written.error());
    // Links are created last and never below another link, so nothing is written through a link.
    for (qsizetype index = 0; index < entries.size(); ++index) {
        const QString path = joinPath(root, entries[index].path);
        if (entries[index].type == TreeEntry::Type::Executable)
            QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner);
        if (entries[index].type == TreeEntry::Type::Link && realPath(folderOf(path)) == folderOf(path)
            && QDir().mkpath(folderOf(path)))
            QFile::link(toText(blobs[index]), path);
    }
    return {};
}

} // namespace

Result<GitCommit> findCommit(const QString &path, const QString &revision, const std::stop_token &stop)
{
    if (revision.isEmpty() || revision.startsWith(u'-'))
        return failure(u"%1 is not a revision: none is empty or starts with a dash. Name a branch, a tag or a commit.",
                       quoted(revision));
    return topOf(path, stop).and_then([&](const QString &top) {
        const QString unknown =
            phrase(u"The repository %1 has no revision %2. Check its spelling, or fetch it.", top, quoted(revision));
        const QString unrelated =
            phrase(u"HEAD and %1 have no commit in common. If the clone is shallow, run \"git fetch --unshallow\".",
                   quoted(revision));
        return askGit(top, {u"rev-parse"_s, u"--verify"_s, u"--quiet"_s, revision + u"^{commit}"_s}, unknown, stop)
            .and_then([&](const QByteArray &id) {
                return askGit(top, {u"merge-base"_s, u"HEAD"_s, toText(id.trimmed())}, unrelated, stop);
            })
            .transform([&](const QByteArray &id) { return GitCommit{top, toText(id.trimmed()), revision}; });
    });
}

Result<QStringList> listRevisions(const QString &path, const std::stop_token &stop)
{
    const QStringList arguments{u"for-each-ref"_s, u"--sort=-creatordate"_s, u"--format=%(refname:short)"_s,
                                u"refs/heads"_s,   u"refs/remotes"_s,        u"refs/tags"_s};
    return topOf(path, stop)
        .and_then([&](const QString &top) { return askGit(top, arguments, u"git cannot list the branches."_s, stop); })
        .transform([](const QByteArray &lines) { return toText(lines).split(u'\n', Qt::SkipEmptyParts); });
}

Checkout::Checkout(GitCommit commit)
    : commit(std::move(commit))
    , folder(checkoutPrefix() + u"XXXXXX"_s)
    , janitor(folder.path())
{
}

QString Checkout::counterpartOf(const QString &path) const
{
    const QString real = realPath(path);
    return isWithin(real, commit.top) ? QDir::cleanPath(joinPath(root(), QDir(commit.top).relativeFilePath(real)))
                                      : QString();
}

QString Checkout::withRevisionPaths(QString text) const
{
    const QString prefix = root();
    return text.replace(prefix + u'/', commit.revision + u':').replace(prefix, commit.revision);
}

bool isInCheckout(const QString &path)
{
    return path.startsWith(checkoutPrefix());
}

Result<CheckoutPtr> checkOut(const GitCommit &commit, const QStringList &paths, const std::stop_token &stop)
{
    auto entries = listTree(commit, paths, stop);
    if (entries && !paths.isEmpty() && std::ranges::contains(*entries, TreeEntry::Type::Link, &TreeEntry::type))
        entries = listTree(commit, {}, stop);
    if (!entries)
        return std::unexpected(entries.error());

    const auto checkout = std::make_shared<Checkout>(commit);
    if (!checkout->folder.isValid())
        return failure(u"Cannot make a temporary folder: %1.", checkout->folder.errorString());

    if (const auto leftOut = leaveOutSparse(*entries, *checkout, stop); !leftOut)
        return std::unexpected(leftOut.error());
    const auto isSubmodule = [](const TreeEntry &entry) { return entry.type == TreeEntry::Type::Submodule; };
    for (const TreeEntry &entry : std::as_const(*entries)) {
        if (isSubmodule(entry))
            checkout->submodules.append(joinPath(checkout->root(), entry.path));
    }
    entries->removeIf(isSubmodule);
    QStringList files;
    for (const TreeEntry &entry : std::as_const(*entries))
        files.append(entry.path);
    return readBlobs(commit, *entries, stop)
        .and_then([&](const QByteArrayList &blobs) { return withWorkTreeLineEnds(commit.top, files, blobs, stop); })
        .and_then([&](const QByteArrayList &blobs) { return writeTree(checkout->root(), *entries, blobs); })
        .transform([&]() -> CheckoutPtr { return checkout; });
}

} // namespace slipway
