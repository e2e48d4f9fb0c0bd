---
name: policy-json
about: policy.json reloads CRI-O with no drain
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/policy.json
            mode: 420
            contents:
              source: data:,one%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/policy.json
            mode: 420
            contents:
              source: data:,two%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/policy.json, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-restart
about: restart a service instead of rebooting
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Restart:chronyd.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-none
about: None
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
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/motd.d/site
          actions:
          - type: None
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
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/motd.d/site
          actions:
          - type: None
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/motd.d/site, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-order-kept
about: a policy's actions keep their order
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Reload
            reload:
              serviceName: b.service
          - type: DaemonReload
          - type: Drain
          - type: Restart
            restart:
              serviceName: a.service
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Reload
            reload:
              serviceName: b.service
          - type: DaemonReload
          - type: Drain
          - type: Restart
            restart:
              serviceName: a.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:b.service", DaemonReload, Drain, "Restart:a.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-drain-only
about: Drain alone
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Drain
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Drain
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Drain]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-removed-file
about: a policy covers removal too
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
              source: data:,x%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
  new/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: removed}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Restart:chronyd.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-directory
about: a folder covers every depth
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
          - path: /etc/site/a/b/c.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site
          actions:
          - type: Reload
            reload:
              serviceName: site.service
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
          - path: /etc/site/a/b/c.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site
          actions:
          - type: Reload
            reload:
              serviceName: site.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/site/a/b/c.conf, change: modified, policy: /etc/site}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:site.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-directory-trailing-slash
about: a trailing slash is allowed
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
          - path: /etc/site/a.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site/
          actions:
          - type: Reload
            reload:
              serviceName: site.service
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
          - path: /etc/site/a.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site/
          actions:
          - type: Reload
            reload:
              serviceName: site.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/site/a.conf, change: modified, policy: /etc/site/}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:site.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-not-a-string-prefix
