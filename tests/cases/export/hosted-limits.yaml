---
name: hosted-two-kubeletconfigs
about: One for all workers and one for a role meet in a NodePool, which takes only one.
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
about: HyperShift refuses two; the last does not win.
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
about: Only the key config is read, so this reaches no node.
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
about: A document of comments alone is decoded, and has no kind.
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
about: A selector for masters, written as an expression, must not land on the workers.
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
stdout: {$regex: 'mirror\.example\.test/apps'}
