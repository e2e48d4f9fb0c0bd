#pragma once

#include "sources/object.h"

// Which NodePool gets which object. HyperShift would put every node config on every node that is given it, whatever
// role it names, so Slipway does the aiming. The preview and the export both follow this file.
namespace slipway {

/// Whether HyperShift takes this kind in the ConfigMaps of a NodePool's `spec.config`.
bool isNodePoolConfig(Kind kind);
/// The same for `spec.tuningConfig`.
bool isNodePoolTuning(Kind kind);
/// Whether this kind shapes the nodes of a standalone cluster, and HyperShift has no place for it.
bool isStandaloneOnly(Kind kind);
/// A NodePool takes one such object. A PerformanceProfile stands for a KubeletConfig.
bool configuresKubelet(const Object &object);

bool isNodePoolOf(const Object &hostedCluster, const Object &object);

/// The roles that node config or tuning names; `worker` if it names none.
QStringList rolesOf(const Object &object);
/// Whether node config or tuning that is in no ConfigMap is meant for that NodePool.
bool reachesNodePool(const Object &object, const Object &nodePool);
/// How to make an object reach a NodePool, when it reaches none.
QString remedyForRole(const Object &object, const QString &clusterName);

/// The object with its role and selectors replaced, as HyperShift hands it to the operators.
ObjectPtr aimedAtWorkers(const ObjectPtr &object);

/// The ConfigMap in which an export delivers this object. It replaces one of that name in the workspace.
QString configMapNameFor(const Object &object, const Object &nodePool);

/// The key of a HostedCluster's `spec.configuration` that takes this object's spec; empty if there is none.
QByteArray configurationKeyOf(const Object &object);
/// The config objects named `cluster` that a HostedCluster's `spec.configuration` stands for.
Objects configurationOf(const Object &hostedCluster);

} // namespace slipway
