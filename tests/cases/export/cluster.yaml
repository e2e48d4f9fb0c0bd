---
name: cluster-apply-order
about: by class, then by file name
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata:
      name: guard
    webhooks: []
    ---
    apiVersion: shop.example.com/v1
    kind: Widget
    metadata:
      name: first
      namespace: shop
    spec:
      size: 3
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
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-infra-motd
      labels:
        machineconfiguration.openshift.io/role: infra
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
      name: infra-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/infra: ''
      kubeletConfig:
        maxPods: 400
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - infra
          - worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
    ---
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: MediumUpdateAverageReaction
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: viewer
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - get
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
    ---
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: widgets.shop.example.com
    spec:
      group: shop.example.com
      scope: Namespaced
      names:
        kind: Widget
        plural: widgets
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            x-kubernetes-preserve-unknown-fields: true
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    clusterrole_viewer.yaml, configmap_shop_settings.yaml, customresourcedefinition_widgets.shop.example.com.yaml,
    deployment_shop_web.yaml, featuregate_cluster.yaml, kubeletconfig_infra-pods.yaml, kustomization.yaml,
    machineconfig_50-infra-motd.yaml, machineconfigpool_infra.yaml, namespace_shop.yaml, node_cluster.yaml,
    validatingwebhookconfiguration_guard.yaml, widget_shop_first.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/kustomization.yaml:
    $regex: '(?s)\A(?=.*kind: Kustomization\n)(?=.*sortOptions:\n +order: fifo\n).*resources:\n *- namespace_shop\.yaml\n *- customresourcedefinition_widgets\.shop\.example\.com\.yaml\n *- featuregate_cluster\.yaml\n *- clusterrole_viewer\.yaml\n *- configmap_shop_settings\.yaml\n *- node_cluster\.yaml\n *- machineconfigpool_infra\.yaml\n *- kubeletconfig_infra\-pods\.yaml\n *- machineconfig_50\-infra\-motd\.yaml\n *- deployment_shop_web\.yaml\n *- widget_shop_first\.yaml\n *- validatingwebhookconfiguration_guard\.yaml\n(?! *- )'
  out/namespace_shop.yaml: {$regex: '\S'}
  out/customresourcedefinition_widgets.shop.example.com.yaml: {$regex: '\S'}
  out/featuregate_cluster.yaml: {$regex: '\S'}
  out/clusterrole_viewer.yaml: {$regex: '\S'}
  out/configmap_shop_settings.yaml: {$regex: '\S'}
  out/node_cluster.yaml: {$regex: '\S'}
  out/machineconfigpool_infra.yaml: {$regex: '\S'}
  out/kubeletconfig_infra-pods.yaml: {$regex: '\S'}
  out/machineconfig_50-infra-motd.yaml: {$regex: '\S'}
  out/deployment_shop_web.yaml: {$regex: '\S'}
  out/widget_shop_first.yaml: {$regex: '\S'}
  out/validatingwebhookconfiguration_guard.yaml: {$regex: '\S'}
