---
name: format-two-parts
about: "1.33: passes the CRD, fails admission"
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
      minimumKubeletVersion: '1.33'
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
  minimumKubeletVersion: "1.33"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-leading-v
about: "v1.33.0: fails the CRD"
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
      minimumKubeletVersion: v1.33.0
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
  minimumKubeletVersion: v1.33.0
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-leading-v-short
about: "v1.33: passes the CRD, fails admission"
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
      minimumKubeletVersion: v1.33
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
  minimumKubeletVersion: v1.33
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-dashes
about: "1-33-0: the dots of the pattern match anything"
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
      minimumKubeletVersion: 1-33-0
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
  minimumKubeletVersion: "1-33-0"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-leading-zero
about: "1.033.0: not a strict version"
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
      minimumKubeletVersion: 1.033.0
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
  minimumKubeletVersion: "1.033.0"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-four-parts
about: "1.33.0.1: fails the CRD"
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
      minimumKubeletVersion: 1.33.0.1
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
  minimumKubeletVersion: "1.33.0.1"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-word
about: "bogus: fails the CRD"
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
      minimumKubeletVersion: bogus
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
  minimumKubeletVersion: bogus
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-nine-characters
about: "1.33.1000: a strict version, but too long"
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
      minimumKubeletVersion: 1.33.1000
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
  minimumKubeletVersion: "1.33.1000"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-pre-release
about: "1.3.0-rc: a strict version of 8 characters, but fails the CRD"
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
      minimumKubeletVersion: 1.3.0-rc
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
  minimumKubeletVersion: "1.3.0-rc"
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-number
about: "1.33: unquoted 1.33 is a number"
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
      minimumKubeletVersion: 1.33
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
  enforced: false
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
    $none: [{rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}]
---
name: format-eight-characters
about: the longest that fits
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
      minimumKubeletVersion: 1.32.100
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
  minimumKubeletVersion: "1.32.100"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {severity: error}]
---
name: format-time-bomb
about: with no admission check, 1.33 is stored
source: model-labelled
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
      minimumKubeletVersion: '1.33'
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
  minimumKubeletVersion: "1.33"
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.33.4"
  nodes: [{name: worker-0, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
      - {rule: kubelet-minimum-not-enforced, severity: warning}
    $none: [{rule: kubelet-below-minimum}]
---
name: format-4-18
about: "4.18 has only the check of the CRD"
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
      minimumKubeletVersion: '1.31'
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
          kubeletVersion: v1.31.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.18", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.31"
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.4"
  nodes: [{name: worker-0, kubeletVersion: v1.31.4, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains:
      - {rule: kubelet-minimum-format, severity: error, object: Node/cluster, field: spec.minimumKubeletVersion}
      - {rule: kubelet-minimum-not-enforced, severity: warning}
    $none: [{rule: kubelet-below-minimum}]
