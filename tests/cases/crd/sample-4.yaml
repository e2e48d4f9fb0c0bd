---
name: sample-numbers-2
about: numeric bounds and types
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  i:
                    type: array
                    items:
                      type: integer
                      minimum: 0
                      exclusiveMinimum: true
                      maximum: 10
                      multipleOf: 2
                  f:
                    type: array
                    items:
                      type: number
                      maximum: 1.5
                      exclusiveMaximum: true
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      i:
      - 0
      - 3
      - 12
      f:
      - 1.5
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-range, field: "spec.i[0]"},
      {severity: error, rule: schema-range, field: "spec.i[1]"},
      {severity: error, rule: schema-range, field: "spec.i[2]"},
      {severity: error, rule: schema-range, field: "spec.f[0]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.f\[0\]|spec\.i\[0\]|spec\.i\[1\]|spec\.i\[2\])?$)'}}]
---
name: sample-lengths-1
about: lengths count code points; patterns search
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  s:
                    type: array
                    items:
                      type: string
                      minLength: 2
                      maxLength: 3
                  p:
                    type: array
                    items:
                      type: string
                      pattern: b+
                  m:
                    type: object
                    minProperties: 1
                    maxProperties: 2
                    additionalProperties:
                      type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - äöü
      - 日本
      p:
      - abc
      m:
        a: b
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-lengths-2
about: lengths count code points; patterns search
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  s:
                    type: array
                    items:
                      type: string
                      minLength: 2
                      maxLength: 3
                  p:
                    type: array
                    items:
                      type: string
                      pattern: b+
                  m:
                    type: object
                    minProperties: 1
                    maxProperties: 2
                    additionalProperties:
                      type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - ä
      - abcd
      p:
      - ac
      m: {}
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-pattern, field: "spec.p[0]"},
      {severity: error, rule: schema-length, field: "spec.s[0]"},
      {severity: error, rule: schema-length, field: "spec.s[1]"}, {severity: error, rule: schema-count, field: spec.m}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.m|spec\.p\[0\]|spec\.s\[0\]|spec\.s\[1\])?$)'}}]
---
name: sample-lengths-3
about: lengths count code points; patterns search
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  s:
                    type: array
                    items:
                      type: string
                      minLength: 2
                      maxLength: 3
                  p:
                    type: array
                    items:
                      type: string
                      pattern: b+
                  m:
                    type: object
                    minProperties: 1
                    maxProperties: 2
                    additionalProperties:
                      type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      m:
        a: x
        b: x
        c: x
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-count, field: spec.m}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.m)?$)'}}]
---
name: sample-one-string-error
about: only the first of maxLength, minLength and pattern is reported
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  s:
                    type: string
                    minLength: 3
                    pattern: ^x
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s: a
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-length, field: spec.s}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.s)?$)'}}]
---
name: sample-map-list-keys-1
about: two keys, one of them defaulted
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  l:
                    type: array
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - port
                    - protocol
                    items:
                      type: object
                      required:
                      - port
                      properties:
                        port:
                          type: integer
                        protocol:
                          type: string
                          default: TCP
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - port: 53
      - port: 53
        protocol: UDP
args: [validate, in.yaml, --schema-only, --payload, payload, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored: [{spec: {$exact: {l: [{port: 53, protocol: TCP}, {port: 53, protocol: UDP}]}}}]
---
name: sample-map-list-keys-2
about: two keys, one of them defaulted
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  l:
                    type: array
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - port
                    - protocol
                    items:
                      type: object
                      required:
                      - port
                      properties:
                        port:
                          type: integer
                        protocol:
                          type: string
                          default: TCP
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - port: 53
      - port: 80
      - port: 53
        protocol: TCP
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-duplicate, field: "spec.l[2]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.l\[2\])?$)'}}]
---
name: sample-set-three-times
about: a repeated value is reported once
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  s:
                    type: array
                    x-kubernetes-list-type: set
                    items:
                      type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - a
      - a
      - b
      - a
      - b
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-duplicate, field: "spec.s[1]"},
      {severity: error, rule: schema-duplicate, field: "spec.s[4]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.s\[1\]|spec\.s\[4\])?$)'}}]
---
name: sample-one-of-1
about: oneOf
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  u:
                    type: object
                    properties:
                      a:
                        type: string
                      b:
                        type: string
                    oneOf:
                    - required:
                      - a
                    - required:
                      - b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      u:
        a: x
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-one-of-2
about: oneOf
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  u:
                    type: object
                    properties:
                      a:
                        type: string
                      b:
                        type: string
                    oneOf:
                    - required:
                      - a
                    - required:
                      - b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      u:
        a: x
        b: x
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-combination, field: spec.u}]}}
---
name: sample-one-of-3
about: oneOf
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  u:
                    type: object
                    properties:
                      a:
                        type: string
                      b:
                        type: string
                    oneOf:
                    - required:
                      - a
                    - required:
                      - b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      u: {}
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-combination, field: spec.u}]}}
---
name: sample-any-of-not-1
about: anyOf, allOf and not
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  ip:
                    type: string
                    anyOf:
                    - format: ipv4
                    - format: ipv6
                  s:
                    type: string
                    not:
                      enum:
                      - root
                  t:
                    type: string
                    allOf:
                    - pattern: a
                    - pattern: b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      ip: fd00::1
      s: core
      t: ba
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-any-of-not-2
about: anyOf, allOf and not
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  ip:
                    type: string
                    anyOf:
                    - format: ipv4
                    - format: ipv6
                  s:
                    type: string
                    not:
                      enum:
                      - root
                  t:
                    type: string
                    allOf:
                    - pattern: a
                    - pattern: b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      ip: example.com
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-combination, field: spec.ip}]}}
---
name: sample-any-of-not-3
about: anyOf, allOf and not
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  ip:
                    type: string
                    anyOf:
                    - format: ipv4
                    - format: ipv6
                  s:
                    type: string
                    not:
                      enum:
                      - root
                  t:
                    type: string
                    allOf:
                    - pattern: a
                    - pattern: b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s: root
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-combination, field: spec.s}]}}
---
name: sample-any-of-not-4
about: anyOf, allOf and not
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  ip:
                    type: string
                    anyOf:
                    - format: ipv4
                    - format: ipv6
                  s:
                    type: string
                    not:
                      enum:
                      - root
                  t:
                    type: string
                    allOf:
                    - pattern: a
                    - pattern: b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      t: a
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-combination, field: spec.t}]}}
---
name: sample-format-date-time
about: format date-time
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: date-time
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - '2026-01-02T03:04:05Z'
      - '2026-01-02t03:04:05.123+01:00'
      - '2026-01-02 03:04:05Z'
      - '2026-01-02'
      - '2026-01-02T03:04:05'
      - '2026-13-02T03:04:05Z'
      - '2026-01-02T24:00:00Z'
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[2]"},
      {severity: error, rule: schema-format, field: "spec.v[3]"},
      {severity: error, rule: schema-format, field: "spec.v[4]"},
      {severity: error, rule: schema-format, field: "spec.v[5]"},
      {severity: error, rule: schema-format, field: "spec.v[6]"}]
    $none:
      - {severity: error, field: {$regex: '^(?!(spec\.v\[2\]|spec\.v\[3\]|spec\.v\[4\]|spec\.v\[5\]|spec\.v\[6\])?$)'}}
