---
name: plain-pod
about: What restricted-v2 fills in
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
              seccomp.security.alpha.kubernetes.io/pod: runtime/default
              security.openshift.io/validated-scc-subject-type: user
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
      podSecurity: {enforce: privileged, warn: restricted, violations: [], warnings: []}
      steps: {$contains: [{plugin: security.openshift.io/SecurityContextConstraint, changed: true}]}
---
name: plain-pod-4-18
about: No subject-type annotation and no restricted-v3 before 4.20
source: openshift/kubernetes 4.18 admission plugins, run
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
args: [admit, --release, "4.18", -o, json]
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
            $exact: {openshift.io/scc: restricted-v2, seccomp.security.alpha.kubernetes.io/pod: runtime/default}
      sccs: [
        {name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen},
        {name: restricted, verdict: not-tried}, {name: nonroot-v2, verdict: not-tried},
        {name: nonroot, verdict: not-tried}, {name: hostmount-anyuid, verdict: not-tried},
        {name: hostmount-anyuid-v2, verdict: not-tried}, {name: hostnetwork-v2, verdict: not-tried},
        {name: hostnetwork, verdict: not-tried}, {name: hostaccess, verdict: not-tried},
        {name: privileged, verdict: not-tried}]
---
name: plain-pod-5-0
about: SCC defaults satisfy the enforced restricted level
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
args: [admit, --release, "5.0", -o, json]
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
        metadata:
          annotations:
            $exact:
              openshift.io/scc: restricted-v2
              seccomp.security.alpha.kubernetes.io/pod: runtime/default
              security.openshift.io/validated-scc-subject-type: user
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
---
name: order-4-20
about: The order in which the default SCCs are tried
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
      sccs: [
        {name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen},
        {name: restricted-v3, verdict: not-tried}, {name: restricted, verdict: not-tried},
        {name: nested-container, verdict: not-tried}, {name: nonroot-v2, verdict: not-tried},
        {name: nonroot, verdict: not-tried}, {name: hostmount-anyuid, verdict: not-tried},
        {name: hostmount-anyuid-v2, verdict: not-tried}, {name: hostnetwork-v2, verdict: not-tried},
        {name: hostnetwork, verdict: not-tried}, {name: hostaccess, verdict: not-tried},
        {name: privileged, verdict: not-tried}]
---
name: init-containers
about: Init containers are treated alike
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
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1000710005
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
            - name: proxy
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710005
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
          initContainers:
            - name: setup
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
---
name: pod-level-uid
about: A UID on the pod is not copied to containers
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
        runAsUser: 1000719999
        runAsGroup: 0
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
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsUser: 1000719999
              runAsGroup: 0
              fsGroup: 1000710000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsNonRoot: true, allowPrivilegeEscalation: false}
---
name: pod-level-nonroot
about: runAsNonRoot on the pod is not repeated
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
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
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
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsNonRoot: true
              fsGroup: 1000710000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsUser: 1000710000, allowPrivilegeEscalation: false}
---
name: uid-past-range
about: One past the range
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
        runAsUser: 1000720000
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
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, runAsUser]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: uid-fixed
about: "The classic: a chart with runAsUser 1001 and fsGroup 1001"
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
            fsGroup: 1001
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 1001
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        - {name: anyuid, verdict: not-usable}
        - {name: restricted-v2, verdict: rejected, failed: [fsGroup, runAsUser]}
        - {name: restricted-v3, verdict: rejected, failed: [hostUsers]}
        - {name: restricted, verdict: not-usable}
        - {name: nested-container, verdict: not-usable}
        - {name: nonroot-v2, verdict: not-usable}
        - {name: nonroot, verdict: not-usable}
        - {name: hostmount-anyuid, verdict: not-usable}
        - {name: hostmount-anyuid-v2, verdict: not-usable}
        - {name: hostnetwork-v2, verdict: not-usable}
        - {name: hostnetwork, verdict: not-usable}
        - {name: hostaccess, verdict: not-usable}
        - {name: privileged, verdict: not-usable}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Deployment/web}]}
