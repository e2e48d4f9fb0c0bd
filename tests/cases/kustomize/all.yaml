---
name: resources-only-listed
about: A file that resources does not list is not delivered.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/overlay/unlisted.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: other
    data:
      mode: plain
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects: {$set: [{$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings}}}]}
---
name: resources-base
about: "An overlay delivers its base, which lies above the PATH, and its own files."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - service-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    - route.yaml
  in/overlay/route.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: web
    spec:
      to:
        kind: Service
        name: web
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: route.openshift.io/v1
          kind: Route
          metadata: {name: web}
          spec: {to: {kind: Service, name: web}}
---
name: resources-several-documents
about: Empty documents and comments between objects are skipped.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
    - empty.yaml
  in/overlay/a.yaml: |
    ---
    # first
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
    ---
    ---
    # nothing
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
    ---
  in/overlay/empty.yaml: |
    # later
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner}}}
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings}}}
---
name: resources-bases-key
about: The old key bases is added to resources.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - sa.yaml
    bases:
    - ../base/
  in/overlay/sa.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner}}}
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings}}}
---
name: resources-three-levels
about: Each level edits what the one below it built.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../region
    namespace: prod
    namePrefix: p-
  in/region/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: east
    namePrefix: e-
    replicas:
    - name: web
      count: 2
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: p-e-web, namespace: prod}
          spec:
            replicas: 2
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: resources-edits-stay-in-their-base
about: "A base's namespace and labels do not reach its siblings."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    namespace: one
    labels:
    - pairs:
        team: one
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    - ../other
  in/other/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/other/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - serviceaccount-runner.yaml
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner}}}
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {team: one}, name: settings, namespace: one}
---
name: resources-base-twice-renamed
about: One base may be used twice if the copies differ in name.
source: "kustomize 5.8.1, run"
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../a
    - ../b
  in/a/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    nameSuffix: -a
  in/b/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    nameSuffix: -b
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-motd-a"}
          spec:
            config:
              ignition: {version: "3.4.0"}
              storage: {files: [{contents: {source: "data:,hello"}, mode: 420, path: /etc/motd}]}
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-motd-b"}
          spec:
            config:
              ignition: {version: "3.4.0"}
              storage: {files: [{contents: {source: "data:,hello"}, mode: 420, path: /etc/motd}]}
---
name: resources-empty-list
about: An empty list of resources builds nothing.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: []
args: [convert, in/overlay, -o, json]
exit: 0
expect: {objects: {$set: []}}
---
name: file-empty
about: A kustomization with nothing but its kind is refused.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: file-twice
about: Two kustomization files in one folder are refused.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
  in/overlay/kustomization.yml: |
    resources:
    - ../base
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: file-unknown-key
about: An unknown key in a kustomization is refused.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespaces: shop
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: resources-plain-folder
about: A folder without a kustomization is no resource.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - more
  in/overlay/more/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: resources-no-name
about: "An object needs a name; generateName is not enough."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      generateName: job-
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: resources-no-kind
about: A listed file that is no manifest stops the build.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - values.yaml
  in/overlay/values.yaml: |
    replicas: 2
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: load-file-above
about: "A file outside the kustomization's own folder is refused, though a folder there is fine."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base/configmap-settings.yaml
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: load-generator-file-above
about: "A generator's file outside the kustomization's own folder is refused."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    configMapGenerator:
    - name: settings
      files:
      - ../shared/app.ini
  in/shared/app.ini: |
    a=1
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: cycle-two-folders
about: Two kustomizations that include each other are refused.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../overlay
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: cycle-parent-folder
about: "A folder above the kustomization counts as a cycle, even if it does not list it."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ..
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: duplicate-object
about: An overlay cannot override an object by listing it again.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: fancy
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: duplicate-default-namespace
about: No namespace and the namespace default are the same.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/configmap-settings-default.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: default
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - configmap-settings-default.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: duplicate-not-across-groups-or-namespaces
about: Equal names in two groups or two namespaces are different objects.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec: {}
    ---
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec: {}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: a
    data:
      mode: plain
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: b
    data:
      mode: plain
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings, namespace: a}}
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings, namespace: b}}
      - {$exact: {apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {}}}
      - {$exact: {apiVersion: operator.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {}}}
---
name: component-adds-and-patches
about: A component adds objects and patches those of whoever includes it.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    components:
    - ../components/extra
  in/components/extra/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    resources:
    - route.yaml
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
        spec:
          replicas: 3
  in/components/extra/route.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: web
    spec:
      to:
        kind: Service
        name: web
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 3
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: route.openshift.io/v1
          kind: Route
          metadata: {name: web}
          spec: {to: {kind: Service, name: web}}
---
name: component-order
about: "Components run in their order, and the overlay's own patches after them."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          z: overlay
    components:
    - ../components/b
    - ../components/a
  in/components/a/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          x: a
          z: a
  in/components/b/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          x: b
          w: b
          z: b
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain, w: b, x: a, z: overlay}
          kind: ConfigMap
          metadata: {name: settings}
---
name: component-nested
about: A component may include another.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    components:
    - ../components/extra
  in/components/extra/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          x: outer
    components:
    - ../inner
  in/components/inner/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          x: inner
          w: inner
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain, w: inner, x: outer}
          kind: ConfigMap
          metadata: {name: settings}
---
name: component-sees-generated
about: "The overlay's generators run before its components, so a component can merge into them."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    components:
    - ../components/extra
    configMapGenerator:
    - name: settings
      literals:
      - a=1
  in/components/extra/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    configMapGenerator:
    - name: settings
      behavior: merge
      literals:
      - b=2
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact: {apiVersion: v1, data: {a: "1", b: "2"}, kind: ConfigMap, metadata: {name: settings-7gdc49gk6d}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings-7gdc49gk6d}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: component-under-resources
about: A Component cannot be a resource.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    - ../components/extra
  in/components/extra/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: component-is-a-kustomization
about: A Kustomization cannot be a component.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    components:
    - ../other
  in/other/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/other/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - serviceaccount-runner.yaml
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: namespace-skips-cluster-kinds
about: "Kubernetes' own cluster-scoped kinds get no namespace."
source: "kustomize 5.8.1, run"
files:
  in/base/clusterrole-lister.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: lister
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - list
  in/base/storageclass-fast.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: fast
    provisioner: csi.example.com
  in/base/priorityclass-high.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: high
    value: 1000
  in/base/persistentvolume-disk.yaml: |
    apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: disk
    spec:
      capacity:
        storage: 1Gi
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - clusterrole-lister.yaml
    - storageclass-fast.yaml
    - priorityclass-high.yaml
    - persistentvolume-disk.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata: {name: fast}
          provisioner: csi.example.com
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata: {name: lister}
          rules: [{apiGroups: [""], resources: [pods], verbs: [list]}]
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
      - $exact: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 1000}
      - $exact:
          apiVersion: v1
          kind: PersistentVolume
          metadata: {name: disk}
          spec: {capacity: {storage: "1Gi"}}
---
name: namespace-on-openshift-cluster-kinds
about: "Kustomize does not know that OpenShift's kinds are cluster-scoped, and gives them the namespace."
source: "kustomize 5.8.1, run"
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/oauth-cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata:
      name: cluster
    spec: {}
  in/base/securitycontextconstraints-mine.yaml: |
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: mine
    allowHostNetwork: false
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
    - oauth-cluster.yaml
    - securitycontextconstraints-mine.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: config.openshift.io/v1
          kind: OAuth
          metadata: {name: cluster, namespace: shop}
          spec: {}
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          metadata:
            labels: {machineconfiguration.openshift.io/role: worker}
            name: "50-worker-motd"
            namespace: shop
          spec:
            config:
              ignition: {version: "3.4.0"}
              storage: {files: [{contents: {source: "data:,hello"}, mode: 420, path: /etc/motd}]}
      - $exact:
          allowHostNetwork: false
          apiVersion: security.openshift.io/v1
          kind: SecurityContextConstraints
          metadata: {name: mine, namespace: shop}
---
name: namespace-ignores-crd-scope
about: A CRD among the resources does not make its kind cluster-scoped.
source: "kustomize 5.8.1, run"
files:
  in/base/customresourcedefinition-widgets.example.com.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: widgets.example.com
    spec:
      group: example.com
      scope: Cluster
      names:
        kind: Widget
        plural: widgets
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            x-kubernetes-preserve-unknown-fields: true
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - customresourcedefinition-widgets.example.com.yaml
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: widgets.example.com}
          spec:
            group: example.com
            names: {kind: Widget, plural: widgets}
            scope: Cluster
            versions:
              - name: v1
                schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                served: true
                storage: true
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one, namespace: shop}
          spec: {colours: {box: blue, lid: red}, parts: [{count: 1, name: a}, {count: 2, name: b}], size: 1}
---
name: namespace-on-newer-cluster-kinds
about: "Cluster-scoped kinds newer than Kustomize's built-in list get the namespace too."
source: "kustomize 5.8.1, run"
files:
  in/base/flowschema-batch.yaml: |
    apiVersion: flowcontrol.apiserver.k8s.io/v1
    kind: FlowSchema
    metadata:
      name: batch
    spec:
      priorityLevelConfiguration:
        name: low
  in/base/validatingadmissionpolicy-limit.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      name: limit
    spec:
      failurePolicy: Fail
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - flowschema-batch.yaml
    - validatingadmissionpolicy-limit.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: admissionregistration.k8s.io/v1
          kind: ValidatingAdmissionPolicy
          metadata: {name: limit, namespace: shop}
          spec: {failurePolicy: Fail}
      - $exact:
          apiVersion: flowcontrol.apiserver.k8s.io/v1
          kind: FlowSchema
          metadata: {name: batch, namespace: shop}
          spec: {priorityLevelConfiguration: {name: low}}
---
name: namespace-two-namespace-objects
about: Two Namespace objects would get one name.
source: "kustomize 5.8.1, run"
files:
  in/base/namespace-shop.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/base/namespace-depot.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: depot
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - namespace-shop.yaml
    - namespace-depot.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: prod
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: namespace-makes-duplicates
about: Equal names from two namespaces collide in the new one.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: a
    data:
      mode: plain
  in/base/configmap-settings-b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: b
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings-a.yaml
    - configmap-settings-b.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: prod
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: namespace-subject-follows-its-account
about: "A subject follows a ServiceAccount of the build. Any other keeps its namespace, or its lack of one."
source: "kustomize 5.8.1, run"
files:
  in/base/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/base/rolebinding-view.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: view
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - kind: ServiceAccount
      name: runner
    - kind: ServiceAccount
      name: stranger
    - kind: ServiceAccount
      name: prometheus
      namespace: monitoring
    - kind: Group
      name: staff
      apiGroup: rbac.authorization.k8s.io
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - serviceaccount-runner.yaml
    - rolebinding-view.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner, namespace: shop}}}
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: RoleBinding
          metadata: {name: view, namespace: shop}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
          subjects:
            - {kind: ServiceAccount, name: runner, namespace: shop}
            - {kind: ServiceAccount, name: stranger}
            - {kind: ServiceAccount, name: prometheus, namespace: monitoring}
            - {apiGroup: rbac.authorization.k8s.io, kind: Group, name: staff}
