---
name: default-selector
about: The cluster default is merged into the pod
source: openshift/kubernetes 4.20 admission plugins, run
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=,disk=ssd
      mastersSchedulable: false
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {disk: ssd, kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}}}
      nodes: [worker-10, worker-spot]
      steps: {$contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]}
---
name: default-selector-conflict
about: Same key, other value
source: openshift/kubernetes 4.20 admission plugins, run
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: disk=ssd
      mastersSchedulable: false
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        disk: hdd
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: scheduling.openshift.io/OriginPodNodeEnvironment}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: default-selector-strands-master-pod
about: Different keys do not conflict, but no node has both
source: openshift/kubernetes 4.20 admission plugins, run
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
      name: web
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/master: ''
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/master: "", node-role.kubernetes.io/worker: ""}}}}
      nodes: []
      steps: {$contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]}
  findings: {$contains: [{severity: warning, rule: no-node-fits}]}
---
name: default-selector-daemonset
about: DaemonSets get it too
source: openshift/kubernetes 4.20 admission plugins, run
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: disk=ssd
      mastersSchedulable: false
  workload.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: agent
      template:
        metadata:
          labels:
            app: agent
        spec:
          tolerations:
          - operator: Exists
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: DaemonSet/agent
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {disk: ssd}}}}
      nodes: [worker-10, worker-spot]
      steps: {$contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]}
---
name: default-selector-in-default-namespace
about: No namespace is exempt
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: kube-system
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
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
      name: web
      namespace: kube-system
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {node-role.kubernetes.io/worker: ""}}}}
      steps: {$contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]}
