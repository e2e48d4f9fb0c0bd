---
name: mixed-01
about: Vendor SCCs, grants and four workloads, drawn at random
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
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
      name: system:openshift:scc:nonroot-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nonroot-v2
    subjects:
    - kind: ServiceAccount
      name: agent
      namespace: shop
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
      type: MustRunAsNonRoot
    seLinuxContext:
      type: MustRunAs
      seLinuxOptions:
        type: spc_t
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
    users:
    - system:serviceaccount:shop:agent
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
    - NET_RAW
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: false
    defaultAllowPrivilegeEscalation: false
    seccompProfiles:
    - '*'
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
    priority: 10
    seccompProfiles:
    - localhost/app.json
    - docker/default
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
        seccompProfile:
          type: Unconfined
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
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
        seLinuxOptions:
          type: spc_t
        seccompProfile:
          type: Localhost
          localhostProfile: app.json
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsNonRoot: true
          privileged: false
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      securityContext:
        supplementalGroups:
        - 1001
      hostUsers: false
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1000710007
          capabilities:
            drop:
            - ALL
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - NET_RAW
          allowPrivilegeEscalation: true
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      serviceAccountName: app
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          seccompProfile:
            type: Unconfined
          capabilities:
            drop:
            - ALL
          allowPrivilegeEscalation: true
      - name: proxy
        image: registry.example.com/shop/app:1.4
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
          - {name: vendor-agent, verdict: rejected, failed: [hostNetwork, seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [hostNetwork, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [hostNetwork, hostUsers, seccompProfile]}
          - {name: vendor-db, verdict: rejected, failed: [hostNetwork]}
          - {name: nonroot-v2, verdict: rejected, failed: [hostNetwork, seccompProfile]}
          - {name: vendor-mesh, verdict: rejected, failed: [seccompProfile]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p1
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-agent, verdict: rejected, failed: [seLinuxOptions]}
          - {name: restricted-v2, verdict: rejected, failed: [seLinuxOptions, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, seLinuxOptions, seccompProfile]}
          - {name: vendor-db, verdict: rejected, failed: [seLinuxOptions]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-agent, verdict: rejected, failed: [capabilities]}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, capabilities]}
          - {name: restricted-v3, verdict: rejected, failed: [allowPrivilegeEscalation, capabilities, runAsUser]}
          - {name: vendor-db, verdict: rejected, failed: [allowPrivilegeEscalation, supplementalGroups]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-agent, verdict: rejected, failed: [hostNetwork, seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, hostNetwork, seccompProfile]}
          - name: restricted-v3
            verdict: rejected
            failed: [allowPrivilegeEscalation, hostNetwork, hostUsers, seccompProfile]
          - {name: vendor-db, verdict: rejected, failed: [allowPrivilegeEscalation, hostNetwork]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Pod/p0}, {severity: error, rule: pod-denied, object: Pod/p1},
      {severity: error, rule: pod-denied, object: Pod/p2}, {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-02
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
      name: system:openshift:scc:privileged
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:privileged
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: User
      name: developer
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
      type: MustRunAsRange
      uidRangeMin: 0
      uidRangeMax: 2000
    seLinuxContext:
      type: RunAsAny
    fsGroup:
      type: RunAsAny
    supplementalGroups:
      type: MustRunAs
    volumes:
    - '*'
    users:
    - system:serviceaccount:shop:app
    allowedUnsafeSysctls:
    - net.core.*
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: p0
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000710000
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          seccompProfile:
            type: Localhost
            localhostProfile: app.json
          capabilities:
            add:
            - CHOWN
            - SETUID
            drop:
            - ALL
          allowPrivilegeEscalation: true
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p1
      namespace: shop
    spec:
      serviceAccountName: app
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - KILL
            - NET_RAW
            drop:
            - ALL
          allowPrivilegeEscalation: false
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        seccompProfile:
          type: Unconfined
      volumes:
      - name: v
        nfs:
          server: nfs.example.com
          path: /x
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - NET_RAW
            drop:
            - NET_RAW
            - KILL
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 1001
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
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
          hostNetwork: true
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              seccompProfile:
                type: Unconfined
              privileged: true
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [allowPrivilegeEscalation, capabilities, seccompProfile]}
          - name: restricted-v3
            verdict: rejected
            failed: [allowPrivilegeEscalation, capabilities, fsGroup, hostUsers, seccompProfile]
          - {name: vendor-mesh, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {runAsNonRoot: true, fsGroup: 1000710000}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {add: [CHOWN, SETUID], drop: [ALL]}
                  allowPrivilegeEscalation: true
                  seccompProfile: {type: Localhost, localhostProfile: app.json}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, hostNetwork]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostNetwork, hostUsers]}
          - {name: vendor-mesh, verdict: rejected, failed: [capabilities, hostNetwork]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {add: [KILL, NET_RAW], drop: [ALL]}, allowPrivilegeEscalation: false}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, runAsUser, seccompProfile, volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostUsers, seccompProfile, volumes]}
          - {name: vendor-mesh, verdict: rejected, failed: [capabilities, seccompProfile]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {seccompProfile: {type: Unconfined}}}
          containers:
            - name: app
              securityContext:
                $exact: {capabilities: {drop: [ALL]}, runAsUser: 1001, runAsNonRoot: true, readOnlyRootFilesystem: true}
            - {name: proxy, securityContext: {$exact: {capabilities: {drop: [NET_RAW, KILL]}}}}
          initContainers:
            - {name: setup, securityContext: {$exact: {capabilities: {add: [NET_RAW], drop: [NET_RAW, KILL]}}}}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [hostNetwork, privileged, seccompProfile]}
          - {name: restricted-v3, verdict: rejected, failed: [hostNetwork, hostUsers, privileged, seccompProfile]}
          - {name: vendor-mesh, verdict: rejected, failed: [hostNetwork, privileged, seccompProfile]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Deployment/p3}]}