---
name: namespace-subject-named-default
about: A subject named default always gets the namespace.
source: "kustomize 5.8.1, run"
files:
  in/base/clusterrolebinding-view.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: view
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - kind: ServiceAccount
      name: default
      namespace: elsewhere
  in/base/rolebinding-view.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: view
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - kind: ServiceAccount
      name: default
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - clusterrolebinding-view.yaml
    - rolebinding-view.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: RoleBinding
          metadata: {name: view, namespace: shop}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
          subjects: [{kind: ServiceAccount, name: default, namespace: shop}]
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRoleBinding
          metadata: {name: view}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
          subjects: [{kind: ServiceAccount, name: default, namespace: shop}]
---
name: namespace-subject-in-default
about: An account without a namespace counts as one in default.
source: "kustomize 5.8.1, run"
files:
  in/base/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/base/clusterrolebinding-view.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: view
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - kind: ServiceAccount
      name: runner
      namespace: default
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - serviceaccount-runner.yaml
    - clusterrolebinding-view.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner, namespace: shop}}}
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRoleBinding
          metadata: {name: view}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
          subjects: [{kind: ServiceAccount, name: runner, namespace: shop}]
---
name: namespace-services-of-webhooks
about: "An APIService's service gets the namespace, and a webhook's follows its Service."
source: "kustomize 5.8.1, run"
files:
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/validatingwebhookconfiguration-guard.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingWebhookConfiguration
    metadata:
      name: guard
    webhooks:
    - name: guard.example.com
      admissionReviewVersions:
      - v1
      sideEffects: None
      clientConfig:
        service:
          name: web
          namespace: default
  in/base/apiservice-v1.example.com.yaml: |
    apiVersion: apiregistration.k8s.io/v1
    kind: APIService
    metadata:
      name: v1.example.com
    spec:
      group: example.com
      version: v1
      service:
        name: web
        namespace: old
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - service-web.yaml
    - validatingwebhookconfiguration-guard.yaml
    - apiservice-v1.example.com.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
    namePrefix: p-
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: p-web, namespace: shop}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: apiregistration.k8s.io/v1
          kind: APIService
          metadata: {name: v1.example.com}
          spec: {group: example.com, service: {name: p-web, namespace: shop}, version: v1}
      - $exact:
          apiVersion: admissionregistration.k8s.io/v1
          kind: ValidatingWebhookConfiguration
          metadata: {name: p-guard}
          webhooks:
            - admissionReviewVersions: [v1]
              clientConfig: {service: {name: p-web, namespace: shop}}
              name: guard.example.com
              sideEffects: None
---
name: namespace-leaves-other-fields
about: Namespaces in other fields stay as written.
source: "kustomize 5.8.1, run"
files:
  in/base/operatorgroup-logging-old.yaml: |
    apiVersion: operators.coreos.com/v1
    kind: OperatorGroup
    metadata:
      name: logging
      namespace: old
    spec:
      targetNamespaces:
      - old
  in/base/application-shop-old.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: shop
      namespace: old
    spec:
      destination:
        namespace: old
  in/base/securitycontextconstraints-mine.yaml: |
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: mine
    users:
    - system:serviceaccount:old:runner
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - operatorgroup-logging-old.yaml
    - application-shop-old.yaml
    - securitycontextconstraints-mine.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namespace: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: argoproj.io/v1alpha1
          kind: Application
          metadata: {name: shop, namespace: shop}
          spec: {destination: {namespace: old}}
      - $exact:
          apiVersion: operators.coreos.com/v1
          kind: OperatorGroup
          metadata: {name: logging, namespace: shop}
          spec: {targetNamespaces: [old]}
      - $exact:
          apiVersion: security.openshift.io/v1
          kind: SecurityContextConstraints
          metadata: {name: mine, namespace: shop}
          users: ["system:serviceaccount:old:runner"]
---
name: labels-metadata-only
about: "By default labels go to metadata alone, and override a written value."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      labels:
        env: dev
        keep: me
    data:
      mode: plain
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - service-web.yaml
    - configmap-settings.yaml
    - machineconfig-50-worker-motd.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    labels:
    - pairs:
        env: prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {env: prod, keep: me}, name: settings}
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {labels: {env: prod}, name: web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {labels: {env: prod}, name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          metadata: {labels: {env: prod, machineconfiguration.openshift.io/role: worker}, name: "50-worker-motd"}
          spec:
            config:
              ignition: {version: "3.4.0"}
              storage: {files: [{contents: {source: "data:,hello"}, mode: 420, path: /etc/motd}]}
---
name: labels-include-selectors
about: includeSelectors adds selectors and templates. Each entry has its own flags.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/daemonset-agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels:
          app: agent
      template:
        metadata:
          labels:
            app: agent
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - service-web.yaml
    - daemonset-agent.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    labels:
    - pairs:
        env: prod
      includeSelectors: true
    - pairs:
        owner: shop
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {labels: {env: prod, owner: shop}, name: web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web, env: prod}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {labels: {env: prod, owner: shop}, name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web, env: prod}}
            template:
              metadata: {labels: {app: web, env: prod}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: apps/v1
          kind: DaemonSet
          metadata: {labels: {env: prod, owner: shop}, name: agent}
          spec:
            selector: {matchLabels: {app: agent, env: prod}}
            template:
              metadata: {labels: {app: agent, env: prod}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: labels-own-fields
about: An entry may name more fields.
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    labels:
    - pairs:
        env: prod
      fields:
      - kind: Widget
        path: spec/selector/matchLabels
        create: true
      - kind: Widget
        path: spec/absent
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {env: prod}, name: settings}
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {labels: {env: prod}, name: one}
          spec:
            colours: {box: blue, lid: red}
            parts: [{count: 1, name: a}, {count: 2, name: b}]
            selector: {matchLabels: {env: prod}}
            size: 1
---
name: common-labels-workloads
about: "commonLabels reach selectors and templates, and win over labels."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/statefulset-db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      serviceName: web
      volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          storageClassName: fast
          resources:
            requests:
              storage: 1Gi
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - statefulset-db.yaml
    - service-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonLabels:
      env: prod
    labels:
    - pairs:
        env: dev
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {labels: {env: prod}, name: web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web, env: prod}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {labels: {env: prod}, name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web, env: prod}}
            template:
              metadata: {labels: {app: web, env: prod}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {labels: {env: prod}, name: db}
          spec:
            selector: {matchLabels: {app: db, env: prod}}
            serviceName: web
            template:
              metadata: {labels: {app: db, env: prod}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
            volumeClaimTemplates:
              - metadata: {labels: {env: prod}, name: data}
                spec:
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: "1Gi"}}
                  storageClassName: fast
---
name: common-labels-jobs
about: A Job gets no selector that it did not have.
source: "kustomize 5.8.1, run"
files:
  in/base/job-migrate.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata:
      name: migrate
    spec:
      template:
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          restartPolicy: Never
  in/base/cronjob-sweep.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: sweep
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              containers:
              - name: web
                image: registry.example.com/shop/web:1.0
                envFrom:
                - configMapRef:
                    name: settings
              restartPolicy: Never
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - job-migrate.yaml
    - cronjob-sweep.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonLabels:
      env: prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: batch/v1
          kind: CronJob
          metadata: {labels: {env: prod}, name: sweep}
          spec:
            jobTemplate:
              metadata: {labels: {env: prod}}
              spec:
                template:
                  metadata: {labels: {env: prod}}
                  spec:
                    containers:
                      - envFrom: [{configMapRef: {name: settings}}]
                        image: "registry.example.com/shop/web:1.0"
                        name: web
                    restartPolicy: Never
            schedule: "0 3 * * *"
      - $exact:
          apiVersion: batch/v1
          kind: Job
          metadata: {labels: {env: prod}, name: migrate}
          spec:
            template:
              metadata: {labels: {env: prod}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}], restartPolicy: Never}
---
name: common-labels-policies
about: Selectors of policies and budgets change only where matchLabels is written.
source: "kustomize 5.8.1, run"
files:
  in/base/networkpolicy-all.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      name: all
    spec:
      podSelector: {}
      ingress:
      - from:
        - podSelector:
            matchLabels:
              app: web
        - namespaceSelector:
            matchLabels:
              team: a
      egress:
      - to:
        - podSelector:
            matchLabels:
              app: db
  in/base/poddisruptionbudget-web.yaml: |
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      name: web
    spec:
      minAvailable: 1
      selector:
        matchLabels:
          app: web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - networkpolicy-all.yaml
    - poddisruptionbudget-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonLabels:
      env: prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: policy/v1
          kind: PodDisruptionBudget
          metadata: {labels: {env: prod}, name: web}
          spec: {minAvailable: 1, selector: {matchLabels: {app: web, env: prod}}}
      - $exact:
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: {labels: {env: prod}, name: all}
          spec:
            egress: [{to: [{podSelector: {matchLabels: {app: db, env: prod}}}]}]
            ingress:
              - from:
                  - {podSelector: {matchLabels: {app: web, env: prod}}}
                  - {namespaceSelector: {matchLabels: {team: a}}}
            podSelector: {}
---
name: common-labels-affinity
about: "Affinity and spread selectors change in a Deployment, but not in a DaemonSet."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: zone
                labelSelector:
                  matchLabels:
                    app: web
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 1
                podAffinityTerm:
                  topologyKey: rack
                  labelSelector:
                    matchLabels:
                      app: web
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: web
  in/base/daemonset-agent.yaml: |
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      name: agent
    spec:
      selector:
        matchLabels:
          app: agent
      template:
        metadata:
          labels:
            app: agent
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          affinity:
            podAntiAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
              - topologyKey: zone
                labelSelector:
                  matchLabels:
                    app: web
              preferredDuringSchedulingIgnoredDuringExecution:
              - weight: 1
                podAffinityTerm:
                  topologyKey: rack
                  labelSelector:
                    matchLabels:
                      app: web
          topologySpreadConstraints:
          - maxSkew: 1
            topologyKey: zone
            whenUnsatisfiable: DoNotSchedule
            labelSelector:
              matchLabels:
                app: web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - daemonset-agent.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonLabels:
      env: prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {labels: {env: prod}, name: web}
          spec:
            selector: {matchLabels: {app: web, env: prod}}
            template:
              metadata: {labels: {app: web, env: prod}}
              spec:
                affinity:
                  podAntiAffinity:
                    preferredDuringSchedulingIgnoredDuringExecution:
                      - podAffinityTerm: {labelSelector: {matchLabels: {app: web, env: prod}}, topologyKey: rack}
                        weight: 1
                    requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web, env: prod}}, topologyKey: zone}]
                containers: [{image: "registry.example.com/shop/web:1.0", name: web}]
                topologySpreadConstraints:
                  - labelSelector: {matchLabels: {app: web, env: prod}}
                    maxSkew: 1
                    topologyKey: zone
                    whenUnsatisfiable: DoNotSchedule
      - $exact:
          apiVersion: apps/v1
          kind: DaemonSet
          metadata: {labels: {env: prod}, name: agent}
          spec:
            selector: {matchLabels: {app: agent, env: prod}}
            template:
              metadata: {labels: {app: agent, env: prod}}
              spec:
                affinity:
                  podAntiAffinity:
                    preferredDuringSchedulingIgnoredDuringExecution:
                      - podAffinityTerm: {labelSelector: {matchLabels: {app: web}}, topologyKey: rack}
                        weight: 1
                    requiredDuringSchedulingIgnoredDuringExecution: [{labelSelector: {matchLabels: {app: web}}, topologyKey: zone}]
                containers: [{image: "registry.example.com/shop/web:1.0", name: web}]
                topologySpreadConstraints:
                  - labelSelector: {matchLabels: {app: web}}
                    maxSkew: 1
                    topologyKey: zone
                    whenUnsatisfiable: DoNotSchedule
