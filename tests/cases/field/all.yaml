---
name: section-under-ignition
about: systemd is indented one level too far, so the config does nothing.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-devices
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
          systemd:
            units:
              - name: devices.service
                enabled: true
                contents: |
                  [Unit]
                  Description=Allow devices
                  [Service]
                  Type=oneshot
                  ExecStart=/usr/sbin/setsebool container_use_devices on
                  [Install]
                  WantedBy=multi-user.target
        storage: {}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - severity: warning
        rule: ignition-unknown-key
        object: MachineConfig/50-worker-devices
        field: spec.config.ignition.systemd
        line: 11
    $none: [{severity: error}]
---
name: config-beside-spec
about: config has lost its indent.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec: {}
    config:
      ignition:
        version: 3.2.0
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, object: MachineConfig/50-worker-motd}]}}
---
name: empty-source
about: A template left source empty. It renders, and the daemon then fails on every node.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-proxy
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
              overwrite: true
              contents:
                source: data:,a%0A
            - path: /etc/site/b.conf
              mode: 420
              overwrite: true
              contents:
                source: ""
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: ignition-contents
        object: MachineConfig/50-worker-proxy
        field: spec.config.storage.files[1].contents.source
---
name: file-below-a-file
about: "Two configs that are fine alone: one path is a file in one and a folder in the other."
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-agent
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/agent
              mode: 420
              overwrite: true
              contents:
                source: data:,on%0A
  in/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-worker-agent-keys
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/agent/main.conf
              mode: 420
              overwrite: true
              contents:
                source: data:,x%0A
            - path: /etc/agent.d/ok.conf
              mode: 420
              overwrite: true
              contents:
                source: data:,x%0A
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: file-below-file
        object: MachineConfig/60-worker-agent-keys
        field: spec.config.storage.files[0].path
    $none: [{severity: error, field: "spec.config.storage.files[1].path"}]
---
name: read-only-path
about: /usr is read-only on a node; /usr/local and /opt are not.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-tools
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /usr/local/share/site.txt
              mode: 420
              overwrite: true
              contents:
                source: data:,a
            - path: /usr/lib/sysctl.d/90-site.conf
              mode: 420
              overwrite: true
              contents:
                source: data:,vm.swappiness%3D1%0A
            - path: /opt/site/a
              mode: 420
              overwrite: true
              contents:
                source: data:,a
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: file-read-only-path, field: "spec.config.storage.files[1].path"}]
    $none: [
      {severity: error, field: "spec.config.storage.files[0].path"},
      {severity: error, field: "spec.config.storage.files[2].path"}]
---
name: mode-644-old-ignition
about: With Ignition 3.2, mode 644 is accepted and is not what was meant.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-forwarding
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/sysctl.d/90-forward.conf
              mode: 644
              overwrite: true
              contents:
                source: data:,net.ipv4.ip_forward%3D1%0A
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - severity: warning
        rule: ignition-mode-decimal
        object: MachineConfig/50-worker-forwarding
        field: spec.config.storage.files[0].mode
    $none: [{severity: error}]
---
name: mode-644-renders-as-132
about: Up to Ignition 3.3 the sticky bit is dropped in silence, which leaves -w----r--.
source: machine-config-operator release-4.20, run
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-forwarding
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/sysctl.d/90-forward.conf
              mode: 644
              overwrite: true
              contents:
                source: data:,net.ipv4.ip_forward%3D1%0A
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec: {config: {storage: {files: {$contains: [{path: /etc/sysctl.d/90-forward.conf, mode: 132}]}}}}
---
name: mode-644-new-ignition
about: From Ignition 3.4 the same mistake stops the pool.
source: machine-config-operator release-4.20, run
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-forwarding
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/sysctl.d/90-forward.conf
              mode: 644
              overwrite: true
              contents:
                source: data:,net.ipv4.ip_forward%3D1%0A
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-file-mode, object: MachineConfig/50-worker-forwarding}]}
---
name: relative-path
about: A path without its first slash.
source: machine-config-operator release-4.20, run
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: etc/motd
              mode: 420
              overwrite: true
              contents:
                source: data:,hi
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: machineconfig-ignition, object: MachineConfig/50-worker-motd}]}}
---
name: ignition-3-6-on-4-22
about: Butane 0.28 wrote Ignition 3.6.0 for 4.22, which cannot read it.
source: machine-config-operator release-4.22, run
files:
  in/a.yaml: |
    # Generated by Butane; do not edit
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.6.0
        storage:
          files:
            - path: /etc/motd
              mode: 420
              overwrite: true
              contents:
                source: data:,hi
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, object: MachineConfig/50-worker-motd}]}
---
name: registries-wrong-folder
about: registries.d holds signature settings; a .conf file there is never read.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-search
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/containers/registries.d/50-search.conf
              mode: 420
              overwrite: true
              contents:
                source: data:,unqualified-search-registries%20%3D%20%5B%22registry.example.com%22%5D%0A
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: file-wrong-folder, field: "spec.config.storage.files[0].path"}]
    $none: [{severity: error}]
