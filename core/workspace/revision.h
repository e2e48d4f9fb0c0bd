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
Result<WorkspaceAtCommit> readAtCommit(const Workspace &now, const GitCommit &commit, const Reading &reading = {});

} // namespace slipway