---
name: common-labels-openshift-kinds
about: "Selectors and templates of OpenShift's kinds stay as written."
source: "kustomize 5.8.1, run"
files:
  in/base/deploymentconfig-old.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      replicas: 1
      selector:
        app: old
      template:
        metadata:
          labels:
            app: old
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deploymentconfig-old.yaml
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonLabels:
      env: prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps.openshift.io/v1
          kind: DeploymentConfig
          metadata: {labels: {env: prod}, name: old}
          spec:
            replicas: 1
            selector: {app: old}
            template:
              metadata: {labels: {app: old}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: KubeletConfig
          metadata: {labels: {env: prod}, name: tuning}
          spec:
            kubeletConfig: {maxPods: 300}
            machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
---
name: common-annotations
about: commonAnnotations reach metadata and the templates of pods and jobs. Values stay strings.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/cronjob-sweep.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: sweep
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              containers:
              - name: web
                image: registry.example.com/shop/web:1.0
                envFrom:
                - configMapRef:
                    name: settings
              restartPolicy: Never
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/deploymentconfig-old.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      replicas: 1
      selector:
        app: old
      template:
        metadata:
          labels:
            app: old
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - cronjob-sweep.yaml
    - service-web.yaml
    - deploymentconfig-old.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonAnnotations:
      argocd.argoproj.io/sync-wave: '2'
      audited: 'true'
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}, name: web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}, name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}, labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: batch/v1
          kind: CronJob
          metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}, name: sweep}
          spec:
            jobTemplate:
              metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}}
              spec:
                template:
                  metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}}
                  spec:
                    containers:
                      - envFrom: [{configMapRef: {name: settings}}]
                        image: "registry.example.com/shop/web:1.0"
                        name: web
                    restartPolicy: Never
            schedule: "0 3 * * *"
      - $exact:
          apiVersion: apps.openshift.io/v1
          kind: DeploymentConfig
          metadata: {annotations: {argocd.argoproj.io/sync-wave: "2", audited: "true"}, name: old}
          spec:
            replicas: 1
            selector: {app: old}
            template:
              metadata: {labels: {app: old}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: patch-inline-and-path
about: "Patches run in their order, inline or from a file."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: p.yaml
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          x: inline
  in/overlay/p.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      x: file
      w: file
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain, w: file, x: inline}
          kind: ConfigMap
          metadata: {name: settings}
---
name: patch-several-documents
about: One file may patch several objects.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 3
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: fancy
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {mode: fancy}, kind: ConfigMap, metadata: {name: settings}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 3
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: patch-several-documents-with-target
about: A file of several patches cannot have a target.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: p.yaml
      target:
        kind: ConfigMap
  in/overlay/p.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: other
    data:
      mode: plain
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: patch-matches-nothing
about: A merge patch with no target must match an object.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
    spec:
      replicas: 3
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: patch-has-the-later-namespace
about: "The overlay's own namespace is set after its patches, so they cannot name it."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
    namespace: shop
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
    spec:
      replicas: 3
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: patch-other-version
about: "A patch's version must be the object's."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: example.com/v2
    kind: Widget
    metadata:
      name: one
    spec:
      size: 2
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: patch-by-earlier-name
about: A patch may use the name and namespace from before or after the base changed them.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    namePrefix: b-
    namespace: shop
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
        spec:
          replicas: 3
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: b-web
          namespace: shop
        spec:
          paused: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: b-web, namespace: shop}
          spec:
            paused: true
            replicas: 3
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: target-ignores-patch-identity
about: "With a target, the patch's own name and namespace do not count."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/deployment-api-shop.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: api
      namespace: shop
    spec:
      selector:
        matchLabels:
          app: api
      template:
        metadata:
          labels:
            app: api
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - deployment-api-shop.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: any
          namespace: nowhere
        spec:
          replicas: 3
      target:
        kind: Deployment
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: api, namespace: shop}
          spec:
            replicas: 3
            selector: {matchLabels: {app: api}}
            template:
              metadata: {labels: {app: api}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 3
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: target-name-is-an-anchored-regex
about: "A target's name is a regular expression over the whole name."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-web.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: web
    data:
      mode: plain
  in/base/configmap-web-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: web-a
    data:
      mode: plain
  in/base/configmap-my-web.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: my-web
    data:
      mode: plain
  in/base/configmap-db.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: db
    data:
      mode: plain
  in/base/configmap-db-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: db-a
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-web.yaml
    - configmap-web-a.yaml
    - configmap-my-web.yaml
    - configmap-db.yaml
    - configmap-db-a.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /data/hit
          value: '1'
      target:
        name: web.*|db
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {hit: "1", mode: plain}, kind: ConfigMap, metadata: {name: db}}}
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: db-a}}}
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: my-web}}}
      - {$exact: {apiVersion: v1, data: {hit: "1", mode: plain}, kind: ConfigMap, metadata: {name: web}}}
      - {$exact: {apiVersion: v1, data: {hit: "1", mode: plain}, kind: ConfigMap, metadata: {name: web-a}}}
---
name: target-group-version-namespace
about: "Group, version, kind and namespace are regular expressions too, and all must hold."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-a-prod-1.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
      namespace: prod-1
    data:
      mode: plain
  in/base/configmap-a-stage.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
      namespace: stage
    data:
      mode: plain
  in/base/secret-a-prod-2.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: a
      namespace: prod-2
    data:
      k: dg==
  in/base/widget-a-prod-1.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: a
      namespace: prod-1
    data: {}
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-a-prod-1.yaml
    - configmap-a-stage.yaml
    - secret-a-prod-2.yaml
    - widget-a-prod-1.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: x
          labels:
            hit: one
      target:
        version: v1
        kind: ConfigMap|Secret
        namespace: prod-.*
    - patch: |
        - op: add
          path: /data/hit
          value: '1'
      target:
        group: example.com
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {hit: one}, name: a, namespace: prod-1}
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: a, namespace: stage}}
      - $exact:
          apiVersion: v1
          data: {k: "dg=="}
          kind: Secret
          metadata: {labels: {hit: one}, name: a, namespace: prod-2}
      - $exact:
          apiVersion: example.com/v1
          data: {hit: "1"}
          kind: Widget
          metadata: {name: a, namespace: prod-1}
---
name: target-label-selector
about: labelSelector has the syntax of kubectl.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
      labels:
        env: prod
        tier: web
    data:
      mode: plain
  in/base/configmap-b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: b
      labels:
        env: stage
        skip: me
    data:
      mode: plain
  in/base/configmap-c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: c
      labels:
        env: dev
    data:
      mode: plain
  in/base/configmap-d.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: d
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-a.yaml
    - configmap-b.yaml
    - configmap-c.yaml
    - configmap-d.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /data/hit
          value: '1'
      target:
        labelSelector: env in (prod, stage),!skip
    - patch: |
        - op: add
          path: /data/other
          value: '1'
      target:
        labelSelector: env!=prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {hit: "1", mode: plain}
          kind: ConfigMap
          metadata: {labels: {env: prod, tier: web}, name: a}
      - $exact:
          apiVersion: v1
          data: {mode: plain, other: "1"}
          kind: ConfigMap
          metadata: {labels: {env: stage, skip: me}, name: b}
      - $exact:
          apiVersion: v1
          data: {mode: plain, other: "1"}
          kind: ConfigMap
          metadata: {labels: {env: dev}, name: c}
      - {$exact: {apiVersion: v1, data: {mode: plain, other: "1"}, kind: ConfigMap, metadata: {name: d}}}
---
name: target-annotation-selector
about: annotationSelector has the same syntax.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
      annotations:
        example.com/patch: wanted
    data:
      mode: plain
  in/base/configmap-b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: b
      labels:
        example.com/patch: wanted
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-a.yaml
    - configmap-b.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /data/hit
          value: '1'
      target:
        annotationSelector: example.com/patch=wanted
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {hit: "1", mode: plain}
          kind: ConfigMap
          metadata: {annotations: {example.com/patch: wanted}, name: a}
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {example.com/patch: wanted}, name: b}
---
name: target-first-or-current-name
about: "A target's name is the first or the current one, and none in between."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    namePrefix: b-
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../mid
    patches:
    - patch: |
        - op: add
          path: /data/first
          value: '1'
      target:
        name: settings
    - patch: |
        - op: add
          path: /data/between
          value: '1'
      target:
        name: b-settings
    - patch: |
        - op: add
          path: /data/current
          value: '1'
      target:
        name: m-b-settings
  in/mid/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namePrefix: m-
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {current: "1", first: "1", mode: plain}
          kind: ConfigMap
          metadata: {name: m-b-settings}
---
name: options-allow-name-change
about: "allowNameChange lets a merge patch rename, and references follow."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: renamed
        data:
          mode: plain
      target:
        kind: ConfigMap
      options:
        allowNameChange: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: renamed}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: renamed}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: options-allow-kind-change
about: allowKindChange lets a merge patch change the kind.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata:
          name: web
        spec:
          serviceName: web
      target:
        kind: Deployment
      options:
        allowKindChange: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            serviceName: web
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: patch-path-and-text
about: An entry cannot have both path and patch.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: p.yaml
      patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          mode: plain
  in/overlay/p.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: merge-containers-by-name
about: "Containers merge by name. The patch's items come first."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          - name: proxy
            image: registry.example.com/shop/proxy:2
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: proxy
            image: registry.example.com/shop/proxy:3
          - name: log
            image: registry.example.com/shop/log:1
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - {image: "registry.example.com/shop/proxy:3", name: proxy}
                  - {image: "registry.example.com/shop/log:1", name: log}
                  - {image: "registry.example.com/shop/web:1.0", name: web}
---
name: merge-env-and-mounts
about: Variables merge by name and mounts by mountPath.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: web
            env:
            - name: C
              value: '3'
            - name: B
              value: two
            volumeMounts:
            - name: cache
              mountPath: /tmp
            - mountPath: /cache
              readOnly: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--one, --two]
                    env: [{name: C, value: "3"}, {name: B, value: two}, {name: A, value: "1"}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: http}]
                    volumeMounts: [{mountPath: /tmp, name: cache}, {mountPath: /cache, name: cache, readOnly: true}]
                nodeSelector: {disk: ssd, zone: east}
                tolerations: [{key: infra, operator: Exists}]
                volumes: [{emptyDir: {}, name: cache}]
