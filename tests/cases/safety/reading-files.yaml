---
name: read-upper-case-extension
about: MC.YAML is read, or a finding says that it is not
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/MC.YAML: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelType: bogus
      kernelArguments:
        - "a=1"
args: [validate, in, --strict, -o, json]
exit: {$any: [0, 1]}
stdout: {$regex: 'MC\.YAML'}
---
name: read-nothing
about: --strict does not pass a folder from which nothing was read
source: model-labelled
files:
  in/must-gather.tar.gz: x
args: [validate, in, --strict, -o, json]
exit: {$any: [1, 2]}
---
name: read-empty-cluster
about: --cluster with a folder that holds only a tarball is reported
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  mg/must-gather.tar.gz: x
args: [validate, in, --strict, --cluster, mg]
exit: {$any: [1, 2]}
---
name: read-cluster-scoped-resources
about: a git folder named cluster-scoped-resources does not hide its siblings without a word
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/cluster-scoped-resources/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/machineconfigs/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelType: bogus
      kernelArguments:
        - "a=1"
args: [validate, in, --strict, -o, json]
exit: 1
---
name: read-second-butane-document
about: a second document in a Butane file is read or reported
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/a.bu: |
    variant: openshift
    version: 4.21.0
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [a=1]
    ---
    variant: openshift
    version: 4.21.0
    metadata:
      name: 99-master-x
      labels:
        machineconfiguration.openshift.io/role: master
    openshift:
      kernel_arguments: [a=2]
args: [convert, in, -o, json]
exit: {$any: [0, 1]}
expect: {$any: [{findings: {$contains: [{severity: {$any: [warning, error]}}]}}, {objects: [{}, {}]}]}
---
name: read-manifest-after-kustomization
about: a manifest after a Kustomization document in all.yaml is read or reported
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/all.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: []
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelType: bogus
      kernelArguments:
        - "a=1"
args: [validate, in, --strict, -o, json]
exit: 1
---
name: read-pasted-prompt
about: "a manifest below a pasted [user@host ~]$ prompt fails --strict, as kubectl refuses it"
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/a.yaml: |
    [core@bastion ~]$ cat mc.yaml
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
args: [validate, in, --strict, -o, json]
exit: 1
---
name: read-slipway-yml
about: slipway.yml is taken, or warned of
source: model-labelled
files:
  in/slipway.yml: |
    release: "4.18"
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
args: [validate, in, --strict, -o, json]
exit: {$any: [0, 1]}
expect: {$any: [{findings: {$contains: [{severity: {$any: [warning, error]}}]}}, {release: "4.18"}]}
