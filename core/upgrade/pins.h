#pragma once

#include "machineconfig/draftdefaults.h"
#include "upgrade/defaults.h"

// Whether the objects that are meant to keep old kubelet defaults do so.
namespace slipway {

/// A MachineConfig `NN-POOL-NAME` or a KubeletConfig `pin-POOL-kubelet-defaults`, as the last release treats it.
struct Pin {
    ObjectPtr object;
    QString shadowedBy; ///< The MachineConfig that writes kubelet.conf after it. Empty if the pin holds.

    bool holds() const { return shadowedBy.isEmpty(); }
    bool freezesFile() const { return holds() && object->is(kinds::machineConfig); }
};

QString kubeletConfigPinName(const QString &pool);

QList<Pin> pinsOf(const RenderedPool &pool, const Cluster &cluster);

/// The KubeletConfig behind the pool's kubelet.conf, by name. Empty if none writes it last.
QString kubeletConfigBehind(const MachineConfig &source);

/// `pin-shadowed`, `pin-removable` and `pin-freezes-file`.
Findings judgePins(const QString &pool, const QList<Pin> &pins);

/// `pin-removable` for the config by which OpenShift itself keeps auto sizing off, while it does.
Findings judgeAutoSizingPin(const QList<DefaultChange> &defaults, const RenderedCluster &last);

/// `pin-missing` for each pool that lacks the pin which a draft of the stage's own release requires.
Findings findMissingPins(const RenderedCluster &stage);

} // namespace slipway