---
name: mixed-03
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
      name: system:openshift:scc:hostmount-anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostmount-anyuid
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
    allowHostPID: true
    allowHostPorts: false
    allowPrivilegedContainer: true
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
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
      type: MustRunAs
    volumes:
    - secret
    - emptyDir
    users:
    - system:serviceaccount:shop:app
    allowedCapabilities:
    - NET_BIND_SERVICE
    requiredDropCapabilities:
    - KILL
    - MKNOD
    allowPrivilegeEscalation: true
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
    allowPrivilegedContainer: true
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
      uid: 1001
    seLinuxContext:
      type: RunAsAny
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
    - nfs
    users:
    - system:serviceaccount:shop:app
    allowedCapabilities:
    - CHOWN
    - SYS_ADMIN
    requiredDropCapabilities:
    - ALL
    allowPrivilegeEscalation: true
    defaultAllowPrivilegeEscalation: false
    seccompProfiles:
    - runtime/default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-mesh
    allowHostDirVolumePlugin: true
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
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
    - secret
    - emptyDir
    users:
    - system:serviceaccount:shop:app
    allowedCapabilities:
    - NET_BIND_SERVICE
    allowPrivilegeEscalation: true
    seccompProfiles:
    - '*'
    allowedUnsafeSysctls:
    - net.core.*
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
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsNonRoot: true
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
          serviceAccountName: agent
          securityContext:
            runAsUser: 1000710007
          hostNetwork: true
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsNonRoot: false
              capabilities:
                add:
                - CHOWN
              readOnlyRootFilesystem: false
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
          serviceAccountName: app
          securityContext:
            runAsNonRoot: true
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              seccompProfile:
                type: RuntimeDefault
              allowPrivilegeEscalation: false
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
      annotations:
        openshift.io/required-scc: hostaccess
    spec:
      volumes:
      - name: v
        hostPath:
          path: /var/log
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.22", -o, json]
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
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p1
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, hostNetwork]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostNetwork, hostUsers, runAsUser]}
          - {name: hostnetwork, verdict: rejected, failed: [capabilities]}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p2
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: restricted-v2, verdict: chosen}]}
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
                  allowPrivilegeEscalation: false
                  seccompProfile: {type: RuntimeDefault}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs: {$contains: []}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Deployment/p1}, {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-04
about: Vendor SCCs, grants and four workloads, drawn at random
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
      name: system:openshift:scc:nonroot-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:nonroot-v2
    subjects:
    - kind: ServiceAccount
      name: app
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
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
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
      name: app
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
      name: vendor-mesh
    allowHostDirVolumePlugin: true
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: true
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
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    - nfs
    users:
    - developer
    allowPrivilegeEscalation: true
    seccompProfiles:
    - runtime/default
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
      type: MustRunAsNonRoot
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
    users:
    - system:serviceaccount:shop:app
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: true
    seccompProfiles:
    - runtime/default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
    allowHostPID: false
    allowHostPorts: false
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
    - secret
    - emptyDir
    users:
    - system:serviceaccount:shop:agent
    allowedCapabilities:
    - '*'
    allowPrivilegeEscalation: false
    seccompProfiles:
    - localhost/app.json
    - docker/default
    userNamespaceLevel: RequirePodLevel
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
          securityContext:
            supplementalGroups:
            - 9001
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              capabilities:
                add:
                - SYS_ADMIN
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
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
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              capabilities:
                add:
                - SETUID
                drop:
                - NET_RAW
                - KILL
            ports:
            - containerPort: 8443
              hostPort: 8443
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        seccompProfile:
          type: Unconfined
      hostUsers: false
      volumes:
      - name: v
        hostPath:
          path: /var/log
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p3
      namespace: shop
    spec:
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - SYS_ADMIN
            - NET_RAW
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostUsers]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {supplementalGroups: [9001]}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {add: [SYS_ADMIN]}
                  readOnlyRootFilesystem: true
                  allowPrivilegeEscalation: false
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, hostPort]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostPort, hostUsers]}
          - {name: nested-container, verdict: rejected, failed: [hostPort, hostUsers]}
          - {name: nonroot-v2, verdict: rejected, failed: [capabilities, hostPort]}
          - {name: vendor-db, verdict: rejected, failed: [hostPort]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$exact: {capabilities: {add: [SETUID], drop: [NET_RAW, KILL]}}}}]
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [seccompProfile, volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [seccompProfile, volumes]}
          - {name: nonroot, verdict: rejected, failed: [seccompProfile, volumes]}
          - {name: vendor-mesh, verdict: rejected, failed: [seccompProfile]}
          - {name: vendor-agent, verdict: rejected, failed: [seccompProfile, volumes]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {seccompProfile: {type: Unconfined}}}
          containers: [{name: app, securityContext: {$absent: true}}]
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities]}
          - {name: nonroot, verdict: rejected, failed: [capabilities]}
          - {name: vendor-mesh, verdict: rejected, failed: [capabilities]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$exact: {capabilities: {add: [SYS_ADMIN, NET_RAW]}}}}]
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
---
name: mixed-05
about: Vendor SCCs, grants and four workloads, drawn at random
source: openshift/kubernetes 4.18 admission plugins, run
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
      name: system:openshift:scc:hostnetwork-v2
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:hostnetwork-v2
    subjects:
    - kind: ServiceAccount
      name: agent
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
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: system:serviceaccounts:shop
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
      type: MustRunAs
      uid: 1001
    seLinuxContext:
      type: MustRunAs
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
    - NET_BIND_SERVICE
    requiredDropCapabilities:
    - KILL
    - MKNOD
    allowPrivilegeEscalation: true
    seccompProfiles:
    - '*'
    allowedUnsafeSysctls:
    - net.core.*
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
            runAsNonRoot: true
            fsGroup: 1000710000
          volumes:
          - name: v
            persistentVolumeClaim:
              claimName: data
          initContainers:
          - name: setup
            image: registry.example.com/shop/app:1.4
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              capabilities:
                add:
                - KILL
                drop:
                - NET_RAW
                - KILL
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
          serviceAccountName: agent
          securityContext:
            seLinuxOptions:
              type: spc_t
            seccompProfile:
              type: RuntimeDefault
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 0
              runAsNonRoot: true
              capabilities:
                drop:
                - NET_RAW
                - KILL
            ports:
            - containerPort: 8443
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: p2
      namespace: shop
    spec:
      serviceAccountName: app
      securityContext:
        runAsUser: 1000710007
      volumes:
      - name: v
        nfs:
          server: nfs.example.com
          path: /x
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            drop:
            - NET_RAW
            - KILL
        ports:
        - containerPort: 8443
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsNonRoot: true
          capabilities:
            add:
            - SETUID
            - SYS_ADMIN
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
        runAsUser: 1001
      volumes:
      - name: v
        nfs:
          server: nfs.example.com
          path: /x
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.18", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/p0
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [capabilities]}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [capabilities]}
          - {name: vendor-agent, verdict: rejected, failed: [capabilities]}
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p1
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [seLinuxOptions, seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser, seLinuxOptions]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [runAsUser, seLinuxOptions]}
          - {name: vendor-agent, verdict: rejected, failed: [runAsUser, seLinuxOptions]}
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
    - source: Pod/p2
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [capabilities, volumes]}
          - {name: restricted-v2, verdict: rejected, failed: [capabilities, volumes]}
      podSecurity: {enforce: baseline, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: false
      deniedBy: PodSecurity
      scc: vendor-agent
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [volumes]}
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser, volumes]}
          - {name: hostnetwork-v2, verdict: rejected, failed: [runAsUser, volumes]}
          - {name: vendor-agent, verdict: chosen}
      podSecurity: {enforce: baseline, warn: privileged, violations: [capabilities], warnings: []}
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Deployment/p0},
      {severity: error, rule: pod-denied, object: Deployment/p1}, {severity: error, rule: pod-denied, object: Pod/p2},
      {severity: error, rule: pod-denied, object: Pod/p3}]
