---
name: binding-in-other-namespace
about: A RoleBinding counts in its own namespace only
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
    apiVersion: v1
    kind: Namespace
    metadata:
      name: bank
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:anyuid
      namespace: bank
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
    - kind: ServiceAccount
      name: default
      namespace: shop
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
          runAsUser: 0
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, runAsUser]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: binding-subject-without-namespace
about: A ServiceAccount subject defaults to the binding's namespace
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
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
    - kind: ServiceAccount
      name: default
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
          runAsUser: 0
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod: {metadata: {annotations: {security.openshift.io/validated-scc-subject-type: serviceaccount}}}
---
name: binding-account-group
about: A ClusterRoleBinding to the namespace's accounts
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
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: system:openshift:scc:nonroot-v2
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nonroot-v2
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
  workload.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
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
          securityContext:
            runAsUser: 999
            fsGroup: 999
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: StatefulSet/web
      allowed: true
      deniedBy: {$absent: true}
      scc: nonroot-v2
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsUser: 999
              fsGroup: 999
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsNonRoot: true, allowPrivilegeEscalation: false}
        metadata: {annotations: {security.openshift.io/validated-scc-subject-type: serviceaccount}}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [fsGroup, runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [fsGroup, hostUsers, runAsUser]}
          - {name: nonroot-v2, verdict: chosen}
---
name: binding-user
about: A grant to the creator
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
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: User
      name: alice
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
          runAsUser: 0
args: [admit, --release, "4.20", --user, alice, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod: {metadata: {annotations: {security.openshift.io/validated-scc-subject-type: user}}}
---
name: binding-group-object
about: Group objects give a user its groups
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
    apiVersion: user.openshift.io/v1
    kind: Group
    metadata:
      name: dbas
    users:
    - alice
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: dbas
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
          runAsUser: 0
args: [admit, --release, "4.20", --user, alice, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod: {metadata: {annotations: {security.openshift.io/validated-scc-subject-type: user}}}
---
name: binding-authenticated
about: "system:authenticated reaches the controller, not the account"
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
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: system:openshift:scc:anyuid
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:authenticated
  workload.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: web
      namespace: shop
    spec:
      template:
        metadata:
          labels:
            app: web
        spec:
          restartPolicy: Never
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 0
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Job/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod: {metadata: {annotations: {security.openshift.io/validated-scc-subject-type: user}}}
---
name: binding-controller
about: A grant to the controller covers its pods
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
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
    - kind: ServiceAccount
      name: daemon-set-controller
      namespace: kube-system
  workload.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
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
            securityContext:
              runAsUser: 0
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: DaemonSet/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      creator: "system:serviceaccount:kube-system:daemon-set-controller"
      pod: {metadata: {annotations: {security.openshift.io/validated-scc-subject-type: user}}}
