---
name: userns-restricted-v2-first
about: hostUsers false alone still gets restricted-v2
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
      hostUsers: false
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
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
---
name: userns-restricted-v3
about: A small UID in a user namespace gets restricted-v3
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
        runAsUser: 1001
      hostUsers: false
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
      scc: restricted-v3
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsUser: 1001
              supplementalGroups: [1000]
              fsGroup: 1000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsNonRoot: true, allowPrivilegeEscalation: false}
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: rejected, failed: [runAsUser]},
          {name: restricted-v3, verdict: chosen}]
---
name: userns-required-v3
about: Asked for by name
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
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
      annotations:
        openshift.io/required-scc: restricted-v3
    spec:
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.22", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v3
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              supplementalGroups: [1000]
              fsGroup: 1000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
      sccs: [{name: restricted-v3, verdict: chosen}]
---
name: userns-root
about: Root is below its range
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
        runAsUser: 0
      hostUsers: false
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
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: rejected, failed: [runAsUser]},
          {name: restricted-v3, verdict: rejected, failed: [runAsUser]}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: userns-nested-container
about: nested-container allows root in a user namespace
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
      name: system:openshift:scc:nested-container
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nested-container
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
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 0
          capabilities:
            add:
            - SETUID
            - SETGID
          procMount: Unmasked
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: nested-container
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {type: container_engine_t, level: "s0:c27,c4"}
              supplementalGroups: [0]
              fsGroup: 0
          containers:
            - name: app
              securityContext: {$exact: {capabilities: {add: [SETUID, SETGID]}, runAsUser: 0, procMount: Unmasked}}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, runAsUser]}
          - {name: nested-container, verdict: chosen}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
---
name: userns-field-dropped-4-19
about: Where the gate is off, hostUsers is dropped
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
    spec:
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.19", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      pod: {spec: {hostUsers: {$absent: true}}}
