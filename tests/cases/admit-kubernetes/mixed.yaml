---
name: mixed-01
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "os", "operator": "Equal", "effect": "NoExecute"}, {"key":
          "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 900}]'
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
        node-role.kubernetes.io/infra: ''
      tolerations:
      - key: node.kubernetes.io/memory-pressure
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            cpu: '0.25'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '0.25'
            memory: 2G
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            memory: 256Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
        effect: NoSchedule
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        kubernetes.io/os: linux
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Exists
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 100M
          limits:
            memory: 1024Mi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
args: [admit, --release, "4.21", -o, json]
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
              resources: {$exact: {limits: {cpu: "250m", memory: "2G"}, requests: {cpu: "250m", memory: "2G"}}}
            - {name: proxy, resources: {$exact: {limits: {memory: "256Mi"}, requests: {memory: "256Mi"}}}}
          initContainers: [{name: setup, resources: {$exact: {limits: {cpu: "250m"}, requests: {cpu: "10m"}}}}]
          tolerations: {$exact: [{operator: Exists}]}
          nodeSelector: {$absent: true}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata: {annotations: {$any: [{$absent: true}, {kubernetes.io/limit-ranger: {$absent: true}}]}}
      nodes: [
        gpu-0, infra-0, master-0, master-1, master-2, windows-0, worker-10, worker-2, worker-cordoned, worker-down,
        worker-lowmem, worker-spot]
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$any: [{$absent: true}, {$exact: {}}]}}]
          tolerations:
            $exact:
              - {key: node-role.kubernetes.io/master, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: os, operator: Equal, effect: NoExecute}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 900}
          nodeSelector: {$absent: true}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: BestEffort}
        metadata: {annotations: {$any: [{$absent: true}, {kubernetes.io/limit-ranger: {$absent: true}}]}}
      nodes: [master-0, master-1, master-2, worker-10, worker-2, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {requests: {cpu: "250m"}}}}]
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: os, operator: Equal, effect: NoExecute}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 900}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata: {annotations: {$any: [{$absent: true}, {kubernetes.io/limit-ranger: {$absent: true}}]}}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "100M"}}}}
            - {name: proxy, resources: {$exact: {requests: {cpu: "250m"}}}}
          tolerations:
            $exact:
              - {key: node-role.kubernetes.io/master, operator: Exists}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: os, operator: Equal, effect: NoExecute}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 900}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata: {annotations: {$any: [{$absent: true}, {kubernetes.io/limit-ranger: {$absent: true}}]}}
      nodes: [master-0, master-1, master-2, worker-10, worker-2, worker-lowmem, worker-spot]
