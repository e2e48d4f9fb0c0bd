---
name: baseline-empty-4.18
about: "an empty workspace: stand-in templates and every generated MachineConfig"
source: machine-config-operator release-4.18, run
files:
  in/slipway.yaml: |
    format: 1
args: [render, in, --release, "4.18", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "01-master-container-runtime", "01-master-kubelet", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.4.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-worker", "01-worker-container-runtime", "01-worker-kubelet", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.4.0"}}
  generated:
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "6967b7cf95b36188b43d6a921d8e47c31fd830201366d8c95d1db85da0ed6f28"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "6967b7cf95b36188b43d6a921d8e47c31fd830201366d8c95d1db85da0ed6f28"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "6967b7cf95b36188b43d6a921d8e47c31fd830201366d8c95d1db85da0ed6f28"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "6967b7cf95b36188b43d6a921d8e47c31fd830201366d8c95d1db85da0ed6f28"}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-empty-4.19
about: "an empty workspace: stand-in templates and every generated MachineConfig"
source: machine-config-operator release-4.19, run
files:
  in/slipway.yaml: |
    format: 1
args: [render, in, --release, "4.19", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "01-master-container-runtime", "01-master-kubelet", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-worker", "01-worker-container-runtime", "01-worker-kubelet", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: dc03978095c5adc07a07429ddc2f6b9e7f520a3a469eae7e2a08c76cc95d4da0}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: dc03978095c5adc07a07429ddc2f6b9e7f520a3a469eae7e2a08c76cc95d4da0}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: dc03978095c5adc07a07429ddc2f6b9e7f520a3a469eae7e2a08c76cc95d4da0}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: dc03978095c5adc07a07429ddc2f6b9e7f520a3a469eae7e2a08c76cc95d4da0}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-empty-4.20
about: "an empty workspace: stand-in templates and every generated MachineConfig"
source: machine-config-operator release-4.20, run
files:
  in/slipway.yaml: |
    format: 1
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "00-override-master-generated-crio-default-ulimits", "01-master-container-runtime",
        "01-master-kubelet", "50-master-auto-sizing-disabled", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-override-worker-generated-crio-default-ulimits", "00-worker", "01-worker-container-runtime",
        "01-worker-kubelet", "50-worker-auto-sizing-disabled", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata:
        name: "00-override-master-generated-crio-default-ulimits"
        labels: {machineconfiguration.openshift.io/role: master}
      spec:
        config:
          storage:
            files:
              - path: /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,W2NyaW9dCiAgW2NyaW8ucnVudGltZV0KICAgIGRlZmF1bHRfdWxpbWl0cyA9IFsibm9maWxlPTEwNDg1NzYiXQo="
    - metadata:
        name: "00-override-worker-generated-crio-default-ulimits"
        labels: {machineconfiguration.openshift.io/role: worker}
      spec:
        config:
          storage:
            files:
              - path: /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,W2NyaW9dCiAgW2NyaW8ucnVudGltZV0KICAgIGRlZmF1bHRfdWxpbWl0cyA9IFsibm9maWxlPTEwNDg1NzYiXQo="
    - metadata: {name: "50-master-auto-sizing-disabled", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/node-sizing-enabled.env
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,Tk9ERV9TSVpJTkdfRU5BQkxFRD1mYWxzZQpTWVNURU1fUkVTRVJWRURfTUVNT1JZPTFHaQpTWVNURU1fUkVTRVJWRURfQ1BVPTUwMG0KU1lTVEVNX1JFU0VSVkVEX0VTPTFHaQo="
    - metadata: {name: "50-worker-auto-sizing-disabled", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/node-sizing-enabled.env
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,Tk9ERV9TSVpJTkdfRU5BQkxFRD1mYWxzZQpTWVNURU1fUkVTRVJWRURfTUVNT1JZPTFHaQpTWVNURU1fUkVTRVJWRURfQ1BVPTUwMG0KU1lTVEVNX1JFU0VSVkVEX0VTPTFHaQo="
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-empty-4.21
about: "an empty workspace: stand-in templates and every generated MachineConfig"
source: machine-config-operator release-4.21, run
files:
  in/slipway.yaml: |
    format: 1
args: [render, in, --release, "4.21", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "01-master-container-runtime", "01-master-kubelet", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-worker", "01-worker-container-runtime", "01-worker-kubelet", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "416c301fe96ca625bd5861c08b3ca78ff3761bae1bf4a53b91bb3e1b73698d60"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "7515feec12554ec66014c6af1f15f0a1de829113219ec2676358a372f386de73"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "416c301fe96ca625bd5861c08b3ca78ff3761bae1bf4a53b91bb3e1b73698d60"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "7515feec12554ec66014c6af1f15f0a1de829113219ec2676358a372f386de73"}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-empty-4.22
about: "an empty workspace: stand-in templates and every generated MachineConfig"
source: machine-config-operator release-4.22, run
files:
  in/slipway.yaml: |
    format: 1
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "01-master-container-runtime", "01-master-kubelet", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-worker", "01-worker-container-runtime", "01-worker-kubelet", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "70f7bb4fd473a21e059da35e77ee076c198a85099bbc5b096f74fd78ed59e1da"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: afa2b020f5ec8f53d9537334550687825c322cea702a03b2b74afbc645b97e79}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "70f7bb4fd473a21e059da35e77ee076c198a85099bbc5b096f74fd78ed59e1da"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: afa2b020f5ec8f53d9537334550687825c322cea702a03b2b74afbc645b97e79}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-empty-5.0
about: "an empty workspace: stand-in templates and every generated MachineConfig"
source: machine-config-operator release-5.0, run
files:
  in/slipway.yaml: |
    format: 1
args: [render, in, --release, "5.0", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "01-master-container-runtime", "01-master-kubelet", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-worker", "01-worker-container-runtime", "01-worker-kubelet", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "2db0a48b6be35196abeacfe09e6519d43b8a55d141901ba86d5e4e9424d8b0c3"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "9897691fcd92edaccaa13cd29212344c789890e108c2f7a44bc597923732c09e"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"']
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "2db0a48b6be35196abeacfe09e6519d43b8a55d141901ba86d5e4e9424d8b0c3"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "9897691fcd92edaccaa13cd29212344c789890e108c2f7a44bc597923732c09e"}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-bootstrap-infra
about: bootstrap gives a custom pool cgroup arguments and a registries MachineConfig
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
args: [render, in, --release, "4.20", --mode, bootstrap, -o, json]
exit: 0
expect:
  pools:
    - name: infra
      renderedName: {$regex: "^rendered-infra-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-override-worker-generated-crio-default-ulimits", "00-worker", "01-worker-container-runtime",
        "01-worker-kubelet", "50-worker-auto-sizing-disabled", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries", "97-infra-generated-kubelet",
        "98-infra-generated-kubelet", "99-infra-generated-registries"]
      spec:
        kernelArguments: [
          systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0, systemd.unified_cgroup_hierarchy=1,
          'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "00-override-master-generated-crio-default-ulimits", "01-master-container-runtime",
        "01-master-kubelet", "50-master-auto-sizing-disabled", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-override-worker-generated-crio-default-ulimits", "00-worker", "01-worker-container-runtime",
        "01-worker-kubelet", "50-worker-auto-sizing-disabled", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata:
        name: "00-override-master-generated-crio-default-ulimits"
        labels: {machineconfiguration.openshift.io/role: master}
      spec:
        config:
          storage:
            files:
              - path: /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,W2NyaW9dCiAgW2NyaW8ucnVudGltZV0KICAgIGRlZmF1bHRfdWxpbWl0cyA9IFsibm9maWxlPTEwNDg1NzYiXQo="
    - metadata:
        name: "00-override-worker-generated-crio-default-ulimits"
        labels: {machineconfiguration.openshift.io/role: worker}
      spec:
        config:
          storage:
            files:
              - path: /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,W2NyaW9dCiAgW2NyaW8ucnVudGltZV0KICAgIGRlZmF1bHRfdWxpbWl0cyA9IFsibm9maWxlPTEwNDg1NzYiXQo="
    - metadata: {name: "50-master-auto-sizing-disabled", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/node-sizing-enabled.env
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,Tk9ERV9TSVpJTkdfRU5BQkxFRD1mYWxzZQpTWVNURU1fUkVTRVJWRURfTUVNT1JZPTFHaQpTWVNURU1fUkVTRVJWRURfQ1BVPTUwMG0KU1lTVEVNX1JFU0VSVkVEX0VTPTFHaQo="
    - metadata: {name: "50-worker-auto-sizing-disabled", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/node-sizing-enabled.env
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,Tk9ERV9TSVpJTkdfRU5BQkxFRD1mYWxzZQpTWVNURU1fUkVTRVJWRURfTUVNT1JZPTFHaQpTWVNURU1fUkVTRVJWRURfQ1BVPTUwMG0KU1lTVEVNX1JFU0VSVkVEX0VTPTFHaQo="
    - metadata: {name: "97-infra-generated-kubelet", labels: {machineconfiguration.openshift.io/role: infra}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "98-infra-generated-kubelet", labels: {machineconfiguration.openshift.io/role: infra}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - {metadata: {name: "99-infra-generated-registries", labels: {machineconfiguration.openshift.io/role: infra}}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-cluster-infra
about: the cluster gives a custom pool neither
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: infra
      renderedName: {$regex: "^rendered-infra-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-override-worker-generated-crio-default-ulimits", "00-worker", "01-worker-container-runtime",
        "01-worker-kubelet", "50-worker-auto-sizing-disabled", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries", "97-infra-generated-kubelet",
        "98-infra-generated-kubelet"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "00-override-master-generated-crio-default-ulimits", "01-master-container-runtime",
        "01-master-kubelet", "50-master-auto-sizing-disabled", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-override-worker-generated-crio-default-ulimits", "00-worker", "01-worker-container-runtime",
        "01-worker-kubelet", "50-worker-auto-sizing-disabled", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
  generated:
    - metadata:
        name: "00-override-master-generated-crio-default-ulimits"
        labels: {machineconfiguration.openshift.io/role: master}
      spec:
        config:
          storage:
            files:
              - path: /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,W2NyaW9dCiAgW2NyaW8ucnVudGltZV0KICAgIGRlZmF1bHRfdWxpbWl0cyA9IFsibm9maWxlPTEwNDg1NzYiXQo="
    - metadata:
        name: "00-override-worker-generated-crio-default-ulimits"
        labels: {machineconfiguration.openshift.io/role: worker}
      spec:
        config:
          storage:
            files:
              - path: /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,W2NyaW9dCiAgW2NyaW8ucnVudGltZV0KICAgIGRlZmF1bHRfdWxpbWl0cyA9IFsibm9maWxlPTEwNDg1NzYiXQo="
    - metadata: {name: "50-master-auto-sizing-disabled", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/node-sizing-enabled.env
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,Tk9ERV9TSVpJTkdfRU5BQkxFRD1mYWxzZQpTWVNURU1fUkVTRVJWRURfTUVNT1JZPTFHaQpTWVNURU1fUkVTRVJWRURfQ1BVPTUwMG0KU1lTVEVNX1JFU0VSVkVEX0VTPTFHaQo="
    - metadata: {name: "50-worker-auto-sizing-disabled", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/node-sizing-enabled.env
                mode: 420
                contents:
                  source: "data:text/plain;charset=utf-8;base64,Tk9ERV9TSVpJTkdfRU5BQkxFRD1mYWxzZQpTWVNURU1fUkVTRVJWRURfTUVNT1JZPTFHaQpTWVNURU1fUkVTRVJWRURfQ1BVPTUwMG0KU1lTVEVNX1JFU0VSVkVEX0VTPTFHaQo="
    - metadata: {name: "97-infra-generated-kubelet", labels: {machineconfiguration.openshift.io/role: infra}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - metadata: {name: "97-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "97-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
    - metadata: {name: "98-infra-generated-kubelet", labels: {machineconfiguration.openshift.io/role: infra}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - metadata: {name: "98-master-generated-kubelet", labels: {machineconfiguration.openshift.io/role: master}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - metadata: {name: "98-worker-generated-kubelet", labels: {machineconfiguration.openshift.io/role: worker}}
      spec:
        config:
          storage:
            files:
              - path: /etc/kubernetes/kubelet.conf
                mode: 420
                contents: {source: {$sha256: "62ff5bd357dbb1ed940b4218a9f35fab1239568fe36209214636b78858f6b0a5"}}
    - {metadata: {name: "99-master-generated-registries", labels: {machineconfiguration.openshift.io/role: master}}}
    - {metadata: {name: "99-worker-generated-registries", labels: {machineconfiguration.openshift.io/role: worker}}}
  findings: {$none: [{severity: error}]}
---
name: baseline-user-config
about: without templates the merge still holds, and exact is false
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-chrony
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
            contents:
              source: data:text/plain;charset=utf-8;base64,cG9vbCBudHAuZXhhbXBsZS5jb20gaWJ1cnN0CmRyaWZ0ZmlsZSAvdmFyL2xpYi9jaHJvbnkvZHJpZnQKbWFrZXN0ZXAgMS4wIDMKcnRjc3luYwpsb2dkaXIgL3Zhci9sb2cvY2hyb255Cg==
            overwrite: true
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-rt
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelType: realtime
      kernelArguments:
      - nosmt
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - name: master
      renderedName: {$regex: "^rendered-master-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-master", "00-override-master-generated-crio-default-ulimits", "01-master-container-runtime",
        "01-master-kubelet", "50-master-auto-sizing-disabled", "97-master-generated-kubelet",
        "98-master-generated-kubelet", "99-master-generated-registries"]
      spec:
        kernelArguments: [systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: default
        fips: false
        config: {ignition: {version: "3.5.0"}}
    - name: worker
      renderedName: {$regex: "^rendered-worker-[0-9a-f]{32}$"}
      exact: false
      sources: [
        "00-override-worker-generated-crio-default-ulimits", "00-worker", "01-worker-container-runtime",
        "01-worker-kubelet", "50-worker-auto-sizing-disabled", "50-worker-rt", "97-worker-generated-kubelet",
        "98-worker-generated-kubelet", "99-worker-chrony", "99-worker-generated-registries"]
      spec:
        kernelArguments: [nosmt, systemd.unified_cgroup_hierarchy=1, 'cgroup_no_v1="all"', psi=0]
        extensions: []
        kernelType: realtime
        fips: false
        config:
          ignition: {version: "3.5.0"}
          storage:
            files:
              $contains:
                - $exact:
                    overwrite: true
                    path: /etc/chrony.conf
                    contents:
                      source: "data:text/plain;charset=utf-8;base64,cG9vbCBudHAuZXhhbXBsZS5jb20gaWJ1cnN0CmRyaWZ0ZmlsZSAvdmFyL2xpYi9jaHJvbnkvZHJpZnQKbWFrZXN0ZXAgMS4wIDMKcnRjc3luYwpsb2dkaXIgL3Zhci9sb2cvY2hyb255Cg=="
                    mode: 420
  findings: {$none: [{severity: error}]}
---
name: unit-leaves-compression-of-file-at-its-path
about: Only a later entry for the file decides how it is compressed. A unit of the same name is another entry.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 3.4.0}
        storage:
          files:
          - {path: /etc/systemd/system/a.service, contents: {compression: gzip, source: 'data:;base64,H4sIAAAAAAAAA4sOzcssieUCAFmA6TwHAAAA'}}
        systemd: {units: [{name: a.service, enabled: true}]}
args: [cat, in, --release, "4.21", --pool, worker, --path, /etc/systemd/system/a.service]
exit: 0
stdout: "[Unit]\n"
