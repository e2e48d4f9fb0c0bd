---
name: what-the-server-fills-in-or-drops
about: A LimitRange gets a name, a claim gets its source back, and a stray restartPolicy is dropped.
source: model-labelled, after kube-apiserver 1.34 took edits of the same kinds
files:
  old/objects.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
      dataSource: {kind: PersistentVolumeClaim, name: first}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: registry.example.com/web:1}]}
  new/objects.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 1Gi}}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec: {containers: [{name: web, image: registry.example.com/web:1, restartPolicy: Always}]}
    ---
    apiVersion: v1
    kind: LimitRange
    metadata: {namespace: shop}
    spec: {limits: [{type: Pod, max: {cpu: 2}}]}
args: [validate, new, --previous, old, --schema-only, --release, "4.21", -o, json]
exit: 0
expect:
  findings: []
---
name: owner-without-a-version
about: An owner's apiVersion has one slash at most, and a version after it.
source: model-labelled, after kube-apiserver 1.34 refused an edit of the same kind
files:
  in/account.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: shop
      ownerReferences: [{apiVersion: example.com/shops/v1, kind: Shop, name: shop, uid: "1"}]
args: [validate, in, --schema-only, -o, json]
exit: 1
expect:
  findings: [{rule: schema-metadata, field: "metadata.ownerReferences[0].apiVersion"}]
