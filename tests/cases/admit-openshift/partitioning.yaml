---
name: partitioning-burstable
about: CPU requests become management cores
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "100"}
                  requests: {management.workload.openshift.io/cores: "100", memory: "64Mi"}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":102}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
        status: {qosClass: Burstable}
      steps: {$contains: [{plugin: autoscaling.openshift.io/ManagementCPUsOverride, changed: true}]}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-cpu-limit
about: The CPU limit moves into the annotation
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 250m
            memory: 64Mi
          limits:
            cpu: '2'
            memory: 128Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "250", memory: "128Mi"}
                  requests: {management.workload.openshift.io/cores: "250", memory: "64Mi"}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":256,"cpulimit":2000}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-whole-cores
about: Two cores become 2k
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 1m
            memory: 8Mi
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '2'
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "2k"}
                  requests: {management.workload.openshift.io/cores: "2k", memory: "64Mi"}
          initContainers:
            - name: setup
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "1"}
                  requests: {management.workload.openshift.io/cores: "1", memory: "8Mi"}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":2048}'
            resources.workload.openshift.io/setup: '{"cpushares":2}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-container-without-cpu
about: A container without a CPU request gets nothing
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 10m
            memory: 8Mi
      - name: proxy
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            memory: 8Mi
      - name: bare
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "10"}
                  requests: {management.workload.openshift.io/cores: "10", memory: "8Mi"}
            - {name: proxy, resources: {$exact: {requests: {memory: "8Mi"}}}}
            - {name: bare, resources: {$any: [{$absent: true}, {$exact: {}}]}}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":10}'
            resources.workload.openshift.io/bare: {$absent: true}
            resources.workload.openshift.io/proxy: {$absent: true}
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-best-effort
about: Best-effort containers get two shares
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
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
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$any: [{$absent: true}, {$exact: {}}]}}
            - {name: proxy, resources: {$any: [{$absent: true}, {$exact: {}}]}}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares": 2}'
            resources.workload.openshift.io/proxy: '{"cpushares": 2}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-guaranteed
about: Guaranteed pods are left alone, with a warning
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '1'
            memory: 1Gi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {cpu: "1", memory: "1Gi"}, requests: {cpu: "1", memory: "1Gi"}}}}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
  findings: {$contains: [{severity: warning, rule: workload-partitioning-skipped}]}
---
name: partitioning-cpu-only
about: A CPU request alone would change the class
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {containers: [{name: app, resources: {$exact: {requests: {cpu: "100m"}}}}]}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
  findings: {$contains: [{severity: warning, rule: workload-partitioning-skipped}]}
---
name: partitioning-limit-range-first
about: LimitRanger defaults are rewritten too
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
        workload.openshift.io/allowed: management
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
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        defaultRequest:
          cpu: 50m
          memory: 32Mi
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "50"}
                  requests: {management.workload.openshift.io/cores: "50", memory: "32Mi"}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":51}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-against-limit-range
about: The CPU limit is gone by the time LimitRanger validates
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
        workload.openshift.io/allowed: management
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
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        max:
          cpu: '2'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: LimitRanger}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web}]
    $none: [{rule: workload-partitioning-skipped}]
---
name: partitioning-zero-request
about: A zero CPU request counts as Guaranteed here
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0'
          limits:
            cpu: '1'
            memory: 1Gi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - {name: app, resources: {$exact: {limits: {cpu: "1", memory: "1Gi"}, requests: {cpu: "0", memory: "1Gi"}}}}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
        status: {qosClass: Burstable}
  findings: {$contains: [{severity: warning, rule: workload-partitioning-skipped}]}
---
name: partitioning-off
about: Without partitioning the annotation is stripped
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {containers: [{name: app, resources: {$exact: {requests: {cpu: "100m", memory: "64Mi"}}}}]}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-no-infrastructure
about: No Infrastructure means no partitioning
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
        workload.openshift.io/allowed: management
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {containers: [{name: app, resources: {$exact: {requests: {cpu: "100m", memory: "64Mi"}}}}]}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-namespace-not-annotated
about: A namespace without the annotation gives a warning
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {containers: [{name: app, resources: {$exact: {requests: {cpu: "100m", memory: "64Mi"}}}}]}
        metadata:
          annotations:
            resources.workload.openshift.io/app: {$absent: true}
            target.workload.openshift.io/management: {$absent: true}
            workload.openshift.io/warning: {$regex: .}
  findings: {$contains: [{severity: warning, rule: workload-partitioning-skipped}]}
