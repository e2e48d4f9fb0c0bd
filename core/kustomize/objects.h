#pragma once

#include "finding/finding.h"
#include "kustomize/resource.h"

// From resources to the objects that engines see.
namespace slipway::kustomize {

/// Gives each of these resources that has changed a new `object`, made by the kustomization. Where `earlier` has one
/// with the same values at the same places, it takes that very one, so that engines can keep their results for it.
void makeObjects(ResourceSet &resources, const QList<qsizetype> &indexes, const Field &kustomization,
                 const ResourceSet &earlier);

/// Those of the warnings about written values whose value is in one of the objects, each with its object and field.
Findings survivingSlips(const Findings &slips, const Objects &objects);

} // namespace slipway::kustomize
