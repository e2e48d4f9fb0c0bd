---
name: nothing
about: no minimum and no nodes
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: no-minimum
about: the oldest version needs neither gate nor minimum
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-b
        labels:
          kubernetes.io/hostname: worker-b
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9+4c1d2aa
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-0
        labels:
          kubernetes.io/hostname: master-0
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-a
        labels:
          kubernetes.io/hostname: worker-a
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-10
        labels:
          kubernetes.io/hostname: worker-10
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.31.12+9b0e771
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-1
        labels:
          kubernetes.io/hostname: master-1
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.12"
  nodes:
    - {name: master-0, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: master-1, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-10, kubeletVersion: v1.31.12+9b0e771, verdict: allowed, skew: -2}
    - {name: worker-a, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-b, kubeletVersion: v1.32.9+4c1d2aa, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-10}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-b}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: no-nodes
about: with no nodes any well-formed minimum is accepted
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.35.0
args: [kubelets, in, --release, "4.22", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.35.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {severity: error}]
---
name: empty-minimum
about: an empty string is no minimum
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: ''
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-b
        labels:
          kubernetes.io/hostname: worker-b
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9+4c1d2aa
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-0
        labels:
          kubernetes.io/hostname: master-0
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-a
        labels:
          kubernetes.io/hostname: worker-a
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-10
        labels:
          kubernetes.io/hostname: worker-10
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.31.12+9b0e771
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-1
        labels:
          kubernetes.io/hostname: master-1
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.12"
  nodes:
    - {name: master-0, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: master-1, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-10, kubeletVersion: v1.31.12+9b0e771, verdict: allowed, skew: -2}
    - {name: worker-a, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-b, kubeletVersion: v1.32.9+4c1d2aa, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-10}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-b}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: empty-minimum-gate-off
about: also with the gate off
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: ''
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: all-new-enough
about: every node meets the minimum
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.31.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-b
        labels:
          kubernetes.io/hostname: worker-b
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9+4c1d2aa
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-0
        labels:
          kubernetes.io/hostname: master-0
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-a
        labels:
          kubernetes.io/hostname: worker-a
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-10
        labels:
          kubernetes.io/hostname: worker-10
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.31.12+9b0e771
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-1
        labels:
          kubernetes.io/hostname: master-1
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.31.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.31.12"
  nodes:
    - {name: master-0, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: master-1, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-10, kubeletVersion: v1.31.12+9b0e771, verdict: allowed, skew: -2}
    - {name: worker-a, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-b, kubeletVersion: v1.32.9+4c1d2aa, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-10}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-b}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/master-0}, {rule: kubelet-below-minimum, object: Node/master-1},
      {rule: kubelet-below-minimum, object: Node/worker-10}, {rule: kubelet-below-minimum, object: Node/worker-a},
      {rule: kubelet-below-minimum, object: Node/worker-b}, {severity: error}]
---
name: paused-pool-too-old
about: a pool paused for an even-to-even update blocks the minimum
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.32.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-b
        labels:
          kubernetes.io/hostname: worker-b
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9+4c1d2aa
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-0
        labels:
          kubernetes.io/hostname: master-0
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-a
        labels:
          kubernetes.io/hostname: worker-a
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-10
        labels:
          kubernetes.io/hostname: worker-10
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.31.12+9b0e771
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-1
        labels:
          kubernetes.io/hostname: master-1
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.32.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.31.12"
  nodes:
    - {name: master-0, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: master-1, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-10, kubeletVersion: v1.31.12+9b0e771, verdict: denied, skew: -2}
    - {name: worker-a, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-b, kubeletVersion: v1.32.9+4c1d2aa, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-10}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-10}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-b}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/master-0}, {rule: kubelet-below-minimum, object: Node/master-1},
      {rule: kubelet-below-minimum, object: Node/worker-a}, {rule: kubelet-below-minimum, object: Node/worker-b}]
---
name: two-too-old
about: one finding for each denied node
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
        name: worker-b
        labels:
          kubernetes.io/hostname: worker-b
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.9+4c1d2aa
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-0
        labels:
          kubernetes.io/hostname: master-0
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-a
        labels:
          kubernetes.io/hostname: worker-a
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-10
        labels:
          kubernetes.io/hostname: worker-10
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.31.12+9b0e771
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: master-1
        labels:
          kubernetes.io/hostname: master-1
          node-role.kubernetes.io/master: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4+3fa0b2c
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.31.12"
  nodes:
    - {name: master-0, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: master-1, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-10, kubeletVersion: v1.31.12+9b0e771, verdict: denied, skew: -2}
    - {name: worker-a, kubeletVersion: v1.33.4+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-b, kubeletVersion: v1.32.9+4c1d2aa, verdict: denied, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-10}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-10}
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-b}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-b}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/master-0}, {rule: kubelet-below-minimum, object: Node/master-1},
      {rule: kubelet-below-minimum, object: Node/worker-a}]
