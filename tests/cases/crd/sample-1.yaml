---
name: sample-cel-arithmetic
about: integer arithmetic; overflow and division by zero are errors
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
                    type: array
                    maxItems: 12
                    items:
                      type: integer
                      x-kubernetes-validations:
                      - rule: self % 2 == 0 && self / 4 >= -1
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: integer
                      x-kubernetes-validations:
                      - rule: 100 / self > 0
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: integer
                      x-kubernetes-validations:
                      - rule: self + 1 > self
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: integer
                      x-kubernetes-validations:
                      - rule: -self * 2 - 1 < 0x10
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: integer
                      x-kubernetes-validations:
                      - rule: self > 0.5 && self < 2u
                        message: rule e
                  f:
                    type: array
                    maxItems: 12
                    items:
                      type: number
                      x-kubernetes-validations:
                      - rule: self * 2.0 <= 3.0
                        message: rule f
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - 2
      - 3
      - -6
      - -8
      b:
      - 5
      - 0
      - 101
      c:
      - 1
      - 9223372036854775807
      d:
      - 0
      - -9
      e:
      - 0
      - 1
      - 2
      f:
      - 1.5
      - 1.75
      - 1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]"}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]"}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[0]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.e[2]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.f[1]", message: {$regex: "rule f"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[1\]|spec\.a\[3\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[1\]|spec\.d\[1\]|spec\.e\[0\]|spec\.e\[2\]|spec\.f\[1\])?$)'
---
name: sample-cel-logic
about: "&& and || absorb an error on either side"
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
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: integer
                        b:
                          type: integer
                      x-kubernetes-validations:
                      - rule: self.a == 1 || self.b == 1
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: integer
                        b:
                          type: integer
                      x-kubernetes-validations:
                      - rule: '!(self.a == 1 && self.b == 1)'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: integer
                        b:
                          type: integer
                      x-kubernetes-validations:
                      - rule: 'has(self.a) ? self.a > 0 : has(self.b) ? self.b > 0 : false'
                        message: rule c
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a: 1
        b: 0
      - b: 1
      - a: 1
      - b: 0
      b:
      - a: 1
        b: 1
      - b: 0
      - b: 1
      c:
      - a: 1
        b: 0
      - b: 1
      - b: 0
      - {}
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.b[0]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]"}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[3]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]"}
    $none:
      - {severity: error, field: {$regex: '^(?!(spec\.a\[3\]|spec\.b\[0\]|spec\.b\[2\]|spec\.c\[2\]|spec\.c\[3\])?$)'}}
---
name: sample-cel-literals
about: string literals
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: 'self == r''a\d'' || self == "q\"" || self == ''\u00e9\x41\101'' || self == """x"y""" '
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: 'self in {''a'': 1, ''b'': 2} && {''a'': 1, ''b'': 2}[self] == 2'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: 'self in [''a'', ''b'',] // trailing comma and a comment

                          '
                        message: rule c
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a\d
      - q"
      - éAA
      - x"y
      - ad
      b:
      - a
      - b
      - c
      c:
      - a
      - c
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.a[4]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[0]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a\[4\]|spec\.b\[0\]|spec\.b\[2\]|spec\.c\[1\])?$)'}}]
---
name: sample-cel-strings
about: string functions count code points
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: size(self) == 3
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.startsWith('a') && self.endsWith('z') && self.contains('-')
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.lowerAscii() == 'äb' || self.upperAscii() == 'XY'
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.substring(1, 3) == 'bc'
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.indexOf('/') == 1 && self.lastIndexOf('/') == 3
                        message: rule e
                  f:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.trim() == self
                        message: rule f
                  g:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.replace('.', '') == 'abc' && self.charAt(0) == 'a'
                        message: rule g
                  h:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self < 'b'
                        message: rule h
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - abc
      - äöü
      - ab
      b:
      - a-z
      - az
      - A-z
      c:
      - äB
      - ÄB
      - xy
      d:
      - abcd
      - äbc
      - ab
      e:
      - a/b/c
      - a/b
      - abc
      f:
      - a b
      - ' a'
      - 'a

        '
      g:
      - a.b.c
      - .abc
      h:
      - a
      - B
      - b
      - ä
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.f[1]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.f[2]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.g[1]", message: {$regex: "rule g"}}
      - {severity: error, rule: schema-cel, field: "spec.h[2]", message: {$regex: "rule h"}}
      - {severity: error, rule: schema-cel, field: "spec.h[3]", message: {$regex: "rule h"}}
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[2]"}
      - {severity: error, rule: schema-cel, field: "spec.e[1]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.e[2]", message: {$regex: "rule e"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[2\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[1\]|spec\.d\[2\]|spec\.e\[1\]|spec\.e\[2\]|spec\.f\[1\]|spec\.f\[2\]|spec\.g\[1\]|spec\.h\[2\]|spec\.h\[3\])?$)'
---
name: sample-cel-split
about: split and join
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.split('/').size() == 2
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.split('/', 2)[1] == 'b/c'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: string
                        maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.join(',') == 'a,b'
                        message: rule c
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a/b
      - a/
      - a
      - a/b/c
      - ''
      b:
      - a/b/c
      - a/b
      - a
      c:
      - - a
        - b
      - - a,b
      - - a
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[4]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]"}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.a\[2\]|spec\.a\[3\]|spec\.a\[4\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[2\])?$)'}
---
name: sample-cel-regex
about: matches searches; it is not anchored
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.matches('[0-9]+')
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: matches(self, '^[a-z]+$')
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.find('[0-9]+') == '12'
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.findAll('[0-9]+').size() == 2
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: self.matches('(?i)^\\pL+$')
                        message: rule e
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a1
      - a
      b:
      - abc
      - 'abc

        '
      - ABC
      c:
      - a12b34
      - a1
      - ''
      d:
      - '1.2'
      - 1.2.3
      e:
      - Éa
      - a1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.e[1]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[1\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[1\]|spec\.c\[2\]|spec\.d\[1\]|spec\.e\[1\])?$)'
