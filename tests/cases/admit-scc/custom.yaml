---
name: custom-priority
about: Priority comes before restrictiveness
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor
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
    - system:serviceaccount:shop:default
    priority: 5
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
      scc: vendor
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}}}
          containers: [{name: app, securityContext: {$absent: true}}]
      sccs: [
        {name: anyuid, verdict: not-usable}, {name: vendor, verdict: chosen}, {name: restricted-v2, verdict: not-tried},
        {name: restricted-v3, verdict: not-tried}, {name: restricted, verdict: not-tried},
        {name: nested-container, verdict: not-tried}, {name: nonroot-v2, verdict: not-tried},
        {name: nonroot, verdict: not-tried}, {name: hostmount-anyuid, verdict: not-tried},
        {name: hostmount-anyuid-v2, verdict: not-tried}, {name: hostnetwork-v2, verdict: not-tried},
        {name: hostnetwork, verdict: not-tried}, {name: hostaccess, verdict: not-tried},
        {name: privileged, verdict: not-tried}]
---
name: custom-fewer-volumes-wins
about: Without persistent volumes an SCC sorts before restricted-v2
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: tiny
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
    - secret
    - projected
    users:
    - system:serviceaccount:shop:default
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
      scc: tiny
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers: [{name: app, securityContext: {$absent: true}}]
      sccs: [
        {name: anyuid, verdict: not-usable}, {name: tiny, verdict: chosen}, {name: restricted-v2, verdict: not-tried},
        {name: restricted-v3, verdict: not-tried}, {name: restricted, verdict: not-tried},
        {name: nested-container, verdict: not-tried}, {name: nonroot-v2, verdict: not-tried},
        {name: nonroot, verdict: not-tried}, {name: hostmount-anyuid, verdict: not-tried},
        {name: hostmount-anyuid-v2, verdict: not-tried}, {name: hostnetwork-v2, verdict: not-tried},
        {name: hostnetwork, verdict: not-tried}, {name: hostaccess, verdict: not-tried},
        {name: privileged, verdict: not-tried}]
---
name: custom-tie-by-name
about: "Equal priority and score: by name"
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: beta
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
      uid: 2000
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
    - system:serviceaccount:shop:default
    priority: 1
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: alpha
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
      uid: 3000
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
    - system:serviceaccount:shop:default
    priority: 1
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
      scc: alpha
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers: [{name: app, securityContext: {$exact: {runAsUser: 3000, runAsNonRoot: true}}}]
      sccs: [
        {name: anyuid, verdict: not-usable}, {name: alpha, verdict: chosen}, {name: beta, verdict: not-tried},
        {name: restricted-v2, verdict: not-tried}, {name: restricted-v3, verdict: not-tried},
        {name: restricted, verdict: not-tried}, {name: nested-container, verdict: not-tried},
        {name: nonroot-v2, verdict: not-tried}, {name: nonroot, verdict: not-tried},
        {name: hostmount-anyuid, verdict: not-tried}, {name: hostmount-anyuid-v2, verdict: not-tried},
        {name: hostnetwork-v2, verdict: not-tried}, {name: hostnetwork, verdict: not-tried},
        {name: hostaccess, verdict: not-tried}, {name: privileged, verdict: not-tried}]
---
name: custom-scores
about: Host ports weigh more than host network, and that more than hostPath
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: ports
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: true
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
    - system:serviceaccount:shop:default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: net
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: true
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
    - system:serviceaccount:shop:default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: dirs
    allowHostDirVolumePlugin: true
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
    - system:serviceaccount:shop:default
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: caps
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
    - system:serviceaccount:shop:default
    allowedCapabilities:
    - '*'
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: adds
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
    - system:serviceaccount:shop:default
    defaultAddCapabilities:
    - CHOWN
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
        {name: nested-container, verdict: not-tried}, {name: adds, verdict: not-tried},
        {name: caps, verdict: not-tried}, {name: nonroot-v2, verdict: not-tried}, {name: nonroot, verdict: not-tried},
        {name: dirs, verdict: not-tried}, {name: hostmount-anyuid, verdict: not-tried},
        {name: hostmount-anyuid-v2, verdict: not-tried}, {name: net, verdict: not-tried},
        {name: ports, verdict: not-tried}, {name: hostnetwork-v2, verdict: not-tried},
        {name: hostnetwork, verdict: not-tried}, {name: hostaccess, verdict: not-tried},
        {name: privileged, verdict: not-tried}]
