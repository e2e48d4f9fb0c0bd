---
name: dropin-loglevel
about: the logLevel drop-in
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: all
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 4096
        logSizeMax: 50Mi
        defaultRuntime: runc
        overlaySize: 8G
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-logLevel]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      log_level = "debug"
---
name: dropin-pidslimit
about: the pidsLimit drop-in
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: all
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 4096
        logSizeMax: 50Mi
        defaultRuntime: runc
        overlaySize: 8G
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-pidsLimit]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      pids_limit = 4096
---
name: dropin-logsizemax
about: the logSizeMax drop-in
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: all
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 4096
        logSizeMax: 50Mi
        defaultRuntime: runc
        overlaySize: 8G
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-logSizeMax]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      log_size_max = 52428800
---
name: dropin-defaultruntime
about: the defaultRuntime drop-in
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: all
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 4096
        logSizeMax: 50Mi
        defaultRuntime: runc
        overlaySize: 8G
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-defaultRuntime]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      default_runtime = "runc"
---
name: storage-conf
about: overlaySize rewrites storage.conf
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: all
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 4096
        logSizeMax: 50Mi
        defaultRuntime: runc
        overlaySize: 8G
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/storage.conf]
exit: 0
stdout: |
  [storage]
    driver = "overlay"
    runroot = "/run/containers/storage"
    graphroot = "/var/lib/containers/storage"
    [storage.options]
      size = "8G"
      force_mask = 0
      auto-userns-min-size = 0
      auto-userns-max-size = 0
      [storage.options.overlay]
        skip_mount_home = "true"
      [storage.options.pull_options]
        enable_partial_images = "false"
        ostree_repos = ""
        use_hard_links = "false"
---
name: storage-conf-4.18
about: the rewritten file differs by release; the size is canonical
source: machine-config-operator release-4.18, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: a
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        overlaySize: 1.5Gi
args: [cat, in, --release, "4.18", --pool, worker, --path, /etc/containers/storage.conf]
exit: 0
stdout: |
  [storage]
    driver = "overlay"
    runroot = "/run/containers/storage"
    graphroot = "/var/lib/containers/storage"
    [storage.options]
      size = "1536Mi"
      force_mask = 0
      auto-userns-min-size = 0
      auto-userns-max-size = 0
      [storage.options.overlay]
        skip_mount_home = "true"
      [storage.options.pull_options]
        enable_partial_images = "false"
        ostree_repos = ""
        use_hard_links = "false"
---
name: default-ulimits-4.20
about: the 4.20-only drop-in
source: machine-config-operator release-4.20, run
files:
  in/slipway.yaml: |
    format: 1
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-defaultUlimits]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      default_ulimits = ["nofile=1048576"]
---
name: log-size-unlimited
about: a negative size passes
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: z
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logSizeMax: "-1"
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-logSizeMax]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      log_size_max = -1
---
name: two-configs-add-up
about: and the first one's other files stay
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: a
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 1024
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: b
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        pidsLimit: 8192
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-logLevel]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      log_level = "debug"
---
name: custom-pool-inherits
about: a custom pool does get worker's drop-ins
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
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: a
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logLevel: debug
        pidsLimit: 1024
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: b
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        pidsLimit: 8192
args: [cat, in, --release, "4.20", --pool, infra, --path, /etc/crio/crio.conf.d/01-ctrcfg-pidsLimit]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      pids_limit = 8192
---
name: additional-stores-5.0
about: additional stores in storage.conf
source: machine-config-operator release-5.0, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: stores
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: /mnt/images
        - path: /var/lib/shared
        additionalLayerStores:
        - path: /var/lib/stargz/store
        additionalArtifactStores:
        - path: /mnt/models
args: [cat, in, --release, "5.0", --pool, worker, --path, /etc/containers/storage.conf]
exit: 0
stdout: |
  [storage]
    driver = "overlay"
    runroot = "/run/containers/storage"
    graphroot = "/var/lib/containers/storage"
    [storage.options]
      additionalimagestores = ["/mnt/images", "/var/lib/shared"]
      additionallayerstores = ["/var/lib/stargz/store:ref"]
      force_mask = 0
      auto-userns-min-size = 0
      auto-userns-max-size = 0
      [storage.options.overlay]
        skip_mount_home = "true"
      [storage.options.pull_options]
        enable_partial_images = "false"
        ostree_repos = ""
        use_hard_links = "false"
---
name: additional-artifact-stores-5.0
about: and their drop-in
source: machine-config-operator release-5.0, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: stores
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: /mnt/images
        - path: /var/lib/shared
        additionalLayerStores:
        - path: /var/lib/stargz/store
        additionalArtifactStores:
        - path: /mnt/models
args: [cat, in, --release, "5.0", --pool, worker, --path, /etc/crio/crio.conf.d/01-ctrcfg-additionalArtifactStores]
exit: 0
stdout: |
  [crio]
    [crio.runtime]
      additional_artifact_stores = ["/mnt/models"]
