---
name: hosted-oldest-from-nodes
about: the oldest version, with no minimum
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.4-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.4+3fa0b2c
        operatingSystem: linux
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-1
      labels:
        kubernetes.io/hostname: pool-a-1
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.31.12-rc.1
        operatingSystem: linux
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-2
      labels:
        kubernetes.io/hostname: pool-a-2
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.32.9
        operatingSystem: linux
args: [kubelets, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.12"
  nodes:
    - {name: pool-a-0, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed}
    - {name: pool-a-1, kubeletVersion: v1.31.12-rc.1, verdict: allowed}
    - {name: pool-a-2, kubeletVersion: v1.32.9, verdict: allowed}
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-skew-behind, severity: note, object: Node/pool-a-1}
      - {rule: kubelet-skew-behind, severity: note, object: Node/pool-a-2}
    $none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]
---
name: hosted-oldest-from-status
about: with no Nodes, the HostedCluster status stands in
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.4-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    status:
      oldestKubeletVersion: 1.32.9
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedControlPlane
    metadata:
      name: edge
      namespace: clusters-edge
    spec:
      releaseImage: registry.example.com/ocp-release:4.20.4-x86_64
    status:
      oldestKubeletVersion: 1.31.2
args: [kubelets, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.9"
  nodes: []
  skew: {$absent: true}
  findings: {$none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]}
---
name: hosted-oldest-from-control-plane
about: then the HostedControlPlane
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.4-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedControlPlane
    metadata:
      name: edge
      namespace: clusters-edge
    spec:
      releaseImage: registry.example.com/ocp-release:4.20.4-x86_64
    status:
      oldestKubeletVersion: 1.31.2
args: [kubelets, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.2"
  nodes: []
  skew: {$absent: true}
  findings: {$none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]}
---
name: hosted-nodes-outrank-status
about: Nodes are fresher than a status
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.4-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: 1.33.0
    status:
      oldestKubeletVersion: 1.32.9
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
        operatingSystem: linux
args: [kubelets, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: pool-a-0, kubeletVersion: v1.33.4, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains: [{rule: kubelet-minimum-hosted-proposal, severity: warning}]
    $none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]
---
name: hosted-minimum-met
about: the proposed field
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: 1.33.0
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.6
        operatingSystem: linux
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-1
      labels:
        kubernetes.io/hostname: pool-a-1
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.34.1
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.6"
  nodes: [
    {name: pool-a-0, kubeletVersion: v1.33.6, verdict: allowed},
    {name: pool-a-1, kubeletVersion: v1.34.1, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-skew-behind, severity: note, object: Node/pool-a-0}
      - {rule: kubelet-minimum-hosted-proposal, severity: warning}
    $none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]
---
name: hosted-minimum-too-high
about: a NodePool lags behind the minimum
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: 1.34.0
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.6
        operatingSystem: linux
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-1
      labels:
        kubernetes.io/hostname: pool-a-1
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.34.1
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, --node, pool-a-0, --verb, list, --resource, pods, -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.6"
  nodes: [
    {name: pool-a-0, kubeletVersion: v1.33.6, verdict: denied},
    {name: pool-a-1, kubeletVersion: v1.34.1, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/pool-a-0}
      - {rule: kubelet-skew-behind, severity: note, object: Node/pool-a-0}
      - {rule: kubelet-minimum-hosted-proposal, severity: warning}
    $none: [{rule: kubelet-skew-blocks-upgrade}]
  decision: deny
---
name: hosted-minimum-above-status
about: only the status is known
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: 1.34.0
    status:
      oldestKubeletVersion: 1.33.6
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.6"
  nodes: []
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-minimum-hosted-proposal, severity: warning}
      - {rule: kubelet-below-minimum, severity: error, object: HostedCluster/edge}
    $none: [{rule: kubelet-skew-blocks-upgrade}]
---
name: hosted-minimum-no-kubelets
about: nothing to compare yet
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: 1.34.0
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {$absent: true}
  findings:
    $contains: [{rule: kubelet-minimum-hosted-proposal, severity: warning}]
    $none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]
