---
name: node-config-invalid
about: cgroup v1 was removed in 4.19.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: node-config-invalid, severity: error, object: Node/cluster}]}}
---
name: kubeletconfig-forbidden-field
about: The operator owns clusterDomain.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: domain
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {clusterDomain: example.com}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: kubeletconfig-forbidden-field, severity: error, object: KubeletConfig/domain}]}}
---
name: kubeletconfig-ignored-value
about: A zero never replaces a value of the template.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: pids
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {podPidsLimit: 0}
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: kubeletconfig-ignored-value, severity: warning, object: KubeletConfig/pids}]}}
---
name: kubeletconfig-limit
about: No suffix comes after 9.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: ninth
      annotations: {machineconfiguration.openshift.io/mc-name-suffix: "9"}
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {maxPods: 300}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tenth
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {maxPods: 310}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: kubeletconfig-limit, severity: error, object: KubeletConfig/tenth}]}}
---
name: runtimeconfig-limit
about: No suffix comes after 9.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: ninth
      annotations: {machineconfiguration.openshift.io/mc-name-suffix: "9"}
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      containerRuntimeConfig: {logLevel: info}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tenth
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      containerRuntimeConfig: {logLevel: debug}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: runtimeconfig-limit, severity: error, object: ContainerRuntimeConfig/tenth}]}}
---
name: runtimeconfig-invalid
about: A limit of fewer than 20 processes is refused.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: pids
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      containerRuntimeConfig: {pidsLimit: 19}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: runtimeconfig-invalid, severity: error, object: ContainerRuntimeConfig/pids}]}}
---
name: runtimeconfig-no-pool
about: No pool has the label that the selector asks for.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: logs
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/nobody: ""}
      containerRuntimeConfig: {logLevel: debug}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: runtimeconfig-no-pool, severity: error, object: ContainerRuntimeConfig/logs}]}}
---
name: bootstrap-multiple-configs
about: At install a pool takes one KubeletConfig at most.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: first
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {maxPods: 300}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: second
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {maxPods: 310}
args: [render, in, --release, "4.20", --mode, bootstrap, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: bootstrap-multiple-configs, severity: error}]}}
---
name: registries-invalid
about: Registries are either allowed or blocked.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries: [good.example.com]
        blockedRegistries: [bad.example.com]
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: registries-invalid, severity: error, object: Image/cluster}]}}
---
name: registries-payload-blocked
about: The registry of the release image cannot be blocked without a mirror.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata:
      name: version
    status:
      desired: {version: 4.20.1, image: "registry.example.com/ocp/release@sha256:abababababababababababababababababababababababababababababababab"}
    ---
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        blockedRegistries: [registry.example.com]
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: registries-payload-blocked, severity: warning, object: Image/cluster}]}}
