// Follows api/internal/konfig/builtinpluginconsts of kubernetes-sigs/kustomize.
#include "kustomize/builtinfields.h"

namespace slipway::kustomize {
namespace {

/// A type as `Kind`, `group/Kind` or `group/version/Kind`. The group may be empty.
Gvk typeNamed(const QByteArray &name)
{
    const QByteArrayList parts = name.split('/');
    return {parts.size() > 1 ? parts.first() : QByteArray(), parts.size() > 2 ? parts.at(1) : QByteArray(),
            parts.last()};
}

/// Each path in each type.
FieldSpecs existing(const QByteArrayList &types, const QByteArrayList &paths)
{
    FieldSpecs specs;
    for (const QByteArray &type : types) {
        for (const QByteArray &path : paths)
            specs.append({typeNamed(type), splitPath(path, '/')});
    }
    return specs;
}

FieldSpecs created(const QByteArrayList &types, const QByteArrayList &paths)
{
    FieldSpecs specs = existing(types, paths);
    for (FieldSpec &spec : specs)
        spec.creates = true;
    return specs;
}

/// Each path below the pod spec of each type.
FieldSpecs inPods(const QByteArrayList &types, const QByteArrayList &paths)
{
    const QHash<QByteArray, QByteArray> podSpecs{
        {"Pod", "spec/"}, {"PodTemplate", "template/spec/"}, {"CronJob", "spec/jobTemplate/spec/template/spec/"}};
    FieldSpecs specs;
    for (const QByteArray &type : types) {
        for (const QByteArray &path : paths)
            specs += existing({type}, {podSpecs.value(typeNamed(type).kind, "spec/template/spec/") + path});
    }
    return specs;
}

FieldSpecs inTemplates(const QByteArray &key, const QByteArray &statefulSet)
{
    return created({""}, {"metadata/" + key})
        + created({"/v1/ReplicationController", "Deployment", "ReplicaSet", "DaemonSet", statefulSet, "batch/Job"},
                  {"spec/template/metadata/" + key})
        + created({"batch/CronJob"},
                  {"spec/jobTemplate/metadata/" + key, "spec/jobTemplate/spec/template/metadata/" + key});
}

FieldSpecs labelSelectors()
{
    QByteArrayList scheduling{"topologySpreadConstraints/labelSelector/matchLabels"};
    for (const QByteArray &affinity : {"affinity/podAffinity/"_ba, "affinity/podAntiAffinity/"_ba}) {
        scheduling << affinity
                + "preferredDuringSchedulingIgnoredDuringExecution/podAffinityTerm/labelSelector/matchLabels"
                   << affinity + "requiredDuringSchedulingIgnoredDuringExecution/labelSelector/matchLabels";
    }
    return created({"/v1/Service", "/v1/ReplicationController"}, {"spec/selector"})
        + created({"Deployment", "ReplicaSet", "DaemonSet", "apps/StatefulSet"}, {"spec/selector/matchLabels"})
        + inPods({"apps/Deployment", "apps/StatefulSet"}, scheduling)
        + existing({"batch/Job", "policy/PodDisruptionBudget"}, {"spec/selector/matchLabels"})
        + existing({"batch/CronJob"}, {"spec/jobTemplate/spec/selector/matchLabels"})
        + existing({"networking.k8s.io/NetworkPolicy"},
                   {"spec/podSelector/matchLabels", "spec/ingress/from/podSelector/matchLabels",
                    "spec/egress/to/podSelector/matchLabels"});
}

FieldSpecs naming(const QByteArray &referent, FieldSpecs specs)
{
    for (FieldSpec &spec : specs)
        spec.referent = typeNamed(referent);
    return specs;
}

FieldSpecs dataReferences()
{
    const QByteArrayList pods{"/v1/Pod",   "PodTemplate", "Deployment", "ReplicaSet",
                              "DaemonSet", "StatefulSet", "Job",        "CronJob"};
    const auto usesOf = [&](const QByteArray &source) {
        return inPods(pods,
                      {"containers/env/valueFrom/" + source + "KeyRef/name",
                       "initContainers/env/valueFrom/" + source + "KeyRef/name",
                       "containers/envFrom/" + source + "Ref/name", "initContainers/envFrom/" + source + "Ref/name",
                       "volumes/projected/sources/" + source + "/name"})
            + existing({"Role", "ClusterRole"}, {"rules/resourceNames"});
    };
    const QByteArray nginx = R"(metadata/annotations/nginx.ingress.kubernetes.io\/)";
    const FieldSpecs configMaps = usesOf("configMap") + inPods(pods, {"volumes/configMap/name"})
        + existing({"Node"}, {"spec/configSource/configMap"})
        + existing({"Ingress"}, {nginx + "fastcgi-params-configmap"});
    const FieldSpecs secrets = usesOf("secret") + inPods(pods, {"volumes/secret/secretName", "imagePullSecrets/name"})
        + existing({"Ingress"},
                   {"spec/tls/secretName", R"(metadata/annotations/ingress.kubernetes.io\/auth-secret)",
                    nginx + "auth-secret", nginx + "auth-tls-secret"})
        + existing({"ServiceAccount"}, {"imagePullSecrets/name"})
        + existing({"StorageClass"},
                   {"parameters/secretName", "parameters/adminSecretName", "parameters/userSecretName",
                    "parameters/secretRef"})
        + inPods({"serving.knative.dev/v1/Service"}, {"containers/env/valueFrom/secretKeyRef/name"})
        + existing({"PersistentVolume"}, {"spec/azureFile/secretName"});
    return naming("/v1/ConfigMap", configMaps) + naming("/v1/Secret", secrets);
}

FieldSpecs otherReferences()
{
    const QByteArrayList pods{"Pod",     "StatefulSet", "Deployment", "ReplicationController",
                              "CronJob", "Job",         "DaemonSet"};
    const QByteArray rbac = "rbac.authorization.k8s.io/";
    const QByteArray admission = "admissionregistration.k8s.io/";
    const QByteArrayList bindings{rbac + "RoleBinding", rbac + "ClusterRoleBinding"};
    const FieldSpecs services = existing({"apps/StatefulSet"}, {"spec/serviceName"})
        + existing({"Ingress"},
                   {"spec/rules/http/paths/backend/serviceName", "spec/backend/serviceName",
                    "spec/rules/http/paths/backend/service/name", "spec/defaultBackend/service/name"})
        + existing({"apiregistration.k8s.io/APIService"}, {"spec/service/name"})
        + existing({admission + "ValidatingWebhookConfiguration", admission + "MutatingWebhookConfiguration"},
                   {"webhooks/clientConfig/service"});
    const FieldSpecs storageClasses = existing({"PersistentVolume", "PersistentVolumeClaim"}, {"spec/storageClassName"})
        + existing({"StatefulSet"}, {"spec/volumeClaimTemplates/spec/storageClassName"});

    FieldSpecs specs = naming("/v1/Service", services) + naming("storage.k8s.io/v1/StorageClass", storageClasses);
    specs += naming(rbac + "Role", existing({rbac + "RoleBinding"}, {"roleRef/name"}));
    specs += naming(rbac + "ClusterRole", existing(bindings, {"roleRef/name"}));
    specs += naming("/v1/ServiceAccount", existing(bindings, {"subjects"}) + inPods(pods, {"serviceAccountName"}));
    specs += naming("/v1/PersistentVolumeClaim", inPods(pods, {"volumes/persistentVolumeClaim/claimName"}));
    specs += naming("/v1/PersistentVolume",
                    existing({"PersistentVolumeClaim"}, {"spec/volumeName"})
                        + existing({"ClusterRole"}, {"rules/resourceNames"}));
    specs += naming("scheduling.k8s.io/v1/PriorityClass", inPods(pods, {"priorityClassName"}));
    specs += naming(admission + "ValidatingAdmissionPolicy",
                    existing({admission + "ValidatingAdmissionPolicyBinding"}, {"spec/policyName"}));
    for (const char *scaled : {"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController"})
        specs += naming(scaled, existing({"HorizontalPodAutoscaler"}, {"spec/scaleTargetRef/name"}));
    return specs;
}

QHash<QByteArray, FieldSpecs> allBuiltinFields()
{
    const FieldSpecs templateLabels = inTemplates("labels", "apps/StatefulSet")
        + created({"apps/StatefulSet"}, {"spec/volumeClaimTemplates[]/metadata/labels"});
    QByteArrayList images;
    for (const QByteArray &pod : {"spec/"_ba, "spec/template/spec/"_ba})
        images << pod + "containers[]/image" << pod + "initContainers[]/image" << pod + "volumes[]/image/reference";
    return {
        {"namePrefix", existing({""}, {"metadata/name"})},
        {"nameSuffix", existing({""}, {"metadata/name"})},
        {"namespace",
         created({"Namespace"}, {"metadata/name"})
             + created({"apiregistration.k8s.io/APIService"}, {"spec/service/namespace"})
             + existing({"apiextensions.k8s.io/CustomResourceDefinition"},
                        {"spec/conversion/webhook/clientConfig/service/namespace"})},
        {"templateLabels", templateLabels},
        {"commonLabels", labelSelectors() + templateLabels},
        {"commonAnnotations", inTemplates("annotations", "StatefulSet")},
        {"images", created({""}, images)},
        {"replicas", created({"Deployment", "ReplicationController", "ReplicaSet", "StatefulSet"}, {"spec/replicas"})},
        {"nameReference", dataReferences() + otherReferences()},
    };
}

} // namespace

FieldSpecs builtinFields(const QByteArray &edit)
{
    static const QHash<QByteArray, FieldSpecs> fields = allBuiltinFields();
    return fields.value(edit);
}

} // namespace slipway::kustomize
