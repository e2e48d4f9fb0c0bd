---
name: initial-no-selector
about: "First revision: label and namespace suffice"
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-keeps-other-keys
about: "First revision: other keys stay, even when no node then fits"
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
        node-role.kubernetes.io/infra: ''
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: "", node-role.kubernetes.io/infra: ""}}}
      nodes: []
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: initial-already-present
about: Nothing changes when the key is there
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
        node-role.kubernetes.io/control-plane: ''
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-overwrites-value
about: A value on the key is overwritten
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
        node-role.kubernetes.io/control-plane: 'true'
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-hosted
about: "First revision: standalone only"
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
args: [admit, --release, "5.0", --topology, hosted, --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-wrong-namespace
about: "First revision: the namespace must match"
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: vertical-pod-autoscaler-operator
      namespace: openshift-operators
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-ignores-cro
about: First revision knows only the VPA operator
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
files:
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: clusterresourceoverride-operator
      namespace: openshift-cluster-resource-override
      labels:
        clusterresourceoverride.operator: 'true'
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/clusterresourceoverride-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-subresource-status
about: "First revision: subresources are ignored"
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
args: [admit, --release, "5.0", --adjuster, initial, --subresource, status, --operation, update, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: initial-breaks-project-selector
about: The overwritten value fails the project selector in the validating pass
source: openshift/kubernetes 5.0 admission plugins with the first NodeSelectorAdjuster, run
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
        openshift.io/node-selector: node-role.kubernetes.io/control-plane=true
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
args: [admit, --release, "5.0", --adjuster, initial, -o, json]
exit: 1
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: false
      deniedBy: scheduling.openshift.io/OriginPodNodeEnvironment
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/vertical-pod-autoscaler-operator}]}
