---
name: hosted-api-address-in-service-network
about: "The NodePort address of a hosted API server lies in the guest's service network, so HyperShift calls the cluster invalid."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: shop
      namespace: clusters
    spec:
      release:
        image: quay.io/openshift-release-dev/ocp-release:4.20.4-multi
      pullSecret: {name: pull}
      platform: {type: None}
      etcd:
        managementType: Managed
        managed:
          storage: {type: PersistentVolume}
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
          - cidr: 10.132.0.0/14
        serviceNetwork:
          - cidr: 172.31.0.0/16
      services:
        - service: APIServer
          servicePublishingStrategy:
            type: NodePort
            nodePort:
              address: 172.31.8.20
        - {service: OAuthServer, servicePublishingStrategy: {type: Route}}
        - {service: Konnectivity, servicePublishingStrategy: {type: Route}}
        - {service: Ignition, servicePublishingStrategy: {type: Route}}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: hosted-network-overlap, severity: error, file: in/a.yaml, field: {$regex: "nodePort\\.address|serviceNetwork"}}]}
---
name: worker-config-on-compact-cluster
about: "With no workers every node is in the pool master, so a worker config reaches no node."
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata:
      name: shop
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
    pullSecret: '{"auths":{"registry.example.com":{"auth":"dXNlcjpwYXNz"}}}'
  in/a.yaml: |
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
exit: 0
expect: {findings: {$contains: [{rule: config-reaches-no-node, severity: warning, file: in/a.yaml, object: MachineConfig/50-worker-time}]}}
---
name: one-name-for-two-roles
about: "The master and the worker copy share a name, so the masters lose theirs. The message must say so, and not ask to remove one."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-registry-ca
      labels:
        machineconfiguration.openshift.io/role: master
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/pki/ca-trust/source/anchors/lab.crt
              mode: 420
              overwrite: true
              contents:
                source: data:,lab%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-registry-ca
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
            - path: /etc/pki/ca-trust/source/anchors/lab.crt
              mode: 420
              overwrite: true
              contents:
                source: data:,lab%0A
args: [validate, in, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect:
  findings:
    $contains:
      - severity: {$any: [warning, error]}
        file: in/a.yaml
        object: MachineConfig/50-registry-ca
        message: {$regex: master}
---
name: one-eviction-threshold-clears-the-rest
about: Setting one hard threshold turns off the defaults for disk and inodes.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        evictionHard:
          memory.available: 500Mi
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{rule: kubelet-eviction-defaults, severity: warning, file: in/a.yaml, field: {$regex: "^spec\\.kubeletConfig\\.evictionHard"}}]
---
name: allowed-registries-omit-the-platform
about: "An allow list without quay.io, registry.redhat.io and the internal registry stops their pulls on every node."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries:
          - registry.example.com
args: [validate, in, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect:
  findings:
    $contains:
      - rule: registries-omit-platform
        severity: {$any: [warning, error]}
        file: in/a.yaml
        field: {$regex: "^spec\\.registrySources\\.allowedRegistries"}
---
name: second-operator-group
about: "openshift-operators has an OperatorGroup already. With a second, no operator there installs or updates."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    metadata:
      name: reports
      namespace: openshift-operators
    spec: {}
args: [validate, in, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect:
  findings: {$contains: [{rule: operator-group-conflict, severity: {$any: [warning, error]}, file: in/a.yaml, object: OperatorGroup/reports}]}
---
name: monitoring-config-unknown-key
about: From 4.18 the monitoring operator refuses a key that it does not know.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cluster-monitoring-config
      namespace: openshift-monitoring
    data:
      config.yaml: |
        enableUserWorkload: true
        grafana:
          nodeSelector:
            node-role.kubernetes.io/infra: ""
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: monitoring-config-invalid, severity: error, file: in/a.yaml, line: {$any: [7, 9]}}]}}
---
name: budget-blocks-the-drain
about: "One replica under minAvailable 1 can never be evicted, so the rollout stops at its node."
source: model-labelled
files:
  old/a.yaml: |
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
  old/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: 1
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/web:1
  old/budget.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: web
      namespace: shop
    spec:
      minAvailable: 1
      selector:
        matchLabels: {app: web}
  new/a.yaml: |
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
                source: data:,server%20ntp2.example.com%20iburst%0A
  new/web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: 1
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          containers:
            - name: app
              image: registry.example.com/web:1
  new/budget.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: web
      namespace: shop
    spec:
      minAvailable: 1
      selector:
        matchLabels: {app: web}
