---
name: cro-empty-selector
about: The ClusterResourceOverride operator, without a selector
source: openshift/kubernetes 5.0 admission plugins, run
use: {nodes: admit-nodes}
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/clusterresourceoverride-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: cro-os-selector
about: Any selector at all defeats this rule
source: openshift/kubernetes 5.0 admission plugins, run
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/clusterresourceoverride-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: three-operators
about: Each pod is judged alone, in input order
source: openshift/kubernetes 5.0 admission plugins, run
files:
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: custom-metrics-autoscaler-operator
      namespace: openshift-keda
    spec:
      selector:
        matchLabels:
          name: custom-metrics-autoscaler-operator
      template:
        metadata:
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
    ---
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
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: clusterresourceoverride-operator
      namespace: openshift-cluster-resource-override
    spec:
      selector:
        matchLabels:
          clusterresourceoverride.operator: 'true'
      template:
        metadata:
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/custom-metrics-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
    - source: Deployment/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
    - source: Deployment/clusterresourceoverride-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/control-plane: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: hosted-4-22-removes-master
about: "4.22 hosted: the shipped selector loses its master key"
source: model-labelled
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
        node-role.kubernetes.io/master: ''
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
args: [admit, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux}}}}
      nodes: [pool-a-0, pool-a-1]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: hosted-4-22-sole-master
about: "4.22 hosted: the shipped rule wants both keys"
source: model-labelled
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
        node-role.kubernetes.io/master: ''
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
args: [admit, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/master: ""}}}}
      nodes: []
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: hosted-4-22-initial-sole-master
about: "4.22 hosted, first revision: a sole master key is removed"
source: openshift/kubernetes 4.22 admission plugins with the first NodeSelectorAdjuster, run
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
        node-role.kubernetes.io/master: ''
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
args: [admit, --release, "4.22", --topology, hosted, --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$absent: true}}}
      nodes: [pool-a-0, pool-a-1]
      steps: {$contains: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: hosted-4-22-initial-two-keys
about: "4.22 hosted, first revision: misses the selector that the operator really has"
source: openshift/kubernetes 4.22 admission plugins with the first NodeSelectorAdjuster, run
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
        node-role.kubernetes.io/master: ''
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
args: [admit, --release, "4.22", --topology, hosted, --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}}}}
      nodes: []
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
---
name: standalone-4-22-keeps-master
about: "4.22 standalone keeps the master key"
source: openshift/kubernetes 4.22 admission plugins with the first NodeSelectorAdjuster, run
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
        node-role.kubernetes.io/master: ''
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
args: [admit, --release, "4.22", --adjuster, initial, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/vertical-pod-autoscaler-operator
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/master: ""}}}}
      nodes: [master-0, master-1, master-2]
      steps: {$none: [{plugin: scheduling.openshift.io/NodeSelectorAdjuster, changed: true}]}
