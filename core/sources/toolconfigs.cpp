#include "sources/toolconfigs.h"

#include "identity/kind.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// Without a name, an entry stands for its whole group.
constexpr auto toolConfigKinds = std::to_array<Kind>({
    {"", "ApplianceConfig"},
    {"", "Config"}, // A kubeconfig.
    {"", "ImageBasedConfig"},
    {"", "ImageBasedInstallationConfig"},
    {"apiserver.config.k8s.io", ""},
    {"audit.k8s.io", ""},
    {"backstage.io", ""},
    {"chainsaw.kyverno.io", ""},
    {"eksctl.io", ""},
    {"kind.x-k8s.io", ""},
    {"kubeadm.k8s.io", ""},
    {"kubelet.config.k8s.io", ""},
    {"kubeproxy.config.k8s.io", ""},
    {"kubescheduler.config.k8s.io", ""},
    {"kuttl.dev", ""},
    {"mirror.openshift.io", ""},
    {"scaffolder.backstage.io", ""},
    {"scorecard.operatorframework.io", ""},
    {"skaffold", ""},
});

} // namespace

bool isToolConfig(const Value &document)
{
    const QByteArray &apiVersion = document["apiVersion"].utf8();
    const QByteArrayView group = QByteArrayView(apiVersion).first(std::max<qsizetype>(apiVersion.indexOf('/'), 0));
    // With metadata, a Config of no group is rather one of OpenShift's, whose group was forgotten.
    if (group.isEmpty() && document["kind"].utf8() == "Config" && document["metadata"].exists())
        return false;
    return std::ranges::any_of(toolConfigKinds, [&](const Kind &kind) {
        return kind.group == group && (kind.name.isEmpty() || kind.name == document["kind"].utf8());
    });
}

} // namespace slipway
