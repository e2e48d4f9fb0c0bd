#pragma once

#include "cluster/reader.h"

#include <QMap>

namespace slipway {

struct OsImages {
    QString base;
    QString extensions;
};

/// The operator's own output in a cluster, as `oc get mc -o yaml` or a must-gather gives it.
struct Dump {
    QMap<QString, ObjectPtr> own; ///< The operator's configs by name, without the rendered ones.
    bool hasRendered = false;
    OsImages osImages;

    bool hasTemplatesFor(const QString &role) const;
    std::optional<QByteArray> fileIn(const QString &name, const QString &path) const;
    /// The kubelet.conf in one of the operator's configs, or an absent value.
    Value kubeletConfIn(const QString &name) const;
};

Dump readDump(const ClusterReader &cluster);

/// The cluster without the dump's templates and rendered configs, so that it can be compared with a release for which
/// no dump exists.
ClusterPtr withBuiltInTemplates(const Cluster &cluster);

/// `00-ROLE`, `01-ROLE-container-runtime` and `01-ROLE-kubelet`.
std::array<QString, 3> templateNames(const QString &role);

/// The two configs by which one release keeps defaults that the next changes: CRI-O's limits, and auto sizing.
std::array<QString, 2> upgradeGuardNames(const QString &role);

} // namespace slipway
