---
name: mixed-07
about: Vendor SCCs, grants and four workloads, drawn at random
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/enforce-version: v1.34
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
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: agent
      namespace: shop
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:hostmount-anyuid-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostmount-anyuid-v2
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-db
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: RunAsAny
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: RunAsAny
    volumes:
    - secret
    - emptyDir
    users:
    - developer
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: false
    seccompProfiles:
    - '*'
    allowedUnsafeSysctls:
    - net.core.*
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: true
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: true
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
      uidRangeMin: 0
      uidRangeMax: 2000
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 1000
        max: 2000
    supplementalGroups:
      type: RunAsAny
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    users:
    - system:serviceaccount:shop:app
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: false
    seccompProfiles:
    - '*'
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-mesh
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
      uid: 1001
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: RunAsAny
    supplementalGroups:
      type: RunAsAny
    volumes:
    - '*'
    users:
    - system:serviceaccount:shop:agent
    defaultAddCapabilities:
    - NET_RAW
    allowedCapabilities:
    - '*'
    allowedUnsafeSysctls:
    - net.core.*
    userNamespaceLevel: RequirePodLevel
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      securityContext:
        runAsUser: 0
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        runAsUser: 1000710007
        fsGroup: 1000710000
        supplementalGroups:
        - 1000710003
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - SETUID
            - CHOWN
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - CHOWN
            - KILL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        runAsUser: 1001
        runAsNonRoot: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        fsGroup: 1001
      volumes:
      - name: v
        emptyDir: {}
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        securityContext:
          privileged: true
          allowPrivilegeEscalation: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          readOnlyRootFilesystem: false
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: false
      deniedBy: PodSecurity
      scc: hostmount-anyuid-v2
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, runAsUser]}
          - {name: hostmount-anyuid-v2, verdict: chosen}
      podSecurity:
        enforce: restricted
        warn: privileged
        violations: [allowPrivilegeEscalation, capabilities, runAsNonRoot, runAsUser, seccompProfile]
        warnings: []
    - source: Pod/p1
      allowed: false
      deniedBy: PodSecurity
      scc: vendor-db
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities]}
          - name: restricted-v3
            verdict: rejected
            failed: [capabilities, fsGroup, hostUsers, runAsUser, supplementalGroups]
          - {name: hostmount-anyuid-v2, verdict: rejected, failed: [capabilities]}
          - {name: vendor-db, verdict: chosen}
      podSecurity: {enforce: restricted, warn: privileged, violations: [capabilities, seccompProfile], warnings: []}
    - source: Pod/p2
      allowed: false
      deniedBy: PodSecurity
      scc: hostmount-anyuid-v2
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: rejected, failed: [runAsUser]},
          {name: restricted-v3, verdict: rejected, failed: [hostUsers]}, {name: hostmount-anyuid-v2, verdict: chosen}]
      podSecurity:
        enforce: restricted
        warn: privileged
        violations: [allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]
        warnings: []
    - source: Pod/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, fsGroup, privileged]}
          - {name: restricted-v3, verdict: rejected, failed: [allowPrivilegeEscalation, hostUsers, privileged]}
          - {name: hostmount-anyuid-v2, verdict: rejected, failed: [privileged]}
          - {name: vendor-db, verdict: rejected, failed: [allowPrivilegeEscalation, fsGroup, privileged]}
          - {name: vendor-agent, verdict: rejected, failed: [allowPrivilegeEscalation]}
      podSecurity: {enforce: restricted, warn: privileged, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p0}, {severity: error, rule: pod-denied, object: Pod/p1},
      {severity: error, rule: pod-denied, object: Pod/p2}, {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-08
about: Vendor SCCs, grants and four workloads, drawn at random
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
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: system:openshift:scc:hostmount-anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostmount-anyuid
    subjects:
    - kind: ServiceAccount
      name: app
      namespace: shop
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:hostmount-anyuid-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostmount-anyuid-v2
    subjects:
    - kind: ServiceAccount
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
      name: app
      namespace: shop
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
    allowHostPID: true
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: true
    runAsUser:
      type: RunAsAny
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: MustRunAs
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    - nfs
    users:
    - system:serviceaccount:shop:app
    priority: 20
    allowPrivilegeEscalation: true
    allowedUnsafeSysctls:
    - net.core.*
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-mesh
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: true
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsNonRoot
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: RunAsAny
    supplementalGroups:
      type: MustRunAs
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    - nfs
    users:
    - system:serviceaccount:shop:agent
    allowedCapabilities:
    - '*'
    seccompProfiles:
    - '*'
    allowedUnsafeSysctls:
    - net.core.*
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        runAsNonRoot: true
        seLinuxOptions:
          type: spc_t
        fsGroup: 7000
      volumes:
      - name: v
        persistentVolumeClaim:
          claimName: data
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1000710007
          capabilities:
            drop:
            - ALL
          allowPrivilegeEscalation: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        runAsNonRoot: true
      hostUsers: false
      volumes:
      - name: v
        emptyDir: {}
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          seccompProfile:
            type: Localhost
            localhostProfile: app.json
          capabilities:
            add:
            - SYS_ADMIN
            drop:
            - NET_RAW
            - KILL
          allowPrivilegeEscalation: false
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: agent
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1000710007
          seccompProfile:
            type: RuntimeDefault
          privileged: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1001
          capabilities:
            drop:
            - ALL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        runAsUser: 1000710007
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: hostmount-anyuid-v2
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, fsGroup, seLinuxOptions]}
          - name: restricted-v3
            verdict: rejected
            failed: [allowPrivilegeEscalation, hostUsers, runAsUser, seLinuxOptions]
          - {name: hostmount-anyuid-v2, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {type: spc_t}, runAsNonRoot: true, fsGroup: 7000}}
          containers:
            - {name: app, securityContext: {$exact: {capabilities: {drop: [MKNOD]}, allowPrivilegeEscalation: false}}}
          initContainers:
            - name: setup
              securityContext:
                $exact: {capabilities: {drop: [ALL, MKNOD]}, runAsUser: 1000710007, allowPrivilegeEscalation: true}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: vendor-agent, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: hostmount-anyuid, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {runAsNonRoot: true}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {add: [SYS_ADMIN], drop: [NET_RAW, KILL]}
                  allowPrivilegeEscalation: false
                  seccompProfile: {type: Localhost, localhostProfile: app.json}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [privileged, runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, privileged, runAsUser]}
          - {name: hostmount-anyuid-v2, verdict: rejected, failed: [privileged, seccompProfile]}
          - {name: vendor-mesh, verdict: rejected, failed: [privileged]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsUser: 1000710007
              fsGroup: 1000710000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsNonRoot: true, allowPrivilegeEscalation: false}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/p2}]}
