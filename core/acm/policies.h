#pragma once

#include "acm/managedcluster.h"
#include "acm/plan.h"
#include "document/textedit.h"

#include <functional>

namespace slipway::acm {

/// Whether it is a Policy or a ConfigurationPolicy, which Slipway applies.
bool isPolicy(const Object &object);

/// The lines of a file, so that the objects in `object-templates-raw` get theirs.
using LinesOfFile = std::function<LineIndex(const QString &file)>;

/// Reads the policies among the hub's objects that reach the cluster. Without a cluster, all of them do.
PolicyPlan planPolicies(const Objects &hub, const ManagedCluster *cluster, const LinesOfFile &linesOf);

/// What the Policy would create, change or delete, as far as that can be told without a cluster.
QList<ObjectId> idsEnforcedBy(const Object &policy);

} // namespace slipway::acm
