#pragma once

#include "finding/finding.h"
#include "machineconfig/pools.h"

#include <QMap>

namespace slipway {

/// Which pool updates which node.
struct NodePlacement {
    Objects all;
    QMap<QString, Objects> nodesByPool;
    Findings findings; ///< About nodes that several custom pools claim.

    /// Each node's pool, keyed by the node's name.
    QHash<QString, QString> poolsByNode() const;
};

/// Master beats a custom pool, which beats worker. Windows nodes have no pool.
/// A hosted node is in the NodePool that its label names, or without the label in the only one.
NodePlacement placeNodes(const Objects &nodes, const QList<Pool> &pools);

/// How many of a pool's nodes may update at once.
std::expected<qint64, Finding> maxUnavailableOf(const Pool &pool, qsizetype nodeCount);

} // namespace slipway
