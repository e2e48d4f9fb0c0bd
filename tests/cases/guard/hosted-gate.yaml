---
name: gate-hosted-second-nodepool
about: --fail-on reboot must not pass when a kernel argument changes for the second NodePool; --node-pool b reports the reboot
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  old/x.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: c
      namespace: clusters
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      pullSecret: {name: pull}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: a
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-a}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-a
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=0"
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: b
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-b}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-b
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=1"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: c
      namespace: clusters
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      pullSecret: {name: pull}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: a
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-a}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-a
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=0"
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: b
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-b}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-b
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=2"
args: [diff, old, new, --fail-on, reboot]
exit: {$any: [1, 2]}
---
name: gate-hosted-tuningconfig
about: --fail-on reboot must not pass when a PerformanceProfile in a NodePool's tuningConfig changes
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  old/x.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: c
      namespace: clusters
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      pullSecret: {name: pull}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: a
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-a}]
      tuningConfig: [{name: t}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-a
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=0"
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: b
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-b}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-b
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=1"
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: t
      namespace: clusters
    data:
      tuning: |
        apiVersion: performance.openshift.io/v2
        kind: PerformanceProfile
        metadata:
          name: p
        spec:
          cpu: {isolated: "4-7", reserved: "0-3"}
          additionalKernelArgs: [a=1]
          nodeSelector: {node-role.kubernetes.io/worker: ""}
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: c
      namespace: clusters
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      pullSecret: {name: pull}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: a
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-a}]
      tuningConfig: [{name: t}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-a
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=0"
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: b
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-b}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-b
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=1"
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: t
      namespace: clusters
    data:
      tuning: |
        apiVersion: performance.openshift.io/v2
        kind: PerformanceProfile
        metadata:
          name: p
        spec:
          cpu: {isolated: "4-7", reserved: "0-3"}
          additionalKernelArgs: [a=2]
          nodeSelector: {node-role.kubernetes.io/worker: ""}
args: [diff, old, new, --fail-on, reboot]
exit: {$any: [1, 2]}
---
name: gate-hosted-nodepool-image
about: --fail-on reboot must not pass when a NodePool's release image changes
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  old/x.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: c
      namespace: clusters
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      pullSecret: {name: pull}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: a
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.1-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-a}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-a
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=0"
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: b
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.1-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-b}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-b
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=1"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: c
      namespace: clusters
    spec:
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      pullSecret: {name: pull}
      services:
        - {service: APIServer, servicePublishingStrategy: {type: LoadBalancer}}
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: a
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-a}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-a
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=0"
    ---
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: b
      namespace: clusters
    spec:
      clusterName: c
      replicas: 3
      release: {image: "quay.io/openshift-release-dev/ocp-release:4.21.3-x86_64"}
      platform: {type: None}
      management: {upgradeType: InPlace}
      config: [{name: cfg-b}]
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cfg-b
      namespace: clusters
    data:
      config: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          name: 99-worker-x
          labels:
            machineconfiguration.openshift.io/role: worker
        spec:
          kernelArguments:
            - "a=1"
args: [diff, old, new, --fail-on, reboot]
exit: {$any: [1, 2]}
