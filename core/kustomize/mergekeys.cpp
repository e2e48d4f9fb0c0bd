// Follows kyaml/openapi/openapi.go of kubernetes-sigs/kustomize, and the schema of Kubernetes 1.21 that it carries.
#include "kustomize/mergekeys.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

constexpr QByteArrayView strategyKey("x-kubernetes-patch-strategy");
constexpr QByteArrayView mapKeysKey("x-kubernetes-list-map-keys");

Value having(const Value::Members &properties)
{
    return Value::map({{"properties", Value::map(properties)}});
}

Value keyedBy(const Value::Items &keys, const Value &item = {})
{
    return Value::map(
        {{strategyKey.toByteArray(), "merge"}, {mapKeysKey.toByteArray(), Value::list(keys)}, {"items", item}});
}

Value podSpecSchema()
{
    Value::Members container{{"env", keyedBy({"name"})},
                             {"volumeMounts", keyedBy({"mountPath"})},
                             {"volumeDevices", keyedBy({"devicePath"})}};
    const Value ephemeral = keyedBy({"name"}, having(container));
    container.append({"ports", keyedBy({"containerPort", "protocol"})});
    const Value containers = keyedBy({"name"}, having(container));
    return having({{"containers", containers},
                   {"initContainers", containers},
                   {"ephemeralContainers", ephemeral},
                   {"volumes", keyedBy({"name"})},
                   {"imagePullSecrets", keyedBy({"name"})},
                   {"hostAliases", keyedBy({"ip"})},
                   {"topologySpreadConstraints", keyedBy({"topologyKey", "whenUnsatisfiable"})}});
}

QHash<QByteArray, Value> builtinSchemas()
{
    const Value::Member metadata{"metadata",
                                 having({{"finalizers", keyedBy({})}, {"ownerReferences", keyedBy({"uid"})}})};
    const Value::Member status{"status", having({{"conditions", keyedBy({"type"})}})};
    const Value pod = having({metadata, {"spec", podSpecSchema()}});
    const Value::Member workload{"spec", having({{"template", pod}})};

    QHash<QByteArray, Value> schemas;
    const auto add = [&](const QByteArray &group, const QByteArrayList &versions, const QByteArrayList &kinds,
                         const Value::Members &own = {}) {
        for (const QByteArray &version : versions) {
            for (const QByteArray &kind : kinds)
                schemas.insert(Gvk{group, version, kind}.key(), having(own + Value::Members{metadata}));
        }
    };
    const QByteArrayList both{"v1", "v1beta1"};
    add("", {"v1"},
        {"Binding", "ComponentStatus", "ConfigMap", "Endpoints", "Event", "LimitRange", "PersistentVolume",
         "ResourceQuota", "Secret"});
    add("", {"v1"}, {"Namespace", "PersistentVolumeClaim"}, {status});
    add("", {"v1"}, {"Node"}, {{"spec", having({{"podCIDRs", keyedBy({})}})}, status});
    add("", {"v1"}, {"Pod"}, {{"spec", podSpecSchema()}, status});
    add("", {"v1"}, {"PodTemplate"}, {{"template", pod}});
    add("", {"v1"}, {"ReplicationController"}, {workload, status});
    add("", {"v1"}, {"Service"}, {{"spec", having({{"ports", keyedBy({"port", "protocol"})}})}, status});
    add("", {"v1"}, {"ServiceAccount"}, {{"secrets", keyedBy({"name"})}});
    add("admissionregistration.k8s.io", both, {"MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"},
        {{"webhooks", keyedBy({"name"})}});
    add("apiextensions.k8s.io", both, {"CustomResourceDefinition"});
    add("apiregistration.k8s.io", both, {"APIService"}, {status});
    add("apps", {"v1"}, {"ControllerRevision"});
    add("apps", {"v1"}, {"DaemonSet", "Deployment", "ReplicaSet", "StatefulSet"}, {workload, status});
    add("autoscaling", {"v1", "v2beta1", "v2beta2"}, {"HorizontalPodAutoscaler"});
    add("batch", {"v1"}, {"Job"}, {workload, status});
    add("batch", both, {"CronJob"}, {{"spec", having({{"jobTemplate", having({metadata, workload})}})}});
    add("certificates.k8s.io", both, {"CertificateSigningRequest"});
    add("coordination.k8s.io", both, {"Lease"});
    add("discovery.k8s.io", both, {"EndpointSlice"});
    add("events.k8s.io", both, {"Event"});
    add("extensions", {"v1beta1"}, {"Ingress"});
    add("flowcontrol.apiserver.k8s.io", {"v1beta1"}, {"FlowSchema", "PriorityLevelConfiguration"});
    add("networking.k8s.io", both, {"Ingress", "IngressClass"});
    add("networking.k8s.io", {"v1"}, {"NetworkPolicy"});
    add("node.k8s.io", both, {"RuntimeClass"});
    add("policy", both, {"PodDisruptionBudget"}, {status});
    add("policy", {"v1beta1"}, {"PodSecurityPolicy"});
    add("rbac.authorization.k8s.io", both, {"ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding"});
    add("scheduling.k8s.io", both, {"PriorityClass"});
    add("storage.k8s.io", both, {"CSIDriver", "StorageClass", "VolumeAttachment"});
    add("storage.k8s.io", both, {"CSINode"}, {{"spec", having({{"drivers", keyedBy({"name"})}})}});
    add("storage.k8s.io", {"v1beta1"}, {"CSIStorageCapacity"});
    return schemas;
}

} // namespace

MergeSchema::MergeSchema(Value node, Value definitions)
    : m_node(std::move(node))
    , m_definitions(std::move(definitions))
{
    // References may lead in a circle.
    constexpr QByteArrayView prefix("#/definitions/");
    for (int hops = 0; hops < 20 && m_node["$ref"].utf8().startsWith(prefix); ++hops)
        m_node = m_definitions[m_node["$ref"].utf8().sliced(prefix.size())];
}

MergeSchema MergeSchema::of(const Gvk &type, const Value &openApi)
{
    static const QHash<QByteArray, Value> builtin = builtinSchemas();
    if (!openApi.exists())
        return {builtin.value(type.key()), {}};
    const Value &definitions = openApi["definitions"];
    for (const Value::Member &definition : definitions.members()) {
        if (std::ranges::contains(definition.value["x-kubernetes-group-version-kind"].items(), type, Gvk::ofSelector))
            return {definition.value, definitions};
    }
    return {};
}

MergeSchema MergeSchema::member(QByteArrayView key) const
{
    if (!m_node.exists())
        return {};
    const Value &named = m_node["properties"][key];
    return {named.exists() ? named : m_node["additionalProperties"], m_definitions};
}

MergeSchema MergeSchema::item() const
{
    return {m_node["items"], m_definitions};
}

bool MergeSchema::mergesItems() const
{
    return m_node[strategyKey].utf8().split(',').contains("merge");
}

QByteArrayList MergeSchema::itemKeys() const
{
    QByteArrayList keys;
    for (const Value &key : m_node[mapKeysKey].items())
        keys.append(key.utf8());
    if (const Value &key = m_node["x-kubernetes-patch-merge-key"]; keys.isEmpty() && key.isString())
        keys.append(key.utf8());
    return keys;
}

} // namespace slipway::kustomize