---
name: mixed-02
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/node-selector: node-role.kubernetes.io/worker=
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
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoSchedule
      - key: os
        value: present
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 100M
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 2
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
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Exists
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 60
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
        effect: NoExecute
      - key: node-role.kubernetes.io/master
        value: present
        effect: NoExecute
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "100M"}}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "2", memory: "1Gi"}, requests: {cpu: "2", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoSchedule}
              - {key: os, value: present, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
          priority: 0
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory limit for container app; memory request for container proxy; memory limit for container proxy"
      nodes: [worker-10, worker-2, worker-down, worker-lowmem, worker-spot]
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}]
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {node-role.kubernetes.io/worker: ""}}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory request for container app; memory limit for container app"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {cpu: "4", memory: "1Gi"}, requests: {cpu: "4", memory: "1Gi"}}}}
          initContainers: [{name: setup, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}]
          tolerations:
            $exact:
              - {key: node-role.kubernetes.io/infra, operator: Exists}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {node-role.kubernetes.io/worker: ""}}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory request for container app; memory limit for container app; memory request for init container setup; memory limit for init container setup"
      nodes: [infra-0, worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}]
          tolerations:
            $exact:
              - {operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {node-role.kubernetes.io/worker: ""}}
          priority: 0
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory request for container app; memory limit for container app"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
---
name: mixed-03
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
      - operator: Exists
      - key: nvidia.com/gpu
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
    globalDefault: true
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
          memory: 256Mi
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
        node-role.kubernetes.io/worker: ''
      tolerations:
      - key: os
        effect: NoExecute
      - key: node.kubernetes.io/not-ready
        operator: Equal
        value: reserved
        effect: NoSchedule
      - operator: Exists
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            memory: 1024Mi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            cpu: '0.25'
            memory: 1.5Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      nodeSelector:
        disk: hdd
        node-role.kubernetes.io/worker: ''
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
          limits:
            memory: 2G
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      tolerations:
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoSchedule
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
          limits:
            memory: 1.5Gi
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}}
          tolerations: {$exact: [{operator: Exists}]}
          nodeSelector: {$exact: {node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu, memory request for container app; memory limit for container app"
      nodes: [infra-0]
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "10m", memory: "1Gi"}}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "250m", memory: "1536Mi"}, requests: {cpu: "250m", memory: "256Mi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata: {annotations: {$any: [{$absent: true}, {kubernetes.io/limit-ranger: {$absent: true}}]}}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "2G"}, requests: {cpu: "100m", memory: "2G"}}}}
          tolerations: {$exact: [{operator: Exists}]}
          nodeSelector: {$exact: {disk: hdd, kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
          priority: 100
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: Burstable}
        metadata: {annotations: {$any: [{$absent: true}, {kubernetes.io/limit-ranger: {$absent: true}}]}}
      nodes: [worker-2]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}}
            - name: proxy
              resources: {$exact: {limits: {memory: "1536Mi"}, requests: {cpu: "100m", memory: "1536Mi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu, memory request for container app; memory limit for container app"
      nodes: [worker-10, worker-2, worker-down, worker-lowmem, worker-spot]
---
name: mixed-04
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect":
          "NoExecute", "tolerationSeconds": 300}]'
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"operator": "Exists", "effect": "NoExecute"}, {"key": "node.kubernetes.io/memory-pressure",
          "operator": "Exists"}, {"key": "node-role.kubernetes.io/infra", "value": "reserved", "effect": "NoExecute", "tolerationSeconds":
          60}, {"key": "node.kubernetes.io/memory-pressure", "operator": "Equal", "value": "reserved", "effect": "NoSchedule"},
          {"key": "node.kubernetes.io/not-ready", "value": "present", "effect": "NoExecute"}]'
        scheduler.alpha.kubernetes.io/node-selector: node-role.kubernetes.io/infra=,disk=ssd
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
        disk: ssd
      tolerations:
      - operator: Exists
        effect: NoExecute
      - key: nvidia.com/gpu
        effect: NoExecute
        tolerationSeconds: 900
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
        defaultRequest:
          cpu: 250m
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
          limits:
            cpu: '0.25'
            memory: 2G
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        value: present
      - key: node-role.kubernetes.io/infra
        value: reserved
        effect: NoExecute
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
          limits:
            cpu: 1500m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
            memory: 100M
          limits:
            memory: 1.5Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      tolerations:
      - key: node-role.kubernetes.io/master
        operator: Equal
        value: reserved
        effect: NoSchedule
      - operator: Exists
        effect: NoSchedule
      - operator: Exists
        effect: NoSchedule
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        restartPolicy: Always
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
            memory: 0.25Gi
          limits:
            cpu: 1500m
            memory: 2G
