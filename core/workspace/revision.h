#pragma once

#include "host/git.h"
#include "workspace/workspace.h"

namespace slipway {

/// A workspace as a commit has it. Its files last as long as the checkout.
struct WorkspaceAtCommit {
    WorkspacePtr workspace;
    CheckoutPtr checkout;
};

/// The commit to compare a workspace with: the merge base of its repository's HEAD and `revision`.
Result<GitCommit> baseCommitOf(const Workspace &workspace, const QString &revision, const std::stop_token &stop = {});

/// Reads the same paths with the same options, over the same cluster. A path that the commit lacks is empty.
Result<WorkspaceAtCommit> readAtCommit(const Workspace &now, const GitCommit &commit, const Reading &reading = {});

} // namespace slipway