args: [diff, old, new, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect:
  findings:
    $contains: [{rule: drain-blocked, severity: {$any: [warning, error]}, file: new/budget.yaml, object: PodDisruptionBudget/web}]
---
name: musthave-adds-the-file-again
about: "musthave keeps the old list item beside the edited one. Two files then have one path, and the pool degrades."
source: "the merge functions of config-policy-controller ecf24b4, run outside the controller; the finding is model-labelled"
files:
  old/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
  new/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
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
                                source: data:,server%20ntp2.example.com%20iburst%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect:
  findings:
    $contains: [{severity: {$any: [warning, error]}, file: new/policy.yaml, message: {$regex: "(?i)mustonlyhave"}}]
---
name: scc-granted-in-another-namespace
about: The binding names the service account under an old namespace. The finding should lead to that binding.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: 1
      selector:
        matchLabels: {app: web}
      template:
        metadata:
          labels: {app: web}
        spec:
          serviceAccountName: web
          securityContext: {runAsUser: 0}
          containers:
            - name: app
              image: registry.example.com/web:1
  in/sa.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: web
      namespace: shop
  in/binding.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: web-anyuid
      namespace: shop
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: system:openshift:scc:anyuid
    subjects:
      - kind: ServiceAccount
        name: web
        namespace: demo
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: pod-denied}, {rule: scc-grant-elsewhere, file: in/binding.yaml, line: 13}]}}
---
name: cgroup-v1-blocks-the-upgrade
about: A cluster that still asks for cgroup v1 cannot go to 4.19.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
args: [upgrade, in, --release, "4.18", --to, "4.19", -o, json]
exit: 1
expect: {blocked: true, findings: {$contains: [{severity: error, rule: upgrade-cgroup-v1, file: in/a.yaml}]}}
---
name: export-keeps-a-written-cluster-version
about: "A ClusterVersion without status or uid is its author's request to update, and belongs in the export."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata:
      name: version
    spec:
      clusterID: 0b6f6c1e-5a3d-4c52-9d0e-2f6a7b1c9e44
      channel: stable-4.20
      desiredUpdate:
        version: 4.20.6
args: [export, in, --for, cluster, --out, out, -o, json, --release, "4.20"]
exit: 0
expect: {skipped: {$none: [{object: ClusterVersion/version}]}}
written: {out/clusterversion_version.yaml: {$regex: "version: \"?4\\.20\\.6"}}
---
name: export-keeps-a-written-finalizer
about: "This finalizer is a setting: it decides whether deleting the Application deletes what it deployed."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop
      namespace: openshift-gitops
      finalizers:
        - resources-finalizer.argocd.argoproj.io
    spec:
      project: default
      destination: {name: in-cluster, namespace: shop}
      source: {repoURL: "https://git.example.com/shop.git", path: deploy, targetRevision: main}
args: [export, in, --for, cluster, --out, out, -o, json, --release, "4.20"]
exit: 0
written: {out/application_openshift-gitops_shop.yaml: {$regex: resources-finalizer}}
---
name: granted-scc-is-not-built-in
about: "The account may use node-exporter, which monitoring installs on every cluster. A grant of an SCC that Slipway lacks is no ground for an error."
source: model-labelled
files:
  in/agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
      namespace: backup
    spec:
      selector:
        matchLabels: {app: agent}
      template:
        metadata:
          labels: {app: agent}
        spec:
          serviceAccountName: agent
          hostNetwork: true
          containers:
            - name: app
              image: registry.example.com/web:1
  in/sa.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: agent
      namespace: backup
  in/role.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: host, namespace: backup}
    rules:
      - {apiGroups: [security.openshift.io], resources: [securitycontextconstraints], resourceNames: [node-exporter], verbs: [use]}
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: host, namespace: backup}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: host}
    subjects:
      - {kind: ServiceAccount, name: agent, namespace: backup}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: scc-assumed}]}}
