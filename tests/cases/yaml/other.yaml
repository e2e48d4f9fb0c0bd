---
name: octal-modes
about: three ways to write one mode
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 0644
    - 0o644
    - 420
    - 0755
    - 0o755
    - 0600
    - 04755
    - 0O644
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [420, 420, 420, 493, 493, 384, 2541, 420]}
  findings: {$none: [{severity: error}]}
---
name: leading-zero-not-octal
about: "8 and 9 make it a decimal float"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 08
    - 09
    - 0089
    - 0648
    - 00
    - 007
    - 010
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [8, 9, 89, 648, 0, 7, 8]}]}
  findings: {$none: [{severity: error}]}
---
name: hex-and-binary
about: prefixes in either case
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 0x1F
    - 0X1f
    - -0x10
    - +0x10
    - 0b101
    - 0B11
    - -0b11
    - 0x
    - 0xZZ
    - 0b2
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [31, 31, -16, 16, 5, 3, -3, "0x", "0xZZ", "0b2"]
  findings: {$none: [{severity: error}]}
---
name: underscores
about: underscores are dropped from numbers
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 1_000
    - 1_0_0
    - 1__0
    - 1_
    - _1
    - 0x_FF
    - 1_000.5
    - 0_644
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [1000, 100, 10, 1, _1, 255, 1000.5, 420]}
  findings: {$none: [{severity: error}]}
---
name: signs
about: signed numbers
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - +1
    - -1
    - -0
    - +0
    - +1.5
    - -1.5
    - +
    - --1
    - +-1
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [1, -1, 0, 0, 1.5, -1.5, "+", "--1", "+-1"]
  findings: {$none: [{severity: error}]}
---
name: sexagesimal
about: base 60 is not read
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 12:30
    - 1:30:00
    - 190:20:30.15
    - 22:22
    - 52:54:00:12:34:56
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: ["12:30", "1:30:00", "190:20:30.15", "22:22", "52:54:00:12:34:56"]
  findings: {$none: [{severity: error}]}
---
name: floats
about: forms of float
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 1.5
    - 1.
    - .5
    - -.5
    - +.5
    - 0.10
    - 3.14159
    - 0.0
    - 1.5.2
    - .
    - .e3
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [1.5, 1, 0.5, -0.5, 0.5, 0.1, 3.14159, 0, "1.5.2", ., ".e3"]
  findings: {$none: [{severity: error}]}
---
name: float-integral
about: a whole float reaches the server as an integer
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 1.0
    - 2.00
    - 100.0
    - -3.0
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [1, 2, 100, -3]}]}
  findings: {$none: [{severity: error}]}
---
name: exponents
about: an exponent needs no dot or sign
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 1e3
    - 1E3
    - 1e+3
    - 1e-3
    - 1.5e3
    - 12e03
    - 1e
    - e3
    - 1e3.5
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [1000, 1000, 1000, 0.001, 1500, 12000, "1e", e3, "1e3.5"]
  findings: {$none: [{severity: error}]}
---
name: version-numbers
about: "4.20 is the float 4.2"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 4.20
    - 4.19
    - 4.20.0
    - "4.20"
    - v4.20
    - 5.0
    - 1.30
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [4.2, 4.19, "4.20.0", "4.20", v4.20, 5, 1.3]
  findings: {$none: [{severity: error}]}
---
name: git-hashes
about: a short commit id can be a number
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 1234567
    - 12345e7
    - 1234e56
    - 0123456
    - 0123489
    - abc1234
    - 1e99999
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: [{spec: [1234567, 123450000000, 1.234e+59, 42798, 123489, abc1234, "1e99999"]}]
  findings: {$none: [{severity: error}]}
---
name: big-integers
about: "64 bits stay exact"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 2147483648
    - 9007199254740993
    - 9223372036854775807
    - -9223372036854775808
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [2147483648, 9007199254740993, 9223372036854775807, -9223372036854775808]
  findings: {$none: [{severity: error}]}
