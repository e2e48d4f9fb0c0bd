---
name: kubernetes-annotation-wins
about: The Kubernetes annotation switches the OpenShift plugin off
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
        openshift.io/node-selector: disk=ssd
        scheduler.alpha.kubernetes.io/node-selector: env=prod
    ---
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=
      mastersSchedulable: false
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
      pod: {spec: {nodeSelector: {$exact: {env: prod}}}}
      steps:
        $contains: [{plugin: PodNodeSelector, changed: true}]
        $none: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]
---
name: node-name-matches
about: nodeName is checked against the project selector
source: openshift/kubernetes 4.20 admission plugins, run
use: {nodes: admit-nodes}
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
        openshift.io/node-selector: disk=ssd
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeName: worker-10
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
      pod: {spec: {nodeSelector: {$exact: {disk: ssd}}}}
      nodes: [worker-10]
      steps: {$contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]}
---
name: node-name-conflicts
about: A node outside the selector
source: openshift/kubernetes 4.20 admission plugins, run
use: {nodes: admit-nodes}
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
        openshift.io/node-selector: disk=ssd
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeName: worker-2
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: scheduling.openshift.io/OriginPodNodeEnvironment}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: node-name-unknown
about: An unknown node, when there is a selector
source: openshift/kubernetes 4.20 admission plugins, run
use: {nodes: admit-nodes}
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
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/worker=
      mastersSchedulable: false
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeName: worker-99
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: scheduling.openshift.io/OriginPodNodeEnvironment}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: runtime-class-conflicts-with-project
about: The RuntimeClass selector is on the pod by then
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
        openshift.io/node-selector: runtime=runc
    ---
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata:
      name: kata
    handler: kata
    scheduling:
      nodeSelector:
        runtime: kata
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      runtimeClassName: kata
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: scheduling.openshift.io/OriginPodNodeEnvironment}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: hosted-default-selector
about: A hosted cluster takes the default from the HostedCluster
source: model-labelled
use: {nodes: admit-hosted-nodes}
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
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: demo
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp/release:4.22.5-multi
      platform:
        type: None
      configuration:
        scheduler:
          defaultNodeSelector: topology.kubernetes.io/zone=east-b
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
args: [admit, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {nodeSelector: {$exact: {topology.kubernetes.io/zone: east-b}}}}
      nodes: [pool-a-1]
      steps: {$contains: [{plugin: scheduling.openshift.io/OriginPodNodeEnvironment, changed: true}]}
---
name: update-leaves-selector
about: The plugin acts on create only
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
        openshift.io/node-selector: disk=ssd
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
      tolerations:
      - key: node.kubernetes.io/not-ready
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
      - key: node.kubernetes.io/unreachable
        operator: Exists
        effect: NoExecute
        tolerationSeconds: 300
      - key: node.kubernetes.io/memory-pressure
        operator: Exists
        effect: NoSchedule
