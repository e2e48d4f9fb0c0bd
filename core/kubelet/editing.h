#pragma once

#include "kubelet/policy.h"
#include "workspace/fileedit.h"

namespace slipway {

/// Writes the minimum where the topology has it, adding a node config if need be. An empty text removes it.
Result<FileEdit> editMinimum(const Workspace &workspace, const Minimum &minimum, const QString &text);

/// So many nodes of one pool at one version.
struct FleetLine {
    QString pool;
    int count = 0;
    QString version;
};

/// A new file of stand-in Nodes. Fails for a pool or version that no Node could have.
Result<FileEdit> addSketchedFleet(const Workspace &workspace, const QList<FleetLine> &lines);

/// A new file with the Nodes in what `oc get nodes` printed: YAML, JSON or its table.
Result<FileEdit> addPastedFleet(const Workspace &workspace, const QByteArray &utf8);

} // namespace slipway