---
name: cluster-strips-server-fields
about: a dump becomes a manifest
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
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
      annotations:
        kubectl.kubernetes.io/last-applied-configuration: '{"kind":"Example"}

          '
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
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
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
      annotations:
        deployment.kubernetes.io/revision: '4'
        team: shop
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
    status:
      replicas: 1
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [deployment_shop_web.yaml, kustomization.yaml, machineconfig_99-worker-motd.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/machineconfig_99-worker-motd.yaml:
    $regex: |-
      (?s)\A(?=.*machineconfiguration.openshift.io/role: worker)(?!.*uid:)(?!.*resourceVersion)(?!.*generation:)(?!.*creationTimestamp)(?!.*managedFields)(?!.*
      status:)(?!.*annotations)
  out/deployment_shop_web.yaml:
    $regex: |-
      (?s)\A(?=.*team: shop)(?!.*uid:)(?!.*resourceVersion)(?!.*generation:)(?!.*creationTimestamp)(?!.*managedFields)(?!.*
      status:)(?!.*revision)
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-pool-loses-its-configuration
about: spec.configuration names a rendered config of the past
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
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
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - infra
          - worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
      paused: true
      configuration:
        name: rendered-infra-0d5f0c7a3e1b4c2d9f8e7a6b5c4d3e2f
        source:
        - apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          name: 00-worker
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [kustomization.yaml, machineconfigpool_infra.yaml], findings: {$none: [{severity: error}]}}
written:
  out/machineconfigpool_infra.yaml:
    $regex: |-
      (?s)\A(?=.*paused: true)(?!.*rendered-)(?!.*
        configuration:)
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-keeps-the-suffix
about: the suffix annotation stays and the finalizer goes
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: max-pods
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c21
      annotations:
        machineconfiguration.openshift.io/mc-name-suffix: '1'
        kubectl.kubernetes.io/last-applied-configuration: '{"kind":"Example"}

          '
      finalizers:
      - 99-worker-generated-kubelet-1
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 400
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [kubeletconfig_max-pods.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}}
written:
  out/kubeletconfig_max-pods.yaml: {$regex: '(?s)\A(?=.*mc-name-suffix: "1")(?!.*finalizers)(?!.*last-applied)'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-leaves-out-generated
about: what controllers and the payload own is skipped
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: rendered-worker-0d5f0c7a3e1b4c2d9f8e7a6b5c4d3e2f
      annotations:
        machineconfiguration.openshift.io/generated-by-controller-version: 3f1c0de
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
      name: 99-worker-generated-extra
      labels:
        machineconfiguration.openshift.io/role: worker
      annotations:
        machineconfiguration.openshift.io/generated-by-controller-version: 3f1c0de
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/extra
            mode: 420
            overwrite: true
            contents:
              source: data:,hello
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
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: web-5d9c
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c21
      namespace: shop
      ownerReferences:
      - apiVersion: apps/v1
        kind: Deployment
        name: web
        uid: 7e57aa10-52f1-4c37-b0a4-0d2c1b6e8f22
        controller: true
    spec:
      selector:
        matchLabels:
          app: web-5d9c
      template:
        metadata:
          labels:
            app: web-5d9c
        spec:
          containers:
          - name: web-5d9c
            image: registry.example.com/shop/web:1
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: shipped
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c22
      namespace: openshift-config
      annotations:
        include.release.openshift.io/self-managed-high-availability: 'true'
    data:
      greeting: hello
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: worker-0
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c23
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [kustomization.yaml, machineconfig_99-worker-motd.yaml]
  findings: {$none: [{severity: error}]}
  skipped:
    - {object: MachineConfig/rendered-worker-0d5f0c7a3e1b4c2d9f8e7a6b5c4d3e2f, reason: generated}
    - {object: MachineConfig/99-worker-generated-extra, reason: generated}
    - {object: ReplicaSet/web-5d9c, reason: generated}
    - {object: ConfigMap/shipped, reason: generated}
    - {object: Node/worker-0, reason: observed}
written:
  out/machineconfig_99-worker-motd.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-keeps-create-only-config
about: a config object is the user's, although the ClusterVersion owns it
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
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
      annotations:
        include.release.openshift.io/self-managed-high-availability: 'true'
        release.openshift.io/create-only: 'true'
      ownerReferences:
      - apiVersion: config.openshift.io/v1
        kind: ClusterVersion
        name: version
        uid: 7e57aa10-52f1-4c37-b0a4-0d2c1b6e8f22
        controller: true
    spec:
      featureSet: TechPreviewNoUpgrade
    status:
      featureGates: []
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [featuregate_cluster.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}, skipped: []}
written:
  out/featuregate_cluster.yaml:
    $regex: |-
      (?s)\A(?=.*featureSet: TechPreviewNoUpgrade)(?!.*uid:)(?!.*resourceVersion)(?!.*generation:)(?!.*creationTimestamp)(?!.*managedFields)(?!.*
      status:)(?!.*ownerReferences)(?!.*release.openshift.io)
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-allocated-values
about: what each cluster hands out itself is removed
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c21
      annotations:
        openshift.io/sa.scc.uid-range: 1000680000/10000
        openshift.io/sa.scc.mcs: s0:c26,c15
        openshift.io/sa.scc.supplemental-groups: 1000680000/10000
        openshift.io/node-selector: ''
    spec:
      finalizers:
      - kubernetes
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: web
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c22
      namespace: shop
    spec:
      clusterIP: 172.30.14.2
      clusterIPs:
      - 172.30.14.2
      ports:
      - port: 80
      selector:
        app: web
    ---
    apiVersion: v1
    kind: Service
    metadata:
      name: peers
      uid: 5d0c2a52-0a0e-4a0b-8d54-3a1f6f3f9c23
      namespace: shop
    spec:
      clusterIP: None
      clusterIPs:
      - None
      ports:
      - port: 80
      selector:
        app: web
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [kustomization.yaml, namespace_shop.yaml, service_shop_peers.yaml, service_shop_web.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/namespace_shop.yaml: {$regex: '(?s)\A(?=.*openshift.io/node-selector: "")(?!.*sa\.scc)(?!.*finalizers)'}
  out/service_shop_web.yaml: {$regex: '(?s)\A(?=.*port: 80)(?!.*clusterIP)'}
  out/service_shop_peers.yaml: {$regex: '(?s)\A(?=.*clusterIP: ["'']?None)'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-strings-stay-strings
about: values that YAML would read as something else are quoted
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: flags
      namespace: shop
    data:
      a: 'yes'
      b: '0644'
      c: '1.30'
      d: 'null'
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [configmap_shop_flags.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}}
written:
  out/configmap_shop_flags.yaml: {$regex: '(?s)\A(?=.*a: "yes")(?=.*b: "0644")(?=.*c: "1.30")(?=.*d: "null")'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-secret-left-out
about: a Secret needs asking for
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: db
      namespace: shop
    type: Opaque
    stringData:
      token: not-a-real-token
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [configmap_shop_settings.yaml, kustomization.yaml]
  findings:
    $contains: [{rule: export-secret-omitted, severity: warning, object: Secret/db}]
    $none: [{severity: error}]
  skipped: [{object: Secret/db, reason: secret}]
written:
  out/secret_shop_db.yaml: {$absent: true}
  out/kustomization.yaml:
    $regex: '(?s)\A(?=.*kind: Kustomization\n)(?=.*sortOptions:\n +order: fifo\n).*resources:\n *- configmap_shop_settings\.yaml\n(?! *- )'
  out/configmap_shop_settings.yaml: {$regex: '\S'}
---
name: cluster-secret-included
about: --include-secrets
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: db
      namespace: shop
    type: Opaque
    stringData:
      token: not-a-real-token
args: [export, in, --for, cluster, --out, out, --release, "4.20", --include-secrets, -o, json]
exit: 0
expect:
  files: [kustomization.yaml, secret_shop_db.yaml]
  findings: {$none: [{rule: export-secret-omitted}, {severity: error}]}
written:
  out/secret_shop_db.yaml: {$regex: '(?s)\A(?=.*not-a-real-token)'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-colon-in-a-name
about: a replaced character adds a hash, so the names stay apart
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: shop:viewer
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - get
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: shop-viewer
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - get
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [clusterrole_shop-viewer-0b5009fa.yaml, clusterrole_shop-viewer.yaml, kustomization.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/clusterrole_shop-viewer.yaml: {$regex: '\S'}
  out/clusterrole_shop-viewer-0b5009fa.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-same-stem-two-groups
about: two kinds called Network both get a hash
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      networkType: OVNKubernetes
    ---
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      defaultNetwork:
        type: OVNKubernetes
        ovnKubernetesConfig:
          mtu: 1400
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [kustomization.yaml, network_cluster-637d16f6.yaml, network_cluster-eb060e21.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/network_cluster-eb060e21.yaml: {$regex: '\S'}
  out/network_cluster-637d16f6.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-long-name
about: a long stem is cut
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc.dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
      namespace: shop
    data:
      greeting: hello
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files:
    - configmap_shop_aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc.dd-769c90ea.yaml
    - kustomization.yaml
  findings: {$none: [{severity: error}]}
written:
  out/configmap_shop_aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb.cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc.dd-769c90ea.yaml:
    $regex: '\S'
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-name-with-slashes
about: a name cannot lead out of DIR
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: x/../../../escaped
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - get
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
args: [export, in, --for, cluster, --out, a/b/out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-bad-name, severity: error}]}}
written:
  a/escaped.yaml: {$absent: true}
  a/b/escaped.yaml: {$absent: true}
  a/b/out/configmap_shop_settings.yaml: {$absent: true}
  a/b/out/.slipway-export.json: {$absent: true}
---
name: cluster-namespace-with-slashes
about: nor can a namespace
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: ../up
    data:
      greeting: hello
args: [export, in, --for, cluster, --out, a/b/out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-bad-name, severity: error}]}}
written:
  a/b/out/.slipway-export.json: {$absent: true}
