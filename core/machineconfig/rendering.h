#pragma once

#include "gates/gates.h"
#include "ignition/merge.h"
#include "machineconfig/machineconfig.h"
#include "machineconfig/nodes.h"
#include "parallel/lazy.h"

namespace slipway {

/// The operator runs twice: once at install, for the first nodes, and again in the cluster.
enum class Mode { Cluster, Bootstrap };

struct RenderOptions {
    Mode mode = Mode::Cluster;
    QList<Kind> ignoredKinds; ///< As if the operator did not read them.
    bool isAsExported = false; ///< With each object once and in YAML, as an export writes it.
};

struct RenderedPool {
    Pool pool;
    QList<MachineConfigPtr> sources; ///< In merge order.
    Value spec; ///< Absent if the pool is not rendered.
    Lazy<QString> renderedName; ///< Hashing takes longer than merging, and most answers need no name.
    QMap<QString, Contributions> origins; ///< By node path; the indexes are into `sources`.
    bool isExact = false; ///< The name is the one that the cluster will use.
    QString whyNotExact;

    bool isRendered() const { return spec.exists(); }
    /// The rendered MachineConfig as a whole object.
    Value manifest() const { return machineConfigManifest(renderedName.get(), {}, spec); }
};

struct Rendering {
    Version release;
    QList<RenderedPool> pools; ///< Sorted by name.
    QList<MachineConfigPtr> configs; ///< All that a pool could select, sorted by name.
    NodePlacement nodes; ///< The workspace's. There are none yet at bootstrap.
    Findings findings;

    const RenderedPool *pool(QStringView name) const;
    QStringList poolNames() const;
    NodePlacement placementOf(const Objects &otherNodes) const;
};

/// What the machine-config operator makes of the workspace. Work that `previous` has done already is reused;
/// for the cluster's mode it must be of that mode, since bootstrap checks less.
Rendering render(const ClusterReader &cluster, const Release &release, const Gates &gates,
                 const RenderOptions &options = {}, const Rendering *previous = nullptr);

/// The two halves of `render`. They are apart so that an edit of a Node renders nothing again.
Rendering renderConfigs(const ClusterReader &cluster, const Release &release, const Gates &gates,
                        const RenderOptions &options, const Rendering *previous);
Rendering withNodesOf(const ClusterReader &cluster, Rendering rendering);

/// Pools whose recorded sources in a dump are not all in the workspace.
Findings findMissingSources(const Rendering &rendering);

} // namespace slipway
