#pragma once

#include "host/writing.h"
#include "release/facts.h"

// What `make update` in openshift/api generates from the gates, byte for byte.
namespace slipway {

/// The gates of one profile and feature set, for a run of major versions.
struct GateManifest {
    Profile profile = Profile::SelfManagedHA;
    QString featureSet;
    QList<int> majors; ///< Empty where a payload serves only its own.
    QStringList enabled;
    QStringList disabled;

    QString path() const;
};

/// Sorted by path.
QList<GateManifest> gateManifestsOf(const ReleaseFacts &release);

/// `features.md` and the gate manifests, sorted by path.
QList<FileToWrite> payloadFilesOf(const ReleaseFacts &release);

} // namespace slipway
