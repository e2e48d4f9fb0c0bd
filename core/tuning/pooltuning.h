#pragma once

#include "tuning/commandline.h"
#include "tuning/cpulayout.h"

namespace slipway {

/// The name of the MachineConfig that carries a pool's command line.
QString tunedConfigNameOf(const QString &pool);

/// What the Node Tuning Operator does on the nodes of one pool.
struct PoolTuning {
    Hardware hardware;
    std::optional<CpuLayout> layout; ///< If a PerformanceProfile selects the pool.
    Recommendation winner; ///< If the nodes have several, the first that goes by the pool's labels.
    CommandLine line;
    bool isApplied = false; ///< The operator writes the line into the pool's MachineConfig.
    bool isRecommendedFor = false; ///< Some entry names the pool by labels, so its MachineConfig is never deleted.
    /// While the processor is only assumed, the fingerprint of the line on each other one that the nodes may have.
    QMap<Processor, QByteArray> onOtherProcessors;

    /// Whether the pool's kernel arguments rest on `hardware`.
    bool restsOnHardware() const { return isApplied && line.dependsOnNode; }
    /// A sentence with the profile that wins, and what its arguments are for or why they are unknown.
    QString describe() const;
};

} // namespace slipway