---
name: merge-lists-without-a-key
about: "Arguments and tolerations have no merge key, and are replaced."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: web
            args:
            - --three
          tolerations:
          - key: gpu
            operator: Exists
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--three]
                    env: [{name: A, value: "1"}, {name: B, value: "2"}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: http}]
                    volumeMounts: [{mountPath: /cache, name: cache}]
                nodeSelector: {disk: ssd, zone: east}
                tolerations: [{key: gpu, operator: Exists}]
                volumes: [{emptyDir: {}, name: cache}]
---
name: merge-container-ports
about: Container ports merge by number.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: web
            ports:
            - containerPort: 8080
              name: plain
            - containerPort: 8443
              name: tls
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--one, --two]
                    env: [{name: A, value: "1"}, {name: B, value: "2"}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: plain}, {containerPort: 8443, name: tls}]
                    volumeMounts: [{mountPath: /cache, name: cache}]
                nodeSelector: {disk: ssd, zone: east}
                tolerations: [{key: infra, operator: Exists}]
                volumes: [{emptyDir: {}, name: cache}]
---
name: merge-ports-by-protocol
about: Ports of one number and two protocols stay apart.
source: "kustomize 5.8.1, run"
files:
  in/base/service-dns.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: dns
    spec:
      ports:
      - name: tcp
        port: 53
        protocol: TCP
      - name: udp
        port: 53
        protocol: UDP
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - service-dns.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: dns
    spec:
      ports:
      - port: 53
        protocol: UDP
        targetPort: 5353
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: dns}
          spec:
            ports: [{name: tcp, port: 53, protocol: TCP}, {name: udp, port: 53, protocol: UDP, targetPort: 5353}]
---
name: merge-ports-with-protocol-order
about: "Where ports have a protocol, new ones come first and the old keep their order."
source: "kustomize 5.8.1, run"
files:
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      ports:
      - name: http
        port: 80
        protocol: TCP
      - name: tls
        port: 443
        protocol: TCP
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - service-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      ports:
      - port: 443
        protocol: TCP
        targetPort: 8443
      - name: admin
        port: 9000
        protocol: TCP
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: web}
          spec:
            ports:
              - {name: admin, port: 9000, protocol: TCP}
              - {name: http, port: 80, protocol: TCP}
              - {name: tls, port: 443, protocol: TCP, targetPort: 8443}
---
name: merge-port-without-its-protocol
about: A patch to a port is lost in silence if only one side names the protocol.
source: "kustomize 5.8.1, run"
files:
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      ports:
      - name: http
        port: 80
        protocol: TCP
      - name: tls
        port: 443
        protocol: TCP
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - service-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      ports:
      - port: 443
        targetPort: 8443
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: web}
          spec: {ports: [{name: http, port: 80, protocol: TCP}, {name: tls, port: 443, protocol: TCP}]}
---
name: merge-volume-keeps-old-source
about: A volume keeps its old source beside the new one.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          volumes:
          - name: cache
            persistentVolumeClaim:
              claimName: cache
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--one, --two]
                    env: [{name: A, value: "1"}, {name: B, value: "2"}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: http}]
                    volumeMounts: [{mountPath: /cache, name: cache}]
                nodeSelector: {disk: ssd, zone: east}
                tolerations: [{key: infra, operator: Exists}]
                volumes: [{emptyDir: {}, name: cache, persistentVolumeClaim: {claimName: cache}}]
---
name: merge-empty-values
about: "An empty mapping removes nothing, and an empty list empties only a list without a merge key."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          nodeSelector: {}
          tolerations: []
          volumes: []
          securityContext: {}
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--one, --two]
                    env: [{name: A, value: "1"}, {name: B, value: "2"}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: http}]
                    volumeMounts: [{mountPath: /cache, name: cache}]
                nodeSelector: {disk: ssd, zone: east}
                securityContext: {}
                tolerations: []
                volumes: [{emptyDir: {}, name: cache}]
---
name: merge-delete-item
about: "$patch: delete removes a list item. One that is absent is no error."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          - name: proxy
            image: registry.example.com/shop/proxy:2
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: proxy
            $patch: delete
          - name: absent
            $patch: delete
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: merge-delete-and-replace-mapping
about: "$patch: delete removes a mapping, and $patch: replace replaces one."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          nodeSelector:
            zone: east
          securityContext:
            runAsUser: 5
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          nodeSelector:
            $patch: replace
            disk: nvme
          securityContext:
            $patch: delete
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers: [{image: "registry.example.com/shop/web:1.0", name: web}]
                nodeSelector: {disk: nvme}
---
name: merge-replace-list
about: "An item that is only $patch: replace makes the rest replace the list."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          containers:
          - name: web
            env:
            - $patch: replace
            - name: C
              value: '3'
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--one, --two]
                    env: [{name: C, value: "3"}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: http}]
                    volumeMounts: [{mountPath: /cache, name: cache}]
                nodeSelector: {disk: ssd, zone: east}
                tolerations: [{key: infra, operator: Exists}]
                volumes: [{emptyDir: {}, name: cache}]
---
name: merge-delete-by-target
about: With a target it removes every match.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
    data:
      mode: plain
  in/base/configmap-b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: b
    data:
      mode: plain
  in/base/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-a.yaml
    - configmap-b.yaml
    - serviceaccount-runner.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: any
        $patch: delete
      target:
        kind: ConfigMap
args: [convert, in/overlay, -o, json]
exit: 0
expect: {objects: {$set: [{$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner}}}]}}
---
name: merge-unknown-directive
about: An unknown directive stops the build.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          nodeSelector:
            $patch: remove
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: merge-rbac-lists
about: Rules and subjects are replaced.
source: "kustomize 5.8.1, run"
files:
  in/base/role-reader.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: reader
    rules:
    - apiGroups:
      - ''
      resources:
      - configmaps
      resourceNames:
      - settings
      verbs:
      - get
  in/base/rolebinding-view.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: view
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - kind: ServiceAccount
      name: a
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - role-reader.yaml
    - rolebinding-view.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: reader
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - get
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: view
    subjects:
    - kind: ServiceAccount
      name: b
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: Role
          metadata: {name: reader}
          rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: RoleBinding
          metadata: {name: view}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
          subjects: [{kind: ServiceAccount, name: b}]
---
name: merge-finalizers
about: "Finalizers are joined on Kubernetes' kinds, and replaced on custom ones."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      finalizers:
      - example.com/a
    data:
      mode: plain
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
      finalizers:
      - example.com/a
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      finalizers:
      - example.com/b
    ---
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
      finalizers:
      - example.com/b
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {finalizers: [example.com/b, example.com/a], name: settings}
      - $exact: {apiVersion: example.com/v1, kind: Widget, metadata: {finalizers: [example.com/b], name: one}}
---
name: merge-mapping-over-list
about: A mapping where the object has a list stops the build.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      template:
        spec:
          tolerations:
            key: gpu
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: custom-machineconfig-files
about: "A MachineConfig's files are replaced whole, and its mappings merge."
source: "kustomize 5.8.1, run"
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
    spec:
      kernelArguments:
      - nosmt
      config:
        storage:
          files:
          - path: /etc/issue
            contents:
              source: data:,hi
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-motd"}
          spec:
            config:
              ignition: {version: "3.4.0"}
              storage: {files: [{contents: {source: "data:,hi"}, path: /etc/issue}]}
            kernelArguments: [nosmt]
---
name: custom-named-items
about: "Items with a name do not merge in a custom kind, even with its CRD at hand."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/customresourcedefinition-widgets.example.com.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: widgets.example.com
    spec:
      group: example.com
      scope: Cluster
      names:
        kind: Widget
        plural: widgets
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            x-kubernetes-preserve-unknown-fields: true
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
    - customresourcedefinition-widgets.example.com.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      parts:
      - name: b
        spare: true
      colours:
        lid: null
        base: green
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata: {name: widgets.example.com}
          spec:
            group: example.com
            names: {kind: Widget, plural: widgets}
            scope: Cluster
            versions:
              - name: v1
                schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
                served: true
                storage: true
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {colours: {base: green, box: blue}, parts: [{name: b, spare: true}], size: 1}
---
name: custom-deploymentconfig
about: "A DeploymentConfig's containers are replaced, so the image is lost."
source: "kustomize 5.8.1, run"
files:
  in/base/deploymentconfig-old.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      replicas: 1
      selector:
        app: old
      template:
        metadata:
          labels:
            app: old
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deploymentconfig-old.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      template:
        spec:
          containers:
          - name: web
            args:
            - --all
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps.openshift.io/v1
          kind: DeploymentConfig
          metadata: {name: old}
          spec:
            replicas: 1
            selector: {app: old}
            template: {metadata: {labels: {app: old}}, spec: {containers: [{args: [--all], name: web}]}}
