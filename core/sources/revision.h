#pragma once

#include "host/git.h"
#include "sources/sources.h"

namespace slipway {

/// A workspace's files as a commit has them. They last as long as the checkout.
struct SourcesAtCommit {
    SourcesPtr sources;
    CheckoutPtr checkout;
    CommitView workTreeView; ///< How to read the work tree for a comparison with them.
    bool isEmpty = false; ///< The commit has none of the paths.
};

/// In the one repository that holds all the workspace's paths.
Result<GitCommit> commitFor(const Sources &sources, const QString &revision, const std::stop_token &stop = {});

/// Reads the same paths with the same options, over the same dump. A path that the commit lacks is empty.
Result<SourcesAtCommit> readAtCommit(const Sources &now, const GitCommit &commit, const ReadOptions &options = {});

/// The work tree's sources as git would commit them. This is `now` itself where that makes no difference.
Result<SourcesPtr> asGitWouldCommit(const SourcesPtr &now, const CommitView &view);

} // namespace slipway