---
name: sample-format-byte
about: format byte
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: byte
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - aGk=
      - aGk
      - a-_b
      - ''
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[1]"},
      {severity: error, rule: schema-format, field: "spec.v[2]"},
      {severity: error, rule: schema-format, field: "spec.v[3]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[1\]|spec\.v\[2\]|spec\.v\[3\])?$)'}}]
---
name: sample-format-uri
about: format uri
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: uri
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - https://example.com/a
      - /a
      - example.com
      - ''
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[2]"},
      {severity: error, rule: schema-format, field: "spec.v[3]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[2\]|spec\.v\[3\])?$)'}}]
---
name: sample-format-ipv4
about: format ipv4
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: ipv4
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - 10.0.0.1
      - 010.0.0.1
      - 10.0.0
      - ::1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[2]"},
      {severity: error, rule: schema-format, field: "spec.v[3]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[2\]|spec\.v\[3\])?$)'}}]
---
name: sample-format-ipv6
about: format ipv6
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: ipv6
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - fd00::1
      - 10.0.0.1
      - fd00:::1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[1]"},
      {severity: error, rule: schema-format, field: "spec.v[2]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[1\]|spec\.v\[2\])?$)'}}]
---
name: sample-format-cidr
about: format cidr
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: cidr
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - 10.0.0.0/8
      - 10.0.0.1/8
      - 10.0.0.0
      - fd00::/8
      - 10.0.0.0/33
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[2]"},
      {severity: error, rule: schema-format, field: "spec.v[4]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[2\]|spec\.v\[4\])?$)'}}]
---
name: sample-format-hostname
about: format hostname
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: hostname
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - example.com
      - Example.COM
      - localhost
      - a_b.example.com
      - -a.example.com
      - a b
      - ''
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[3]"},
      {severity: error, rule: schema-format, field: "spec.v[4]"},
      {severity: error, rule: schema-format, field: "spec.v[5]"},
      {severity: error, rule: schema-format, field: "spec.v[6]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[3\]|spec\.v\[4\]|spec\.v\[5\]|spec\.v\[6\])?$)'}}]
---
name: sample-format-duration
about: format duration
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: duration
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - 1h30m
      - '0'
      - 1d
      - 3 weeks
      - '90'
      - soon
      - ''
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [
      {severity: error, rule: schema-format, field: "spec.v[4]"},
      {severity: error, rule: schema-format, field: "spec.v[5]"},
      {severity: error, rule: schema-format, field: "spec.v[6]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[4\]|spec\.v\[5\]|spec\.v\[6\])?$)'}}]
---
name: sample-format-uuid
about: format uuid
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - 123e4567-e89b-12d3-a456-426614174000
      - 123E4567E89B12D3A456426614174000
      - '123e4567'
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-format, field: "spec.v[2]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.v\[2\])?$)'}}]
---
name: sample-format-ip
about: format ip
source: kube-apiserver 1.34.3, run
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      names:
        kind: Sample
        listKind: SampleList
        plural: samples
        singular: sample
      scope: Cluster
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec:
                type: object
                properties:
                  v:
                    type: array
                    items:
                      type: string
                      format: ip
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      v:
      - anything
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
