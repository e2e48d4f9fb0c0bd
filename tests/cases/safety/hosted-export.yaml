---
name: export-hosted-checks-every-nodepool
about: an error in the second NodePool's config stops the export, as one in the first does
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/h.yaml: |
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
          kernelType: bogus
args: [export, in, --for, hosted, --out, out, -o, json]
exit: 1
---
name: export-hosted-master-by-expression
about: a KubeletConfig that selects master by matchExpressions does not go to the workers
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/h.yaml: |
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
  in/kc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: masters
    spec:
      machineConfigPoolSelector:
        matchExpressions: [{key: pools.operator.machineconfiguration.openshift.io/master, operator: Exists}]
      kubeletConfig: {maxPods: 50}
args: [export, in, --for, hosted, --out, out, -o, json]
exit: {$any: [0, 1]}
written:
  out/management/configmap_clusters_a-slipway-config.yaml: {$absent: true}
