#pragma once

#include "machineconfig/pools.h"
#include "release/release.h"

#include <QMap>

namespace slipway {

/// The order in which a pool's nodes take a new config.
struct Rollout {
    bool isPaused = false;
    std::optional<qint64> maxUnavailable; ///< Has no value if the operator cannot read it.
    QList<QStringList> waves;
    QStringList waiting; ///< Sorted: the nodes that no wave takes.
    QMap<QString, QString> unavailable; ///< The reason for each unavailable node, such as "cordoned".
    Findings findings;
};

enum class PoolUpdate { None, Pending };

Rollout planRollout(const Pool &pool, const Objects &nodes, PoolUpdate update, const Release &release);

/// The status of one of an object's conditions, such as "True". Empty if it has no such condition.
QByteArray conditionStatus(const Object &object, QByteArrayView type);

/// How many nodes install-config or its NodePool gives a pool, for a workspace without Nodes.
std::optional<qsizetype> plannedNodeCount(const QString &pool, const Cluster &cluster);

} // namespace slipway