args: [admit, --release, "4.20", --operation, update, -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          nodeSelector: {$absent: true}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          securityContext: {$any: [{$absent: true}, {$exact: {}}]}
---
name: storage-policy
about: Namespace labels set the two policies
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        storage.openshift.io/fsgroup-change-policy: OnRootMismatch
        storage.openshift.io/selinux-change-policy: Recursive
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
      pod: {spec: {securityContext: {fsGroupChangePolicy: OnRootMismatch, seLinuxChangePolicy: Recursive}}}
      steps: {$contains: [{plugin: storage.openshift.io/PerformantSecurityPolicy, changed: true}]}
  findings: {$none: [{rule: storage-policy-label-invalid}]}
---
name: storage-policy-pod-wins
about: The pod keeps its own
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        storage.openshift.io/fsgroup-change-policy: OnRootMismatch
        storage.openshift.io/selinux-change-policy: Recursive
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
        fsGroupChangePolicy: Always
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
      pod: {spec: {securityContext: {fsGroupChangePolicy: Always, seLinuxChangePolicy: Recursive}}}
  findings: {$none: [{rule: storage-policy-label-invalid}]}
---
name: storage-policy-invalid
about: An unknown value is a warning
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        storage.openshift.io/fsgroup-change-policy: onrootmismatch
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
      pod: {spec: {securityContext: {fsGroupChangePolicy: {$absent: true}, seLinuxChangePolicy: {$absent: true}}}}
  findings: {$contains: [{severity: warning, rule: storage-policy-label-invalid}]}
---
name: storage-policy-4-19
about: Not before 4.20
source: openshift/kubernetes 4.19 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        storage.openshift.io/fsgroup-change-policy: OnRootMismatch
        storage.openshift.io/selinux-change-policy: Recursive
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
args: [admit, --release, "4.19", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {securityContext: {fsGroupChangePolicy: {$absent: true}, seLinuxChangePolicy: {$absent: true}}}}
  findings: {$none: [{rule: storage-policy-label-invalid}]}
---
name: csi-unlabelled-driver
about: A driver without a profile is privileged, and this plugin enforces restricted by default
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
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata:
      name: secrets.csi.example.com
    spec:
      volumeLifecycleModes:
      - Ephemeral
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
      - name: vault
        csi:
          driver: secrets.csi.example.com
          readOnly: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: storage.openshift.io/CSIInlineVolumeSecurity}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: csi-restricted-driver
about: A restricted driver is open to all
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
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata:
      name: secrets.csi.example.com
      labels:
        security.openshift.io/csi-ephemeral-volume-profile: restricted
    spec:
      volumeLifecycleModes:
      - Ephemeral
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
      - name: vault
        csi:
          driver: secrets.csi.example.com
          readOnly: true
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
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}}]
  findings: {$none: [{rule: csi-inline-volume-warning}]}
---
name: csi-baseline-warns
about: Admitted by enforce, flagged by warn
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: baseline
        pod-security.kubernetes.io/warn: restricted
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata:
      name: secrets.csi.example.com
      labels:
        security.openshift.io/csi-ephemeral-volume-profile: baseline
    spec:
      volumeLifecycleModes:
      - Ephemeral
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
      - name: vault
        csi:
          driver: secrets.csi.example.com
          readOnly: true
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
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}}]
  findings: {$contains: [{severity: warning, rule: csi-inline-volume-warning}]}
---
name: csi-privileged-namespace
about: An absent driver in a privileged namespace
source: openshift/kubernetes 4.20 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/scc.podSecurityLabelSync: 'false'
        pod-security.kubernetes.io/enforce: privileged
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
      volumes:
      - name: vault
        csi:
          driver: secrets.csi.example.com
          readOnly: true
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
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}}]
  findings: {$none: [{rule: csi-inline-volume-warning}]}
---
name: steps-4-18
about: The whole chain in order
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
      steps:
        - {plugin: Defaulting, phase: mutate}
        - {plugin: NamespaceLifecycle, phase: mutate, changed: false}
        - {plugin: LimitRanger, phase: mutate, changed: false}
        - {plugin: ServiceAccount, phase: mutate, changed: true}
        - {plugin: PodNodeSelector, phase: mutate, changed: false}
        - {plugin: Priority, phase: mutate, changed: true}
        - {plugin: DefaultTolerationSeconds, phase: mutate, changed: true}
        - {plugin: PodTolerationRestriction, phase: mutate, changed: false}
        - {plugin: RuntimeClass, phase: mutate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: mutate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: mutate, changed: false}
        - {plugin: security.openshift.io/SecurityContextConstraint, phase: mutate, changed: true}
        - {plugin: autoscaling.openshift.io/MixedCPUs, phase: mutate, changed: false}
        - {plugin: Validation, phase: validate}
        - {plugin: LimitRanger, phase: validate, changed: false}
        - {plugin: ServiceAccount, phase: validate, changed: false}
        - {plugin: PodSecurity, phase: validate, changed: false}
        - {plugin: PodNodeSelector, phase: validate, changed: false}
        - {plugin: Priority, phase: validate, changed: false}
        - {plugin: PodTolerationRestriction, phase: validate, changed: false}
        - {plugin: RuntimeClass, phase: validate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: validate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: validate, changed: false}
        - {plugin: security.openshift.io/SecurityContextConstraint, phase: validate, changed: false}
        - {plugin: storage.openshift.io/CSIInlineVolumeSecurity, phase: validate, changed: false}
