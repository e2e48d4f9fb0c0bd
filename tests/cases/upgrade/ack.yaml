---
name: ack-unknown
about: without the ConfigMap an acknowledgement is only a warning
source: model-labelled
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.18"
args: [upgrade, ws, --to, "4.19", -o, json]
exit: 0
expect:
  from: "4.18"
  to: "4.19"
  blocked: false
  hops: [{from: "4.18", to: "4.19", blocked: false, acks: [ack-4.18-kube-1.32-api-removals-in-4.19]}]
  findings:
    $contains:
      - severity: warning
        rule: upgrade-admin-ack
        message: {$regex: 'ack\-4\.18\-kube\-1\.32\-api\-removals\-in\-4\.19'}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: ack-missing
about: with it, a missing key blocks; last release's key does not count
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
  ws/slipway.yaml: |
    format: 1
    release: "4.19"
args: [upgrade, ws, --to, "4.20", -o, json]
exit: 1
expect:
  from: "4.19"
  to: "4.20"
  blocked: true
  hops: [{from: "4.19", to: "4.20", blocked: true, acks: [ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20]}]
  findings:
    $contains:
      - severity: error
        rule: upgrade-admin-ack
        object: ConfigMap/admin-acks
        message: {$regex: 'ack\-4\.19\-admissionregistration\-v1beta1\-api\-removals\-in\-4\.20'}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: ack-must-be-lower-case-true
about: the value is exactly true
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.18-kube-1.32-api-removals-in-4.19: 'True'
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
    $contains:
      - severity: error
        rule: upgrade-admin-ack
        object: ConfigMap/admin-acks
        message: {$regex: 'ack\-4\.18\-kube\-1\.32\-api\-removals\-in\-4\.19'}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: ack-aws-and-arm
about: AWS without a boot image choice, and an arm64 node, add two keys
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
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: AWS
    ---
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
        kubeletVersion: v1.31.9
        architecture: arm64
  ws/slipway.yaml: |
    format: 1
    release: "4.18"
args: [upgrade, ws, --to, "4.19", -o, json]
exit: 1
expect:
  from: "4.18"
  to: "4.19"
  blocked: true
  hops:
    - from: "4.18"
      to: "4.19"
      blocked: true
      acks: [
        ack-4.18-aarch64-bootloader-4.19, ack-4.18-boot-image-opt-out-in-4.19, ack-4.18-kube-1.32-api-removals-in-4.19]
  findings:
    $contains:
      - severity: error
        rule: upgrade-admin-ack
        object: ConfigMap/admin-acks
        message: {$regex: 'ack\-4\.18\-aarch64\-bootloader\-4\.19'}
      - severity: error
        rule: upgrade-admin-ack
        object: ConfigMap/admin-acks
        message: {$regex: 'ack\-4\.18\-boot\-image\-opt\-out\-in\-4\.19'}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: ack-sigstore
about: digest mirrors need an acknowledgement on 4.20
source: model-labelled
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
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: quay.io/acme
        mirrors:
        - mirror.example.com/acme
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: [ack-4.20-sigstore-in-4.21]}]
  findings:
    $contains:
      - severity: error
        rule: upgrade-admin-ack
        object: ConfigMap/admin-acks
        message: {$regex: 'ack\-4\.20\-sigstore\-in\-4\.21'}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: ack-sigstore-not-for-tags
about: tag mirrors do not
source: model-labelled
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
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: tags
    spec:
      imageTagMirrors:
      - source: quay.io/acme
        mirrors:
        - mirror.example.com/acme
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
name: ack-vsphere
about: vSphere without a boot image choice on 4.21
source: model-labelled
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
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: VSphere
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 1
expect:
  from: "4.21"
  to: "4.22"
  blocked: true
  hops: [{from: "4.21", to: "4.22", blocked: true, acks: [ack-4.21-boot-image-opt-out-in-4.22]}]
  findings:
    $contains:
      - severity: error
        rule: upgrade-admin-ack
        object: ConfigMap/admin-acks
        message: {$regex: 'ack\-4\.21\-boot\-image\-opt\-out\-in\-4\.22'}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: ack-vsphere-choice-made
about: a choice removes the key
source: model-labelled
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
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: VSphere
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      managedBootImages:
        machineManagers:
        - resource: machinesets
          apiGroup: machine.openshift.io
          selection:
            mode: None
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
