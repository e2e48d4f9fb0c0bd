---
name: invalid-duplicate-container
about: Init containers share the name space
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
      initContainers:
      - name: app
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.initContainers[0].name"}]}
---
name: invalid-unknown-mount
about: A mount without a volume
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
        volumeMounts:
        - name: data
          mountPath: /data
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.containers[0].volumeMounts[0].name"}]
---
name: invalid-extended-resource
about: An extended resource cannot be overcommitted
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
            nvidia.com/gpu: 1
          limits:
            nvidia.com/gpu: 2
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.containers[0].resources.requests"}]
---
name: invalid-toleration-seconds
about: tolerationSeconds needs NoExecute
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
      - key: spot
        operator: Exists
        effect: NoSchedule
        tolerationSeconds: 5
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.tolerations[0].effect"}]}
---
name: invalid-privileged-no-escalation
about: privileged contradicts allowPrivilegeEscalation false
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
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
        securityContext:
          privileged: true
          allowPrivilegeEscalation: false
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.containers[0].securityContext"}]