---
name: sample-cel-macros
about: list macros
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
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.all(x, x > 0)
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.exists(x, x > 1)
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.exists_one(x, x == 1)
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.filter(x, x % 2 == 0).map(x, x * x) == [4, 16]
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.map(x, x > 1, x + 1) == [3]
                        message: rule e
                  f:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.exists(x, 10 / x == 5)
                        message: rule f
                  g:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.all(x, self.exists_one(y, x == y))
                        message: rule g
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - - 1
        - 2
      - - 1
        - 0
      - []
      b:
      - - 1
        - 2
      - - 1
      - []
      c:
      - - 1
        - 2
      - - 1
        - 1
      - - 2
      d:
      - - 1
        - 2
        - 4
      - - 4
        - 2
      e:
      - - 1
        - 2
      - - 2
        - 3
      f:
      - - 0
        - 2
      - - 0
        - 1
      g:
      - - 1
        - 2
      - - 2
        - 2
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.e[1]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.f[1]"}
      - {severity: error, rule: schema-cel, field: "spec.g[1]", message: {$regex: "rule g"}}
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[1\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[1\]|spec\.c\[2\]|spec\.d\[1\]|spec\.e\[1\]|spec\.f\[1\]|spec\.g\[1\])?$)'
---
name: sample-cel-maps
about: macros on maps run over the keys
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
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      maxProperties: 8
                      additionalProperties:
                        type: string
                        maxLength: 64
                      x-kubernetes-validations:
                      - rule: self.all(k, k.startsWith('x') && self[k] != '')
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      maxProperties: 8
                      additionalProperties:
                        type: string
                        maxLength: 64
                      x-kubernetes-validations:
                      - rule: '''a'' in self && has(self.b) && size(self) == 2'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      maxProperties: 8
                      additionalProperties:
                        type: string
                        maxLength: 64
                      x-kubernetes-validations:
                      - rule: self['a'] == '1'
                        message: rule c
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - x1: a
      - x: ''
      - z: a
      - {}
      b:
      - a: '1'
        b: '2'
      - a: '1'
        c: '2'
      c:
      - a: '1'
      - b: '1'
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]"}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a\[1\]|spec\.a\[2\]|spec\.b\[1\]|spec\.c\[1\])?$)'}}]
---
name: sample-cel-lists
about: list functions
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
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.sum() <= 100
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.isSorted()
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.min() > 0 && self.max() < 9
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self.indexOf(2) == 1
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: (self + [3])[1] == 3
                        message: rule e
                  f:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: sets.contains(self, [1]) && sets.intersects(self, [2, 3]) && !sets.equivalent(self, [2, 1])
                        message: rule f
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - - 50
        - 50
      - - 50
        - 51
      - []
      b:
      - - 1
        - 1
        - 2
      - - 2
        - 1
      c:
      - - 1
        - 8
      - - 0
        - 8
      - []
      d:
      - - 1
        - 2
        - 2
      - - 1
      e:
      - - 1
      - - 1
        - 2
      - []
      f:
      - - 1
        - 3
      - - 1
        - 2
        - 2
      - - 3
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.e[1]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.e[2]"}
      - {severity: error, rule: schema-cel, field: "spec.f[1]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.f[2]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]"}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[1\]|spec\.b\[1\]|spec\.c\[1\]|spec\.c\[2\]|spec\.d\[1\]|spec\.e\[1\]|spec\.e\[2\]|spec\.f\[1\]|spec\.f\[2\])?$)'
---
name: sample-cel-optionals
about: optional fields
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
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: object
                          properties:
                            b:
                              type: integer
                      x-kubernetes-validations:
                      - rule: self.?a.b.orValue(0) == 0
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: integer
                      x-kubernetes-validations:
                      - rule: self.?a.hasValue() && self.?a.value() == 1
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      maxProperties: 8
                      additionalProperties:
                        type: string
                        maxLength: 64
                      x-kubernetes-validations:
                      - rule: self[?'k'].orValue('x') == 'x'
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: array
                      maxItems: 16
                      items:
                        type: integer
                      x-kubernetes-validations:
                      - rule: self[?1].or(optional.of(5)).value() == 5
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: integer
                      x-kubernetes-validations:
                      - rule: self.?a.optMap(x, x + 1) == optional.none()
                        message: rule e
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a:
          b: 1
      - a:
          b: 0
      - a: {}
      - {}
      b:
      - a: 1
      - {}
      c:
      - k: x
      - k: z
      - {}
      d:
      - - 1
      - - 1
        - 2
      - - 1
        - 5
      e:
      - a: 1
      - {}
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[0]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[0]", message: {$regex: "rule e"}}
    $none:
      - {severity: error, field: {$regex: '^(?!(spec\.a\[0\]|spec\.b\[1\]|spec\.c\[1\]|spec\.d\[1\]|spec\.e\[0\])?$)'}}
---
name: sample-cel-conversions
about: conversions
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: int(self) == 42
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: integer
                      x-kubernetes-validations:
                      - rule: string(self) == '-7'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: double(self) > 1.0
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: number
                      x-kubernetes-validations:
                      - rule: int(self) == 1
                        message: rule d
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - '42'
      - '042'
      - '+42'
      - '4.2e1'
      - x
      - ' 42'
      b:
      - -7
      - 7
      c:
      - '1.5'
      - '1e1'
      - one
      d:
      - 1.9
      - -1.9
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[3]"}
      - {severity: error, rule: schema-cel, field: "spec.a[4]"}
      - {severity: error, rule: schema-cel, field: "spec.a[5]"}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]"}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.a\[3\]|spec\.a\[4\]|spec\.a\[5\]|spec\.b\[1\]|spec\.c\[2\]|spec\.d\[1\])?$)'}
---
name: sample-cel-urls
about: the URL library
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: isURL(self)
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: url(self).getScheme() == 'https'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: url(self).getHost() == 'example.com:80'
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: url(self).getHostname() == 'fd00::1' && url(self).getPort() == ''
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: url(self).getEscapedPath() == '/a%20b'
                        message: rule e
                  f:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: 'url(self).getQuery() == {''k'': [''1'', ''2'']}'
                        message: rule f
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - https://example.com
      - https://example.com:8443/a?b=c#d
      - /just/a/path
      - example.com
      - example.com:443
      - https://
      - https://exa mple.com
      - https://example.com:port
      - s3://bucket/key
      - ''
      - https://example.com/%zz
      - https://[fd00::1]:443/
      b:
      - HTTPS://example.com
      - http://example.com
      - /a
      - nonsense
      c:
      - http://user@example.com:80/
      - http://example.com/
      d:
      - http://[fd00::1]/
      - http://[fd00::1]:80/
      e:
      - http://h/a b
      - http://h/a%20b?x
      - http://h/a%20b#x
      - http://h
      f:
      - http://h?k=1&k=2
      - http://h?k=1
      - http://h
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[3]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.f[1]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.f[2]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[6]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[7]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[9]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[10]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[3]"}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[10\]|spec\.a\[3\]|spec\.a\[6\]|spec\.a\[7\]|spec\.a\[9\]|spec\.b\[1\]|spec\.b\[2\]|spec\.b\[3\]|spec\.c\[1\]|spec\.d\[1\]|spec\.e\[3\]|spec\.f\[1\]|spec\.f\[2\])?$)'
---
name: sample-cel-ip
about: the IP library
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: isIP(self)
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: ip(self).family() == 6
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: ip.isCanonical(self)
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: ip(self).isGlobalUnicast()
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: ip(self).isLoopback() || ip(self).isUnspecified()
                        message: rule e
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - 10.0.0.1
      - 010.0.0.1
      - 10.0.0
      - 10.0.0.256
      - fd00::1
      - FD00::1
      - ::ffff:10.0.0.1
      - fe80::1%eth0
      - 10.0.0.1/32
      - ''
      b:
      - ::1
      - 1.2.3.4
      - x
      c:
      - fd00::1
      - FD00::1
      - fd00:0:0:0:0:0:0:1
      - 1.2.3.4
      d:
      - 10.0.0.1
      - 8.8.8.8
      - 127.0.0.1
      - 169.254.0.1
      - 224.0.0.1
      - 0.0.0.0
      - 255.255.255.255
      - fd00::1
      - fe80::1
      e:
      - 127.1.2.3
      - '::'
      - ::1
      - 10.0.0.1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[6]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[7]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[8]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[9]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]"}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[2]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[3]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[4]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[5]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[6]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[8]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[3]", message: {$regex: "rule e"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[1\]|spec\.a\[2\]|spec\.a\[3\]|spec\.a\[6\]|spec\.a\[7\]|spec\.a\[8\]|spec\.a\[9\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[1\]|spec\.c\[2\]|spec\.d\[2\]|spec\.d\[3\]|spec\.d\[4\]|spec\.d\[5\]|spec\.d\[6\]|spec\.d\[8\]|spec\.e\[3\])?$)'
---
name: sample-cel-cidr
about: the CIDR library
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: isCIDR(self)
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: cidr(self).prefixLength() <= 24 && cidr(self).ip().family() == 4
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: cidr(self) == cidr(self).masked()
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: cidr('10.0.0.0/16').containsIP(self)
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: cidr('10.0.0.0/16').containsCIDR(self)
                        message: rule e
                  f:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: string(cidr(self).ip()) == '10.0.0.1'
                        message: rule f
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - 10.0.0.0/8
      - 10.0.0.1/8
      - 10.0.0.0
      - 10.0.0.0/33
      - 10.0.0.0/08
      - fd00::/48
      - fd00::/129
      b:
      - 10.0.0.0/24
      - 10.0.0.0/25
      - fd00::/8
      c:
      - 10.0.0.0/8
      - 10.0.0.1/8
      d:
      - 10.0.255.1
      - 10.1.0.0
      - fd00::1
      e:
      - 10.0.1.0/24
      - 10.0.0.0/15
      f:
      - 10.0.0.1/8
      - 10.0.0.0/8
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[1]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[2]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[1]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.f[1]", message: {$regex: "rule f"}}
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[4]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[6]", message: {$regex: "rule a"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[2\]|spec\.a\[3\]|spec\.a\[4\]|spec\.a\[6\]|spec\.b\[1\]|spec\.b\[2\]|spec\.c\[1\]|spec\.d\[1\]|spec\.d\[2\]|spec\.e\[1\]|spec\.f\[1\])?$)'
---
name: sample-cel-quantity
about: the quantity library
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: isQuantity(self)
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: quantity(self).isGreaterThan(quantity('1G'))
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: quantity(self).compareTo(quantity('0.5')) == 0
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: quantity(self).isLessThan(quantity('1Ki'))
                        message: rule d
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - 1Gi
      - 500m
      - '1.5'
      - '1e3'
      - 1GB
      - 1gi
      - 1K
      - 1k
      - ''
      - '-1'
      b:
      - 1Gi
      - 1000M
      - '1e10'
      - x
      c:
      - 500m
      - '0.50'
      - 501m
      d:
      - 1k
      - '1024'
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[4]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[5]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[6]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[8]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[3]"}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[4\]|spec\.a\[5\]|spec\.a\[6\]|spec\.a\[8\]|spec\.b\[1\]|spec\.b\[3\]|spec\.c\[2\]|spec\.d\[1\])?$)'
---
name: sample-cel-time
about: durations and timestamps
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: duration(self) >= duration('90s')
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: duration(self).getSeconds() == 5400
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: timestamp(self) < timestamp('2026-01-01T00:00:00Z')
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      format: duration
                      x-kubernetes-validations:
                      - rule: self > duration('1m')
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      format: date-time
                      x-kubernetes-validations:
                      - rule: self + duration('1h') > timestamp('2026-01-01T00:00:00Z')
                        message: rule e
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - 1m30s
      - 1.5m
      - 89999ms
      - 1d
      - '90'
      b:
      - 1h30m
      - 30m
      c:
      - '2025-12-31T23:59:59Z'
      - '2026-01-01T00:30:00+01:00'
      - '2025-12-31T23:30:00-01:00'
      - '2025-12-31'
      d:
      - 2m
      - 30s
      e:
      - '2025-12-31T23:30:00Z'
      - '2025-12-31T22:30:00Z'
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.b[1]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[3]"}
      - {severity: error, rule: schema-cel, field: "spec.d[1]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[1]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]"}
      - {severity: error, rule: schema-cel, field: "spec.a[4]"}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[2\]|spec\.a\[3\]|spec\.a\[4\]|spec\.b\[1\]|spec\.c\[2\]|spec\.c\[3\]|spec\.d\[1\]|spec\.e\[1\])?$)'
---
name: sample-cel-named-formats
about: the format library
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
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: '!format.dns1123Label().validate(self).hasValue()'
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: '!format.dns1123Subdomain().validate(self).hasValue()'
                        message: rule b
                  c:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: '!format.dns1035Label().validate(self).hasValue()'
                        message: rule c
                  d:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: '!format.qualifiedName().validate(self).hasValue()'
                        message: rule d
                  e:
                    type: array
                    maxItems: 12
                    items:
                      type: string
                      maxLength: 80
                      x-kubernetes-validations:
                      - rule: '!format.labelValue().validate(self).hasValue()'
                        message: rule e
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a
      - a-b
      - 1a
      - a.b
      - A
      - a_b
      - -a
      - a/b
      - example.com/A_b
      - ''
      - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      b:
      - a
      - a-b
      - 1a
      - a.b
      - A
      - a_b
      - -a
      - a/b
      - example.com/A_b
      - ''
      - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      c:
      - a
      - a-b
      - 1a
      - a.b
      - A
      - a_b
      - -a
      - a/b
      - example.com/A_b
      - ''
      - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      d:
      - a
      - a-b
      - 1a
      - a.b
      - A
      - a_b
      - -a
      - a/b
      - example.com/A_b
      - ''
      - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
      e:
      - a
      - a-b
      - 1a
      - a.b
      - A
      - a_b
      - -a
      - a/b
      - example.com/A_b
      - ''
      - xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.b[4]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[5]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[6]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[7]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[8]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[9]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.c[2]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[3]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[4]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[5]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[6]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[7]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[8]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[9]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.c[10]", message: {$regex: "rule c"}}
      - {severity: error, rule: schema-cel, field: "spec.d[6]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[9]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.d[10]", message: {$regex: "rule d"}}
      - {severity: error, rule: schema-cel, field: "spec.e[6]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.e[7]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.e[8]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.e[10]", message: {$regex: "rule e"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[4]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[5]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[6]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[7]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[8]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[9]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[10]", message: {$regex: "rule a"}}
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.a\[10\]|spec\.a\[3\]|spec\.a\[4\]|spec\.a\[5\]|spec\.a\[6\]|spec\.a\[7\]|spec\.a\[8\]|spec\.a\[9\]|spec\.b\[4\]|spec\.b\[5\]|spec\.b\[6\]|spec\.b\[7\]|spec\.b\[8\]|spec\.b\[9\]|spec\.c\[10\]|spec\.c\[2\]|spec\.c\[3\]|spec\.c\[4\]|spec\.c\[5\]|spec\.c\[6\]|spec\.c\[7\]|spec\.c\[8\]|spec\.c\[9\]|spec\.d\[10\]|spec\.d\[6\]|spec\.d\[9\]|spec\.e\[10\]|spec\.e\[6\]|spec\.e\[7\]|spec\.e\[8\])?$)'
---
name: sample-cel-int-or-string
about: an int-or-string value is dynamic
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
                    type: array
                    maxItems: 12
                    items:
                      x-kubernetes-int-or-string: true
                      x-kubernetes-validations:
                      - rule: 'type(self) == int ? self > 0 : self.endsWith(''%'')'
                        message: rule a
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - 1
      - 0
      - 5%
      - '5'
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[3]", message: {$regex: "rule a"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a\[1\]|spec\.a\[3\])?$)'}}]
---
name: sample-cel-escaped-names
about: property names that are not identifiers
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
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        namespace:
                          type: integer
                        a-b:
                          type: integer
                        c.d:
                          type: integer
                        e/f:
                          type: integer
                      x-kubernetes-validations:
                      - rule: self.__namespace__ == self.a__dash__b && self.c__dot__d == self.e__slash__f
                        message: rule a
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - namespace: 1
        a-b: 1
        c.d: 2
        e/f: 2
      - namespace: 1
        a-b: 2
        c.d: 2
        e/f: 2
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a\[1\])?$)'}}]
---
name: sample-cel-null
about: a null field counts as absent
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
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: string
                          nullable: true
                      x-kubernetes-validations:
                      - rule: has(self.a)
                        message: rule a
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a: x
      - a: null
      - {}
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[1]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a\[1\]|spec\.a\[2\])?$)'}}]
---
name: sample-cel-list-equality
about: sets compare without order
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
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: array
                          maxItems: 4
                          x-kubernetes-list-type: set
                          items:
                            type: integer
                        b:
                          type: array
                          maxItems: 4
                          x-kubernetes-list-type: set
                          items:
                            type: integer
                      x-kubernetes-validations:
                      - rule: self.a == self.b
                        message: rule a
                  b:
                    type: array
                    maxItems: 12
                    items:
                      type: object
                      properties:
                        a:
                          type: array
                          maxItems: 4
                          x-kubernetes-list-type: atomic
                          items:
                            type: integer
                        b:
                          type: array
                          maxItems: 4
                          x-kubernetes-list-type: atomic
                          items:
                            type: integer
                      x-kubernetes-validations:
                      - rule: self.a == self.b
                        message: rule b
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a:
      - a:
        - 1
        - 2
        b:
        - 2
        - 1
      - a:
        - 1
        - 2
        b:
        - 1
        - 2
      - a:
        - 1
        b:
        - 1
        - 2
      b:
      - a:
        - 1
        - 2
        b:
        - 2
        - 1
      - a:
        - 1
        - 2
        b:
        - 1
        - 2
      - a:
        - 1
        b:
        - 1
        - 2
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: "spec.a[2]", message: {$regex: "rule a"}}
      - {severity: error, rule: schema-cel, field: "spec.b[0]", message: {$regex: "rule b"}}
      - {severity: error, rule: schema-cel, field: "spec.b[2]", message: {$regex: "rule b"}}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.a\[2\]|spec\.b\[0\]|spec\.b\[2\])?$)'}}]
---
name: sample-cel-field-path
about: fieldPath moves the finding; no message shows the rule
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
                  min:
                    type: integer
                  max:
                    type: integer
                x-kubernetes-validations:
                - rule: self.min <= self.max
                  fieldPath: .max
                  reason: FieldValueForbidden
                  message: max is below min
                - rule: self.max > 1
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      min: 3
      max: 1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: spec.max, message: {$regex: "max is below min"}}
      - {severity: error, rule: schema-cel, field: spec, message: {$regex: 'self\.max > 1'}}
    $none: [{severity: error, field: {$regex: '^(?!(spec|spec\.max)?$)'}}]
---
name: sample-cel-root-1
about: a rule at the root sees metadata.name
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
            - rule: self.metadata.name == self.spec.a
              message: names differ
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: example
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: sample-cel-root-2
about: a rule at the root sees metadata.name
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
            - rule: self.metadata.name == self.spec.a
              message: names differ
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: example
    spec:
      a: other
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, message: {$regex: "names differ"}}]
    $none: [{severity: error, field: {$regex: "^(?!()?$)"}}]
---
name: sample-cel-sees-defaults-1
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
    spec:
      size: 1
args: [validate, in.yaml, --schema-only, --payload, payload, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-cel, field: spec, message: {$regex: "size needs a mode"}}]
    $none: [{severity: error, field: {$regex: "^(?!(spec)?$)"}}]