---
name: partitioning-namespace-other-type
about: A namespace that allows other types refuses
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
        workload.openshift.io/allowed: telco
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: autoscaling.openshift.io/ManagementCPUsOverride}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web}]
    $none: [{rule: workload-partitioning-skipped}]
---
name: partitioning-forged-resources-annotation
about: Resource annotations from the user are always stripped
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
      annotations:
        resources.workload.openshift.io/app: '{"cpushares": 4096}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {containers: [{name: app, resources: {$exact: {requests: {cpu: "100m"}}}}]}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - {resources.workload.openshift.io/app: {$absent: true}, workload.openshift.io/warning: {$absent: true}}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-two-targets
about: Two target annotations are refused on any cluster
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
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
        target.workload.openshift.io/telco: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: autoscaling.openshift.io/ManagementCPUsOverride}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web}]
    $none: [{rule: workload-partitioning-skipped}]
---
name: partitioning-other-effect
about: Only one effect exists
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "RequiredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: autoscaling.openshift.io/ManagementCPUsOverride}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web}]
    $none: [{rule: workload-partitioning-skipped}]
---
name: partitioning-cores-by-hand
about: A pod copied from a partitioned cluster is refused by one that is not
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
        workload.openshift.io/allowed: management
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            management.workload.openshift.io/cores: 100
            memory: 64Mi
          limits:
            management.workload.openshift.io/cores: 100
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: autoscaling.openshift.io/ManagementCPUsOverride}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web}]
    $none: [{rule: workload-partitioning-skipped}]
---
name: partitioning-single-node-legacy-4-22
about: A single node that offers the resource counts as partitioned
source: openshift/kubernetes 4.22 admission plugins, run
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
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: SingleReplica
      infrastructureTopology: SingleReplica
      cpuPartitioning: None
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: sno
      labels:
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: sno
        kubernetes.io/os: linux
        node-role.kubernetes.io/control-plane: ''
        node-role.kubernetes.io/master: ''
        node-role.kubernetes.io/worker: ''
    spec: {}
    status:
      allocatable:
        cpu: '6'
        management.workload.openshift.io/cores: 8k
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "100"}
                  requests: {management.workload.openshift.io/cores: "100", memory: "64Mi"}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":102}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-single-node-legacy-5-0
about: No longer in 5.0
source: openshift/kubernetes 5.0 admission plugins, run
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
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: SingleReplica
      infrastructureTopology: SingleReplica
      cpuPartitioning: None
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: sno
      labels:
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: sno
        kubernetes.io/os: linux
        node-role.kubernetes.io/control-plane: ''
        node-role.kubernetes.io/master: ''
        node-role.kubernetes.io/worker: ''
    spec: {}
    status:
      allocatable:
        cpu: '6'
        management.workload.openshift.io/cores: 8k
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec: {containers: [{name: app, resources: {$exact: {requests: {cpu: "100m", memory: "64Mi"}}}}]}
        metadata:
          annotations:
            $any:
              - {$absent: true}
              - resources.workload.openshift.io/app: {$absent: true}
                target.workload.openshift.io/management: {$absent: true}
                workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
---
name: partitioning-install-config
about: install-config.yaml stands in for the Infrastructure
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
        workload.openshift.io/allowed: management
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 20m
            memory: 64Mi
  install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata:
      name: edge
    cpuPartitioningMode: AllNodes
    controlPlane: {name: master, replicas: 3}
    compute:
    - {name: worker, replicas: 2}
    platform:
      none: {}
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "20"}
                  requests: {management.workload.openshift.io/cores: "20", memory: "64Mi"}
        metadata:
          annotations:
            resources.workload.openshift.io/app: '{"cpushares":20}'
            target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
            workload.openshift.io/warning: {$absent: true}
  findings: {$none: [{rule: workload-partitioning-skipped}]}
