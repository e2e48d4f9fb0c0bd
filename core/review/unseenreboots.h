#pragma once

#include "impact/impact.h"
#include "review/unknowns.h"

namespace slipway {

/// The changes that reboot nodes though no rendered config shows it: a pool that selects other nodes where the
/// workspace has no Nodes, a policy that selects other clusters where it has none, and another release under one dump.
QList<Unknown> unseenRebootsOf(const Impact &impact, const QList<ObjectChange> &objects);

} // namespace slipway
