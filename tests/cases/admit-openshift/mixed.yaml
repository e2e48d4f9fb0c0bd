---
name: mixed-cpus
about: A Guaranteed pod gets the CRI-O annotation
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
        workload.mixedcpus.openshift.io/allowed: ''
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      containers:
      - name: dpdk
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '4'
            memory: 1Gi
            workload.openshift.io/enable-shared-cpus: 1
      - name: log
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '1'
            memory: 64Mi
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {metadata: {annotations: {cpu-shared.crio.io/dpdk: enable, cpu-shared.crio.io/log: {$absent: true}}}}
      steps: {$contains: [{plugin: autoscaling.openshift.io/MixedCPUs, changed: true}]}
---
name: mixed-cpus-namespace
about: The namespace must allow it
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
          limits:
            cpu: '4'
            memory: 1Gi
            workload.openshift.io/enable-shared-cpus: 1
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: autoscaling.openshift.io/MixedCPUs}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: mixed-cpus-burstable
about: Guaranteed only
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
        workload.mixedcpus.openshift.io/allowed: ''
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
            cpu: '2'
          limits:
            cpu: '4'
            memory: 1Gi
            workload.openshift.io/enable-shared-cpus: 1
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: autoscaling.openshift.io/MixedCPUs}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: mixed-01
about: Project selectors, partitioning and limits on four pods, drawn at random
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
        workload.openshift.io/allowed: management
    ---
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    overhead:
      podFixed:
        cpu: 250m
        memory: 350Mi
    scheduling:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      tolerations:
      - key: node.kubernetes.io/not-ready
        value: reserved
        effect: NoSchedule
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: gold
    value: 9000
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: false
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: None
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=,kubernetes.io/os=linux
      mastersSchedulable: false
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        default:
          memory: 1Gi
        min:
          cpu: 50m
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 2
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '0.25'
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      - operator: Exists
      - key: node.kubernetes.io/unreachable
        operator: Equal
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            cpu: 1500m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0'
            memory: 100M
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            memory: 2G
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "250m", memory: "1Gi"}, requests: {cpu: "250m", memory: "1Gi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "2", memory: "1Gi"}, requests: {cpu: "2", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector:
            $exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}
        status: {qosClass: Guaranteed}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "1500m", memory: "1Gi"}, requests: {cpu: "1500m", memory: "256Mi"}}}
          tolerations: {$exact: [{operator: Exists}]}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: [gpu-0, infra-0, worker-10, worker-2, worker-cordoned, worker-down, worker-lowmem, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "50m", memory: "1Gi"}}}}
          initContainers:
            - {name: setup, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "50m", memory: "1Gi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - {source: Pod/p3, allowed: false, deniedBy: LimitRanger, nodes: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/p3}]}
---
name: mixed-02
about: Project selectors, partitioning and limits on four pods, drawn at random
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node-role.kubernetes.io/master", "operator": "Equal", "value":
          "present", "effect": "NoSchedule"}, {"key": "os", "operator": "Equal", "value": "reserved", "effect": "NoSchedule"}]'
        workload.openshift.io/allowed: management
    ---
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    overhead:
      podFixed:
        cpu: 250m
        memory: 350Mi
    scheduling:
      nodeSelector:
        disk: hdd
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Equal
        value: reserved
        effect: NoSchedule
      - key: node.kubernetes.io/not-ready
        value: reserved
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: gold
    value: 9000
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: false
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: AllNodes
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=,node-role.kubernetes.io/infra=
      mastersSchedulable: false
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/infra: ''
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Equal
        effect: NoSchedule
      - key: node.kubernetes.io/not-ready
        operator: Equal
        effect: NoSchedule
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 100M
          limits:
            memory: 1024Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      tolerations:
      - key: nvidia.com/gpu
        value: present
      - key: node-role.kubernetes.io/infra
        operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            cpu: '0.25'
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        disk: ssd
      tolerations:
      - key: os
        value: reserved
        effect: NoSchedule
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            memory: 1024Mi
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
args: [admit, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {requests: {memory: "256Mi"}}}}]
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/master, operator: Equal, value: present, effect: NoSchedule}
              - {key: os, operator: Equal, value: reserved, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "100M"}}}}]
          initContainers:
            - name: setup
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "10"}
                  requests: {management.workload.openshift.io/cores: "10", memory: "64Mi"}
          tolerations:
            $exact:
              - {key: node-role.kubernetes.io/infra, operator: Equal, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Equal, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/master, operator: Equal, value: present, effect: NoSchedule}
              - {key: os, operator: Equal, value: reserved, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector:
            $exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            resources.workload.openshift.io/setup: '{"cpushares":10}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {cpu: "250m"}, requests: {cpu: "10m"}}}}]
          tolerations:
            $exact:
              - {key: nvidia.com/gpu, value: present}
              - {key: node-role.kubernetes.io/infra, operator: Exists}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/master, operator: Equal, value: present, effect: NoSchedule}
              - {key: os, operator: Equal, value: reserved, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
      nodes: [infra-0]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {requests: {memory: "256Mi"}}}}
            - name: proxy
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "100"}
                  requests: {management.workload.openshift.io/cores: "100"}
          initContainers: [{name: setup, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}]
          tolerations:
            $exact:
              - {key: os, value: reserved, effect: NoSchedule}
              - {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/master, operator: Equal, value: present, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: ssd, node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            resources.workload.openshift.io/proxy: '{"cpushares":102}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
      nodes: []
---
name: mixed-03
about: Project selectors, partitioning and limits on four pods, drawn at random
source: openshift/kubernetes 4.22 admission plugins, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node.kubernetes.io/unreachable", "effect": "NoExecute"},
          {"operator": "Exists", "effect": "NoExecute"}]'
        scheduler.alpha.kubernetes.io/node-selector: node-role.kubernetes.io/infra=,kubernetes.io/os=linux
        workload.openshift.io/allowed: management
    ---
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    overhead:
      podFixed:
        cpu: 250m
        memory: 350Mi
    scheduling:
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
      tolerations:
      - key: node-role.kubernetes.io/master
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: gold
    value: 9000
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: true
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: None
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: ''
      mastersSchedulable: false
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        default:
          cpu: 500m
          memory: 512Mi
      - type: Pod
        max:
          memory: 3Gi
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
            memory: 100M
          limits:
            memory: 1024Mi
        restartPolicy: Always
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            memory: 256Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      tolerations:
      - key: nvidia.com/gpu
        value: reserved
        effect: NoSchedule
      - key: node-role.kubernetes.io/infra
        operator: Equal
        effect: NoExecute
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 900
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            cpu: '0.25'
            memory: 1024Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0'
            memory: 100M
          limits:
            cpu: 1500m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
