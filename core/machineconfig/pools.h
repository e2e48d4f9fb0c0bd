#pragma once

#include "kube/selector.h"
#include "sources/object.h"

namespace slipway {

struct Pool {
    QString name;
    Field manifest; ///< For master and worker, the installer's if the workspace has none.

    const Value &labels() const { return manifest.value()["metadata"]["labels"]; }
    /// Neither master, worker nor arbiter.
    bool isCustom() const;
    /// Whose templates its nodes start from: master, arbiter or worker.
    QString templateRole() const;
    bool isControlPlane() const;
};

/// The defined pools, with master and worker always among them, sorted by name.
QList<Pool> poolsFrom(const Objects &defined);

} // namespace slipway
