---
name: rollout-default
about: one node at a time, oldest first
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
      name: a
      creationTimestamp: '2026-01-09T09:00:00Z'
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
      name: b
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
      name: c
      creationTimestamp: '2026-01-05T09:00:00Z'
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
    apiVersion: v1
    kind: Node
    metadata:
      name: a
      creationTimestamp: '2026-01-09T09:00:00Z'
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
      name: b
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
      name: c
      creationTimestamp: '2026-01-05T09:00:00Z'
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
      rollout: {paused: false, maxUnavailable: 1, waves: [[b], [c], [a]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-zones
about: zones in order, then nodes without a zone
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
      name: n1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1c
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
      name: n2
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
      name: n3
      creationTimestamp: '2026-01-08T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1a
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
      name: n4
      creationTimestamp: '2026-01-04T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1b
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
      name: n5
      creationTimestamp: '2026-01-05T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1a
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
      name: n1
      creationTimestamp: '2026-01-01T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1c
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
      name: n2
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
      name: n3
      creationTimestamp: '2026-01-08T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1a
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
      name: n4
      creationTimestamp: '2026-01-04T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1b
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
      name: n5
      creationTimestamp: '2026-01-05T09:00:00Z'
      labels:
        kubernetes.io/os: linux
        node-role.kubernetes.io/worker: ''
        topology.kubernetes.io/zone: eu-1a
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
      rollout: {paused: false, maxUnavailable: 2, waves: [[n5, n3], [n4, n1], [n2]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-percent-rounds-down
about: "30% of 9 is 2"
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
      maxUnavailable: 30%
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
      name: w05
      creationTimestamp: '2026-01-05T09:00:00Z'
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
      name: w06
      creationTimestamp: '2026-01-06T09:00:00Z'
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
      name: w07
      creationTimestamp: '2026-01-07T09:00:00Z'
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
      name: w08
      creationTimestamp: '2026-01-08T09:00:00Z'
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
      creationTimestamp: '2026-01-09T09:00:00Z'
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
      maxUnavailable: 30%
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
      name: w05
      creationTimestamp: '2026-01-05T09:00:00Z'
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
      name: w06
      creationTimestamp: '2026-01-06T09:00:00Z'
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
      name: w07
      creationTimestamp: '2026-01-07T09:00:00Z'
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
      name: w08
      creationTimestamp: '2026-01-08T09:00:00Z'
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
      creationTimestamp: '2026-01-09T09:00:00Z'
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
      rollout:
        paused: false
        maxUnavailable: 2
        waves: [[w01, w02], [w03, w04], [w05, w06], [w07, w08], [w09]]
        waiting: []
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-percent-at-least-one
about: "10% of 3 is 1"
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
      maxUnavailable: 10%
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
      maxUnavailable: 10%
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
      rollout: {paused: false, maxUnavailable: 1, waves: [[w01], [w02], [w03]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-zero-is-one
about: "0 does not pause"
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
      maxUnavailable: 0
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
      maxUnavailable: 0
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
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: false, maxUnavailable: 1, waves: [[w01], [w02]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-all-at-once
about: "100%"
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
      maxUnavailable: 100%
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
      maxUnavailable: 100%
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
      rollout: {paused: false, maxUnavailable: 4, waves: [[w01, w02, w03, w04]], waiting: []}
  moves: []
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: rollout-quoted-number
about: a string needs its percent sign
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
      maxUnavailable: '2'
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
      maxUnavailable: '2'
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
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools: [{name: master, changed: false}, {name: worker, changed: true}]
  moves: []
  findings:
    $contains: [{severity: error, rule: max-unavailable-invalid, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: rollout-paused
about: a paused pool renders and moves no node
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
      paused: true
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
      paused: true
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
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
      rollout: {paused: true, maxUnavailable: 1, waves: [], waiting: [w01, w02]}
  moves: []
  findings:
    $contains: [{severity: warning, rule: pool-paused, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
