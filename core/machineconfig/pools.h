#pragma once

#include "kube/selector.h"
#include "sources/object.h"

namespace slipway {

struct Pool {
    QString name;
    Field manifest; ///< For master and worker, this is the installer's manifest if the cluster has none.

    const Value &labels() const { return manifest.value()["metadata"]["labels"]; }
    /// Whether the pool is neither master, worker nor arbiter.
    bool isCustom() const;
    /// The role whose templates the pool's nodes start from: master, arbiter or worker.
    QString templateRole() const;
    bool isControlPlane() const;
};

/// The defined pools, with master and worker always among them, sorted by name.
QList<Pool> poolsFrom(const Objects &defined);

} // namespace slipway
