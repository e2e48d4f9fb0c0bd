#pragma once

#include "kubechecks/input.h"

// What claims, persistent volumes and the volumes of pods have in common.
namespace slipway::kubechecks {

void requireAccessModes(const Input &modes);

enum class DataSource { Kept, Dropped };

void checkClaimSpec(const Input &spec, DataSource dataSource = DataSource::Kept);
/// A source of storage such as `nfs` or `csi`, in a pod or a PersistentVolume. Its key says which.
void checkStorageSource(const Input &source);

} // namespace slipway::kubechecks