---
name: beyond-int64
about: larger numbers become floats
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 9223372036854775808
    - 18446744073709551615
    - 18446744073709551616
    - 123456789012345678901234567890
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    - spec: [
        {$any: [9223372036854776000, 9.223372036854776e+18]}, {$any: [18446744073709552000, 1.8446744073709552e+19]},
        {$any: [18446744073709552000, 1.8446744073709552e+19]}, 1.2345678901234568e+29]
  findings: {$none: [{severity: error}]}
---
name: timestamps
about: timestamps stay as written
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 2026-01-02
    - 2026-01-02T03:04:05Z
    - 2026-1-2 3:4:5
    - 2001-12-14t21:59:43.10-05:00
    - 2026-01-02T03:04:05.123456789+01:00
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [
          "2026-01-02", "2026-01-02T03:04:05Z", "2026-1-2 3:4:5", "2001-12-14t21:59:43.10-05:00",
          "2026-01-02T03:04:05.123456789+01:00"]
  findings: {$none: [{severity: error}]}
---
name: quantities
about: quantities and durations are strings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 500m
    - 1Gi
    - 1.5Gi
    - 5%
    - 30s
    - 1h30m
    - 0s
    - 10k
    - 1E
    - 100M
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: ["500m", "1Gi", "1.5Gi", "5%", "30s", "1h30m", "0s", "10k", "1E", "100M"]
  findings: {$none: [{severity: error}]}
---
name: addresses
about: addresses are strings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 10.0.0.1
    - 10.0.0.0/16
    - fd00::1
    - ::1
    - quay.io/a/b:1.0
    - http://h:80/p?q=1#frag
    - user@example.com
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [
          "10.0.0.1", "10.0.0.0/16", "fd00::1", "::1", "quay.io/a/b:1.0", "http://h:80/p?q=1#frag", user@example.com]
  findings: {$none: [{severity: error}]}
---
name: nulls
about: spellings of null
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "- ~\n"
    - "- null\n"
    - "- Null\n"
    - "- NULL\n"
    - "- \n"
    - "- nULL\n"
    - "- \"null\"\n"
    - "- ''\n"
    - "- None\n"
    - "- nil\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [null, null, null, null, null, "nULL", "null", "", None, nil]
  findings: {$none: [{severity: error}]}
---
name: not-infinity
about: only the dotted forms are special
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - inf
    - nan
    - NaN
    - Infinity
    - "  .inf"
    - ".nan"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [inf, nan, NaN, Infinity, "  .inf", ".nan"]
  findings: {$none: [{severity: error}]}
---
name: not-a-number
about: JSON has no NaN
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      max: .NaN
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: equals-sign
about: "= and << are strings as values"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - =
    - <<
    - a=b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: ["=", "<<", a=b]}]}
  findings: {$none: [{severity: error}]}
---
name: infinity
about: JSON has no infinity
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      max: .inf
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: null-values-kept
about: a key with no value is null and stays
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a:
      b: ~
      c: {}
      d: []
      e: ""
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: null, b: null, c: {}, d: [], e: ""}}
  findings: {$none: [{severity: error}]}
---
name: key-null
about: a null key cannot be JSON
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      null: a
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: key-sequence
about: a sequence key cannot be JSON
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      ? [a, b]
      : c
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: key-explicit
about: explicit keys, as oc prints long ones
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      ? kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk
      : value
      ? alone
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec:
          alone: null
          kkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk: value
  findings: {$none: [{severity: error}]}
---
name: anchors
about: aliases copy scalars, sequences and mappings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: &m 0644
      b: *m
      c: &l [x, z]
      d: *l
      e: &o {k: v}
      f: *o
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: 420, b: 420, c: [x, z], d: [x, z], e: {k: v}, f: {k: v}}
  findings: {$none: [{severity: error}]}
---
name: anchor-redefined
about: an alias means the latest anchor of its name
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: &x 1
      b: *x
      c: &x 2
      d: *x
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: 1, b: 1, c: 2, d: 2}}]}
  findings: {$none: [{severity: error}]}