---
name: idms
about: digest mirrors, sorted by source
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: release
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/openshift/release-images
      - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
        mirrors:
        - mirror.example.com:8443/openshift/release
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: ops
    spec:
      imageDigestMirrors:
      - source: registry.redhat.io/rhel9
        mirrors:
        - mirror.example.com:8443/rhel9
      - source: gcr.io/app
        mirrors:
        - mirror.example.com:8443/app
        - backup.example.com/app
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "gcr.io/app"

    [[registry.mirror]]
      location = "mirror.example.com:8443/app"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "backup.example.com/app"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/openshift-release-dev/ocp-release"

    [[registry.mirror]]
      location = "mirror.example.com:8443/openshift/release-images"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/openshift-release-dev/ocp-v4.0-art-dev"

    [[registry.mirror]]
      location = "mirror.example.com:8443/openshift/release"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "registry.redhat.io/rhel9"

    [[registry.mirror]]
      location = "mirror.example.com:8443/rhel9"
      pull-from-mirror = "digest-only"
---
name: icsp
about: an ImageContentSourcePolicy is a digest set
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: operator.openshift.io/v1alpha1
    kind: ImageContentSourcePolicy
    metadata:
      name: old
    spec:
      repositoryDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/ocp
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: release
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/openshift/release-images
      - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
        mirrors:
        - mirror.example.com:8443/openshift/release
