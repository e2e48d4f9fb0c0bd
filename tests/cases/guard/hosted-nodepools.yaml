---
name: hosted-rows
about: Each NodePool is a pool at its own release, the one in view is worker, and there is no master.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.20.5-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [render, in, -o, json]
exit: 0
expect: {pools: [{name: worker, nodePool: a, release: "4.22"}, {name: b, nodePool: b, release: "4.20"}]}
---
name: hosted-own-release-own-name
about: A 4.20 and a 4.22 NodePool do not render the same name.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.20.5-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [render, in]
exit: 0
stdout: {$regex: '(?s)a \(4\.22\)  (rendered-worker-\w+).*b \(4\.20\)  (?!\1)rendered-worker-'}
---
name: hosted-view
about: --node-pool narrows the view, and worker is then that NodePool.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.20.5-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [render, in, --node-pool, b, -o, json]
exit: 0
expect: {pools: [{name: worker, nodePool: b}]}
---
name: hosted-role-names-nodepool
about: A config whose role names a NodePool reaches that one alone.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: edge-gpu, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-gpu, labels: {machineconfiguration.openshift.io/role: gpu}}
    spec: {kernelArguments: [quiet]}
args: [render, in, -o, json]
exit: 0
expect: {pools: [{sources: {$none: ["50-gpu"]}}, {sources: {$contains: ["50-gpu"]}}], findings: []}
---
name: hosted-role-master
about: A config for masters reaches no node.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-master, labels: {machineconfiguration.openshift.io/role: master}}
    spec: {kernelArguments: [quiet]}
args: [render, in, -o, json]
exit: 0
expect: {findings: [{rule: machineconfig-no-pool, severity: warning, message: {$regex: "no masters"}}]}
---
name: hosted-minimum-above-nodepool
about: A minimum above a NodePool's release is a warning, also without Nodes.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      configuration: {featureGate: {featureSet: TechPreviewNoUpgrade}, node: {minimumKubeletVersion: 1.34.0}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.20.5-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [kubelets, in, -o, json]
exit: 0
expect:
  findings:
    $contains: [{rule: kubelet-minimum-above-release, severity: warning, message: {$regex: 'NodePool b .*1\.33'}}]
    $none: [{message: {$regex: "NodePool a "}}]
---
name: hosted-minimum-names-nodepool
about: The summary names the NodePool that the minimum cuts off.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      configuration: {featureGate: {featureSet: TechPreviewNoUpgrade}, node: {minimumKubeletVersion: 1.34.0}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.20.5-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [kubelets, in]
exit: 0
stdout: {$regex: "cuts off the nodes of b"}
---
name: hosted-own-nodes
about: Each NodePool has the Nodes with its label.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: a1, labels: {node-role.kubernetes.io/worker: "", hypershift.openshift.io/nodePool: a}}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: b1, labels: {node-role.kubernetes.io/worker: "", hypershift.openshift.io/nodePool: b}}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: b2, labels: {node-role.kubernetes.io/worker: "", hypershift.openshift.io/nodePool: b}}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: a1, labels: {node-role.kubernetes.io/worker: "", hypershift.openshift.io/nodePool: a}}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: b1, labels: {node-role.kubernetes.io/worker: "", hypershift.openshift.io/nodePool: b}}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: b2, labels: {node-role.kubernetes.io/worker: "", hypershift.openshift.io/nodePool: b}}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-b, labels: {machineconfiguration.openshift.io/role: b}}
    spec: {kernelArguments: [quiet]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect: {pools: [{nodeCount: 1, reboot: false}, {nodeCount: 2, reboot: true, rollout: {waves: [[b1], [b2]]}}]}
---
name: hosted-guard-in-view
about: With --node-pool, only that NodePool counts.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-b, labels: {machineconfiguration.openshift.io/role: b}}
    spec: {kernelArguments: [quiet]}
args: [diff, old, new, --fail-on, reboot, -o, json, --node-pool, a]
exit: 0
expect: {pools: [{nodePool: a, changed: false}]}
---
name: hosted-harmless
about: More replicas, another registry for the same release and a new NodePool disrupt nothing.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 5
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "mirror.example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: c, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect: {pools: [{changed: false, nodeCount: 5}, {changed: false}, {presence: added, changed: false}]}
---
name: hosted-control-plane-upgrade
about: An upgrade of the control plane alone leaves the nodes as they are.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.21.3-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.21.3-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.21.3-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect: {pools: [{changed: false}]}
---
name: hosted-nodepool-removed
about: A removed NodePool loses its nodes.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect: {pools: [{changed: false}, {name: b, presence: removed, drain: true}]}
---
name: hosted-replace
about: A new mirror only reloads in place, but gives new nodes to a NodePool that replaces them.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: Replace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      imageContentSources: [{source: a.example.com/x, mirrors: [b.example.com/x]}]
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: Replace}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect: {pools: [{changed: true, reboot: false}, {reboot: true}]}
---
name: hosted-proxy
about: The HostedCluster's proxy reboots every NodePool.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      configuration: {proxy: {httpProxy: "http://proxy.example.com"}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect: {pools: [{reboot: true}, {reboot: true}]}
---
name: hosted-unseen-configmap
about: Naming a ConfigMap that the workspace lacks may change anything.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: elsewhere}]
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect: {pools: [{reboot: false}, {reboot: true}]}
---
name: hosted-tuned
about: A Tuned with other kernel arguments reboots its NodePool.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      tuningConfig: [{name: t}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: t, namespace: clusters}
    data:
      tuning: |
        apiVersion: tuned.openshift.io/v1
        kind: Tuned
        metadata: {name: pages}
        spec:
          profile: [{name: pages, data: "[bootloader]\ncmdline_pages=hugepages=1"}]
          recommend: [{profile: pages, priority: 20}]
  new/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.22.1-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      tuningConfig: [{name: t}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: t, namespace: clusters}
    data:
      tuning: |
        apiVersion: tuned.openshift.io/v1
        kind: Tuned
        metadata: {name: pages}
        spec:
          profile: [{name: pages, data: "[bootloader]\ncmdline_pages=hugepages=2"}]
          recommend: [{profile: pages, priority: 20}]
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: disruption-not-allowed, object: NodePool/b}], $none: [{object: NodePool/a}]}}
---
name: hosted-upgrade
about: An upgrade takes each NodePool from its own release.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: edge, namespace: clusters}
    spec:
      release: {image: "example.com/release:4.21.3-multi"}
      platform: {type: None}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: a, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.21.3-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: b, namespace: clusters}
    spec:
      clusterName: edge
      replicas: 2
      release: {image: "example.com/release:4.20.5-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [upgrade, in, --to, "4.22", -o, json]
exit: 0
expect:
  pools: [
    {name: worker, defaults: {$none: [{field: failSwapOn}]}}, {name: b, defaults: {$contains: [{field: failSwapOn}]}}]
