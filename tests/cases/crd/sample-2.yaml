---
name: sample-cel-sees-defaults-2
about: rules run after defaulting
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
                  mode:
                    type: string
                    default: Auto
                  size:
                    type: integer
                x-kubernetes-validations:
                - rule: self.mode != 'Auto' || !has(self.size)
                  message: size needs a mode
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec: {}
args: [validate, in.yaml, --schema-only, --payload, payload, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {mode: Auto}}}]}
---
name: sample-cel-blocked-1
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      p: zz
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-pattern, field: spec.p}
      - {severity: error, rule: schema-cel, field: spec.a, message: {$regex: "not ok"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a|spec\.p)?$)'}}]
---
name: sample-cel-blocked-2
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      p: x
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-length, field: spec.p}
      - {severity: error, rule: schema-cel, field: spec.a, message: {$regex: "not ok"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a|spec\.p)?$)'}}]
---
name: sample-cel-blocked-3
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      p: xxxxx
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-length, field: spec.p}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.p)?$)'}}]
---
name: sample-cel-blocked-4
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      m: 2
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-range, field: spec.m}
      - {severity: error, rule: schema-cel, field: spec.a, message: {$regex: "not ok"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a|spec\.m)?$)'}}]
---
name: sample-cel-blocked-5
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      l: []
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-count, field: spec.l}
      - {severity: error, rule: schema-cel, field: spec.a, message: {$regex: "not ok"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a|spec\.l)?$)'}}]
---
name: sample-cel-blocked-6
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      l:
      - 1
      - 2
      - 3
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-count, field: spec.l}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.l)?$)'}}]
---
name: sample-cel-blocked-7
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      f: x
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-format, field: spec.f}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.f)?$)'}}]
---
name: sample-cel-blocked-8
about: which errors stop the rules from running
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  p:
                    type: string
                    pattern: ^x
                    minLength: 2
                    maxLength: 4
                  m:
                    type: integer
                    maximum: 1
                  l:
                    type: array
                    minItems: 1
                    maxItems: 2
                    items:
                      type: integer
                  f:
                    type: string
                    format: uuid
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      unknown: 1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-unknown-field, field: spec.unknown}
      - {severity: error, rule: schema-cel, field: spec.a, message: {$regex: "not ok"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a|spec\.unknown)?$)'}}]
---
name: sample-transition-1
about: a transition rule needs both values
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: immutable
                  b:
                    type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-2
