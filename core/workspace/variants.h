#pragma once

#include "workspace/workspace.h"

// A workspace as it would be, for questions that start with "what if". No file's text changes.
namespace slipway {

/// With these objects in place of all that it has.
WorkspacePtr withObjects(const Workspace &workspace, const Objects &objects);

/// With each object in the place of the one that has its identity, or else at the end.
WorkspacePtr withApplied(const Workspace &workspace, const Objects &applied);

/// Judged against another release, with that release's built-in gates.
WorkspacePtr withRelease(const Workspace &workspace, Version release);

/// `after` without the cluster's copies of the objects that `before` has and it lacks, and without all that those own.
/// It is `after` itself if the cluster has none.
WorkspacePtr withoutDeleted(const WorkspacePtr &after, const Workspace &before);

} // namespace slipway
