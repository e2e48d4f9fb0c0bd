#pragma once

#include "finding/phrase.h"
#include "host/janitor.h"

#include <QTemporaryDir>

#include <memory>
#include <stop_token>

// Reading a repository through the user's own git. Nothing here changes its work tree, its index or its refs.
namespace slipway {

/// A commit of a repository, and the name by which the user asked for it.
struct GitCommit {
    QString top; ///< The real path of the work tree.
    QString id;
    QString revision;
};

/// The merge base of HEAD and the revision, which is what a pull request is compared with. It is looked for in the
/// repository that contains `path`.
Result<GitCommit> findCommit(const QString &path, const QString &revision, const std::stop_token &stop = {});

/// Branches and tags, newest first.
Result<QStringList> listRevisions(const QString &path, const std::stop_token &stop = {});

/// The files of a commit in a temporary folder. The folder is removed when this object or the process ends.
struct Checkout {
    explicit Checkout(GitCommit commit);
    GitCommit commit;
    QTemporaryDir folder;
    Janitor janitor;
    QStringList submodules; ///< The paths of the submodules, whose folders are left empty.
    QStringList unseenChanges; ///< Files outside a sparse checkout that the copy would not have as the index has them.

    QString root() const { return folder.path(); }
    /// Maps a path of the work tree into the temporary folder. The result is empty for a path outside the repository.
    QString counterpartOf(const QString &path) const;
    /// Rewrites each temporary path in the text as git would name it, such as "main:manifests/a.yaml".
    QString withRevisionPaths(QString text) const;
};

using CheckoutPtr = std::shared_ptr<const Checkout>;

/// Whether the path lies in the folder of any checkout.
bool isInCheckout(const QString &path);

/// Copies the commit's files at `paths` of the work tree. The whole commit is copied if `paths` is empty, or if a link
/// among the files could lead outside them. The copy has the work tree's line ends, and lacks what a sparse checkout
/// lacks.
Result<CheckoutPtr> checkOut(const GitCommit &commit, const QStringList &paths, const std::stop_token &stop = {});

} // namespace slipway