args: [admit, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "256Mi"}, requests: {cpu: "500m", memory: "256Mi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "500m", memory: "1Gi"}, requests: {cpu: "250m", memory: "100M"}}}
          tolerations:
            $exact:
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "250m", memory: "1Gi"}, requests: {cpu: "10m", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: nvidia.com/gpu, value: reserved, effect: NoSchedule}
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "1500m", memory: "512Mi"}, requests: {cpu: "0", memory: "100M"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "500m", memory: "512Mi"}}}
          tolerations:
            $exact:
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "250m", memory: "512Mi"}}}
          tolerations:
            $exact:
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
---
name: mixed-04
about: Project selectors, partitioning and limits on four pods, drawn at random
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
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    overhead:
      podFixed:
        cpu: 250m
        memory: 350Mi
    scheduling:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
      - key: node-role.kubernetes.io/infra
        operator: Exists
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: gold
    value: 9000
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: false
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: AllNodes
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: disk=hdd,kubernetes.io/os=linux
      mastersSchedulable: false
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        defaultRequest:
          cpu: 250m
          memory: 256Mi
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: os
        operator: Exists
        effect: NoSchedule
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
          limits:
            cpu: 2
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      tolerations:
      - operator: Exists
        effect: NoExecute
      - key: os
        operator: Equal
        value: present
        effect: NoExecute
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 100M
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            memory: 1024Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {cpu: "2"}, requests: {cpu: "100m", memory: "256Mi"}}}}]
          initContainers: [{name: setup, resources: {$exact: {requests: {cpu: "10m", memory: "256Mi"}}}}]
          tolerations:
            $exact:
              - {key: os, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: hdd, kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: [worker-2]
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {requests: {cpu: "250m", memory: "100M"}}}}]
          initContainers: [{name: setup, resources: {$exact: {requests: {cpu: "250m", memory: "256Mi"}}}}]
          tolerations:
            $exact:
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: hdd, kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
      nodes: [worker-2]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
              - {key: node-role.kubernetes.io/master, operator: Exists}
              - {key: node-role.kubernetes.io/infra, operator: Exists}
          nodeSelector: {$exact: {disk: hdd, kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
      nodes: [worker-2]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {requests: {cpu: "250m", memory: "256Mi"}}}}
            - {name: proxy, resources: {$exact: {requests: {cpu: "250m", memory: "256Mi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: hdd, kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                resources.workload.openshift.io/proxy: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: [worker-2]
---
name: mixed-05
about: Project selectors, partitioning and limits on four pods, drawn at random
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"operator": "Exists", "effect": "NoExecute"}]'
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"operator": "Exists", "effect": "NoExecute"}, {"key": "node.kubernetes.io/memory-pressure",
          "operator": "Exists"}, {"key": "node-role.kubernetes.io/infra", "value": "present", "effect": "NoSchedule"}, {"key":
          "node-role.kubernetes.io/infra", "operator": "Equal", "value": "present", "effect": "NoExecute", "tolerationSeconds":
          900}, {"key": "nvidia.com/gpu", "operator": "Equal", "value": "present", "effect": "NoExecute", "tolerationSeconds":
          60}]'
        openshift.io/node-selector: kubernetes.io/os=linux,disk=ssd
        workload.openshift.io/allowed: management
    ---
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    overhead:
      podFixed:
        cpu: 250m
        memory: 350Mi
    scheduling:
      nodeSelector:
        disk: hdd
      tolerations:
      - key: node.kubernetes.io/memory-pressure
        operator: Exists
      - key: node.kubernetes.io/not-ready
        operator: Exists
        effect: NoSchedule
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: gold
    value: 9000
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: false
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: None
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: ''
      mastersSchedulable: false
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        default:
          memory: 1Gi
      - type: Pod
        max:
          memory: 3Gi
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      tolerations:
      - key: nvidia.com/gpu
        value: reserved
        effect: NoSchedule
      - key: os
        operator: Exists
        effect: NoSchedule
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '0.25'
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      tolerations:
      - key: node.kubernetes.io/unreachable
        operator: Exists
      - key: nvidia.com/gpu
        operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            memory: 1024Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        kubernetes.io/os: linux
      tolerations:
      - key: node.kubernetes.io/not-ready
        operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            memory: 256Mi
