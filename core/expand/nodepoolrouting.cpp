// Follows hypershift: hypershift-operator/controllers/nodepool/config.go and nto.go.
#include "expand/nodepoolrouting.h"

#include "finding/phrase.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array nodePoolKinds{kinds::machineConfig,          kinds::kubeletConfig,
                                   kinds::containerRuntimeConfig, kinds::imageContentSourcePolicy,
                                   kinds::imageDigestMirrorSet,   kinds::clusterImagePolicy};

constexpr std::array standaloneOnlyKinds{kinds::nodeConfig, kinds::imageTagMirrorSet, kinds::imagePolicy,
                                         kinds::machineConfigPool};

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

QByteArrayList keysOf(const Value &map)
{
    QByteArrayList keys;
    for (const Value::Member &member : map.members())
        keys.append(member.key);
    return keys;
}

/// The labels that a pool must have to be selected.
QByteArrayList requiredLabels(const Value &selector)
{
    QByteArrayList keys = keysOf(selector["matchLabels"]);
    for (const Value &expression : selector["matchExpressions"].items()) {
        if (expression["operator"].utf8() == "Exists" || expression["operator"].utf8() == "In")
            keys.append(expression["key"].utf8());
    }
    return keys;
}

QStringList rolesInKeys(const QByteArrayList &keys, QByteArrayView prefix)
{
    QStringList roles;
    for (const QByteArray &key : keys) {
        if (key.startsWith(prefix))
            roles.append(toText(key.sliced(prefix.size())));
    }
    return roles;
}

bool selectsPools(const Object &object)
{
    return object.is(kinds::kubeletConfig) || object.is(kinds::containerRuntimeConfig);
}

} // namespace

bool isNodePoolConfig(Kind kind)
{
    return std::ranges::contains(nodePoolKinds, kind);
}

bool isNodePoolTuning(Kind kind)
{
    return kind == kinds::tuned || kind == kinds::performanceProfile;
}

bool isStandaloneOnly(Kind kind)
{
    return std::ranges::contains(standaloneOnlyKinds, kind);
}

bool configuresKubelet(const Object &object)
{
    return object.is(kinds::kubeletConfig) || object.is(kinds::performanceProfile);
}

bool isNodePoolOf(const Object &hostedCluster, const Object &object)
{
    return object.is(kinds::nodePool) && object.nameSpace == hostedCluster.nameSpace
        && object.value["spec"]["clusterName"].toString() == hostedCluster.name;
}

QStringList rolesOf(const Object &object)
{
    const Value &spec = object.value["spec"];
    QStringList roles;
    if (object.is(kinds::machineConfig) && !object.labels()[labels::role].isZero())
        roles = {object.labels()[labels::role].toString()};
    else if (selectsPools(object))
        roles = rolesInKeys(requiredLabels(spec["machineConfigPoolSelector"]), labels::poolPrefix);
    else if (object.is(kinds::performanceProfile))
        roles = rolesInKeys(keysOf(spec["nodeSelector"]), "node-role.kubernetes.io/");
    return roles.isEmpty() ? QStringList{u"worker"_s} : roles;
}

bool reachesNodePool(const Object &object, const Object &nodePool)
{
    const QString clusterName = nodePool.value["spec"]["clusterName"].toString();
    return std::ranges::any_of(rolesOf(object), [&](const QString &role) {
        return role == u"worker"
            || (role != u"master" && (nodePool.name == role || nodePool.name == clusterName + u'-' + role));
    });
}

QString remedyForRole(const Object &object, const QString &clusterName)
{
    const QString role = rolesOf(object).first();
    if (role == u"master")
        return u"A hosted cluster has no masters: remove it."_s;
    if (role == u"worker")
        return u"Add a NodePool."_s;
    return clusterName.isEmpty() ? phrase(u"Add a NodePool named %1.", role)
                                 : phrase(u"Add a NodePool named %1 or %2-%1.", role, clusterName);
}

ObjectPtr aimedAtWorkers(const ObjectPtr &object)
{
    const Value builtIn = Value::map({{labels::builtInPool, ""}});
    const FieldPath selector{"spec", "machineConfigPoolSelector"};
    Object aimed = *object;
    if (object->is(kinds::machineConfig) && object->labels()[labels::role].utf8() != "worker") {
        aimed.value = withValueAt(aimed.value, {"metadata", "labels", labels::role}, "worker");
    } else if (selectsPools(*object)) {
        aimed.value = withValueAt(aimed.value, selector, Value::map({{"matchLabels", builtIn}}));
    } else if (object->is(kinds::performanceProfile)) {
        aimed.value = withValueAt(aimed.value, selector, builtIn);
        aimed.value = withValueAt(aimed.value, {"spec", "machineConfigLabel"}, Value::map({{labels::role, "worker"}}));
    } else {
        return object;
    }
    return std::make_shared<const Object>(std::move(aimed));
}

QString configMapNameFor(const Object &object, const Object &nodePool)
{
    return isNodePoolTuning(object.type())
        ? phrase(u"%1-slipway-%2-%3", nodePool.name, object.kind.toLower(), object.name)
        : phrase(u"%1-slipway-config", nodePool.name);
}

QByteArray configurationKeyOf(const Object &object)
{
    for (const auto &[kind, key] : configurationKeys) {
        if (object.is({groups::config, kind}) && object.name == u"cluster")
            return key.toByteArray();
    }
    return {};
}

Objects configurationOf(const Object &hostedCluster)
{
    Objects objects;
    for (const auto &[kind, key] : configurationKeys) {
        const Field spec = hostedCluster.spec()["configuration"][key];
        if (spec->isZero())
            continue;
        const Value manifest = Value::map({{"apiVersion", "config.openshift.io/v1"},
                                           {"kind", kind.toByteArray()},
                                           {"metadata", Value::map({{"name", "cluster"}})},
                                           {"spec", spec.value()}},
                                          spec->position());
        objects.append(std::make_shared<const Object>(Object::madeFrom(spec, manifest, Object::Origin::NodePool)));
    }
    return objects;
}

} // namespace slipway
