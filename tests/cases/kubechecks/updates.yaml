---
name: selector-against-the-dump
about: A Deployment's selector is fixed, and the dump says what it is.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: shop}}
      template:
        metadata: {labels: {app: shop}}
        spec: {containers: [{name: app, image: "example.com/app:1"}]}
  dump/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop, uid: a1}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: app, image: "example.com/app:1"}]}
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-immutable, severity: error, field: "spec.selector.matchLabels.app"}]}
---
name: job-as-the-cluster-has-it
about: The selector, labels and defaults that the server added are no change.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop}
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: "example.com/app:1"}]}
  dump/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop, uid: a1}
    spec:
      backoffLimit: 6
      completions: 1
      parallelism: 1
      selector: {matchLabels: {batch.kubernetes.io/controller-uid: a1}}
      template:
        metadata: {labels: {batch.kubernetes.io/controller-uid: a1, controller-uid: a1, job-name: migrate}}
        spec:
          restartPolicy: Never
          dnsPolicy: ClusterFirst
          containers: [{name: app, image: "example.com/app:1", imagePullPolicy: IfNotPresent, resources: {}}]
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: job-image-against-the-dump
about: The finding is at the field of the template that changed.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop}
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: app, image: "example.com/app:2"}]}
  dump/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop, uid: a1}
    spec:
      backoffLimit: 6
      completions: 1
      parallelism: 1
      selector: {matchLabels: {batch.kubernetes.io/controller-uid: a1}}
      template:
        metadata: {labels: {batch.kubernetes.io/controller-uid: a1, controller-uid: a1, job-name: migrate}}
        spec:
          restartPolicy: Never
          dnsPolicy: ClusterFirst
          containers: [{name: app, image: "example.com/app:1", imagePullPolicy: IfNotPresent, resources: {}}]
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-immutable, severity: error, field: "spec.template.spec.containers[0].image"}]}
---
name: exported-job
about: A Job that was read from a cluster has the selector that the server made.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: batch/v1
    kind: Job
    metadata: {name: migrate, namespace: shop, uid: a1}
    spec:
      backoffLimit: 6
      completions: 1
      parallelism: 1
      selector: {matchLabels: {batch.kubernetes.io/controller-uid: a1}}
      template:
        metadata: {labels: {batch.kubernetes.io/controller-uid: a1, controller-uid: a1, job-name: migrate}}
        spec:
          restartPolicy: Never
          dnsPolicy: ClusterFirst
          containers: [{name: app, image: "example.com/app:1", imagePullPolicy: IfNotPresent, resources: {}}]
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: bound-claim-grows
about: A bound claim can grow, and keeps the class and the volume that it was given.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 20Gi}}
  dump/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop, uid: a1}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10Gi}}
      storageClassName: standard
      volumeName: pvc-a1
    status: {phase: Bound}
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: pending-claim-grows
about: A claim that is not bound cannot change its size.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 20Gi}}
  dump/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop, uid: a1}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10Gi}}
      storageClassName: standard
      volumeName: pvc-a1
    status: {phase: Pending}
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-immutable, severity: error, field: "spec.resources.requests.storage"}]}
---
name: claim-shrinks
about: A claim cannot shrink.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 5Gi}}
  old/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10Gi}}
args: [validate, in, --release, "4.21", --schema-only, --previous, old, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-immutable, severity: error, field: "spec.resources.requests.storage"}]}
---
name: claim-in-other-units
about: Amounts are compared by value.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10240Mi}}
  dump/a.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data, namespace: shop, uid: a1}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: 10Gi}}
      storageClassName: standard
      volumeName: pvc-a1
    status: {phase: Pending}
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: pod-image-against-the-dump
about: A pod can change its image, and keeps what admission added.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec: {containers: [{name: app, image: "example.com/app:2", env: [{name: MODE, value: fast}]}]}
  dump/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop, uid: a1}
    spec:
      nodeName: worker-1
      serviceAccountName: default
      tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]
      volumes: [{name: kube-api-access-x1, projected: {sources: [{serviceAccountToken: {path: token}}]}}]
      containers:
        - name: app
          image: example.com/app:1
          env: [{name: MODE, value: fast}]
          securityContext: {runAsUser: 1000680000}
          volumeMounts: [{name: kube-api-access-x1, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: pod-variable-against-the-dump
about: A pod cannot change a variable.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec: {containers: [{name: app, image: "example.com/app:2", env: [{name: MODE, value: slow}]}]}
  dump/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop, uid: a1}
    spec:
      nodeName: worker-1
      serviceAccountName: default
      tolerations: [{key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]
      volumes: [{name: kube-api-access-x1, projected: {sources: [{serviceAccountToken: {path: token}}]}}]
      containers:
        - name: app
          image: example.com/app:1
          env: [{name: MODE, value: fast}]
          securityContext: {runAsUser: 1000680000}
          volumeMounts: [{name: kube-api-access-x1, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]
args: [validate, in, --release, "4.21", --schema-only, --cluster, dump, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-immutable, severity: error, field: "spec.containers[0].env[0].value"}]}
---
name: service-leaves-its-node-port
about: After a change of type, the server drops a node port that was not edited.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {ports: [{port: 80, nodePort: 30080}]}
  old/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: NodePort, ports: [{port: 80, nodePort: 30080}]}
args: [validate, in, --release, "4.21", --schema-only, --previous, old, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: service-becomes-headless
about: A Service that has an address cannot give it up.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {clusterIP: None, ports: [{port: 80}]}
  old/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {ports: [{port: 80}]}
args: [validate, in, --release, "4.21", --schema-only, --previous, old, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-immutable, severity: error, field: "spec.clusterIP"}]}