args: [admit, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  pods:
    - {source: Pod/p0, allowed: false, deniedBy: PodTolerationRestriction, nodes: []}
    - {source: Pod/p1, allowed: false, deniedBy: PodTolerationRestriction, nodes: []}
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}]
          tolerations:
            $exact:
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: ssd, kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: [worker-10, worker-spot]
    - {source: Pod/p3, allowed: false, deniedBy: PodTolerationRestriction, nodes: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p0}, {severity: error, rule: pod-denied, object: Pod/p1},
      {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-06
about: Project selectors, partitioning and limits on four pods, drawn at random
source: openshift/kubernetes 4.22 admission plugins, run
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
        openshift.io/node-selector: kubernetes.io/os=linux
        workload.openshift.io/allowed: management
    ---
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    overhead:
      podFixed:
        cpu: 250m
        memory: 350Mi
    scheduling:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        kubernetes.io/os: linux
      tolerations:
      - key: node.kubernetes.io/memory-pressure
        value: present
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: gold
    value: 9000
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: true
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: AllNodes
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=,disk=ssd
      mastersSchedulable: false
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        default:
          memory: 1Gi
        defaultRequest:
          cpu: 250m
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
        disk: hdd
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 4
            memory: 1024Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            memory: 1.5Gi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
      - key: node.kubernetes.io/unreachable
        operator: Exists
      - key: nvidia.com/gpu
        operator: Exists
        effect: NoSchedule
      - key: node.kubernetes.io/memory-pressure
        operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            memory: 1.5Gi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 4
            memory: 1.5Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
      tolerations:
      - key: nvidia.com/gpu
        effect: NoExecute
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0'
          limits:
            cpu: 1500m
            memory: 1024Mi
        restartPolicy: Always
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 4
            memory: 1.5Gi
args: [admit, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {cpu: "4", memory: "1Gi"}, requests: {cpu: "4", memory: "1Gi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: hdd, kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
        status: {qosClass: Guaranteed}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: []
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1536Mi"}, requests: {cpu: "250m", memory: "256Mi"}}}}
            - {name: proxy, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                resources.workload.openshift.io/proxy: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "10", memory: "1536Mi"}
                  requests: {management.workload.openshift.io/cores: "10", memory: "1536Mi"}
            - name: proxy
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "4k", memory: "1536Mi"}
                  requests: {management.workload.openshift.io/cores: "4k", memory: "1536Mi"}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/unreachable, operator: Exists}
              - {key: nvidia.com/gpu, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          nodeSelector: {$exact: {kubernetes.io/os: linux}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":10}'
            resources.workload.openshift.io/proxy: '{"cpushares":4096,"cpulimit":4000}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
      nodes: [gpu-0, worker-10, worker-2, worker-down, worker-lowmem, worker-spot]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "4", memory: "1536Mi"}, requests: {cpu: "4", memory: "1536Mi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "1500m", memory: "1Gi"}, requests: {cpu: "0", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: nvidia.com/gpu, effect: NoExecute}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
