#pragma once

#include "release/release.h"

namespace slipway {

/// Replaces the release's gates and sets by those of the gate manifests among a payload's documents.
void applyPayload(const QString &folder, const QList<Value> &documents, Release &release);

/// The gate names in the list `enabled` or `disabled` of an entry of a FeatureGate's status.
QStringList gateNamesIn(const Value &list);

} // namespace slipway
