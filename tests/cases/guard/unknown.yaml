---
name: changed-chart-may-reboot
about: A chart that is not rendered holds a MachineConfig, so a change of it does not pass the guard.
source: model-labelled
files:
  old/Chart.yaml: &chart "apiVersion: v2\nname: nodes\nversion: 1.0.0\n"
  new/Chart.yaml: *chart
  old/templates/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    spec: {kernelArguments: [{{ .Values.a }}]}
  new/templates/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    spec: {kernelArguments: [{{ .Values.b }}]}
args: [diff, old, new, --release, "4.21", --fail-on, reboot, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown, severity: error}]}
---
name: pool-selects-other-nodes
about: Without Nodes, nothing tells which nodes leave or join the pool, and reboot for its config.
source: model-labelled
files:
  old/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: infra}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}]
      nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ""}}
  old/m.yaml: &same1 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: infra}}
    spec: {kernelArguments: [a=1]}
  new/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: infra}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}]
      nodeSelector: {matchLabels: {node-role.kubernetes.io/edge: ""}}
  new/m.yaml: *same1
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
---
name: pool-like-worker-selects-other-nodes
about: A node that moves between pools with the same config does not reboot.
source: model-labelled
files:
  old/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: infra}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}]
      nodeSelector: {matchLabels: {node-role.kubernetes.io/infra: ""}}
  new/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: infra}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}]
      nodeSelector: {matchLabels: {node-role.kubernetes.io/edge: ""}}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: secret-that-a-policy-reads
about: A Secret is never resolved, but a change to it changes the MachineConfig that reads it.
source: model-labelled
files:
  old/p.yaml: &same1 |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: p, namespace: pol}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
      - objectDefinition:
          apiVersion: policy.open-cluster-management.io/v1
          kind: ConfigurationPolicy
          metadata: {name: p}
          spec:
            object-templates:
            - complianceType: musthave
              objectDefinition:
                apiVersion: machineconfiguration.openshift.io/v1
                kind: MachineConfig
                metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                spec: {kernelArguments: ['{{hub fromSecret "" "site" "k" hub}}']}
  old/s.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: site, namespace: pol}
    stringData: {k: one}
  new/p.yaml: *same1
  new/s.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: site, namespace: pol}
    stringData: {k: two}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: unfilled, mayReachNodes: true}]
---
name: secret-that-no-policy-reads
about: The policy names another Secret.
source: model-labelled
files:
  old/p.yaml: &same1 |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: p, namespace: pol}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
      - objectDefinition:
          apiVersion: policy.open-cluster-management.io/v1
          kind: ConfigurationPolicy
          metadata: {name: p}
          spec:
            object-templates:
            - complianceType: musthave
              objectDefinition:
                apiVersion: machineconfiguration.openshift.io/v1
                kind: MachineConfig
                metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                spec: {kernelArguments: ['{{hub fromSecret "" "site" "k" hub}}']}
  old/s.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: other, namespace: pol}
    stringData: {k: one}
  new/p.yaml: *same1
  new/s.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: other, namespace: pol}
    stringData: {k: two}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: another-release-under-one-dump
about: The templates of the dump hide what an upgrade does, so it is unknown.
source: model-labelled
files:
  old/slipway.yaml: |
    release: "4.21"
  new/slipway.yaml: |
    release: "4.22"
  old/c.yaml: &same1 |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  new/c.yaml: *same1
args: [diff, old, new, --fail-on, reboot, -o, json, --cluster, dump]
exit: 1
use: {dump: small-dump}
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
---
name: policy-goes-to-other-clusters
about: With no clusters in the folder, nothing tells which ones now get the MachineConfig.
source: model-labelled
files:
  old/p.yaml: &same1 |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: p, namespace: pol}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
      - objectDefinition:
          apiVersion: policy.open-cluster-management.io/v1
          kind: ConfigurationPolicy
          metadata: {name: p}
          spec:
            object-templates:
            - complianceType: musthave
              objectDefinition:
                apiVersion: machineconfiguration.openshift.io/v1
                kind: MachineConfig
                metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
                spec: {kernelArguments: [a=1]}
  old/b.yaml: &same2 |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PlacementBinding
    metadata: {name: b, namespace: pol}
    placementRef: {name: sites, kind: Placement, apiGroup: cluster.open-cluster-management.io}
    subjects: [{name: p, kind: Policy, apiGroup: policy.open-cluster-management.io}]
  old/s.yaml: |
    apiVersion: cluster.open-cluster-management.io/v1beta1
    kind: Placement
    metadata: {name: sites, namespace: pol}
    spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {env: dev}}}}]}
  new/p.yaml: *same1
  new/b.yaml: *same2
  new/s.yaml: |
    apiVersion: cluster.open-cluster-management.io/v1beta1
    kind: Placement
    metadata: {name: sites, namespace: pol}
    spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {env: prod}}}}]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
