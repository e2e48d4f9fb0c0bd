---
name: defaults-pod
about: What decoding fills in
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        ports:
        - containerPort: 8080
        readinessProbe:
          httpGet:
            port: 8080
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          terminationGracePeriodSeconds: 30
          enableServiceLinks: true
          containers:
            - name: app
              ports: {$exact: [{containerPort: 8080, protocol: TCP}]}
              readinessProbe:
                $exact:
                  httpGet: {path: /, port: 8080, scheme: HTTP}
                  timeoutSeconds: 1
                  periodSeconds: 10
                  successThreshold: 1
                  failureThreshold: 3
              terminationMessagePath: /dev/termination-log
              terminationMessagePolicy: File
              imagePullPolicy: IfNotPresent
        status: {qosClass: BestEffort}
---
name: defaults-pull-policy
about: latest, no tag, a registry port, digests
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
      containers:
      - name: a
        image: nginx
      - name: b
        image: nginx:latest
      - name: c
        image: registry.example.com:5000/app
      - name: d
        image: registry.example.com:5000/app:2
      - name: e
        image: registry.example.com/app@sha256:3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
      - name: f
        image: registry.example.com/app:latest@sha256:3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f3f
args: [admit, --release, "4.21", -o, json]
exit: 0
expect:
  pods:
    - source: Pod/web
      allowed: true
      deniedBy: {$absent: true}
      pod:
        spec:
          containers: [
            {name: a, imagePullPolicy: Always}, {name: b, imagePullPolicy: Always}, {name: c, imagePullPolicy: Always},
            {name: d, imagePullPolicy: IfNotPresent}, {name: e, imagePullPolicy: IfNotPresent},
            {name: f, imagePullPolicy: Always}]
---
name: defaults-requests-from-limits
about: A missing request takes the limit, per resource, in init containers too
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
      initContainers:
      - name: setup
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 200m
            memory: 64Mi
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 100m
          limits:
            cpu: '1'
            memory: 256Mi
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
              resources: {$exact: {limits: {cpu: "1", memory: "256Mi"}, requests: {cpu: "100m", memory: "256Mi"}}}
          initContainers:
            - name: setup
              resources: {$exact: {limits: {cpu: "200m", memory: "64Mi"}, requests: {cpu: "200m", memory: "64Mi"}}}
        status: {qosClass: Burstable}
---
name: defaults-guaranteed
about: Limits alone give the Guaranteed class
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
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        resources:
          limits:
            cpu: 500m
            memory: 1Gi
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
              resources: {$exact: {limits: {cpu: "500m", memory: "1Gi"}, requests: {cpu: "500m", memory: "1Gi"}}}
          tolerations:
            $exact:
              - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
              - {key: node.kubernetes.io/memory-pressure, operator: Exists, effect: NoSchedule}
        status: {qosClass: Guaranteed}
---
name: defaults-quantities
about: Quantities come back in canonical form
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
      containers:
      - name: a
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: 0.5
            memory: 1024Mi
          limits:
            cpu: 2000m
            memory: 1.5Gi
      - name: b
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '0.0001'
            memory: 1000M
          limits:
            cpu: 1.25
            memory: 2147483648
      - name: c
        image: registry.example.com/shop/app:1.4
        resources:
          requests:
            cpu: '1e3'
            memory: 1536Ki
          limits:
            cpu: 1000
            memory: '12e6'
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
            - name: a
              resources: {$exact: {limits: {cpu: "2", memory: "1536Mi"}, requests: {cpu: "500m", memory: "1Gi"}}}
            - name: b
              resources: {$exact: {limits: {cpu: "1250m", memory: "2147483648"}, requests: {cpu: "1m", memory: "1G"}}}
            - name: c
              resources: {$exact: {limits: {cpu: "1k", memory: "12e6"}, requests: {cpu: "1e3", memory: "1536Ki"}}}
---
name: defaults-volumes
about: Volume defaults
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
      automountServiceAccountToken: false
      volumes:
      - name: tmp
      - name: tls
        secret:
          secretName: tls
      - name: conf
        configMap:
          name: conf
          defaultMode: 256
      - name: info
        downwardAPI:
          items:
          - path: name
            fieldRef:
              fieldPath: metadata.name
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
          volumes:
            $exact:
              - {name: tmp, emptyDir: {}}
              - {name: tls, secret: {secretName: tls, defaultMode: 420}}
              - {name: conf, configMap: {name: conf, defaultMode: 256}}
              - name: info
                downwardAPI:
                  items: [{path: name, fieldRef: {apiVersion: v1, fieldPath: metadata.name}}]
                  defaultMode: 420
---
name: defaults-host-network-ports
about: hostNetwork copies containerPort to hostPort
source: openshift/kubernetes 4.21 admission plugins, run; kube-apiserver 1.34.3, run
files:
  cluster.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
      labels:
        security.openshift.io/disable-securitycontextconstraints: 'true'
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
      hostNetwork: true
      containers:
      - name: app
        image: registry.example.com/shop/app:1.4
        ports:
        - containerPort: 9100
        - containerPort: 53
          protocol: UDP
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
              ports:
                $exact: [
                  {hostPort: 9100, containerPort: 9100, protocol: TCP},
                  {hostPort: 53, containerPort: 53, protocol: UDP}]
