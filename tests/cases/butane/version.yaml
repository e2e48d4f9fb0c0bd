---
name: version-4-8
about: The Butane version fixes the Ignition version; empty sections are left out.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.8.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.2.0"}}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: version-4-13
about: The Butane version fixes the Ignition version; empty sections are left out.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.13.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.2.0"}}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: version-4-14
about: The Butane version fixes the Ignition version; empty sections are left out.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.14.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.4.0"}}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: version-4-18
about: The Butane version fixes the Ignition version; empty sections are left out.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.18.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.4.0"}}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: version-4-19
about: The Butane version fixes the Ignition version; empty sections are left out.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.19.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.5.0"}}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: version-4-22
about: The Butane version fixes the Ignition version; empty sections are left out.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.22.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.5.0"}}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
