#pragma once

#include "kube/selector.h"
#include "sources/object.h"

namespace slipway {

struct Pool {
    QString name;
    Field manifest; ///< For master and worker, this is the installer's manifest if the cluster has none.
    ObjectPtr nodePool; ///< Set if the pool stands for a NodePool. The manifest is then made from it.

    const Value &labels() const { return manifest.value()["metadata"]["labels"]; }
    /// Whether the pool is neither master, worker, arbiter nor a NodePool.
    bool isCustom() const;
    /// The role whose templates the pool's nodes start from: master, arbiter or worker.
    QString templateRole() const;
    bool isControlPlane() const;
    /// The role of the configs that are generated for it.
    QString role() const { return nodePool ? u"worker"_s : name; }
};

/// The defined pools, with master and worker always among them, sorted by name.
QList<Pool> poolsFrom(const Objects &defined);

/// A pool with the nodes of a NodePool, and its limit on how many of them update at once.
Pool poolOfNodePool(const QString &name, const ObjectPtr &nodePool);

} // namespace slipway
