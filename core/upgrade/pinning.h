#pragma once

#include "editing/fileedit.h"
#include "upgrade/upgrade.h"

// Making the objects that keep today's kubelet defaults through an upgrade.
namespace slipway {

enum class PinKind {
    MachineConfig, ///< A copy of the old kubelet.conf. With the prefix 50 it holds only where a draft honours it.
    KubeletConfig, ///< The old values of single fields. It holds on real releases.
};

struct PinChoice {
    PinKind kind = PinKind::KubeletConfig;
    QString prefix = u"50"_s; ///< The prefix of a MachineConfig's name.
};

/// One object to write: a new one, or a KubeletConfig of the workspace with fields added.
struct PinManifest {
    QString name;
    Value manifest;
    ObjectPtr amended;
    QList<ValueChange> additions; ///< The fields to add to `amended`.
};

struct Pinning {
    QList<PinManifest> manifests; ///< Sorted by name.
    Findings findings; ///< The findings about what could not be pinned.
};

Pinning makePins(const Upgrade &upgrade, const PinChoice &choice);

/// The cluster with the pins, as if each were the file NAME.yaml in `folder`.
ClusterPtr withPins(const Cluster &cluster, const Pinning &pinning, const QString &folder = {});

/// The cluster without the pins that the upgrade found in it, and without the KubeletConfig fields that act as pins.
ClusterPtr withoutPins(const Upgrade &upgrade);

/// Writes NAME.yaml for each pin, and gives those names. It replaces only a file that is as it wrote it.
Result<QStringList> writePins(const Pinning &pinning, const QString &folder);

/// Puts one pin into the workspace's own text.
Result<FileEdit> addPin(const Cluster &cluster, const PinManifest &pin);

} // namespace slipway
