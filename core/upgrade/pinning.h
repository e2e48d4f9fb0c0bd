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
    QString prefix = u"50"_s; ///< Of a MachineConfig's name.
};

/// One object to write: a new one, or a KubeletConfig of the workspace with fields added.
struct PinManifest {
    QString name;
    Value manifest;
    ObjectPtr amended;
    QList<ValueChange> additions; ///< To `amended`.
};

struct Pinning {
    QList<PinManifest> manifests; ///< Sorted by name.
    Findings findings; ///< About what could not be pinned.
};

Pinning makePins(const Upgrade &upgrade, const PinChoice &choice);

/// The workspace with the pins, as if each were the file NAME.yaml in `folder`.
ClusterPtr withPins(const Cluster &cluster, const Pinning &pinning, const QString &folder = {});

/// The workspace without the pins that the upgrade has found in it, nor the fields of KubeletConfigs that act as one.
ClusterPtr withoutPins(const Upgrade &upgrade);

/// Writes NAME.yaml for each pin, and gives those names. It replaces no file that holds more than that object.
Result<QStringList> writePins(const Pinning &pinning, const QString &folder);

/// Puts one pin into the workspace's own text.
Result<FileEdit> addPin(const Cluster &cluster, const PinManifest &pin);

} // namespace slipway
