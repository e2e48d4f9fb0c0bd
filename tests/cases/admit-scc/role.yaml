---
name: role-by-name
about: A Role with use on one name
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
    kind: Role
    metadata:
      name: use-hostnetwork
      namespace: shop
    rules:
    - apiGroups:
      - security.openshift.io
      resources:
      - securitycontextconstraints
      resourceNames:
      - hostnetwork-v2
      verbs:
      - use
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: use-hostnetwork
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: use-hostnetwork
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
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        ports:
        - containerPort: 9100
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: hostnetwork-v2
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              supplementalGroups: [1000710000]
              fsGroup: 1000710000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [hostNetwork, hostPort]}
          - {name: restricted-v3, verdict: rejected, failed: [hostNetwork, hostPort, hostUsers]}
          - {name: hostnetwork-v2, verdict: chosen}
---
name: role-without-names
about: No resourceNames means every SCC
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
    kind: Role
    metadata:
      name: use-any
      namespace: shop
    rules:
    - apiGroups:
      - security.openshift.io
      resources:
      - securitycontextconstraints
      verbs:
      - use
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: use-any
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: use-any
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
          privileged: true
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [privileged]}
          - {name: restricted-v2, verdict: rejected, failed: [privileged]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, privileged]}
          - {name: restricted, verdict: rejected, failed: [privileged]}
          - {name: nested-container, verdict: rejected, failed: [hostUsers, privileged]}
          - {name: nonroot-v2, verdict: rejected, failed: [privileged]}
          - {name: nonroot, verdict: rejected, failed: [privileged]}
          - {name: hostmount-anyuid, verdict: rejected, failed: [privileged]}
          - {name: hostmount-anyuid-v2, verdict: rejected, failed: [privileged]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [privileged]}
          - {name: hostnetwork, verdict: rejected, failed: [privileged]}
          - {name: hostaccess, verdict: rejected, failed: [privileged]}
          - {name: privileged, verdict: chosen}
---
name: role-wrong-verb
about: get is not use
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
    kind: Role
    metadata:
      name: read
      namespace: shop
    rules:
    - apiGroups:
      - security.openshift.io
      resources:
      - securitycontextconstraints
      verbs:
      - get
      - list
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: read
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: read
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
name: role-wrong-group
about: The core group is not security.openshift.io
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
    kind: Role
    metadata:
      name: use
      namespace: shop
    rules:
    - apiGroups:
      - ''
      resources:
      - securitycontextconstraints
      verbs:
      - use
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: use
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: use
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
name: role-star-name
about: "* is no wildcard in resourceNames"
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
    kind: Role
    metadata:
      name: use
      namespace: shop
    rules:
    - apiGroups:
      - security.openshift.io
      resources:
      - securitycontextconstraints
      resourceNames:
      - '*'
      verbs:
      - use
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: use
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: use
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
