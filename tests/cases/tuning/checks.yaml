---
name: huge-range
about: A range past any kernel is refused without being counted out.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-4000000000}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-invalid, field: spec.cpu.isolated}]}
---
name: annotation-as-yaml
about: The kubelet settings must be JSON.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast, annotations: {kubeletconfig.experimental: "maxPods: 500"}}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-invalid, message: {$regex: JSON}}]}
---
name: pool-selector-does-not-replace-the-pool
about: The node selector must match a pool even with machineConfigPoolSelector.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/cnf: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
      machineConfigPoolSelector: {pools.operator.machineconfiguration.openshift.io/worker: ""}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-no-pool, field: spec.nodeSelector}]}
---
name: pool-takes-another-role
about: The pool does not select the role that the node label gives.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/cnf: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: cnf, labels: {pool: cnf}}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, fast]}]
      nodeSelector: {matchLabels: {node-role.kubernetes.io/cnf: ""}}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-no-pool, message: {$regex: machineConfigLabel}}]}
---
name: shared-without-gate
about: Shared CPUs do nothing under the Default feature set.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: "0", shared: "1", isolated: 2-7}
      workloadHints: {mixedCpus: true}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: profile-field-ignored, field: spec.cpu.shared}]}
---
name: more-cpus-than-the-nodes
about: The Nodes have 8 CPUs.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-15}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: w1, labels: {node-role.kubernetes.io/worker: ""}}
    status: {capacity: {cpu: "8"}, nodeInfo: {architecture: amd64, kubeletVersion: v1.35.1}}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-exceeds-nodes, message: {$regex: CPUs 8-15}}]}
---
name: offline-cpus-are-not-counted
about: A Node does not count the CPUs that the profile took offline.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, offlined: 2-3, isolated: 4-9}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: w1, labels: {node-role.kubernetes.io/worker: ""}}
    status: {capacity: {cpu: "8"}, nodeInfo: {architecture: amd64, kubeletVersion: v1.35.1}}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$none: [{rule: profile-exceeds-nodes}, {rule: profile-cpus-unassigned}]}
---
name: more-pages-than-memory
about: Huge pages cannot take all of a node.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
      hugepages: {defaultHugepagesSize: 1G, pages: [{size: 1G, count: 64}]}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: w1, labels: {node-role.kubernetes.io/worker: ""}}
    status: {capacity: {cpu: "8", memory: 32Gi}, nodeInfo: {architecture: amd64, kubeletVersion: v1.35.1}}
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-exceeds-nodes, field: spec.hugepages.pages}]}
---
name: gap-between-sets
about: CPUs 2 and 3 are in no set.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 4-7}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: profile-cpus-unassigned, message: {$regex: CPUs 2-3}}]}
---
name: ovs-dpdk-unprotected
about: OVS-DPDK CPUs need partitioning or a strict reservation.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, ovsDpdk: 2-3, isolated: 4-7}
args: [render, in, --release, "5.0", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: profile-invalid, field: spec.cpu.ovsDpdk}]}
---
name: runtime-class
about: A pod can name the RuntimeClass that a profile gives.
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
    apiVersion: v1
    kind: Pod
    metadata: {name: dpdk, namespace: ran}
    spec: {runtimeClassName: performance-fast, containers: [{name: a, image: example.com/a}]}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: dra-mode-at-install
about: Only the running operator knows DRA mode, so an install renders another kubelet.conf.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast, annotations: {performance.openshift.io/dra-resource-management: "true"}}
    spec:
      nodeSelector: {node-role.kubernetes.io/master: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
args: [drift, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: bootstrap-drift, message: {$regex: DRA mode}}]}
