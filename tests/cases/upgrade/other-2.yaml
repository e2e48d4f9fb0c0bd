---
name: cgroup-v1
about: cgroup v1 blocks 4.18
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.18-kube-1.32-api-removals-in-4.19: 'true'
    ---
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
  ws/slipway.yaml: |
    format: 1
    release: "4.18"
args: [upgrade, ws, --to, "4.19", -o, json]
exit: 1
expect:
  from: "4.18"
  to: "4.19"
  blocked: true
  hops: [{from: "4.18", to: "4.19", blocked: true, acks: [ack-4.18-kube-1.32-api-removals-in-4.19]}]
  findings:
    $contains: [{severity: error, rule: upgrade-cgroup-v1, object: Node/cluster}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node},
      {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: rhel-worker
about: a package-based RHEL worker blocks 4.18
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.18-kube-1.32-api-removals-in-4.19: 'true'
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node.openshift.io/os_id: rhel
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.31.9
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w2
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node.openshift.io/os_id: rhcos
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.31.9
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.18"
args: [upgrade, ws, --to, "4.19", -o, json]
exit: 1
expect:
  from: "4.18"
  to: "4.19"
  blocked: true
  hops: [{from: "4.18", to: "4.19", blocked: true, acks: [ack-4.18-kube-1.32-api-removals-in-4.19]}]
  findings:
    $contains: [{severity: error, rule: upgrade-rhel-node, object: Node/w1}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: os-id-rhel-is-normal-later
about: the label blocks only on 4.18
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node.openshift.io/os_id: rhel
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.21"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}]
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: os-image-override
about: an OS image of your own is not upgraded
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      osImageURL: registry.example.com/os/rhcos@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  findings:
    $contains: [{severity: warning, rule: upgrade-os-image-override, object: MachineConfig/60-site}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-rhel-node},
      {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: image-policy-named-openshift
about: "4.21 needs the name for itself"
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterImagePolicy
    metadata:
      name: openshift
    spec:
      scopes:
      - quay.io/acme
      policy:
        rootOfTrust:
          policyType: PublicKey
          publicKey:
            keyData: LS0tLS1CRUdJTiBQVUJMSUMgS0VZLS0tLS0KWlhoaGJYQnNaUT09Ci0tLS0tRU5EIFBVQkxJQyBLRVktLS0tLQo=
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-image-policy-name, object: ClusterImagePolicy/openshift}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: boot-image-too-old
about: a boot image from 4.12 blocks 4.22
source: machine-config-operator release-4.22, release-5.0, run
files:
  ws/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      bootImageSkewEnforcement:
        mode: Manual
        manual:
          mode: OCPVersion
          ocpVersion: 4.12.30
  ws/slipway.yaml: |
    format: 1
    release: "4.22"
args: [upgrade, ws, --to, "5.0", -o, json]
exit: 1
expect:
  from: "4.22"
  to: "5.0"
  blocked: true
  hops: [{from: "4.22", to: "5.0", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-boot-image-skew, object: MachineConfiguration/cluster}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: boot-image-old-rhcos-format
about: the old version format hides RHEL 8.6
source: machine-config-operator release-4.22, release-5.0, run
files:
  ws/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      bootImageSkewEnforcement:
        mode: Manual
        manual:
          mode: RHCOSVersion
          rhcosVersion: 412.86.202306132230-0
  ws/slipway.yaml: |
    format: 1
    release: "4.22"
args: [upgrade, ws, --to, "5.0", -o, json]
exit: 1
expect:
  from: "4.22"
  to: "5.0"
  blocked: true
  hops: [{from: "4.22", to: "5.0", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-boot-image-skew, object: MachineConfiguration/cluster}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: boot-image-recent
about: RHCOS 9.6 passes
source: machine-config-operator release-4.22, release-5.0, run
files:
  ws/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      bootImageSkewEnforcement:
        mode: Manual
        manual:
          mode: RHCOSVersion
          rhcosVersion: 9.6.20251023-0
  ws/slipway.yaml: |
    format: 1
    release: "4.22"
args: [upgrade, ws, --to, "5.0", -o, json]
exit: 0
expect:
  from: "4.22"
  to: "5.0"
  blocked: false
  hops: [{from: "4.22", to: "5.0", blocked: false, acks: []}]
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: swap-kubeletconfig-refused
about: "4.21 refuses a KubeletConfig that 4.20 took"
source: machine-config-operator release-4.20, release-4.21, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: swap
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        failSwapOn: false
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-config-refused, object: KubeletConfig/swap}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: draft-default-invalid}]
---
name: skew-even-release
about: one minor of lag blocks an even release
source: machine-config-operator release-4.20, release-4.21 and cluster-kube-apiserver-operator, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.32.8
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w2
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-kubelet-skew, object: Node/w1}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: skew-odd-release
about: but not an odd one
source: machine-config-operator release-4.21, release-4.22 and cluster-kube-apiserver-operator, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w2
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.34.2
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: skew-ahead
about: a kubelet ahead is only a warning
source: machine-config-operator release-4.20, release-4.21 and cluster-kube-apiserver-operator, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.34.1
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.21"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}]
  findings:
    $contains: [{severity: warning, rule: upgrade-kubelet-skew, object: Node/w1}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: eus-paused-workers
about: paused workers cross from even to even and reboot once
source: machine-config-operator release-4.20, release-4.21, release-4.22 and cluster-kube-apiserver-operator, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      paused: true
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.22"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}, {from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - {name: master, reboots: 2, rollout: {paused: false, maxUnavailable: 1, waves: [[m1]], waiting: []}}
    - {name: worker, reboots: 1, rollout: {paused: true, maxUnavailable: 1, waves: [], waiting: [w01, w02]}}
  findings:
    $contains:
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: paused-from-odd
about: from an odd release the second hop is blocked
source: machine-config-operator release-4.19, release-4.20, release-4.21 and cluster-kube-apiserver-operator, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20: 'true'
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      paused: true
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.32.8
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.32.8
        architecture: amd64
  ws/slipway.yaml: |
    format: 1
    release: "4.19"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.19"
  to: "4.21"
  blocked: true
  hops:
    - {from: "4.19", to: "4.20", blocked: false, acks: [ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20]}
    - {from: "4.20", to: "4.21", blocked: true, acks: []}
  pools: [{name: master, reboots: 2}, {name: worker, reboots: 1}]
  findings:
    $contains:
      - {severity: error, rule: upgrade-kubelet-skew, object: Node/w01}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-config-refused}, {rule: pin-missing},
      {rule: pin-shadowed}, {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled},
      {rule: draft-default-invalid}]
