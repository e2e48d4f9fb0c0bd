---
name: install-feature-gate
about: a FeatureGate takes the installer's file name, and gives a patch
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [install-config.patch.yaml, openshift/99_feature-gate.yaml], findings: {$none: [{severity: error}]}}
written:
  out/openshift/99_feature-gate.yaml: {$regex: '(?s)\A(?=.*kind: FeatureGate)(?=.*featureSet: TechPreviewNoUpgrade)'}
  out/install-config.patch.yaml: {$regex: '(?s)\A(?=.*featureSet: TechPreviewNoUpgrade)(?!.*featureGates)'}
---
name: install-forced-gates
about: forced gates in install-config syntax
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - SignatureStores
        - DNSNameResolver
        disabled:
        - BuildCSIVolumes
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [install-config.patch.yaml, openshift/99_feature-gate.yaml], findings: {$none: [{severity: error}]}}
written:
  out/install-config.patch.yaml:
    $regex: '(?s)\A(?=.*featureSet: CustomNoUpgrade)(?=.*featureGates:\n *- ["'']?SignatureStores=true["'']?\n *- ["'']?DNSNameResolver=true["'']?\n *- ["'']?BuildCSIVolumes=false["'']?\n)'
  out/openshift/99_feature-gate.yaml: {$regex: '\S'}
---
name: install-bare-custom
about: customNoUpgrade is filled in, or the bootstrap renderer crashes
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
args: [export, in, --for, install, --out, out, --release, "4.21", -o, json]
exit: 0
expect: {files: [install-config.patch.yaml, openshift/99_feature-gate.yaml], findings: {$none: [{severity: error}]}}
written:
  out/openshift/99_feature-gate.yaml: {$regex: '(?s)\A(?=.*customNoUpgrade: \{\})'}
  out/install-config.patch.yaml: {$regex: '\S'}
---
name: install-default-needs-no-patch
about: Default gives no patch
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [openshift/99_feature-gate.yaml], findings: {$none: [{severity: error}]}}
written:
  out/install-config.patch.yaml: {$absent: true}
  out/openshift/99_feature-gate.yaml: {$regex: '\S'}
---
name: install-splits-documents
about: one object to a file, since only the first document is created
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
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-master-motd
      labels:
        machineconfiguration.openshift.io/role: master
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
    apiVersion: v1
    kind: List
    items:
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: KubeletConfig
      metadata:
        name: max-pods
      spec:
        machineConfigPoolSelector:
          matchLabels:
            pools.operator.machineconfiguration.openshift.io/worker: ''
        kubeletConfig:
          maxPods: 400
    - apiVersion: config.openshift.io/v1
      kind: ImageDigestMirrorSet
      metadata:
        name: mirrors
      spec:
        imageDigestMirrors:
        - source: registry.example.com/shop
          mirrors:
          - mirror.example.net/shop
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    openshift/99_slipway_imagedigestmirrorset_mirrors.yaml, openshift/99_slipway_kubeletconfig_max-pods.yaml,
    openshift/99_slipway_machineconfig_99-master-motd.yaml, openshift/99_slipway_machineconfig_99-worker-motd.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/openshift/99_slipway_machineconfig_99-worker-motd.yaml:
    $regex: '(?s)\A(?=.*name: 99-worker-motd)(?=.*data:,hello)(?=.*mode: 420)(?!.*---)(?!.*99-master)'
  out/openshift/99_slipway_kubeletconfig_max-pods.yaml: {$regex: '(?s)\A(?=.*maxPods: 400)(?!.*kind: List)(?!.*items:)'}
  out/openshift/99_slipway_machineconfig_99-master-motd.yaml: {$regex: '\S'}
  out/openshift/99_slipway_imagedigestmirrorset_mirrors.yaml: {$regex: '\S'}
---
name: install-takes-installer-names
about: objects that the installer writes too replace its files
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      mastersSchedulable: true
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAexample admin@example.com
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: MediumUpdateAverageReaction
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [
    manifests/cluster-network-03-config.yml, manifests/cluster-scheduler-02-config.yml,
    openshift/99_openshift-machineconfig_99-worker-ssh.yaml, openshift/99_slipway_node_cluster.yaml]
  findings: {$none: [{severity: error}]}
written:
  out/manifests/cluster-scheduler-02-config.yml: {$regex: '(?s)\A(?=.*mastersSchedulable: true)'}
  out/manifests/cluster-network-03-config.yml: {$regex: '\S'}
  out/openshift/99_openshift-machineconfig_99-worker-ssh.yaml: {$regex: '\S'}
  out/openshift/99_slipway_node_cluster.yaml: {$regex: '\S'}
---
name: install-leaves-installer-objects
about: the Proxy belongs in install-config
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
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
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  files: [openshift/99_slipway_machineconfig_99-worker-motd.yaml]
  findings:
    $contains: [{rule: export-installer-owned, severity: warning, object: Proxy/cluster}]
    $none: [{severity: error}]
  skipped: [{object: Proxy/cluster, reason: installer}]
written:
  out/openshift/99_slipway_machineconfig_99-worker-motd.yaml: {$regex: '\S'}
---
name: install-config-is-not-copied
about: it holds the pull secret, and needs no patch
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
  in/mc.yaml: |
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
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [openshift/99_slipway_machineconfig_99-worker-motd.yaml], findings: {$none: [{severity: error}]}}
written:
  out/install-config.yaml: {$absent: true}
  out/openshift/99_slipway_machineconfig_99-worker-motd.yaml: {$regex: '\S'}
---
name: install-into-installer-folder
about: the installer's file is not replaced unasked, and nothing else is written
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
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
  out/openshift/99_feature-gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  out/manifests/cvo-overrides.yaml: |
    # from the installer
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-would-overwrite, severity: error}]}}
written:
  out/openshift/99_feature-gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  out/manifests/cvo-overrides.yaml: |
    # from the installer
  out/openshift/99_slipway_machineconfig_99-worker-motd.yaml: {$absent: true}
  out/install-config.patch.yaml: {$absent: true}
  out/.slipway-export.json: {$absent: true}
---
name: install-into-installer-folder-forced
about: --force replaces just that file
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  out/openshift/99_feature-gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  out/manifests/cvo-overrides.yaml: |
    # from the installer
args: [export, in, --for, install, --out, out, --release, "4.20", --force, -o, json]
exit: 0
expect: {files: [install-config.patch.yaml, openshift/99_feature-gate.yaml], findings: {$none: [{severity: error}]}}
written:
  out/openshift/99_feature-gate.yaml: {$regex: '(?s)\A(?=.*featureSet: TechPreviewNoUpgrade)'}
  out/manifests/cvo-overrides.yaml: |
    # from the installer
  out/install-config.patch.yaml: {$regex: '\S'}
---
name: install-stops-on-a-gate-error
about: another engine's error writes nothing
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - SidecarContainers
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
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: gate-locked, severity: error}]}}
written:
  out/openshift/99_slipway_machineconfig_99-worker-motd.yaml: {$absent: true}
  out/.slipway-export.json: {$absent: true}
---
name: install-stops-on-drift
about: bootstrap would ignore a name that the cluster does not
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: registries
    spec:
      registrySources:
        blockedRegistries:
        - bad.example.com
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: bootstrap-drift, severity: error}]}}
written:
  out/.slipway-export.json: {$absent: true}
---
name: install-of-a-hosted-cluster
about: the wrong topology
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
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-wrong-topology, severity: error}]}}
written:
  out/.slipway-export.json: {$absent: true}
