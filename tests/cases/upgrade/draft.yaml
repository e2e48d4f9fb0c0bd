---
name: draft-blocked-without-pin
about: the drafted release demands the pin
source: machine-config-operator release-4.20, release-4.21, run with the drafted template and the pin reordered
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
    draftDefaults:
      - release: "4.21"
        kubelet:
          systemReservedCgroup: /system.slice
          enforceNodeAllocatable: [pods, system-reserved-compressible]
        pin: {required: true, honoured: true}
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  pools:
    - name: master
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
          setBy: "98-master-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-master-generated-kubelet"
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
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
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: false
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
      - {severity: error, rule: pin-missing, object: MachineConfigPool/master}
      - {severity: error, rule: pin-missing, object: MachineConfigPool/worker}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/master}
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-shadowed}, {rule: pin-freezes-file}, {rule: pin-impossible},
      {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: draft-write-pins
about: writing the pins unblocks it
source: machine-config-operator release-4.20, release-4.21, run with the drafted template and the pin reordered
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
    draftDefaults:
      - release: "4.21"
        kubelet:
          systemReservedCgroup: /system.slice
          enforceNodeAllocatable: [pods, system-reserved-compressible]
        pin: {required: true, honoured: true}
args: [upgrade, ws, --to, "4.21", --pin, machineconfig, --out, pins, -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.21"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}]
  written: ["50-master-compressible-kubelet-override.yaml", "50-worker-compressible-kubelet-override.yaml"]
  pools:
    - name: master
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
          setBy: "50-master-compressible-kubelet-override"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "50-master-compressible-kubelet-override"
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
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
          setBy: "50-worker-compressible-kubelet-override"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: true
          state: kept
          setBy: "50-worker-compressible-kubelet-override"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: null
          state: kept
          setBy: "50-worker-compressible-kubelet-override"
  findings:
    $contains:
      - {severity: warning, rule: pin-freezes-file, object: MachineConfig/50-master-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-master-compressible-kubelet-override}
      - {severity: warning, rule: pin-freezes-file, object: MachineConfig/50-worker-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-compressible-kubelet-override}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
written:
  pins/50-master-compressible-kubelet-override.yaml:
    $regex: '\A(?=[\s\S]*kind: "?MachineConfig"?\n)(?=[\s\S]*name: "?50-master-compressible-kubelet-override)(?=[\s\S]*machineconfiguration.openshift.io/role"?: "?master)(?=[\s\S]*/etc/kubernetes/kubelet.conf)(?=[\s\S]*data:,)(?=[\s\S]*172\.30\.0\.10)(?![\s\S]*%7B%7B)(?![\s\S]*systemReservedCgroup)'
  pins/50-worker-compressible-kubelet-override.yaml:
    $regex: '\A(?=[\s\S]*kind: "?MachineConfig"?\n)(?=[\s\S]*name: "?50-worker-compressible-kubelet-override)(?=[\s\S]*machineconfiguration.openshift.io/role"?: "?worker)(?=[\s\S]*/etc/kubernetes/kubelet.conf)(?=[\s\S]*data:,)(?=[\s\S]*172\.30\.0\.10)(?![\s\S]*%7B%7B)(?![\s\S]*systemReservedCgroup)'
---
name: draft-pin-deleted
about: "4.21 without it"
source: machine-config-operator release-4.21, run with the drafted template and the pin reordered
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
    draftDefaults:
      - release: "4.21"
        kubelet:
          systemReservedCgroup: /system.slice
          enforceNodeAllocatable: [pods, system-reserved-compressible]
        pin: {required: true, honoured: true}
args: [cat, ws, --pool, master, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: '\A(?=[\s\S]*systemReservedCgroup: /system.slice)(?=[\s\S]*system-reserved-compressible)'}
---
name: draft-any-field
about: any kubelet field can be drafted
source: machine-config-operator release-4.21, release-4.22, run with the drafted template
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
    draftDefaults:
      - release: "4.22"
        roles: [worker]
        kubelet:
          maxPods: 500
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
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: maxPods
          from: 250
          to: 500
          before: 250
          after: 500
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
    $contains: [{severity: warning, rule: default-adopted, object: MachineConfigPool/worker}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-removable},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: draft-any-field-pinned
about: and pinned
source: machine-config-operator release-4.21, release-4.22, run with the drafted template
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
    draftDefaults:
      - release: "4.22"
        roles: [worker]
        kubelet:
          maxPods: 500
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
        - field: maxPods
          from: 250
          to: 500
          before: 250
          after: 250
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
    $regex: '\A(?=[\s\S]*kind: "?KubeletConfig"?\n)(?=[\s\S]*pools\.operator\.machineconfiguration\.openshift\.io/worker)(?=[\s\S]*enforceNodeAllocatable:\s*(- |\[)"?pods)(?=[\s\S]*maxPods: 250)'
---
name: draft-unknown-release
about: a draft for a release that does not exist
source: model-labelled
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
    draftDefaults:
      - release: "4.30"
        kubelet:
          systemReservedCgroup: /system.slice
          enforceNodeAllocatable: [pods, system-reserved-compressible]
        pin: {required: true, honoured: true}
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 1
expect:
  from: "4.21"
  to: "4.22"
  blocked: true
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  findings:
    $contains: [{severity: error, rule: draft-default-invalid}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}]