---
name: unit-section-typo
about: systemd ignores a section that it does not know.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-devices
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
            - name: devices.service
              enabled: true
              contents: |
                [Unit]
                Description=Allow devices
                [service]
                Type=oneshot
                ExecStart=/usr/sbin/setsebool container_use_devices on
                [Install]
                WantedBy=multi-user.target
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: unit-unknown-section, field: "spec.config.systemd.units[0].contents"}]
    $none: [{severity: error}]
---
name: unit-without-install
about: An enabled unit with no [Install] section never starts.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-devices
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
            - name: devices.service
              enabled: true
              contents: |
                [Unit]
                Description=Allow devices
                [Service]
                Type=oneshot
                ExecStart=/usr/sbin/setsebool container_use_devices on
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unit-no-install, field: "spec.config.systemd.units[0].contents"}]
    $none: [{severity: error}]
---
name: aimed-at-node-label
about: Pools select MachineConfigs by role; a node label on one selects nothing.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-fpga
      labels:
        feature.node.kubernetes.io/fpga: "true"
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/modules-load.d/fpga.conf
              mode: 420
              overwrite: true
              contents:
                source: data:,dfl%0A
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: machineconfig-no-pool, object: MachineConfig/50-fpga}]
    $none: [{severity: error}]
---
name: two-role-labels
about: "The role label twice: only the last one counts."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-motd
      labels:
        machineconfiguration.openshift.io/role: master
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/motd
              mode: 420
              overwrite: true
              contents:
                source: data:,hi
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools: [{name: master, sources: {$none: ["50-motd"]}}, {name: worker, sources: {$contains: ["50-motd"]}}]
  findings: {$contains: [{severity: warning, rule: yaml-duplicate-key, line: 7}], $none: [{severity: error}]}
---
name: kubeletconfig-selector-typo
about: machineConfigSelector is the field of a pool, not of a KubeletConfig.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: more-pods
    spec:
      machineConfigSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 400
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, object: KubeletConfig/more-pods}]}}
---
name: kubeletconfig-pool-label-missing
about: The selector asks for a label that nobody put on the pool.
source: machine-config-operator release-4.20, run
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: more-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          custom-kubelet: large
      kubeletConfig:
        maxPods: 400
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kubeletconfig-no-pool, object: KubeletConfig/more-pods}]}}
---
name: kubeletconfigs-do-not-merge
about: The second KubeletConfig for a pool takes away the settings of the first.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: more-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 400
  in/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: more-pids
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        podPidsLimit: 8192
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-shadowed, object: KubeletConfig/more-pods}]
    $none: [{severity: error}]
---
name: pool-name-is-not-its-role
about: Generated configs get the pool's name as role, so this pool never sees its KubeletConfig.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: gpu-nodes
      labels:
        pools.operator.machineconfiguration.openshift.io/gpu-nodes: ""
    spec:
      machineConfigSelector:
        matchExpressions:
          - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, gpu]}
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/gpu-nodes: ""
  in/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: gpu-pods
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/gpu-nodes: ""
      kubeletConfig:
        maxPods: 60
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: pool-role-mismatch, object: MachineConfigPool/gpu-nodes}]
    $none: [{severity: error}]
