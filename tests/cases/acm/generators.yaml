---
name: generator-takes-only-what-it-names
about: The library beside a generator holds more than it uses.
source: "policy-generator-plugin 5c92998, run; applying its policies is model-labelled"
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/time.yaml
  in/library/time.yaml: |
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
  in/library/unused.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-worker-time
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
                source: data:,server%20old.example.com%20iburst%0A
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server ntp1.example.com iburst
---
name: generator-patch-needs-no-name
about: "With one object in the file, a patch takes its identity, and merges as in Kustomize."
source: "policy-generator-plugin 5c92998, run; applying its policies is model-labelled"
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/kubelet.yaml
            patches:
              - spec:
                  kubeletConfig:
                    maxPods: 450
  in/library/kubelet.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 300
        podPidsLimit: 8192
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "(?s)maxPods\"?: 450.*podPidsLimit\"?: 8192"}
---
name: generator-uses-a-source-twice
about: "A single patch may rename the object, so one source with a placeholder serves two roles."
source: "policy-generator-plugin 5c92998, run; applying its policies is model-labelled"
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/time.yaml
            patches:
              - metadata:
                  name: 50-master-time
                  labels:
                    machineconfiguration.openshift.io/role: master
          - path: library/time.yaml
            patches:
              - metadata:
                  name: 50-worker-time
                  labels:
                    machineconfiguration.openshift.io/role: worker
  in/library/time.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: time
      labels:
        machineconfiguration.openshift.io/role: $mcp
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
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - {name: master, sources: {$contains: ["50-master-time"]}}
      - {name: worker, sources: {$contains: ["50-worker-time"], $none: [time]}}
---
name: generator-folder-is-flat
about: "A folder as path gives its own YAML files, and nothing from folders below it."
source: "policy-generator-plugin 5c92998, run; applying its policies is model-labelled"
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library
  in/library/time.yaml: |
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
  in/library/retired/time.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-worker-time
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
                source: data:,server%20old.example.com%20iburst%0A
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/chrony.conf]
exit: 0
stdout: |
  server ntp1.example.com iburst
---
name: generator-patch-edit-reboots
about: "Only the generator file changes, and the workers reboot."
source: "policy-generator-plugin 5c92998, run; applying its policies is model-labelled"
files:
  old/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  old/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/kubelet.yaml
            patches:
              - spec:
                  kubeletConfig:
                    maxPods: 350
  old/library/kubelet.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 300
        podPidsLimit: 8192
  new/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  new/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/kubelet.yaml
            patches:
              - spec:
                  kubeletConfig:
                    maxPods: 450
  new/library/kubelet.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 300
        podPidsLimit: 8192
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - {name: worker, reboot: true, files: [{path: /etc/kubernetes/kubelet.conf}]}
      - {name: master, changed: false}
---
name: generator-patch-fault-has-its-own-line
about: The generator passes a mistyped key on. The finding belongs in the patch.
source: "policy-generator-plugin 5c92998, run; applying its policies is model-labelled"
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/kubelet.yaml
            patches:
              - spec:
                  kubeletconfig:
                    maxPods: 450
  in/library/kubelet.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 300
        podPidsLimit: 8192
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-unknown-field, file: in/generator.yaml, line: 15}]}}
---
name: generator-path-is-missing
about: "The generator stops at a path that does not exist, so no policy is made."
source: "policy-generator-plugin 5c92998 refuses it, run; the finding is model-labelled"
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
      complianceType: mustonlyhave
    policies:
      - name: site
        manifests:
          - path: library/clock.yaml
  in/library/time.yaml: |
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
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, file: in/generator.yaml, line: 12}]}}
