#include "identity/commonwords.h"

#include <QSet>

namespace slipway {

QByteArray sharedWord(QByteArrayView word)
{
    // clang-format off
    static const QSet<QByteArrayView> common{
        // Every object.
        "annotations", "apiVersion", "creationTimestamp", "data", "kind", "labels", "metadata", "name", "namespace",
        "resourceVersion", "spec", "status", "uid",
        // Workloads.
        "args", "command", "containerPort", "containers", "cpu", "env", "image", "imagePullPolicy", "key", "limits",
        "matchLabels", "memory", "mountPath", "ports", "protocol", "replicas", "requests", "resources",
        "securityContext", "selector", "template", "value", "volumeMounts", "volumes",
        // Nodes.
        "addresses", "allocatable", "capacity", "conditions", "images", "kubeletVersion", "lastTransitionTime",
        "message", "names", "nodeInfo", "reason", "sizeBytes", "type",
        // Machine configs.
        "config", "contents", "enabled", "files", "ignition", "mode", "overwrite", "path", "source", "storage",
        "systemd", "units", "version",
        // Groups and kinds.
        "apps", "machineconfiguration.openshift.io", "rbac.authorization.k8s.io", "v1", "ConfigMap", "Deployment",
        "MachineConfig", "Namespace", "Node", "Pod", "Role", "RoleBinding", "Secret", "Service", "ServiceAccount",
    };
    // clang-format on
    const auto known = common.constFind(word);
    return known == common.cend() ? word.toByteArray() : QByteArray::fromRawData(known->data(), known->size());
}

} // namespace slipway