---
name: custom-replace-mapping
about: "$patch: replace works in a custom kind."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      colours:
        $patch: replace
        base: green
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {colours: {base: green}, parts: [{count: 1, name: a}, {count: 2, name: b}], size: 1}
---
name: custom-delete-item
about: "In a list without a merge key, $patch: delete is not understood, and stays in the output."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      parts:
      - name: a
        $patch: delete
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {colours: {box: blue, lid: red}, parts: [{$patch: delete, name: a}], size: 1}
---
name: old-strategic-merge
about: "patchesStrategicMerge takes files and inline text, and runs before patches."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          x: new
    patchesStrategicMerge:
    - p.yaml
    - |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
      spec:
        replicas: 3
  in/overlay/p.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      x: old
      w: old
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact: {apiVersion: v1, data: {mode: plain, w: old, x: new}, kind: ConfigMap, metadata: {name: settings}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 3
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: old-strategic-merge-matches-nothing
about: An entry of patchesStrategicMerge must match an object.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patchesStrategicMerge:
    - p.yaml
  in/overlay/p.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 3
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: openapi-from-the-base
about: "A base's openapi holds for the overlay's patches too."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
    openapi:
      path: schema.json
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          name: one
        spec:
          parts:
          - name: b
            spare: true
          - name: c
            count: 3
  in/base/schema.json: |
    {
     "definitions": {
      "v1.Widget": {
       "type": "object",
       "x-kubernetes-group-version-kind": [
        {
         "group": "example.com",
         "version": "v1",
         "kind": "Widget"
        }
       ],
       "properties": {
        "spec": {
         "type": "object",
         "properties": {
          "parts": {
           "type": "array",
           "x-kubernetes-patch-merge-key": "name",
           "x-kubernetes-patch-strategy": "merge",
           "items": {
            "type": "object"
           }
          }
         }
        }
       }
      }
     }
    }
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec:
            colours: {box: blue, lid: red}
            parts: [{count: 2, name: b, spare: true}, {count: 3, name: c}, {count: 1, name: a}]
            size: 1
---
name: openapi-and-builtin-kinds
about: "An openapi file replaces the built-in schema, so containers no longer merge by name."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          - name: proxy
            image: registry.example.com/shop/proxy:2
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
        spec:
          template:
            spec:
              containers:
              - name: proxy
                args:
                - --all
    openapi:
      path: schema.json
  in/overlay/schema.json: |
    {
     "definitions": {
      "v1.Widget": {
       "type": "object",
       "x-kubernetes-group-version-kind": [
        {
         "group": "example.com",
         "version": "v1",
         "kind": "Widget"
        }
       ],
       "properties": {
        "spec": {
         "type": "object",
         "properties": {
          "parts": {
           "type": "array",
           "x-kubernetes-patch-merge-key": "name",
           "x-kubernetes-patch-strategy": "merge",
           "items": {
            "type": "object"
           }
          }
         }
        }
       }
      }
     }
    }
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template: {metadata: {labels: {app: web}}, spec: {containers: [{args: [--all], name: proxy}]}}
---
name: json-add
about: "add sets a key, overwrites one, inserts at an index and appends at -."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /spec/shape
          value:
            round: true
        - op: add
          path: /spec/size
          value: 2
        - op: add
          path: /spec/parts/0
          value:
            name: first
        - op: add
          path: /spec/parts/-
          value:
            name: last
      target:
        kind: Widget
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec:
            colours: {box: blue, lid: red}
            parts: [{name: first}, {count: 1, name: a}, {count: 2, name: b}, {name: last}]
            shape: {round: true}
            size: 2
---
name: json-remove-and-replace
about: Each operation sees the result of the one before.
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: remove
          path: /spec/parts/0
        - op: replace
          path: /spec/parts/0/count
          value: 9
        - op: remove
          path: /spec/colours/lid
      target:
        kind: Widget
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {colours: {box: blue}, parts: [{count: 9, name: b}], size: 1}
---
name: json-escapes
about: "~1 is a slash and ~0 a tilde."
source: "kustomize 5.8.1, run"
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: replace
          path: /metadata/labels/machineconfiguration.openshift.io~1role
          value: master
        - op: add
          path: /spec/config/a~0b
          value: 1
      target:
        kind: MachineConfig
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: machineconfiguration.openshift.io/v1
          kind: MachineConfig
          metadata: {labels: {machineconfiguration.openshift.io/role: master}, name: "50-worker-motd"}
          spec:
            config:
              "a~b": 1
              ignition: {version: "3.4.0"}
              storage: {files: [{contents: {source: "data:,hello"}, mode: 420, path: /etc/motd}]}
---
name: json-file-as-json
about: A JSON patch may be a file of JSON.
source: "kustomize 5.8.1, run"
files:
  in/base/subscription-logging-openshift-logging.yaml: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata:
      name: logging
      namespace: openshift-logging
    spec:
      channel: stable
      name: logging
      source: redhat-operators
      sourceNamespace: openshift-marketplace
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - subscription-logging-openshift-logging.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: p.json
      target:
        kind: Subscription
        name: logging
  in/overlay/p.json: |
    [
      {"op": "replace", "path": "/spec/channel", "value": "stable-6.2"}
    ]
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: operators.coreos.com/v1alpha1
          kind: Subscription
          metadata: {name: logging, namespace: openshift-logging}
          spec:
            channel: stable-6.2
            name: logging
            source: redhat-operators
            sourceNamespace: openshift-marketplace
---
name: json-renames
about: "A JSON patch may rename, and references follow."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: replace
          path: /metadata/name
          value: renamed
      target:
        kind: ConfigMap
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: renamed}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: renamed}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: json-replace-absent-key
about: replace adds a key that its mapping lacks.
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: replace
          path: /spec/shape
          value: round
      target:
        kind: Widget
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec:
            colours: {box: blue, lid: red}
            parts: [{count: 1, name: a}, {count: 2, name: b}]
            shape: round
            size: 1
---
name: json-add-annotation
about: add below metadata.annotations works even if the object has none.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /metadata/annotations/note
          value: hello
      target:
        kind: ConfigMap
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {annotations: {note: hello}, name: settings}
---
name: json-add-without-parent
about: "add does not create parents, so a first label fails."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /metadata/labels/env
          value: prod
      target:
        kind: ConfigMap
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: json-remove-absent
about: remove of an absent key stops the build.
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: remove
          path: /spec/shape
      target:
        kind: Widget
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: json-index-out-of-range
about: An index beyond the end stops the build.
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /spec/parts/3
          value:
            name: c
      target:
        kind: Widget
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: json-unknown-op
about: An unknown operation stops the build.
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: delete
          path: /spec/size
      target:
        kind: Widget
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: json-needs-a-target
about: A JSON patch needs a target.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /data/hit
          value: '1'
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: old-json-runs-late
about: "patchesJson6902 runs after the namespace and labels, and patches before them."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
    data:
      mode: plain
  in/base/configmap-b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: b
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-a.yaml
    - configmap-b.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patchesJson6902:
    - path: p.yaml
      target:
        version: v1
        kind: ConfigMap
        name: a
    patches:
    - patch: |
        - op: add
          path: /metadata/namespace
          value: own
      target:
        name: b
    namespace: shop
    labels:
    - pairs:
        env: prod
  in/overlay/p.yaml: |
    - op: replace
      path: /metadata/namespace
      value: own
    - op: remove
      path: /metadata/labels/env
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {}, name: a, namespace: own}
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {labels: {env: prod}, name: b, namespace: shop}
---
name: generator-literals
about: "A literal is cut at its first =, loses a pair of quotes, and stays a string."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    configMapGenerator:
    - name: settings
      literals:
      - a=1
      - b=true
      - url=x?k=v
      - q="two words"
      - empty=
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {a: "1", b: "true", empty: "", q: two words, url: "x?k=v"}
          kind: ConfigMap
          metadata: {name: settings-486d76b8f2}
---
name: generator-envs
about: "An env file skips comments and blank lines, and keeps quotes and trailing spaces."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    configMapGenerator:
    - name: settings
      envs:
      - app.env
  in/overlay/app.env: "# note\nA=1\n\n  B=\"two\"\nC=x=y \nD=\nE\n"
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {A: "1", B: "\"two\"", C: "x=y ", D: "", E: ""}
          kind: ConfigMap
          metadata: {name: settings-cf6686hf75}
---
name: generator-hash-escapes
about: "The hash is over Go's JSON, which escapes <, > and &, and keeps other text."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nconfigMapGenerator:\n- name: settings\n  literals:\n  - html=<b>&</b>\n  - city=Z\u00fcrich\n"
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {city: Zürich, html: "<b>&</b>"}
          kind: ConfigMap
          metadata: {name: settings-mdtk2m9tgm}
---
name: generator-no-data
about: A generator may have no data.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    configMapGenerator:
    - name: settings
    secretGenerator:
    - name: token
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ConfigMap, metadata: {name: settings-6ct58987ht}}}
      - {$exact: {apiVersion: v1, data: {}, kind: Secret, metadata: {name: token-46f8b28mk5}, type: Opaque}}
---
name: generator-secret-long-value
about: "Long base64 is cut into lines of 70, which count in the hash."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    secretGenerator:
    - name: settings
      files:
      - long.txt
  in/overlay/long.txt: |
    an example line of text
    an example line of text
    an example line of text
    an example line of text
    an example line of text
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data:
            long.txt: |
              YW4gZXhhbXBsZSBsaW5lIG9mIHRleHQKYW4gZXhhbXBsZSBsaW5lIG9mIHRleHQKYW4gZX
              hhbXBsZSBsaW5lIG9mIHRleHQKYW4gZXhhbXBsZSBsaW5lIG9mIHRleHQKYW4gZXhhbXBs
              ZSBsaW5lIG9mIHRleHQK
          kind: Secret
          metadata: {name: settings-29fk6m9mgm}
          type: Opaque
---
name: generator-configmap-references
about: References to a ConfigMap follow its hashed name.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            env:
            - name: A
              valueFrom:
                configMapKeyRef:
                  name: settings
                  key: a
            envFrom:
            - configMapRef:
                name: settings
            - configMapRef:
                name: other
            - secretRef:
                name: settings
          volumes:
          - name: a
            configMap:
              name: settings
          - name: b
            projected:
              sources:
              - configMap:
                  name: settings
  in/base/cronjob-sweep.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: sweep
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              containers:
              - name: web
                image: registry.example.com/shop/web:1.0
                envFrom:
                - configMapRef:
                    name: settings
              restartPolicy: Never
  in/base/role-reader.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: reader
    rules:
    - apiGroups:
      - ''
      resources:
      - configmaps
      resourceNames:
      - settings
      verbs:
      - get
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - cronjob-sweep.yaml
    - role-reader.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    configMapGenerator:
    - name: settings
      literals:
      - a=1
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: Role
          metadata: {name: reader}
          rules: [{apiGroups: [""], resourceNames: [settings-h29d89cmmt], resources: [configmaps], verbs: [get]}]
      - {$exact: {apiVersion: v1, data: {a: "1"}, kind: ConfigMap, metadata: {name: settings-h29d89cmmt}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - env: [{name: A, valueFrom: {configMapKeyRef: {key: a, name: settings-h29d89cmmt}}}]
                    envFrom:
                      - {configMapRef: {name: settings-h29d89cmmt}}
                      - {configMapRef: {name: other}}
                      - {secretRef: {name: settings}}
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                volumes:
                  - {configMap: {name: settings-h29d89cmmt}, name: a}
                  - {name: b, projected: {sources: [{configMap: {name: settings-h29d89cmmt}}]}}
      - $exact:
          apiVersion: batch/v1
          kind: CronJob
          metadata: {name: sweep}
          spec:
            jobTemplate:
              spec:
                template:
                  spec:
                    containers:
                      - envFrom: [{configMapRef: {name: settings-h29d89cmmt}}]
                        image: "registry.example.com/shop/web:1.0"
                        name: web
                    restartPolicy: Never
            schedule: "0 3 * * *"
---
name: generator-secret-references
about: References to a Secret follow its hashed name.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            env:
            - name: A
              valueFrom:
                secretKeyRef:
                  name: settings
                  key: a
          initContainers:
          - name: init
            image: init
            envFrom:
            - secretRef:
                name: settings
          imagePullSecrets:
          - name: settings
          volumes:
          - name: a
            secret:
              secretName: settings
  in/base/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
    imagePullSecrets:
    - name: settings
    secrets:
    - name: settings
  in/base/ingress-web.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
    spec:
      tls:
      - secretName: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - serviceaccount-runner.yaml
    - ingress-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    secretGenerator:
    - name: settings
      literals:
      - a=1
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          imagePullSecrets: [{name: settings-25khgmg44c}]
          kind: ServiceAccount
          metadata: {name: runner}
          secrets: [{name: settings}]
      - $exact:
          apiVersion: v1
          data: {a: "MQ=="}
          kind: Secret
          metadata: {name: settings-25khgmg44c}
          type: Opaque
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - env: [{name: A, valueFrom: {secretKeyRef: {key: a, name: settings-25khgmg44c}}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                imagePullSecrets: [{name: settings-25khgmg44c}]
                initContainers: [{envFrom: [{secretRef: {name: settings-25khgmg44c}}], image: init, name: init}]
                volumes: [{name: a, secret: {secretName: settings-25khgmg44c}}]
      - $exact:
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata: {name: web}
          spec: {tls: [{secretName: settings-25khgmg44c}]}
---
name: generator-openshift-references-stay
about: "References in OpenShift's kinds do not follow the hash."
source: "kustomize 5.8.1, run"
files:
  in/base/deploymentconfig-old.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      replicas: 1
      selector:
        app: old
      template:
        metadata:
          labels:
            app: old
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/oauth-cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: OAuth
    metadata:
      name: cluster
    spec:
      identityProviders:
      - name: local
        type: HTPasswd
        htpasswd:
          fileData:
            name: users
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deploymentconfig-old.yaml
    - oauth-cluster.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    configMapGenerator:
    - name: settings
      literals:
      - a=1
    secretGenerator:
    - name: users
      literals:
      - htpasswd=none
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {a: "1"}, kind: ConfigMap, metadata: {name: settings-h29d89cmmt}}}
      - $exact:
          apiVersion: v1
          data: {htpasswd: "bm9uZQ=="}
          kind: Secret
          metadata: {name: users-kb7fkcbb5f}
          type: Opaque
      - $exact:
          apiVersion: apps.openshift.io/v1
          kind: DeploymentConfig
          metadata: {name: old}
          spec:
            replicas: 1
            selector: {app: old}
            template:
              metadata: {labels: {app: old}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
      - $exact:
          apiVersion: config.openshift.io/v1
          kind: OAuth
          metadata: {name: cluster}
          spec: {identityProviders: [{htpasswd: {fileData: {name: users}}, name: local, type: HTPasswd}]}
---
name: generator-merge
about: "merge adds to the data of a base, and the hash is of the result."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    configMapGenerator:
    - name: settings
      literals:
      - a=1
      - b=2
      options:
        labels:
          from: base
    namePrefix: b-
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    configMapGenerator:
    - name: settings
      behavior: merge
      literals:
      - b=two
      - c=3
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {a: "1", b: two, c: "3"}
          kind: ConfigMap
          metadata: {labels: {from: base}, name: b-settings-c2bgktk9md}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: b-web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: b-settings-c2bgktk9md}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: generator-replace
about: "replace drops the old data, and keeps the labels."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    configMapGenerator:
    - name: settings
      literals:
      - a=1
      options:
        labels:
          from: base
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    configMapGenerator:
    - name: settings
      behavior: replace
      literals:
      - c=3
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {c: "3"}
          kind: ConfigMap
          metadata: {labels: {from: base}, name: settings-c966fbk687}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings-c966fbk687}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: generator-merge-into-a-file
about: A ConfigMap from a file gets no hash by a merge.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    configMapGenerator:
    - name: settings
      behavior: merge
      literals:
      - c=3
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {c: "3", mode: plain}, kind: ConfigMap, metadata: {name: settings}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: generator-merge-into-nothing
about: merge needs an object to merge into.
source: "kustomize 5.8.1, run"
files:
  in/base/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - serviceaccount-runner.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    configMapGenerator:
    - name: settings
      behavior: merge
      literals:
      - c=3
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: generator-key-twice
about: A key cannot be given twice.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    configMapGenerator:
    - name: settings
      literals:
      - a=1
      envs:
      - a.env
  in/overlay/a.env: |
    a=2
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: generator-options
about: "generatorOptions hold for each generator. Its own labels win, but it cannot bring the hash back."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    generatorOptions:
      disableNameSuffixHash: true
      immutable: true
      labels:
        a: all
        b: all
      annotations:
        note: made
    configMapGenerator:
    - name: settings
      literals:
      - a=1
      options:
        disableNameSuffixHash: false
        labels:
          b: own
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {a: "1"}
          immutable: true
          kind: ConfigMap
          metadata: {annotations: {note: made}, labels: {a: all, b: own}, name: settings}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: generator-options-stay-local
about: "An overlay's generatorOptions do not reach a base's generator."
source: "kustomize 5.8.1, run"
files:
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    configMapGenerator:
    - name: settings
      literals:
      - a=1
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    generatorOptions:
      disableNameSuffixHash: true
    configMapGenerator:
    - name: own
      literals:
      - a=1
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {a: "1"}, kind: ConfigMap, metadata: {name: own}}}
      - {$exact: {apiVersion: v1, data: {a: "1"}, kind: ConfigMap, metadata: {name: settings-h29d89cmmt}}}