---
name: cluster-duplicate
about: one object with two contents
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  in/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: bye
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-duplicate, severity: error}]}}
written:
  out/.slipway-export.json: {$absent: true}
---
name: cluster-nothing-to-export
about: install-config selects a set, but the cluster has it already
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata:
      name: lab
    controlPlane:
      name: master
      replicas: 3
    compute:
    - name: worker
      replicas: 3
    networking:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
    platform:
      none: {}
    featureSet: TechPreviewNoUpgrade
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [], findings: {$contains: [{rule: export-empty, severity: warning}], $none: [{severity: error}]}}
written:
  out/kustomization.yaml: {$absent: true}
---
name: cluster-too-large-for-apply
about: client-side apply would overflow the annotation
source: model-labelled
files:
  in/config.yaml: !join
    - "apiVersion: v1\n"
    - "kind: ConfigMap\n"
    - "metadata:\n"
    - "  name: big\n"
    - "  namespace: shop\n"
    - "data:\n"
    - "  blob: "
    - {text: x, times: 262200}
    - "\n"
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [configmap_shop_big.yaml, kustomization.yaml]
  findings: {$contains: [{rule: export-too-large-for-apply, severity: warning}], $none: [{severity: error}]}
written:
  out/configmap_shop_big.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: cluster-malformed-input
about: one unreadable file stops the export
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  in/b.yaml: |
    kind: [unclosed
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{severity: error, file: in/b.yaml}]}}
written:
  out/configmap_shop_settings.yaml: {$absent: true}
  out/.slipway-export.json: {$absent: true}
