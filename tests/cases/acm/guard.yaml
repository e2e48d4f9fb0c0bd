---
name: gate-policy-wrapper
about: "--fail-on reboot must not pass when a MachineConfig in a ConfigurationPolicy changes"
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  old/x.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata:
      name: t
    spec:
      remediationAction: enforce
      object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: machineconfiguration.openshift.io/v1
            kind: MachineConfig
            metadata:
              name: 99-worker-x
              labels:
                machineconfiguration.openshift.io/role: worker
            spec:
              kernelArguments:
                - "a=1"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata:
      name: t
    spec:
      remediationAction: enforce
      object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: machineconfiguration.openshift.io/v1
            kind: MachineConfig
            metadata:
              name: 99-worker-x
              labels:
                machineconfiguration.openshift.io/role: worker
            spec:
              kernelArguments:
                - "a=2"
args: [diff, old, new, --fail-on, reboot]
exit: {$any: [1, 2]}
---
name: report-shows-policy-edit
about: the review report shows the kernel argument that a changed ConfigurationPolicy brings
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  old/x.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata:
      name: t
    spec:
      remediationAction: enforce
      object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: machineconfiguration.openshift.io/v1
            kind: MachineConfig
            metadata:
              name: 99-worker-x
              labels:
                machineconfiguration.openshift.io/role: worker
            spec:
              kernelArguments:
                - "a=1"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata:
      name: t
    spec:
      remediationAction: enforce
      object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: machineconfiguration.openshift.io/v1
            kind: MachineConfig
            metadata:
              name: 99-worker-x
              labels:
                machineconfiguration.openshift.io/role: worker
            spec:
              kernelArguments:
                - "a=2"
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: "a=2"}