---
name: hosted-unparsable-is-skipped
about: an unparsable Node does not stop the operator from accepting
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: 1.34.0
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: dev
        operatingSystem: linux
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-1
      labels:
        kubernetes.io/hostname: pool-a-1
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.34.1
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.34.1"
  nodes: [
    {name: pool-a-0, kubeletVersion: dev, verdict: unparsable},
    {name: pool-a-1, kubeletVersion: v1.34.1, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-version-unparsable, severity: error, object: Node/pool-a-0}
      - {rule: kubelet-minimum-hosted-proposal, severity: warning}
    $none: [{rule: kubelet-skew-blocks-upgrade}]
---
name: hosted-minimum-gate-off
about: stored, not enforced
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        node:
          minimumKubeletVersion: 1.33.0
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.34.1
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.34.1"
  nodes: [{name: pool-a-0, kubeletVersion: v1.34.1, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains: [
      {rule: kubelet-minimum-hosted-proposal, severity: warning},
      {rule: kubelet-minimum-not-enforced, severity: warning}]
    $none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]
---
name: hosted-minimum-format
about: "1.34 is not a strict version"
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
        node:
          minimumKubeletVersion: '1.34'
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.34.1
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.34.1"
  nodes: [{name: pool-a-0, kubeletVersion: v1.34.1, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-minimum-hosted-proposal, severity: warning}
      - {rule: kubelet-minimum-format, severity: error, field: spec.configuration.node.minimumKubeletVersion}
    $none: [{rule: kubelet-skew-blocks-upgrade}]
---
name: hosted-node-config-is-ignored
about: a node config sets nothing on a hosted cluster
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
    ---
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.34.0
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.6
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, --node, pool-a-0, --verb, list, --resource, pods, -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.33.6"
  nodes: [{name: pool-a-0, kubeletVersion: v1.33.6, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-minimum-hosted-ignored, severity: warning}
      - {rule: kubelet-skew-behind, severity: note, object: Node/pool-a-0}
    $none: [{rule: kubelet-skew-blocks-upgrade}, {severity: error}]
  decision: no-opinion
---
name: hosted-skew-three
about: three minors of lag are supported, in an odd release too
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.3-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: pool-a
      namespace: clusters
    spec:
      clusterName: edge
      replicas: 2
      arch: amd64
      management:
        upgradeType: InPlace
      platform:
        type: None
      release:
        image: registry.example.com/ocp-release:4.18.20-x86_64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.31.9
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.9"
  nodes: [{name: pool-a-0, kubeletVersion: v1.31.9, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains: [{rule: kubelet-skew-behind, severity: note, object: Node/pool-a-0}]
    $none: [{rule: kubelet-nodepool-skew}, {rule: kubelet-skew-blocks-upgrade}, {severity: error}]
---
name: hosted-skew-four
about: four are not
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.22.0-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: pool-a
      namespace: clusters
    spec:
      clusterName: edge
      replicas: 2
      arch: amd64
      management:
        upgradeType: InPlace
      platform:
        type: None
      release:
        image: registry.example.com/ocp-release:4.18.20-x86_64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: pool-a-0
      labels:
        kubernetes.io/hostname: pool-a-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.31.9
        operatingSystem: linux
args: [kubelets, in, --release, "4.22", --topology, hosted, -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.9"
  nodes: [{name: pool-a-0, kubeletVersion: v1.31.9, verdict: allowed}]
  skew: {$absent: true}
  findings:
    $contains:
      - {rule: kubelet-nodepool-skew, severity: error, object: NodePool/pool-a}
      - {rule: kubelet-skew-unsupported, severity: error, object: Node/pool-a-0}
    $none: [{rule: kubelet-skew-blocks-upgrade}]
---
name: hosted-nodepool-leads-by-a-patch
about: a NodePool may not lead
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.4-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: pool-a
      namespace: clusters
    spec:
      clusterName: edge
      replicas: 2
      arch: amd64
      management:
        upgradeType: InPlace
      platform:
        type: None
      release:
        image: registry.example.com/ocp-release:4.20.10-x86_64
args: [kubelets, in, --release, "4.20", --topology, hosted, -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {$absent: true}
  findings:
    $contains: [{rule: kubelet-nodepool-skew, severity: error, object: NodePool/pool-a}]
    $none: [{rule: kubelet-skew-blocks-upgrade}]
---
name: hosted-nodepool-across-majors
about: "5.0 counts as 4.23"
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:5.0.1-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: ok
      namespace: clusters
    spec:
      clusterName: edge
      replicas: 2
      arch: amd64
      management:
        upgradeType: InPlace
      platform:
        type: None
      release:
        image: registry.example.com/ocp-release:4.20.2-x86_64
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: late
      namespace: clusters
    spec:
      clusterName: edge
      replicas: 2
      arch: amd64
      management:
        upgradeType: InPlace
      platform:
        type: None
      release:
        image: registry.example.com/ocp-release:4.19.9-x86_64
args: [kubelets, in, --release, "5.0", --topology, hosted, -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {$absent: true}
  findings:
    $contains: [{rule: kubelet-nodepool-skew, severity: error, object: NodePool/late}]
    $none: [{rule: kubelet-nodepool-skew, object: NodePool/ok}, {rule: kubelet-skew-blocks-upgrade}]
---
name: hosted-nodepool-digest
about: a digest tells no version
source: model-labelled
files:
  in/hosted.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.22.0-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: pool-a
      namespace: clusters
    spec:
      clusterName: edge
      replicas: 2
      arch: amd64
      management:
        upgradeType: InPlace
      platform:
        type: None
      release:
        image: registry.example.com/ocp-release@sha256:3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c3c
args: [kubelets, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {$absent: true}
  findings: {$none: [{rule: kubelet-nodepool-skew}, {rule: kubelet-skew-blocks-upgrade}, {severity: error}]}
