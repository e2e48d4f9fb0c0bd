#pragma once

#include "editing/fileedit.h"
#include "kubelet/policy.h"

namespace slipway {

/// Writes the minimum where the topology has it, adding a node config if need be. An empty text removes it.
Result<FileEdit> editMinimum(const Cluster &cluster, const Minimum &minimum, const QString &text);

/// Newest first: the versions that the nodes run, and the first of each minor that the release supports.
QStringList likelyMinimums(const KubeletPolicy &policy, const Release &release);

/// A number of nodes in one pool that run one version.
struct FleetLine {
    QString pool;
    int count = 0;
    QString version;
};

/// Fails for an empty sketch, and for a pool or version that no Node could have.
Result<void> checkSketch(const QList<FleetLine> &lines);

/// A new file of stand-in Nodes.
Result<FileEdit> addSketchedFleet(const Cluster &cluster, const QList<FleetLine> &lines);

/// A new file with the Nodes in what `oc get nodes` printed: YAML, JSON or its table.
Result<FileEdit> addPastedFleet(const Cluster &cluster, const QByteArray &utf8);

} // namespace slipway
