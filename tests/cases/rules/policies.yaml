---
name: admission-policy-invalid
about: A field has the type dyn, so it is no condition.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: mode}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
      validations: [{expression: "object.immutable"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: mode}
    spec: {policyName: mode, validationActions: [Deny]}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web, namespace: shop}
    data: {mode: fast}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: admission-policy-invalid, severity: error, field: "spec.validations[0].expression"}]}}
---
name: admission-policy-denied
about: The finding is at the field that the expression reads.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: mode}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
      validations: [{expression: "object.data.mode == 'safe'"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: mode}
    spec: {policyName: mode, validationActions: [Deny]}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web, namespace: shop}
    data: {mode: fast}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: admission-policy-denied, severity: error, field: "data.mode"}]}}
---
name: admission-policy-warning
about: Warn lets the object in.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: mode}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
      validations: [{expression: "object.data.mode == 'safe'"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: mode}
    spec: {policyName: mode, validationActions: [Warn]}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web, namespace: shop}
    data: {mode: fast}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: admission-policy-warning, severity: warning, field: "data.mode"}]}}
---
name: admission-policy-mutates
about: A change to an object is noted.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicy
    metadata: {name: mode}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
      reinvocationPolicy: Never
      mutations: [{patchType: ApplyConfiguration, applyConfiguration: {expression: "Object{immutable: true}"}}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: MutatingAdmissionPolicyBinding
    metadata: {name: mode}
    spec: {policyName: mode}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web, namespace: shop}
    data: {mode: fast}
args: [validate, in, --release, "5.0", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: admission-policy-mutates, severity: note}]}}
---
name: admission-undecided
about: The labels of an absent Namespace are unknown.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata: {name: mode}
    spec:
      matchConstraints:
        resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps]}]
      validations: [{expression: "false"}]
    ---
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata: {name: mode}
    spec: {policyName: mode, validationActions: [Deny], matchResources: {namespaceSelector: {matchLabels: {stage: prod}}}}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: web, namespace: shop}
    data: {mode: fast}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: admission-undecided, severity: warning}]}}