---
name: equal
about: equal is new enough
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.34.2
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.34.2
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.34.2"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.34.2"
  nodes: [{name: worker-0, kubeletVersion: v1.34.2, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {severity: error}]
---
name: patch-counts
about: one patch lower is too old
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.34.2
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.34.1
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-1
        labels:
          kubernetes.io/hostname: worker-1
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.34.3
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.2"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.34.1"
  nodes:
    - {name: worker-0, kubeletVersion: v1.34.1, verdict: denied, skew: 0}
    - {name: worker-1, kubeletVersion: v1.34.3, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains: [{rule: kubelet-below-minimum, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: numbers-not-text
about: "1.33.10 is newer than 1.33.9"
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.33.9
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.10
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-1
        labels:
          kubernetes.io/hostname: worker-1
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-2
        labels:
          kubernetes.io/hostname: worker-2
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.11
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.9"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.9"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.10, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.9, verdict: allowed, skew: 0}
    - {name: worker-2, kubeletVersion: v1.33.11, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1},
      {rule: kubelet-below-minimum, object: Node/worker-2}, {severity: error}]
---
name: numbers-not-text-minimum
about: and 1.33.9 is older than 1.33.10
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.33.10
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.9
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-1
        labels:
          kubernetes.io/hostname: worker-1
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.10
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.33.10"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.9"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.9, verdict: denied, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.10, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains: [{rule: kubelet-below-minimum, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: major-counts
about: a higher major is newer, and skew looks at the minor only
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.33.5
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v2.33.0
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.5"
  enforced: true
  accepted: true
  oldestKubeletVersion: "2.33.0"
  nodes: [{name: worker-0, kubeletVersion: v2.33.0, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {severity: error}]
---
name: openshift-version-as-minimum
about: "4.20.0 is well formed and shuts out every node"
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 4.20.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "4.20.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: denied, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-above-release, severity: warning, message: {$regex: '1\.33'}}
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-0}
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}]
---
name: minimum-of-next-release
about: a minimum that no kubelet of the release can meet
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
args: [kubelets, in, --release, "4.19", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains: [{rule: kubelet-minimum-above-release, severity: warning}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {severity: error}]
---
name: high-patch
about: a high patch is not above the release
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
      minimumKubeletVersion: 1.32.99
args: [kubelets, in, --release, "4.19", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.32.99"
  enforced: true
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: []
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-above-release}, {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off},
      {rule: kubelet-minimum-not-enforced}, {severity: error}]
---
name: cordoned-control-plane-counts
about: a cordoned master counts like any node
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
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
      name: master-2
      labels:
        kubernetes.io/hostname: master-2
        node-role.kubernetes.io/master: ''
    spec:
      unschedulable: true
    status:
      nodeInfo:
        kubeletVersion: v1.33.6
        operatingSystem: linux
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: worker-0
      labels:
        kubernetes.io/hostname: worker-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.34.1
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.6"
  nodes:
    - {name: master-2, kubeletVersion: v1.33.6, verdict: denied, skew: -1}
    - {name: worker-0, kubeletVersion: v1.34.1, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/master-2}
      - {rule: kubelet-skew-behind, severity: note, object: Node/master-2}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}]
---
name: machine-named-cluster
about: the two kinds called Node are told apart by apiVersion
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: cluster
      labels:
        kubernetes.io/hostname: cluster
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.1
        operatingSystem: linux
    ---
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v2
      minimumKubeletVersion: 1.33.0
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.1"
  nodes: [{name: cluster, kubeletVersion: v1.33.1, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/cluster}, {severity: error}]
---
name: gate-from-install-config
about: the gate can come from install-config
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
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
    featureSet: CustomNoUpgrade
    featureGates:
    - MinimumKubeletVersion=true
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
  in/a.yaml: |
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
      name: worker-0
      labels:
        kubernetes.io/hostname: worker-0
        node-role.kubernetes.io/worker: ''
    status:
      nodeInfo:
        kubeletVersion: v1.33.6
        operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.6"
  nodes: [{name: worker-0, kubeletVersion: v1.33.6, verdict: denied, skew: -1}]
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-0}
      - {rule: kubelet-skew-behind, severity: note, object: Node/worker-0}
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}]
---
name: dev-preview
about: Dev Preview has the gate
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.35.1
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.35.0
          operatingSystem: linux
