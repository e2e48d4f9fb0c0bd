---
name: policy-delivers-a-machineconfig
about: An enforced Policy creates what its object-templates hold.
source: model-labelled
files:
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server ntp1.example.com iburst
---
name: policy-delivers-a-pool-and-its-kubelet
about: Objects from one Policy work together as plain ones do.
source: model-labelled
files:
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: KubeletConfig
                    metadata:
                      name: tuning
                    spec:
                      machineConfigPoolSelector:
                        matchLabels:
                          pools.operator.machineconfiguration.openshift.io/infra: ""
                      kubeletConfig:
                        maxPods: 120
args: [cat, in, --release, "4.20", --pool, infra, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "maxPods\"?: 120"}
---
name: policy-edit-reboots
about: An edit inside a mustonlyhave template reboots the pool.
source: model-labelled
files:
  old/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: mustonlyhave
                  objectDefinition:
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
  new/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: mustonlyhave
                  objectDefinition:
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
args: [diff, old, new, --release, "4.20", -o, json, --fail-on, reboot]
exit: 1
expect: {pools: {$contains: [{name: worker, reboot: true, files: [{path: /etc/chrony.conf}]}]}}
---
name: policy-action-decides
about: "The Policy's action wins over its template's. Informing and disabled Policies change nothing."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: a
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: a
            spec:
              remediationAction: inform
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 51-enforced
                      labels:
                        machineconfiguration.openshift.io/role: worker
                    spec:
                      config:
                        ignition:
                          version: 3.2.0
                      kernelArguments:
                        - audit=51
  in/b.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: b
      namespace: policies
    spec:
      disabled: false
      remediationAction: inform
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: b
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 52-informed
                      labels:
                        machineconfiguration.openshift.io/role: worker
                    spec:
                      config:
                        ignition:
                          version: 3.2.0
                      kernelArguments:
                        - audit=52
  in/c.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: c
      namespace: policies
    spec:
      disabled: true
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: c
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 53-disabled
                      labels:
                        machineconfiguration.openshift.io/role: worker
                    spec:
                      config:
                        ignition:
                          version: 3.2.0
                      kernelArguments:
                        - audit=53
  in/d.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: d
      namespace: policies
    spec:
      disabled: false
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: d
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 54-own-action
                      labels:
                        machineconfiguration.openshift.io/role: worker
                    spec:
                      config:
                        ignition:
                          version: 3.2.0
                      kernelArguments:
                        - audit=54
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        sources: {$contains: ["51-enforced", "54-own-action"], $none: ["52-informed", "53-disabled"]}
---
name: policy-inform-with-a-deploy-wave
about: "Under ZTP a Policy informs, and the lifecycle manager enforces those that have a deploy wave."
source: model-labelled
files:
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
      annotations:
        ran.openshift.io/ztp-deploy-wave: "10"
    spec:
      disabled: false
      remediationAction: inform
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: inform
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server ntp1.example.com iburst
---
name: policy-mustnothave-removes
about: mustnothave names an object to delete. Its fragment is no config.
source: model-labelled
files:
  old/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
  new/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: mustnothave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 50-worker-time
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect: {pools: {$contains: [{name: worker, reboot: true, files: [{path: /etc/chrony.conf}]}]}}
---
name: policy-musthave-keeps-old-list-items
about: musthave adds the new kernel argument and never removes the old one.
source: "the merge functions of config-policy-controller ecf24b4, run outside the controller; the rest is model-labelled"
files:
  old/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 50-worker-pages
                      labels:
                        machineconfiguration.openshift.io/role: worker
                    spec:
                      config:
                        ignition:
                          version: 3.2.0
                      kernelArguments:
                        - hugepages=16
  new/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 50-worker-pages
                      labels:
                        machineconfiguration.openshift.io/role: worker
                    spec:
                      config:
                        ignition:
                          version: 3.2.0
                      kernelArguments:
                        - hugepages=32
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools: {$contains: [{name: worker, reboot: true, kernelArguments: {added: ["hugepages=32"], removed: []}}]}
---
name: policy-dropping-a-template-removes-nothing
about: Without pruneObjectBehavior the object stays when its template goes. Only the added one changes the nodes.
source: model-labelled
files:
  old/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
  new/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: MachineConfig
                    metadata:
                      name: 50-master-motd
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
                                source: data:,hi%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect: {pools: {$contains: [{name: worker, changed: false}, {name: master, reboot: true}]}}
---
name: policy-raw-without-template-code
about: "object-templates-raw is the same list, as text."
source: model-labelled
files:
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates-raw: |
                - complianceType: musthave
                  objectDefinition:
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
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server ntp1.example.com iburst
---
name: policy-hub-template-from-a-configmap
about: "A hub template reads a ConfigMap in the Policy's namespace. toInt makes the quoted text a number."
source: model-labelled
files:
  in/sizes.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: sizes
      namespace: policies
    data:
      pods: "410"
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: machineconfiguration.openshift.io/v1
                    kind: KubeletConfig
                    metadata:
                      name: tuning
                    spec:
                      machineConfigPoolSelector:
                        matchLabels:
                          pools.operator.machineconfiguration.openshift.io/worker: ""
                      kubeletConfig:
                        maxPods: '{{hub fromConfigMap "" "sizes" "pods" | toInt hub}}'
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "maxPods\"?: 410\\b"}
---
name: placement-picks-the-policy
about: The folder has one ManagedCluster. Only the Policy whose Placement selects it applies.
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: cluster.open-cluster-management.io/v1
    kind: ManagedCluster
    metadata:
      name: east
      labels: {env: prod}
    spec: {hubAcceptsClient: true}
    ---
    apiVersion: cluster.open-cluster-management.io/v1beta2
    kind: ManagedClusterSetBinding
    metadata: {name: global, namespace: policies}
    spec: {clusterSet: global}
  in/prod.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: prod
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: prod
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
                                source: data:,server%20prod.example.com%20iburst%0A
    ---
    apiVersion: cluster.open-cluster-management.io/v1beta1
    kind: Placement
    metadata: {name: prod, namespace: policies}
    spec:
      predicates:
        - requiredClusterSelector:
            labelSelector:
              matchLabels: {env: prod}
    ---
    apiVersion: policy.open-cluster-management.io/v1
    kind: PlacementBinding
    metadata: {name: prod, namespace: policies}
    placementRef: {apiGroup: cluster.open-cluster-management.io, kind: Placement, name: prod}
    subjects:
      - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: prod}
  in/test.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: test
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: test
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
                                source: data:,server%20test.example.com%20iburst%0A
    ---
    apiVersion: cluster.open-cluster-management.io/v1beta1
    kind: Placement
    metadata: {name: test, namespace: policies}
    spec:
      predicates:
        - requiredClusterSelector:
            labelSelector:
              matchLabels: {env: test}
    ---
    apiVersion: policy.open-cluster-management.io/v1
    kind: PlacementBinding
    metadata: {name: test, namespace: policies}
    placementRef: {apiGroup: cluster.open-cluster-management.io, kind: Placement, name: test}
    subjects:
      - {apiGroup: policy.open-cluster-management.io, kind: Policy, name: test}
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server prod.example.com iburst
