#pragma once

#include "workspace/entrypoints.h"

// The clusters that Argo CD's Applications deliver to.
namespace slipway {

struct FoundClusters {
    QList<ClusterPlan> plans;
    QList<EntryPoint> leftovers; ///< Sources that could not be followed, for a destination that has no other.
    bool mayLackSources = false; ///< Something that was not built may make more Applications.
    QList<EntryPoint> holders; ///< The overlays and loose files that hold Applications.
    QHash<ObjectId, QString> unexpanded; ///< Why an ApplicationSet gives no Applications.
};

bool isApplicationOrSet(const ObjectPtr &object);

/// Follows the Applications and ApplicationSets that the overlays and the loose files hold, and those that these
/// deliver in turn. There are no plans if none of their sources is local.
FoundClusters clustersOfApplications(const QList<EntryPoint> &overlays, EntryPointReader &reader);

/// Where no source is followed: what the Applications and ApplicationSets among the objects would deliver.
QList<EntryPoint> unfollowedSourcesOf(const Objects &objects, const QHash<ObjectId, QString> &unexpanded);

} // namespace slipway
