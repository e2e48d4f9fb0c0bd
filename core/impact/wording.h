#pragma once

#include "impact/impact.h"

// An impact in a few words, the same on the command line, in a report and in the studio.
namespace slipway {

/// How much a change disturbs a cluster, least first.
enum class Disturbance { Nothing, Quiet, Services, Drain, Reboot, Unknown, Refused };

Disturbance disturbanceOf(const Transition &transition);
Disturbance disturbanceOf(const PoolImpact &pool);
/// The worst of all pools and moving nodes.
Disturbance disturbanceOf(const Impact &impact);

/// A sentence, such as "Nodes reboot."
QString headlineOf(Disturbance disturbance);

/// Such as "12 nodes reboot", "chronyd.service restarts on 3 nodes" or "no change".
QString describeOutcome(const PoolImpact &pool);
QString describeOutcome(const NodeMove &move);

/// Such as "worker: 12 nodes reboot", "master: no change" and "3 gates turn on", worst first. Empty if nothing changes.
QStringList describeConsequences(const Impact &impact);
QStringList describeGateChanges(const GateChanges &gates);

/// Such as "no policy covers it" or "default policy for /etc/containers/registries.d".
QString reasonForActions(const NodeChange &change);
/// A sentence on the drain that no action shows; empty if there is none.
QString reasonForDrain(const Transition &transition);

/// Such as "4 waves of up to 3 nodes, 1 node waits". Empty if no node is known to move or wait.
QString describeRollout(const PoolImpact &pool);

} // namespace slipway
