---
name: old-kubelet-get-nodes
about: get nodes by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, get, --resource, nodes, -o, json]
exit: 1
expect: {decision: no-opinion, enforced: true}
---
name: old-kubelet-update-nodes
about: update nodes by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, update, --resource, nodes, -o, json]
exit: 1
expect: {decision: no-opinion, enforced: true}
---
name: old-kubelet-update-nodes-status
about: update nodes/status by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, update, --resource, nodes/status, -o, json]
exit: 1
expect: {decision: no-opinion, enforced: true}
---
name: old-kubelet-patch-nodes-status
about: patch nodes/status by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, patch, --resource, nodes/status, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-list-nodes
about: list nodes by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, list, --resource, nodes, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-watch-nodes
about: watch nodes by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, watch, --resource, nodes, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-create-nodes
about: create nodes by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, create, --resource, nodes, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-create-subjectaccessreviews-authorization-k8s-io
about: create subjectaccessreviews.authorization.k8s.io by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [
  kubelets, in, --release, "4.20", --node, old, --verb, create, --resource, subjectaccessreviews.authorization.k8s.io,
  -o, json]
exit: 1
expect: {decision: no-opinion, enforced: true}
---
name: old-kubelet-create-subjectaccessreviews
about: create subjectaccessreviews by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, create, --resource, subjectaccessreviews, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-create-selfsubjectaccessreviews-authorization-k8s-io
about: create selfsubjectaccessreviews.authorization.k8s.io by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [
  kubelets, in, --release, "4.20", --node, old, --verb, create, --resource,
  selfsubjectaccessreviews.authorization.k8s.io, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-create-tokenreviews-authentication-k8s-io
about: create tokenreviews.authentication.k8s.io by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [
  kubelets, in, --release, "4.20", --node, old, --verb, create, --resource, tokenreviews.authentication.k8s.io, -o,
  json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-update-leases-coordination-k8s-io
about: update leases.coordination.k8s.io by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, update, --resource, leases.coordination.k8s.io, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-list-pods
about: list pods by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, list, --resource, pods, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-get-secrets
about: get secrets by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, get, --resource, secrets, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-get-nodes-config-openshift-io
about: get nodes.config.openshift.io by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, old, --verb, get, --resource, nodes.config.openshift.io, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: old-kubelet-create-certificatesigningrequests-certificates-k8s-io
about: create certificatesigningrequests.certificates.k8s.io by a kubelet below the minimum
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.33.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: old
        labels:
          kubernetes.io/hostname: old
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [
  kubelets, in, --release, "4.20", --node, old, --verb, create, --resource,
  certificatesigningrequests.certificates.k8s.io, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