---
name: custom-read-only-steals-pods
about: A vendor SCC open to all changes unrelated pods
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: scanner
    allowHostDirVolumePlugin: false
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
    priority: 100
    groups:
    - system:authenticated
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
      scc: scanner
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers:
            - name: app
              securityContext: {$exact: {runAsUser: 1000710000, runAsNonRoot: true, readOnlyRootFilesystem: true}}
        metadata: {annotations: {security.openshift.io/validated-scc-subject-type: user}}
---
name: custom-read-only-declined
about: An explicit false moves on to the next SCC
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: scanner
    allowHostDirVolumePlugin: false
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
    - system:serviceaccount:shop:default
    priority: 100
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
          readOnlyRootFilesystem: false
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
                  readOnlyRootFilesystem: false
                  allowPrivilegeEscalation: false
      sccs:
        $contains:
          - {name: scanner, verdict: rejected, failed: [readOnlyRootFilesystem]}
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: chosen}
---
name: custom-default-capabilities
about: Default additions, less what the container drops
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: net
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
    - system:serviceaccount:shop:default
    priority: 1
    defaultAddCapabilities:
    - NET_RAW
    - NET_ADMIN
    requiredDropCapabilities:
    - MKNOD
    allowedCapabilities:
    - CHOWN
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
      - name: proxy
        image: registry.example.com/shop/app:1.4
        securityContext:
          capabilities:
            add:
            - CHOWN
            drop:
            - NET_RAW
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: net
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers:
            - name: app
              securityContext:
                $exact:
                  capabilities: {add: [NET_ADMIN, NET_RAW], drop: [MKNOD]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
            - name: proxy
              securityContext:
                $exact:
                  capabilities: {add: [CHOWN, NET_ADMIN], drop: [MKNOD, NET_RAW]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
---
name: custom-all-is-no-wildcard
about: "Only * allows every capability"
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: caps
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
    - system:serviceaccount:shop:default
    allowedCapabilities:
    - ALL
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
          capabilities:
            add:
            - NET_ADMIN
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
          - {name: restricted-v2, verdict: rejected, failed: [capabilities]}
          - {name: restricted-v3, verdict: rejected, failed: [capabilities, hostUsers]}
          - {name: caps, verdict: rejected, failed: [capabilities]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: custom-ranges
about: Ranges in the SCC replace the namespace's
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: db
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAsRange
      uidRangeMin: 26
      uidRangeMax: 30
    seLinuxContext:
      type: MustRunAs
      seLinuxOptions:
        type: container_init_t
    fsGroup:
      type: MustRunAs
      ranges:
      - min: 500
        max: 600
    supplementalGroups:
      type: MustRunAs
      ranges:
      - min: 40
        max: 41
      - min: 1
        max: 2
    volumes:
    - configMap
    - downwardAPI
    - emptyDir
    - persistentVolumeClaim
    - projected
    - secret
    users:
    - system:serviceaccount:shop:default
    priority: 1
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
      scc: db
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {type: container_init_t, level: "s0:c27,c4"}
              supplementalGroups: [40]
              fsGroup: 500
          containers: [{name: app, securityContext: {$exact: {runAsUser: 26, runAsNonRoot: true}}}]
---
name: custom-default-escalation
about: defaultAllowPrivilegeEscalation spares privileged containers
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: mixed
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: true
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
    - system:serviceaccount:shop:default
    priority: 1
    defaultAllowPrivilegeEscalation: false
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
      - name: agent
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
      scc: mixed
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers:
            - name: app
              securityContext: {$exact: {runAsUser: 1000710000, runAsNonRoot: true, allowPrivilegeEscalation: false}}
            - {name: agent, securityContext: {$exact: {privileged: true, runAsUser: 1000710000, runAsNonRoot: true}}}
---
name: custom-default-breaks-pod
about: An SCC default can make the pod invalid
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: odd
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: true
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
    - system:serviceaccount:shop:default
    priority: 1
    allowPrivilegeEscalation: false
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
  pods: [{source: Pod/web, allowed: false, deniedBy: Validation}]
  findings:
    $contains: [{severity: error, rule: pod-denied, object: Pod/web, field: "spec.containers[0].securityContext"}]
---
name: custom-seccomp-first
about: The first named profile is the default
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: profiled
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
    - system:serviceaccount:shop:default
    priority: 1
    seccompProfiles:
    - '*'
    - localhost/audit.json
    - runtime/default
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
      scc: profiled
      pod:
        spec:
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              fsGroup: 1000710000
              seccompProfile: {type: Localhost, localhostProfile: audit.json}
          containers: [{name: app, securityContext: {$exact: {runAsUser: 1000710000, runAsNonRoot: true}}}]
        metadata:
          annotations:
            $exact:
              openshift.io/scc: profiled
              seccomp.security.alpha.kubernetes.io/pod: localhost/audit.json
              security.openshift.io/validated-scc-subject-type: serviceaccount
---
name: custom-sysctls
about: Patterns; forbidden beats safe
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: tuned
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
    - system:serviceaccount:shop:default
    priority: 1
    allowedUnsafeSysctls:
    - net.core.*
    forbiddenSysctls:
    - kernel.*
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
      namespace: shop
    spec:
      securityContext:
        sysctls:
        - name: net.core.somaxconn
          value: '1'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
      namespace: shop
    spec:
      securityContext:
        sysctls:
        - name: kernel.shm_rmid_forced
          value: '1'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/a
      allowed: true
      deniedBy: {$absent: true}
      scc: tuned
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: tuned, verdict: chosen}]}
    - source: Pod/b
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: tuned, verdict: rejected, failed: [sysctls]},
          {name: restricted-v2, verdict: chosen}]
