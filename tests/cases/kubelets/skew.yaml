---
name: skew-4-18-behind-1
about: a kubelet 1 behind in 4.18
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
          kubeletVersion: v1.30.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.18", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.30.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.31.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.30.4, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-18-behind-2
about: a kubelet 2 behind in 4.18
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
          kubeletVersion: v1.29.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.18", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.29.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.31.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.29.4, verdict: allowed, skew: -2}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-19-behind-1
about: a kubelet 1 behind in 4.19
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
          kubeletVersion: v1.31.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.19", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.32.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.31.4, verdict: allowed, skew: -1}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-behind, severity: note, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-19-behind-2
about: a kubelet 2 behind in 4.19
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
          kubeletVersion: v1.30.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.19", -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.30.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.32.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.30.4, verdict: allowed, skew: -2}
  skew: {status: "False", reason: KubeletMinorVersionUnsupported}
  findings:
    $contains: [{rule: kubelet-skew-unsupported, severity: error, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}]
---
name: skew-4-20-behind-1
about: a kubelet 1 behind in 4.20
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
          kubeletVersion: v1.32.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.32.4, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-20-behind-2
about: a kubelet 2 behind in 4.20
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
          kubeletVersion: v1.31.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.33.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.31.4, verdict: allowed, skew: -2}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-21-behind-1
about: a kubelet 1 behind in 4.21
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.34.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: -1}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-behind, severity: note, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-21-behind-2
about: a kubelet 2 behind in 4.21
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
          kubeletVersion: v1.32.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.21", -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.34.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.32.4, verdict: allowed, skew: -2}
  skew: {status: "False", reason: KubeletMinorVersionUnsupported}
  findings:
    $contains: [{rule: kubelet-skew-unsupported, severity: error, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}]
---
name: skew-4-22-behind-1
about: a kubelet 1 behind in 4.22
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
          kubeletVersion: v1.34.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.22", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.34.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.35.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.34.4, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-4-22-behind-2
about: a kubelet 2 behind in 4.22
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.22", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.33.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.35.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: -2}
  skew: {status: "False", reason: KubeletMinorVersionUnsupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-5-0-behind-1
about: a kubelet 1 behind in 5.0
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-5.0 skew logic, run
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
          kubeletVersion: v1.35.4
          operatingSystem: linux
args: [kubelets, in, --release, "5.0", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.35.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.36.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.35.4, verdict: allowed, skew: -1}
  skew: {status: "True", reason: KubeletMinorVersionSupportedNextUpgrade}
  findings:
    $contains: [{rule: kubelet-skew-behind, severity: note, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-5-0-behind-2
about: a kubelet 2 behind in 5.0
source: library-go pkg/apiserver/node and cluster-kube-apiserver-operator release-5.0 skew logic, run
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
          kubeletVersion: v1.34.4
          operatingSystem: linux
args: [kubelets, in, --release, "5.0", -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.34.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.36.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.34.4, verdict: allowed, skew: -2}
  skew: {status: "False", reason: KubeletMinorVersionUnsupported}
  findings:
    $contains: [{rule: kubelet-skew-unsupported, severity: error, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}]
---
name: skew-three-behind
about: Kubernetes' own limit does not apply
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
          kubeletVersion: v1.32.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.22", -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.35.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.32.4, verdict: allowed, skew: -3}
  skew: {status: "False", reason: KubeletMinorVersionUnsupported}
  findings:
    $contains: [{rule: kubelet-skew-unsupported, severity: error, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}]
---
name: skew-ahead
about: a kubelet ahead of the API server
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
          kubeletVersion: v1.33.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.19", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.3"
  nodes:
    - {name: worker-0, kubeletVersion: v1.32.3, verdict: allowed, skew: 0}
    - {name: worker-1, kubeletVersion: v1.33.4, verdict: allowed, skew: 1}
  skew: {status: Unknown, reason: KubeletMinorVersionAhead}
  findings:
    $contains: [{rule: kubelet-skew-ahead, severity: warning, object: Node/worker-1}]
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-unsupported-outranks-ahead
about: the most severe class gives the reason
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
          kubeletVersion: v1.30.4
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
          kubeletVersion: v1.32.5
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 1
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.30.4"
  nodes:
    - {name: worker-0, kubeletVersion: v1.34.3, verdict: allowed, skew: 1}
    - {name: worker-1, kubeletVersion: v1.30.4, verdict: allowed, skew: -3}
    - {name: worker-2, kubeletVersion: v1.32.5, verdict: allowed, skew: -1}
  skew: {status: "False", reason: KubeletMinorVersionUnsupported}
  findings:
    $contains:
      - {rule: kubelet-skew-ahead, severity: warning, object: Node/worker-0}
      - {rule: kubelet-skew-unsupported, severity: error, object: Node/worker-1}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-2}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}]
---
name: skew-ahead-outranks-unparsable
about: then ahead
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
          kubeletVersion: dev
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
          kubeletVersion: v1.34.4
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
          kubeletVersion: v1.32.5
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.32.5"
  nodes:
    - {name: worker-0, kubeletVersion: dev, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.34.4, verdict: allowed, skew: 1}
    - {name: worker-2, kubeletVersion: v1.32.5, verdict: allowed, skew: -1}
  skew: {status: Unknown, reason: KubeletMinorVersionAhead}
  findings:
    $contains:
      - {rule: kubelet-version-unparsable, severity: warning, object: Node/worker-0}
      - {rule: kubelet-skew-ahead, severity: warning, object: Node/worker-1}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-2}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
---
name: skew-unparsable-outranks-blocking
about: then unparsable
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
          kubeletVersion: dev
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
          kubeletVersion: v1.31.4
          operatingSystem: linux
args: [kubelets, in, --release, "4.20", -o, json]
exit: 0
expect:
  minimumKubeletVersion: {$absent: true}
  enforced: false
  accepted: true
  oldestKubeletVersion: "1.31.4"
  nodes:
    - {name: worker-0, kubeletVersion: dev, verdict: unparsable, skew: {$absent: true}}
    - {name: worker-1, kubeletVersion: v1.31.4, verdict: allowed, skew: -2}
  skew: {status: Unknown, reason: KubeletVersionUnknown}
  findings:
    $contains:
      - {rule: kubelet-version-unparsable, severity: warning, object: Node/worker-0}
      - {rule: kubelet-skew-blocks-upgrade, severity: warning, object: Node/worker-1}
    $none: [
      {rule: kubelet-minimum-format}, {rule: kubelet-minimum-gate-off}, {rule: kubelet-minimum-not-enforced},
      {rule: kubelet-below-minimum}, {severity: error}]