args: [kubelets, in, --release, "4.22", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.35.1"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.35.0"
  nodes: [{name: worker-0, kubeletVersion: v1.35.0, verdict: denied, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains: [{rule: kubelet-below-minimum, severity: error, object: Node/worker-0}]
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}]
---
name: default-set
about: under Default the field does not exist
source: model-labelled
files:
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.34.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.6
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.6"
  nodes: [{name: worker-0, kubeletVersion: v1.33.6, verdict: allowed, skew: -1}]
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-minimum-gate-off, severity: error}
      - {rule: kubelet-skew-behind, severity: note, object: Node/worker-0}
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-below-minimum}]
---
name: okd-set
about: nor under OKD
source: model-labelled
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.36.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.36.1
          operatingSystem: linux
args: [kubelets, in, --release, "5.0", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.36.0"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.36.1"
  nodes: [{name: worker-0, kubeletVersion: v1.36.1, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains: [{rule: kubelet-minimum-gate-off, severity: error}]
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-below-minimum}]
---
name: custom-with-gate
about: forced on
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MinimumKubeletVersion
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
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.5
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.32.5"
  nodes: [{name: worker-0, kubeletVersion: v1.32.5, verdict: denied, skew: -1}]
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-0}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-0}
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}]
---
name: custom-without-gate
about: the CustomNoUpgrade CRD has the field, and nothing reads it
source: model-labelled
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - NodeSwap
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
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.5
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.5"
  nodes: [{name: worker-0, kubeletVersion: v1.32.5, verdict: allowed, skew: -1}]
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-minimum-not-enforced, severity: warning}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-0}
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-below-minimum}, {severity: error}]
---
name: drafted-into-default
about: a draft that promotes the gate turns the policy on
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
  in/node-config.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.34.0
  in/nodes.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.6
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-1
        labels:
          kubernetes.io/hostname: worker-1
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.34.1
          operatingSystem: linux
  in/slipway.yaml: |
    format: 1
    release: '4.21'
    draftGates:
    - name: MinimumKubeletVersion
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
      - featureSet: Default
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.6"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.6, verdict: denied, skew: -1}
    - {name: worker-1, kubeletVersion: v1.34.1, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-0}
      - {rule: kubelet-skew-behind, severity: note, object: Node/worker-0}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: new-kubelet-list-pods
about: the authorizer never allows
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
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, new, --verb, list, --resource, pods, -o, json]
exit: 0
expect: {decision: no-opinion, enforced: true}
---
name: new-kubelet-beside-old
about: only the asking node counts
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
args: [kubelets, in, --release, "4.20", --node, new, --verb, patch, --resource, nodes/status, -o, json]
exit: 1
expect: {decision: no-opinion, enforced: true}
---
name: unparsable-kubelet
about: an unparsable version is denied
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
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: odd
        labels:
          kubernetes.io/hostname: odd
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: dev
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, odd, --verb, list, --resource, pods, -o, json]
exit: 1
expect: {decision: deny, enforced: true}
---
name: unparsable-kubelet-update-node
about: but may update its Node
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
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: odd
        labels:
          kubernetes.io/hostname: odd
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: dev
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, odd, --verb, update, --resource, nodes/status, -o, json]
exit: 1
expect: {decision: no-opinion, enforced: true}
---
name: unknown-node-create
about: a kubelet with no Node is denied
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
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, joining, --verb, create, --resource, nodes, -o, json]
exit: 0
expect: {decision: deny, enforced: true}
---
name: unknown-node-get
about: except for the two exemptions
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
        name: new
        labels:
          kubernetes.io/hostname: new
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", --node, joining, --verb, get, --resource, nodes, -o, json]
exit: 0
expect: {decision: no-opinion, enforced: true}
---
name: ask-without-minimum
about: no minimum, no opinion, even of an unknown node
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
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
args: [kubelets, in, --release, "4.20", --node, joining, --verb, list, --resource, pods, -o, json]
exit: 0
expect: {decision: no-opinion, enforced: false}
---
name: ask-with-gate-off
about: gate off, no opinion
source: openshift/kubernetes 1.36 MinimumKubeletVersion authorizer, run
files:
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade: {}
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
exit: 0
expect: {decision: no-opinion, enforced: false}
---
name: ask-in-4-18
about: "4.18 has no such authorizer"
source: model-labelled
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
      minimumKubeletVersion: 1.31.0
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
          kubeletVersion: v1.30.6
          operatingSystem: linux
args: [kubelets, in, --release, "4.18", --node, old, --verb, list, --resource, pods, -o, json]
exit: 0
expect: {decision: no-opinion, enforced: false}
---
name: ask-without-verb
about: the three flags go together
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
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
args: [kubelets, in, --release, "4.20", --node, new, -o, json]
exit: 2