---
name: uid-root
about: Root
source: openshift/kubernetes 4.18 admission plugins, run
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
        securityContext:
          runAsUser: 0
args: [admit, --release, "4.18", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: rejected, failed: [runAsUser]}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: uid-container-overrides-pod
about: Only the effective UID is checked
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1000710001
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
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsUser: 0
              fsGroup: 1000710000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710001
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
---
name: fsgroup-second-of-range
about: fsGroup must be the first ID of the range, not any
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
        fsGroup: 1000710001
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
          - {name: restricted-v2, verdict: rejected, failed: [fsGroup]}
          - {name: restricted-v3, verdict: rejected, failed: [fsGroup, hostUsers]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: supplemental-groups-free
about: restricted-v2 leaves supplementalGroups alone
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
        supplementalGroups:
        - 0
        - 5555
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
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              supplementalGroups: [0, 5555]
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
---
name: selinux-categories-reordered
about: Categories compare in any order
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
        seLinuxOptions:
          level: s0:c4,c27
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
            $exact: {seLinuxOptions: {level: "s0:c4,c27"}, fsGroup: 1000710000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
---
name: selinux-other-level
about: Another project's level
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          seLinuxOptions:
            level: s0:c26,c15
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
          - {name: restricted-v2, verdict: rejected, failed: [seLinuxOptions]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, seLinuxOptions]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: selinux-empty-options
about: Options that are present are not completed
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
        seLinuxOptions:
          type: container_t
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
          - {name: restricted-v2, verdict: rejected, failed: [seLinuxOptions]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, seLinuxOptions]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: privilege-escalation
about: The legacy restricted SCC would admit this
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: true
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
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation]}
          - {name: restricted-v3, verdict: rejected, failed: [allowPrivilegeEscalation, hostUsers]}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/web}, {severity: note, rule: scc-restricted-would-admit}]
---
name: privileged
about: Privileged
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          privileged: true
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
          - {name: restricted-v2, verdict: rejected, failed: [privileged]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, privileged]}
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web}]
    $none: [{rule: scc-restricted-would-admit}]
---
name: host-namespaces
about: Every failed check is listed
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
      hostNetwork: true
      hostPID: true
      hostIPC: true
      volumes:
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
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [hostIPC, hostNetwork, hostPID, volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [hostIPC, hostNetwork, hostPID, hostUsers, volumes]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: host-port
about: A host port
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        ports:
        - containerPort: 8080
          hostPort: 8080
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
          - {name: restricted-v2, verdict: rejected, failed: [hostPort]}
          - {name: restricted-v3, verdict: rejected, failed: [hostPort, hostUsers]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: host-network-implies-port
about: With hostNetwork a container port is a host port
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
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        ports:
        - containerPort: 9100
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
          - {name: restricted-v2, verdict: rejected, failed: [hostNetwork, hostPort]}
          - {name: restricted-v3, verdict: rejected, failed: [hostNetwork, hostPort, hostUsers]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: volume-nfs
about: Inline NFS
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
      volumes:
      - name: 'n'
        nfs:
          server: nfs.example.com
          path: /x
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
          - {name: restricted-v2, verdict: rejected, failed: [volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, volumes]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: volume-image-4-20
about: Image volumes from 4.20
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
      volumes:
      - name: model
        image:
          reference: registry.example.com/model:3
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect: {pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, scc: restricted-v2}]}
---
name: volume-image-4-19
about: Not before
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
      volumes:
      - name: model
        image:
          reference: registry.example.com/model:3
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.19", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: rejected, failed: [volumes]}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: seccomp-unconfined
about: Unconfined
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
        seccompProfile:
          type: Unconfined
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
          - {name: restricted-v2, verdict: rejected, failed: [seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, seccompProfile]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: seccomp-localhost-container
about: A local profile on one container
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          seccompProfile:
            type: Localhost
            localhostProfile: app.json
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
          - {name: restricted-v2, verdict: rejected, failed: [seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, seccompProfile]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