about: /etc/site does not cover /etc/site2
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
          - path: /etc/site2/a.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site
          actions:
          - type: None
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
          - path: /etc/site2/a.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site
          actions:
          - type: None
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/site2/a.conf, change: modified, policy: null}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-no-globs
about: a star is just a character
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
          - path: /etc/site/a.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site/*
          actions:
          - type: None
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
          - path: /etc/site/a.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site/*
          actions:
          - type: None
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/site/a.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-root-matches-nothing
about: the path / covers nothing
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /
          actions:
          - type: None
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /
          actions:
          - type: None
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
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
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-longest-wins
about: the longest path wins, wherever it stands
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
          - path: /etc/site/db/a.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site/db
          actions:
          - type: Restart
            restart:
              serviceName: db.service
        - path: /etc/site
          actions:
          - type: Reboot
        - path: /etc
          actions:
          - type: Drain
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
          - path: /etc/site/db/a.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/site/db
          actions:
          - type: Restart
            restart:
              serviceName: db.service
        - path: /etc/site
          actions:
          - type: Reboot
        - path: /etc
          actions:
          - type: Drain
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/site/db/a.conf, change: modified, policy: /etc/site/db}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Restart:db.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-default-is-longer
about: a default's longer path beats the user's folder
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
          - path: /etc/machine-config-daemon/no-reboot/containers-gpg.pub
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc
          actions:
          - type: None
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
          - path: /etc/machine-config-daemon/no-reboot/containers-gpg.pub
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc
          actions:
          - type: None
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files:
        - path: /etc/machine-config-daemon/no-reboot/containers-gpg.pub
          change: modified
          policy: /etc/machine-config-daemon/no-reboot/containers-gpg.pub
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-replaces-default
about: the same path replaces the default
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /var/lib/kubelet/config.json
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /var/lib/kubelet/config.json
          actions:
          - type: Restart
            restart:
              serviceName: kubelet.service
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /var/lib/kubelet/config.json
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /var/lib/kubelet/config.json
          actions:
          - type: Restart
            restart:
              serviceName: kubelet.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /var/lib/kubelet/config.json, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Restart:kubelet.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-inside-default-folder
about: a file inside a default's folder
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
          - path: /etc/containers/registries.d/a.yaml
            mode: 420
            contents:
              source: data:,one%0A
          - path: /etc/containers/registries.d/b.yaml
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/containers/registries.d/a.yaml
          actions:
          - type: None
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
          - path: /etc/containers/registries.d/a.yaml
            mode: 420
            contents:
              source: data:,two%0A
          - path: /etc/containers/registries.d/b.yaml
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/containers/registries.d/a.yaml
          actions:
          - type: None
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files:
        - {path: /etc/containers/registries.d/a.yaml, change: modified, policy: /etc/containers/registries.d/a.yaml}
        - {path: /etc/containers/registries.d/b.yaml, change: modified, policy: /etc/containers/registries.d}
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-reboot-wins
about: Reboot in one policy is the whole answer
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
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
        - path: /etc/motd.d/site
          actions:
          - type: Reboot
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
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
        - path: /etc/motd.d/site
          actions:
          - type: Reboot
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}, {path: /etc/motd.d/site, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-unit
about: a unit policy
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
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        units:
        - name: audit-ship.service
          actions:
          - type: DaemonReload
          - type: Restart
            restart:
              serviceName: audit-ship.service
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
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/false

              [Install]

              WantedBy=multi-user.target

              '
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        units:
        - name: audit-ship.service
          actions:
          - type: DaemonReload
          - type: Restart
            restart:
              serviceName: audit-ship.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: modified}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [DaemonReload, "Restart:audit-ship.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-unit-dropin
about: a drop-in falls under its unit's policy
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-dropin
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            dropins:
            - name: 10-env.conf
              contents: '[Service]

                Environment=A=1

                '
    ---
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
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        units:
        - name: audit-ship.service
          actions:
          - type: DaemonReload
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-dropin
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            dropins:
            - name: 10-env.conf
              contents: '[Service]

                Environment=A=2

                '
    ---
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
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        units:
        - name: audit-ship.service
          actions:
          - type: DaemonReload
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: modified}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [DaemonReload]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-file-path-does-not-cover-unit
about: a file policy never covers a unit
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/systemd/system
          actions:
          - type: DaemonReload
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
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/systemd/system
          actions:
          - type: DaemonReload
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: added}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-ssh
about: an SSH policy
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        sshkey:
          actions:
          - type: Drain
          - type: Restart
            restart:
              serviceName: sshd.service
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        sshkey:
          actions:
          - type: Drain
          - type: Restart
            restart:
              serviceName: sshd.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
      reconcilable: true
      actions: [Drain, "Restart:sshd.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-files-units-ssh
about: files by path, then units by name, then SSH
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/motd.d/site
          actions:
          - type: Reload
            reload:
              serviceName: motd.service
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
        units:
        - name: z.service
          actions:
          - type: Restart
            restart:
              serviceName: z.service
        - name: a.timer
          actions:
          - type: DaemonReload
        sshkey:
          actions:
          - type: Reload
            reload:
              serviceName: sshd.service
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
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
        systemd:
          units:
          - name: z.service
            enabled: true
            contents: '[Unit]

              Description=z.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
          - name: a.timer
            enabled: true
            contents: '[Unit]

              Description=a.timer

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/motd.d/site
          actions:
          - type: Reload
            reload:
              serviceName: motd.service
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
        units:
        - name: z.service
          actions:
          - type: Restart
            restart:
              serviceName: z.service
        - name: a.timer
          actions:
          - type: DaemonReload
        sshkey:
          actions:
          - type: Reload
            reload:
              serviceName: sshd.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: added}, {path: /etc/motd.d/site, change: added}]
      units: [{name: a.timer, change: added}, {name: z.service, change: added}]
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
      reconcilable: true
      actions: [
        "Restart:chronyd.service", "Reload:motd.service", DaemonReload, "Restart:z.service", "Reload:sshd.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-empty-actions
about: an empty list of actions does nothing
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions: []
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions: []
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-change-alone
about: a policy is not part of any rendered config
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
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: None
    ---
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
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: policy-in-the-same-change
about: NEW's policy counts, with a warning that it must be applied first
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: chronyd.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Restart:chronyd.service"]
      reboot: false
      drain: false
  findings:
    $contains: [{severity: warning, rule: policy-not-applied-yet, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: policy-reboot-with-others
about: Reboot must stand alone
source: model-labelled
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Reboot
          - type: Drain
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Reboot
          - type: Drain
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools: [{name: master, changed: false}, {name: worker, changed: true}]
  findings:
    $contains: [{severity: error, rule: policy-invalid, object: MachineConfiguration/cluster}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: policy-restart-without-service
about: Restart needs its service
source: model-labelled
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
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
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools: [{name: master, changed: false}, {name: worker, changed: true}]
  findings:
    $contains: [{severity: error, rule: policy-invalid, object: MachineConfiguration/cluster}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: policy-kubelet-conf
about: a policy for kubelet.conf makes KubeletConfig edits rebootless
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: max-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/kubernetes/kubelet.conf
          actions:
          - type: Restart
            restart:
              serviceName: kubelet.service
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: max-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 400
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/kubernetes/kubelet.conf
          actions:
          - type: Restart
            restart:
              serviceName: kubelet.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/kubernetes/kubelet.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Restart:kubelet.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
