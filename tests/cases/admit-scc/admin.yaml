---
name: admin-gets-anyuid
about: A cluster-admin's bare pod gets anyuid, by priority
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
args: [admit, --release, "4.20", --user, kubeadmin, --group, "system:cluster-admins", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: anyuid
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}}}
          containers: [{name: app, securityContext: {$exact: {capabilities: {drop: [MKNOD]}}}}]
        metadata:
          annotations: {$exact: {openshift.io/scc: anyuid, security.openshift.io/validated-scc-subject-type: user}}
      sccs: {$contains: [{name: anyuid, verdict: chosen}]}
      podSecurity:
        enforce: privileged
        warn: restricted
        violations: []
        warnings: [allowPrivilegeEscalation, capabilities, runAsNonRoot, seccompProfile]
---
name: admin-compliant-pod
about: anyuid forbids seccomp profiles, so a hardened pod falls to restricted-v2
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
args: [admit, --release, "4.20", --user, kubeadmin, --group, "system:cluster-admins", -o, json]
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
      sccs:
        $contains: [{name: anyuid, verdict: rejected, failed: [seccompProfile]}, {name: restricted-v2, verdict: chosen}]
---
name: admin-deployment
about: The controller creates the pod, so the admin's rights do not count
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
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
            securityContext:
              runAsUser: 0
args: [admit, --release, "4.20", --user, kubeadmin, --group, "system:cluster-admins", -o, json]
exit: 1
expect:
  pods:
    - source: Deployment/web
      allowed: false
      deniedBy: security.openshift.io/SecurityContextConstraint
      scc: {$absent: true}
      sccs:
        $contains:
          - {name: anyuid, verdict: not-usable}
          - {name: restricted-v2, verdict: rejected, failed: [runAsUser]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, runAsUser]}
      creator: "system:serviceaccount:kube-system:replicaset-controller"
  findings:
    $contains: [
      {severity: error, rule: pod-denied, object: Deployment/web}, {severity: note, rule: creator-is-controller}]
---
name: admin-privileged
about: Only privileged admits this; it changes nothing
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
args: [admit, --release, "4.20", --user, "system:admin", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: privileged
      pod:
        spec:
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
          containers: [{name: app, securityContext: {$exact: {privileged: true}}}]
        metadata:
          annotations: {$exact: {openshift.io/scc: privileged, security.openshift.io/validated-scc-subject-type: user}}
      sccs:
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
name: admin-host-path
about: The least permissive SCC that fits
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
      - name: logs
        hostPath:
          path: /var/log
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --user, kubeadmin, --group, "system:cluster-admins", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      scc: hostmount-anyuid
      pod:
        spec:
          securityContext: {$exact: {seLinuxOptions: {level: "s0:c27,c4"}}}
          containers: [{name: app, securityContext: {$exact: {capabilities: {drop: [MKNOD]}}}}]
      sccs:
        $contains:
          - {name: anyuid, verdict: rejected, failed: [volumes]}
          - {name: restricted-v2, verdict: rejected, failed: [volumes]}
          - {name: restricted-v3, verdict: rejected, failed: [hostUsers, volumes]}
          - {name: restricted, verdict: rejected, failed: [volumes]}
          - {name: nested-container, verdict: rejected, failed: [hostUsers, volumes]}
          - {name: nonroot-v2, verdict: rejected, failed: [volumes]}
          - {name: nonroot, verdict: rejected, failed: [volumes]}
          - {name: hostmount-anyuid, verdict: chosen}