---
name: depth-100
about: deep but legal
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec:
          -
            -
              -
                -
                  -
                    -
                      -
                        -
                          -
                            -
                              -
                                -
                                  -
                                    -
                                      -
                                        -
                                          -
                                            -
                                              -
                                                -
                                                  -
                                                    -
                                                      -
                                                        -
                                                          -
                                                            -
                                                              -
                                                                -
                                                                  -
                                                                    -
                                                                      -
                                                                        -
                                                                          -
                                                                            -
                                                                              -
                                                                                -
                                                                                  -
                                                                                    -
                                                                                      -
                                                                                        -
                                                                                          -
                                                                                            -
                                                                                              -
                                                                                                -
                                                                                                  -
                                                                                                    -
                                                                                                      -
                                                                                                        -
                                                                                                          -
                                                                                                            -
                                                                                                              -
                                                                                                                -
                                                                                                                  -
                                                                                                                    -
                                                                                                                      -
                                                                                                                        -
                                                                                                                          -
                                                                                                                            -
                                                                                                                              -
                                                                                                                                -
                                                                                                                                  -
                                                                                                                                    -
                                                                                                                                      -
                                                                                                                                        -
                                                                                                                                          -
                                                                                                                                            -
                                                                                                                                              -
                                                                                                                                                -
                                                                                                                                                  - [
                                                                                                                                                    [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]
  findings: {$none: [{severity: error}]}
---
name: depth-20000
about: too deep for anyone
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec: "
    - {text: "[", times: 20000}
    - {text: "]", times: 20000}
    - "\n"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-limit, file: in.yaml}]}}
---
name: duplicate-key
about: the last value wins
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      maxPods: 250
      other: 1
      maxPods: 500
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {maxPods: 500, other: 1}}]}
  findings:
    $contains: [{rule: yaml-duplicate-key, severity: warning, line: 8, column: 3, field: spec.maxPods}]
    $none: [{severity: error}]
---
name: duplicate-block
about: a second spec replaces the first whole
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1
    spec:
      b: 2
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {b: 2}}]}
  findings:
    $contains: [{rule: yaml-duplicate-key, severity: warning, line: 7, field: spec}]
    $none: [{severity: error}]
---
name: duplicate-quoted
about: quotes do not make a new key
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1
      "a": 2
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: 2}}]}
  findings: {$contains: [{rule: yaml-duplicate-key, line: 7}], $none: [{severity: error}]}
---
name: forgotten-separator
about: two objects with no --- between them become one
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: first
    spec:
      a: 1
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: second
    data:
      b: 2
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, data: {b: 2}, kind: Sample, metadata: {name: second}, spec: {a: 1}}]}
  findings: {$contains: [{rule: yaml-duplicate-key, line: 7}], $none: [{severity: error}]}
---
name: missing-space-after-colon
about: "key:value is one string"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      maxPods:500
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "maxPods:500"}]}
  findings: {$none: [{severity: error}]}
---
name: missing-space-after-dash
about: -item is a string, not a list
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      kernelArguments:
        -nosmt
        -quiet
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {kernelArguments: "-nosmt -quiet"}}]
  findings: {$none: [{severity: error}]}
---
name: missing-kind
about: no kind
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: v1
    metadata:
      name: a
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-not-object, file: in.yaml}]}}
---
name: data-url-plain
about: data URLs need no quotes in block style
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: data:,hello%20world%0A
      b: data:text/plain;charset=utf-8;base64,aGVsbG8K
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: "data:,hello%20world%0A", b: "data:text/plain;charset=utf-8;base64,aGVsbG8K"}
  findings: {$none: [{severity: error}]}
---
name: data-url-in-flow
about: in flow style the comma splits a data URL
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {source: data:text/plain;base64,aGVsbG8K}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {aGVsbG8K: null, source: "data:text/plain;base64"}
  findings: {$none: [{severity: error}]}
---
name: single-quoted
about: only the quote is escaped
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - 'it''s'
    - 'a\nb'
    - 'one
      two

      three'
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: ["it's", 'a\nb', "one two\nthree"]}]
  findings: {$none: [{severity: error}]}
