---
name: export-warns-of-a-written-object
about: What an author wrote is not left out in silence, except a Node.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: mine
      namespace: a
      annotations: {include.release.openshift.io/single-node-developer: 'true'}
    ---
    apiVersion: v1
    kind: Node
    metadata: {name: w1}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect:
  findings:
    $contains: [{rule: export-left-out, severity: warning, object: ConfigMap/mine}]
    $none: [{rule: export-left-out, object: Node/w1}]
---
name: export-job-selector
about: A Job from a cluster loses its generated selector, and a written Service keeps its address.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: once, namespace: a, uid: u1, labels: {controller-uid: u1}}
    spec:
      selector: {matchLabels: {controller-uid: u1}}
      template:
        metadata: {labels: {controller-uid: u1, job-name: once}}
        spec: {restartPolicy: Never, containers: [{name: a, image: a}]}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: dns, namespace: a}
    spec: {clusterIP: 172.30.0.53, ports: [{port: 53}]}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
written:
  out/job_a_once.yaml: {$regex: '(?s)\A(?!.*controller-uid).*job-name'}
  out/service_a_dns.yaml: {$regex: "clusterIP: 172"}
---
name: export-secret-as-text
about: A Secret in the raw templates of a policy is a Secret, and a reference to one is not.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: ConfigurationPolicy
    metadata: {name: raw, namespace: a}
    spec:
      object-templates-raw: |
        - complianceType: musthave
          objectDefinition:
            apiVersion: v1
            kind: Secret
            metadata: {name: word, namespace: a}
            stringData: {word: made-up}
    ---
    apiVersion: example.com/v1
    kind: Listener
    metadata: {name: web}
    spec: {certificate: {apiVersion: v1, kind: Secret, name: tls}}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect: {skipped: [{object: ConfigurationPolicy/raw, reason: secret}], files: [kustomization.yaml, listener_web.yaml]}
---
name: export-agent-config
about: No cluster has the kind AgentConfig.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata: {name: lab}
    rendezvousIP: 192.0.2.1
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect: {files: [kustomization.yaml, namespace_a.yaml]}
---
name: export-plain-kustomization
about: Kustomizations that list every file, and do no more, need no build.
source: model-labelled
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [a.yaml, more]
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
  in/more/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [b.yaml]
  in/more/b.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: b}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect: {files: [kustomization.yaml, namespace_a.yaml, namespace_b.yaml]}
---
name: export-silence-builds-nothing
about: Silencing the warning does not let an export skip the build.
source: model-labelled
files:
  in/slipway.yaml: |
    silence: [{rule: kustomize-not-built}]
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [a.yaml, "https://git.example.invalid/site//base?ref=v1"]
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: kustomize-not-built, severity: error}]}}
