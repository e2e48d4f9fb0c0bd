apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  name: example
  namespace: clusters
spec:
  release:
    # Slipway takes the release from the tag.
    image: registry.example.com/ocp-release:X.Y.Z-x86_64
  pullSecret:
    name: pull-secret
  platform:
    type: None
  services:
    - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
    - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
    - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
    - {service: Ignition, servicePublishingStrategy: {type: Route}}
