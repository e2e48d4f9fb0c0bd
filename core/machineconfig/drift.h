#pragma once

#include "machineconfig/nodefiles.h"

namespace slipway {

struct PoolDrift {
    QString name;
    Lazy<QString> bootstrapName; ///< Empty if that mode cannot render the pool.
    Lazy<QString> clusterName;
    std::array<Value, 2> specs; ///< In the same order.
    PoolDifference difference;
    QStringList causes;

    bool matches() const { return specs[0].exists() && specs[0] == specs[1]; }
};

/// A node boots with the bootstrap name. If the cluster then computes another, the install never ends.
struct Drift {
    Rendering bootstrap;
    QList<PoolDrift> pools; ///< Sorted by name.
    Findings findings; ///< Bootstrap's, and one for each pool that drifts.
};

/// Renders as bootstrap does with `options`, and compares that with the cluster's rendering.
Drift findDrift(const Workspace &workspace, const Release &release, const Gates &gates, const Rendering &cluster,
                RenderOptions options = {});

/// The comparison alone, for a `bootstrap` that was rendered with `options`.
Drift driftBetween(const Workspace &workspace, const Rendering &bootstrap, const Rendering &cluster,
                   const RenderOptions &options, const Drift *previous = nullptr);

/// The kinds that bootstrap reads, for `--bootstrap-ignores`.
QList<Kind> kindsReadAtBootstrap();

/// The causes of drift that no manifest shows.
QStringList unseenCausesOfDrift();

} // namespace slipway
