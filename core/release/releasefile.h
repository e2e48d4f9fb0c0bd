#pragma once

#include "release/facts.h"

// The format of `resources/releases/`. Each layer states what it changes: a mapping merges by key, where `~`
// removes one, and anything else replaces. The files are Slipway's own, so a fault in one is a bug and throws.
namespace slipway {

ReleaseFacts readReleaseFacts(Version version, const QByteArrayList &layers);
MachineFacts readMachineFacts(const QByteArrayList &layers);

} // namespace slipway
