---
name: hosted-two-kubeletconfigs
about: "One for all workers and one for a role meet in a NodePool, which takes only one."
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/nto.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: all}
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
      kubeletConfig: {maxPods: 300}
  in/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: db}
    spec:
      machineConfigPoolSelector:
        matchLabels: {pools.operator.machineconfiguration.openshift.io/db: ""}
      kubeletConfig: {maxPods: 100}
args: [export, in, --for, hosted, --out, out, -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{severity: error, rule: export-hosted-limit}]}}
---
name: nodepool-two-kubeletconfigs
about: "HyperShift refuses two; the last does not win."
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/nto.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config:
        - name: one
        - name: two
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: one, namespace: clusters}
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: KubeletConfig
        metadata: {name: a}
        spec:
          machineConfigPoolSelector:
            matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
          kubeletConfig: {maxPods: 300}
  in/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: two, namespace: clusters}
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: KubeletConfig
        metadata: {name: b}
        spec:
          machineConfigPoolSelector:
            matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}
          kubeletConfig: {podPidsLimit: 8192}
args: [validate, in, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: nodepool-config-invalid}]}}
---
name: hosted-second-profile-in-configmap
about: The NodePool has a PerformanceProfile already.
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/nto.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      tuningConfig:
        - name: one
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: one, namespace: clusters}
    data:
      tuning: |
        apiVersion: performance.openshift.io/v2
        kind: PerformanceProfile
        metadata: {name: old}
        spec:
          cpu: {reserved: "0-1", isolated: "2-7"}
          nodeSelector: {node-role.kubernetes.io/worker: ""}
  in/b.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      cpu: {reserved: "0-1", isolated: "2-7"}
      nodeSelector: {node-role.kubernetes.io/worker: ""}
args: [export, in, --for, hosted, --out, out, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: export-hosted-limit}]}}
---
name: nodepool-tuning-under-wrong-key
about: A tuning ConfigMap needs the key tuning.
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/nto.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      tuningConfig:
        - name: one
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: one, namespace: clusters}
    data:
      config: |
        apiVersion: performance.openshift.io/v2
        kind: PerformanceProfile
        metadata: {name: fast}
        spec:
          cpu: {reserved: "0-1", isolated: "2-7"}
          nodeSelector: {node-role.kubernetes.io/worker: ""}
args: [validate, in, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error}]}}
---
name: nodepool-config-under-wrong-key
about: "Only the key config is read, so this reaches no node."
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/config.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config:
        - name: one
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: one, namespace: clusters}
    data:
      config.yaml: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 50-a
          labels: {machineconfiguration.openshift.io/role: worker}
        spec:
          kernelArguments: [quiet]
args: [validate, in, -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$contains: [{severity: {$any: [warning, error]}}]}}
---
name: nodepool-config-comment-document
about: "A document of comments alone is decoded, and has no kind."
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/config.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config:
        - name: one
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: one, namespace: clusters}
    data:
      config: |
        # Kept in git
        ---
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 50-a
          labels: {machineconfiguration.openshift.io/role: worker}
        spec:
          kernelArguments: [quiet]
args: [validate, in, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: nodepool-config-invalid}]}}
---
name: hosted-master-by-expression
about: "A selector for masters, written as an expression, must not land on the workers."
source: "model-labelled: openshift/hypershift hypershift-operator/controllers/nodepool/config.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: m}
    spec:
      machineConfigPoolSelector:
        matchExpressions: [{key: pools.operator.machineconfiguration.openshift.io/master, operator: Exists}]
      kubeletConfig: {maxPods: 300}
args: [export, in, --for, hosted, --out, out, -o, json]
exit: {$any: [0, 1]}
expect: {files: {$none: [{$regex: slipway-config}]}}
---
name: hosted-fips
about: spec.fips reaches the nodes through 30-fips.
source: "model-labelled: openshift/hypershift control-plane-operator/controllers/hostedcontrolplane/manifests/ignition.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
      fips: true
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [render, in, -o, json]
exit: 0
expect: {pools: {$contains: [{name: worker, spec: {fips: true}}]}}
---
name: hosted-mirrors
about: spec.imageContentSources reaches registries.conf.
source: "model-labelled: openshift/hypershift support/globalconfig/imagecontentsource.go"
files:
  in/hc.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata: {name: heron, namespace: clusters}
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      pullSecret: {name: heron-pull-secret}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
      imageContentSources:
        - source: registry.example.test/apps
          mirrors: [mirror.example.test/apps]
  in/np.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata: {name: heron-db, namespace: clusters}
    spec:
      clusterName: heron
      replicas: 2
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.20.0-multi"}
      platform: {type: None}
      management: {upgradeType: InPlace}