args: [admit, --release, "4.21", -o, json]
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
              resources: {$exact: {limits: {cpu: "250m", memory: "2G"}, requests: {cpu: "250m", memory: "64Mi"}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "512Mi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
              - {operator: Exists, effect: NoExecute}
          nodeSelector: {$exact: {disk: ssd, node-role.kubernetes.io/infra: ""}}
          priority: 100
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory request for container proxy; cpu, memory limit for container proxy"
      nodes: []
    - {source: Pod/p1, allowed: false, deniedBy: PodTolerationRestriction, nodes: []}
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "1536Mi"}, requests: {cpu: "250m", memory: "100M"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {disk: ssd, node-role.kubernetes.io/infra: ""}}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata: {annotations: {kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu limit for container app"}}
      nodes: []
    - {source: Pod/p3, allowed: false, deniedBy: PodTolerationRestriction, nodes: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p1}, {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-05
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        node-role.kubernetes.io/worker: ''
      tolerations:
      - operator: Exists
        effect: NoSchedule
      - key: node.kubernetes.io/not-ready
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
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        kubernetes.io/os: linux
      tolerations:
      - key: node-role.kubernetes.io/infra
        operator: Equal
        effect: NoExecute
        tolerationSeconds: 300
      - key: node.kubernetes.io/memory-pressure
        operator: Exists
        effect: NoSchedule
      - key: node.kubernetes.io/memory-pressure
        operator: Equal
        value: reserved
        effect: NoSchedule
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 1500m
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            cpu: '0.25'
            memory: 1.5Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      tolerations:
      - key: node.kubernetes.io/memory-pressure
        operator: Equal
        value: reserved
        effect: NoSchedule
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
          limits:
            memory: 256Mi
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
          limits:
            cpu: '0.25'
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      tolerations:
      - operator: Exists
      - key: os
        operator: Exists
        effect: NoSchedule
      - key: node.kubernetes.io/memory-pressure
        operator: Exists
      runtimeClassName: kata
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.1'
            memory: 0.25Gi
args: [admit, --release, "4.21", -o, json]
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
              resources: {$exact: {limits: {cpu: "250m", memory: "1536Mi"}, requests: {cpu: "10m", memory: "1536Mi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "1500m", memory: "1Gi"}, requests: {cpu: "1500m", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: node-role.kubernetes.io/infra, operator: Equal, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory request for init container setup; memory limit for init container setup"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "250m", memory: "1Gi"}, requests: {cpu: "250m", memory: "64Mi"}}}
          initContainers: [{name: setup, resources: {$exact: {limits: {memory: "256Mi"}, requests: {memory: "64Mi"}}}}]
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory request for container app; memory limit for container app; memory limit for container proxy"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [{name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "64Mi"}}}}]
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata: {annotations: {kubernetes.io/limit-ranger: "LimitRanger plugin set: memory limit for container app"}}
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "100m", memory: "256Mi"}}}}
          tolerations: {$exact: [{operator: Exists}]}
          nodeSelector: {$exact: {node-role.kubernetes.io/worker: ""}}
          priority: 9000
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: Burstable}
        metadata: {annotations: {kubernetes.io/limit-ranger: "LimitRanger plugin set: memory limit for container app"}}
      nodes: [gpu-0, infra-0, windows-0, worker-10, worker-2, worker-cordoned, worker-down, worker-lowmem, worker-spot]
---
name: mixed-06
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node.kubernetes.io/memory-pressure"}]'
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
      - operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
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
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/infra: ''
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        node-role.kubernetes.io/infra: ''
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      tolerations:
      - key: node-role.kubernetes.io/infra
        value: reserved
        effect: NoSchedule
      - key: node.kubernetes.io/not-ready
        operator: Exists
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
            memory: 100M
          limits:
            cpu: 4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
          limits:
            memory: 1024Mi
      - name: proxy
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
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            memory: 256Mi
        restartPolicy: Always
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            memory: 256Mi
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - {source: Pod/p0, allowed: false, deniedBy: LimitRanger, nodes: []}
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "50m", memory: "64Mi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; memory limit for container app"
      nodes: []
    - {source: Pod/p2, allowed: false, deniedBy: LimitRanger, nodes: []}
    - {source: Pod/p3, allowed: false, deniedBy: LimitRanger, nodes: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p0}, {severity: error, rule: pod-denied, object: Pod/p2},
      {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-07
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"operator": "Exists", "effect": "NoExecute"}, {"key": "node.kubernetes.io/memory-pressure",
          "operator": "Exists"}, {"key": "node-role.kubernetes.io/infra", "operator": "Exists"}]'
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
        node-role.kubernetes.io/infra: ''
      tolerations:
      - key: node-role.kubernetes.io/infra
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
    globalDefault: true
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
        kubernetes.io/os: linux
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
          limits:
            cpu: 4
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
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 1500m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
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
        resources:
          requests:
            memory: 100M
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "1Gi"}}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "4", memory: "1Gi"}, requests: {cpu: "10m", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux, node-role.kubernetes.io/infra: ""}}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu, memory request for container app; memory limit for container app; memory request for container proxy; memory limit for container proxy"
      nodes: []
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "1Gi"}}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "1500m", memory: "1Gi"}, requests: {cpu: "1500m", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu, memory request for container app; memory limit for container app; memory request for container proxy; memory limit for container proxy"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "64Mi"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$exact: {kubernetes.io/os: linux}}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; memory limit for container app"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {cpu: "250m", memory: "100M"}}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 100
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; memory limit for container app"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
---
name: mixed-08
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "os", "operator": "Equal", "value": "present"}]'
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
      - key: nvidia.com/gpu
        operator: Equal
      - key: nvidia.com/gpu
        operator: Equal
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
    globalDefault: true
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
        min:
          cpu: 50m
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      tolerations:
      - key: os
        operator: Exists
      - key: node.kubernetes.io/unreachable
        operator: Exists
      - key: node.kubernetes.io/memory-pressure
        operator: Equal
        value: present
        effect: NoExecute
        tolerationSeconds: 900
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
          limits:
            memory: 1024Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            memory: 2G
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        disk: ssd
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        restartPolicy: Always
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0'
            memory: 64Mi
          limits:
            cpu: 4
