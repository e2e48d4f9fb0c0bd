#pragma once

#include "machineconfig/rendering.h"

namespace slipway {

/// Which pool updates which node.
struct NodePlacement {
    QMap<QString, Objects> nodesByPool;
    Findings findings; ///< About nodes that several custom pools claim.
};

/// Master beats a custom pool, which beats worker. Windows nodes have no pool.
NodePlacement placeNodes(const Objects &nodes, const Rendering &rendering);

/// How many of a pool's nodes may update at once.
std::expected<qint64, Finding> maxUnavailableOf(const Pool &pool, qsizetype nodeCount);

} // namespace slipway