---
name: node-in-two-custom-pools
about: The operator stops managing a node that two custom pools select.
source: model-labelled
files:
  in/pools.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ""
    spec:
      machineConfigSelector:
        matchExpressions:
          - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ""
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: storage
      labels:
        pools.operator.machineconfiguration.openshift.io/storage: ""
    spec:
      machineConfigSelector:
        matchExpressions:
          - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, storage]}
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/storage: ""
  in/nodes.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node-a
      labels:
        node-role.kubernetes.io/worker: ""
        node-role.kubernetes.io/infra: ""
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: node-b
      labels:
        node-role.kubernetes.io/worker: ""
        node-role.kubernetes.io/infra: ""
        node-role.kubernetes.io/storage: ""
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: node-pool-ambiguous, object: Node/node-b}]
    $none: [{severity: error}, {severity: warning, rule: node-pool-ambiguous, object: Node/node-a}]
---
name: negative-reservation
about: The operator passes a negative reservation on, and the kubelet will not start.
source: machine-config-operator release-4.20, run; the finding is model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: reserve
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        systemReserved:
          cpu: -500m
          memory: 2Gi
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: kubelet-reservation-invalid
        object: KubeletConfig/reserve
        field: spec.kubeletConfig.systemReserved.cpu
---
name: gate-written-as-status
about: status lists gates as objects; spec takes plain names.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
          - name: NodeSwap
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, object: FeatureGate/cluster}]}}
---
name: gate-written-as-install-config
about: Name=true belongs in install-config.yaml.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
          - NodeSwap=true
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: gate-name-invalid, field: "spec.customNoUpgrade.enabled[0]"}]}}
---
name: gate-typo
about: A misspelt gate does nothing, and the cluster can never upgrade again.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
          - MinimumKubletVersion
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  upgradeable: false
  findings:
    $contains:
      - {severity: warning, rule: gate-unknown, field: "spec.customNoUpgrade.enabled[0]"}
      - {severity: warning, rule: gate-no-upgrade}
    $none: [{severity: error}]
---
name: tech-preview-taken-back
about: Reverting the commit does not revert the cluster.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ""
args: [validate, in, --previous, old, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, object: FeatureGate/cluster}]}}
---
name: time-server-reboots-all
about: A new time server for worker reboots the custom pool too.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-time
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
              overwrite: true
              contents:
                source: data:,server%20ntp1.example.com%20iburst%0A
  new/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-time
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
              overwrite: true
              contents:
                source: data:,server%20ntp2.example.com%20iburst%0A
  old/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ""
    spec:
      machineConfigSelector:
        matchExpressions:
          - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ""
  new/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ""
    spec:
      machineConfigSelector:
        matchExpressions:
          - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ""
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: infra, reboot: true}
    - {name: master, changed: false}
    - {name: worker, reboot: true, files: [{path: /etc/chrony.conf, change: modified}]}
---
name: policy-under-another-name
about: Only the MachineConfiguration named cluster counts, so the nodes still reboot.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-time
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
              overwrite: true
              contents:
                source: data:,server%20ntp1.example.com%20iburst%0A
  new/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-time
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
              overwrite: true
              contents:
                source: data:,server%20ntp2.example.com%20iburst%0A
  old/p.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: no-reboots
    spec:
      nodeDisruptionPolicy:
        files:
          - path: /etc/chrony.conf
            actions:
              - {type: Restart, restart: {serviceName: chronyd.service}}
  new/p.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: no-reboots
    spec:
      nodeDisruptionPolicy:
        files:
          - path: /etc/chrony.conf
            actions:
              - {type: Restart, restart: {serviceName: chronyd.service}}
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect: {pools: {$contains: [{name: worker, reboot: true}]}}
---
name: mirror-removal-drains
about: Tidying up an unused mirror drains every node, masters too.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: apps
    spec:
      imageDigestMirrors:
        - source: registry.example.com/apps
          mirrors: [mirror.example.net/apps]
  old/b.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: legacy
    spec:
      imageDigestMirrors:
        - source: registry.example.com/legacy
          mirrors: [mirror.example.net/legacy]
  new/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: apps
    spec:
      imageDigestMirrors:
        - source: registry.example.com/apps
          mirrors: [mirror.example.net/apps]
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect: {pools: [{name: master, reboot: false, drain: true}, {name: worker, reboot: false, drain: true}]}
---
name: fips-after-install
about: FIPS cannot be turned on in a running cluster.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-time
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
              overwrite: true
              contents:
                source: data:,server%20ntp1.example.com%20iburst%0A
  new/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-time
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
              overwrite: true
              contents:
                source: data:,server%20ntp1.example.com%20iburst%0A
  new/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-fips
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      fips: true
      config:
        ignition:
          version: 3.2.0
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect: {pools: {$contains: [{name: worker, reconcilable: false, reason: fips}]}}
---
name: chart-with-fixed-uid
about: A chart's fixed user and group are outside the project's range.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: cache
      namespace: shop
    spec:
      selector:
        matchLabels: {app: cache}
      template:
        metadata:
          labels: {app: cache}
        spec:
          securityContext: {runAsUser: 1001, fsGroup: 1001}
          containers:
            - {name: app, image: "registry.example.com/cache:1"}
