---
name: node-port-outside-the-range
about: A new cluster has the node ports 30000 to 32767.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: NodePort, ports: [{port: 80, nodePort: 32900}]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-range, severity: error, field: "spec.ports[0].nodePort"}]}
---
name: node-port-in-a-wider-range
about: The Network configuration widens the range.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: web, namespace: shop}
    spec: {type: NodePort, ports: [{port: 80, nodePort: 32900}]}
  in/b.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata: {name: cluster}
    spec: {serviceNodePortRange: 30000-33000}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: service-name-with-a-digit-first
about: From Kubernetes 1.36, the name of a Service may start with a digit.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Service
    metadata: {name: 3scale, namespace: shop}
    spec: {ports: [{port: 80}]}
args: [validate, in, --release, "5.0", --schema-only, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: field-whose-gate-is-off
about: The server drops a field whose gate is off, whatever its value.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec: {hostnameOverride: Not_A_Host, containers: [{name: app, image: "example.com/app:2", env: [{name: MODE, value: fast}]}]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: field-whose-gate-is-on
about: The same field is checked once its gate is on.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, namespace: shop}
    spec: {hostnameOverride: Not_A_Host, containers: [{name: app, image: "example.com/app:2", env: [{name: MODE, value: fast}]}]}
args: [validate, in, --release, "4.22", --schema-only, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: schema-pattern, severity: error, field: "spec.hostnameOverride"}]}
---
name: one-finding-for-a-fault-in-a-template
about: Admission and the check of the workload find the same fault, which is reported once.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: {app: web}}
        spec: {containers: [{name: App, image: "example.com/app:1"}]}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: pod-denied}], $none: [{rule: schema-pattern}]}
---
name: wrong-type-alone
about: A value of the wrong type gets one finding, and nothing follows from it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web, namespace: shop}
    spec:
      selector: {matchLabels: {app: web}}
      template:
        metadata: {labels: [app]}
        spec: {containers: [{name: app, image: "example.com/app:1"}]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: [{rule: schema-type}]
---
name: runtime-class-repeats-a-toleration
about: Unlike a pod, a RuntimeClass may have each toleration once.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: sandbox}
    handler: kata
    scheduling:
      tolerations:
      - {key: sandbox, operator: Exists, effect: NoSchedule}
      - {key: sandbox, operator: Exists, effect: NoExecute}
      - {key: sandbox, operator: Exists, effect: NoSchedule}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: [{severity: error, field: "scheduling.tolerations[2]"}]
---
name: block-device-in-a-user-namespace
about: From Kubernetes 1.34, a pod with its own user namespace may have no block device.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      hostUsers: false
      containers: [{name: a, image: a, volumeDevices: [{name: disk, devicePath: /dev/xvda}]}]
      volumes: [{name: disk, persistentVolumeClaim: {claimName: disk}}]
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: [{severity: error, field: "spec.containers[0].volumeDevices"}]
---
name: block-device-in-a-user-namespace-earlier
about: Kubernetes 1.33 does not check this yet.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: a}
    spec:
      hostUsers: false
      containers: [{name: a, image: a, volumeDevices: [{name: disk, devicePath: /dev/xvda}]}]
      volumes: [{name: disk, persistentVolumeClaim: {claimName: disk}}]
args: [validate, in, --release, "4.20", --schema-only, -o, json]
exit: 0
expect:
  findings: []
