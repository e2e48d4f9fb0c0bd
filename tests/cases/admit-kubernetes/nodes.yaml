---
name: nodes-plain
about: Taints and cordons exclude; PreferNoSchedule does not; byte order
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [worker-10, worker-2, worker-spot]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-memory-pressure
about: The added toleration opens a node
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-selector
about: All keys must match
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        disk: ssd
        topology.kubernetes.io/zone: east-a
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [worker-10]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-selector-empty-value
about: 'A role label has an empty value, not "true"'
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: 'true'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: []}]
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: nodes-tolerate-all
about: A catch-all also opens cordoned nodes
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      nodes: [
        gpu-0, infra-0, master-0, master-1, master-2, windows-0, worker-10, worker-2, worker-cordoned, worker-down,
        worker-lowmem, worker-spot]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-two-taints
about: Both effects must be tolerated
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Equal
        value: reserved
        effect: NoSchedule
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: []}]
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: nodes-two-taints-tolerated
about: No effect means every effect
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
      tolerations:
      - key: node-role.kubernetes.io/infra
        value: reserved
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [infra-0]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-terms-or
about: Terms are alternatives; expressions all hold
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: topology.kubernetes.io/zone
                operator: In
                values:
                - east-a
              - key: disk
                operator: Exists
            - matchExpressions:
              - key: node-role.kubernetes.io/master
                operator: Exists
              - key: topology.kubernetes.io/zone
                operator: NotIn
                values:
                - east-a
                - east-b
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [master-2, worker-10]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-not-in-absent
about: NotIn matches a node without the label
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: disk
                operator: NotIn
                values:
                - ssd
              - key: node-role.kubernetes.io/master
                operator: DoesNotExist
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      nodes: [gpu-0, infra-0, windows-0, worker-2, worker-cordoned, worker-down, worker-lowmem]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-greater-than
about: Gt compares integers and skips other text
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchExpressions:
              - key: example.com/cores
                operator: Gt
                values:
                - '9'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [gpu-0, worker-10]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-match-fields
about: matchFields on the name
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - matchFields:
              - key: metadata.name
                operator: NotIn
                values:
                - worker-2
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [worker-10, worker-spot]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-empty-term
about: An empty term matches nothing
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
            - {}
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: []}]
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: nodes-preferred-ignored
about: Preferences exclude nothing
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: disk
                operator: In
                values:
                - nvme
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [worker-10, worker-2, worker-spot]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-node-name
about: nodeName skips the scheduler, so NoSchedule does not hold it
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeName: master-1
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: [master-1]}]
  findings: {$none: [{rule: no-node-fits}]}
---
name: nodes-node-name-no-execute
about: NoExecute still does
source: openshift/kubernetes 4.21 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeName: infra-0
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: []}]
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: nodes-none-in-workspace
about: "No Nodes: an empty list and no warning"
source: openshift/kubernetes 4.21 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        disk: ssd
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, nodes: []}]
  findings: {$none: [{rule: no-node-fits}]}