args: [admit, in, --release, "4.20", -o, json]
exit: 1
expect:
  pods: [{allowed: false, deniedBy: security.openshift.io/SecurityContextConstraint}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Deployment/cache}]}
---
name: unrelated-scc-wins
about: A vendor's SCC, open to everyone, scores as stricter and changes another pod's user.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - {name: app, image: "registry.example.com/web:1"}
  in/scc.yaml: |
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: vendor-agent
    groups: ["system:authenticated"]
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    allowPrivilegedContainer: false
    allowPrivilegeEscalation: false
    readOnlyRootFilesystem: false
    requiredDropCapabilities: [ALL]
    runAsUser: {type: MustRunAs, uid: 5000}
    seLinuxContext: {type: MustRunAs}
    fsGroup: {type: MustRunAs}
    supplementalGroups: {type: RunAsAny}
    seccompProfiles: [runtime/default]
    volumes: [configMap, downwardAPI, emptyDir, persistentVolumeClaim, projected, secret]
args: [admit, in, --release, "4.20", -o, json]
exit: 0
expect: {pods: [{allowed: true, scc: vendor-agent, pod: {spec: {containers: [{securityContext: {runAsUser: 5000}}]}}}]}
---
name: daemonset-under-default-selector
about: The cluster's default node selector keeps a DaemonSet off the infra node.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: logs
      namespace: shop
    spec:
      selector:
        matchLabels: {app: logs}
      template:
        metadata:
          labels: {app: logs}
        spec:
          containers:
            - {name: app, image: "registry.example.com/logs:1"}
  in/nodes.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: app-1
      labels:
        node-role.kubernetes.io/worker: ""
        node-role.kubernetes.io/app: ""
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: infra-1
      labels:
        node-role.kubernetes.io/worker: ""
        node-role.kubernetes.io/infra: ""
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
  in/scheduler.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector: node-role.kubernetes.io/app=
args: [admit, in, --release, "4.20", -o, json]
exit: 0
expect: {pods: [{allowed: true, nodes: [app-1]}]}
---
name: helm-chart
about: A chart is one warning, even where its templates happen to parse.
source: model-labelled
files:
  in/chart/Chart.yaml: |
    apiVersion: v2
    name: nodes
    version: 0.1.0
  in/chart/values.yaml: |
    replicas: 2
  in/chart/templates/cm.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
  in/chart/templates/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: from-chart
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{kind: Namespace, metadata: {name: shop}}]
  findings:
    $contains: [{severity: warning, rule: helm-chart, file: in/chart/Chart.yaml}]
    $none: [
      {severity: error}, {severity: warning, rule: kustomize-not-built}, {severity: warning, rule: duplicate-object},
      {severity: warning, rule: placeholder-object}, {severity: warning, rule: wrapped-objects},
      {severity: warning, rule: yaml-template}]
---
name: ansible-beside-manifests
about: A Jinja file gives no object, not even from its plain documents.
source: model-labelled
files:
  in/play.yml: |
    - hosts: bastion
      tasks: []
  in/roles/t.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: first
    ---
    {% if big %}
    apiVersion: v1
    kind: Namespace
    metadata:
      name: second
    {% endif %}
  in/z.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/.github/ci.yaml: !join
    - "on: [push]\n"
    - "\tbroken"
  in/notes.txt: "not yaml: ["
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{kind: Namespace, metadata: {name: shop}}]
  findings:
    $contains:
      - {severity: note, rule: yaml-skipped, file: in/play.yml}
      - {severity: warning, rule: yaml-template, file: in/roles/t.yaml}
    $none: [
      {severity: error}, {severity: warning, rule: kustomize-not-built}, {severity: warning, rule: duplicate-object},
      {severity: warning, rule: placeholder-object}, {severity: warning, rule: wrapped-objects}]
