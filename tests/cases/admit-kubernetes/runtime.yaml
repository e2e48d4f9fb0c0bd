---
name: runtime-class
about: Overhead, selector and tolerations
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
        runtime: kata
      tolerations:
      - key: kata
        operator: Exists
        effect: NoSchedule
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        disk: ssd
      runtimeClassName: kata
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
          nodeSelector: {$exact: {disk: ssd, runtime: kata}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: kata, operator: Exists, effect: NoSchedule}
          overhead: {$exact: {cpu: "250m", memory: "350Mi"}}
        status: {qosClass: BestEffort}
      steps: {$contains: [{plugin: RuntimeClass, changed: true}]}
---
name: runtime-class-unknown
about: An unknown class is refused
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
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: RuntimeClass}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: runtime-class-selector-conflict
about: Same key, other value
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
        runtime: kata
      tolerations:
      - key: kata
        operator: Exists
        effect: NoSchedule
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        runtime: runc
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: RuntimeClass}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: runtime-class-overhead-by-hand
about: Overhead without a class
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
      overhead:
        cpu: 100m
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: RuntimeClass}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: runtime-class-against-whitelist
about: Its toleration meets the whitelist in the validating pass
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
        runtime: kata
      tolerations:
      - key: kata
        operator: Exists
        effect: NoSchedule
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: PodTolerationRestriction}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