args: [cat, in, --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: {$regex: "mirror\\.example\\.test/apps"}
---
name: agent-config-is-no-manifest-install
about: "No cluster has the kind AgentConfig, and the bootstrap would wait for it for good."
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agent_config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
  in/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-a
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [quiet]
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [openshift/99_slipway_machineconfig_50-a.yaml]}
---
name: agent-config-without-name
about: "The installer needs no name there, so the export goes through."
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agent_config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
  in/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-a
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [quiet]
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: agent-reads-only-openshift
about: The agent-based installer never reads manifests/.
source: "model-labelled: openshift/installer pkg/asset/agent/manifests/extramanifests.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
  in/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-a
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [quiet]
  in/cno.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata: {name: cluster}
    spec:
      defaultNetwork:
        ovnKubernetesConfig:
          gatewayConfig: {routingViaHost: true}
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {files: {$none: [{$regex: "^manifests/"}]}}
---
name: install-mirror-set-of-the-installer
about: imageDigestSources makes an object of this name. Two versions stop the bootstrap.
source: "model-labelled: openshift/installer pkg/asset/manifests/imagedigestmirrorset.go; openshift/library-go pkg/operator/render/options/config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    imageDigestSources:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
          - mirror.example.test:5000/ocp/release
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata: {name: image-digest-mirror}
    spec:
      imageDigestMirrors:
        - source: registry.example.test/apps
          mirrors: [mirror.example.test/apps]
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {files: {$none: [{$regex: "99_slipway_"}]}}
---
name: install-pull-secret
about: The installer always writes this Secret.
source: "model-labelled: openshift/installer pkg/asset/manifests/operators.go; openshift/library-go pkg/operator/render/options/config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/a.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: pull-secret, namespace: openshift-config}
    type: kubernetes.io/dockerconfigjson
    stringData: {.dockerconfigjson: "{}"}
args: [export, in, --for, install, --out, out, --release, "4.20", --include-secrets, -o, json]
exit: {$any: [0, 1]}
expect: {files: {$none: [{$regex: "99_slipway_"}]}}
---
name: install-arbiter-ssh
about: The arbiter has an SSH config of the installer too.
source: "model-labelled: openshift/installer pkg/asset/machines/arbiter.go; openshift/library-go pkg/operator/render/options/config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 2
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        provisioningNetwork: Disabled
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: redfish-virtualmedia://bmc-0.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-1
            role: master
            bootMACAddress: 02:00:5e:aa:00:01
            bmc:
              address: redfish-virtualmedia://bmc-1.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-2
            role: arbiter
            bootMACAddress: 02:00:5e:aa:00:02
            bmc:
              address: redfish-virtualmedia://bmc-2.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
    arbiter:
      name: arbiter
      replicas: 1
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-arbiter-ssh
      labels: {machineconfiguration.openshift.io/role: arbiter}
    spec:
      config:
        ignition: {version: 3.2.0}
        passwd:
          users:
            - name: core
              sshAuthorizedKeys: ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE1PQ0tNT0NLTU9DS01PQ0tNT0NLTU9DS01PQ0tNT0NL other@example.test"]
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [openshift/99_openshift-machineconfig_99-arbiter-ssh.yaml]}
---
name: install-machineconfiguration-with-own-boot-image
about: "With a boot image of its own, the installer writes MachineConfiguration cluster."
source: "model-labelled: openshift/installer pkg/asset/manifests/mco.go; openshift/library-go pkg/operator/render/options/config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
        platform:
          aws:
            amiID: ami-0123456789abcdef0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 10.0.0.0/16
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      aws:
        region: eu-west-1
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata: {name: cluster}
    spec: {managementState: Managed}
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {files: {$none: [{$regex: "99_slipway_"}]}}
---
name: install-osimagestream
about: "With the gate OSStreams, the installer writes OSImageStream cluster."
source: "model-labelled: openshift/installer pkg/asset/manifests/osimagestream.go; openshift/library-go pkg/operator/render/options/config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    featureSet: TechPreviewNoUpgrade
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1alpha1
    kind: OSImageStream
    metadata: {name: cluster}
    spec: {defaultStream: rhel-10}