---
name: kustomize-plain-list
about: A kustomization that only lists files here changes nothing, so there is no warning.
source: model-labelled
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{kind: Namespace, metadata: {name: shop}}]
  findings:
    $none: [
      {severity: error}, {severity: warning, rule: kustomize-not-built}, {severity: warning, rule: duplicate-object},
      {severity: warning, rule: placeholder-object}, {severity: warning, rule: wrapped-objects},
      {severity: warning, rule: yaml-template}]
---
name: half-a-manifest
about: With metadata, a missing kind is a mistake. Without, the file is something else.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    Kind: Namespace
    metadata:
      name: shop
  in/b.yaml: |
    apiVersion: v2
    parts: []
  in/c.yaml: |
    kind: Inventory
    hosts: []
  in/d.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: ok
args: [convert, in, -o, json]
exit: 1
expect:
  objects: [{kind: Namespace, metadata: {name: ok}}]
  findings:
    $contains: [
      {severity: error, rule: yaml-not-object, file: in/a.yaml}, {severity: note, rule: yaml-skipped, file: in/b.yaml},
      {severity: note, rule: yaml-skipped, file: in/c.yaml}]
    $none: [
      {severity: warning, rule: kustomize-not-built}, {severity: warning, rule: duplicate-object},
      {severity: warning, rule: placeholder-object}, {severity: warning, rule: wrapped-objects},
      {severity: warning, rule: yaml-template}, {severity: error, file: in/b.yaml}, {severity: error, file: in/c.yaml}]
---
name: braces-that-belong
about: Braces and dollars in ordinary values are not templates.
source: model-labelled
files:
  in/alerts.yaml: |
    apiVersion: monitoring.coreos.com/v1
    kind: PrometheusRule
    metadata:
      name: nodes
      namespace: shop
    spec:
      groups:
        - name: nodes
          rules:
            - alert: Down
              expr: up == 0
              annotations:
                summary: "Node {{ $labels.instance }} is down"
  in/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-env
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
            - name: env.service
              enabled: true
              contents: |
                [Unit]
                Description=Allow devices
                [Service]
                Type=oneshot
                ExecStart=/usr/sbin/setsebool container_use_devices ${STATE}
                [Install]
                WantedBy=multi-user.target
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{kind: PrometheusRule, metadata: {name: nodes}}, {kind: MachineConfig, metadata: {name: "50-worker-env"}}]
  findings:
    $none: [
      {severity: error}, {severity: warning, rule: kustomize-not-built}, {severity: warning, rule: duplicate-object},
      {severity: warning, rule: placeholder-object}, {severity: warning, rule: wrapped-objects},
      {severity: warning, rule: yaml-template}]
---
name: openshift-template
about: A Template is not processed.
source: model-labelled
files:
  in/t.yaml: |
    apiVersion: template.openshift.io/v1
    kind: Template
    metadata:
      name: banner
    parameters:
      - name: ROLE
    objects:
      - apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 50-worker-banner
          labels:
            machineconfiguration.openshift.io/role: ${ROLE}
        spec:
          config:
            ignition:
              version: 3.2.0
            storage:
              files:
                - path: /etc/motd
                  mode: 420
                  overwrite: true
                  contents:
                    source: data:,hi
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{kind: Template, metadata: {name: banner}}]
  findings:
    $contains: [{severity: warning, rule: wrapped-objects, file: in/t.yaml, object: Template/banner}]
    $none: [
      {severity: error}, {severity: warning, rule: kustomize-not-built}, {severity: warning, rule: duplicate-object},
      {severity: warning, rule: placeholder-object}, {severity: warning, rule: yaml-template}]
---
name: named-template-is-an-error
about: A file named on the command line gets no benefit of the doubt.
source: model-labelled
files:
  in/optional/other/x.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: {{ .Release.Name }}
