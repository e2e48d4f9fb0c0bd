---
name: runbook-eus
about: Between two EUS releases the workers are paused, so each of their nodes reboots once in place of twice.
source: model-labelled
files:
  in/nodes.yaml: |
    apiVersion: v1
    kind: Node
    metadata: {name: a, labels: {node-role.kubernetes.io/worker: ""}}
    status: {nodeInfo: {kubeletVersion: v1.33.4}}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: b, labels: {node-role.kubernetes.io/worker: ""}}
    status: {nodeInfo: {kubeletVersion: v1.33.4}}
args: [upgrade, in, --release, "4.20", --to, "4.22", -o, markdown]
exit: 0
stdout: {$regex: '(?s)saves 2 node reboots.*Pause worker.*Upgrade to 4.21.*eus-4.22.*Upgrade to 4.22.*Unpause worker'}
---
name: runbook-odd-start
about: From an odd release nothing is paused.
source: model-labelled
files:
  in/gate.yaml: "{apiVersion: config.openshift.io/v1, kind: FeatureGate, metadata: {name: cluster}, spec: {}}"
args: [upgrade, in, --release, "4.19", --to, "4.21", -o, html]
exit: 0
stdout: {$regex: '(?s)\A(?!.*Pause worker).*stable-4.20.*stable-4.21'}
---
name: runbook-blockers-first
about: A blocker is the first step, and fails the command.
source: model-labelled
files:
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata: {name: cluster}
    spec: {featureSet: TechPreviewNoUpgrade}
args: [upgrade, in, --release, "4.21", --to, "4.22", -o, markdown]
exit: 1
stdout: {$regex: '(?s)is blocked.*1\\?\. Remove a blocker.*TechPreviewNoUpgrade'}
