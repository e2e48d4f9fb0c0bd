---
name: vpa-standalone
about: The VPA operator, as shipped, is pinned to the control plane
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-deployment
about: A Deployment is judged by its template
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
files:
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-vertical-pod-autoscaler
    spec:
      selector:
        matchLabels:
          k8s-app: vertical-pod-autoscaler-operator
      template:
        metadata:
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-hosted
about: "5.0 has no adjuster on a hosted cluster; the pod runs on workers"
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-hosted-nodes}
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
args: [admit, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      nodes: [pool-a-0, pool-a-1]
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-topology-from-project-file
about: slipway.yaml gives release and topology
source: openshift/kubernetes 5.0 admission plugins, run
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
    release: '5.0'
    topology: hosted
args: [admit, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-wrong-namespace
about: The label alone is not enough
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: shop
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-wrong-label-value
about: The operand pods share the label key but not the value
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-vertical-pod-autoscaler
      labels:
        k8s-app: vpa-recommender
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-no-labels
about: The namespace alone is not enough
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-vertical-pod-autoscaler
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-label-on-deployment-only
about: Labels of the Deployment do not reach its pods
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-vertical-pod-autoscaler
      labels:
        k8s-app: vertical-pod-autoscaler-operator
    spec:
      selector:
        matchLabels:
          app: vpa
      template:
        metadata:
          labels:
            app: vpa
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-namespace-from-flag
about: An object without a namespace takes --namespace
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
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
args: [admit, --release, "5.0", --namespace, openshift-vertical-pod-autoscaler, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-no-selector
about: The shipped rule wants exactly the OS selector, so an empty one is left alone
source: openshift/kubernetes 5.0 admission plugins, run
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-admin-selector
about: A selector chosen by the administrator is respected
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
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
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/infra: ''
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}}}
      nodes: [infra-0]
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-without-toleration
about: The plugin adds no toleration, so the pod fits nowhere
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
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
      nodeSelector:
        kubernetes.io/os: linux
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      nodes: []
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: vpa-default-node-selector
about: The cluster default selector is merged first and defeats the rule
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=
      mastersSchedulable: false
  workload.yaml: |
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}}}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
      steps:
        $contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]
        $none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]
---
name: vpa-default-node-selector-opt-out
about: An empty project selector restores the rule
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-vertical-pod-autoscaler
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
        openshift.io/node-selector: ''
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=
      mastersSchedulable: false
  workload.yaml: |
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-project-selector-completes-match
about: A project selector can supply the OS selector that the rule wants
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-vertical-pod-autoscaler
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
        openshift.io/node-selector: kubernetes.io/os=linux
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-update
about: Create only
source: openshift/kubernetes 5.0 admission plugins, run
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
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      - key: node-role.kubernetes.io/control-plane
        operator: Exists
        effect: NoSchedule
      - key: node.kubernetes.io/not-ready
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
      - key: node.kubernetes.io/memory-pressure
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
args: [admit, --release, "5.0", --operation, update, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-subresource-binding
about: Subresources are ignored
source: openshift/kubernetes 5.0 admission plugins, run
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
args: [admit, --release, "5.0", --subresource, binding, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-4-21
about: No adjuster before 4.22
source: openshift/kubernetes 4.21 admission plugins, run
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
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-4-22-standalone
about: "4.22 has no adjuster on a standalone cluster"
source: openshift/kubernetes 4.22 admission plugins, run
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
args: [admit, --release, "4.22", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: vpa-none
about: --adjuster none shows the cluster without the plugin
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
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
args: [admit, --release, "5.0", --adjuster, none, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      nodes: [master-0, master-1, master-2, worker-10, worker-2, worker-lowmem, worker-spot]
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
