---
name: static-memory-manager-without-reservation
about: The message has the sum that the kubelet wants.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {memoryManagerPolicy: Static}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: [{rule: kubelet-will-not-start, line: 6, message: {$regex: 1124Mi}}]
---
name: custom-pool-keeps-the-default
about: The pool infra has its own kubelet.conf, with 250 pods.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {maxPods: 500}
  in/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: infra}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}]
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: kubeletconfig-not-inherited, file: in/a.yaml, line: 5}]}
---
name: more-pods-than-addresses
about: A /24 has no room for 500 pods.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {maxPods: 500}
  in/b.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata: {name: cluster}
    spec: {clusterNetwork: [{cidr: 10.128.0.0/14, hostPrefix: 24}]}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: max-pods-above-addresses, file: in/a.yaml, line: 6}]}
---
name: image-from-a-blocked-registry
about: Nodes refuse the pull.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec: {containers: [{name: app, image: "a.example/web:1"}]}
  in/b.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata: {name: cluster}
    spec: {registrySources: {blockedRegistries: [a.example]}}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: image-blocked, file: in/a.yaml, line: 4}]}
---
name: tag-under-a-digest-mirror
about: The mirror is not asked for a tag, and the source is never contacted.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec: {containers: [{name: app, image: "a.example/web:1"}]}
  in/b.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: a}
    spec: {imageDigestMirrors: [{source: a.example, mirrors: [m.example], mirrorSourcePolicy: NeverContactSource}]}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: image-not-mirrored, file: in/a.yaml, line: 4}]}
