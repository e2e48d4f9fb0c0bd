---
name: hosted-cluster-alone
about: no config, no ConfigMap, no guest folder
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c11
      resourceVersion: '48211'
      generation: 3
      creationTimestamp: '2026-03-02T09:14:07Z'
      managedFields:
      - manager: kubectl
        operation: Update
        apiVersion: v1
        fieldsType: FieldsV1
        fieldsV1:
          f:spec: {}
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    management/hostedcluster_clusters_edge.yaml, management/kustomization.yaml,
    management/nodepool_clusters_pool-a.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/management/hostedcluster_clusters_edge.yaml:
    $regex: |-
      (?s)\A(?=.*featureSet: TechPreviewNoUpgrade)(?!.*uid:)(?!.*resourceVersion)(?!.*generation:)(?!.*creationTimestamp)(?!.*managedFields)(?!.*
      status:)
  out/management/nodepool_clusters_pool-a.yaml: {$regex: '(?s)\A(?=.*clusterName: edge)(?!.*slipway)'}
  out/guest/kustomization.yaml: {$absent: true}
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-node-config
about: node configuration travels in one ConfigMap under the key config
source: model-labelled
files:
  in/config.yaml: |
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
      config:
      - name: site-chrony
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            overwrite: true
            contents:
              source: data:,hello
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: max-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 400
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: registry.example.com/shop
        mirrors:
        - mirror.example.net/shop
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    management/configmap_clusters_pool-a-slipway-config.yaml, management/hostedcluster_clusters_edge.yaml,
    management/kustomization.yaml, management/nodepool_clusters_pool-a.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/management/configmap_clusters_pool-a-slipway-config.yaml:
    $regex: '(?s)\A(?=.*\n  config: )(?=.*namespace: clusters)(?=.*kind: ImageDigestMirrorSet.*---.*kind: KubeletConfig.*---.*kind: MachineConfig)'
  out/management/nodepool_clusters_pool-a.yaml:
    $regex: '(?s)\A(?=.*config:\n *- name: site-chrony\n *- name: pool-a-slipway-config\n)'
  out/management/kustomization.yaml:
    $regex: '(?s)\A(?=.*kind: Kustomization\n)(?=.*sortOptions:\n +order: fifo\n).*resources:\n *- configmap_clusters_pool\-a\-slipway\-config\.yaml\n *- hostedcluster_clusters_edge\.yaml\n *- nodepool_clusters_pool\-a\.yaml\n(?! *- )'
  out/management/hostedcluster_clusters_edge.yaml: {$regex: '\S'}
---
name: hosted-aims-by-role
about: HyperShift would put a master's config on the workers
source: model-labelled
files:
  in/config.yaml: |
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
      name: edge-gpu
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: general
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            overwrite: true
            contents:
              source: data:,hello
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-gpu-iommu
      labels:
        machineconfiguration.openshift.io/role: gpu
    spec:
      kernelArguments:
      - intel_iommu=on
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-master-audit
      labels:
        machineconfiguration.openshift.io/role: master
    spec:
      kernelArguments:
      - audit=1
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    management/configmap_clusters_edge-gpu-slipway-config.yaml,
    management/configmap_clusters_general-slipway-config.yaml, management/hostedcluster_clusters_edge.yaml,
    management/kustomization.yaml, management/nodepool_clusters_edge-gpu.yaml,
    management/nodepool_clusters_general.yaml]
  findings:
    $contains: [{rule: export-hosted-no-pool, severity: warning, object: MachineConfig/99-master-audit}]
    $none: [{severity: error}]
  skipped: [{object: MachineConfig/99-master-audit, reason: unsupported}]
written:
  out/management/configmap_clusters_edge-gpu-slipway-config.yaml:
    $regex: '(?s)\A(?=.*99-worker-motd)(?=.*intel_iommu)(?!.*audit)'
  out/management/configmap_clusters_general-slipway-config.yaml:
    $regex: '(?s)\A(?=.*99-worker-motd)(?!.*intel_iommu)(?!.*audit)'
  out/management/nodepool_clusters_edge-gpu.yaml: {$regex: '\S'}
  out/management/nodepool_clusters_general.yaml: {$regex: '\S'}
  out/management/hostedcluster_clusters_edge.yaml: {$regex: '\S'}
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-folds-config-objects
about: cluster configuration moves into the HostedCluster
source: model-labelled
files:
  in/config.yaml: |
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
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
    ---
    apiVersion: config.openshift.io/v1
    kind: OperatorHub
    metadata:
      name: cluster
    spec:
      disableAllDefaultSources: true
    ---
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      audit:
        profile: WriteRequestBodies
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [management/hostedcluster_clusters_edge.yaml, management/kustomization.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/management/hostedcluster_clusters_edge.yaml:
    $regex: '(?s)\A(?=.*\n  configuration:\n)(?=.*\n    apiServer:\n      audit:\n        profile: WriteRequestBodies\n)(?=.*\n    operatorhub:\n      disableAllDefaultSources: true\n)(?=.*\n    proxy:\n      httpProxy: )'
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-config-conflict
about: the HostedCluster says otherwise
source: model-labelled
files:
  in/config.yaml: |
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
        proxy:
          httpProxy: http://other.example.com:8080
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-hosted-conflict, severity: error}]}}
written:
  out/.slipway-export.json: {$absent: true}
