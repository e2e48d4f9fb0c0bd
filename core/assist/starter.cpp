#include "assist/starter.h"

#include "host/disk.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr QStringView settingsText = uR"(# What Slipway judges this folder as.
format: %1
release: "%2"
topology: %3
)";

constexpr QStringView installConfigText = uR"(# Add the platform and the pull secret
# in the copy that you install from.
apiVersion: v1
metadata:
  name: "%1"
baseDomain: example.com
controlPlane:
  name: master
  replicas: %2
compute:
  - name: worker
    replicas: %3
networking:
  serviceNetwork:
    - 172.30.0.0/16
)";

constexpr QStringView hostedClusterText = uR"(# Set the platform and the exact release
# before you apply this.
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: "%1"
  namespace: clusters
spec:
  release:
    image: %2
  platform:
    type: None
  pullSecret:
    name: %1-pull-secret
  services:
    - service: APIServer
      servicePublishingStrategy: {type: LoadBalancer}
    - service: OAuthServer
      servicePublishingStrategy: {type: Route}
    - service: Konnectivity
      servicePublishingStrategy: {type: Route}
    - service: Ignition
      servicePublishingStrategy: {type: Route}
)";

constexpr QStringView nodePoolText = uR"(apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: %1-workers
  namespace: clusters
spec:
  clusterName: "%1"
  replicas: %3
  release:
    image: %2
  platform:
    type: None
  management:
    upgradeType: InPlace
)";

} // namespace

Result<QList<FileToWrite>> starterFiles(const ClusterOutline &outline)
{
    static const QRegularExpression clusterName(uR"(\A[a-z0-9]([-a-z0-9]{0,52}[a-z0-9])?\z)"_s);
    if (!clusterName.match(outline.name).hasMatch())
        return failure(
            u"Name the cluster with up to 54 lower-case letters, digits and inner hyphens, such as prod-east.");

    const QString release = outline.release.toString();
    QList<FileToWrite> files{{settingsFileName.toString(),
                              phrase(settingsText, settingsFormat, release, topologyName(outline.topology)).toUtf8()}};
    if (outline.topology == Topology::Standalone) {
        files.append({u"install-config.yaml"_s,
                      phrase(installConfigText, outline.name, outline.controlPlaneNodes, outline.workers).toUtf8()});
        return files;
    }
    const QString image = phrase(u"quay.io/openshift-release-dev/ocp-release:%1.0-multi", release);
    files.append({u"hostedcluster.yaml"_s, phrase(hostedClusterText, outline.name, image).toUtf8()});
    files.append({u"nodepool.yaml"_s, phrase(nodePoolText, outline.name, image, outline.workers).toUtf8()});
    return files;
}

Result<void> createWorkspace(const QString &folder, const ClusterOutline &outline)
{
    return starterFiles(outline).and_then([&](const QList<FileToWrite> &files) -> Result<void> {
        const auto isHidden = [](const DiskEntry &entry) { return entry.name.startsWith(u'.'); };
        if (!std::ranges::all_of(listFolder(folder).value_or(QList<DiskEntry>()), isHidden))
            return failure(u"%1 has files already. Open it, or choose another name or place.", folder);
        return writeFiles(folder, files).transform_error([](const QString &cause) {
            return phrase(u"Cannot write %1. Choose another place.", cause);
        });
    });
}

} // namespace slipway
