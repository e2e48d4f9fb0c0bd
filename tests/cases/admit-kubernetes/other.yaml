---
name: namespace-terminating
about: No new pods in a namespace that is being deleted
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
    status:
      phase: Terminating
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
  pods: [{source: Pod/web, allowed: false, deniedBy: NamespaceLifecycle}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: namespace-assumed
about: An absent namespace is taken to be a new project
source: model-labelled
files:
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
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, pod: {metadata: {namespace: shop}}}]
  findings: {$contains: [{severity: note, rule: namespace-assumed}]}
---
name: namespace-missing-no-assume
about: --no-assume refuses as the server does
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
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
args: [admit, --release, "4.21", --no-assume, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: NamespaceLifecycle}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: namespace-default-name
about: Without a namespace, objects belong to my-project
source: openshift/kubernetes 4.21 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
    spec:
      limits:
      - type: Container
        default:
          memory: 1Gi
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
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
        spec: {containers: [{name: app, resources: {$exact: {limits: {memory: "1Gi"}, requests: {memory: "1Gi"}}}}]}
        metadata: {namespace: my-project}
---
name: selector-namespace
about: The Kubernetes annotation is merged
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
        scheduler.alpha.kubernetes.io/node-selector: env=prod, disk = ssd
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        kubernetes.io/os: linux
        env: prod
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
      pod: {spec: {nodeSelector: {$exact: {disk: ssd, env: prod, kubernetes.io/os: linux}}}}
      steps: {$contains: [{plugin: PodNodeSelector, changed: true}]}
---
name: selector-conflict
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
        scheduler.alpha.kubernetes.io/node-selector: env=prod
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        env: dev
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: PodNodeSelector}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: selector-malformed
about: A term without =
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
        scheduler.alpha.kubernetes.io/node-selector: node-role.kubernetes.io/worker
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
  pods: [{source: Pod/web, allowed: false, deniedBy: PodNodeSelector}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: order-mutation-first
about: Priority refuses while mutating, before LimitRanger validates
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
        max:
          cpu: '1'
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      priorityClassName: gold
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: '2'
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Priority}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: order-validation-before-plugins
about: API validation comes before the validating plugins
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
        max:
          cpu: '1'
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
            cpu: '3'
          limits:
            cpu: '2'
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.containers[0].resources.requests"}]
---
name: workload-kinds
about: Every kind with a template, in input order; others are passed over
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
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: conf
      namespace: shop
    data:
      a: b
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: nightly
      namespace: shop
    spec:
      schedule: 17 3 * * *
      jobTemplate:
        spec:
          template:
            metadata:
              labels:
                app: nightly
            spec:
              restartPolicy: Never
              containers:
              - name: app
                image: registry.example.com/shop/app:1.4
    ---
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: once
      namespace: shop
    spec:
      template:
        metadata:
          labels:
            app: once
        spec:
          restartPolicy: Never
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: apps/v1
    kind: ReplicaSet
    metadata:
      name: rs
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: rs
      template:
        metadata:
          labels:
            app: rs
        spec:
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: ReplicationController
    metadata:
      name: rc
      namespace: shop
    spec:
      selector:
        app: rc
      template:
        metadata:
          labels:
            app: rc
        spec:
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: dc
      namespace: shop
    spec:
      selector:
        app: dc
      template:
        metadata:
          labels:
            app: dc
        spec:
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:replicaset-controller"
      pod:
        metadata: {generateName: web-, labels: {$exact: {app: web}}}
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "128Mi"}}}
    - source: CronJob/nightly
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:job-controller"
      pod:
        metadata: {generateName: nightly-, labels: {$exact: {app: nightly}}}
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "128Mi"}}}
    - source: Job/once
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:job-controller"
      pod:
        metadata: {generateName: once-, labels: {$exact: {app: once}}}
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "128Mi"}}}
    - source: ReplicaSet/rs
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:replicaset-controller"
      pod:
        metadata: {generateName: rs-, labels: {$exact: {app: rs}}}
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "128Mi"}}}
    - source: ReplicationController/rc
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:replication-controller"
      pod:
        metadata: {generateName: rc-, labels: {$exact: {app: rc}}}
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "128Mi"}}}
    - source: DeploymentConfig/dc
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:replication-controller"
      pod:
        metadata: {generateName: dc-, labels: {$exact: {app: dc}}}
        spec:
          containers:
            - name: app
              resources: {$exact: {limits: {cpu: "500m", memory: "512Mi"}, requests: {cpu: "100m", memory: "128Mi"}}}
---
name: workload-statefulset
about: Claim templates become volumes
source: model-labelled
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
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          automountServiceAccountToken: false
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            volumeMounts:
            - name: data
              mountPath: /data
      serviceName: db
      volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: StatefulSet/db
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:statefulset-controller"
      pod:
        metadata: {name: db-0}
        spec: {volumes: {$exact: [{name: data, persistentVolumeClaim: {claimName: data-db-0}}]}}
---
name: workload-daemonset
about: The DaemonSet controller adds its tolerations
source: model-labelled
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
          - key: node.kubernetes.io/not-ready
            operator: Exists
            effect: NoExecute
            tolerationSeconds: 60
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: DaemonSet/agent
      allowed: true
      deniedBy: {$absent: true}
      creator: "system:serviceaccount:kube-system:daemon-set-controller"
      pod:
        spec:
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute}
              - {key: node.kubernetes.io/disk-pressure, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/pid-pressure, operator: Exists, effect: NoSchedule}
              - {key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule}
      nodes: [worker-10, worker-2, worker-cordoned, worker-lowmem, worker-spot]
---
name: workload-one-refused
about: One refusal gives status 1; the others are still shown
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
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: a
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: a
      template:
        metadata:
          labels:
            app: a
        spec:
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: b
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: b
      template:
        metadata:
          labels:
            app: b
        spec:
          priorityClassName: gold
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: c
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - {source: Deployment/a, allowed: true, deniedBy: {$absent: true}}
    - {source: Deployment/b, allowed: false, deniedBy: Priority}
    - {source: Pod/c, allowed: true, deniedBy: {$absent: true}}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Deployment/b}]}
---
name: not-simulated
about: Webhooks and quotas are named, not run
source: model-labelled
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
    kind: ResourceQuota
    metadata:
      name: quota
      namespace: shop
    spec:
      hard:
        pods: '10'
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
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}}]
  findings: {$contains: [{severity: note, rule: admission-not-simulated}]}
