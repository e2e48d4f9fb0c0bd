#pragma once

#include "host/git.h"
#include "workspace/workspace.h"

namespace slipway {

/// A workspace as a commit has it. Its files last as long as the checkout.
struct WorkspaceAtCommit {
    WorkspacePtr workspace;
    CheckoutPtr checkout;
};

/// In the one repository that holds all the workspace's paths.
Result<GitCommit> commitFor(const Workspace &workspace, const QString &revision, CommitChoice choice,
                            const std::stop_token &stop = {});

/// Reads the same paths with the same options, over the same cluster. A path that the commit lacks is empty.
/// If the commit has none of the paths, it is the same cluster without manifests, and so has today's `release`.
Result<WorkspaceAtCommit> readAtCommit(const Workspace &now, Version release, const GitCommit &commit,
                                       const ReadOptions &reading = {});

} // namespace slipway