args: [cat, in, --release, "4.20", --pool, master, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/openshift-release-dev/ocp-release"

    [[registry.mirror]]
      location = "mirror.example.com:8443/ocp"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "mirror.example.com:8443/openshift/release-images"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/openshift-release-dev/ocp-v4.0-art-dev"

    [[registry.mirror]]
      location = "mirror.example.com:8443/openshift/release"
      pull-from-mirror = "digest-only"
---
name: digest-and-tag
about: one entry per source, digest mirrors first; tag-only sources after
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: t
    spec:
      imageTagMirrors:
      - source: registry.redhat.io/ubi9
        mirrors:
        - mirror.example.com:8443/ubi9
      - source: docker.io
        mirrors:
        - mirror.example.com:8443/hub
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: d
    spec:
      imageDigestMirrors:
      - source: registry.redhat.io/ubi9
        mirrors:
        - mirror.example.com:8443/ubi9
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "registry.redhat.io/ubi9"

    [[registry.mirror]]
      location = "mirror.example.com:8443/ubi9"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "mirror.example.com:8443/ubi9"
      pull-from-mirror = "tag-only"

  [[registry]]
    prefix = ""
    location = "docker.io"

    [[registry.mirror]]
      location = "mirror.example.com:8443/hub"
      pull-from-mirror = "tag-only"
---
name: never-contact-source
about: NeverContactSource blocks the entry
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: d
    spec:
      imageDigestMirrors:
      - source: quay.io/app
        mirrors:
        - mirror.example.com:8443/app
        mirrorSourcePolicy: NeverContactSource
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/app"
    blocked = true

    [[registry.mirror]]
      location = "mirror.example.com:8443/app"
      pull-from-mirror = "digest-only"
---
name: mirror-order
about: lists for one source merge in topological order
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: a
    spec:
      imageDigestMirrors:
      - source: quay.io/app
        mirrors:
        - z.example.com
        - b.example.com
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: b
    spec:
      imageDigestMirrors:
      - source: quay.io/app
        mirrors:
        - y.example.com
        - z.example.com
        - c.example.com
      - source: quay.io/app
        mirrors:
        - a.example.com
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/app"

    [[registry.mirror]]
      location = "a.example.com"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "y.example.com"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "z.example.com"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "b.example.com"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "c.example.com"
      pull-from-mirror = "digest-only"
---
name: mirror-order-cycle
about: contradicting orders
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: a
    spec:
      imageDigestMirrors:
      - source: quay.io/app
        mirrors:
        - c.example.com
        - b.example.com
        - a.example.com
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: b
    spec:
      imageDigestMirrors:
      - source: quay.io/app
        mirrors:
        - a.example.com
        - b.example.com
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/app"

    [[registry.mirror]]
      location = "c.example.com"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "a.example.com"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "b.example.com"
      pull-from-mirror = "digest-only"
---
name: source-among-mirrors
about: the source stays where it is named, unless last
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: a
    spec:
      imageDigestMirrors:
      - source: quay.io/a
        mirrors:
        - quay.io/a
        - mirror.example.com:8443/a
      - source: quay.io/b
        mirrors:
        - mirror.example.com:8443/b
        - quay.io/b
      - source: quay.io/c
        mirrors:
        - quay.io/c
      - source: quay.io/d
        mirrors: []
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/a"

    [[registry.mirror]]
      location = "quay.io/a"
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "mirror.example.com:8443/a"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/b"

    [[registry.mirror]]
      location = "mirror.example.com:8443/b"
      pull-from-mirror = "digest-only"
---
name: wildcards
about: a wildcard scope is a prefix and marks what is inside it
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - '*.lab.example.com'
        blockedRegistries:
        - '*.bad.example.com'
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: a
    spec:
      imageDigestMirrors:
      - source: r.bad.example.com/x
        mirrors:
        - m.lab.example.com:5000/x
        - lab.example.com/x
      - source: '*.vendor.example.com'
        mirrors:
        - mirror.example.com:8443/vendor
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = "*.vendor.example.com"

    [[registry.mirror]]
      location = "mirror.example.com:8443/vendor"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "r.bad.example.com/x"
    blocked = true

    [[registry.mirror]]
      location = "m.lab.example.com:5000/x"
      insecure = true
      pull-from-mirror = "digest-only"

    [[registry.mirror]]
      location = "lab.example.com/x"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = "*.bad.example.com"
    blocked = true

  [[registry]]
    prefix = "*.lab.example.com"
    insecure = true
---
name: nested-scopes
about: an entry inside a source inherits its mirrors
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - quay.io/team/dev
        blockedRegistries:
        - quay.io/team/old
        - quay.io/teammate
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: a
    spec:
      imageDigestMirrors:
      - source: quay.io/team
        mirrors:
        - mirror.example.com:8443/team
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/team"

    [[registry.mirror]]
      location = "mirror.example.com:8443/team"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/team/old"
    blocked = true

    [[registry.mirror]]
      location = "mirror.example.com:8443/team/old"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/teammate"
    blocked = true

  [[registry]]
    prefix = ""
    location = "quay.io/team/dev"
    insecure = true

    [[registry.mirror]]
      location = "mirror.example.com:8443/team/dev"
      pull-from-mirror = "digest-only"
---
name: insecure-empty-list
about: even an empty list rewrites the file
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries: []
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""
---
name: search-registries
about: the search drop-in
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        containerRuntimeSearchRegistries:
        - registry.example.com
        - quay.io
args:
  - cat
  - in
  - --release
  - "4.20"
  - --pool
  - worker
  - --path
  - /etc/containers/registries.conf.d/01-image-searchRegistries.conf
exit: 0
stdout: |
  unqualified-search-registries = ["registry.example.com", "quay.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""
---
name: policy-allowed
about: an allow list rejects the rest; deep scopes are not under atomic
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries:
        - quay.io
        - registry.redhat.io
        - image-registry.openshift-image-registry.svc:5000
        - registry.example.com/a/b/c
        - '*.example.org'
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/policy.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "reject"
      }
    ],
    "transports": {
      "atomic": {
        "*.example.org": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "image-registry.openshift-image-registry.svc:5000": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "quay.io": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.redhat.io": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      },
      "docker": {
        "*.example.org": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "image-registry.openshift-image-registry.svc:5000": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "quay.io": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.example.com/a/b/c": [
          {
            "type": "insecureAcceptAnything"
          }
        ],
        "registry.redhat.io": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
---
name: policy-blocked
about: a block list
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        blockedRegistries:
        - docker.io
        - ghcr.io/untrusted
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/policy.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "insecureAcceptAnything"
      }
    ],
    "transports": {
      "atomic": {
        "docker.io": [
          {
            "type": "reject"
          }
        ],
        "ghcr.io/untrusted": [
          {
            "type": "reject"
          }
        ]
      },
      "docker": {
        "docker.io": [
          {
            "type": "reject"
          }
        ],
        "ghcr.io/untrusted": [
          {
            "type": "reject"
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
---
name: payload-blocked-with-mirror
about: with a mirror it stays, and the repository is allowed
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        blockedRegistries:
        - quay.io
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: release
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/openshift/release-images
      - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
        mirrors:
        - mirror.example.com:8443/openshift/release
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/policy.json]
exit: 0
stdout: |-
  {
    "default": [
      {
        "type": "insecureAcceptAnything"
      }
    ],
    "transports": {
      "atomic": {
        "quay.io": [
          {
            "type": "reject"
          }
        ],
        "quay.io/openshift-release-dev/ocp-release": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      },
      "docker": {
        "quay.io": [
          {
            "type": "reject"
          }
        ],
        "quay.io/openshift-release-dev/ocp-release": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      },
      "docker-daemon": {
        "": [
          {
            "type": "insecureAcceptAnything"
          }
        ]
      }
    }
  }
---
name: payload-blocked-with-mirror-conf
about: and everything inside it is blocked
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        blockedRegistries:
        - quay.io
    ---
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: release
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/openshift/release-images
      - source: quay.io/openshift-release-dev/ocp-v4.0-art-dev
        mirrors:
        - mirror.example.com:8443/openshift/release
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""

  [[registry]]
    prefix = ""
    location = "quay.io/openshift-release-dev/ocp-release"
    blocked = true

    [[registry.mirror]]
      location = "mirror.example.com:8443/openshift/release-images"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io/openshift-release-dev/ocp-v4.0-art-dev"
    blocked = true

    [[registry.mirror]]
      location = "mirror.example.com:8443/openshift/release"
      pull-from-mirror = "digest-only"

  [[registry]]
    prefix = ""
    location = "quay.io"
    blocked = true
---
name: empty-mirror-set
about: a mirror object with no entries still rewrites the file
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: none
    spec:
      imageDigestMirrors: []
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: |
  unqualified-search-registries = ["registry.access.redhat.com", "docker.io"]
  short-name-mode = ""
  additional-layer-store-auth-helper = ""