---
name: steps-4-20
about: "4.20 adds the storage policy"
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
      steps:
        - {plugin: Defaulting, phase: mutate}
        - {plugin: NamespaceLifecycle, phase: mutate, changed: false}
        - {plugin: LimitRanger, phase: mutate, changed: false}
        - {plugin: ServiceAccount, phase: mutate, changed: true}
        - {plugin: PodNodeSelector, phase: mutate, changed: false}
        - {plugin: Priority, phase: mutate, changed: true}
        - {plugin: DefaultTolerationSeconds, phase: mutate, changed: true}
        - {plugin: PodTolerationRestriction, phase: mutate, changed: false}
        - {plugin: RuntimeClass, phase: mutate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: mutate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: mutate, changed: false}
        - {plugin: security.openshift.io/SecurityContextConstraint, phase: mutate, changed: true}
        - {plugin: autoscaling.openshift.io/MixedCPUs, phase: mutate, changed: false}
        - {plugin: storage.openshift.io/PerformantSecurityPolicy, phase: mutate, changed: false}
        - {plugin: Validation, phase: validate}
        - {plugin: LimitRanger, phase: validate, changed: false}
        - {plugin: ServiceAccount, phase: validate, changed: false}
        - {plugin: PodSecurity, phase: validate, changed: false}
        - {plugin: PodNodeSelector, phase: validate, changed: false}
        - {plugin: Priority, phase: validate, changed: false}
        - {plugin: PodTolerationRestriction, phase: validate, changed: false}
        - {plugin: RuntimeClass, phase: validate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: validate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: validate, changed: false}
        - {plugin: security.openshift.io/SecurityContextConstraint, phase: validate, changed: false}
        - {plugin: storage.openshift.io/CSIInlineVolumeSecurity, phase: validate, changed: false}
