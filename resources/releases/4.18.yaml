# OpenShift 4.18: what differs from the files in common/. docs/releases.md describes the format.
sources:
  openshift/api: f9b2d1ae30ebf759bc287c38474b41f246852cae
  openshift/machine-config-operator: f313997e0ba83edd79b1d0091e85d6e25c793274
  openshift/microshift: 8eb6c2962b3a2c6a8545e6726b3213a0dcff81a0
  openshift/cluster-kube-apiserver-operator: e9bc90906c72
  openshift/hypershift: 3ee9615567acffaf3e3ee25c2ca2942d650565cf
  openshift/kubernetes: not recorded
  openshift/apiserver-library-go: not recorded
  openshift/cluster-policy-controller: not recorded
  openshift/cluster-node-tuning-operator: not recorded
  openshift/cluster-version-operator: not recorded
  openshift/cincinnati-graph-data: not recorded
  coreos/butane: not recorded
  coreos/ignition: not recorded

kubernetes: "1.31"
kubeletLag: {supported: 2, next: 1}

behaviours:
  gateManifestsHaveTimestamp: true
  emptyCustomPublishesNothing: true
  masksOldIgnitionModes: true
  templatesCarryOsImage: true
