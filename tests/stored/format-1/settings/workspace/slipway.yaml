format: 1
release: 4.20
topology: standalone
cluster: ../dump.yaml
payload: ../payload
clusterDNS: 10.9.0.10
butaneFilesDir: files
draftGates:
  - name: StoredGate
    scope: OpenShift
    jiraComponent: Node
    enhancement: https://example.com/stored-gate
    enabledIn:
      - {profile: SelfManagedHA, featureSet: Default}
    kubelet: false
  - {name: RemovedGate, remove: true}
draftDefaults:
  - release: "4.21"
    roles: [master, worker]
    kubelet: {podPidsLimit: 8192}
    pin: {name: pids-override, required: true, honoured: true}
draftAdjusters:
  - name: stored
    topology: standalone
    namespace: shop
    labels: {app: web}
    nodeSelector: {zone: "*"}
    tolerates: {key: edge, value: "yes", effect: NoSchedule}
    remove: [zone]
    add: {adjusted: "yes"}
silence:
  - rule: kustomize-patch
    reason: This rule no longer exists.
  - rule: machineconfig-no-pool
    path: "**/spare-*.yaml"
    reason: The pool comes later.
