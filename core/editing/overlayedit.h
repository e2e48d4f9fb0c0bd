#pragma once

#include "editing/fileedit.h"

// Edits of what a kustomization delivers.
namespace slipway {

/// The cluster's kustomization that delivers the object, with all that it builds. Null if there is none.
ManifestFilePtr kustomizationDelivering(const Object &object, const Cluster &cluster);

/// Edits the base or the patch that owns the values. If no such edit would reach the object, it adds a patch to the
/// kustomization. Where other clusters may share the owner, that patch is the edit's `narrower` one.
Result<FileEdit> editDelivered(const Cluster &cluster, const ManifestFile &kustomization, const Object &object,
                               const QList<ValueChange> &changes);

/// Appends an item to one of the kustomization's lists.
Result<FileEdit> appendToList(const Cluster &cluster, const ManifestFile &kustomization, const QByteArray &key,
                              const Value &item);

} // namespace slipway
