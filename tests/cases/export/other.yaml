---
name: record-is-written
about: the record lists each file with its hash
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [configmap_shop_settings.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}}
written:
  out/.slipway-export.json:
    $regex: '(?s)\A(?=.*"format":\s*1)(?=.*"configmap_shop_settings\.yaml":\s*"[0-9a-f]{64}")(?=.*"kustomization\.yaml")'
  out/configmap_shop_settings.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: record-cannot-reach-outside
about: a listed path with .. is ignored
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  out/.slipway-export.json: '{"format": 1, "files": {"../keep.txt": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6", "sub/../../keep2.txt": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6"}}'
  keep.txt: |
    # an earlier export
  keep2.txt: |
    # an earlier export
  out/sub/x: ""
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [configmap_shop_settings.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}}
written:
  keep.txt: |
    # an earlier export
  keep2.txt: |
    # an earlier export
  out/configmap_shop_settings.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: own-files-are-replaced-and-removed
about: a second export updates its files, drops the stale one and leaves a stranger
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  out/.slipway-export.json: '{"format": 1, "files": {"configmap_shop_settings.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6", "kustomization.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6", "configmap_shop_gone.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6"}}'
  out/configmap_shop_settings.yaml: |
    # an earlier export
  out/kustomization.yaml: |
    # an earlier export
  out/configmap_shop_gone.yaml: |
    # an earlier export
  out/notes.yaml: |
    mine: true
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {files: [configmap_shop_settings.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}}
written:
  out/configmap_shop_settings.yaml: {$regex: '(?s)\A(?=.*greeting: hello)'}
  out/configmap_shop_gone.yaml: {$absent: true}
  out/notes.yaml: |
    mine: true
  out/.slipway-export.json: {$regex: '(?s)\A(?=.*settings)(?!.*gone)(?!.*notes)'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: edited-file-is-not-replaced
about: an edit makes a file the user's, and after the error nothing is removed either
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  out/.slipway-export.json: '{"format": 1, "files": {"configmap_shop_settings.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6", "configmap_shop_gone.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6"}}'
  out/configmap_shop_settings.yaml: |
    # an earlier export
    # edited
  out/configmap_shop_gone.yaml: |
    # an earlier export
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-would-overwrite, severity: error}]}}
written:
  out/.slipway-export.json: '{"format": 1, "files": {"configmap_shop_settings.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6", "configmap_shop_gone.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6"}}'
  out/configmap_shop_settings.yaml: |
    # an earlier export
    # edited
  out/configmap_shop_gone.yaml: |
    # an earlier export
  out/kustomization.yaml: {$absent: true}
---
name: edited-stale-file-is-kept
about: even with --force
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  out/.slipway-export.json: '{"format": 1, "files": {"configmap_shop_gone.yaml": "f7f5baea538071218705e00ad597a0943742a47dbdb984a68d1fd5b158e66df6"}}'
  out/configmap_shop_gone.yaml: |
    # an earlier export
    # edited
args: [export, in, --for, cluster, --out, out, --release, "4.20", --force, -o, json]
exit: 0
expect:
  files: [configmap_shop_settings.yaml, kustomization.yaml]
  findings: {$contains: [{rule: export-stale-kept, severity: warning}], $none: [{severity: error}]}
written:
  out/configmap_shop_gone.yaml: |
    # an earlier export
    # edited
  out/configmap_shop_settings.yaml: {$regex: '\S'}
  out/kustomization.yaml: {$regex: '\S'}
---
name: broken-record-counts-as-empty
about: so nothing in DIR is own
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  out/.slipway-export.json: "{not json"
  out/configmap_shop_settings.yaml: |
    # an earlier export
args: [export, in, --for, cluster, --out, out, --release, "4.20", -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-would-overwrite, severity: error}]}}
written:
  out/configmap_shop_settings.yaml: |
    # an earlier export
---
name: out-inside-the-workspace
about: DIR is not read as input
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
  in/out/.slipway-export.json: '{"format": 1, "files": {"configmap_shop_gone.yaml": "ba84e15e542df3d4500cfd7b6840f8f4a0939f34c7abf5d583bf2ca2e5db5202"}}'
  in/out/configmap_shop_gone.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: gone
      namespace: shop
    data:
      greeting: hello
args: [export, in, --for, cluster, --out, in/out, --release, "4.20", -o, json]
exit: 0
expect: {files: [configmap_shop_settings.yaml, kustomization.yaml], findings: {$none: [{severity: error}]}}
written:
  in/out/configmap_shop_gone.yaml: {$absent: true}
  in/out/configmap_shop_settings.yaml: {$regex: '\S'}
  in/out/kustomization.yaml: {$regex: '\S'}
---
name: out-is-the-workspace
about: DIR equal to a PATH
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
args: [export, in, --release, "4.20", --for, cluster, --out, in, -o, json]
exit: 2
written:
  in/kustomization.yaml: {$absent: true}
  out/kustomization.yaml: {$absent: true}
---
name: unknown-target
about: an unknown target
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
args: [export, in, --release, "4.20", --for, helm, --out, out, -o, json]
exit: 2
written:
  in/kustomization.yaml: {$absent: true}
  out/kustomization.yaml: {$absent: true}
---
name: no-out
about: --out is required
source: model-labelled
files:
  in/config.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data:
      greeting: hello
args: [export, in, --release, "4.20", --for, cluster, -o, json]
exit: 2
written:
  in/kustomization.yaml: {$absent: true}
  out/kustomization.yaml: {$absent: true}
