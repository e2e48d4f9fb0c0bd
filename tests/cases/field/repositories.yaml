---
name: settings-of-other-programs
about: These have an apiVersion and a kind, but nobody applies them.
source: model-labelled
files:
  in/imageset.yaml: |
    apiVersion: mirror.openshift.io/v2alpha1
    kind: ImageSetConfiguration
    mirror: {}
  in/catalog-info.yaml: |
    apiVersion: backstage.io/v1alpha1
    kind: Component
    metadata: {name: shop, title: Shop}
  in/access.yaml: |
    apiVersion: v1
    kind: Config
    clusters: []
  in/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
args: [validate, in, -o, json]
exit: 0
expect:
  findings: [{rule: yaml-skipped}, {rule: yaml-skipped}, {rule: yaml-skipped}]
  coverage: {objects: 1, checked: 1}
---
name: named-settings-of-another-program
about: A file that is named is taken as a manifest.
source: model-labelled
files:
  imageset.yaml: |
    apiVersion: mirror.openshift.io/v2alpha1
    kind: ImageSetConfiguration
args: [validate, imageset.yaml, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-metadata}]}
---
name: variables-that-a-program-fills
about: Grafana reads these from its environment, and Argo Workflows from its parameters.
source: model-labelled
files:
  in/objects.yaml: |
    apiVersion: grafana.integreatly.org/v1beta1
    kind: GrafanaDatasource
    metadata: {name: metrics}
    spec: {datasource: {url: "${METRICS_URL}"}}
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: WorkflowTemplate
    metadata: {name: greet}
    spec: {templates: [{name: greet, container: {args: ["{{inputs.parameters.word}}"]}}]}
args: [validate, in, --strict, -o, json]
exit: 0
expect:
  findings: {$none: [{rule: yaml-placeholder}]}
---
name: kustomization-under-another-name
about: Kustomize would not find this file, so its edits are missing from the result.
source: model-labelled
files:
  in/kustomization.YAML: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    namePrefix: prod-
    resources: [shop.yaml]
  in/shop.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: shop}
args: [validate, in, -o, json]
exit: 0
expect:
  findings: [{rule: file-unread, severity: warning, file: in/kustomization.YAML}]
  coverage: {unchecked: [{reason: unread}]}
---
name: component-as-the-path
about: A Component with resources of its own builds by itself.
source: kustomize 5.8.1
files:
  in/accounts/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    namePrefix: prod-
    resources: [shop.yaml]
  in/accounts/shop.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: shop}
args: [convert, in/accounts, -o, json]
exit: 0
expect:
  objects: [{metadata: {name: prod-shop}}]
---
name: hub-without-policies
about: The hub's overlay lists its managed clusters and gives them nothing, so it is one cluster.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [shop.yaml]
  in/base/shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: shop}
  in/prod/kustomization.yaml: |
    resources: [../base]
    commonAnnotations: {tier: prod}
  in/hub/kustomization.yaml: |
    resources: [../base, managed.yaml]
  in/hub/managed.yaml: |
    apiVersion: cluster.open-cluster-management.io/v1
    kind: ManagedCluster
    metadata: {name: prod}
    ---
    apiVersion: cluster.open-cluster-management.io/v1
    kind: ManagedCluster
    metadata: {name: lab}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: hub}, {name: prod}]
---
name: secret-text-where-a-key-belongs
about: A line of a secret's env file that has no key is refused by its number, and its text is not shown.
source: model-labelled
files:
  in/kustomization.yaml: |
    secretGenerator: [{name: access, envs: [access.env]}]
  in/access.env: |
    USER=shop
    TOKEN: hunter2
args: [validate, in]
exit: 1
stdout: {$regex: '(?s)\A(?!.*hunter2).*Line 2 of this env file'}
---
name: encrypted-with-sops
about: The tool that applies this decrypts it first, so its values and its key sops are no faults.
source: model-labelled
files:
  in/kustomization.yaml: |
    resources: [access.yaml]
  in/access.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: access}
    data: {token: "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]"}
    sops: {mac: "ENC[AES256_GCM,data:AAAA,iv:AAAA,tag:AAAA,type:str]", version: 3.9.0}
args: [validate, in, -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: placeholder-object, severity: warning}]}
  coverage: {checked: 0, unchecked: [{reason: unfilled}]}
---
name: build-that-a-change-breaks
about: The files that were not edited are one unknown together, and not one each.
source: model-labelled
files:
  old/kustomization.yaml: |
    resources: [a.yaml, b.yaml, c.yaml]
  new/kustomization.yaml: |
    resources: [a.yaml, b.yaml, c.yaml, missing.yaml]
  old/a.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: a}}\n"
  new/a.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: a}}\n"
  old/b.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: b}}\n"
  new/b.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: b}}\n"
  old/c.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: c}}\n"
  new/c.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: c}}\n"
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown:
    $contains: [{file: new/a.yaml, reason: not-built}, {file: new/kustomization.yaml}]
    $none: [{file: new/b.yaml}, {file: new/c.yaml}]
---
name: tuned-beside-a-profile-that-is-unknown
about: The profile that the Tuned includes may come from the template that needs a live hub.
source: model-labelled
files:
  in/tuned.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata: {name: extra, namespace: openshift-cluster-node-tuning-operator}
    spec:
      profile: [{name: extra, data: "[main]\ninclude=openshift-node-performance-edge\n"}]
      recommend: [{profile: extra, priority: 19, machineConfigLabels: {machineconfiguration.openshift.io/role: worker}}]
  in/policy.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata: {name: edge}
    spec:
      remediationAction: enforce
      object-templates:
        - complianceType: musthave
          objectDefinition:
            apiVersion: performance.openshift.io/v2
            kind: PerformanceProfile
            metadata: {name: edge}
            spec:
              cpu: {reserved: 0-1, isolated: '{{ (lookup "v1" "ConfigMap" "sites" "edge").data.cpus }}'}
              nodeSelector: {node-role.kubernetes.io/worker: ""}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: tuned-profile-missing, severity: note}]}
---
name: failed-operation-on-a-secret
about: The line of the operation is not shown, since it holds the new value.
source: model-labelled
files:
  in/kustomization.yaml: |
    resources: [access.yaml]
    patches:
      - target: {name: access}
        patch: |
          - {op: replace, path: /stringData/word, value: hunter2}
  in/access.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: access}
args: [validate, in]
exit: 1
stdout: {$regex: '(?s)\A(?!.*hunter2).*kustomize-failed'}
