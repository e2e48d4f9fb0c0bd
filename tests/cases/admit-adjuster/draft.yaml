---
name: draft-new-rule
about: A drafted rule adds the control-plane key by default; shipped rules stay
source: model-labelled
use: {nodes: admit-nodes}
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-vertical-pod-autoscaler
      labels:
        k8s-app: vertical-pod-autoscaler-operator
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: manager
        image: registry.example.com/openshift/vpa-operator:v5.0
        resources:
          requests:
            cpu: 20m
            memory: 25Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: descheduler
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/descheduler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-all-labels
about: Every label of a rule must match
source: model-labelled
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: descheduler
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: core
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/descheduler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-on-older-release
about: A draft works on a release without the plugin
source: model-labelled
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: descheduler
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/descheduler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-default-topology
about: A draft is for standalone clusters unless it says otherwise
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: descheduler
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
args: [admit, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/descheduler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-replaces-shipped
about: A draft with a shipped name replaces that rule
source: model-labelled
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-vertical-pod-autoscaler
      labels:
        k8s-app: vertical-pod-autoscaler-operator
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: manager
        image: registry.example.com/openshift/vpa-operator:v5.0
        resources:
          requests:
            cpu: 20m
            memory: 25Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: other
      namespace: openshift-vertical-pod-autoscaler
      labels:
        k8s-app: x
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: manager
        image: registry.example.com/openshift/vpa-operator:v5.0
        resources:
          requests:
            cpu: 20m
            memory: 25Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: vertical-pod-autoscaler
      namespace: openshift-vertical-pod-autoscaler
      labels:
        k8s-app: vertical-pod-autoscaler-operator
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
    - source: Pod/other
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-hosted-swap
about: A hosted draft removes one key and adds another
source: model-labelled
use: {nodes: admit-hosted-nodes}
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: 'true'
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: descheduler
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
      topology: hosted
      nodeSelector:
        node-role.kubernetes.io/master: '*'
      remove:
      - node-role.kubernetes.io/master
      add:
        node-role.kubernetes.io/worker: ''
args: [admit, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/descheduler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/worker: ""}}}}
      nodes: [pool-a-0, pool-a-1]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-first-match-wins
about: Only the first matching rule acts
source: model-labelled
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: a
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
      add:
        node-role.kubernetes.io/infra: ''
    - name: b
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/descheduler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/infra: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: draft-without-labels
about: A rule without labels is an error
source: model-labelled
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: descheduler-operator
      namespace: openshift-kube-descheduler-operator
      labels:
        name: descheduler-operator
        tier: day2
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
  slipway.yaml: |
    format: 1
    draftAdjusters:
    - name: all
      namespace: shop
args: [admit, --release, "5.0", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: draft-adjuster-invalid}]}}