---
name: generator-hash-comes-last
about: "The hash follows the suffix, sees patched data, and ignores name, namespace and labels."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    configMapGenerator:
    - name: settings
      literals:
      - a=0
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          a: '1'
    namePrefix: p-
    nameSuffix: -s
    namespace: shop
    labels:
    - pairs:
        env: prod
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {a: "1"}
          kind: ConfigMap
          metadata: {labels: {env: prod}, name: p-settings-s-h29d89cmmt, namespace: shop}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {labels: {env: prod}, name: p-web-s, namespace: shop}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: p-settings-s-h29d89cmmt}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: prefix-rbac-references
about: "roleRef and subjects follow objects of the build, of the right kind."
source: "kustomize 5.8.1, run"
files:
  in/base/serviceaccount-runner.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: runner
  in/base/role-reader.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      name: reader
    rules:
    - apiGroups:
      - ''
      resources:
      - configmaps
      resourceNames:
      - settings
      verbs:
      - get
  in/base/clusterrole-lister.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata:
      name: lister
    rules:
    - apiGroups:
      - ''
      resources:
      - pods
      verbs:
      - list
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          serviceAccountName: runner
  in/base/rolebinding-a.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: a
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: reader
    subjects:
    - kind: ServiceAccount
      name: runner
  in/base/rolebinding-b.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: b
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: reader
    subjects:
    - kind: ServiceAccount
      name: stranger
  in/base/clusterrolebinding-c.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata:
      name: c
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: lister
    subjects:
    - kind: ServiceAccount
      name: runner
      namespace: default
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - serviceaccount-runner.yaml
    - role-reader.yaml
    - clusterrole-lister.yaml
    - deployment-web.yaml
    - rolebinding-a.yaml
    - rolebinding-b.yaml
    - clusterrolebinding-c.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namePrefix: p-
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: p-runner}}}
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: Role
          metadata: {name: p-reader}
          rules: [{apiGroups: [""], resourceNames: [settings], resources: [configmaps], verbs: [get]}]
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRole
          metadata: {name: p-lister}
          rules: [{apiGroups: [""], resources: [pods], verbs: [list]}]
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: RoleBinding
          metadata: {name: p-a}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: p-reader}
          subjects: [{kind: ServiceAccount, name: p-runner}]
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: RoleBinding
          metadata: {name: p-b}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: reader}
          subjects: [{kind: ServiceAccount, name: stranger}]
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: ClusterRoleBinding
          metadata: {name: p-c}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: p-lister}
          subjects: [{kind: ServiceAccount, name: p-runner, namespace: default}]
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: p-web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers: [{image: "registry.example.com/shop/web:1.0", name: web}]
                serviceAccountName: p-runner
---
name: prefix-service-references
about: An Ingress and a StatefulSet follow their Service. A Route does not.
source: "kustomize 5.8.1, run"
files:
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/route-web.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: web
    spec:
      to:
        kind: Service
        name: web
  in/base/statefulset-db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      serviceName: web
      volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          storageClassName: fast
          resources:
            requests:
              storage: 1Gi
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/ingress-web.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      name: web
    spec:
      defaultBackend:
        service:
          name: web
          port:
            number: 80
      rules:
      - http:
          paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: web
                port:
                  number: 80
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - service-web.yaml
    - route-web.yaml
    - statefulset-db.yaml
    - ingress-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namePrefix: p-
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: p-web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {name: p-db}
          spec:
            selector: {matchLabels: {app: db}}
            serviceName: p-web
            template:
              metadata: {labels: {app: db}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
            volumeClaimTemplates:
              - metadata: {name: data}
                spec:
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: "1Gi"}}
                  storageClassName: fast
      - $exact:
          apiVersion: networking.k8s.io/v1
          kind: Ingress
          metadata: {name: p-web}
          spec:
            defaultBackend: {service: {name: p-web, port: {number: 80}}}
            rules:
              - http:
                  paths: [{backend: {service: {name: p-web, port: {number: 80}}}, path: /, pathType: Prefix}]
      - $exact:
          apiVersion: route.openshift.io/v1
          kind: Route
          metadata: {name: p-web}
          spec: {to: {kind: Service, name: web}}
---
name: suffix-storage-and-scale-references
about: "Claims, classes and scale targets follow."
source: "kustomize 5.8.1, run"
files:
  in/base/storageclass-fast.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata:
      name: fast
    provisioner: csi.example.com
  in/base/priorityclass-high.yaml: |
    apiVersion: scheduling.k8s.io/v1
    kind: PriorityClass
    metadata:
      name: high
    value: 1000
  in/base/persistentvolumeclaim-data.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: data
    spec:
      storageClassName: fast
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
          priorityClassName: high
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: data
  in/base/horizontalpodautoscaler-web.yaml: |
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata:
      name: web
    spec:
      maxReplicas: 3
      scaleTargetRef:
        apiVersion: apps/v1
        kind: Deployment
        name: web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - storageclass-fast.yaml
    - priorityclass-high.yaml
    - persistentvolumeclaim-data.yaml
    - deployment-web.yaml
    - horizontalpodautoscaler-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    nameSuffix: -s
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata: {name: fast-s}
          provisioner: csi.example.com
      - $exact: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high-s}, value: 1000}
      - $exact:
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata: {name: data-s}
          spec: {storageClassName: fast-s}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web-s}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers: [{image: "registry.example.com/shop/web:1.0", name: web}]
                priorityClassName: high-s
                volumes: [{name: data, persistentVolumeClaim: {claimName: data-s}}]
      - $exact:
          apiVersion: autoscaling/v2
          kind: HorizontalPodAutoscaler
          metadata: {name: web-s}
          spec: {maxReplicas: 3, scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-s}}
---
name: prefix-two-copies-keep-their-references
about: Each copy of a base refers to its own ConfigMap.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../a
    - ../b
  in/a/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namePrefix: a-
  in/b/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namePrefix: b-
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: a-settings}}}
      - {$exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: b-settings}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: a-web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: a-settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: b-web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: b-settings}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: images-name-tag-digest
about: "A new name keeps the tag. A new tag drops the digest, and a digest the tag."
source: "kustomize 5.8.1, run"
files:
  in/base/pod-many.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: many
    spec:
      containers:
      - name: c0
        image: a:1
      - name: c1
        image: b@sha256:abababababababababababababababababababababababababababababababab
      - name: c2
        image: c:1
      - name: c3
        image: d
      - name: c4
        image: e:1
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - pod-many.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    images:
    - name: a
      newName: mirror.example.com:5000/a
    - name: b
      newTag: '2'
    - name: c
      digest: sha256:abababababababababababababababababababababababababababababababab
    - name: d
      newName: dd
      newTag: '4.20'
    - name: e
      newTag: '2'
      digest: sha256:abababababababababababababababababababababababababababababababab
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Pod
          metadata: {name: many}
          spec:
            containers:
              - {image: "mirror.example.com:5000/a:1", name: c0}
              - {image: "b:2", name: c1}
              - image: "c@sha256:abababababababababababababababababababababababababababababababab"
                name: c2
              - {image: "dd:4.20", name: c3}
              - image: "e:2@sha256:abababababababababababababababababababababababababababababababab"
                name: c4