---
name: mixed-09
about: Vendor SCCs, grants and four workloads, drawn at random
source: openshift/kubernetes 4.22 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 7000/10,9000-9009
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: system:openshift:scc:hostaccess
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostaccess
    subjects:
    - kind: ServiceAccount
      name: app
      namespace: shop
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
    allowHostPID: false
    allowHostPorts: true
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
      uidRangeMin: 0
      uidRangeMax: 2000
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: RunAsAny
    supplementalGroups:
      type: RunAsAny
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    - nfs
    users:
    - system:serviceaccount:shop:app
    priority: 10
    allowPrivilegeEscalation: false
    allowedUnsafeSysctls:
    - net.core.*
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-db
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: RunAsAny
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    users:
    - developer
    priority: 10
    allowedCapabilities:
    - '*'
    defaultAllowPrivilegeEscalation: false
    seccompProfiles:
    - runtime/default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-mesh
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
      uid: 1001
    seLinuxContext:
      type: MustRunAs
      seLinuxOptions:
        type: spc_t
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 1000
        max: 2000
    supplementalGroups:
      type: RunAsAny
    volumes:
    - secret
    - emptyDir
    users:
    - system:serviceaccount:shop:app
    priority: 20
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: true
    seccompProfiles:
    - runtime/default
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        runAsUser: 1001
        seccompProfile:
          type: Localhost
          localhostProfile: app.json
        fsGroup: 1000710000
        supplementalGroups:
        - 1000710003
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        runAsNonRoot: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        runAsUser: 1001
        fsGroup: 1001
        supplementalGroups:
        - 9001
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          privileged: true
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - ALL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        runAsNonRoot: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsNonRoot: true
          allowPrivilegeEscalation: true
          readOnlyRootFilesystem: false
        ports:
        - containerPort: 8443
          hostPort: 8443