---
name: quote-unclosed
about: a double quote that never closes
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: "open
      b: 2
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: quote-unclosed-single
about: a single quote that never closes
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 'open
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: quote-then-text
about: text after a closing quote
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: "one" two
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: quote-apostrophe-inside
about: an apostrophe in single quotes
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 'it's here'
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: comma-after-quoted
about: a JSON habit in block style
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: "x",
      b: "z"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: comma-after-plain
about: a comma after a plain value is text
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1,
      b: true,
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: "1,", b: "true,"}}]}
  findings: {$none: [{severity: error}]}
---
name: line-without-colon
about: a bare word among keys
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1
      paused
      b: 2
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: last-line-without-colon
about: a bare word as the last line
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1
    EOF
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: reserved-at-sign
about: a plain value cannot start with @
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: @daily
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: reserved-backtick
about: nor with a backtick
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: `hostname`
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: reserved-percent
about: "nor with %"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: %wheel
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: cron-unquoted
about: a cron line starts with an alias mark
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: */5 * * * *
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: control-character
about: a colour code pasted from a terminal
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec: \u001b[32mready\u001b[0m\n"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: nul-byte
about: a NUL byte
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !!binary |
    YXBpVmVyc2lvbjogZXhhbXBsZS5jb20vdjEKa2luZDogU2FtcGxlCm1ldGFkYXRhOgogIG5hbWU6
    IGEKc3BlYzogYQBiCg==
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: unicode-text
about: non-ASCII text passes through
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      größe: 日本語 😀
      html: <a href="x">&amp;</a>
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {"größe": "日本語 😀", html: '<a href="x">&amp;</a>'}
  findings: {$none: [{severity: error}]}
---
name: multi-document
about: three documents
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: c
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: c}}
  findings: {$none: [{severity: error}]}
---
name: multi-document-empty
about: empty and null documents are skipped
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    ---
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ---

    ---
    null
    ---
    ~
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    ---
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: comments-only-documents
about: as helm template prints them
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    ---
    # Source: chart/templates/off.yaml
    ---
    # Source: chart/templates/a.yaml
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ---
    # the end
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}]}
  findings: {$none: [{severity: error}]}
---
name: comments-only-file
about: nothing but comments
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    # one

      # two
args: [convert, in.yaml, -o, json]
exit: 0
expect: {objects: {$exact: []}, findings: {$none: [{severity: error}]}}
---
name: empty-file
about: nothing
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: ""
args: [convert, in.yaml, -o, json]
exit: 0
expect: {objects: {$exact: []}, findings: {$none: [{severity: error}]}}
---
name: document-end-marker
about: "... before a separator"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ...
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    ...
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: document-end-hides-rest
about: what follows ... is dropped without an error
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ...
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}]}
  findings: {$contains: [{rule: yaml-ignored-text, severity: warning, line: 6}], $none: [{severity: error}]}
---
name: directive
about: a directive is cut off from its document
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    %YAML 1.1
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
args: [convert, in.yaml, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: broken-document-in-the-middle
about: the other documents are still read
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    spec:
      a: b: c
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: c
args: [convert, in.yaml, -o, json]
exit: 1
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: c}}
  findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml, line: 11}]}
---
name: positions-in-later-document
about: lines count from the top of the file
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    # top
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ---

    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    spec:
      k: 1
      k: 2
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}, spec: {k: 2}}
  findings:
    $contains: [{rule: yaml-duplicate-key, file: in.yaml, line: 14, column: 3, object: Sample/b}]
    $none: [{severity: error}]
---
name: server-fields-kept
about: convert removes nothing
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
      creationTimestamp: null
      uid: 0b1c
      resourceVersion: "12"
    status:
      ready: true
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {creationTimestamp: null, name: a, resourceVersion: "12", uid: "0b1c"}
        status: {ready: true}
  findings: {$none: [{severity: error}]}
