---
name: imagedigestmirrorset-plain
about: "ImageDigestMirrorSet, plain, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
        - mirror.example.com:8443/ocp/release
        mirrorSourcePolicy: NeverContactSource
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: imagedigestmirrorset-wildcard-source
about: "ImageDigestMirrorSet, wildcard source, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: '*.redhat.io'
        mirrors:
        - mirror.example.com
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: imagedigestmirrorset-wildcard-mirror
about: "ImageDigestMirrorSet, wildcard mirror, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: quay.io
        mirrors:
        - '*.example.com'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.imageDigestMirrors[0].mirrors[0]
        file: in/object.yaml
        line: 9
        object: ImageDigestMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.mirrors\[0\])?$)'}}]
---
name: imagedigestmirrorset-scheme
about: "ImageDigestMirrorSet, scheme, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: https://quay.io
        mirrors:
        - docker://mirror.example.com
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.imageDigestMirrors[0].source
        file: in/object.yaml
        line: 7
        object: ImageDigestMirrorSet/mirrors
      - severity: error
        rule: schema-pattern
        field: spec.imageDigestMirrors[0].mirrors[0]
        file: in/object.yaml
        line: 9
        object: ImageDigestMirrorSet/mirrors
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.mirrors\[0\]|spec\.imageDigestMirrors\[0\]\.source)?$)'}
---
name: imagedigestmirrorset-tag
about: "ImageDigestMirrorSet, tag, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: quay.io/a/b:latest
        mirrors:
        - m.example.com/b
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.imageDigestMirrors[0].source
        file: in/object.yaml
        line: 7
        object: ImageDigestMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.source)?$)'}}]
---
name: imagedigestmirrorset-trailing-slash
about: "ImageDigestMirrorSet, trailing slash, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: quay.io/a
        mirrors:
        - m.example.com/a/
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.imageDigestMirrors[0].mirrors[0]
        file: in/object.yaml
        line: 9
        object: ImageDigestMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.mirrors\[0\])?$)'}}]
---
name: imagedigestmirrorset-no-source
about: "ImageDigestMirrorSet, no source, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - mirrors:
        - m.example.com
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: "spec.imageDigestMirrors[0].source"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.source)?$)'}}]
---
name: imagedigestmirrorset-icsp-field-name
about: "ImageDigestMirrorSet, icsp field name, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      repositoryDigestMirrors:
      - source: quay.io
        mirrors:
        - m.example.com
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.repositoryDigestMirrors
        file: in/object.yaml
        line: 6
        object: ImageDigestMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.repositoryDigestMirrors)?$)'}}]
---
name: imagedigestmirrorset-duplicate-mirror
about: "ImageDigestMirrorSet, duplicate mirror, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: quay.io
        mirrors:
        - m.example.com
        - m.example.com
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-duplicate
        field: spec.imageDigestMirrors[0].mirrors[1]
        file: in/object.yaml
        line: 10
        object: ImageDigestMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.mirrors\[1\])?$)'}}]
---
name: imagedigestmirrorset-source-and-mirrors-split
about: "ImageDigestMirrorSet, source and mirrors split, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageDigestMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - mirrors:
        - m.example.com
      - source: quay.io
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: "spec.imageDigestMirrors[0].source"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors\[0\]\.source)?$)'}}]
