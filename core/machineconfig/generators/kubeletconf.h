#pragma once

#include "release/release.h"

// kubelet.conf as the operator handles it: through the kubelet's Go type.
namespace slipway {

/// What Go's decoder makes of `field`: keys take their proper case, and durations and quantities their canonical form.
/// Unknown keys are warnings, and wrong types errors.
Value decodeKubeletConf(const Field &field, const Release &release, Findings &findings);

/// Lays a decoded KubeletConfig over the base. A zero never replaces a value, which is a warning.
Value mergeKubeletConf(const Value &base, const Field &changes, const Release &release, Findings &findings);

/// The file's bytes: zeros are left out, except where the Go type always writes them.
QByteArray kubeletConfText(const Value &conf, const Release &release);

/// Every leaf by its dotted key, such as "evictionHard.memory.available". A list is one leaf.
QMap<QString, Field> kubeletKeys(const Field &conf);

} // namespace slipway