---
name: paused-into-5-0
about: a paused pool without Nodes still counts
source: machine-config-operator release-4.21, release-4.22, release-5.0 and cluster-kube-apiserver-operator, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      paused: true
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "5.0", -o, json]
exit: 1
expect:
  from: "4.21"
  to: "5.0"
  blocked: true
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}, {from: "4.22", to: "5.0", blocked: true, acks: []}]
  pools: [{name: master, reboots: 2}, {name: worker, reboots: 1}]
  findings:
    $contains:
      - {severity: error, rule: upgrade-kubelet-skew, object: MachineConfigPool/worker}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-config-refused}, {rule: pin-missing},
      {rule: pin-shadowed}, {rule: pin-removable}, {rule: pin-freezes-file}, {rule: pin-impossible},
      {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: "99-pin-loses-to-any-kubeletconfig"
about: a KubeletConfig about something else brings the new default with it
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: max-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 500
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, machineconfig, --out, pins, --pin-prefix, "99", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: ["99-master-compressible-kubelet-override.yaml", "99-worker-compressible-kubelet-override.yaml"]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "99-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "99-worker-generated-kubelet"
  findings:
    $contains:
      - {severity: warning, rule: pin-freezes-file, object: MachineConfig/99-master-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/99-master-compressible-kubelet-override}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - severity: warning
        rule: pin-shadowed
        object: MachineConfig/99-worker-compressible-kubelet-override
        message: {$regex: "99-worker-generated-kubelet"}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-impossible}, {rule: pin-pool-unlabelled},
      {rule: draft-default-invalid}]
---
name: kubeletconfig-empty-string-pins-nothing
about: an empty string is ignored
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: clear
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReservedCgroup: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "99-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "99-worker-generated-kubelet"
  findings:
    $contains: [{severity: warning, rule: default-adopted, object: MachineConfigPool/worker}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-removable},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: kubeletconfig-pin-shadowed
about: a later KubeletConfig replaces the pin
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: pin-worker-kubelet-defaults
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        enforceNodeAllocatable:
        - pods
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
        maxPods: 500
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "99-worker-generated-kubelet-1"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "99-worker-generated-kubelet-1"
  findings:
    $contains:
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - severity: warning
        rule: pin-shadowed
        object: KubeletConfig/pin-worker-kubelet-defaults
        message: {$regex: "99-worker-generated-kubelet-1"}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-removable}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: kubeletconfig-pin-misses-custom-pool
about: worker's pin does not reach a custom pool
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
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
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: pin-worker-kubelet-defaults
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        enforceNodeAllocatable:
        - pods
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - name: infra
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-infra-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-infra-generated-kubelet"
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods]
          state: kept
          setBy: "99-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "99-worker-generated-kubelet"
  findings:
    $contains:
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/infra}
      - {severity: note, rule: pin-removable, object: KubeletConfig/pin-worker-kubelet-defaults}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: auto-sizing-already-on
about: a pool that already has the new value
source: machine-config-operator release-4.20, release-4.21, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: auto
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      autoSizingReserved: true
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.21"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: autoSizingReserved
          from: false
          to: true
          before: true
          after: true
          state: already
          setBy: "99-worker-generated-kubelet"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: false
          state: adopted
          setBy: "99-worker-generated-kubelet"
  findings:
    $contains: [{severity: warning, rule: default-adopted, object: MachineConfigPool/worker}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-removable},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
