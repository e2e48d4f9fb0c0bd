---
name: tech-preview-4-18
about: "4.18 stores the field and enforces nothing"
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
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.31.3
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
          kubeletVersion: v1.30.8
          operatingSystem: linux
args: [kubelets, in, --release, "4.18", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.31.0"
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.30.8"
  nodes:
    - {name: worker-0, kubeletVersion: v1.31.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.30.8, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-minimum-not-enforced, severity: warning}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}
    $none: [{rule: kubelet-minimum-format}, {rule: kubelet-below-minimum}, {severity: error}]
---
name: tech-preview-4-19
about: enforced under Tech Preview in 4.19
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
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.32.3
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
          kubeletVersion: v1.31.8
          operatingSystem: linux
args: [kubelets, in, --release, "4.19", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.32.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.31.8"
  nodes:
    - {name: worker-0, kubeletVersion: v1.32.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.31.8, verdict: denied, skew: -1}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-1}
      - {rule: kubelet-skew-behind, severity: note, object: Node/worker-1}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}]
---
name: tech-preview-4-20
about: enforced under Tech Preview in 4.20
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
        name: worker-0
        labels:
          kubernetes.io/hostname: worker-0
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.3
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
          kubeletVersion: v1.32.8
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.32.8"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.32.8, verdict: denied, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-1}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}]
---
name: tech-preview-4-21
about: enforced under Tech Preview in 4.21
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
          kubeletVersion: v1.34.3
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
          kubeletVersion: v1.33.8
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.8"
  nodes:
    - {name: worker-0, kubeletVersion: v1.34.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.8, verdict: denied, skew: -1}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-1}
      - {rule: kubelet-skew-behind, severity: note, object: Node/worker-1}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}]
---
name: tech-preview-4-22
about: enforced under Tech Preview in 4.22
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
          kubeletVersion: v1.35.3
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
          kubeletVersion: v1.34.8
          operatingSystem: linux
args: [kubelets, in, --release, "4.22", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.35.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.34.8"
  nodes:
    - {name: worker-0, kubeletVersion: v1.35.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.34.8, verdict: denied, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-1}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}]
---
name: tech-preview-5-0
about: enforced under Tech Preview in 5.0
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-5.0 skew logic, run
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
          kubeletVersion: v1.36.3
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
          kubeletVersion: v1.35.8
          operatingSystem: linux
args: [kubelets, in, --release, "5.0", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.36.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.35.8"
  nodes:
    - {name: worker-0, kubeletVersion: v1.36.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.35.8, verdict: denied, skew: -1}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains:
      - {rule: kubelet-below-minimum, severity: error, object: Node/worker-1}
      - {rule: kubelet-skew-behind, severity: note, object: Node/worker-1}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}]