---
name: hosted-unsupported-kinds
about: one ImageTagMirrorSet would invalidate the whole config
source: model-labelled
files:
  in/config.yaml: |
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: tags
    spec:
      imageTagMirrors:
      - source: registry.example.com/tools
        mirrors:
        - mirror.example.net/tools
    ---
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: MediumUpdateAverageReaction
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: registry.example.com/shop
        mirrors:
        - mirror.example.net/shop
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    management/configmap_clusters_pool-a-slipway-config.yaml, management/hostedcluster_clusters_edge.yaml,
    management/kustomization.yaml, management/nodepool_clusters_pool-a.yaml]
  findings:
    $contains: [{rule: export-hosted-unsupported, severity: warning, object: ImageTagMirrorSet/tags}]
    $none: [{severity: error}]
  skipped: [
    {object: ImageTagMirrorSet/tags, reason: unsupported}, {object: Node/cluster, reason: unsupported},
    {object: FeatureGate/cluster, reason: unsupported}]
written:
  out/management/configmap_clusters_pool-a-slipway-config.yaml:
    $regex: '(?s)\A(?=.*ImageDigestMirrorSet)(?!.*ImageTagMirrorSet)'
  out/management/hostedcluster_clusters_edge.yaml: {$regex: '(?s)\A(?=.*kind: HostedCluster)(?!.*featureGate)'}
  out/management/nodepool_clusters_pool-a.yaml: {$regex: '\S'}
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-guest-objects
about: workloads are for the hosted cluster
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: clusters
    ---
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
    kind: ConfigMap
    metadata:
      name: user-ca
      namespace: clusters
    data:
      greeting: hello
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    guest/deployment_shop_web.yaml, guest/kustomization.yaml, guest/namespace_shop.yaml,
    management/configmap_clusters_user-ca.yaml, management/hostedcluster_clusters_edge.yaml,
    management/kustomization.yaml, management/namespace_clusters.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/guest/kustomization.yaml:
    $regex: '(?s)\A(?=.*kind: Kustomization\n)(?=.*sortOptions:\n +order: fifo\n).*resources:\n *- namespace_shop\.yaml\n *- deployment_shop_web\.yaml\n(?! *- )'
  out/management/namespace_clusters.yaml: {$regex: '\S'}
  out/management/configmap_clusters_user-ca.yaml: {$regex: '\S'}
  out/guest/namespace_shop.yaml: {$regex: '\S'}
  out/guest/deployment_shop_web.yaml: {$regex: '\S'}
  out/management/hostedcluster_clusters_edge.yaml: {$regex: '\S'}
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-tuning
about: a Tuned has a ConfigMap of its own, under the key tuning
source: model-labelled
files:
  in/config.yaml: |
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: dirty
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: dirty
        data: '[main]

          include=openshift-node

          [sysctl]

          vm.dirty_ratio=55

          '
      recommend:
      - priority: 20
        profile: dirty
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    management/configmap_clusters_pool-a-slipway-tuned-dirty.yaml, management/hostedcluster_clusters_edge.yaml,
    management/kustomization.yaml, management/nodepool_clusters_pool-a.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/management/configmap_clusters_pool-a-slipway-tuned-dirty.yaml:
    $regex: '(?s)\A(?=.*\n  tuning: )(?=.*kind: Tuned)'
  out/management/nodepool_clusters_pool-a.yaml:
    $regex: '(?s)\A(?=.*tuningConfig:\n *- name: pool-a-slipway-tuned-dirty\n)(?!.*slipway-config)'
  out/management/hostedcluster_clusters_edge.yaml: {$regex: '\S'}
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-second-export
about: the reference is not added twice, and the old ConfigMap is replaced
source: model-labelled
files:
  in/config.yaml: |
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
      config:
      - name: pool-a-slipway-config
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: pool-a-slipway-config
      namespace: clusters
    data:
      config: "apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nmetadata:\n  name: 99-worker-old\n  labels:\n    machineconfiguration.openshift.io/role: worker\nspec:\n  config:\n    ignition:\n\
        \      version: 3.4.0\n    storage:\n      files:\n      - path: /etc/motd\n        mode: 420\n        overwrite: true\n        contents:\n          source: data:,hello\n"
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            overwrite: true
            contents:
              source: data:,hello
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    management/configmap_clusters_pool-a-slipway-config.yaml, management/hostedcluster_clusters_edge.yaml,
    management/kustomization.yaml, management/nodepool_clusters_pool-a.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/management/nodepool_clusters_pool-a.yaml:
    $regex: '(?s)\A(?=.*slipway-config)(?!.*slipway-config.*slipway-config)'
  out/management/configmap_clusters_pool-a-slipway-config.yaml:
    $regex: '(?s)\A(?=.*99-worker-motd)(?!.*99-worker-old)'
  out/management/hostedcluster_clusters_edge.yaml: {$regex: '\S'}
  out/management/kustomization.yaml: {$regex: '\S'}
---
name: hosted-eleventh-config
about: spec.config takes ten entries
source: model-labelled
files:
  in/config.yaml: |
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
      config:
      - name: site-0
      - name: site-1
      - name: site-2
      - name: site-3
      - name: site-4
      - name: site-5
      - name: site-6
      - name: site-7
      - name: site-8
      - name: site-9
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            overwrite: true
            contents:
              source: data:,hello
args: [export, in, --for, hosted, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-hosted-limit, severity: error}]}}
written:
  out/.slipway-export.json: {$absent: true}
---
name: hosted-no-cluster
about: there is no HostedCluster
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            overwrite: true
            contents:
              source: data:,hello
args: [export, in, --for, hosted, --out, out, --release, "4.20", --topology, hosted, -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-hosted-no-cluster, severity: error}]}}
written:
  out/.slipway-export.json: {$absent: true}
