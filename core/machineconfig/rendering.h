#pragma once

#include "gates/gates.h"
#include "ignition/merge.h"
#include "machineconfig/machineconfig.h"
#include "machineconfig/nodes.h"
#include "machineconfig/templatevalue.h"
#include "parallel/lazy.h"

namespace slipway {

struct PoolTuning; // See tuning/pooltuning.h.

/// The operator runs twice: once at install, for the first nodes, and again in the cluster.
enum class Mode { Cluster, Bootstrap };

struct RenderOptions {
    Mode mode = Mode::Cluster;
    QList<Kind> ignoredKinds; ///< These kinds are treated as if the operator did not read them.
    bool isAsExported = false; ///< Treats each object as written once and in YAML, as an export writes it.
    /// The cluster-wide inputs as they were before a change. They tell what in a dump's templates has been taken away.
    Objects earlierInputs;
};

/// What a pool of a hosted cluster is rendered from.
struct HostedInputs {
    ClusterPtr cluster; ///< As its NodePool sees it.
    Version release; ///< The NodePool's own.
    QStringList missingConfigMaps;
};

struct RenderedPool {
    Pool pool;
    QList<MachineConfigPtr> sources; ///< In merge order.
    Value spec; ///< Absent if the pool is not rendered.
    Lazy<QString> renderedName; ///< Hashing takes longer than merging, and most answers need no name.
    QMap<QString, Contributions> origins; ///< By node path; the indexes are into `sources`.
    QMap<QString, TemplateValues> filledFrom; ///< By node path, where a template has the last word.
    bool isExact = false; ///< The name is the one that the cluster will use.
    QString whyNotExact;
    std::optional<HostedInputs> hosted;
    std::shared_ptr<const PoolTuning> tuning; ///< Null in a cluster without Tuneds and PerformanceProfiles.

    bool isRendered() const { return spec.exists(); }
    /// The rendered MachineConfig as a whole object.
    Value manifest() const { return machineConfigManifest(renderedName.get(), {}, spec); }
};

struct Rendering {
    Version release;
    QList<RenderedPool> pools; ///< Sorted by name. Those of a hosted cluster are its NodePools.
    QList<MachineConfigPtr> configs; ///< All that a pool could select, sorted by name.
    NodePlacement nodes; ///< The cluster's Nodes. There are none yet at bootstrap.
    Findings findings;
    QString workersName = u"worker"_s; ///< The pool for which `worker` stands: if hosted, the NodePool in view.

    const RenderedPool *pool(QStringView name) const;
    const RenderedPool &workers() const { return *pool(workersName); }
    QStringList poolNames() const;
    /// The roles that a MachineConfig can have. `worker` is always one, since it reaches every NodePool.
    QStringList roles() const;
    NodePlacement placementOf(const Objects &otherNodes) const;
};

/// What the machine-config operator makes of the cluster. It reuses work from `previous`. In cluster mode, `previous`
/// must be in cluster mode too, since bootstrap checks less.
Rendering render(const ClusterReader &cluster, const Release &release, const Gates &gates,
                 const RenderOptions &options = {}, const Rendering *previous = nullptr);

/// The two halves of `render`. They are apart so that an edit of a Node renders nothing again.
Rendering renderConfigs(const ClusterReader &cluster, const Release &release, const Gates &gates,
                        const RenderOptions &options, const Rendering *previous);
Rendering withNodesOf(const ClusterReader &cluster, Rendering rendering, const Rendering *previous = nullptr);

/// One run of the operator, which knows no NodePools. For a hosted cluster it renders only `worker`.
Rendering renderMachineConfigPools(const ClusterReader &cluster, const Release &release, const Gates &gates,
                                   const RenderOptions &options, const Rendering *previous);

/// Reports the pools for which a dump records sources that are missing from the input.
Findings findMissingSources(const Rendering &rendering);

} // namespace slipway
