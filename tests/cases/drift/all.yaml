---
name: empty
about: nothing drifts in an empty workspace
source: machine-config-operator release-4.20, run
files:
  in/slipway.yaml: |
    format: 1
args: [drift, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      matches: true
      bootstrapName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      files: []
    - name: worker
      matches: true
      bootstrapName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      files: []
  findings: {$none: [{severity: error}]}
---
name: tls-agrees
about: bootstrap reads the APIServer
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Old
        old: {}
args: [drift, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      matches: true
      bootstrapName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      files: []
    - name: worker
      matches: true
      bootstrapName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      files: []
  findings: {$none: [{severity: error}]}
---
name: custom-pool-baseline
about: the verdict holds without templates
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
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
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-gpu-k
      labels:
        machineconfiguration.openshift.io/role: gpu
    spec:
      kernelArguments:
      - a
args: [drift, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: gpu
      matches: false
      bootstrapName: {$regex: "^rendered-gpu-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-gpu-[0-9a-f]{32}$"}
      files: []
    - name: master
      matches: true
      bootstrapName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      files: []
    - name: worker
      matches: true
      bootstrapName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      files: []
  findings: {$contains: [{severity: warning, rule: bootstrap-drift, object: MachineConfigPool/gpu}]}
---
name: image-second
about: the last Image wins in bootstrap
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - a.example.com
    ---
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: extra
    spec:
      registrySources:
        insecureRegistries:
        - b.example.com
args: [drift, in, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - name: master
      matches: false
      bootstrapName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      files: [/etc/containers/registries.conf]
    - name: worker
      matches: false
      bootstrapName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      clusterName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      files: [/etc/containers/registries.conf]
  findings:
    $contains:
      - {severity: error, rule: bootstrap-drift, object: MachineConfigPool/master}
      - {severity: error, rule: bootstrap-drift, object: MachineConfigPool/worker}
