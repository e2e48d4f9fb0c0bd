#pragma once

#include "finding/phrase.h"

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

enum class CommitChoice {
    Itself,
    MergeBase, ///< Where the history of HEAD parts from the revision's: what a pull request is compared with.
};

/// In the repository that holds `path`.
Result<GitCommit> findCommit(const QString &path, const QString &revision, CommitChoice choice,
                             const std::stop_token &stop = {});

/// Branches and tags, newest first.
Result<QStringList> listRevisions(const QString &path, const std::stop_token &stop = {});

/// Files of a commit in a temporary folder, which goes with this object.
struct Checkout {
    explicit Checkout(GitCommit commit);
    GitCommit commit;
    QTemporaryDir folder;
    QStringList submodules; ///< Their paths in the folder. They are left empty.

    QString root() const { return folder.path(); }
    /// Where a path of the work tree is in the folder. Empty for one outside the repository.
    QString counterpartOf(const QString &path) const;
    /// The text with each path in the folder spelt as git would: "main:manifests/a.yaml".
    QString withRevisionPaths(QString text) const;
};

using CheckoutPtr = std::shared_ptr<const Checkout>;

/// Whether the path lies in the folder of any checkout.
bool isInCheckout(const QString &path);

/// Copies what the commit has at `paths` of the work tree. It copies all if there are none, or if a link among them
/// could lead elsewhere.
Result<CheckoutPtr> checkOut(const GitCommit &commit, const QStringList &paths, const std::stop_token &stop = {});

} // namespace slipway
