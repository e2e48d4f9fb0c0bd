---
name: schema-unsupported
about: A pattern that does not compile is reported, not passed over.
source: model-labelled
files:
  payload/samples.crd.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      name: samples.example.com
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Sample, plural: samples}
      versions:
      - name: v1
        served: true
        storage: true
        schema:
          openAPIV3Schema:
            type: object
            properties:
              spec: {type: string, pattern: "(unclosed"}
  in/sample.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: text
args: [validate, in, --release, "4.20", --schema-only, --payload, payload, -o, json]
exit: 0
expect: {findings: {$contains: [{rule: schema-unsupported, severity: warning, object: Sample/a}]}}
---
name: admission-input-invalid
about: A Deployment without a spec has no pod to judge.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: web
      namespace: shop
args: [admit, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: admission-input-invalid, severity: warning, object: Deployment/web}]}}