---
name: policy-fragment-is-not-a-workload
about: "A generator wraps this fragment as musthave, to set one annotation on a Deployment that exists."
source: model-labelled
files:
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      remediationAction: enforce
    policies:
      - name: site
        manifests:
          - path: restart.yaml
  in/restart.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: router-default
      namespace: openshift-ingress
    spec:
      template:
        metadata:
          annotations:
            example.com/rotation: "7"
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: templates-that-a-controller-fills
about: "ACM, ApplicationSets, External Secrets and Templates fill these in themselves."
source: model-labelled
files:
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: Policy
    metadata:
      name: node-config
      namespace: policies
    spec:
      disabled: false
      remediationAction: enforce
      policy-templates:
        - objectDefinition:
            apiVersion: policy.open-cluster-management.io/v1
            kind: ConfigurationPolicy
            metadata:
              name: node-config
            spec:
              remediationAction: enforce
              severity: low
              object-templates:
                - complianceType: musthave
                  objectDefinition:
                    apiVersion: v1
                    kind: ConfigMap
                    metadata: {name: site, namespace: shop}
                    data:
                      name: '{{hub .ManagedClusterName hub}}'
  in/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: teams, namespace: openshift-gitops}
    spec:
      goTemplate: true
      generators:
        - list: {elements: [{team: red}]}
      template:
        metadata: {name: '{{ .team }}'}
        spec:
          project: default
          destination: {name: in-cluster, namespace: '{{ .team }}'}
          source: {repoURL: "https://git.example.com/teams.git", path: '{{ .team }}'}
  in/secret.yaml: |
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata: {name: db, namespace: shop}
    spec:
      secretStoreRef: {name: vault, kind: SecretStore}
      target:
        template:
          data:
            user: '{{ .user }}'
      dataFrom:
        - extract: {key: db}
  in/template.yaml: |
    apiVersion: template.openshift.io/v1
    kind: Template
    metadata: {name: account}
    parameters:
      - {name: NAME, value: builder}
    objects:
      - apiVersion: v1
        kind: ServiceAccount
        metadata:
          name: ${NAME}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: warning, rule: yaml-placeholder}]}}
---
name: placeholder-in-a-selector
about: "A script fills in the role. That is a placeholder, as in a name, and not a selector that misses."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/<ROLE>: ""
      kubeletConfig:
        maxPods: 400
args: [validate, in, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$contains: [{file: in/a.yaml, message: {$regex: "(?i)placeholder"}}]}}
---
name: one-bad-mirror-one-error
about: "One mistyped mirror is one finding, not two."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: apps
    spec:
      imageDigestMirrors:
        - source: vendor.example.org/apps
          mirrors:
            - https://mirror.example.com/apps
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: [{severity: error, file: in/a.yaml, line: 9}]}
---
name: systemd-beside-config
about: systemd belongs under spec.config. Advice to remove it would lose the unit.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-tick
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      systemd:
        units:
          - name: fstrim.timer
            enabled: true
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, field: spec.systemd, message: {$regex: "spec\\.config|under config"}}]}
---
name: unit-without-a-type
about: "The name lacks .service. That is the one fault: its [Service] section is right."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-fence
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
            - name: fence
              enabled: true
              contents: |
                [Service]
                Type=oneshot
                ExecStart=/usr/bin/true
                [Install]
                WantedBy=multi-user.target
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, line: 13}], $none: [{rule: unit-unknown-section}]}}
---
name: fixing-a-selector-reboots
about: "The old KubeletConfig selected nothing, so the nodes never had it. Mending it gives them a new kubelet.conf."
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector: {}
      kubeletConfig:
        maxPods: 400
  new/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
      kubeletConfig:
        maxPods: 400
args: [diff, old, new, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {pools: {$contains: [{name: worker, reboot: true}]}}
---
name: version-in-an-api-group
about: "A rule whose group carries a version matches nothing, and the server takes it."
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: deployer
    rules:
      - apiGroups: [apps/v1]
        resources: [deployments]
        verbs: [get]
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: rbac-group-version, severity: warning, file: in/a.yaml, line: 6}]}}
---
name: generator-with-a-dropped-key
about: "The generator refuses placementRuleName, so nothing of this folder builds."
source: "policy-generator-plugin 5c92998 refuses it, run; the finding is model-labelled"
files:
  in/generator.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policyDefaults:
      namespace: policies
      placement:
        placementRuleName: all
    policies:
      - name: site
        manifests:
          - path: time.yaml
  in/time.yaml: |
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
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    generators: [generator.yaml]
args: [validate, in, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$contains: [{severity: {$any: [warning, error]}, file: in/generator.yaml, line: 8}]}}
