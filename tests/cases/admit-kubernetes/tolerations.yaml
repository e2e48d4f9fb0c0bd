---
name: tolerations-best-effort
about: Two default tolerations
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      steps:
        $contains: [{plugin: DefaultTolerationSeconds, changed: true}]
        $none: [{plugin: PodTolerationRestriction, changed: true}]
---
name: tolerations-memory-pressure
about: A pod with requests also tolerates memory pressure
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
      steps: {$contains: [{plugin: PodTolerationRestriction, changed: true}]}
---
name: tolerations-memory-pressure-by-limit-range
about: LimitRanger runs first and changes the class
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
          cpu: 100m
          memory: 128Mi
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
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
        status: {qosClass: Burstable}
---
name: tolerations-own-not-ready
about: An own toleration suppresses that default only
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
      - key: node.kubernetes.io/not-ready
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 30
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
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
---
name: tolerations-other-effect
about: NoSchedule on the key does not suppress it
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoSchedule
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
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
---
name: tolerations-catch-all
about: A catch-all swallows the rest once a merge happens
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
      - key: dedicated
        operator: Equal
        value: db
        effect: NoSchedule
      - operator: Exists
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
      pod: {spec: {tolerations: {$exact: [{operator: Exists}]}}}
---
name: tolerations-no-merge-no-cleanup
about: Without a merge, redundant entries stay
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
      - key: dedicated
        operator: Equal
        value: db
        effect: NoSchedule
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
      pod:
        spec:
          tolerations: {$exact: [{key: dedicated, operator: Equal, value: db, effect: NoSchedule}, {operator: Exists}]}
---
name: tolerations-namespace-default
about: Namespace defaults are appended
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node-role.kubernetes.io/infra", "operator": "Equal", "value":
          "reserved", "effect": "NoSchedule"}]'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - key: spot
        operator: Exists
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
      pod:
        spec:
          tolerations:
            $exact:
              - {key: spot, operator: Exists}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/infra, operator: Equal, value: reserved, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
---
name: tolerations-namespace-default-wider
about: The wider toleration replaces the narrower
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node-role.kubernetes.io/infra", "operator": "Exists"}, {"key":
          "node.kubernetes.io/not-ready", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 900}]'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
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
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/infra, operator: Exists}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 900}
---
name: tolerations-whitelist-forgets-defaults
about: A whitelist must cover the default tolerations too
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"key": "spot", "operator": "Exists"}]'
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
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: PodTolerationRestriction}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: tolerations-whitelist-complete
about: A complete whitelist
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"key": "node.kubernetes.io/not-ready", "operator": "Exists", "effect":
          "NoExecute"}, {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}, {"key": "spot",
          "operator": "Exists"}]'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - key: spot
        operator: Equal
        value: 'yes'
        effect: NoSchedule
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
      pod:
        spec:
          tolerations:
            $exact:
              - {key: spot, operator: Equal, value: "yes", effect: NoSchedule}
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
---
name: tolerations-whitelist-forgets-memory-pressure
about: And memory pressure, for pods with requests
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"key": "node.kubernetes.io/not-ready", "operator": "Exists", "effect":
          "NoExecute"}, {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}]'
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
            memory: 64Mi
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: PodTolerationRestriction}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: tolerations-whitelist-empty-operator
about: An entry with Equal does not cover a toleration without an operator
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/tolerationsWhitelist: '[{"key": "node.kubernetes.io/not-ready", "operator": "Exists", "effect":
          "NoExecute"}, {"key": "node.kubernetes.io/unreachable", "operator": "Exists", "effect": "NoExecute"}, {"key": "spot",
          "operator": "Equal", "value": "yes", "effect": "NoSchedule"}]'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      tolerations:
      - key: spot
        value: 'yes'
        effect: NoSchedule
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: PodTolerationRestriction}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: tolerations-bad-annotation
about: Malformed JSON refuses every pod
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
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
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{key: spot}]'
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
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: PodTolerationRestriction}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