---
name: steps-5-0
about: "5.0 standalone adds the adjuster"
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
args: [admit, --release, "5.0", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      steps:
        - {plugin: Defaulting, phase: mutate}
        - {plugin: NamespaceLifecycle, phase: mutate, changed: false}
        - {plugin: LimitRanger, phase: mutate, changed: false}
        - {plugin: ServiceAccount, phase: mutate, changed: true}
        - {plugin: PodNodeSelector, phase: mutate, changed: false}
        - {plugin: Priority, phase: mutate, changed: true}
        - {plugin: DefaultTolerationSeconds, phase: mutate, changed: true}
        - {plugin: PodTolerationRestriction, phase: mutate, changed: false}
        - {plugin: RuntimeClass, phase: mutate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: mutate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: mutate, changed: false}
        - {plugin: security.openshift.io/SecurityContextConstraint, phase: mutate, changed: true}
        - {plugin: autoscaling.openshift.io/MixedCPUs, phase: mutate, changed: false}
        - {plugin: storage.openshift.io/PerformantSecurityPolicy, phase: mutate, changed: false}
        - {plugin: scheduling.openshift.io/NodeSelectorAdjuster, phase: mutate, changed: false}
        - {plugin: Validation, phase: validate}
        - {plugin: LimitRanger, phase: validate, changed: false}
        - {plugin: ServiceAccount, phase: validate, changed: false}
        - {plugin: PodSecurity, phase: validate, changed: false}
        - {plugin: PodNodeSelector, phase: validate, changed: false}
        - {plugin: Priority, phase: validate, changed: false}
        - {plugin: PodTolerationRestriction, phase: validate, changed: false}
        - {plugin: RuntimeClass, phase: validate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: validate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: validate, changed: false}
        - {plugin: security.openshift.io/SecurityContextConstraint, phase: validate, changed: false}
        - {plugin: storage.openshift.io/CSIInlineVolumeSecurity, phase: validate, changed: false}
---
name: steps-stop-at-refusal
about: The list ends with the step that refused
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
        openshift.io/node-selector: disk=ssd
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      nodeSelector:
        disk: hdd
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", -o, json]
exit: 1
expect:
  pods:
    - source: Pod/web
      allowed: false
      deniedBy: scheduling.openshift.io/OriginPodNodeEnvironment
      steps:
        - {plugin: Defaulting, phase: mutate}
        - {plugin: NamespaceLifecycle, phase: mutate, changed: false}
        - {plugin: LimitRanger, phase: mutate, changed: false}
        - {plugin: ServiceAccount, phase: mutate, changed: true}
        - {plugin: PodNodeSelector, phase: mutate, changed: false}
        - {plugin: Priority, phase: mutate, changed: true}
        - {plugin: DefaultTolerationSeconds, phase: mutate, changed: true}
        - {plugin: PodTolerationRestriction, phase: mutate, changed: false}
        - {plugin: RuntimeClass, phase: mutate, changed: false}
        - {plugin: autoscaling.openshift.io/ManagementCPUsOverride, phase: mutate, changed: false}
        - {plugin: scheduling.openshift.io/OriginPodNodeEnvironment, phase: mutate}
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: everything
about: Most plugins on one Deployment
source: openshift/kubernetes 4.20 admission plugins, run
use: {nodes: admit-nodes}
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        storage.openshift.io/fsgroup-change-policy: OnRootMismatch
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
        workload.openshift.io/allowed: management
        openshift.io/node-selector: node-role.kubernetes.io/infra=
        scheduler.alpha.kubernetes.io/defaultTolerations: '[{"key": "node-role.kubernetes.io/infra", "operator": "Exists"}]'
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      platformSpec:
        type: None
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      cpuPartitioning: AllNodes
      platform: None
      platformStatus:
        type: None
    ---
    apiVersion: v1
    kind: LimitRange
    metadata:
      name: limits
      namespace: shop
    spec:
      limits:
      - type: Container
        defaultRequest:
          cpu: 25m
          memory: 32Mi
        default:
          memory: 256Mi
    ---
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: standard
    value: 100
    globalDefault: true
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: router
      namespace: shop
    imagePullSecrets:
    - name: mirror
  workload.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: router
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: router
      template:
        metadata:
          labels:
            app: router
          annotations:
            target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
        spec:
          serviceAccountName: router
          containers:
          - name: app
            image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect:
  pods:
    - source: Deployment/router
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              resources:
                $exact:
                  limits: {management.workload.openshift.io/cores: "25", memory: "256Mi"}
                  requests: {management.workload.openshift.io/cores: "25", memory: "32Mi"}
              securityContext:
                $exact:
                  capabilities: {drop: [ALL]}
                  runAsUser: 1000710000
                  runAsNonRoot: true
                  allowPrivilegeEscalation: false
          nodeSelector: {$exact: {node-role.kubernetes.io/infra: ""}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node-role.kubernetes.io/infra, operator: Exists}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
          securityContext:
            $exact:
              seLinuxOptions: {level: "s0:c27,c4"}
              fsGroup: 1000710000
              fsGroupChangePolicy: OnRootMismatch
              seccompProfile: {type: RuntimeDefault}
          priority: 100
          imagePullSecrets: {$exact: [{name: mirror}]}
        metadata:
          annotations:
            $exact:
              kubernetes.io/limit-ranger: "LimitRanger plugin set: cpu, memory request for container app; memory limit for container app"
              openshift.io/scc: restricted-v2
              resources.workload.openshift.io/app: '{"cpushares":25}'
              seccomp.security.alpha.kubernetes.io/pod: runtime/default
              security.openshift.io/validated-scc-subject-type: user
              target.workload.openshift.io/management: '{"effect":"PreferredDuringScheduling"}'
        status: {qosClass: Burstable}
      scc: restricted-v2
      nodes: [infra-0]
