#pragma once

#include <QByteArray>

// Small manifests of nodes and hosted clusters.
namespace slipway {

QByteArray kubeletNode(const QByteArray &name, const QByteArray &version, const QByteArray &role = "worker");
QByteArray minimumKubelet(const QByteArray &version);

/// The HostedCluster `edge` in the namespace `clusters`. `configuration` is YAML in flow style.
QByteArray hostedCluster(const QByteArray &configuration = "{}", const QByteArray &release = "4.21.3");
/// One of its NodePools. `more` is further members of its spec, each after a comma.
QByteArray nodePoolOfEdge(const QByteArray &name, const QByteArray &more = {}, const QByteArray &release = "4.21.3");

} // namespace slipway