args: [admit, --release, "4.22", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: vendor-mesh, verdict: rejected, failed: [fsGroup, seccompProfile]}
          - {name: vendor-db, verdict: rejected, failed: [fsGroup, runAsUser, seccompProfile]}
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-agent, verdict: rejected, failed: [seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [fsGroup, runAsUser, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [fsGroup, hostUsers, seccompProfile, supplementalGroups]}
          - {name: hostaccess, verdict: rejected, failed: [fsGroup, runAsUser, seccompProfile]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: vendor-db
      sccs: {$contains: [{name: vendor-db, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsNonRoot: true
              fsGroup: 7000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  readOnlyRootFilesystem: true
                  allowPrivilegeEscalation: false
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: vendor-db, verdict: rejected, failed: [fsGroup, privileged, runAsUser]}
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [fsGroup, privileged, runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [privileged]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: vendor-db, verdict: rejected, failed: [hostPort]}
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, hostPort]}
          - {name: restricted-v3, verdict: rejected, failed: [allowPrivilegeEscalation, hostPort, hostUsers]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p0}, {severity: error, rule: pod-denied, object: Pod/p2},
      {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-10
about: Vendor SCCs, grants and four workloads, drawn at random
source: openshift/kubernetes 5.0 admission plugins, run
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
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: system:openshift:scc:hostmount-anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostmount-anyuid
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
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
      name: app
      namespace: shop
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:hostmount-anyuid-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostmount-anyuid-v2
    subjects:
    - kind: ServiceAccount
      name: app
      namespace: shop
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
      name: agent
      namespace: shop
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
    allowHostPID: false
    allowHostPorts: true
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
      uidRangeMin: 0
      uidRangeMax: 2000
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 1000
        max: 2000
    supplementalGroups:
      type: RunAsAny
    volumes:
    - '*'
    users:
    - system:serviceaccount:shop:app
    priority: 20
    defaultAddCapabilities:
    - CHOWN
    - SETUID
    allowedCapabilities:
    - CHOWN
    - SYS_ADMIN
    requiredDropCapabilities:
    - KILL
    - MKNOD
    allowPrivilegeEscalation: false
    seccompProfiles:
    - '*'
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p0
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p0
      template:
        metadata:
          labels:
            app: p0
        spec:
          serviceAccountName: agent
          securityContext:
            runAsNonRoot: false
            sysctls:
            - name: net.ipv4.tcp_fin_timeout
              value: '1024'
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            ports:
            - containerPort: 8443
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p1
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p1
      template:
        metadata:
          labels:
            app: p1
        spec:
          serviceAccountName: app
          securityContext:
            runAsNonRoot: false
            supplementalGroups:
            - 1000710003
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 1001
              capabilities:
                drop:
                - ALL
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p2
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p2
      template:
        metadata:
          labels:
            app: p2
        spec:
          serviceAccountName: agent
          securityContext:
            fsGroup: 1001
          hostNetwork: true
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              seccompProfile:
                type: Unconfined
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p3
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p3
      template:
        metadata:
          labels:
            app: p3
        spec:
          serviceAccountName: agent
          securityContext:
            seLinuxOptions:
              level: s0:c4,c27
          volumes:
          - name: v
            emptyDir: {}
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 0
              runAsNonRoot: true
              privileged: true
              allowPrivilegeEscalation: false
            ports:
            - containerPort: 8443
args: [admit, --release, "5.0", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsNonRoot: false
              fsGroup: 1000710000
              sysctls: [{name: net.ipv4.tcp_fin_timeout, value: "1024"}]
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsUser: 1000710000, allowPrivilegeEscalation: false}
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: vendor-agent
      sccs: {$contains: [{name: vendor-agent, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              runAsNonRoot: false
              supplementalGroups: [1000710003]
              fsGroup: 1000
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {add: [CHOWN, SETUID], drop: [ALL, KILL, MKNOD]}
                  runAsUser: 1001
                  allowPrivilegeEscalation: false
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [fsGroup, hostNetwork, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [hostNetwork, hostUsers, seccompProfile]}
          - {name: restricted, verdict: rejected, failed: [fsGroup, hostNetwork, seccompProfile]}
          - {name: hostmount-anyuid, verdict: rejected, failed: [hostNetwork, seccompProfile]}
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [privileged, runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, privileged, runAsUser]}
          - {name: restricted, verdict: rejected, failed: [privileged, runAsUser]}
          - {name: hostmount-anyuid, verdict: rejected, failed: [privileged]}
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Deployment/p2},
      {severity: error, rule: pod-denied, object: Deployment/p3}]
---
name: mixed-11
about: Vendor SCCs, grants and four workloads, drawn at random
source: openshift/kubernetes 4.18 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 7000/10,9000-9009
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: system:openshift:scc:nonroot
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nonroot
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: User
      name: developer
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-db
    allowHostDirVolumePlugin: true
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: true
    runAsUser:
      type: MustRunAsNonRoot
    seLinuxContext:
      type: MustRunAs
      seLinuxOptions:
        type: spc_t
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: MustRunAs
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    users:
    - developer
    allowPrivilegeEscalation: false
    seccompProfiles:
    - runtime/default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
      uidRangeMin: 0
      uidRangeMax: 2000
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: RunAsAny
    volumes:
    - '*'
    users:
    - developer
    priority: 1
    requiredDropCapabilities:
    - ALL
    allowPrivilegeEscalation: true
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p0
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p0
      template:
        metadata:
          labels:
            app: p0
        spec:
          serviceAccountName: app
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsNonRoot: true
              capabilities:
                drop:
                - ALL
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p1
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p1
      template:
        metadata:
          labels:
            app: p1
          annotations:
            openshift.io/required-scc: nonroot-v2
        spec:
          serviceAccountName: app
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              seLinuxOptions:
                type: spc_t
          - name: proxy
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 0
              capabilities:
                add:
                - KILL
              allowPrivilegeEscalation: true
              readOnlyRootFilesystem: true
            ports:
            - containerPort: 8443
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: agent
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1001
          runAsNonRoot: true
          capabilities:
            drop:
            - NET_RAW
            - KILL
          readOnlyRootFilesystem: false
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - ALL
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p3
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p3
      template:
        metadata:
          labels:
            app: p3
        spec:
          serviceAccountName: app
          volumes:
          - name: v
            nfs:
              server: nfs.example.com
              path: /x
          initContainers:
          - name: setup
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 1000710007
              capabilities:
                add:
                - CHOWN
                - SYS_ADMIN
                drop:
                - NET_RAW
                - KILL
              allowPrivilegeEscalation: false
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
          - name: proxy
            image: registry.example.com/shop/app:1.4
            ports:
            - containerPort: 8443
              hostPort: 8443
args: [admit, --release, "4.18", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 7000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
      podSecurity: {enforce: privileged, warn: restricted, violations: [], warnings: []}
    - source: Deployment/p1
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs: {$contains: []}
      podSecurity: {enforce: privileged, warn: restricted, violations: [], warnings: []}
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      scc: vendor-agent
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: vendor-agent, verdict: chosen}]}
      pod:
        spec:
          securityContext: {$exact: {fsGroup: 7000}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL, KILL, NET_RAW]}
                  runAsUser: 1001
                  runAsNonRoot: true
                  readOnlyRootFilesystem: false
            - {name: proxy, securityContext: {$exact: {capabilities: {drop: [ALL]}, runAsUser: 0}}}
      podSecurity:
        enforce: privileged
        warn: restricted
        violations: []
        warnings: [allowPrivilegeEscalation, runAsNonRoot, runAsUser, seccompProfile]
    - source: Deployment/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, hostPort, volumes]}
      podSecurity: {enforce: privileged, warn: restricted, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Deployment/p1},
      {severity: error, rule: pod-denied, object: Deployment/p3}]
