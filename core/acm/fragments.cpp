#include "acm/fragments.h"

#include <algorithm>
#include <array>

namespace slipway::acm {
namespace {

struct NeededField {
    QByteArrayView kind;
    QByteArrayView path; ///< With dots between the keys.
};

/// For the kinds that engines work with. A fragment of any other kind misleads nobody.
constexpr auto neededFields = std::to_array<NeededField>({
    {"ClusterRoleBinding", "roleRef"},
    {"ContainerRuntimeConfig", "spec.machineConfigPoolSelector"},
    {"CustomResourceDefinition", "spec.names"},
    {"DaemonSet", "spec.selector"},
    {"Deployment", "spec.selector"},
    {"HostedCluster", "spec.release"},
    {"KubeletConfig", "spec.machineConfigPoolSelector"},
    {"MachineConfig", "metadata.labels"},
    {"MachineConfigPool", "spec.machineConfigSelector"},
    {"NodePool", "spec.clusterName"},
    {"PerformanceProfile", "spec.cpu"},
    {"PerformanceProfile", "spec.nodeSelector"},
    {"PodDisruptionBudget", "spec.selector"},
    {"ReplicaSet", "spec.selector"},
    {"RoleBinding", "roleRef"},
    {"RuntimeClass", "handler"},
    {"SecurityContextConstraints", "runAsUser"},
    {"StatefulSet", "spec.selector"},
    {"Tuned", "spec.profile"},
});

constexpr auto containerLists = std::to_array<NeededField>({
    {"CronJob", "spec.jobTemplate.spec.template.spec.containers"},
    {"DaemonSet", "spec.template.spec.containers"},
    {"Deployment", "spec.template.spec.containers"},
    {"DeploymentConfig", "spec.template.spec.containers"},
    {"Job", "spec.template.spec.containers"},
    {"Pod", "spec.containers"},
    {"ReplicaSet", "spec.template.spec.containers"},
    {"ReplicationController", "spec.template.spec.containers"},
    {"StatefulSet", "spec.template.spec.containers"},
});

Value valueAtDotted(Value value, QByteArrayView path)
{
    for (const QByteArray &key : path.toByteArray().split('.'))
        value = Value(value[key]);
    return value;
}

} // namespace

bool isPolicyFragment(const Object &object)
{
    return object.origin == Object::Origin::Policy && isFragment(object);
}

bool isFragment(const Object &object)
{
    const auto isMissing = [&](const NeededField &needed) {
        return needed.kind == object.kind && !valueAtDotted(object.value, needed.path).isSet();
    };
    const auto lacksImage = [&](const NeededField &list) {
        return list.kind == object.kind
            && (isMissing(list)
                || std::ranges::any_of(valueAtDotted(object.value, list.path).items(),
                                       [](const Value &container) { return container["image"].isZero(); }));
    };
    // Every kind of these groups has its content under `spec`, unlike a ConfigMap or a Role.
    constexpr std::array specGroups{groups::config, groups::machineConfiguration, groups::operators};
    const bool lacksSpec =
        !object.value["spec"].isSet() && std::ranges::contains(specGroups, QByteArrayView(object.group));
    return lacksSpec || object.is(kinds::node) || std::ranges::any_of(neededFields, isMissing)
        || std::ranges::any_of(containerLists, lacksImage);
}

bool onlyNamesObject(const Object &object)
{
    const auto isContent = [](const Value::Member &member) {
        return !QByteArrayList{"apiVersion", "kind", "metadata", "status"}.contains(member.key);
    };
    return std::ranges::none_of(object.value.members(), isContent) && object.labels().isZero()
        && object.value["metadata"]["annotations"].without("ran.openshift.io/ztp-deploy-wave").isZero();
}

bool holdsForFragment(const Finding &finding)
{
    switch (finding.rule) {
    case Rule::SchemaRequired:
    case Rule::SchemaCount:
    case Rule::SchemaCombination:
    case Rule::SchemaCel:
        return false;
    default:
        return true;
    }
}

} // namespace slipway::acm
