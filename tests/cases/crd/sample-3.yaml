---
name: sample-ratchet-3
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
      c: worse
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      c: bad
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec.c, message: {$regex: "not ok"}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.c)?$)'}}]
---
name: sample-ratchet-4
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
      o:
        x: 1
      b: 2
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      o:
        x: 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-ratchet-5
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
      o:
        x: 2
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      o:
        x: 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: spec.o.r}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.o\.r)?$)'}}]
---
name: sample-ratchet-6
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
      l:
      - 9
      b: 2
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - 9
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-ratchet-7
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
      l:
      - 9
      - 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      l:
      - 9
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-range, field: "spec.l[0]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.l\[0\])?$)'}}]
---
name: sample-ratchet-8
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
      s:
      - 9
      - 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - 9
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-range, field: "spec.s[0]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.s\[0\])?$)'}}]
---
name: sample-ratchet-9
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
      s:
      - 1
      - 9
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - 9
      - 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-range, field: "spec.s[1]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.s\[1\])?$)'}}]
---
name: sample-ratchet-10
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
      m:
      - k: new
        v: 1
      - k: a
        v: 9
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      m:
      - k: a
        v: 9
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-ratchet-11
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
      m:
      - k: b
        v: 9
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      m:
      - k: a
        v: 9
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-range, field: "spec.m[0].v"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.m\[0\]\.v)?$)'}}]
---
name: sample-ratchet-12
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
      s:
      - 1
      - 1
      m:
      - k: a
      - k: a
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - 1
      - 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-ratchet-13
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
      s:
      - 1
      - 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      s:
      - 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-duplicate, field: "spec.s[1]"}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.s\[1\])?$)'}}]
---
name: sample-ratchet-14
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
      gone: 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      gone: 1
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-unknown-field, field: spec.gone}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.gone)?$)'}}]
---
name: sample-ratchet-not-evaluation-errors-1
about: a rule that ends in an error is never forgiven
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
                    - rule: int(self) > 0
                      message: not positive
                  b:
                    type: integer
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: '0'
      b: 1
  previous.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: '0'
args: [validate, in.yaml, --schema-only, --payload, payload, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-ratchet-not-evaluation-errors-2
about: a rule that ends in an error is never forgiven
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
                    - rule: int(self) > 0
                      message: not positive
                  b:
                    type: integer
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: x
      b: 1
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
    $contains: [{severity: error, rule: schema-cel, field: spec.a}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a)?$)'}}]
---
name: sample-defaults-1
about: defaults fill absent and null fields, from the top down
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
                    default: x
                  nul:
                    type: string
                    nullable: true
                    default: x
                  o:
                    type: object
                    default: {}
                    properties:
                      i:
                        type: integer
                        default: 1
                  p:
                    type: object
                    properties:
                      i:
                        type: integer
                        default: 1
                  l:
                    type: array
                    items:
                      type: object
                      properties:
                        i:
                          type: integer
                          default: 1
                  m:
                    type: object
                    additionalProperties:
                      type: object
                      properties:
                        i:
                          type: integer
                          default: 1
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec: {}
args: [validate, in.yaml, --schema-only, --payload, payload, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {a: x, nul: x, o: {i: 1}}}}]}
---
name: sample-defaults-2
about: defaults fill absent and null fields, from the top down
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
                    default: x
                  nul:
                    type: string
                    nullable: true
                    default: x
                  o:
                    type: object
                    default: {}
                    properties:
                      i:
                        type: integer
                        default: 1
                  p:
                    type: object
                    properties:
                      i:
                        type: integer
                        default: 1
                  l:
                    type: array
                    items:
                      type: object
                      properties:
                        i:
                          type: integer
                          default: 1
                  m:
                    type: object
                    additionalProperties:
                      type: object
                      properties:
                        i:
                          type: integer
                          default: 1
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: null
      nul: null
      o: null
      p: null
args: [validate, in.yaml, --schema-only, --payload, payload, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {a: x, nul: null, o: {i: 1}}}}]}
---
name: sample-defaults-3
about: defaults fill absent and null fields, from the top down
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
                    default: x
                  nul:
                    type: string
                    nullable: true
                    default: x
                  o:
                    type: object
                    default: {}
                    properties:
                      i:
                        type: integer
                        default: 1
                  p:
                    type: object
                    properties:
                      i:
                        type: integer
                        default: 1
                  l:
                    type: array
                    items:
                      type: object
                      properties:
                        i:
                          type: integer
                          default: 1
                  m:
                    type: object
                    additionalProperties:
                      type: object
                      properties:
                        i:
                          type: integer
                          default: 1
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: ''
      o:
        i: 0
      p: {}
      l:
      - {}
      - i: 2
      m:
        k: {}
args: [validate, in.yaml, --schema-only, --payload, payload, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored: [{spec: {$exact: {a: "", l: [{i: 1}, {i: 2}], m: {k: {i: 1}}, nul: x, o: {i: 0}, p: {i: 1}}}}]
---
name: sample-required-1
about: a default satisfies required; null does not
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
                    default: x
                  b:
                    type: string
                required:
                - a
                - b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      b: ''
args: [validate, in.yaml, --schema-only, --payload, payload, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {a: x, b: ""}}}]}
---
name: sample-required-2
about: a default satisfies required; null does not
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
                    default: x
                  b:
                    type: string
                required:
                - a
                - b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      b: null
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: spec.b}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.b)?$)'}}]
---
name: sample-preserve-unknown-1
about: unknown fields are kept until a declared object starts again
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
                  free:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      strict:
                        type: object
                        properties:
                          a:
                            type: integer
                  any:
                    x-kubernetes-preserve-unknown-fields: true
                  empty:
                    type: object
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      free:
        x:
          z:
          - 1
          - null
        nul: null
      any:
      - 1
      - a: b
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-preserve-unknown-2
about: unknown fields are kept until a declared object starts again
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
                  free:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      strict:
                        type: object
                        properties:
                          a:
                            type: integer
                  any:
                    x-kubernetes-preserve-unknown-fields: true
                  empty:
                    type: object
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      free:
        x: 1
        strict:
          a: 1
          b: 2
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-unknown-field, field: spec.free.strict.b}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.free\.strict\.b)?$)'}}]
---
name: sample-preserve-unknown-3
about: unknown fields are kept until a declared object starts again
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
                  free:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                    properties:
                      strict:
                        type: object
                        properties:
                          a:
                            type: integer
                  any:
                    x-kubernetes-preserve-unknown-fields: true
                  empty:
                    type: object
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      empty:
        a: 1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-unknown-field, field: spec.empty.a}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.empty\.a)?$)'}}]
---
name: sample-embedded-resource-1
about: an embedded resource needs apiVersion and kind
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
                  r:
                    type: object
                    x-kubernetes-embedded-resource: true
                    x-kubernetes-preserve-unknown-fields: true
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      r:
        apiVersion: v1
        kind: ConfigMap
        data:
          a: b
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-embedded-resource-2
about: an embedded resource needs apiVersion and kind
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
                  r:
                    type: object
                    x-kubernetes-embedded-resource: true
                    x-kubernetes-preserve-unknown-fields: true
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      r:
        apiVersion: v1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, field: spec.r.kind}]}}
---
name: sample-numbers-1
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
      - 2
      - 10
      f:
      - 0.5
      - 1.25
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
