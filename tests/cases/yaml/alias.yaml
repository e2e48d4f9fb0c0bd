---
name: alias-as-key
about: an alias can be a key
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: &k role
      *k : worker
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: role, role: worker}}]}
  findings: {$none: [{severity: error}]}
---
name: alias-unknown
about: an alias with no anchor
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: *nowhere
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: alias-wildcard-host
about: an unquoted wildcard is an alias
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      hosts:
      - *.example.com
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: alias-recursive
about: an anchor that contains itself
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: &s
      again: *s
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: alias-across-documents
about: anchors end with their document
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: &s {k: v}
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    spec: *s
args: [convert, in.yaml, -o, json]
exit: 1
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {k: v}}]}
  findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}
---
name: alias-expansion-refused
about: aliases that expand to a billion values
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    l0: &l0 [x,x,x,x,x,x,x,x,x,x]
    l1: &l1 [*l0,*l0,*l0,*l0,*l0,*l0,*l0,*l0,*l0,*l0]
    l2: &l2 [*l1,*l1,*l1,*l1,*l1,*l1,*l1,*l1,*l1,*l1]
    l3: &l3 [*l2,*l2,*l2,*l2,*l2,*l2,*l2,*l2,*l2,*l2]
    l4: &l4 [*l3,*l3,*l3,*l3,*l3,*l3,*l3,*l3,*l3,*l3]
    l5: &l5 [*l4,*l4,*l4,*l4,*l4,*l4,*l4,*l4,*l4,*l4]
    l6: &l6 [*l5,*l5,*l5,*l5,*l5,*l5,*l5,*l5,*l5,*l5]
    l7: &l7 [*l6,*l6,*l6,*l6,*l6,*l6,*l6,*l6,*l6,*l6]
    l8: &l8 [*l7,*l7,*l7,*l7,*l7,*l7,*l7,*l7,*l7,*l7]
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-limit, file: in.yaml}]}}
---
name: alias-many-accepted
about: "300 uses of one anchor"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    d: &d {mode: 420, overwrite: true}
    spec:
    - {<<: *d, path: /etc/f0}
    - {<<: *d, path: /etc/f1}
    - {<<: *d, path: /etc/f2}
    - {<<: *d, path: /etc/f3}
    - {<<: *d, path: /etc/f4}
    - {<<: *d, path: /etc/f5}
    - {<<: *d, path: /etc/f6}
    - {<<: *d, path: /etc/f7}
    - {<<: *d, path: /etc/f8}
    - {<<: *d, path: /etc/f9}
    - {<<: *d, path: /etc/f10}
    - {<<: *d, path: /etc/f11}
    - {<<: *d, path: /etc/f12}
    - {<<: *d, path: /etc/f13}
    - {<<: *d, path: /etc/f14}
    - {<<: *d, path: /etc/f15}
    - {<<: *d, path: /etc/f16}
    - {<<: *d, path: /etc/f17}
    - {<<: *d, path: /etc/f18}
    - {<<: *d, path: /etc/f19}
    - {<<: *d, path: /etc/f20}
    - {<<: *d, path: /etc/f21}
    - {<<: *d, path: /etc/f22}
    - {<<: *d, path: /etc/f23}
    - {<<: *d, path: /etc/f24}
    - {<<: *d, path: /etc/f25}
    - {<<: *d, path: /etc/f26}
    - {<<: *d, path: /etc/f27}
    - {<<: *d, path: /etc/f28}
    - {<<: *d, path: /etc/f29}
    - {<<: *d, path: /etc/f30}
    - {<<: *d, path: /etc/f31}
    - {<<: *d, path: /etc/f32}
    - {<<: *d, path: /etc/f33}
    - {<<: *d, path: /etc/f34}
    - {<<: *d, path: /etc/f35}
    - {<<: *d, path: /etc/f36}
    - {<<: *d, path: /etc/f37}
    - {<<: *d, path: /etc/f38}
    - {<<: *d, path: /etc/f39}
    - {<<: *d, path: /etc/f40}
    - {<<: *d, path: /etc/f41}
    - {<<: *d, path: /etc/f42}
    - {<<: *d, path: /etc/f43}
    - {<<: *d, path: /etc/f44}
    - {<<: *d, path: /etc/f45}
    - {<<: *d, path: /etc/f46}
    - {<<: *d, path: /etc/f47}
    - {<<: *d, path: /etc/f48}
    - {<<: *d, path: /etc/f49}
    - {<<: *d, path: /etc/f50}
    - {<<: *d, path: /etc/f51}
    - {<<: *d, path: /etc/f52}
    - {<<: *d, path: /etc/f53}
    - {<<: *d, path: /etc/f54}
    - {<<: *d, path: /etc/f55}
    - {<<: *d, path: /etc/f56}
    - {<<: *d, path: /etc/f57}
    - {<<: *d, path: /etc/f58}
    - {<<: *d, path: /etc/f59}
    - {<<: *d, path: /etc/f60}
    - {<<: *d, path: /etc/f61}
    - {<<: *d, path: /etc/f62}
    - {<<: *d, path: /etc/f63}
    - {<<: *d, path: /etc/f64}
    - {<<: *d, path: /etc/f65}
    - {<<: *d, path: /etc/f66}
    - {<<: *d, path: /etc/f67}
    - {<<: *d, path: /etc/f68}
    - {<<: *d, path: /etc/f69}
    - {<<: *d, path: /etc/f70}
    - {<<: *d, path: /etc/f71}
    - {<<: *d, path: /etc/f72}
    - {<<: *d, path: /etc/f73}
    - {<<: *d, path: /etc/f74}
    - {<<: *d, path: /etc/f75}
    - {<<: *d, path: /etc/f76}
    - {<<: *d, path: /etc/f77}
    - {<<: *d, path: /etc/f78}
    - {<<: *d, path: /etc/f79}
    - {<<: *d, path: /etc/f80}
    - {<<: *d, path: /etc/f81}
    - {<<: *d, path: /etc/f82}
    - {<<: *d, path: /etc/f83}
    - {<<: *d, path: /etc/f84}
    - {<<: *d, path: /etc/f85}
    - {<<: *d, path: /etc/f86}
    - {<<: *d, path: /etc/f87}
    - {<<: *d, path: /etc/f88}
    - {<<: *d, path: /etc/f89}
    - {<<: *d, path: /etc/f90}
    - {<<: *d, path: /etc/f91}
    - {<<: *d, path: /etc/f92}
    - {<<: *d, path: /etc/f93}
    - {<<: *d, path: /etc/f94}
    - {<<: *d, path: /etc/f95}
    - {<<: *d, path: /etc/f96}
    - {<<: *d, path: /etc/f97}
    - {<<: *d, path: /etc/f98}
    - {<<: *d, path: /etc/f99}
    - {<<: *d, path: /etc/f100}
    - {<<: *d, path: /etc/f101}
    - {<<: *d, path: /etc/f102}
    - {<<: *d, path: /etc/f103}
    - {<<: *d, path: /etc/f104}
    - {<<: *d, path: /etc/f105}
    - {<<: *d, path: /etc/f106}
    - {<<: *d, path: /etc/f107}
    - {<<: *d, path: /etc/f108}
    - {<<: *d, path: /etc/f109}
    - {<<: *d, path: /etc/f110}
    - {<<: *d, path: /etc/f111}
    - {<<: *d, path: /etc/f112}
    - {<<: *d, path: /etc/f113}
    - {<<: *d, path: /etc/f114}
    - {<<: *d, path: /etc/f115}
    - {<<: *d, path: /etc/f116}
    - {<<: *d, path: /etc/f117}
    - {<<: *d, path: /etc/f118}
    - {<<: *d, path: /etc/f119}
    - {<<: *d, path: /etc/f120}
    - {<<: *d, path: /etc/f121}
    - {<<: *d, path: /etc/f122}
    - {<<: *d, path: /etc/f123}
    - {<<: *d, path: /etc/f124}
    - {<<: *d, path: /etc/f125}
    - {<<: *d, path: /etc/f126}
    - {<<: *d, path: /etc/f127}
    - {<<: *d, path: /etc/f128}
    - {<<: *d, path: /etc/f129}
    - {<<: *d, path: /etc/f130}
    - {<<: *d, path: /etc/f131}
    - {<<: *d, path: /etc/f132}
    - {<<: *d, path: /etc/f133}
    - {<<: *d, path: /etc/f134}
    - {<<: *d, path: /etc/f135}
    - {<<: *d, path: /etc/f136}
    - {<<: *d, path: /etc/f137}
    - {<<: *d, path: /etc/f138}
    - {<<: *d, path: /etc/f139}
    - {<<: *d, path: /etc/f140}
    - {<<: *d, path: /etc/f141}
    - {<<: *d, path: /etc/f142}
    - {<<: *d, path: /etc/f143}
    - {<<: *d, path: /etc/f144}
    - {<<: *d, path: /etc/f145}
    - {<<: *d, path: /etc/f146}
    - {<<: *d, path: /etc/f147}
    - {<<: *d, path: /etc/f148}
    - {<<: *d, path: /etc/f149}
    - {<<: *d, path: /etc/f150}
    - {<<: *d, path: /etc/f151}
    - {<<: *d, path: /etc/f152}
    - {<<: *d, path: /etc/f153}
    - {<<: *d, path: /etc/f154}
    - {<<: *d, path: /etc/f155}
    - {<<: *d, path: /etc/f156}
    - {<<: *d, path: /etc/f157}
    - {<<: *d, path: /etc/f158}
    - {<<: *d, path: /etc/f159}
    - {<<: *d, path: /etc/f160}
    - {<<: *d, path: /etc/f161}
    - {<<: *d, path: /etc/f162}
    - {<<: *d, path: /etc/f163}
    - {<<: *d, path: /etc/f164}
    - {<<: *d, path: /etc/f165}
    - {<<: *d, path: /etc/f166}
    - {<<: *d, path: /etc/f167}
    - {<<: *d, path: /etc/f168}
    - {<<: *d, path: /etc/f169}
    - {<<: *d, path: /etc/f170}
    - {<<: *d, path: /etc/f171}
    - {<<: *d, path: /etc/f172}
    - {<<: *d, path: /etc/f173}
    - {<<: *d, path: /etc/f174}
    - {<<: *d, path: /etc/f175}
    - {<<: *d, path: /etc/f176}
    - {<<: *d, path: /etc/f177}
    - {<<: *d, path: /etc/f178}
    - {<<: *d, path: /etc/f179}
    - {<<: *d, path: /etc/f180}
    - {<<: *d, path: /etc/f181}
    - {<<: *d, path: /etc/f182}
    - {<<: *d, path: /etc/f183}
    - {<<: *d, path: /etc/f184}
    - {<<: *d, path: /etc/f185}
    - {<<: *d, path: /etc/f186}
    - {<<: *d, path: /etc/f187}
    - {<<: *d, path: /etc/f188}
    - {<<: *d, path: /etc/f189}
    - {<<: *d, path: /etc/f190}
    - {<<: *d, path: /etc/f191}
    - {<<: *d, path: /etc/f192}
    - {<<: *d, path: /etc/f193}
    - {<<: *d, path: /etc/f194}
    - {<<: *d, path: /etc/f195}
    - {<<: *d, path: /etc/f196}
    - {<<: *d, path: /etc/f197}
    - {<<: *d, path: /etc/f198}
    - {<<: *d, path: /etc/f199}
    - {<<: *d, path: /etc/f200}
    - {<<: *d, path: /etc/f201}
    - {<<: *d, path: /etc/f202}
    - {<<: *d, path: /etc/f203}
    - {<<: *d, path: /etc/f204}
    - {<<: *d, path: /etc/f205}
    - {<<: *d, path: /etc/f206}
    - {<<: *d, path: /etc/f207}
    - {<<: *d, path: /etc/f208}
    - {<<: *d, path: /etc/f209}
    - {<<: *d, path: /etc/f210}
    - {<<: *d, path: /etc/f211}
    - {<<: *d, path: /etc/f212}
    - {<<: *d, path: /etc/f213}
    - {<<: *d, path: /etc/f214}
    - {<<: *d, path: /etc/f215}
    - {<<: *d, path: /etc/f216}
    - {<<: *d, path: /etc/f217}
    - {<<: *d, path: /etc/f218}
    - {<<: *d, path: /etc/f219}
    - {<<: *d, path: /etc/f220}
    - {<<: *d, path: /etc/f221}
    - {<<: *d, path: /etc/f222}
    - {<<: *d, path: /etc/f223}
    - {<<: *d, path: /etc/f224}
    - {<<: *d, path: /etc/f225}
    - {<<: *d, path: /etc/f226}
    - {<<: *d, path: /etc/f227}
    - {<<: *d, path: /etc/f228}
    - {<<: *d, path: /etc/f229}
    - {<<: *d, path: /etc/f230}
    - {<<: *d, path: /etc/f231}
    - {<<: *d, path: /etc/f232}
    - {<<: *d, path: /etc/f233}
    - {<<: *d, path: /etc/f234}
    - {<<: *d, path: /etc/f235}
    - {<<: *d, path: /etc/f236}
    - {<<: *d, path: /etc/f237}
    - {<<: *d, path: /etc/f238}
    - {<<: *d, path: /etc/f239}
    - {<<: *d, path: /etc/f240}
    - {<<: *d, path: /etc/f241}
    - {<<: *d, path: /etc/f242}
    - {<<: *d, path: /etc/f243}
    - {<<: *d, path: /etc/f244}
    - {<<: *d, path: /etc/f245}
    - {<<: *d, path: /etc/f246}
    - {<<: *d, path: /etc/f247}
    - {<<: *d, path: /etc/f248}
    - {<<: *d, path: /etc/f249}
    - {<<: *d, path: /etc/f250}
    - {<<: *d, path: /etc/f251}
    - {<<: *d, path: /etc/f252}
    - {<<: *d, path: /etc/f253}
    - {<<: *d, path: /etc/f254}
    - {<<: *d, path: /etc/f255}
    - {<<: *d, path: /etc/f256}
    - {<<: *d, path: /etc/f257}
    - {<<: *d, path: /etc/f258}
    - {<<: *d, path: /etc/f259}
    - {<<: *d, path: /etc/f260}
    - {<<: *d, path: /etc/f261}
    - {<<: *d, path: /etc/f262}
    - {<<: *d, path: /etc/f263}
    - {<<: *d, path: /etc/f264}
    - {<<: *d, path: /etc/f265}
    - {<<: *d, path: /etc/f266}
    - {<<: *d, path: /etc/f267}
    - {<<: *d, path: /etc/f268}
    - {<<: *d, path: /etc/f269}
    - {<<: *d, path: /etc/f270}
    - {<<: *d, path: /etc/f271}
    - {<<: *d, path: /etc/f272}
    - {<<: *d, path: /etc/f273}
    - {<<: *d, path: /etc/f274}
    - {<<: *d, path: /etc/f275}
    - {<<: *d, path: /etc/f276}
    - {<<: *d, path: /etc/f277}
    - {<<: *d, path: /etc/f278}
    - {<<: *d, path: /etc/f279}
    - {<<: *d, path: /etc/f280}
    - {<<: *d, path: /etc/f281}
    - {<<: *d, path: /etc/f282}
    - {<<: *d, path: /etc/f283}
    - {<<: *d, path: /etc/f284}
    - {<<: *d, path: /etc/f285}
    - {<<: *d, path: /etc/f286}
    - {<<: *d, path: /etc/f287}
    - {<<: *d, path: /etc/f288}
    - {<<: *d, path: /etc/f289}
    - {<<: *d, path: /etc/f290}
    - {<<: *d, path: /etc/f291}
    - {<<: *d, path: /etc/f292}
    - {<<: *d, path: /etc/f293}
    - {<<: *d, path: /etc/f294}
    - {<<: *d, path: /etc/f295}
    - {<<: *d, path: /etc/f296}
    - {<<: *d, path: /etc/f297}
    - {<<: *d, path: /etc/f298}
    - {<<: *d, path: /etc/f299}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        d: {mode: 420, overwrite: true}
        kind: Sample
        metadata: {name: a}
        spec: [
          {mode: 420, overwrite: true, path: /etc/f0}, {mode: 420, overwrite: true, path: /etc/f1},
          {mode: 420, overwrite: true, path: /etc/f2}, {mode: 420, overwrite: true, path: /etc/f3},
          {mode: 420, overwrite: true, path: /etc/f4}, {mode: 420, overwrite: true, path: /etc/f5},
          {mode: 420, overwrite: true, path: /etc/f6}, {mode: 420, overwrite: true, path: /etc/f7},
          {mode: 420, overwrite: true, path: /etc/f8}, {mode: 420, overwrite: true, path: /etc/f9},
          {mode: 420, overwrite: true, path: /etc/f10}, {mode: 420, overwrite: true, path: /etc/f11},
          {mode: 420, overwrite: true, path: /etc/f12}, {mode: 420, overwrite: true, path: /etc/f13},
          {mode: 420, overwrite: true, path: /etc/f14}, {mode: 420, overwrite: true, path: /etc/f15},
          {mode: 420, overwrite: true, path: /etc/f16}, {mode: 420, overwrite: true, path: /etc/f17},
          {mode: 420, overwrite: true, path: /etc/f18}, {mode: 420, overwrite: true, path: /etc/f19},
          {mode: 420, overwrite: true, path: /etc/f20}, {mode: 420, overwrite: true, path: /etc/f21},
          {mode: 420, overwrite: true, path: /etc/f22}, {mode: 420, overwrite: true, path: /etc/f23},
          {mode: 420, overwrite: true, path: /etc/f24}, {mode: 420, overwrite: true, path: /etc/f25},
          {mode: 420, overwrite: true, path: /etc/f26}, {mode: 420, overwrite: true, path: /etc/f27},
          {mode: 420, overwrite: true, path: /etc/f28}, {mode: 420, overwrite: true, path: /etc/f29},
          {mode: 420, overwrite: true, path: /etc/f30}, {mode: 420, overwrite: true, path: /etc/f31},
          {mode: 420, overwrite: true, path: /etc/f32}, {mode: 420, overwrite: true, path: /etc/f33},
          {mode: 420, overwrite: true, path: /etc/f34}, {mode: 420, overwrite: true, path: /etc/f35},
          {mode: 420, overwrite: true, path: /etc/f36}, {mode: 420, overwrite: true, path: /etc/f37},
          {mode: 420, overwrite: true, path: /etc/f38}, {mode: 420, overwrite: true, path: /etc/f39},
          {mode: 420, overwrite: true, path: /etc/f40}, {mode: 420, overwrite: true, path: /etc/f41},
          {mode: 420, overwrite: true, path: /etc/f42}, {mode: 420, overwrite: true, path: /etc/f43},
          {mode: 420, overwrite: true, path: /etc/f44}, {mode: 420, overwrite: true, path: /etc/f45},
          {mode: 420, overwrite: true, path: /etc/f46}, {mode: 420, overwrite: true, path: /etc/f47},
          {mode: 420, overwrite: true, path: /etc/f48}, {mode: 420, overwrite: true, path: /etc/f49},
          {mode: 420, overwrite: true, path: /etc/f50}, {mode: 420, overwrite: true, path: /etc/f51},
          {mode: 420, overwrite: true, path: /etc/f52}, {mode: 420, overwrite: true, path: /etc/f53},
          {mode: 420, overwrite: true, path: /etc/f54}, {mode: 420, overwrite: true, path: /etc/f55},
          {mode: 420, overwrite: true, path: /etc/f56}, {mode: 420, overwrite: true, path: /etc/f57},
          {mode: 420, overwrite: true, path: /etc/f58}, {mode: 420, overwrite: true, path: /etc/f59},
          {mode: 420, overwrite: true, path: /etc/f60}, {mode: 420, overwrite: true, path: /etc/f61},
          {mode: 420, overwrite: true, path: /etc/f62}, {mode: 420, overwrite: true, path: /etc/f63},
          {mode: 420, overwrite: true, path: /etc/f64}, {mode: 420, overwrite: true, path: /etc/f65},
          {mode: 420, overwrite: true, path: /etc/f66}, {mode: 420, overwrite: true, path: /etc/f67},
          {mode: 420, overwrite: true, path: /etc/f68}, {mode: 420, overwrite: true, path: /etc/f69},
          {mode: 420, overwrite: true, path: /etc/f70}, {mode: 420, overwrite: true, path: /etc/f71},
          {mode: 420, overwrite: true, path: /etc/f72}, {mode: 420, overwrite: true, path: /etc/f73},
          {mode: 420, overwrite: true, path: /etc/f74}, {mode: 420, overwrite: true, path: /etc/f75},
          {mode: 420, overwrite: true, path: /etc/f76}, {mode: 420, overwrite: true, path: /etc/f77},
          {mode: 420, overwrite: true, path: /etc/f78}, {mode: 420, overwrite: true, path: /etc/f79},
          {mode: 420, overwrite: true, path: /etc/f80}, {mode: 420, overwrite: true, path: /etc/f81},
          {mode: 420, overwrite: true, path: /etc/f82}, {mode: 420, overwrite: true, path: /etc/f83},
          {mode: 420, overwrite: true, path: /etc/f84}, {mode: 420, overwrite: true, path: /etc/f85},
          {mode: 420, overwrite: true, path: /etc/f86}, {mode: 420, overwrite: true, path: /etc/f87},
          {mode: 420, overwrite: true, path: /etc/f88}, {mode: 420, overwrite: true, path: /etc/f89},
          {mode: 420, overwrite: true, path: /etc/f90}, {mode: 420, overwrite: true, path: /etc/f91},
          {mode: 420, overwrite: true, path: /etc/f92}, {mode: 420, overwrite: true, path: /etc/f93},
          {mode: 420, overwrite: true, path: /etc/f94}, {mode: 420, overwrite: true, path: /etc/f95},
          {mode: 420, overwrite: true, path: /etc/f96}, {mode: 420, overwrite: true, path: /etc/f97},
          {mode: 420, overwrite: true, path: /etc/f98}, {mode: 420, overwrite: true, path: /etc/f99},
          {mode: 420, overwrite: true, path: /etc/f100}, {mode: 420, overwrite: true, path: /etc/f101},
          {mode: 420, overwrite: true, path: /etc/f102}, {mode: 420, overwrite: true, path: /etc/f103},
          {mode: 420, overwrite: true, path: /etc/f104}, {mode: 420, overwrite: true, path: /etc/f105},
          {mode: 420, overwrite: true, path: /etc/f106}, {mode: 420, overwrite: true, path: /etc/f107},
          {mode: 420, overwrite: true, path: /etc/f108}, {mode: 420, overwrite: true, path: /etc/f109},
          {mode: 420, overwrite: true, path: /etc/f110}, {mode: 420, overwrite: true, path: /etc/f111},
          {mode: 420, overwrite: true, path: /etc/f112}, {mode: 420, overwrite: true, path: /etc/f113},
          {mode: 420, overwrite: true, path: /etc/f114}, {mode: 420, overwrite: true, path: /etc/f115},
          {mode: 420, overwrite: true, path: /etc/f116}, {mode: 420, overwrite: true, path: /etc/f117},
          {mode: 420, overwrite: true, path: /etc/f118}, {mode: 420, overwrite: true, path: /etc/f119},
          {mode: 420, overwrite: true, path: /etc/f120}, {mode: 420, overwrite: true, path: /etc/f121},
          {mode: 420, overwrite: true, path: /etc/f122}, {mode: 420, overwrite: true, path: /etc/f123},
          {mode: 420, overwrite: true, path: /etc/f124}, {mode: 420, overwrite: true, path: /etc/f125},
          {mode: 420, overwrite: true, path: /etc/f126}, {mode: 420, overwrite: true, path: /etc/f127},
          {mode: 420, overwrite: true, path: /etc/f128}, {mode: 420, overwrite: true, path: /etc/f129},
          {mode: 420, overwrite: true, path: /etc/f130}, {mode: 420, overwrite: true, path: /etc/f131},
          {mode: 420, overwrite: true, path: /etc/f132}, {mode: 420, overwrite: true, path: /etc/f133},
          {mode: 420, overwrite: true, path: /etc/f134}, {mode: 420, overwrite: true, path: /etc/f135},
          {mode: 420, overwrite: true, path: /etc/f136}, {mode: 420, overwrite: true, path: /etc/f137},
          {mode: 420, overwrite: true, path: /etc/f138}, {mode: 420, overwrite: true, path: /etc/f139},
          {mode: 420, overwrite: true, path: /etc/f140}, {mode: 420, overwrite: true, path: /etc/f141},
          {mode: 420, overwrite: true, path: /etc/f142}, {mode: 420, overwrite: true, path: /etc/f143},
          {mode: 420, overwrite: true, path: /etc/f144}, {mode: 420, overwrite: true, path: /etc/f145},
          {mode: 420, overwrite: true, path: /etc/f146}, {mode: 420, overwrite: true, path: /etc/f147},
          {mode: 420, overwrite: true, path: /etc/f148}, {mode: 420, overwrite: true, path: /etc/f149},
          {mode: 420, overwrite: true, path: /etc/f150}, {mode: 420, overwrite: true, path: /etc/f151},
          {mode: 420, overwrite: true, path: /etc/f152}, {mode: 420, overwrite: true, path: /etc/f153},
          {mode: 420, overwrite: true, path: /etc/f154}, {mode: 420, overwrite: true, path: /etc/f155},
          {mode: 420, overwrite: true, path: /etc/f156}, {mode: 420, overwrite: true, path: /etc/f157},
          {mode: 420, overwrite: true, path: /etc/f158}, {mode: 420, overwrite: true, path: /etc/f159},
          {mode: 420, overwrite: true, path: /etc/f160}, {mode: 420, overwrite: true, path: /etc/f161},
          {mode: 420, overwrite: true, path: /etc/f162}, {mode: 420, overwrite: true, path: /etc/f163},
          {mode: 420, overwrite: true, path: /etc/f164}, {mode: 420, overwrite: true, path: /etc/f165},
          {mode: 420, overwrite: true, path: /etc/f166}, {mode: 420, overwrite: true, path: /etc/f167},
          {mode: 420, overwrite: true, path: /etc/f168}, {mode: 420, overwrite: true, path: /etc/f169},
          {mode: 420, overwrite: true, path: /etc/f170}, {mode: 420, overwrite: true, path: /etc/f171},
          {mode: 420, overwrite: true, path: /etc/f172}, {mode: 420, overwrite: true, path: /etc/f173},
          {mode: 420, overwrite: true, path: /etc/f174}, {mode: 420, overwrite: true, path: /etc/f175},
          {mode: 420, overwrite: true, path: /etc/f176}, {mode: 420, overwrite: true, path: /etc/f177},
          {mode: 420, overwrite: true, path: /etc/f178}, {mode: 420, overwrite: true, path: /etc/f179},
          {mode: 420, overwrite: true, path: /etc/f180}, {mode: 420, overwrite: true, path: /etc/f181},
          {mode: 420, overwrite: true, path: /etc/f182}, {mode: 420, overwrite: true, path: /etc/f183},
          {mode: 420, overwrite: true, path: /etc/f184}, {mode: 420, overwrite: true, path: /etc/f185},
          {mode: 420, overwrite: true, path: /etc/f186}, {mode: 420, overwrite: true, path: /etc/f187},
          {mode: 420, overwrite: true, path: /etc/f188}, {mode: 420, overwrite: true, path: /etc/f189},
          {mode: 420, overwrite: true, path: /etc/f190}, {mode: 420, overwrite: true, path: /etc/f191},
          {mode: 420, overwrite: true, path: /etc/f192}, {mode: 420, overwrite: true, path: /etc/f193},
          {mode: 420, overwrite: true, path: /etc/f194}, {mode: 420, overwrite: true, path: /etc/f195},
          {mode: 420, overwrite: true, path: /etc/f196}, {mode: 420, overwrite: true, path: /etc/f197},
          {mode: 420, overwrite: true, path: /etc/f198}, {mode: 420, overwrite: true, path: /etc/f199},
          {mode: 420, overwrite: true, path: /etc/f200}, {mode: 420, overwrite: true, path: /etc/f201},
          {mode: 420, overwrite: true, path: /etc/f202}, {mode: 420, overwrite: true, path: /etc/f203},
          {mode: 420, overwrite: true, path: /etc/f204}, {mode: 420, overwrite: true, path: /etc/f205},
          {mode: 420, overwrite: true, path: /etc/f206}, {mode: 420, overwrite: true, path: /etc/f207},
          {mode: 420, overwrite: true, path: /etc/f208}, {mode: 420, overwrite: true, path: /etc/f209},
          {mode: 420, overwrite: true, path: /etc/f210}, {mode: 420, overwrite: true, path: /etc/f211},
          {mode: 420, overwrite: true, path: /etc/f212}, {mode: 420, overwrite: true, path: /etc/f213},
          {mode: 420, overwrite: true, path: /etc/f214}, {mode: 420, overwrite: true, path: /etc/f215},
          {mode: 420, overwrite: true, path: /etc/f216}, {mode: 420, overwrite: true, path: /etc/f217},
          {mode: 420, overwrite: true, path: /etc/f218}, {mode: 420, overwrite: true, path: /etc/f219},
          {mode: 420, overwrite: true, path: /etc/f220}, {mode: 420, overwrite: true, path: /etc/f221},
          {mode: 420, overwrite: true, path: /etc/f222}, {mode: 420, overwrite: true, path: /etc/f223},
          {mode: 420, overwrite: true, path: /etc/f224}, {mode: 420, overwrite: true, path: /etc/f225},
          {mode: 420, overwrite: true, path: /etc/f226}, {mode: 420, overwrite: true, path: /etc/f227},
          {mode: 420, overwrite: true, path: /etc/f228}, {mode: 420, overwrite: true, path: /etc/f229},
          {mode: 420, overwrite: true, path: /etc/f230}, {mode: 420, overwrite: true, path: /etc/f231},
          {mode: 420, overwrite: true, path: /etc/f232}, {mode: 420, overwrite: true, path: /etc/f233},
          {mode: 420, overwrite: true, path: /etc/f234}, {mode: 420, overwrite: true, path: /etc/f235},
          {mode: 420, overwrite: true, path: /etc/f236}, {mode: 420, overwrite: true, path: /etc/f237},
          {mode: 420, overwrite: true, path: /etc/f238}, {mode: 420, overwrite: true, path: /etc/f239},
          {mode: 420, overwrite: true, path: /etc/f240}, {mode: 420, overwrite: true, path: /etc/f241},
          {mode: 420, overwrite: true, path: /etc/f242}, {mode: 420, overwrite: true, path: /etc/f243},
          {mode: 420, overwrite: true, path: /etc/f244}, {mode: 420, overwrite: true, path: /etc/f245},
          {mode: 420, overwrite: true, path: /etc/f246}, {mode: 420, overwrite: true, path: /etc/f247},
          {mode: 420, overwrite: true, path: /etc/f248}, {mode: 420, overwrite: true, path: /etc/f249},
          {mode: 420, overwrite: true, path: /etc/f250}, {mode: 420, overwrite: true, path: /etc/f251},
          {mode: 420, overwrite: true, path: /etc/f252}, {mode: 420, overwrite: true, path: /etc/f253},
          {mode: 420, overwrite: true, path: /etc/f254}, {mode: 420, overwrite: true, path: /etc/f255},
          {mode: 420, overwrite: true, path: /etc/f256}, {mode: 420, overwrite: true, path: /etc/f257},
          {mode: 420, overwrite: true, path: /etc/f258}, {mode: 420, overwrite: true, path: /etc/f259},
          {mode: 420, overwrite: true, path: /etc/f260}, {mode: 420, overwrite: true, path: /etc/f261},
          {mode: 420, overwrite: true, path: /etc/f262}, {mode: 420, overwrite: true, path: /etc/f263},
          {mode: 420, overwrite: true, path: /etc/f264}, {mode: 420, overwrite: true, path: /etc/f265},
          {mode: 420, overwrite: true, path: /etc/f266}, {mode: 420, overwrite: true, path: /etc/f267},
          {mode: 420, overwrite: true, path: /etc/f268}, {mode: 420, overwrite: true, path: /etc/f269},
          {mode: 420, overwrite: true, path: /etc/f270}, {mode: 420, overwrite: true, path: /etc/f271},
          {mode: 420, overwrite: true, path: /etc/f272}, {mode: 420, overwrite: true, path: /etc/f273},
          {mode: 420, overwrite: true, path: /etc/f274}, {mode: 420, overwrite: true, path: /etc/f275},
          {mode: 420, overwrite: true, path: /etc/f276}, {mode: 420, overwrite: true, path: /etc/f277},
          {mode: 420, overwrite: true, path: /etc/f278}, {mode: 420, overwrite: true, path: /etc/f279},
          {mode: 420, overwrite: true, path: /etc/f280}, {mode: 420, overwrite: true, path: /etc/f281},
          {mode: 420, overwrite: true, path: /etc/f282}, {mode: 420, overwrite: true, path: /etc/f283},
          {mode: 420, overwrite: true, path: /etc/f284}, {mode: 420, overwrite: true, path: /etc/f285},
          {mode: 420, overwrite: true, path: /etc/f286}, {mode: 420, overwrite: true, path: /etc/f287},
          {mode: 420, overwrite: true, path: /etc/f288}, {mode: 420, overwrite: true, path: /etc/f289},
          {mode: 420, overwrite: true, path: /etc/f290}, {mode: 420, overwrite: true, path: /etc/f291},
          {mode: 420, overwrite: true, path: /etc/f292}, {mode: 420, overwrite: true, path: /etc/f293},
          {mode: 420, overwrite: true, path: /etc/f294}, {mode: 420, overwrite: true, path: /etc/f295},
          {mode: 420, overwrite: true, path: /etc/f296}, {mode: 420, overwrite: true, path: /etc/f297},
          {mode: 420, overwrite: true, path: /etc/f298}, {mode: 420, overwrite: true, path: /etc/f299}]
  findings: {$none: [{severity: error}]}
