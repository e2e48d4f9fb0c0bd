---
name: seccomp-old-annotation
about: The old annotation still sets the field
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
        seccomp.security.alpha.kubernetes.io/pod: docker/default
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
        metadata:
          annotations:
            $exact:
              openshift.io/scc: restricted-v2
              seccomp.security.alpha.kubernetes.io/pod: docker/default
              security.openshift.io/validated-scc-subject-type: user
---
name: sysctl-safe
about: A safe sysctl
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
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_syncookies
          value: '1'
        - name: net.ipv4.tcp_keepalive_time
          value: '1'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect: {pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, scc: restricted-v2}]}
---
name: sysctl-unsafe
about: An unsafe one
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
      securityContext:
        sysctls:
        - name: net.core.somaxconn
          value: '1'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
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
          - {name: restricted-v2, verdict: rejected, failed: [sysctls]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, sysctls]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: sysctl-tcp-rmem-4-20
about: Safe for Kubernetes, not yet for SCC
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
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_rmem
          value: '1'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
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
          - {name: restricted-v2, verdict: rejected, failed: [sysctls]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, sysctls]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: sysctl-tcp-rmem-4-21
about: Safe from 4.21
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
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      securityContext:
        sysctls:
        - name: net.ipv4.tcp_rmem
          value: '1'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect: {pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, scc: restricted-v2}]}
---
name: anyuid-role-binding
about: oc adm policy add-scc-to-user anyuid -z app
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
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: app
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
          serviceAccountName: app
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 0
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}}}
          containers: [{name: app, securityContext: {$exact: {capabilities: {drop: [MKNOD]}, runAsUser: 0}}}]
        metadata:
          annotations:
            $exact: {openshift.io/scc: anyuid, security.openshift.io/validated-scc-subject-type: serviceaccount}
      podSecurity: {enforce: privileged, warn: baseline, violations: [], warnings: []}
---
name: anyuid-takes-every-pod
about: Once granted, anyuid wins even for pods that do not need it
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
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}}}
          containers: [{name: app, securityContext: {$exact: {capabilities: {drop: [MKNOD]}}}}]
      sccs: {$contains: [{name: anyuid, verdict: chosen}]}
---
name: anyuid-with-seccomp
about: Root with a seccomp profile fits neither anyuid nor restricted-v2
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
          securityContext:
            runAsUser: 0
            seccompProfile:
              type: RuntimeDefault
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, runAsUser]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Deployment/web}]}
---
name: anyuid-other-account
about: The grant is for another account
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
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: app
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
name: cluster-admin-in-namespace
about: cluster-admin by RoleBinding opens every SCC there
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
      name: cluster-admin
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: cluster-admin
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
          hostPID: true
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      scc: hostaccess
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [KILL, MKNOD, SETGID, SETUID]}, runAsUser: 1000710000, runAsNonRoot: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [hostPID]}
          - {name: restricted-v2, verdict: rejected, failed: [hostPID]}
          - {name: restricted-v3, verdict: rejected, failed: [hostPID, hostUsers]}
          - {name: restricted, verdict: rejected, failed: [hostPID]}
          - {name: nested-container, verdict: rejected, failed: [hostPID, hostUsers]}
          - {name: nonroot-v2, verdict: rejected, failed: [hostPID]}
          - {name: nonroot, verdict: rejected, failed: [hostPID]}
          - {name: hostmount-anyuid, verdict: rejected, failed: [hostPID]}
          - {name: hostmount-anyuid-v2, verdict: rejected, failed: [hostPID]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [hostPID]}
          - {name: hostnetwork, verdict: rejected, failed: [hostPID]}
          - {name: hostaccess, verdict: chosen}
---
name: nonroot-v2-image-user
about: nonroot-v2 without a UID sets runAsNonRoot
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
      securityContext:
        fsGroup: 26
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: nonroot-v2
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 26, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsNonRoot: true, allowPrivilegeEscalation: false}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [fsGroup]}
          - {name: restricted-v3, verdict: rejected, failed: [fsGroup, hostUsers]}
          - {name: nonroot-v2, verdict: chosen}
---
name: nonroot-v2-root
about: It refuses root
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
          - {name: nonroot-v2, verdict: rejected, failed: [runAsUser]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: legacy-restricted
about: The legacy SCC, when granted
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
      name: system:openshift:scc:restricted
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:restricted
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
          allowPrivilegeEscalation: true
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [KILL, MKNOD, SETGID, SETUID]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: true
        metadata:
          annotations:
            $exact: {openshift.io/scc: restricted, security.openshift.io/validated-scc-subject-type: serviceaccount}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation]}
          - {name: restricted-v3, verdict: rejected, failed: [allowPrivilegeEscalation, hostUsers]}
          - {name: restricted, verdict: chosen}
      podSecurity: {enforce: privileged, warn: baseline, violations: [], warnings: []}
