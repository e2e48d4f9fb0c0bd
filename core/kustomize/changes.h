#pragma once

#include "kustomize/resource.h"

#include <functional>

// What has changed among the resources of two builds, so that the second can work on that alone.
namespace slipway::kustomize {

/// Whether patches and references take the two for the same resource.
bool haveSameIds(const Resource &one, const Resource &other);

/// The indexes of the resources that hold something else now. Nothing if one was added, removed, moved or renamed,
/// since that may matter to any other.
std::optional<QList<qsizetype>> changesBetween(const QList<ResourcePtr> &before, const QList<ResourcePtr> &after);

/// A run of a kustomization's edits, as far as the next run needs it.
struct EditedResources {
    QList<ResourcePtr> before;
    ResourceSet after;
    QSet<qsizetype> entangled; ///< As in `ResourceSet`.
};

/// Runs the same edits on another set of resources. It says whether they went through without a finding.
using Editor = std::function<bool(ResourceSet &)>;

/// What the edits of `last` make of `resources`, found by editing only the changed ones.
///
/// That is sound because an edit treats each resource by itself, but for the entangled ones. The result is nothing if
/// one of those has changed, or in any other doubt: the caller then edits them all.
std::optional<ResourceSet> editOnlyChanges(const EditedResources &last, const QList<ResourcePtr> &resources,
                                           const Editor &edit);

} // namespace slipway::kustomize