---
name: mixed-12
about: Vendor SCCs, grants and four workloads, drawn at random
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
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: app
      namespace: shop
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
      name: system:openshift:scc:nonroot
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nonroot
    subjects:
    - kind: ServiceAccount
      name: app
      namespace: shop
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
    - apiGroup: rbac.authorization.k8s.io
      kind: User
      name: developer
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:hostnetwork
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostnetwork
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: system:openshift:scc:hostaccess
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostaccess
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: User
      name: developer
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-db
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: true
    allowPrivilegedContainer: true
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 1000
        max: 2000
    supplementalGroups:
      type: MustRunAs
    volumes:
    - '*'
    users:
    - developer
    defaultAddCapabilities:
    - CHOWN
    - SETUID
    allowedCapabilities:
    - NET_BIND_SERVICE
    requiredDropCapabilities:
    - KILL
    - MKNOD
    allowPrivilegeEscalation: true
    seccompProfiles:
    - runtime/default
    allowedUnsafeSysctls:
    - net.core.*
    userNamespaceLevel: RequirePodLevel
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-mesh
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsNonRoot
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 1000
        max: 2000
    supplementalGroups:
      type: RunAsAny
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    users:
    - developer
    priority: 10
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: true
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: true
    runAsUser:
      type: RunAsAny
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: RunAsAny
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    users:
    - developer
    allowPrivilegeEscalation: true
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      securityContext:
        seccompProfile:
          type: RuntimeDefault
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - CHOWN
            - SETUID
            drop:
            - NET_RAW
            - KILL
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      securityContext:
        seLinuxOptions:
          level: s0:c4,c27
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
          readOnlyRootFilesystem: true
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      securityContext:
        runAsNonRoot: false
        seccompProfile:
          type: Localhost
          localhostProfile: app.json
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          seccompProfile:
            type: Unconfined
          allowPrivilegeEscalation: false
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsNonRoot: true
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p3
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p3
      template:
        metadata:
          labels:
            app: p3
        spec:
          serviceAccountName: app
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              capabilities:
                drop:
                - NET_RAW
                - KILL
              allowPrivilegeEscalation: false