---
name: required-overrides-priority
about: The annotation keeps anyuid away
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
          annotations:
            openshift.io/required-scc: restricted-v2
        spec:
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
      sccs: [{name: restricted-v2, verdict: chosen}]
---
name: required-not-usable
about: It grants nothing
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
        openshift.io/required-scc: anyuid
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs: [{name: anyuid, verdict: not-usable}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: required-no-fallback
about: No other SCC is tried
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
      namespace: shop
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        openshift.io/required-scc: restricted-v2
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
      sccs: [{name: restricted-v2, verdict: rejected, failed: [runAsUser]}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: required-unknown
about: An SCC that does not exist
source: openshift/kubernetes 4.19 admission plugins, run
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
        openshift.io/required-scc: restricted-v3
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.19", -o, json]
exit: 1
expect:
  pods:
    - {source: Pod/web, allowed: false, deniedBy: security.openshift.io/SecurityContextConstraint, scc: {$absent: true}}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: scc-annotation-is-output
about: openshift.io/scc on input is overwritten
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
        openshift.io/scc: privileged
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      pod:
        metadata:
          annotations:
            $exact:
              openshift.io/scc: restricted-v2
              seccomp.security.alpha.kubernetes.io/pod: runtime/default
              security.openshift.io/validated-scc-subject-type: user
---
name: skipped-default-namespace
about: SCC does not run in default
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: default
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: default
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
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: {$absent: true}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$exact: {privileged: true}}}]
        metadata: {annotations: {$any: [{$absent: true}, {openshift.io/scc: {$absent: true}}]}}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings: {$contains: [{severity: note, rule: scc-skipped}]}
---
name: skipped-run-level
about: Nor at run level 1
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        openshift.io/run-level: '1'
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
          runAsUser: 0
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: {$absent: true}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$exact: {runAsUser: 0}}}]
        metadata: {annotations: {$any: [{$absent: true}, {openshift.io/scc: {$absent: true}}]}}
  findings: {$contains: [{severity: note, rule: scc-skipped}]}
---
name: skipped-by-label
about: The opt-out label
source: openshift/kubernetes 4.20 admission plugins, run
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
      hostPID: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: {$absent: true}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$absent: true}}]
        metadata: {annotations: {$any: [{$absent: true}, {openshift.io/scc: {$absent: true}}]}}
  findings: {$contains: [{severity: note, rule: scc-skipped}]}
---
name: skipped-windows
about: Windows pods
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
      os:
        name: windows
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: {$absent: true}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$absent: true}}]
        metadata: {annotations: {$any: [{$absent: true}, {openshift.io/scc: {$absent: true}}]}}
  findings: {$contains: [{severity: note, rule: scc-skipped}]}
---
name: not-skipped-empty-run-level
about: An empty run level is an ordinary namespace
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        openshift.io/run-level: ''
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
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
        metadata: {annotations: {openshift.io/scc: restricted-v2}}
  findings: {$none: [{rule: scc-skipped}]}
---
name: not-skipped-openshift-prefix
about: "openshift-* namespaces are not exempt"
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: openshift-logging
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: openshift-logging
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
        metadata: {annotations: {openshift.io/scc: restricted-v2}}
  findings: {$none: [{rule: scc-skipped}]}
---
name: reasons-uid
about: Each reason points at the value and names what is allowed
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
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      securityContext:
        fsGroup: 1001
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1337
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
          - name: restricted-v2
            reasons:
              $contains:
                - {check: fsGroup, field: spec.securityContext.fsGroup, message: {$regex: "1000710000"}}
                - check: runAsUser
                  field: spec.containers[1].securityContext.runAsUser
                  message: {$regex: "1000710000.*1000719999"}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: reasons-inherited
about: An inherited value is reported where it is written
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
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      securityContext:
        runAsUser: 1001
      hostPID: true
      volumes:
      - name: tmp
        emptyDir: {}
      - name: logs
        hostPath:
          path: /var/log
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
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
          - name: restricted-v2
            reasons:
              $contains:
                - {check: runAsUser, field: spec.securityContext.runAsUser}
                - {check: hostPID, field: spec.hostPID}
                - {check: volumes, field: "spec.volumes[1]", message: {$regex: hostPath}}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
