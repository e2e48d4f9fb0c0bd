---
name: write-50-pins
about: the proposal's manifests, with the variables resolved, and a warning that they do not hold
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
    clusterDNS: 10.96.0.10
args: [upgrade, ws, --to, "4.22", --pin, machineconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: ["50-master-compressible-kubelet-override.yaml", "50-worker-compressible-kubelet-override.yaml"]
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
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-worker-generated-kubelet"
  findings:
    $contains:
      - severity: warning
        rule: pin-shadowed
        object: MachineConfig/50-master-compressible-kubelet-override
        message: {$regex: "98-master-generated-kubelet"}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - severity: warning
        rule: pin-shadowed
        object: MachineConfig/50-worker-compressible-kubelet-override
        message: {$regex: "98-worker-generated-kubelet"}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-removable}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
written:
  pins/50-master-compressible-kubelet-override.yaml:
    $regex: '\A(?=[\s\S]*kind: "?MachineConfig"?\n)(?=[\s\S]*name: "?50-master-compressible-kubelet-override)(?=[\s\S]*machineconfiguration.openshift.io/role"?: "?master)(?=[\s\S]*/etc/kubernetes/kubelet.conf)(?=[\s\S]*data:,)(?=[\s\S]*10\.96\.0\.10)(?=[\s\S]*VersionTLS12)(?![\s\S]*%7B%7B)(?![\s\S]*systemReservedCgroup)'
  pins/50-worker-compressible-kubelet-override.yaml:
    $regex: '\A(?=[\s\S]*kind: "?MachineConfig"?\n)(?=[\s\S]*name: "?50-worker-compressible-kubelet-override)(?=[\s\S]*machineconfiguration.openshift.io/role"?: "?worker)(?=[\s\S]*/etc/kubernetes/kubelet.conf)(?=[\s\S]*data:,)(?=[\s\S]*10\.96\.0\.10)(?![\s\S]*%7B%7B)(?![\s\S]*systemReservedCgroup)'
---
name: write-99-pins
about: under 99- the same manifests hold
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, machineconfig, --out, pins, --pin-prefix, "99", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: [
    "99-infra-compressible-kubelet-override.yaml", "99-master-compressible-kubelet-override.yaml",
    "99-worker-compressible-kubelet-override.yaml"]
  pools:
    - name: infra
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
          setBy: "99-infra-compressible-kubelet-override"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "99-infra-compressible-kubelet-override"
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
          setBy: "99-worker-compressible-kubelet-override"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "99-worker-compressible-kubelet-override"
  findings:
    $contains:
      - {severity: warning, rule: pin-freezes-file, object: MachineConfig/99-infra-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/99-infra-compressible-kubelet-override}
      - {severity: warning, rule: pin-freezes-file, object: MachineConfig/99-master-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/99-master-compressible-kubelet-override}
      - {severity: warning, rule: pin-freezes-file, object: MachineConfig/99-worker-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/99-worker-compressible-kubelet-override}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
written:
  pins/99-worker-compressible-kubelet-override.yaml:
    $regex: '\A(?=[\s\S]*kind: "?MachineConfig"?\n)(?=[\s\S]*name: "?99-worker-compressible-kubelet-override)(?=[\s\S]*machineconfiguration.openshift.io/role"?: "?worker)(?=[\s\S]*/etc/kubernetes/kubelet.conf)(?=[\s\S]*data:,)(?=[\s\S]*172\.30\.0\.10)(?![\s\S]*%7B%7B)(?![\s\S]*systemReservedCgroup)'
  pins/99-infra-compressible-kubelet-override.yaml:
    $regex: '\A(?=[\s\S]*kind: "?MachineConfig"?\n)(?=[\s\S]*name: "?99-infra-compressible-kubelet-override)(?=[\s\S]*machineconfiguration.openshift.io/role"?: "?infra)(?=[\s\S]*/etc/kubernetes/kubelet.conf)(?=[\s\S]*data:,)(?=[\s\S]*172\.30\.0\.10)(?![\s\S]*%7B%7B)(?![\s\S]*systemReservedCgroup)'
---
name: write-kubeletconfig-pin
about: a KubeletConfig holds; only workers need one
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, kubeletconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: [pin-worker-kubelet-defaults.yaml]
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
    $contains: [{severity: note, rule: pin-removable, object: KubeletConfig/pin-worker-kubelet-defaults}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
written:
  pins/pin-worker-kubelet-defaults.yaml:
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/worker)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)(?![\s\S]*system-reserved)'
---
name: write-kubeletconfig-pin-custom-pool
about: each custom pool needs its own
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, kubeletconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: [pin-infra-kubelet-defaults.yaml, pin-worker-kubelet-defaults.yaml]
  pools:
    - name: infra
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
          setBy: "99-infra-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "99-infra-generated-kubelet"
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
    $contains:
      - {severity: note, rule: pin-removable, object: KubeletConfig/pin-infra-kubelet-defaults}
      - {severity: note, rule: pin-removable, object: KubeletConfig/pin-worker-kubelet-defaults}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
written:
  pins/pin-worker-kubelet-defaults.yaml:
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/worker)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)'
  pins/pin-infra-kubelet-defaults.yaml:
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/infra)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)'
---
name: write-kubeletconfig-pin-into-existing
about: the pin goes into the pool's KubeletConfig, since a second would replace it
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: max-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 500
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, kubeletconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: [max-pods.yaml]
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
written:
  pins/max-pods.yaml:
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/worker)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)(?=[\s\S]*maxPods: 500)'
---
name: write-kubeletconfig-pin-swap
about: failSwapOn cannot be pinned this way; the rest can
source: machine-config-operator release-4.20, release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.22", --pin, kubeletconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.22"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}, {from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: [pin-worker-kubelet-defaults.yaml]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 2, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 2
      defaults:
        - field: autoSizingReserved
          from: false
          to: true
          before: false
          after: false
          state: kept
          setBy: "50-worker-auto-sizing-disabled"
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods]
          state: kept
          setBy: "99-worker-generated-kubelet"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: false
          state: adopted
          setBy: "99-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "99-worker-generated-kubelet"
  findings:
    $contains:
      - {severity: warning, rule: pin-impossible, object: MachineConfigPool/worker}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: KubeletConfig/pin-worker-kubelet-defaults}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
written:
  pins/pin-worker-kubelet-defaults.yaml:
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/worker)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)(?![\s\S]*failSwapOn)'
---
name: write-kubeletconfig-pin-unlabelled-pool
about: a pool that no KubeletConfig can select gets no file
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, kubeletconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  written: [pin-worker-kubelet-defaults.yaml]
  pools:
    - name: infra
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
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-infra-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-infra-generated-kubelet"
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
    $contains:
      - {severity: warning, rule: pin-pool-unlabelled, object: MachineConfigPool/infra}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/infra}
      - {severity: note, rule: pin-removable, object: KubeletConfig/pin-worker-kubelet-defaults}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: draft-default-invalid}]
written:
  pins/pin-worker-kubelet-defaults.yaml:
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/worker)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)'
  pins/pin-infra-kubelet-defaults.yaml: {$absent: true}
---
name: write-kubeletconfig-pin-nothing-to-do
about: no default changes, no file
source: machine-config-operator release-4.22, release-5.0, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.22"
args: [upgrade, ws, --to, "5.0", --pin, kubeletconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.22"
  to: "5.0"
  blocked: false
  hops: [{from: "4.22", to: "5.0", blocked: false, acks: []}]
  written: []
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - {name: worker, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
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
