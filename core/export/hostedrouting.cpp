#include "export/hostedrouting.h"

#include "expand/nodepoolrouting.h"
#include "export/targets.h"

#include <algorithm>

namespace slipway {
namespace {

QString whyHomeless(const Object &object)
{
    if (object.is(kinds::featureGate))
        return u"Set the gates in the HostedCluster's spec.configuration.featureGate."_s;
    if (object.is(kinds::nodePool))
        return u"It belongs to another HostedCluster. Check its namespace and spec.clusterName."_s;
    return phrase(u"HyperShift has no place for a %1. Remove it.", object.kind);
}

} // namespace

Destination HostedRouting::destinationOf(const Object &object) const
{
    const bool isBesideCluster = object.is(kinds::nameSpace)
        ? object.name == hostedCluster->nameSpace
        : (object.is(kinds::configMap) || object.is(kinds::secret)) && object.nameSpace == hostedCluster->nameSpace;
    if (object.is(kinds::hostedCluster) || isNodePoolOf(*hostedCluster, object) || isBesideCluster)
        return Destination::Management;
    if (!configurationKeyOf(object).isEmpty())
        return Destination::Configuration;
    if (isNodePoolConfig(object.type()))
        return Destination::NodeConfig;
    if (isNodePoolTuning(object.type()))
        return Destination::Tuning;
    if (isStandaloneOnly(object.type()) || object.is(kinds::featureGate) || object.is(kinds::nodePool)
        || object.group == groups::machineConfiguration)
        return Destination::Nowhere;
    return Destination::Guest;
}

Findings HostedRouting::checkRoute(const Object &object) const
{
    const Destination destination = destinationOf(object);
    if (destination == Destination::Nowhere)
        return {{Rule::ExportHostedUnsupported, object.place(), u"This object is left out. "_s + whyHomeless(object)}};
    if (destination == Destination::Management || destination == Destination::Guest)
        return checkNotLocal(object);
    if ((destination != Destination::NodeConfig && destination != Destination::Tuning)
        || std::ranges::any_of(nodePools,
                               [&](const ObjectPtr &nodePool) { return reachesNodePool(object, *nodePool); }))
        return {};
    return {{Rule::ExportHostedNoPool, object.place(),
             phrase(u"No NodePool has the role %1, so this object is left out. %2", rolesOf(object).first(),
                    remedyForRole(object, hostedCluster->name))}};
}

std::expected<HostedRouting, Finding> routingOf(const Cluster &cluster)
{
    const auto own = [&](Kind kind) {
        Objects objects = cluster.all(kind);
        objects.removeIf([](const ObjectPtr &object) {
            return object->origin == Object::Origin::Dump || object->origin == Object::Origin::Policy;
        });
        return objects;
    };
    const Objects clusters = own(kinds::hostedCluster);
    if (clusters.isEmpty())
        return std::unexpected(
            Finding(Rule::ExportHostedNoCluster, {}, u"The workspace has no HostedCluster. Add one."_s));
    if (clusters.size() > 1) {
        return std::unexpected(
            Finding(Rule::ExportHostedNoCluster, clusters[1]->place(),
                    phrase(u"An export is for one HostedCluster, and %1 has another. Give each a folder of its own.",
                           fileAndLine(clusters.first()->place())))
                .withRelated(clusters.first()->place(), u"The other HostedCluster"_s));
    }
    HostedRouting routing{clusters.first()};
    for (const ObjectPtr &nodePool : own(kinds::nodePool)) {
        if (isNodePoolOf(*routing.hostedCluster, *nodePool))
            routing.nodePools.append(nodePool);
    }
    return routing;
}

} // namespace slipway
