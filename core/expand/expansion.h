#pragma once

#include "expand/budget.h"
#include "expand/nodepool.h"
#include "sources/objectindex.h"
#include "sources/sources.h"

// Some files and objects stand for others. Each step below takes an `Expansion`, and puts those others into it.
// An object that a step makes names what it was made from as its `parent`.
namespace slipway {

namespace acm {
struct Delivery;
}

/// The manifests of one cluster, on their way from source files to the objects that the cluster would get.
struct Expansion {
    const Sources &sources;
    const Settings &settings;
    const ObjectIndex *earlier = nullptr; ///< The objects before the last edit, to keep those that come out the same.
    QString clusterName;
    Value clusterLabels; ///< What Placements see. Absent if nothing states them.
    QList<ManifestFilePtr> files; ///< The user's own, in input order, with those that give no object.
    ObjectIndex index; ///< Has the dump's objects at first, and those of `files` once the steps on files are done.
    QList<NodePoolConfig> nodePools; ///< Sorted by name.
    Objects staleButaneOutput; ///< Committed output that differs from what its Butane file gives, and is not used.
    std::shared_ptr<const acm::Delivery> policies;
    ExpansionBudget budget;
    Findings findings;
};

// The steps on files, in the order in which they run.

/// Gives each Butane file its MachineConfig. Drops the files that Butane takes in, and Butane's committed output.
void expandButaneFiles(Expansion &expansion);

/// Generators that Slipway does not run pull in configuration without a spec, to complete it or only to check its
/// status. Taken for whole objects, those would stop the pools. This marks them as fragments, each with a warning.
void expandPolicyGenerators(Expansion &expansion);

// The steps on objects.

/// Fills `policies`, and puts what those that reach the cluster enforce into the index.
void expandPolicies(Expansion &expansion);

/// Fills `nodePools`. What their ConfigMaps hold stays out of the index, since two NodePools may use the same names.
void expandNodePools(Expansion &expansion);

} // namespace slipway