args: [admit, --release, "4.21", -o, json]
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
              resources: {$exact: {limits: {cpu: "500m", memory: "1Gi"}, requests: {cpu: "500m", memory: "64Mi"}}}
          tolerations:
            $exact:
              - {key: os, operator: Exists}
              - {key: node.kubernetes.io/unreachable, operator: Exists}
              - key: node.kubernetes.io/memory-pressure
                operator: Equal
                value: present
                effect: NoExecute
                tolerationSeconds: 900
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; cpu limit for container app"
      nodes: [windows-0, worker-10, worker-2, worker-down, worker-lowmem, worker-spot]
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "2G"}, requests: {cpu: "500m", memory: "2G"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: os, operator: Equal, value: present}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
              - {key: nvidia.com/gpu, operator: Equal}
              - {key: nvidia.com/gpu, operator: Equal, value: reserved, effect: NoSchedule}
          nodeSelector: {$exact: {disk: hdd}}
          priority: 100
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: Guaranteed}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; cpu limit for container app"
      nodes: [worker-2]
    - {source: Pod/p2, allowed: false, deniedBy: LimitRanger, nodes: []}
    - {source: Pod/p3, allowed: false, deniedBy: LimitRanger, nodes: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p2}, {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-09
about: Limits, tolerations, selectors and classes on four pods, drawn at random
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        node-role.kubernetes.io/infra: ''
        node-role.kubernetes.io/worker: ''
      tolerations:
      - key: os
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
        max:
          cpu: '2'
          memory: 2Gi
        min:
          cpu: 50m
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      tolerations:
      - key: nvidia.com/gpu
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 60
      - operator: Exists
        effect: NoSchedule
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
          limits:
            cpu: '0.25'
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
            memory: 64Mi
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
      - key: node-role.kubernetes.io/infra
        operator: Exists
        effect: NoSchedule
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 64Mi
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0'
            memory: 100M
        restartPolicy: Always
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
            memory: 64Mi
          limits:
            memory: 256Mi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      priorityClassName: gold
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 0.25Gi
args: [admit, --release, "4.21", -o, json]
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
              resources: {$exact: {limits: {cpu: "250m", memory: "2Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}
            - name: proxy
              resources: {$exact: {limits: {cpu: "250m", memory: "2Gi"}, requests: {cpu: "250m", memory: "64Mi"}}}
          tolerations:
            $exact:
              - {key: nvidia.com/gpu, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
              - {operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: os}
          nodeSelector: {$exact: {node-role.kubernetes.io/infra: "", node-role.kubernetes.io/worker: ""}}
          priority: 0
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: memory limit for container app; memory limit for container proxy"
      nodes: []
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "2", memory: "2Gi"}, requests: {cpu: "250m", memory: "64Mi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "2", memory: "2Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}
          tolerations:
            $exact:
              - {key: node-role.kubernetes.io/infra, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; cpu, memory limit for container app; cpu, memory request for init container setup; cpu, memory limit for init container setup"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
    - {source: Pod/p2, allowed: false, deniedBy: LimitRanger, nodes: []}
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "2", memory: "2Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "2", memory: "2Gi"}, requests: {cpu: "250m", memory: "256Mi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          nodeSelector: {$absent: true}
          priority: 9000
          overhead: {$absent: true}
        status: {qosClass: Burstable}
        metadata:
          annotations:
            kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu request for container app; cpu, memory limit for container app; memory request for init container setup; cpu, memory limit for init container setup"
      nodes: [worker-10, worker-2, worker-lowmem, worker-spot]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/p2}]}
