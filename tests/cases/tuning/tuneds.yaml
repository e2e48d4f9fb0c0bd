---
name: includes-itself
about: TuneD skips the include.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [main]
            include=site
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-include-cycle, line: 9}]}
---
name: line-without-equals
about: The finding is at the line of the text.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [main]
            include=openshift-node
            [bootloader]
            nosmt
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: tuned-invalid, line: 11}]}
---
name: include-misspelt
about: The included name lacks its prefix.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [main]
            include=openshift-node-fast
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-profile-missing, message: {$regex: openshift-node-fast}}], $none: [{rule: tuned-overrides-profile}]}
---
name: outranks-the-profile
about: A sysctl takes all arguments away.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [main]
            include=openshift-node
            [sysctl]
            vm.swappiness=1
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-overrides-profile, object: Tuned/site}]}
---
name: worker-role-beside-a-custom-pool
about: Two pools select the role, so the operator writes no arguments.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: infra, labels: {pool: infra}}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}]
      nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ""}}
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-not-applied, object: PerformanceProfile/fast}]}
  generated: {$none: [{metadata: {name: {$regex: ^50-nto}}}]}
---
name: nodes-disagree
about: One node gets another line, so the pool gets none.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [main]
            include=openshift-node-performance-fast
            [bootloader]
            cmdline_a=+a
      recommend:
        - {profile: site, priority: 19, match: [{label: odd}]}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: w1, labels: {node-role.kubernetes.io/worker: ""}}
    status: {capacity: {cpu: "8"}, nodeInfo: {architecture: amd64, kubeletVersion: v1.35.1}}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: w2, labels: {node-role.kubernetes.io/worker: "", odd: ""}}
    status: {capacity: {cpu: "8"}, nodeInfo: {architecture: amd64, kubeletVersion: v1.35.1}}
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-not-applied, object: Tuned/site}]}
  pools: {$contains: [{name: worker, tuning: {applied: false}}]}
---
name: other-namespace
about: The operator never sees it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: default}
    spec:
      profile:
        - name: site
          data: |
            [bootloader]
            cmdline=a
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-not-applied, field: metadata.namespace}]}
  generated: {$none: [{metadata: {name: 50-nto-worker}}]}
---
name: function-decides
about: An unknown line is no green.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [bootloader]
            cmdline=a=${f:exec:hostname}
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-line-unknown, line: 9, message: {$regex: the function exec runs}}]}
  coverage: {unchecked: {$contains: [{reason: not-modelled, line: 9}]}}
---
name: unknown-line-edited
about: The guard fails closed.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [bootloader]
            cmdline=a=${f:exec:hostname}
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
  new/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [bootloader]
            cmdline=a=${f:exec:date}
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown}]}
---
name: unknown-line-left-alone
about: A sysctl beside an unknown line reboots nothing.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [bootloader]
            cmdline=a=${f:exec:hostname}
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
  new/a.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [bootloader]
            cmdline=a=${f:exec:hostname}
            [sysctl]
            vm.swappiness=1
      recommend:
        - {profile: site, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: config-outlives-its-line
about: The operator leaves the MachineConfig alone once the nodes go by a label.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
  new/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: site, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile:
        - name: site
          data: |
            [main]
            include=openshift-node-performance-fast
            [sysctl]
            vm.swappiness=1
      recommend:
        - {profile: site, priority: 19, match: [{label: node-role.kubernetes.io/worker}]}
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools: {$contains: [{name: worker, changed: false}]}