---
name: capital-kind
about: keys are case-sensitive
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: v1
    Kind: ConfigMap
    metadata:
      name: a
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-not-object, file: in.yaml}]}}
---
name: top-level-sequence
about: a bare sequence of objects
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: a
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: b
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-not-object, file: in.yaml}]}}
---
name: top-level-text
about: an error message saved in place of the object
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    No resources found in default namespace.
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-not-object, file: in.yaml}]}}
---
name: kyaml
about: as kubectl -o kyaml prints it
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    ---
    {
      apiVersion: "example.com/v1",
      kind: "Sample",
      metadata: {
        name: "a",
      },
      # note
      spec: [{
        text: "\
           one\n\
           two\n\
          ",
      }],
    }
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [{text: "one\ntwo\n"}]}]}
  findings: {$none: [{severity: error}]}
---
name: lone-comma
about: a comma on its own
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    ,
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: bom-utf8
about: as Notepad saves it
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "\ufeffapiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  text: |\n"
    - "    one\n"
    - "    two\n"
    - "  name: café\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {name: "café", text: "one\ntwo\n"}}]
  findings: {$none: [{severity: error}]}
---
name: bom-utf8-before-separator
about: a BOM, then ---
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "\ufeff---\n"
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "---\n"
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: b\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: bom-json
about: JSON with a BOM
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: "\ufeff{\"apiVersion\": \"example.com/v1\", \"kind\": \"Sample\", \"metadata\": {\"name\": \"a\"}, \"spec\": \"a\\/b\"}"
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: a/b}]}
  findings: {$none: [{severity: error}]}
---
name: bom-in-later-document
about: files with BOMs joined by cat
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "---\n"
    - "\ufeffapiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: b\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: utf16-powershell
about: "oc get -o yaml > file in Windows PowerShell"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !!binary |
    //5hAHAAaQBWAGUAcgBzAGkAbwBuADoAIABlAHgAYQBtAHAAbABlAC4AYwBvAG0ALwB2ADEADQAK
    AGsAaQBuAGQAOgAgAFMAYQBtAHAAbABlAA0ACgBtAGUAdABhAGQAYQB0AGEAOgANAAoAIAAgAG4A
    YQBtAGUAOgAgAGEADQAKAHMAcABlAGMAOgANAAoAIAAgAHQAZQB4AHQAOgAgAHwADQAKACAAIAAg
    ACAAbwBuAGUADQAKACAAIAAgACAAdAB3AG8ADQAKACAAIABuAGEAbQBlADoAIABjAGEAZgDpAA0A
    CgAtAC0ALQANAAoAYQBwAGkAVgBlAHIAcwBpAG8AbgA6ACAAZQB4AGEAbQBwAGwAZQAuAGMAbwBt
    AC8AdgAxAA0ACgBrAGkAbgBkADoAIABTAGEAbQBwAGwAZQANAAoAbQBlAHQAYQBkAGEAdABhADoA
    DQAKACAAIABuAGEAbQBlADoAIABiAA0ACgBzAHAAZQBjADoAIAA92ADeDQAKAA==
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {name: "café", text: "one\ntwo\n"}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}, spec: "😀"}
  findings: {$contains: [{rule: yaml-encoding, severity: warning}], $none: [{severity: error}]}
---
name: utf16-big-endian
about: UTF-16BE with a BOM
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !!binary |
    /v8AYQBwAGkAVgBlAHIAcwBpAG8AbgA6ACAAZQB4AGEAbQBwAGwAZQAuAGMAbwBtAC8AdgAxAAoA
    awBpAG4AZAA6ACAAUwBhAG0AcABsAGUACgBtAGUAdABhAGQAYQB0AGEAOgAKACAAIABuAGEAbQBl
    ADoAIABhAAoAcwBwAGUAYwA6AAoAIAAgAHQAZQB4AHQAOgAgAHwACgAgACAAIAAgAG8AbgBlAAoA
    IAAgACAAIAB0AHcAbwAKACAAIABuAGEAbQBlADoAIABjAGEAZgDpAAo=
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {name: "café", text: "one\ntwo\n"}}]
  findings: {$contains: [{rule: yaml-encoding, severity: warning}], $none: [{severity: error}]}
