---
name: compliance-type-misspelt
about: A template with an unknown complianceType does nothing.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthav
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: acm-policy-invalid, severity: error, line: 14}]}
---
name: lookup-is-unknown-and-its-neighbour-counts
about: In raw text too, only the item that needs a cluster is left out, and lines stay true.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates-raw: |
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: ['{{ (lookup "v1" "Node" "" "a").kind }}']}
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-b, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelType: rt}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: acm-template-unknown, severity: note, line: 14}, {rule: machineconfig-kernel-type, line: 25}]}
  coverage: {unchecked: {$contains: [{reason: unfilled}]}}
---
name: edit-of-an-unknown-template-fails-closed
about: A changed MachineConfig that needs a live cluster may reboot nodes.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: ['{{ (lookup "v1" "Node" "" "a").kind }}']}
  new/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: ['{{ (lookup "v1" "Node" "" "b").kind }}']}
args: [diff, old, new, --fail-on, reboot, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown}]}
---
name: edit-of-a-fragment-fails-closed
about: Without the pool beneath it, a fragment is not applied, and its change is unknown.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfigPool
                    metadata: {name: infra}
                    spec: {paused: true}
  new/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfigPool
                    metadata: {name: infra}
                    spec: {paused: false}
args: [diff, old, new, --fail-on, reboot, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown}]}
---
name: fragment-is-not-judged-as-whole
about: A pool without selectors can only be meant for one that exists.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfigPool
                    metadata: {name: infra}
                    spec: {paused: true}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: acm-not-applied, severity: note}]}
---
name: edit-of-an-informing-policy-is-a-change
about: Nodes stay idle, but the Policy is listed.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: inform
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: [a]}
  new/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: inform
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: [b]}
args: [diff, old, new, --fail-on, reboot, --release, "4.20", -o, json]
exit: 0
expect:
  objects: [{object: Policy/nodes, change: modified}]
---
name: edited-argument-stays
about: The old argument stays beside the new one.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: [a=1]}
  new/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: nodes, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: nodes}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelArguments: [a=2]}
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: acm-keeps-old-items, file: new/a.yaml, line: 19}]}
---
name: two-policies-undo-each-other
about: Both are enforced, and ask for different kernels.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: a, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: a}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelType: realtime}
  in/b.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: b, namespace: hub}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: b}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelType: default}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: acm-conflict, file: in/b.yaml}]}
---
name: later-wave-wins
about: Waves set the order, whatever that of the files, and are no conflict.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: a, namespace: hub, annotations: {ran.openshift.io/ztp-deploy-wave: "10"}}
    spec:
      disabled: false
      remediationAction: inform
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: a}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelType: realtime}
  in/b.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: b, namespace: hub, annotations: {ran.openshift.io/ztp-deploy-wave: "2"}}
    spec:
      disabled: false
      remediationAction: inform
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata: {name: b}
            spec:
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                    spec: {kernelType: rt}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: acm-wave-enforced}], $none: [{rule: acm-conflict}]}
---
name: generator-makes-sets-and-placements
about: A policy in a set is placed through the set, and plain labels become a selector.
source: model-labelled
files:
  in/kustomization.yaml: |
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata: {name: site}
    policyDefaults: {namespace: hub}
    policies:
      - {name: a, manifests: [{path: a.yaml}], placement: {labelSelector: {env: prod}}}
      - {name: b, manifests: [{path: a.yaml}], policySets: [all]}
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, namespace: shop}
    data: {mode: yes}
args: [convert, in, --release, "4.20", -o, json]
exit: 0
expect:
  objects:
    $set:
      - {kind: Policy, metadata: {name: a, namespace: hub}, spec: {remediationAction: inform}}
      - kind: Policy
        metadata: {name: b}
        spec:
          policy-templates:
            - objectDefinition: {spec: {object-templates: [{complianceType: musthave, objectDefinition: {data: {mode: "yes"}}}]}}
      - {kind: PolicySet, spec: {policies: [b]}}
      - kind: Placement
        metadata: {name: placement-a}
        spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchExpressions: [{key: env, operator: In, values: [prod]}]}}}]}
      - {kind: Placement, metadata: {name: placement-all}}
      - {kind: PlacementBinding, placementRef: {name: placement-a}, subjects: [{kind: Policy, name: a}]}
      - {kind: PlacementBinding, placementRef: {name: placement-all}, subjects: [{kind: PolicySet, name: all}]}
---
name: generator-renames-with-one-patch-only
about: With two patches, the renaming one matches nothing.
source: model-labelled
files:
  in/kustomization.yaml: |
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata: {name: site}
    policyDefaults: {namespace: hub}
    policies:
      - name: a
        manifests:
          - path: a.yaml
            patches:
              - data: {b: c}
              - metadata: {name: b}
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, namespace: shop}
    data: {mode: yes}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: kustomize-failed, file: in/generator.yaml, line: 11}]}
