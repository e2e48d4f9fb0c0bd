---
name: rollout-cordoned-node-stalls
about: one cordoned node uses up the default budget
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w09
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    spec:
      unschedulable: true
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w09
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    spec:
      unschedulable: true
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: [w01, w02, w09]}
  moves: []
  findings:
    $contains: [{severity: warning, rule: rollout-stalled, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: rollout-not-ready-narrows
about: an unready node takes a place in every wave
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      maxUnavailable: 3
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w03
      creationTimestamp: '2026-01-03T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w04
      creationTimestamp: '2026-01-04T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w09
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: Unknown
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      maxUnavailable: 3
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w03
      creationTimestamp: '2026-01-03T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w04
      creationTimestamp: '2026-01-04T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w09
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: Unknown
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 3, waves: [[w01, w02], [w03, w04]], waiting: [w09]}
  moves: []
  findings:
    $contains: [{severity: warning, rule: rollout-stalled, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: rollout-disk-pressure
about: disk pressure counts as unavailable; memory pressure does not
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      maxUnavailable: 2
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: a
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      - type: DiskPressure
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: b
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      - type: MemoryPressure
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: c
      creationTimestamp: '2026-01-03T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
      maxUnavailable: 2
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: a
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      - type: DiskPressure
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: b
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      - type: MemoryPressure
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: c
      creationTimestamp: '2026-01-03T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 2, waves: [[b], [c]], waiting: [a]}
  moves: []
  findings:
    $contains: [{severity: warning, rule: rollout-stalled, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: rollout-rebootless
about: rebootless changes roll out in waves too
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleAKeyOnlyForTests0000000000000000 ops@example.com
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleBKeyOnlyForTests0000000000000000 dev@example.com
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [[w01], [w02]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-unchanged
about: an unchanged pool has no waves
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-irreconcilable
about: nor has an irreconcilable one
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-dir
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          directories:
          - path: /var/lib/site
            mode: 493
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w01
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w02
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: directories
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
  moves: []
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: rollout-membership
about: master beats custom beats worker; Windows nodes belong to none
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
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
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m2
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
        node-role.kubernetes.io/infra: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: i1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/infra: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: win
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: windows
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-m
      labels:
        machineconfiguration.openshift.io/role: master
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
    ---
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
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m2
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
        node-role.kubernetes.io/infra: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: i1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/infra: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: win
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: windows
        node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: infra
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [[i1]], waiting: []}
    - name: master
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [[m1], [m2]], waiting: []}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [[w1]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-two-custom-pools
about: a node in two custom pools is in none
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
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
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: gpu
      labels:
        pools.operator.machineconfiguration.openshift.io/gpu: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - gpu
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/gpu: ''
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: a
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/infra: ''
        node-role.kubernetes.io/gpu: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: b
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/gpu: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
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
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: gpu
      labels:
        pools.operator.machineconfiguration.openshift.io/gpu: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - gpu
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/gpu: ''
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: a
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/infra: ''
        node-role.kubernetes.io/gpu: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: b
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        node-role.kubernetes.io/gpu: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: gpu
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [[b]], waiting: []}
    - name: infra
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: master
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
  moves: []
  findings:
    $contains: [{severity: warning, rule: node-pool-ambiguous, object: Node/a}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: profile-not-modelled}]
---
name: rollout-masters-two-at-once
about: nothing stops two masters going down together
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: master
      labels:
        operator.machineconfiguration.openshift.io/required-for-upgrade: ''
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/master: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: master
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/master: ''
      maxUnavailable: 2
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m2
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m3
      creationTimestamp: '2026-01-03T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: master
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: master
      labels:
        operator.machineconfiguration.openshift.io/required-for-upgrade: ''
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/master: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: master
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/master: ''
      maxUnavailable: 2
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m2
      creationTimestamp: '2026-01-02T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: m3
      creationTimestamp: '2026-01-03T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/master: ''
    status:
      conditions:
      - type: Ready
        status: 'True'
      nodeInfo:
        kubeletVersion: v1.33.5
        architecture: amd64
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 2, waves: [[m1, m2], [m3]], waiting: []}
    - name: worker
      changed: false
      actions: []
      reboot: false
      drain: false
      rollout: {paused: false, maxUnavailable: 1, waves: [], waiting: []}
  moves: []
  findings:
    $contains: [{severity: warning, rule: master-max-unavailable, object: MachineConfigPool/master}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