---
name: utf16-json
about: "oc get -o json > file in Windows PowerShell"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.json: !!binary |
    //57ACIAYQBwAGkAVgBlAHIAcwBpAG8AbgAiADoAIAAiAGUAeABhAG0AcABsAGUALgBjAG8AbQAv
    AHYAMQAiACwAIAAiAGsAaQBuAGQAIgA6ACAAIgBTAGEAbQBwAGwAZQAiACwAIAAiAG0AZQB0AGEA
    ZABhAHQAYQAiADoAIAB7ACIAbgBhAG0AZQAiADoAIAAiAGEAIgB9ACwAIAAiAHMAcABlAGMAIgA6
    ACAAIgDpACIAfQANAAoA
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "é"}]}
  findings: {$contains: [{rule: yaml-encoding, severity: warning}], $none: [{severity: error}]}
---
name: utf16-without-bom
about: UTF-16 is known only by its BOM
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !!binary |
    YQBwAGkAVgBlAHIAcwBpAG8AbgA6ACAAZQB4AGEAbQBwAGwAZQAuAGMAbwBtAC8AdgAxAAoAawBp
    AG4AZAA6ACAAUwBhAG0AcABsAGUACgBtAGUAdABhAGQAYQB0AGEAOgAKACAAIABuAGEAbQBlADoA
    IABhAAoAcwBwAGUAYwA6AAoAIAAgAHQAZQB4AHQAOgAgAHwACgAgACAAIAAgAG8AbgBlAAoAIAAg
    ACAAIAB0AHcAbwAKACAAIABuAGEAbQBlADoAIABjAGEAZgDpAAoA
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: latin1
about: a byte that is not UTF-8 becomes U+FFFD
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !!binary |
    YXBpVmVyc2lvbjogZXhhbXBsZS5jb20vdjEKa2luZDogU2FtcGxlCm1ldGFkYXRhOgogIG5hbWU6
    IGEKc3BlYzoKICB0ZXh0OiB8CiAgICBvbmUKICAgIHR3bwogIG5hbWU6IGNhZukK
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {name: "caf\ufffd", text: "one\ntwo\n"}}
  findings: {$contains: [{rule: yaml-encoding, severity: warning}], $none: [{severity: error}]}
---
name: crlf
about: CRLF becomes LF, in block scalars too
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\r\n"
    - "kind: Sample\r\n"
    - "metadata:\r\n"
    - "  name: a\r\n"
    - "spec:\r\n"
    - "  text: |\r\n"
    - "    one\r\n"
    - "    two\r\n"
    - "  name: café\r\n"
    - "---\r\n"
    - "apiVersion: example.com/v1\r\n"
    - "kind: Sample\r\n"
    - "metadata:\r\n"
    - "  name: b\r\n"
    - "spec: \"one\r\n"
    - "  two\"\r\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {name: "café", text: "one\ntwo\n"}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}, spec: "one two"}
  findings: {$none: [{severity: error}]}
---
name: crlf-mixed
about: mixed line ends
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec: |\r\n"
    - "  one\n"
    - "  two\r\n"
    - "after: 1\r\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{after: 1, apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "one\ntwo\n"}]}
  findings: {$none: [{severity: error}]}
---
name: cr-only
about: a lone CR is a line break
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: "apiVersion: example.com/v1\rkind: Sample\rmetadata:\r  name: a\rspec:\r  text: |\r    one\r    two\r  name: café\r"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {name: "café", text: "one\ntwo\n"}}]
  findings: {$none: [{severity: error}]}
---
name: nbsp-indent
about: no-break spaces from a web page are text, so the key lands at the top level
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "\u00a0\u00a0paused: true\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: null, "\u00a0\u00a0paused": true}]
  findings: {$contains: [{rule: yaml-lookalike, severity: warning, line: 6}], $none: [{severity: error}]}
---
name: nbsp-after-colon
about: a no-break space after the colon
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  paused:\u00a0true\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "paused:\u00a0true"}]}
  findings: {$contains: [{rule: yaml-lookalike, severity: warning, line: 6}], $none: [{severity: error}]}
