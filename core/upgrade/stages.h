#pragma once

#include "machineconfig/renderedworkspace.h"

// The cluster at each release of an upgrade. An upgraded cluster is not a fresh one: it keeps what it once had.
namespace slipway {

/// The workspace in its own release, but with the built-in templates, since those of later releases are not known.
RenderedWorkspace firstStage(const Workspace &workspace);

/// The same cluster after its upgrade to `release`, which must be the next one.
RenderedWorkspace nextStage(const RenderedWorkspace &stage, Version release);

/// `spec.cgroupMode` of the Node config if it asks for v1, or else an absent value.
Field cgroupV1Setting(const Workspace &workspace);

} // namespace slipway
