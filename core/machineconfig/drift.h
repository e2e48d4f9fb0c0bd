#pragma once

#include "machineconfig/nodefiles.h"

namespace slipway {

struct PoolDrift {
    QString name;
    Lazy<QString> bootstrapName; ///< Empty if that mode cannot render the pool.
    Lazy<QString> clusterName;
    std::array<Value, 2> specs; ///< The specs at bootstrap and in the cluster.
    PoolDifference difference;
    QStringList causes;

    bool matches() const { return specs[0].exists() && specs[0] == specs[1]; }
};

/// A node boots with the bootstrap name. If the cluster then computes another, the install never ends.
struct Drift {
    Rendering bootstrap;
    QList<PoolDrift> pools; ///< Sorted by name.
    Findings findings; ///< The findings of bootstrap, and one for each pool that drifts.
};

/// Renders as bootstrap does with `options`, and compares that with the cluster's rendering.
Drift findDrift(const ClusterReader &cluster, const Release &release, const Gates &gates, const Rendering &running,
                RenderOptions options = {}, const Drift *previous = nullptr);

/// Only compares, given a `bootstrap` that was rendered with `options`.
Drift driftBetween(const ClusterReader &cluster, const Rendering &bootstrap, const Rendering &running,
                   const RenderOptions &options, const Drift *previous = nullptr);

/// The causes of drift that no manifest shows.
QStringList unseenCausesOfDrift();

} // namespace slipway