---
name: nbsp-trailing
about: a no-break space after a value
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  paused: true\u00a0\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {paused: "true\u00a0"}}]}
  findings: {$contains: [{rule: yaml-lookalike, severity: warning, line: 6}], $none: [{severity: error}]}
---
name: smart-quotes
about: curly quotes are text
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  role: \u201cworker\u201d\n"
    - "  empty: \u2018\u2019\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {empty: "\u2018\u2019", role: "\u201cworker\u201d"}
  findings: {$contains: [{rule: yaml-lookalike, severity: warning, line: 6}], $none: [{severity: error}]}
---
name: en-dash-list
about: an en dash is not a list mark
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  args:\n"
    - "    \u2013 nosmt\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {args: "\u2013 nosmt"}}]}
  findings: {$contains: [{rule: yaml-lookalike, severity: warning, line: 7}], $none: [{severity: error}]}
---
name: zero-width-space
about: an invisible character in a key
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  \u200bpaused: true\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {"\u200bpaused": true}}]}
  findings: {$contains: [{rule: yaml-lookalike, severity: warning, line: 6}], $none: [{severity: error}]}
---
name: lookalikes-in-text-are-fine
about: no warning inside quotes or block scalars
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  a: \"\u201cquoted\u201d\u00a0text\"\n"
    - "  b: |\n"
    - "    \u2013 item\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: "\u201cquoted\u201d\u00a0text", b: "\u2013 item\n"}
  findings: {$none: [{severity: error}, {rule: yaml-lookalike}]}
---
name: coercion-warnings
about: a value that does not mean what it looks like
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      country: NO
      release: 4.20
      account: 012345670
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {account: 2739128, country: false, release: 4.2}
  findings:
    $contains:
      - {rule: yaml-coercion, severity: warning, field: spec.country, line: 6}
      - {rule: yaml-coercion, severity: warning, field: spec.release, line: 7}
      - {rule: yaml-coercion, severity: warning, field: spec.account, line: 8}
    $none: [{severity: error}]
---
name: coercion-quiet
about: ordinary values and octal modes draw no warning
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      mode: 0644
      defaultMode: 0o600
      a: true
      b: False
      c: 4.19
      d: 250
      e: "no"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: true, b: false, c: 4.19, d: 250, defaultMode: 384, e: "no", mode: 420}
  findings: {$none: [{severity: error}, {rule: yaml-coercion}]}
---
name: long-line
about: a data URL of 200,000 characters
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  source: data:,"
    - {text: "abc%20", times: 33333}
    - "\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: [{spec: {source: {$sha256: "474f84c144a589d1299228703d9c77d591d498a7e4c8c07424afe54482802098"}}}]
  findings: {$none: [{severity: error}]}
---
name: folder
about: folders are read in name order; other file types and dot folders are left alone
source: model-labelled
files:
  in/b.yml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
  in/a.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
  in/c/d.json: '{"apiVersion":"example.com/v1","kind":"Sample","metadata":{"name":"d"}}'
  in/e.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: e
  in/README.md: |-
    # a: b: c
    {
  in/a.yaml.bak: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: old
  in/.git/x.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: hidden
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{metadata: {name: a}}, {metadata: {name: b}}, {metadata: {name: d}}, {metadata: {name: e}}]}
---
name: folder-with-other-yaml
about: a file that was never a manifest is a note
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
  in/values.yaml: |
    replicas: 3
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{metadata: {name: a}}]
  findings: {$contains: [{severity: note, rule: yaml-skipped, file: in/values.yaml}]}
---
name: one-broken-file
about: the other files are still read
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: [
  in/b.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
args: [convert, in, -o, json]
exit: 1
expect: {objects: [{metadata: {name: b}}], findings: {$contains: [{rule: yaml-syntax, file: in/a.yaml}]}}
---
name: column-counts-characters
about: not bytes
source: model-labelled
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {größe: 1, k: 1, k: 2}
args: [convert, in.yaml, -o, json]
exit: 0
expect: {findings: {$contains: [{rule: yaml-duplicate-key, line: 5, column: 24}]}}
