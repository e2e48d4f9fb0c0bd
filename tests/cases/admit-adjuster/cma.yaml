---
name: cma-tolerates-master
about: The custom metrics autoscaler must tolerate the master taint
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cma-no-toleration
about: Without the toleration it is left alone
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cma-control-plane-toleration
about: Tolerating the control-plane key is not tolerating the master key
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
    spec:
      tolerations:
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cma-tolerates-everything
about: An empty key with Exists matches
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
    spec:
      tolerations:
      - operator: Exists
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cma-equal-empty-value
about: No operator and no value matches the valueless taint
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cma-wrong-effect
about: NoExecute does not tolerate NoSchedule
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoExecute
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cma-namespace-default-toleration
about: A toleration that an earlier plugin added counts
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-keda
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node-role.kubernetes.io/master", "operator": "Exists", "effect":
          "NoSchedule"}]'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
      labels:
        name: custom-metrics-autoscaler-operator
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
