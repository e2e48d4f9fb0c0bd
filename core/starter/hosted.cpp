#include "starter/parts.h"

namespace slipway {
namespace {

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

QList<FileToWrite> starterHostedCluster(const ClusterOutline &outline)
{
    const QString image = phrase(u"quay.io/openshift-release-dev/ocp-release:%1.0-multi", outline.release.toString());
    return {{u"hostedcluster.yaml"_s, phrase(hostedClusterText, outline.name, image).toUtf8()},
            {u"nodepool.yaml"_s, phrase(nodePoolText, outline.name, image, outline.workers).toUtf8()}};
}

} // namespace slipway
