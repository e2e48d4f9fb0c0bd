# An export gives it the node config of the role
# worker, and of the role that is its name.
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  name: custom
  namespace: clusters
spec:
  clusterName: example
  replicas: 2
  management:
    upgradeType: InPlace
  platform:
    type: None
  release:
    image: registry.example.com/ocp-release:X.Y.Z-x86_64
