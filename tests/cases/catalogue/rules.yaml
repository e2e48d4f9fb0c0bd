---
name: unknown-field-of-a-subscription
about: OLM's kinds are built in.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operators.coreos.com/v1alpha1
    kind: Subscription
    metadata: {name: a}
    spec: {name: a, source: b, sourceNamespace: c, chanel: stable}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-unknown-field, severity: error, field: "spec.chanel", message: {$regex: 'Did you mean channel'}}]}
---
name: constraint
about: A rule of a common shape is a constraint, and its message is made from it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: UserDefinedNetwork
    metadata: {name: a}
    spec:
      topology: Layer2
      layer2: {role: Secondary, subnets: [10.1.0.0/16], joinSubnets: [100.65.0.0/16]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-cel, severity: error, field: "spec.layer2", message: {$regex: 'role must be Primary when joinSubnets is set'}}]}
---
name: own-check
about: A rule over a list is one of Slipway's own checks.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: UserDefinedNetwork
    metadata: {name: a}
    spec:
      topology: Layer2
      layer2: {role: Primary, subnets: [10.1.0.0/16, 10.2.0.0/16]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-cel, severity: error, field: "spec.layer2.subnets", message: {$regex: 'same IP version'}}]}
---
name: all-rules-run
about: With every rule run, nothing is left in the coverage.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: UserDefinedNetwork
    metadata: {name: a}
    spec:
      topology: Layer2
      layer2: {role: Primary, subnets: [10.1.0.0/16]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: []
  coverage: {checked: 1, unchecked: []}
---
name: rule-on-update
about: This spec cannot change.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: UserDefinedNetwork
    metadata: {name: a}
    spec:
      topology: Layer2
      layer2: {role: Primary, subnets: [10.1.0.0/16]}
  old/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: UserDefinedNetwork
    metadata: {name: a}
    spec:
      topology: Layer2
      layer2: {role: Primary, subnets: [10.2.0.0/16]}
args: [validate, in, --release, "4.21", --schema-only, --previous, old, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-cel, severity: error, field: "spec"}]}
---
name: missing-rule
about: Slipway lacks a rule on updates of this kind, and the coverage says so.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Authentication
    metadata: {name: cluster}
    spec: {serviceAccountIssuer: "https://new.example.com"}
  old/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Authentication
    metadata: {name: cluster}
    spec: {serviceAccountIssuer: "https://old.example.com"}
args: [validate, in, --release, "4.21", --feature-set, TechPreviewNoUpgrade, --schema-only, --previous, old, -o, json]
exit: 0
expect:
  findings: []
  coverage: {checked: 1, unchecked: [{reason: rules-not-run, kind: Authentication}]}
---
name: crd-and-its-object
about: Both count as checked.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}
    ---
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: []
  coverage: {checked: 2, unchecked: []}
---
name: near-miss-of-an-own-kind
about: A CRD's kind can be misspelt too.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}
    ---
    apiVersion: example.com/v1
    kind: Wigdet
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "kind", message: {$regex: 'Did you mean Widget'}}]}
---
name: crd-name
about: A CRD is named for its plural and its group.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widget.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-metadata, severity: error, field: "metadata.name"}]}
---
name: crd-without-storage
about: One version must be the stored one.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: false
        schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object}}}}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-count, severity: error, field: "spec.versions"}]}
---
name: crd-field-without-type
about: A schema must be structural.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: widgets.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Widget, plural: widgets}
      versions:
      - name: v1
        served: true
        storage: true
        schema: {openAPIV3Schema: {type: object, properties: {spec: {description: Anything}}}}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-required, severity: error, field: "spec.versions[0].schema.openAPIV3Schema.properties.spec.type"}]}