---
name: harmless-policy-goes-to-other-clusters
about: This policy configures no node.
source: model-labelled
files:
  old/p.yaml: &same1 |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata: {name: p, namespace: pol}
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
      - objectDefinition:
          apiVersion: policy.open-cluster-management.io/v1
          kind: ConfigurationPolicy
          metadata: {name: p}
          spec:
            object-templates:
            - complianceType: musthave
              objectDefinition:
                apiVersion: v1
                kind: ConfigMap
                metadata: {name: c, namespace: a}
                data: {k: "1"}
  old/b.yaml: &same2 |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PlacementBinding
    metadata: {name: b, namespace: pol}
    placementRef: {name: sites, kind: Placement, apiGroup: cluster.open-cluster-management.io}
    subjects: [{name: p, kind: Policy, apiGroup: policy.open-cluster-management.io}]
  old/s.yaml: |
    apiVersion: cluster.open-cluster-management.io/v1beta1
    kind: Placement
    metadata: {name: sites, namespace: pol}
    spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {env: dev}}}}]}
  new/p.yaml: *same1
  new/b.yaml: *same2
  new/s.yaml: |
    apiVersion: cluster.open-cluster-management.io/v1beta1
    kind: Placement
    metadata: {name: sites, namespace: pol}
    spec: {predicates: [{requiredClusterSelector: {labelSelector: {matchLabels: {env: prod}}}}]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: source-of-policy-gen-template
about: The generator delivers the source that it names, and not the spare one.
source: model-labelled
files:
  old/kustomization.yaml: &same1 |
    generators: [g.yaml]
  old/g.yaml: &same2 |
    apiVersion: ran.openshift.io/v1
    kind: PolicyGenTemplate
    metadata: {name: g, namespace: z}
    spec: {mcp: master, sourceFiles: [{fileName: m.yaml, policyName: p}]}
  old/source-crs/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  old/source-crs/spare.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 60-c, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [c]}
  new/kustomization.yaml: *same1
  new/g.yaml: *same2
  new/source-crs/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [b]}
  new/source-crs/spare.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 60-c, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [d]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: unused, file: new/source-crs/m.yaml}]
---
name: source-of-a-var
about: A MachineConfig names a var whose source changes.
source: model-labelled
files:
  old/kustomization.yaml: &same1 |
    resources: [m.yaml, c.yaml]
    vars: [{name: V, objref: {kind: ConfigMap, name: c, apiVersion: v1}, fieldref: {fieldpath: data.k}}]
  old/m.yaml: &same2 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: ["a=$(V)"]}
  old/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  new/kustomization.yaml: *same1
  new/m.yaml: *same2
  new/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "2"}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-built, mayReachNodes: true}]
---
name: source-of-a-var-that-no-node-uses
about: No node configuration names the var.
source: model-labelled
files:
  old/kustomization.yaml: &same1 |
    resources: [m.yaml, c.yaml]
    vars: [{name: V, objref: {kind: ConfigMap, name: c, apiVersion: v1}, fieldref: {fieldpath: data.k}}]
  old/m.yaml: &same2 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  old/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  new/kustomization.yaml: *same1
  new/m.yaml: *same2
  new/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "2"}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: values-outside-the-chart
about: A values file beside a chart that is not rendered may be meant for it.
source: model-labelled
files:
  old/charts/nodes/Chart.yaml: &same1 |
    apiVersion: v2
    name: nodes
    version: 1.0.0
  old/values-prod.yaml: |
    size: 1
  old/mkdocs.yml: &same2 |
    site_name: a
  new/charts/nodes/Chart.yaml: *same1
  new/values-prod.yaml: |
    size: 2
  new/mkdocs.yml: *same2
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-built, mayReachNodes: true}]
---
name: other-files-beside-the-chart
about: Neither a comment in the values nor the settings of another program change the chart.
source: model-labelled
files:
  old/charts/nodes/Chart.yaml: &same1 |
    apiVersion: v2
    name: nodes
    version: 1.0.0
  old/values-prod.yaml: |
    size: 1
  old/mkdocs.yml: |
    site_name: a
  new/charts/nodes/Chart.yaml: *same1
  new/values-prod.yaml: |
    # Production
    size: 1
  new/mkdocs.yml: |
    site_name: b
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: kata-config-without-settings
about: With no selector, the operator installs its runtime on every worker.
source: model-labelled
files:
  old/n.yaml: &same1 "{apiVersion: v1, kind: Namespace, metadata: {name: a}}\n"
  new/n.yaml: *same1
  new/a.yaml: |
    {apiVersion: kataconfiguration.openshift.io/v1, kind: KataConfig, metadata: {name: a}, spec: {}}
args: [diff, old, new, --release, "4.21", --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
---
name: image-based-upgrade
about: The stage Upgrade reboots the node into another image.
source: model-labelled
files:
  old/n.yaml: &same1 "{apiVersion: v1, kind: Namespace, metadata: {name: a}}\n"
  new/n.yaml: *same1
  new/a.yaml: |
    {apiVersion: lca.openshift.io/v1, kind: ImageBasedUpgrade, metadata: {name: upgrade}, spec: {stage: Upgrade}}
args: [diff, old, new, --release, "4.21", --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
---
name: changed-jsonnet-may-reboot
about: Argo CD evaluates the Jsonnet files of a folder, and Slipway does not.
source: model-labelled
files:
  old/a.jsonnet: |
    {apiVersion: 'machineconfiguration.openshift.io/v1', kind: 'MachineConfig', spec: {kernelArguments: ['a=' + 1]}}
  new/a.jsonnet: |
    {apiVersion: 'machineconfiguration.openshift.io/v1', kind: 'MachineConfig', spec: {kernelArguments: ['a=' + 2]}}
args: [diff, old, new, --release, "4.21", --fail-on, reboot, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown, severity: error}]}