args: [convert, in/optional/other/x.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-template}]}}
---
name: gather-lists-and-singles
about: A must-gather holds objects twice, empty lists, and files that are not objects.
source: model-labelled
files:
  in/must-gather.local.1/image/cluster-scoped-resources/core/nodes.yaml: |
    apiVersion: v1
    kind: NodeList
    items:
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-1
        uid: 00000000-0000-4000-8000-000000000001
        labels:
          node-role.kubernetes.io/worker: ""
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
    - apiVersion: v1
      kind: Node
      metadata:
        name: node-2
        uid: 00000000-0000-4000-8000-000000000002
        labels:
          node-role.kubernetes.io/worker: ""
      status:
        nodeInfo:
          kubeletVersion: v1.33.4
  in/must-gather.local.1/image/cluster-scoped-resources/core/nodes/node-1.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: node-1
      uid: 00000000-0000-4000-8000-000000000001
      resourceVersion: "9"
      labels:
        node-role.kubernetes.io/worker: ""
    status:
      nodeInfo:
        kubeletVersion: v1.33.4
  in/must-gather.local.1/image/namespaces/shop/core/pods.yaml: |
    apiVersion: v1
    kind: PodList
    items: null
  in/must-gather.local.1/image/namespaces/shop/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/must-gather.local.1/image/etcd_info/member_list.json: |
    Error: context deadline exceeded: {
  in/must-gather.local.1/image/namespaces/shop/pods/web/app/app/logs/current.log: |
    started
args: [convert, in, -o, json]
exit: 0
expect:
  objects: {$set: [{kind: Node, metadata: {name: node-1}}, {kind: Node, metadata: {name: node-2}}, {kind: Namespace}]}
  findings: {$none: [{severity: error}, {rule: duplicate-object}, {file: {$regex: etcd_info}}]}
---
name: nodepool-config
about: HyperShift gives a wrapped MachineConfig to the NodePool, whatever its role says.
source: model-labelled
files:
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: shop-a
      namespace: clusters
    spec:
      clusterName: shop
      replicas: 2
      management: {upgradeType: Replace}
      platform: {type: None}
      release: {image: "registry.example.com/ocp-release:4.20.0"}
      config:
        - name: motd
  in/cm.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: motd
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 50-motd
          labels:
            machineconfiguration.openshift.io/role: master
        spec:
          config:
            ignition:
              version: 3.2.0
            storage:
              files:
                - path: /etc/motd
                  mode: 420
                  overwrite: true
                  contents:
                    source: data:,hello%0A
args: [cat, in, --release, "4.20", --topology, hosted, --pool, worker, --path, /etc/motd]
exit: 0
stdout: |
  hello
---
name: nodepool-chosen
about: --node-pool picks among NodePools; a KubeletConfig needs no selector that fits.
source: model-labelled
files:
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: shop-a
      namespace: clusters
    spec:
      clusterName: shop
      replicas: 2
      management: {upgradeType: Replace}
      platform: {type: None}
      release: {image: "registry.example.com/ocp-release:4.20.0"}
      config:
        - name: small
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: shop-b
      namespace: clusters
    spec:
      clusterName: shop
      replicas: 2
      management: {upgradeType: Replace}
      platform: {type: None}
      release: {image: "registry.example.com/ocp-release:4.20.0"}
      config:
        - name: big
  in/cm.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: big
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 50-motd
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          config:
            ignition:
              version: 3.2.0
            storage:
              files:
                - path: /etc/motd
                  mode: 420
                  overwrite: true
                  contents:
                    source: data:,b
        ---
        apiVersion: machineconfiguration.openshift.io/v1
        kind: KubeletConfig
        metadata:
          name: pods
        spec:
          machineConfigPoolSelector:
            matchLabels:
              any: thing
          kubeletConfig:
            maxPods: 480
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: small
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: KubeletConfig
        metadata:
          name: pods
        spec:
          machineConfigPoolSelector:
            matchLabels:
              pools.operator.machineconfiguration.openshift.io/worker: ""
          kubeletConfig:
            maxPods: 60
args: [
  cat, in, --release, "4.20", --topology, hosted, --node-pool, shop-b, --pool, worker, --path,
  /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "(?m)^maxPods: 480$"}
---
name: nodepool-wrong-kind
about: Any other kind invalidates the whole config of the NodePool.
source: model-labelled
files:
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: shop-a
      namespace: clusters
    spec:
      clusterName: shop
      replicas: 2
      management: {upgradeType: Replace}
      platform: {type: None}
      release: {image: "registry.example.com/ocp-release:4.20.0"}
      config:
        - name: extras
  in/cm.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: extras
      namespace: clusters
    data:
      config: |
        apiVersion: v1
        kind: Namespace
        metadata:
          name: shop
args: [render, in, --release, "4.20", --topology, hosted, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: nodepool-config-invalid, file: in/cm.yaml}]}}