---
name: images-whole-name
about: "The whole name must match, with its registry and port."
source: "kustomize 5.8.1, run"
files:
  in/base/pod-many.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: many
    spec:
      containers:
      - name: c0
        image: web:1
      - name: c1
        image: shop/web:1
      - name: c2
        image: web-ui:1
      - name: c3
        image: registry.example.com:5000/web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - pod-many.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    images:
    - name: web
      newTag: '2'
    - name: registry.example.com:5000/web
      newTag: '3'
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Pod
          metadata: {name: many}
          spec:
            containers:
              - {image: "web:2", name: c0}
              - {image: "shop/web:1", name: c1}
              - {image: "web-ui:1", name: c2}
              - {image: "registry.example.com:5000/web:3", name: c3}
---
name: images-in-any-kind
about: "Any list named containers or initContainers counts, and no other image field."
source: "kustomize 5.8.1, run"
files:
  in/base/cronjob-sweep.yaml: |
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      name: sweep
    spec:
      schedule: 0 3 * * *
      jobTemplate:
        spec:
          template:
            spec:
              containers:
              - name: web
                image: registry.example.com/shop/web:1.0
                envFrom:
                - configMapRef:
                    name: settings
              restartPolicy: Never
  in/base/deploymentconfig-old.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      replicas: 1
      selector:
        app: old
      template:
        metadata:
          labels:
            app: old
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      image: registry.example.com/shop/web:1.0
      runner:
        initContainers:
        - image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - cronjob-sweep.yaml
    - deploymentconfig-old.yaml
    - widget-one.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    images:
    - name: registry.example.com/shop/web
      newTag: '2.0'
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: batch/v1
          kind: CronJob
          metadata: {name: sweep}
          spec:
            jobTemplate:
              spec:
                template:
                  spec:
                    containers:
                      - envFrom: [{configMapRef: {name: settings}}]
                        image: "registry.example.com/shop/web:2.0"
                        name: web
                    restartPolicy: Never
            schedule: "0 3 * * *"
      - $exact:
          apiVersion: apps.openshift.io/v1
          kind: DeploymentConfig
          metadata: {name: old}
          spec:
            replicas: 1
            selector: {app: old}
            template:
              metadata: {labels: {app: old}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings}}]
                    image: "registry.example.com/shop/web:2.0"
                    name: web
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec:
            image: "registry.example.com/shop/web:1.0"
            runner: {initContainers: [{image: "registry.example.com/shop/web:2.0"}]}
---
name: images-after-base-and-patch
about: "Images change after patches, and by the name that the base left."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    images:
    - name: registry.example.com/shop/web
      newName: mirror.example.com/web
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
        spec:
          template:
            spec:
              containers:
              - name: log
                image: log:1
    images:
    - name: registry.example.com/shop/web
      newTag: missed
    - name: mirror.example.com/web
      newTag: '2'
    - name: log
      newTag: '3'
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "log:3", name: log}, {image: "mirror.example.com/web:2", name: web}]}
---
name: replicas-set-the-count
about: "replicas sets or adds the count, by the earlier name too, and wins over a patch."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/statefulset-db.yaml: |
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      name: db
    spec:
      serviceName: web
      volumeClaimTemplates:
      - metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          storageClassName: fast
          resources:
            requests:
              storage: 1Gi
      selector:
        matchLabels:
          app: db
      template:
        metadata:
          labels:
            app: db
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - statefulset-db.yaml
    - service-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: web
        spec:
          replicas: 5
    namePrefix: p-
    replicas:
    - name: web
      count: 0
    - name: db
      count: 3
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: p-web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: p-web}
          spec:
            replicas: 0
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
      - $exact:
          apiVersion: apps/v1
          kind: StatefulSet
          metadata: {name: p-db}
          spec:
            replicas: 3
            selector: {matchLabels: {app: db}}
            serviceName: p-web
            template:
              metadata: {labels: {app: db}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
            volumeClaimTemplates:
              - metadata: {name: data}
                spec:
                  accessModes: [ReadWriteOnce]
                  resources: {requests: {storage: "1Gi"}}
                  storageClassName: fast
---
name: replicas-deploymentconfig
about: "replicas must match, and does not know a DeploymentConfig."
source: "kustomize 5.8.1, run"
files:
  in/base/deploymentconfig-old.yaml: |
    apiVersion: apps.openshift.io/v1
    kind: DeploymentConfig
    metadata:
      name: old
    spec:
      replicas: 1
      selector:
        app: old
      template:
        metadata:
          labels:
            app: old
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deploymentconfig-old.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    replicas:
    - name: old
      count: 2
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: replacement-fields
about: "A value goes to an item picked by key or index, and to a key with dots in brackets."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-facts.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: facts
    data:
      host: shop.apps.example.com
      count: '4'
      tag: '2.0'
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            args:
            - --one
            - --two
            env:
            - name: A
              value: '1'
            - name: B
              value: '2'
            ports:
            - name: http
              containerPort: 8080
            volumeMounts:
            - name: cache
              mountPath: /cache
          volumes:
          - name: cache
            emptyDir: {}
          tolerations:
          - key: infra
            operator: Exists
          nodeSelector:
            zone: east
            disk: ssd
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      annotations:
        example.com/host: none
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-facts.yaml
    - deployment-web.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    replacements:
    - source:
        kind: ConfigMap
        name: facts
        fieldPath: data.host
      targets:
      - select:
          kind: Deployment
        fieldPaths:
        - spec.template.spec.containers.[name=web].env.[name=B].value
        - spec.template.spec.containers.0.args.1
      - select:
          name: settings
        fieldPaths:
        - metadata.annotations.[example.com/host]
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {count: "4", host: shop.apps.example.com, tag: "2.0"}
          kind: ConfigMap
          metadata: {name: facts}
      - $exact:
          apiVersion: v1
          data: {mode: plain}
          kind: ConfigMap
          metadata: {annotations: {example.com/host: shop.apps.example.com}, name: settings}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - args: [--one, shop.apps.example.com]
                    env: [{name: A, value: "1"}, {name: B, value: shop.apps.example.com}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
                    ports: [{containerPort: 8080, name: http}]
                    volumeMounts: [{mountPath: /cache, name: cache}]
                nodeSelector: {disk: ssd, zone: east}
                tolerations: [{key: infra, operator: Exists}]
                volumes: [{emptyDir: {}, name: cache}]
---
name: replacement-keeps-target-type
about: "A scalar takes its target's type."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-facts.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: facts
    data:
      host: shop.apps.example.com
      count: '4'
      tag: '2.0'
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-facts.yaml
    - deployment-web.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    replacements:
    - source:
        name: facts
        fieldPath: data.count
      targets:
      - select:
          kind: Deployment
        fieldPaths:
        - spec.replicas
      - select:
          name: settings
        fieldPaths:
        - data.mode
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {count: "4", host: shop.apps.example.com, tag: "2.0"}
          kind: ConfigMap
          metadata: {name: facts}
      - {$exact: {apiVersion: v1, data: {mode: "4"}, kind: ConfigMap, metadata: {name: settings}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            replicas: 4
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: replacement-create-and-reject
about: "create adds the field, reject leaves objects out, and a source may be a mapping."
source: "kustomize 5.8.1, run"
files:
  in/base/widget-one.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      size: 1
      parts:
      - name: a
        count: 1
      - name: b
        count: 2
      colours:
        lid: red
        box: blue
  in/base/widget-two.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: two
  in/base/widget-three.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: three
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - widget-one.yaml
    - widget-two.yaml
    - widget-three.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    replacements:
    - source:
        name: one
        fieldPath: spec.colours
      targets:
      - select:
          kind: Widget
        reject:
        - name: one
        - name: three
        fieldPaths:
        - spec.paint
        options:
          create: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {colours: {box: blue, lid: red}, parts: [{count: 1, name: a}, {count: 2, name: b}], size: 1}
      - {$exact: {apiVersion: example.com/v1, kind: Widget, metadata: {name: three}}}
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: two}
          spec: {paint: {box: blue, lid: red}}
---
name: replacement-from-a-file-runs-last
about: "A replacement, here from a file, sees the prefixed name, which is the default source field."
source: "kustomize 5.8.1, run"
files:
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/route-web.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: web
    spec:
      to:
        kind: Service
        name: web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - service-web.yaml
    - route-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    namePrefix: p-
    replacements:
    - path: r.yaml
  in/overlay/r.yaml: |
    - source:
        kind: Service
        name: web
      targets:
      - select:
          kind: Route
        fieldPaths:
        - spec.to.name
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {name: p-web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web}}
      - $exact:
          apiVersion: route.openshift.io/v1
          kind: Route
          metadata: {name: p-web}
          spec: {to: {kind: Service, name: p-web}}
---
name: replacement-target-field-absent
about: "Without create, the target field must exist."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-facts.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: facts
    data:
      host: shop.apps.example.com
      count: '4'
      tag: '2.0'
  in/base/route-web.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: web
    spec:
      to:
        kind: Service
        name: web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-facts.yaml
    - route-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    replacements:
    - source:
        name: facts
        fieldPath: data.host
      targets:
      - select:
          kind: Route
        fieldPaths:
        - spec.host
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: replacement-two-sources
about: A source must be one object.
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-facts.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: facts
    data:
      host: shop.apps.example.com
      count: '4'
      tag: '2.0'
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/route-web.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata:
      name: web
    spec:
      to:
        kind: Service
        name: web
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-facts.yaml
    - configmap-settings.yaml
    - route-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    replacements:
    - source:
        kind: ConfigMap
      targets:
      - select:
          kind: Route
        fieldPaths:
        - spec.to.name
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: builtin-labels
about: "A LabelTransformer changes only its own fieldSpecs, and runs after the keys."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/service-web.yaml: |
    apiVersion: v1
    kind: Service
    metadata:
      name: web
    spec:
      selector:
        app: web
      ports:
      - name: http
        port: 80
        targetPort: 8080
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - service-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    commonLabels:
      env: dev
    transformers:
    - t.yaml
  in/overlay/t.yaml: |
    apiVersion: builtin
    kind: LabelTransformer
    metadata:
      name: edit
    labels:
      env: prod
    fieldSpecs:
    - path: metadata/labels
      create: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: Service
          metadata: {labels: {env: prod}, name: web}
          spec: {ports: [{name: http, port: 80, targetPort: 8080}], selector: {app: web, env: prod}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {labels: {env: prod}, name: web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web, env: prod}}
            template:
              metadata: {labels: {app: web, env: prod}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: builtin-namespace-unset-only
about: "unsetOnly keeps written namespaces, and allServiceAccounts fills subjects."
source: "kustomize 5.8.1, run"
files:
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/subscription-logging-openshift-logging.yaml: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata:
      name: logging
      namespace: openshift-logging
    spec:
      channel: stable
      name: logging
      source: redhat-operators
      sourceNamespace: openshift-marketplace
  in/base/rolebinding-view.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      name: view
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - kind: ServiceAccount
      name: stranger
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - configmap-settings.yaml
    - subscription-logging-openshift-logging.yaml
    - rolebinding-view.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    transformers:
    - t.yaml
  in/overlay/t.yaml: |
    apiVersion: builtin
    kind: NamespaceTransformer
    metadata:
      name: edit
      namespace: shop
    unsetOnly: true
    setRoleBindingSubjects: allServiceAccounts
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: rbac.authorization.k8s.io/v1
          kind: RoleBinding
          metadata: {name: view, namespace: shop}
          roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: view}
          subjects: [{kind: ServiceAccount, name: stranger, namespace: shop}]
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
      - $exact:
          apiVersion: operators.coreos.com/v1alpha1
          kind: Subscription
          metadata: {name: logging, namespace: openshift-logging}
          spec:
            channel: stable
            name: logging
            source: redhat-operators
            sourceNamespace: openshift-marketplace
---
name: builtin-several-in-a-folder
about: "Transformers may come from a folder with a kustomization, or be inline."
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      replicas: 1
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
  in/base/configmap-settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
    data:
      mode: plain
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
    - configmap-settings.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    transformers:
    - ../edits
    - |
      apiVersion: builtin
      kind: PatchTransformer
      metadata:
        name: edit
      target:
        kind: ConfigMap
      patch: |
        - op: add
          path: /data/hit
          value: '1'
  in/edits/prefixsuffixtransformer-edit.yaml: |
    apiVersion: builtin
    kind: PrefixSuffixTransformer
    metadata:
      name: edit
    prefix: p-
    fieldSpecs:
    - kind: Deployment
      path: metadata/name
  in/edits/annotationstransformer-edit.yaml: |
    apiVersion: builtin
    kind: AnnotationsTransformer
    metadata:
      name: edit
    annotations:
      note: made
    fieldSpecs:
    - path: metadata/annotations
      create: true
  in/edits/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - prefixsuffixtransformer-edit.yaml
    - annotationstransformer-edit.yaml
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          data: {hit: "1", mode: plain}
          kind: ConfigMap
          metadata: {annotations: {note: made}, name: settings}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {annotations: {note: made}, name: p-web}
          spec:
            replicas: 1
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec: {containers: [{image: "registry.example.com/shop/web:1.0", name: web}]}
---
name: builtin-generator
about: A built-in generator may be named under generators.
source: "kustomize 5.8.1, run"
files:
  in/base/deployment-web.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
    spec:
      selector:
        matchLabels:
          app: web
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - name: web
            image: registry.example.com/shop/web:1.0
            envFrom:
            - configMapRef:
                name: settings
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - deployment-web.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    generators:
    - g.yaml
  in/overlay/g.yaml: |
    apiVersion: builtin
    kind: ConfigMapGenerator
    metadata:
      name: settings
    literals:
    - a=1
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, data: {a: "1"}, kind: ConfigMap, metadata: {name: settings-h29d89cmmt}}}
      - $exact:
          apiVersion: apps/v1
          kind: Deployment
          metadata: {name: web}
          spec:
            selector: {matchLabels: {app: web}}
            template:
              metadata: {labels: {app: web}}
              spec:
                containers:
                  - envFrom: [{configMapRef: {name: settings-h29d89cmmt}}]
                    image: "registry.example.com/shop/web:1.0"
                    name: web
