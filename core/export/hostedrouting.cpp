#include "export/hostedrouting.h"

#include "expand/nodepool.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array<std::pair<QByteArrayView, QByteArrayView>, 9> configurationKeys{{
    {"APIServer", "apiServer"},
    {"Authentication", "authentication"},
    {"Image", "image"},
    {"Ingress", "ingress"},
    {"Network", "network"},
    {"OAuth", "oauth"},
    {"OperatorHub", "operatorhub"},
    {"Proxy", "proxy"},
    {"Scheduler", "scheduler"},
}};

constexpr std::array tuningKinds{Kind{"tuned.openshift.io", "Tuned"}, kinds::performanceProfile};
constexpr std::array homelessKinds{kinds::featureGate, kinds::nodeConfig, kinds::imageTagMirrorSet, kinds::imagePolicy,
                                   kinds::nodePool};

QStringList rolesInKeys(const Value &labels, QByteArrayView prefix)
{
    QStringList roles;
    for (const Value::Member &label : labels.members()) {
        if (label.key.startsWith(prefix))
            roles.append(toText(label.key.sliced(prefix.size())));
    }
    return roles;
}

QStringList rolesOf(const Object &object)
{
    const Value &spec = object.value["spec"];
    QStringList roles;
    if (object.is(kinds::machineConfig) && !object.labels()[labels::role].isZero())
        roles = {object.labels()[labels::role].toString()};
    else if (object.is(kinds::kubeletConfig) || object.is(kinds::containerRuntimeConfig))
        roles = rolesInKeys(spec["machineConfigPoolSelector"]["matchLabels"], labels::poolPrefix);
    else if (object.is(kinds::performanceProfile))
        roles = rolesInKeys(spec["nodeSelector"], "node-role.kubernetes.io/");
    return roles.isEmpty() ? QStringList{u"worker"_s} : roles;
}

bool isNodePoolOf(const Object &hostedCluster, const Object &object)
{
    return object.is(kinds::nodePool) && object.nameSpace == hostedCluster.nameSpace
        && object.value["spec"]["clusterName"].toString() == hostedCluster.name;
}

QString whyHomeless(const Object &object)
{
    if (object.is(kinds::featureGate))
        return u"Set the gates in the HostedCluster's spec.configuration.featureGate."_s;
    if (object.is(kinds::nodePool))
        return u"It belongs to another HostedCluster. Check its namespace and spec.clusterName."_s;
    return phrase(u"HyperShift has no place for a %1. Remove it.", object.kind);
}

} // namespace

QByteArray configurationKeyOf(const Object &object)
{
    for (const auto &[kind, key] : configurationKeys) {
        if (object.is({groups::config, kind}) && object.name == u"cluster")
            return key.toByteArray();
    }
    return {};
}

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
    if (std::ranges::contains(tuningKinds, object.type()))
        return Destination::Tuning;
    if (std::ranges::contains(homelessKinds, object.type()) || object.group == groups::machineConfiguration)
        return Destination::Nowhere;
    return Destination::Guest;
}

bool HostedRouting::reaches(const Object &object, const QString &nodePool) const
{
    return std::ranges::any_of(rolesOf(object), [&](const QString &role) {
        return role == u"worker"
            || (role != u"master" && (nodePool == role || nodePool == hostedCluster->name + u'-' + role));
    });
}

Findings HostedRouting::checkRoute(const Object &object) const
{
    const Destination destination = destinationOf(object);
    if (destination == Destination::Nowhere)
        return {{Rule::ExportHostedUnsupported, object.place(), u"This object is left out. "_s + whyHomeless(object)}};
    if ((destination != Destination::NodeConfig && destination != Destination::Tuning)
        || std::ranges::any_of(nodePools, [&](const QString &name) { return reaches(object, name); }))
        return {};
    const QString role = rolesOf(object).first();
    QString remedy = phrase(u"Add a NodePool named %1 or %2-%1.", role, hostedCluster->name);
    if (role == u"master")
        remedy = u"A hosted cluster has no masters: remove it."_s;
    else if (role == u"worker")
        remedy = u"Add a NodePool."_s;
    return {{Rule::ExportHostedNoPool, object.place(),
             phrase(u"No NodePool has the role %1, so this object is left out. %2", role, remedy)}};
}

std::expected<HostedRouting, Finding> routingOf(const Cluster &cluster)
{
    const auto own = [&](Kind kind) {
        Objects objects = cluster.all(kind);
        objects.removeIf([](const ObjectPtr &object) { return object->origin == Object::Origin::Dump; });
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
            routing.nodePools.append(nodePool->name);
    }
    return routing;
}

} // namespace slipway
