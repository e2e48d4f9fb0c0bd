---
name: arbiter-on-4-18
about: The arbiter role came with 4.19.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: edge}
    spec:
      machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: arbiter}}
      nodeSelector: {matchLabels: {edge: ""}}
args: [validate, in, --release, "4.18", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: pool-without-worker, severity: error, field: "spec.machineConfigSelector"}]}}
---
name: boot-images-azure-4-20
about: Azure came with 4.21.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata: {name: cluster}
    spec:
      managementState: Managed
      managedBootImages:
        machineManagers: [{resource: machinesets, apiGroup: machine.openshift.io, selection: {mode: All}}]
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata: {name: cluster}
    spec: {}
    status: {platformStatus: {type: Azure}}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error, field: "spec.managedBootImages"}]}}
---
name: boot-images-azure
about: From 4.21 it passes.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata: {name: cluster}
    spec:
      managementState: Managed
      managedBootImages:
        machineManagers: [{resource: machinesets, apiGroup: machine.openshift.io, selection: {mode: All}}]
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata: {name: cluster}
    spec: {}
    status: {platformStatus: {type: Azure}}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{rule: cluster-policy}]}}
---
name: boot-images-platform-unknown
about: Without a platform nobody can tell.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata: {name: cluster}
    spec:
      managementState: Managed
      managedBootImages:
        machineManagers: [{resource: machinesets, apiGroup: machine.openshift.io, selection: {mode: All}}]
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: admission-undecided, severity: note, field: "spec.managedBootImages"}]}}
---
name: control-plane-boot-images
about: vSphere has no managed boot images for the control plane.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata: {name: cluster}
    spec:
      managementState: Managed
      managedBootImages:
        machineManagers: [{resource: controlplanemachinesets, apiGroup: machine.openshift.io, selection: {mode: All}}]
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata: {name: cluster}
    spec: {}
    status: {platformStatus: {type: VSphere}}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error, field: "spec.managedBootImages"}]}}
---
name: stream-not-offered
about: A pool names a stream that the cluster lists.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: edge}
    spec:
      machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: worker}}
      nodeSelector: {matchLabels: {edge: ""}}
      osImageStream: {name: rhel-11}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: OSImageStream
    metadata: {name: cluster}
    spec: {}
    status: {availableStreams: [{name: rhel-9}]}
args: [validate, in, --release, "5.0", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error, field: "spec.osImageStream.name"}]}}
---
name: primary-network-added
about: The label can only be set on create.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop, labels: {k8s.ovn.org/primary-user-defined-network: ""}}
    spec: {}
  old/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
    spec: {}
args: [validate, in, --release, "4.21", --previous, old, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error}]}}
---
name: gateway-crd
about: The Ingress Operator owns these from 4.19.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: things.gateway.networking.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
    spec:
      group: gateway.networking.k8s.io
      scope: Namespaced
      names: {kind: Thing, plural: things}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
args: [validate, in, --release, "4.19", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error, field: "spec.group"}]}}
---
name: gateway-crd-4-18
about: On 4.18 anyone may install them.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: things.gateway.networking.k8s.io, annotations: {api-approved.kubernetes.io: unapproved}}
    spec:
      group: gateway.networking.k8s.io
      scope: Namespaced
      names: {kind: Thing, plural: things}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
args: [validate, in, --release, "4.18", -o, json]
exit: 0
expect: {findings: {$none: [{rule: cluster-policy}]}}
---
name: service-cidr
about: The service network cannot grow.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: ServiceCIDR
    metadata: {name: more}
    spec: {cidrs: [10.9.0.0/16]}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error, field: "spec"}]}}
---
name: egress-ip-mark
about: OVN-Kubernetes sets the mark.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: EgressIP
    metadata: {name: a, annotations: {k8s.ovn.org/egressip-mark: "5"}}
    spec: {egressIPs: [192.0.2.1], namespaceSelector: {}}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error}]}}
---
name: operator-network-policy
about: The operator keeps its own NetworkPolicies.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: default-deny, namespace: openshift-machine-config-operator}
    spec: {podSelector: {}}
args: [validate, in, --release, "5.0", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: cluster-policy, severity: error, field: "metadata.name"}]}}
