---
name: security-restricted-plain-pod
about: A bare pod fails four checks
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-restricted-compliant
about: A compliant pod
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-restricted-per-container
about: Settings on every container stand in for the pod's
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
            add:
            - NET_BIND_SERVICE
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-restricted-init-container
about: Init containers are checked
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-restricted-container-override
about: A container cannot opt out
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
          runAsNonRoot: false
          runAsUser: 0
          seccompProfile:
            type: Unconfined
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [runAsNonRoot, runAsUser, seccompProfile]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-restricted-host-path
about: hostPath is reported as a restricted volume
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
      volumes:
      - name: h
        hostPath:
          path: /var/log
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity: {enforce: restricted, warn: restricted, violations: [restrictedVolumes], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-restricted-lowercase-all
about: '"all" is not "ALL"'
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
            - all
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity: {enforce: restricted, warn: restricted, violations: [capabilities], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-restricted-windows
about: Windows pods are spared three checks
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
      os:
        name: windows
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
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-baseline-warns
about: Baseline admits and restricted warns
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
        securityContext:
          capabilities:
            add:
            - CHOWN
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity:
        enforce: baseline
        warn: restricted
        violations: []
        warnings: [allowPrivilegeEscalation, capabilities, restrictedVolumes, runAsNonRoot, seccompProfile]
  findings: {$contains: [{severity: warning, rule: pod-security-warning}]}
---
name: security-baseline-node-agent
about: Many baseline checks at once
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
      volumes:
      - name: h
        hostPath:
          path: /
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          privileged: true
          capabilities:
            add:
            - NET_RAW
        ports:
        - containerPort: 9100
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: baseline
        warn: restricted
        violations: [capabilities, hostNamespaces, hostPathVolumes, hostPorts, privileged]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-baseline-profiles
about: SELinux, seccomp, AppArmor and sysctls
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
          type: spc_t
        seccompProfile:
          type: Unconfined
        appArmorProfile:
          type: Unconfined
        sysctls:
        - name: net.core.somaxconn
          value: '1024'
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: baseline
        warn: restricted
        violations: [appArmorProfile, seLinuxOptions, seccompProfile, sysctls]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-probe-host-4-21
about: A probe with a host fails baseline from 1.34
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
        livenessProbe:
          httpGet:
            host: db.example.com
            port: 80
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity: {enforce: baseline, warn: restricted, violations: [hostProbes], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-probe-host-4-20
about: Not yet in 1.33
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
        livenessProbe:
          httpGet:
            host: db.example.com
            port: 80
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: baseline, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-probe-host-pinned
about: A pinned version spares it, but the warning is at latest
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/enforce-version: v1.33
        pod-security.kubernetes.io/warn: restricted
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
        livenessProbe:
          httpGet:
            host: db.example.com
            port: 80
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: baseline, warn: restricted, violations: [], warnings: [hostProbes]}
  findings: {$contains: [{severity: warning, rule: pod-security-warning}]}
---
name: security-tcp-rmem-4-18
about: tcp_rmem is unsafe in 1.31
source: openshift/kubernetes 4.18 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
        sysctls:
        - name: net.ipv4.tcp_rmem
          value: 4096 87380 6291456
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.18", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity: {enforce: baseline, warn: restricted, violations: [sysctls], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-tcp-rmem-4-19
about: And safe from 1.32
source: openshift/kubernetes 4.19 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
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
        sysctls:
        - name: net.ipv4.tcp_rmem
          value: 4096 87380 6291456
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.19", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: baseline, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-old-version
about: v1.21 has no capabilities rule for restricted
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/enforce-version: v1.21
        pod-security.kubernetes.io/warn: privileged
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
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: restricted, warn: privileged, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-default-4-22
about: Without labels 4.22 only warns
source: openshift/kubernetes 4.22 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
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
      hostIPC: true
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
      podSecurity:
        enforce: privileged
        warn: restricted
        violations: []
        warnings: [allowPrivilegeEscalation, capabilities, hostNamespaces, runAsNonRoot, seccompProfile]
  findings: {$contains: [{severity: warning, rule: pod-security-warning}]}
---
name: security-default-5-0
about: "5.0 enforces restricted"
source: openshift/kubernetes 5.0 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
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
      hostIPC: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "5.0", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities, hostNamespaces, runAsNonRoot, seccompProfile]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-gate-on-4-20
about: The gate decides, not the release
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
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
        enabled:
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
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity:
        enforce: restricted
        warn: restricted
        violations: [allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]
        warnings: []
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: security-build-controller-exempt
about: The build controller is exempt
source: openshift/kubernetes 4.21 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
args: [admit, --release, "4.21", --user, "system:serviceaccount:openshift-infra:build-controller", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-user-namespace-4-20
about: Root in a user namespace passes restricted
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
        seccompProfile:
          type: RuntimeDefault
      hostUsers: false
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
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-user-namespace-4-19
about: Not where the gates are off
source: openshift/kubernetes 4.19 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
        seccompProfile:
          type: RuntimeDefault
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.19", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity: {enforce: restricted, warn: restricted, violations: [runAsNonRoot, runAsUser], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-unmasked-proc-4-20
about: An unmasked /proc in a user namespace passes restricted in 4.20
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          procMount: Unmasked
args: [admit, --release, "4.20", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      podSecurity: {enforce: restricted, warn: restricted, violations: [], warnings: []}
  findings: {$none: [{rule: pod-security-warning}]}
---
name: security-unmasked-proc-4-22
about: From 4.22 it passes baseline only
source: openshift/kubernetes 4.22 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: restricted
        pod-security.kubernetes.io/warn: restricted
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
      hostUsers: false
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          procMount: Unmasked
args: [admit, --release, "4.22", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: PodSecurity
      podSecurity: {enforce: restricted, warn: restricted, violations: [procMount], warnings: []}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}], $none: [{rule: pod-security-warning}]}
---
name: security-label-invalid
about: An unknown level
source: model-labelled
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        pod-security.kubernetes.io/enforce: strict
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
args: [admit, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: pod-security-label-invalid}]}}
