---
name: version-suffixes
about: pre-release and build are dropped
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
          kubeletVersion: v1.33.0-rc.1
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
          kubeletVersion: v1.33.0+3fa0b2c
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
          kubeletVersion: 1.33.0
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-3
        labels:
          kubernetes.io/hostname: worker-3
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.0-20+15d27f9-dirty
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-4
        labels:
          kubernetes.io/hostname: worker-4
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.0+001
          operatingSystem: linux
    - apiVersion: v1
      kind: Node
      metadata:
        name: worker-5
        labels:
          kubernetes.io/hostname: worker-5
          node-role.kubernetes.io/worker: ''
      status:
        nodeInfo:
          kubeletVersion: v1.33.0-0a.x-y
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.0"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.0"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.0-rc.1, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.0+3fa0b2c, verdict: allowed, skew: 0}
    - {name: worker-2, kubeletVersion: "1.33.0", verdict: allowed, skew: 0}
    - {name: worker-3, kubeletVersion: v1.33.0-20+15d27f9-dirty, verdict: allowed, skew: 0}
    - {name: worker-4, kubeletVersion: v1.33.0+001, verdict: allowed, skew: 0}
    - {name: worker-5, kubeletVersion: v1.33.0-0a.x-y, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1},
      {rule: kubelet-below-minimum, object: Node/worker-2}, {rule: kubelet-below-minimum, object: Node/worker-3},
      {rule: kubelet-below-minimum, object: Node/worker-4}, {rule: kubelet-below-minimum, object: Node/worker-5},
      {severity: error}]
---
name: version-suffix-does-not-rescue
about: a build of an older patch is still older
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
      minimumKubeletVersion: 1.33.1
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
          kubeletVersion: v1.33.0+zzzzzzz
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
          kubeletVersion: v1.33.1-alpha.0
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.33.1"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.0"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.0+zzzzzzz, verdict: denied, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.1-alpha.0, verdict: allowed, skew: 0}
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $contains: [{rule: kubelet-below-minimum, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-two-parts
about: "'v1.33' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-capital-v
about: "'V1.33.4' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: V1.33.4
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: V1.33.4, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-two-vs
about: "'vv1.33.4' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: vv1.33.4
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: vv1.33.4, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-leading-zero
about: "'v1.33.04' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.04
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.04, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-four-parts
about: "'v1.33.4.1' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.4.1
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.4.1, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-pre-release-leading-zero
about: "'v1.33.4-rc.01' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.4-rc.01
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.4-rc.01, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-empty-pre-release
about: "'v1.33.4-' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.4-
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.4-, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-empty-build
about: "'v1.33.4+' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.4+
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.4+, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-underscore
about: "'v1.33.4+a_b' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.4+a_b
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.4+a_b, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-space
about: "'v1.33.4 ' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: 'v1.33.4 '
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: "v1.33.4 ", verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-overflow
about: "'v1.33.18446744073709551616' is unparsable, and blocks any minimum"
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
      minimumKubeletVersion: 1.30.0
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
          kubeletVersion: v1.33.18446744073709551616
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.30.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.18446744073709551616, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-large-patch
about: "a patch above 2^63 still parses"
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
          kubeletVersion: v1.33.18446744073709551615
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: "1.33.5"
  enforced: true
  accepted: true
  oldestKubeletVersion: "1.33.18446744073709551615"
  nodes: [{name: worker-0, kubeletVersion: v1.33.18446744073709551615, verdict: allowed, skew: 0}]
  skew: {status: "True", reason: KubeletMinorVersionsSynced}
  findings:
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {severity: error}]
---
name: version-missing
about: a Node with no status, under a minimum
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
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: "1.34.0"
  enforced: true
  accepted: false
  oldestKubeletVersion: "1.34.1"
  nodes:
    - {name: worker-0, kubeletVersion: "", verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.34.1, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: error, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum, object: Node/worker-0}, {rule: kubelet-below-minimum, object: Node/worker-1}]
---
name: version-missing-no-minimum
about: and with none
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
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
args: [kubelets, in, --release, "4.21", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: {$absent: true}
  nodes: [{name: worker-0, kubeletVersion: "", verdict: unparsable, skew: {$absent: true}}]
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $none: [
      {rule: kubelet-version-unparsable}, {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off},
      {rule: kubelet-minimum-not-enforced}, {rule: kubelet-below-minimum}, {severity: error}]
---
name: version-unparsable-no-minimum
about: only a warning, and skipped for the oldest version
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-4.22 skew logic, run
files:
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
          kubeletVersion: unknown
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
          kubeletVersion: v1.34.2+aa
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
          kubeletVersion: v1.34.10
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.34.2"
  nodes:
    - {name: worker-0, kubeletVersion: unknown, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.34.2+aa, verdict: allowed, skew: 0}
    - {name: worker-2, kubeletVersion: v1.34.10, verdict: allowed, skew: 0}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains: [{rule: kubelet-version-unparsable, severity: warning, object: Node/worker-0}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