---
name: mixed-06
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
      kind: User
      name: developer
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
      name: app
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
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsNonRoot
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
    - system:serviceaccount:shop:agent
    priority: 1
    requiredDropCapabilities:
    - KILL
    - MKNOD
    allowPrivilegeEscalation: true
    seccompProfiles:
    - localhost/app.json
    - docker/default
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
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: true
    runAsUser:
      type: MustRunAsRange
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
    - system:serviceaccount:shop:app
    allowedCapabilities:
    - CHOWN
    - SYS_ADMIN
    seccompProfiles:
    - '*'
    allowedUnsafeSysctls:
    - net.core.*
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
          hostNetwork: true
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
      name: p1
      namespace: shop
    spec:
      serviceAccountName: agent
      securityContext:
        supplementalGroups:
        - 1001
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsNonRoot: true
          seLinuxOptions:
            type: spc_t
          seccompProfile:
            type: RuntimeDefault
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
            runAsUser: 0
            seccompProfile:
              type: Unconfined
          hostNetwork: true
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsNonRoot: true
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
      serviceAccountName: agent
      securityContext:
        runAsUser: 1000710007
      volumes:
      - name: v
        emptyDir: {}
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          runAsUser: 0
          runAsNonRoot: true
args: [admit, --release, "4.19", -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/p0
      allowed: true
      deniedBy: {$absent: true}
      scc: hostnetwork-v2
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [hostNetwork]}
          - {name: vendor-agent, verdict: rejected, failed: [hostNetwork]}
          - {name: hostnetwork-v2, verdict: chosen}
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
                  capabilities: {drop: [ALL, KILL, NET_RAW]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p1
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-db, verdict: rejected, failed: [supplementalGroups]}
          - {name: restricted-v2, verdict: rejected, failed: [seLinuxOptions]}
          - {name: restricted, verdict: rejected, failed: [seLinuxOptions, seccompProfile]}
          - {name: hostnetwork, verdict: rejected, failed: [seLinuxOptions, seccompProfile, supplementalGroups]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {supplementalGroups: [1001]}}
          containers:
            - name: app
              securityContext:
                $exact: {seLinuxOptions: {type: spc_t}, runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Deployment/p2
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: vendor-db, verdict: rejected, failed: [hostNetwork, runAsUser, seccompProfile]}
          - {name: restricted-v2, verdict: rejected, failed: [hostNetwork, runAsUser, seccompProfile]}
          - {name: restricted, verdict: rejected, failed: [hostNetwork, runAsUser, seccompProfile]}
          - {name: privileged, verdict: chosen}
      pod:
        spec:
          securityContext: {$exact: {runAsUser: 0, seccompProfile: {type: Unconfined}}}
          containers:
            - {name: app, securityContext: {$exact: {capabilities: {drop: [NET_RAW, KILL]}, runAsNonRoot: true}}}
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
    - source: Pod/p3
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: vendor-db, verdict: rejected, failed: [runAsUser]},
          {name: restricted-v2, verdict: rejected, failed: [runAsUser]},
          {name: restricted, verdict: rejected, failed: [runAsUser]},
          {name: hostnetwork, verdict: rejected, failed: [runAsUser]}, {name: privileged, verdict: chosen}]
      pod:
        spec:
          securityContext: {$exact: {runAsUser: 1000710007}}
          containers: [{name: app, securityContext: {$exact: {runAsUser: 0, runAsNonRoot: true}}}]
          initContainers: [{name: setup, securityContext: {$exact: {runAsNonRoot: true}}}]
      podSecurity: {enforce: privileged, warn: privileged, violations: [], warnings: []}