args: [admit, --release, "4.19", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: vendor-db
      sccs:
        $contains:
          - {name: vendor-mesh, verdict: rejected, failed: [seccompProfile]}
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities]}
          - {name: nonroot-v2, verdict: rejected, failed: [capabilities]}
          - {name: vendor-agent, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: hostnetwork, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: hostaccess, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: vendor-db, verdict: chosen}
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              supplementalGroups: [1000710000]
              fsGroup: 1000
              seccompProfile: {type: RuntimeDefault}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {add: [CHOWN, SETUID], drop: [KILL, MKNOD, NET_RAW]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: vendor-mesh
      sccs: {$contains: [{name: vendor-mesh, verdict: chosen}]}
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c4,c27"}, fsGroup: 1000}}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [NET_RAW, KILL]}, runAsNonRoot: true, readOnlyRootFilesystem: true}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: vendor-mesh, verdict: rejected, failed: [runAsNonRoot, seccompProfile]}
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [seccompProfile]}
          - {name: nonroot-v2, verdict: rejected, failed: [runAsNonRoot, seccompProfile]}
          - {name: vendor-agent, verdict: rejected, failed: [seccompProfile]}
          - {name: hostnetwork, verdict: rejected, failed: [seccompProfile]}
          - {name: hostaccess, verdict: rejected, failed: [seccompProfile]}
          - {name: vendor-db, verdict: rejected, failed: [seccompProfile]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p3
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000, seccompProfile: {type: RuntimeDefault}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {drop: [ALL, KILL, NET_RAW]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/p2}]}
---
name: mixed-13
about: Vendor SCCs, grants and four workloads, drawn at random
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
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: agent
      namespace: shop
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
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-mesh
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: true
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
      uid: 1001
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: RunAsAny
    supplementalGroups:
      type: RunAsAny
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    - nfs
    users:
    - system:serviceaccount:shop:agent
    priority: 1
    allowedCapabilities:
    - '*'
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-db
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: RunAsAny
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 1000
        max: 2000
    supplementalGroups:
      type: MustRunAs
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    - nfs
    users:
    - system:serviceaccount:shop:app
    priority: 1
    allowPrivilegeEscalation: true
    seccompProfiles:
    - localhost/app.json
    - docker/default
    allowedUnsafeSysctls:
    - net.core.*
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: true
    readOnlyRootFilesystem: false
    runAsUser:
      type: RunAsAny
    seLinuxContext:
      type: MustRunAs
    fsGroup:
      type: MustRunAs
    supplementalGroups:
      type: MustRunAs
    volumes:
    - '*'
    users:
    - system:serviceaccount:shop:app
    priority: 20
    allowedCapabilities:
    - CHOWN
    - SYS_ADMIN
    requiredDropCapabilities:
    - KILL
    - MKNOD
    allowPrivilegeEscalation: true
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        seccompProfile:
          type: RuntimeDefault
        fsGroup: 7000
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
          allowPrivilegeEscalation: true
      - name: proxy
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p1
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p1
      template:
        metadata:
          labels:
            app: p1
        spec:
          serviceAccountName: app
          volumes:
          - name: v
            persistentVolumeClaim:
              claimName: data
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p2
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: p2
      template:
        metadata:
          labels:
            app: p2
        spec:
          securityContext:
            sysctls:
            - name: net.core.somaxconn
              value: '1024'
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsNonRoot: true
              readOnlyRootFilesystem: false
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        seccompProfile:
          type: Unconfined
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - CHOWN
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-mesh, verdict: rejected, failed: [seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, fsGroup]}
          - {name: restricted-v3, verdict: rejected, failed: [allowPrivilegeEscalation, hostUsers]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [allowPrivilegeEscalation, fsGroup]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: vendor-agent
      sccs: {$contains: [{name: vendor-agent, verdict: chosen}]}
      pod:
        spec:
          securityContext:
            $exact: {seLinuxOptions: {level: "s0:c27,c4"}, supplementalGroups: [1000710000], fsGroup: 1000710000}
          containers: [{name: app, securityContext: {$exact: {capabilities: {drop: [KILL, MKNOD]}}}}]
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [sysctls]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, sysctls]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [sysctls]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: vendor-agent, verdict: rejected, failed: [seccompProfile]}
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-db, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostUsers, seccompProfile]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [capabilities, seccompProfile]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p0}, {severity: error, rule: pod-denied, object: Deployment/p2},
      {severity: error, rule: pod-denied, object: Pod/p3}]
