#pragma once

#include "release/release.h"

namespace slipway {

namespace annotations {
inline constexpr const char *majorVersions = "release.openshift.io/major-version";
inline constexpr const char *featureSet = "release.openshift.io/feature-set";
} // namespace annotations

/// The value of a profile's annotation that makes a FeatureGate a gate manifest.
inline constexpr const char *gateManifestMark = "false-except-for-the-config-operator";

/// The annotation by which a payload's manifest belongs to a profile.
QByteArray profileAnnotation(Profile profile);

/// Replaces the release's gates and sets by those of the gate manifests among a payload's documents.
void applyPayload(const QString &folder, const QList<Value> &documents, Release &release);

/// The gate names in the list `enabled` or `disabled` of an entry of a FeatureGate's status.
QStringList gateNamesIn(const Value &list);

} // namespace slipway
