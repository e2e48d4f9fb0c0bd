#include "support/fleet.h"

#include "support/sandbox.h"

namespace slipway {

QByteArray kubeletNode(const QByteArray &name, const QByteArray &version, const QByteArray &role)
{
    return manifest("v1", "Node", name + "\n  labels: {node-role.kubernetes.io/" + role + ": ''}",
                    "{}\nstatus: {nodeInfo: {kubeletVersion: '" + version + "'}}");
}

QByteArray minimumKubelet(const QByteArray &version)
{
    return manifest("config.openshift.io/v1", "Node", "cluster", "\n  minimumKubeletVersion: " + version);
}

QByteArray hostedCluster(const QByteArray &configuration, const QByteArray &release)
{
    QByteArrayList services;
    for (const QByteArray service : {"APIServer", "OAuthServer", "Konnectivity", "Ignition"})
        services.append("{service: " + service + ", servicePublishingStrategy: {type: LoadBalancer}}");
    return manifest("hypershift.openshift.io/v1beta1", "HostedCluster", "edge\n  namespace: clusters",
                    "\n  release: {image: 'example.com/release:" + release + "-x86_64'}\n  platform: {type: None}"
                        + "\n  pullSecret: {name: pull}\n  services: [" + services.join(", ")
                        + "]\n  configuration: " + configuration);
}

QByteArray nodePoolOfEdge(const QByteArray &name, const QByteArray &more, const QByteArray &release)
{
    return manifest("hypershift.openshift.io/v1beta1", "NodePool", name + "\n  namespace: clusters",
                    "{clusterName: edge, management: {upgradeType: Replace}, platform: {type: None}, release: {image: "
                    "'example.com/release:"
                        + release + "-x86_64'}" + more + '}');
}

} // namespace slipway
