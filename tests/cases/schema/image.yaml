---
name: image-allowed-4-20
about: "Image, allowed, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries:
        - quay.io
        - '*.example.com'
        insecureRegistries:
        - mirror.example.com:5000
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-allowed-5-0
about: "Image, allowed, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries:
        - quay.io
        - '*.example.com'
        insecureRegistries:
        - mirror.example.com:5000
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-allowed-and-blocked
about: "Image, allowed and blocked, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries:
        - quay.io
        blockedRegistries:
        - docker.io
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.registrySources
        file: in/object.yaml
        line: 6
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources)?$)'}}]
---
name: image-allowed-empty-and-blocked
about: "Image, allowed empty and blocked, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        allowedRegistries: []
        blockedRegistries:
        - docker.io
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.registrySources
        file: in/object.yaml
        line: 6
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources)?$)'}}]
---
name: image-registry-with-scheme-4-22
about: "Image, registry with scheme, 4.22 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - https://mirror.example.com
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-registry-with-scheme-5-0
about: "Image, registry with scheme, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - https://mirror.example.com
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.registrySources.insecureRegistries[0]
        file: in/object.yaml
        line: 8
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources\.insecureRegistries\[0\])?$)'}}]
---
name: image-registry-with-tag
about: "Image, registry with tag, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        blockedRegistries:
        - docker.io/library/busybox:latest
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.registrySources.blockedRegistries[0]
        file: in/object.yaml
        line: 8
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources\.blockedRegistries\[0\])?$)'}}]
---
name: image-search-empty
about: "Image, search empty, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        containerRuntimeSearchRegistries: []
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-count
        field: spec.registrySources.containerRuntimeSearchRegistries
        file: in/object.yaml
        line: 7
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources\.containerRuntimeSearchRegistries)?$)'}}]
---
name: image-search-duplicate
about: "Image, search duplicate, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        containerRuntimeSearchRegistries:
        - quay.io
        - docker.io
        - quay.io
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-duplicate
        field: spec.registrySources.containerRuntimeSearchRegistries[2]
        file: in/object.yaml
        line: 10
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources\.containerRuntimeSearchRegistries\[2\])?$)'}}]
---
name: image-search-not-a-hostname
about: "Image, search not a hostname, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        containerRuntimeSearchRegistries:
        - not a host
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-import-mode-4-20
about: "Image, import mode, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      imageStreamImportMode: PreserveOriginal
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.imageStreamImportMode
        file: in/object.yaml
        line: 6
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageStreamImportMode)?$)'}}]
---
name: image-import-mode-4-20-techpreview
about: "Image, import mode, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      imageStreamImportMode: PreserveOriginal
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-import-mode-4-21
about: "Image, import mode, 4.21 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      imageStreamImportMode: PreserveOriginal
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-ca-as-string
about: "Image, ca as string, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      additionalTrustedCA: registry-cas
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.additionalTrustedCA
        file: in/object.yaml
        line: 6
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.additionalTrustedCA)?$)'}}]
---
name: image-old-bad-entry-kept
about: "Image, old bad entry kept, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - https://a.example.com
      additionalTrustedCA:
        name: ca
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - https://a.example.com
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: image-old-bad-entry-list-edited
about: "Image, old bad entry list edited, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - https://a.example.com
        - b.example.com
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      registrySources:
        insecureRegistries:
        - https://a.example.com
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.registrySources.insecureRegistries[0]
        file: in/object.yaml
        line: 8
        object: Image/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.registrySources\.insecureRegistries\[0\])?$)'}}]
