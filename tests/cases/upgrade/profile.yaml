---
name: profile-keeps-compressible-off
about: reserved CPUs switch the new default off
source: machine-config-operator release-4.21, release-4.22 and cluster-node-tuning-operator release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: low-latency
    spec:
      cpu:
        reserved: 0-1
        isolated: 2-15
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods]
          state: kept
          setBy: "99-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "99-worker-generated-kubelet"
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-removable}, {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled},
      {rule: draft-default-invalid}]
---
name: profile-default
about: what every profile sets
source: machine-config-operator release-4.20 and cluster-node-tuning-operator release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: low-latency
    spec:
      cpu:
        reserved: 0-1
        isolated: 2-15
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [cat, ws, --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    \A(?=[\s\S]*cpuManagerPolicy: static)(?=[\s\S]*cpuManagerReconcilePeriod: 5s)(?=[\s\S]*topologyManagerPolicy: best-effort)(?=[\s\S]*reservedSystemCPUs: 0-1
    )(?=[\s\S]*kubeReserved:\n  memory: 500Mi)(?=[\s\S]*memory.available: 100Mi)(?=[\s\S]*nodefs.inodesFree: 5%)(?![\s\S]*memoryManagerPolicy)(?![\s\S]*full-pcpus-only)
---
name: profile-single-numa-node
about: the memory manager and whole cores
source: machine-config-operator release-4.20 and cluster-node-tuning-operator release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: low-latency
    spec:
      cpu:
        reserved: 0-1
        isolated: 2-15
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: single-numa-node
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [cat, ws, --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: '\A(?=[\s\S]*topologyManagerPolicy: single-numa-node)(?=[\s\S]*memoryManagerPolicy: Static)(?=[\s\S]*full-pcpus-only: "true")(?=[\s\S]*reservedMemory:\n- limits:\n    memory: 1100Mi\n  numaNode: 0)'
---
name: profile-snippet
about: the annotation adds fields and loses to the profile
source: machine-config-operator release-4.20 and cluster-node-tuning-operator release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: low-latency
      annotations:
        kubeletconfig.experimental: '{"maxPods": 120, "cpuManagerPolicy": "none", "systemReserved": {"memory": "3Gi"}}'
    spec:
      cpu:
        reserved: 0-1
        isolated: 2-15
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: restricted
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [cat, ws, --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: '\A(?=[\s\S]*maxPods: 120)(?=[\s\S]*cpuManagerPolicy: static)(?=[\s\S]*memory: 3672Mi)(?![\s\S]*full-pcpus-only)'
---
name: profile-system-reserved
about: its system reservation goes to the node-sizing file
source: machine-config-operator release-4.21 and cluster-node-tuning-operator release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: low-latency
    spec:
      cpu:
        reserved: 0-1
        isolated: 2-15
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [cat, ws, --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: {$regex: '\A(?=[\s\S]*NODE_SIZING_ENABLED=false)(?=[\s\S]*SYSTEM_RESERVED_MEMORY=500Mi)'}
---
name: profile-custom-pool
about: the node selector picks the pool
source: machine-config-operator release-4.20 and cluster-node-tuning-operator release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker-cnf
      labels:
        pools.operator.machineconfiguration.openshift.io/worker-cnf: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - worker-cnf
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker-cnf: ''
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: low-latency
    spec:
      cpu:
        reserved: 0,1,32,33
        isolated: 2-31,34-63
      nodeSelector:
        node-role.kubernetes.io/worker-cnf: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [cat, ws, --pool, worker-cnf, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    \A(?=[\s\S]*reservedSystemCPUs: 0,1,32,33
    )