about: a transition rule needs both values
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: immutable
                  b:
                    type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: z
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec.a, message: {$regex: immutable}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
---
name: sample-transition-3
about: a transition rule needs both values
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: immutable
                  b:
                    type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
      b: z
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-4
about: a transition rule needs both values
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: immutable
                  b:
                    type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec: {}
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-5
about: a transition rule needs both values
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
                  a:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == oldSelf
                      message: immutable
                  b:
                    type: string
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec: {}
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-map-list-1
about: items of a map list pair up by key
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
                    maxItems: 8
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
                    items:
                      type: object
                      required:
                      - name
                      properties:
                        name:
                          type: string
                        v:
                          type: integer
                          x-kubernetes-validations:
                          - rule: self == oldSelf
                            message: immutable
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - name: b
        v: 2
      - name: a
        v: 1
      - name: c
        v: 3
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - name: a
        v: 1
      - name: b
        v: 2
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-map-list-2
about: items of a map list pair up by key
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
                    maxItems: 8
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - name
                    items:
                      type: object
                      required:
                      - name
                      properties:
                        name:
                          type: string
                        v:
                          type: integer
                          x-kubernetes-validations:
                          - rule: self == oldSelf
                            message: immutable
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - name: b
        v: 1
      - name: a
        v: 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - name: a
        v: 1
      - name: b
        v: 2
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: "spec.l[0].v", message: {$regex: immutable}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.l\[0\]\.v)?$)'}}]
---
name: sample-transition-map
about: map values pair up by key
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
                  m:
                    type: object
                    maxProperties: 8
                    additionalProperties:
                      type: integer
                      x-kubernetes-validations:
                      - rule: self == oldSelf
                        message: immutable
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      m:
        a: 1
        example.com/b: 3
        c: 4
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      m:
        a: 1
        example.com/b: 2
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: "spec.m[example.com/b]", message: {$regex: immutable}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.m\[example\.com/b\])?$)'}}]
---
name: sample-transition-optional-1
about: optionalOldSelf also runs on create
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
                  a:
                    type: integer
                    x-kubernetes-validations:
                    - rule: self <= oldSelf.orValue(10)
                      optionalOldSelf: true
                      message: too high
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 11
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec.a, message: {$regex: "too high"}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
---
name: sample-transition-optional-2
about: optionalOldSelf also runs on create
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
                  a:
                    type: integer
                    x-kubernetes-validations:
                    - rule: self <= oldSelf.orValue(10)
                      optionalOldSelf: true
                      message: too high
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 10
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-optional-3
about: optionalOldSelf also runs on create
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
                  a:
                    type: integer
                    x-kubernetes-validations:
                    - rule: self <= oldSelf.orValue(10)
                      optionalOldSelf: true
                      message: too high
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 20
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 20
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-transition-optional-4
about: optionalOldSelf also runs on create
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
                  a:
                    type: integer
                    x-kubernetes-validations:
                    - rule: self <= oldSelf.orValue(10)
                      optionalOldSelf: true
                      message: too high
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 6
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 5
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec.a, message: {$regex: "too high"}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
---
name: sample-transition-optional-5
about: optionalOldSelf also runs on create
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
                  a:
                    type: integer
                    x-kubernetes-validations:
                    - rule: self <= oldSelf.orValue(10)
                      optionalOldSelf: true
                      message: too high
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 11
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec: {}
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec.a, message: {$regex: "too high"}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
---
name: sample-transition-not-ratcheted
about: a transition rule fails even when nothing changed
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
                  a:
                    type: integer
                    x-kubernetes-validations:
                    - rule: self > oldSelf
                      message: must grow
                  b:
                    type: integer
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 1
      b: 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec.a, message: {$regex: "must grow"}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
---
name: sample-ratchet-1
about: an unchanged bad value is let through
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
                  a:
                    type: string
                    enum:
                    - ok
                  c:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  b:
                    type: integer
                  o:
                    type: object
                    required:
                    - r
                    properties:
                      r:
                        type: string
                      x:
                        type: integer
                  l:
                    type: array
                    items:
                      type: integer
                      maximum: 5
                  s:
                    type: array
                    x-kubernetes-list-type: set
                    items:
                      type: integer
                      maximum: 5
                  m:
                    type: array
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - k
                    items:
                      type: object
                      required:
                      - k
                      properties:
                        k:
                          type: string
                        v:
                          type: integer
                          maximum: 5
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      c: bad
      b: 2
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
      c: bad
      b: 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-ratchet-2
about: an unchanged bad value is let through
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
                  a:
                    type: string
                    enum:
                    - ok
                  c:
                    type: string
                    x-kubernetes-validations:
                    - rule: self == 'ok'
                      message: not ok
                  b:
                    type: integer
                  o:
                    type: object
                    required:
                    - r
                    properties:
                      r:
                        type: string
                      x:
                        type: integer
                  l:
                    type: array
                    items:
                      type: integer
                      maximum: 5
                  s:
                    type: array
                    x-kubernetes-list-type: set
                    items:
                      type: integer
                      maximum: 5
                  m:
                    type: array
                    x-kubernetes-list-type: map
                    x-kubernetes-list-map-keys:
                    - k
                    items:
                      type: object
                      required:
                      - k
                      properties:
                        k:
                          type: string
                        v:
                          type: integer
                          maximum: 5
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: worse
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: bad
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-enum, field: spec.a}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