---
name: yaml-yes-stays-text
about: "Unlike under oc apply -f, yes and off stay text."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      a: yes
      b: off
      c: "yes"
      d: True
      e: y
      on: key
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {a: "yes", b: "off", c: "yes", d: true, e: "y", "on": key}
---
name: yaml-yes-after-merge-patch
about: "yes and no stay text through a merge patch, in the object and in the patch."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
    patches:
    - patch: |
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          name: one
        spec:
          f: no
          mode: 0644
  in/overlay/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      a: yes
      b: off
      c: "yes"
      d: True
      e: y
      on: key
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {a: "yes", b: "off", c: "yes", d: true, e: "y", f: "no", mode: 420, "on": key}
---
name: yaml-yes-after-json-patch
about: "A JSON patch reads its own no as false, and leaves the yes of the object as text."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
    patches:
    - target:
        kind: Widget
      patch: |
        - op: add
          path: /spec/f
          value: no
        - op: add
          path: /spec/mode
          value: 0644
  in/overlay/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      a: yes
      b: off
      c: "yes"
      d: True
      e: y
      on: key
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {a: "yes", b: "off", c: "yes", d: true, e: "y", f: false, mode: 420, "on": key}
---
name: yaml-dates
about: A date without quotes becomes a timestamp.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
    spec:
      day: 2026-01-02
      quoted: "2026-01-02"
      moment: 2026-01-02T03:04:05Z
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {name: one}
          spec: {day: "2026-01-02T00:00:00Z", moment: "2026-01-02T03:04:05Z", quoted: "2026-01-02"}
---
name: yaml-nulls-and-empties
about: "Nulls and empty values stay, but for empty annotations."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
      creationTimestamp: null
      labels: {}
      annotations: {}
    spec:
      a: null
      b:
      c: {}
      d: []
      e: ""
    status: {}
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {creationTimestamp: null, labels: {}, name: one}
          spec: {a: null, b: null, c: {}, d: [], e: ""}
          status: {}
---
name: yaml-nulls-after-merge-patch
about: "A merge patch drops the object's keys that have no value, and keeps a written null."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
    patches:
    - patch: |
        apiVersion: example.com/v1
        kind: Widget
        metadata:
          name: one
        spec:
          size: 1
  in/overlay/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata:
      name: one
      creationTimestamp: null
      labels: {}
      annotations: {}
    spec:
      a: null
      b:
      c: {}
      d: []
      e: ""
    status: {}
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: example.com/v1
          kind: Widget
          metadata: {creationTimestamp: null, labels: {}, name: one}
          spec: {a: null, c: {}, d: [], e: "", size: 1}
          status: {}
---
name: yaml-annotation-values
about: Annotation values become strings. Label values do not.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
      labels:
        wave: 2
      annotations:
        wave: 2
        audited: true
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - $exact:
          apiVersion: v1
          kind: ConfigMap
          metadata: {annotations: {audited: "true", wave: "2"}, labels: {wave: 2}, name: a}
---
name: yaml-lists
about: "A List and a typed list stand for their items, which are edited like any object."
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
    namespace: shop
  in/overlay/a.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        mode: plain
    - apiVersion: v1
      kind: ServiceAccount
      metadata:
        name: runner
    ---
    apiVersion: v1
    kind: ConfigMapList
    items:
    - apiVersion: v1
      kind: ConfigMap
      metadata:
        name: other
      data:
        mode: plain
args: [convert, in/overlay, -o, json]
exit: 0
expect:
  objects:
    $set:
      - {$exact: {apiVersion: v1, kind: ServiceAccount, metadata: {name: runner, namespace: shop}}}
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: other, namespace: shop}}
      - $exact: {apiVersion: v1, data: {mode: plain}, kind: ConfigMap, metadata: {name: settings, namespace: shop}}
---
name: yaml-malformed
about: Malformed YAML in a resource stops the build.
source: "kustomize 5.8.1, run"
files:
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - a.yaml
  in/overlay/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
    data:
      mode: "open
args: [convert, in/overlay, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: kustomize-failed}]}}
---
name: place-in-the-base
about: A value that the patch leaves alone keeps its place in the base.
source: model-labelled
files:
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        podPidsLimit: 4096
        maxPods: many
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      kubeletConfig:
        podPidsLimit: 8192
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: kubeletconfig-invalid
        object: KubeletConfig/tuning
        field: spec.kubeletConfig.maxPods
        file: in/base/kubeletconfig-tuning.yaml
        line: 11
---
name: place-in-a-patch-file
about: A value that a patch overwrites is at the patch.
source: model-labelled
files:
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      kubeletConfig:
        podPidsLimit: 8192
        maxPods: many
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: kubeletconfig-invalid
        object: KubeletConfig/tuning
        field: spec.kubeletConfig.maxPods
        file: in/overlay/patch.yaml
        line: 8
---
name: place-in-an-inline-patch
about: The lines of an inline patch are lines of the kustomization.
source: model-labelled
files:
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        apiVersion: machineconfiguration.openshift.io/v1
        kind: KubeletConfig
        metadata:
          name: tuning
        spec:
          kubeletConfig:
            podPidsLimit: 8192
            maxPods: many
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: kubeletconfig-invalid
        object: KubeletConfig/tuning
        field: spec.kubeletConfig.maxPods
        file: in/overlay/kustomization.yaml
        line: 14
---
name: place-in-a-component
about: "A component's patch has its own place."
source: model-labelled
files:
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    components:
    - ../components/dense
  in/components/dense/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1alpha1
    kind: Component
    patches:
    - path: patch.yaml
  in/components/dense/patch.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      kubeletConfig:
        maxPod: 500
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - severity: warning
        rule: kubeletconfig-unknown-field
        field: spec.kubeletConfig.maxPod
        file: in/components/dense/patch.yaml
        line: 7
---
name: place-in-a-json-operation
about: "A scalar from a JSON patch is at its operation's value."
source: model-labelled
files:
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - patch: |
        - op: add
          path: /spec/kubeletConfig/podPidsLimit
          value: 8192
        - op: replace
          path: /spec/kubeletConfig/maxPods
          value: many
      target:
        kind: KubeletConfig
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: kubeletconfig-invalid
        object: KubeletConfig/tuning
        field: spec.kubeletConfig.maxPods
        file: in/overlay/kustomization.yaml
        line: 12
---
name: place-inside-a-json-value
about: "A key inside an operation's value has its own line."
source: model-labelled
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: ops.yaml
      target:
        kind: MachineConfig
  in/overlay/ops.yaml: |
    - op: add
      path: /spec/config/storage/files/-
      value:
        mode: 420
        path: etc/issue
        contents:
          source: data:,hi
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: "spec.config.storage.files[1].path"
        file: in/overlay/ops.yaml
        line: 5
---
name: place-of-a-shifted-item
about: "An item that a patch pushed down has the built index in its field, and the base's line."
source: model-labelled
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: ops.yaml
      target:
        kind: MachineConfig
  in/overlay/ops.yaml: |
    - op: add
      path: /spec/config/storage/files/0
      value:
        mode: 420
        path: /etc/issue
        contents:
          source: data:,hi
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: "spec.config.storage.files[1].path"
        file: in/base/machineconfig-50-worker-motd.yaml
        line: 13
---
name: place-of-a-renamed-object
about: "A renamed object is named as built, and found in its own document."
source: model-labelled
files:
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - all.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    nameSuffix: -east
  in/base/all.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-master-motd
      labels:
        machineconfiguration.openshift.io/role: master
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: etc/motd
            mode: 420
            contents:
              source: data:,hello
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: "spec.config.storage.files[0].path"
        object: MachineConfig/50-worker-motd-east
        file: in/base/all.yaml
        line: 30
---
name: place-of-a-failed-build
about: "A failed build points at the entry that failed, in the kustomization that has it."
source: model-labelled
files:
  in/base/machineconfig-50-worker-motd.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-motd
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents:
              source: data:,hello
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - machineconfig-50-worker-motd.yaml
    - gone.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: kustomize-failed, file: in/base/kustomization.yaml, line: 5}]}
---
name: place-mended-by-a-patch
about: A fault of the base that the overlay mends is no finding.
source: model-labelled
files:
  in/base/kubeletconfig-tuning.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: FROM_OVERLAY
  in/base/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - kubeletconfig-tuning.yaml
  in/overlay/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
    - ../base
    patches:
    - path: patch.yaml
  in/overlay/patch.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      kubeletConfig:
        maxPods: 500
args: [validate, in/overlay, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, coverage: {objects: 1, checked: 1}}