args: [export, in, --for, install, --out, out, --release, "4.22", -o, json]
exit: {$any: [0, 1]}
expect: {files: {$none: [{$regex: "99_slipway_"}]}}
---
name: install-scheduler-drops-schedulable-masters
about: Without workers the installer sets mastersSchedulable. This file replaces that one and does not.
source: "model-labelled: openshift/installer pkg/asset/manifests/scheduler.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata: {name: cluster}
    spec: {profile: HighNodeUtilization}
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$contains: [{severity: {$any: [warning, error]}, object: Scheduler/cluster}]}}
---
name: cluster-dns-from-old-spelling
about: serviceCIDR is the old spelling of serviceNetwork.
source: "model-labelled: openshift/installer pkg/types/conversion/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      serviceCIDR: 172.31.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "172\\.31\\.0\\.10"}
---
name: apply-crd-and-its-object
about: "The first apply fails whatever the order, since kinds are looked up before anything is sent. Say so."
source: "kubectl 1.32 against kube-apiserver 1.34.3, run"
files:
  in/crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: tags.example.test}
    spec:
      group: example.test
      scope: Cluster
      names: {kind: Tag, plural: tags}
      versions:
        - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
  in/a.yaml: |
    apiVersion: example.test/v1
    kind: Tag
    metadata: {name: a}
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{object: Tag/a}]}}
---
name: apply-runtimeclass-before-pod
about: The server refuses a pod whose RuntimeClass comes later.
source: "kubectl 1.32 against kube-apiserver 1.34.3, run"
files:
  in/a.yaml: |
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: kata}
    handler: kata
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: p, namespace: shop}
    spec: {runtimeClassName: kata, containers: [{name: a, image: registry.example.test/a}]}
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
written: {out/kustomization.yaml: {$regex: "runtimeclass_kata[\\s\\S]*pod_shop_p"}}
---
name: apply-local-config
about: Kustomize leaves out an object with this annotation.
source: "kubectl 1.32 against kube-apiserver 1.34.3, run"
files:
  in/a.json: "{\"apiVersion\": \"v1\", \"kind\": \"ConfigMap\", \"metadata\": {\"name\": \"local\", \"namespace\": \"default\", \"annotations\": {\"config.kubernetes.io/local-config\": \"true\"}}, \"data\": {\"a\": \"b\"}}"
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect:
  $any:
    - {skipped: {$contains: [{object: ConfigMap/local}]}}
    - {findings: {$contains: [{severity: warning, object: ConfigMap/local}]}}
---
name: apply-job-from-a-cluster
about: "The selector holds the UID that the old cluster gave the Job, so the server refuses it."
source: "kubectl 1.32 against kube-apiserver 1.34.3, run"
files:
  in/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: once, namespace: shop, uid: 11111111-1111-1111-1111-111111111111}
    spec:
      selector: {matchLabels: {batch.kubernetes.io/controller-uid: 11111111-1111-1111-1111-111111111111}}
      template:
        metadata: {labels: {batch.kubernetes.io/controller-uid: 11111111-1111-1111-1111-111111111111, batch.kubernetes.io/job-name: once}}
        spec:
          restartPolicy: Never
          containers: [{name: a, image: registry.example.test/a}]
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
written: {out/job_shop_once.yaml: {$regex: "\\A(?![\\s\\S]*controller-uid)"}}
---
name: sarif-result-has-a-location
about: GitHub refuses a file in which one result has no location.
source: "model-labelled: github/docs sarif-support-for-code-scanning.md; github/codeql-action issue 2459"
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-rt
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelType: realtime
  in/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-devel
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      extensions: [kernel-devel]
args: [validate, in, --release, "4.20", -o, sarif]
exit: 1
expect:
  runs: [{results: {$contains: [{ruleId: machineconfig-kernel-devel}], $none: [{locations: {$absent: true}}]}}]
---
name: sarif-short-description
about: GitHub lists shortDescription as required.
source: "model-labelled: github/docs sarif-support-for-code-scanning.md"
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-a
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArgs: [quiet]
args: [validate, in, --release, "4.20", -o, sarif]
exit: 1
expect:
  runs:
    - tool: {driver: {rules: {$contains: [{id: schema-unknown-field, shortDescription: {text: {$regex: "."}}}]}}}
---
name: pattern-large-unicode-repeat
about: "Go compiles this pattern; RE2 needs more than its default memory."
source: "Go 1.26 regexp, run; the finding is model-labelled"
files:
  in/crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: tags.example.test}
    spec:
      group: example.test
      scope: Cluster
      names: {kind: Tag, plural: tags}
      versions:
        - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {v: {type: string, pattern: '^[\p{L}\p{N}]{1,512}$'}}}}}}}
  in/a.yaml: |
    apiVersion: example.test/v1
    kind: Tag
    metadata: {name: a}
    spec:
      v: "a#"
args: [validate, in, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-pattern}]}}
