#include "support/pods.h"

namespace slipway {

QByteArray podManifest(const QByteArray &name, const QByteArray &spec, const QByteArray &container,
                       const QByteArray &metadata)
{
    return "---\napiVersion: v1\nkind: Pod\nmetadata: {name: " + name + ", namespace: shop, " + metadata
        + "}\nspec: {\n  " + spec + (spec.isEmpty() ? "" : ",") + "\n  containers: [{name: app, image: 'app:1', "
        + container + "}]}\n";
}

QByteArray shopNamespace(const QByteArray &labels, const QByteArray &annotations)
{
    return "---\napiVersion: v1\nkind: Namespace\nmetadata:\n  name: shop\n  labels: {" + labels
        + "}\n  annotations: {openshift.io/sa.scc.uid-range: 5000/1000, openshift.io/sa.scc.mcs: 's0:c1,c2', "
        + annotations + "}\n";
}

QByteArray sccBinding(const QByteArray &scc)
{
    return "---\napiVersion: rbac.authorization.k8s.io/v1\nkind: RoleBinding\nmetadata: {name: " + scc
        + ", namespace: shop}\nroleRef: {kind: ClusterRole, name: 'system:openshift:scc:" + scc
        + "'}\nsubjects: [{kind: ServiceAccount, name: default}]\n";
}

QByteArray masterAndTwoWorkers()
{
    const auto node = [](const QByteArray &name, const QByteArray &labels, const QByteArray &spec = {}) {
        return QByteArray("---\napiVersion: v1\nkind: Node\nmetadata: {name: " + name
                          + ", labels: {kubernetes.io/os: linux, " + labels + "}}\nspec: {" + spec + "}\n");
    };
    return node("master-0", "node-role.kubernetes.io/control-plane: ''",
                "taints: [{key: node-role.kubernetes.io/master, effect: NoSchedule}]")
        + node("worker-0", "cores: '8'") + node("worker-1", "cores: '32', disk: ssd");
}

static QByteArray boundPolicy(const QByteArray &kind, const QByteArray &name, const QByteArray &spec,
                              const QByteArray &binding, const QByteArray &resource)
{
    const QByteArray start = "---\napiVersion: admissionregistration.k8s.io/v1\nkind: " + kind;
    const QByteArray rule =
        "{apiGroups: ['*'], apiVersions: ['*'], operations: [CREATE, UPDATE], resources: [" + resource + "]}";
    return start + "\nmetadata: {name: " + name + "}\nspec: {matchConstraints: {resourceRules: [" + rule + "]}, " + spec
        + "}\n" + start + "Binding\nmetadata: {name: " + name + "}\nspec: {policyName: " + name + ", " + binding
        + "}\n";
}

QByteArray validatingPolicy(const QByteArray &name, const QByteArray &spec, const QByteArray &binding,
                            const QByteArray &resource)
{
    return boundPolicy("ValidatingAdmissionPolicy", name, spec, binding, resource);
}

QByteArray mutatingPolicy(const QByteArray &name, const QByteArray &mutation, const QByteArray &spec,
                          const QByteArray &resource)
{
    const QByteArray block =
        mutation.startsWith('[') ? "JSONPatch, jsonPatch" : "ApplyConfiguration, applyConfiguration";
    return boundPolicy("MutatingAdmissionPolicy", name,
                       "mutations: [{patchType: " + block + ": {expression: \"" + mutation + "\"}}], " + spec, {},
                       resource);
}

QByteArray vpaOperator()
{
    return R"(---
apiVersion: apps/v1
kind: Deployment
metadata: {name: vpa, namespace: openshift-vertical-pod-autoscaler}
spec:
  template:
    metadata:
      labels: {k8s-app: vertical-pod-autoscaler-operator}
    spec:
      nodeSelector: {kubernetes.io/os: linux}
      tolerations: [{key: node-role.kubernetes.io/master, operator: Exists}]
      containers: [{name: manager, image: "vpa:5"}]
)";
}

} // namespace slipway