---
name: custom-star-without-host-dir
about: "volumes * loses hostPath unless allowHostDirVolumePlugin is set"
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: all-volumes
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
    - '*'
    users:
    - system:serviceaccount:shop:default
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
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
          - {name: restricted-v2, verdict: rejected, failed: [volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, volumes]}
          - {name: all-volumes, verdict: rejected, failed: [volumes]}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: custom-host-dir-flag
about: The flag alone adds hostPath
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: dirs
    allowHostDirVolumePlugin: true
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
    - system:serviceaccount:shop:default
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      volumes:
      - name: logs
        hostPath:
          path: /var/log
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
      scc: dirs
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, volumes]}
          - {name: dirs, verdict: chosen}
---
name: custom-token-volume
about: secret covers the token volume, and no other projected one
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: old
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
    - secret
    users:
    - system:serviceaccount:shop:default
    priority: 1
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
      namespace: shop
    spec:
      volumes:
      - name: p
        projected:
          sources:
          - configMap:
              name: conf
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/a
      allowed: true
      deniedBy: {$absent: true}
      scc: old
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: old, verdict: chosen}]}
    - source: Pod/b
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: old, verdict: rejected, failed: [volumes]},
          {name: restricted-v2, verdict: chosen}]
---
name: custom-no-volumes
about: An empty list refuses even the token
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: none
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
    volumes: []
    users:
    - system:serviceaccount:shop:default
    priority: 1
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: a
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
    ---
    apiVersion: v1
    kind: Pod
    metadata:
      name: b
      namespace: shop
    spec:
      automountServiceAccountToken: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/a
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: none, verdict: rejected, failed: [volumes]},
          {name: restricted-v2, verdict: chosen}]
    - source: Pod/b
      allowed: true
      deniedBy: {$absent: true}
      scc: none
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: none, verdict: chosen}]}
---
name: custom-replaces-default
about: A workspace SCC replaces the default of that name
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: restricted-v2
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
      scc: restricted-v2
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}, fsGroup: 1000710000}}
          containers: [{name: app, securityContext: {$exact: {runAsUser: 0}}}]
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, runAsUser]}
          - {name: restricted-v2, verdict: chosen}
---
name: custom-broken-blocks-all
about: One SCC that cannot be set up refuses every pod, usable or not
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: broken
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    readOnlyRootFilesystem: false
    runAsUser:
      type: MustRunAs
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
exit: 1
expect:
  pods:
    - {source: Pod/web, allowed: false, deniedBy: security.openshift.io/SecurityContextConstraint, scc: {$absent: true}}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: custom-userns-level-pruned-4-19
about: Without the gate the CRD has no userNamespaceLevel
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
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: userns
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
    - system:serviceaccount:shop:default
    priority: 1
    userNamespaceLevel: RequirePodLevel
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
args: [admit, --release, "4.19", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: userns
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: userns, verdict: chosen}]}
---
name: custom-userns-level-preview-4-19
about: With it, 4.19 checks the field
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
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: userns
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
    - system:serviceaccount:shop:default
    priority: 1
    userNamespaceLevel: RequirePodLevel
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
args: [admit, --release, "4.19", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: restricted-v2
      sccs:
        $contains: [
          {name: anyuid, verdict: not-usable}, {name: userns, verdict: rejected, failed: [hostUsers]},
          {name: restricted-v2, verdict: chosen}]
---
name: custom-userns-level-preview-4-18
about: "4.18 stores it and checks nothing"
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
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
    ---
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: userns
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
    - system:serviceaccount:shop:default
    priority: 1
    userNamespaceLevel: RequirePodLevel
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
      scc: userns
      sccs: {$contains: [{name: anyuid, verdict: not-usable}, {name: userns, verdict: chosen}]}
