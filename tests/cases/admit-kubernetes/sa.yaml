---
name: sa-token-volume
about: The default account and the token volume, with OpenShift's fourth source
source: openshift/kubernetes 4.21 admission plugins, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          serviceAccountName: default
          serviceAccount: default
          volumes:
            - name: {$regex: "^kube-api-access-[a-z0-9]{5}$"}
              projected:
                $exact:
                  sources:
                    - {serviceAccountToken: {expirationSeconds: 3607, path: token}}
                    - {configMap: {name: kube-root-ca.crt, items: [{key: ca.crt, path: ca.crt}]}}
                    - downwardAPI:
                        items: [{path: namespace, fieldRef: {apiVersion: v1, fieldPath: metadata.namespace}}]
                    - configMap: {name: openshift-service-ca.crt, items: [{key: service-ca.crt, path: service-ca.crt}]}
                  defaultMode: 420
          containers:
            - name: app
              volumeMounts:
                - name: {$regex: "^kube-api-access-[a-z0-9]{5}$"}
                  readOnly: true
                  mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          initContainers:
            - name: setup
              volumeMounts:
                - name: {$regex: "^kube-api-access-[a-z0-9]{5}$"}
                  readOnly: true
                  mountPath: /var/run/secrets/kubernetes.io/serviceaccount
      steps: {$contains: [{plugin: ServiceAccount, changed: true}]}
---
name: sa-automount-off-on-account
about: The account turns the token off
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: quiet
      namespace: shop
    automountServiceAccountToken: false
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: quiet
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          volumes: {$absent: true}
          containers: [{name: app, volumeMounts: {$absent: true}}]
          serviceAccountName: quiet
          imagePullSecrets: {$absent: true}
---
name: sa-automount-pod-wins
about: The pod overrides the account
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: quiet
      namespace: shop
    automountServiceAccountToken: false
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: quiet
      automountServiceAccountToken: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers:
            - name: app
              volumeMounts:
                - name: {$regex: "^kube-api-access-[a-z0-9]{5}$"}
                  readOnly: true
                  mountPath: /var/run/secrets/kubernetes.io/serviceaccount
---
name: sa-own-mount
about: A container that mounts the token path is skipped; no volume if all do
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      volumes:
      - name: own
        emptyDir: {}
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        volumeMounts:
        - name: own
          mountPath: /var/run/secrets/kubernetes.io/serviceaccount
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          volumes: {$exact: [{name: own, emptyDir: {}}]}
          containers:
            - name: app
              volumeMounts: {$exact: [{name: own, mountPath: /var/run/secrets/kubernetes.io/serviceaccount}]}
---
name: sa-existing-token-volume
about: "A volume named kube-api-access-* is reused"
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      volumes:
      - name: kube-api-access-mine
        emptyDir: {}
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          volumes: {$exact: [{name: kube-api-access-mine, emptyDir: {}}]}
          containers:
            - name: app
              volumeMounts:
                $exact:
                  - name: kube-api-access-mine
                    readOnly: true
                    mountPath: /var/run/secrets/kubernetes.io/serviceaccount
---
name: sa-pull-secrets-copied
about: Pull secrets come from the account
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: default
      namespace: shop
    imagePullSecrets:
    - name: quay
    - name: mirror
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {serviceAccountName: default, imagePullSecrets: {$exact: [{name: quay}, {name: mirror}]}}}
---
name: sa-pull-secrets-not-merged
about: The pod's own list is kept alone
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: default
      namespace: shop
    imagePullSecrets:
    - name: quay
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      imagePullSecrets:
      - name: own
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {serviceAccountName: default, imagePullSecrets: {$exact: [{name: own}]}}}
---
name: sa-deprecated-field
about: serviceAccount is an alias
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: legacy
      namespace: shop
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccount: legacy
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod: {spec: {serviceAccountName: legacy, serviceAccount: legacy}}
---
name: sa-assumed
about: An absent account is assumed, with a warning
source: model-labelled
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: ghost
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}, pod: {spec: {serviceAccountName: ghost}}}]
  findings: {$contains: [{severity: warning, rule: service-account-assumed}]}
---
name: sa-missing-no-assume
about: An account of another namespace does not count
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: Namespace
    metadata:
      name: bank
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: ghost
      namespace: bank
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: ghost
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", --no-assume, -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: ServiceAccount}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: sa-builder-exists
about: default, builder and deployer always exist
source: model-labelled
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: builder
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", --no-assume, -o, json]
exit: 0
expect:
  pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}}]
  findings: {$none: [{rule: service-account-assumed}]}
---
name: sa-mountable-secrets-refused
about: enforce-mountable-secrets covers envFrom
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: tight
      namespace: shop
      annotations:
        kubernetes.io/enforce-mountable-secrets: 'true'
    secrets:
    - name: tls
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: tight
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        envFrom:
        - secretRef:
            name: db
args: [admit, --release, "4.21", -o, json]
exit: 1
expect:
  pods: [{source: Pod/web, allowed: false, deniedBy: ServiceAccount}]
  findings: {$contains: [{severity: error, rule: pod-denied, object: Pod/web}]}
---
name: sa-mountable-secrets-projected
about: It does not look into projected volumes
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      annotations:
        openshift.io/sa.scc.mcs: s0:c27,c4
        openshift.io/sa.scc.supplemental-groups: 1000710000/10000
        openshift.io/sa.scc.uid-range: 1000710000/10000
    ---
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      name: tight
      namespace: shop
      annotations:
        kubernetes.io/enforce-mountable-secrets: 'true'
    secrets:
    - name: tls
  workload.yaml: |
    apiVersion: v1
    kind: Pod
    metadata:
      name: web
      namespace: shop
    spec:
      serviceAccountName: tight
      volumes:
      - name: a
        secret:
          secretName: tls
      - name: b
        projected:
          sources:
          - secret:
              name: db
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
args: [admit, --release, "4.21", -o, json]
exit: 0
expect: {pods: [{source: Pod/web, allowed: true, deniedBy: {$absent: true}}]}
