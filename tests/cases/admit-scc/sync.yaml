---
name: sync-anyuid-baseline
about: anyuid on an account lowers the namespace to baseline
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
      namespace: shop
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
            securityContext:
              runAsUser: 0
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      podSecurity: {enforce: baseline, warn: baseline, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: sync-any-account-counts
about: The most permissive account of the namespace decides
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
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: agent
      namespace: shop
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:privileged
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:privileged
    subjects:
    - kind: ServiceAccount
      name: agent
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: sync-user-grant-does-not
about: "A creator's rights do not: the admin's bare pod gets anyuid and then fails"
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
args: [admit, --release, "5.0", --user, kubeadmin, --group, "system:cluster-admins", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      scc: anyuid
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: sync-advisory-4-22
about: With the gate off only warn is synchronised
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
      namespace: shop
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
            securityContext:
              runAsUser: 0
args: [admit, --release, "4.22", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      podSecurity: {enforce: privileged, warn: baseline, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: sync-off
about: Switched off by label
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/scc.podSecurityLabelSync: 'false'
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
      namespace: shop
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
            securityContext:
              runAsUser: 0
args: [admit, --release, "5.0", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/web
      allowed: false
      deniedBy: PodSecurity
      scc: anyuid
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities, runAsNonRoot, runAsUser, seccompProfile]
        warnings: []
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Deployment/web}]
    $none: [{rule: pod-security-warning}]
---
name: sync-openshift-prefix
about: "openshift-* namespaces are not synchronised"
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-storage
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:privileged
      namespace: openshift-storage
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:privileged
    subjects:
    - kind: ServiceAccount
      name: default
      namespace: openshift-storage
  workload.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: web
      namespace: openshift-storage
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
              privileged: true
args: [admit, --release, "5.0", -o, json]
exit: 1
expect:
  pods:
    - source: DaemonSet/web
      allowed: false
      deniedBy: PodSecurity
      scc: privileged
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities, privileged, runAsNonRoot, seccompProfile]
        warnings: []
  findings:
    $contains: [{severity: error, rule: pod-denied, object: DaemonSet/web}]
    $none: [{rule: pod-security-warning}]
---
name: sync-openshift-prefix-opt-in
about: Unless they ask
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-storage
      labels:
        security.openshift.io/scc.podSecurityLabelSync: 'true'
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:privileged
      namespace: openshift-storage
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:privileged
    subjects:
    - kind: ServiceAccount
      name: default
      namespace: openshift-storage
  workload.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: web
      namespace: openshift-storage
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
              privileged: true
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: DaemonSet/web
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: sync-own-label-stays
about: A label in the manifest is kept
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: baseline
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:hostnetwork-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostnetwork-v2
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
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      scc: hostnetwork-v2
      podSecurity: {enforce: baseline, warn: privileged, violations: [hostNamespaces], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: sync-nonroot-v2-stays-restricted
about: nonroot-v2 maps to restricted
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
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:nonroot-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nonroot-v2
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
          runAsUser: 999
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: nonroot-v2
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: sync-gate-off-5-0
about: "5.0 with the gate off"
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
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - OpenShiftPodSecurityAdmission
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
args: [admit, --release, "5.0", --user, kubeadmin, --group, "system:cluster-admins", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      podSecurity:
        enforce: privileged
        warn: restricted
        violations: []
        warnings: [allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]
  findings: {$contains: [{severity: warning, rule: pod-security-warning}]}
