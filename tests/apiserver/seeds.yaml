# Valid objects for compare.py, which edits every value in them. `edits` adds what no edit of a single value gives:
# for each path, the values to try. `weight` asks for that many times the usual number of mistakes.
- weight: 4
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: seed, labels: {app: web}, annotations: {controller.kubernetes.io/pod-deletion-cost: "5"}}
    spec:
      activeDeadlineSeconds: 600
      restartPolicy: OnFailure
      initContainers:
        - {name: setup, image: "example.com/setup:1", command: [sh]}
        - {name: proxy, image: "example.com/proxy:1", restartPolicy: Always, startupProbe: {grpc: {port: 9000}}}
      containers:
        - name: app
          image: example.com/app:1
          imagePullPolicy: IfNotPresent
          terminationMessagePolicy: FallbackToLogsOnError
          ports: [{name: http, containerPort: 8080, protocol: TCP}, {containerPort: 53, hostPort: 5353, protocol: UDP}]
          env:
            - {name: MODE, value: fast}
            - {name: POD, valueFrom: {fieldRef: {apiVersion: v1, fieldPath: metadata.name}}}
            - {name: APP, valueFrom: {fieldRef: {fieldPath: "metadata.labels['app']"}}}
            - {name: CPUS, valueFrom: {resourceFieldRef: {resource: limits.cpu, divisor: 1m}}}
            - {name: LEVEL, valueFrom: {configMapKeyRef: {name: settings, key: level}}}
            - {name: WORD, valueFrom: {secretKeyRef: {name: words, key: first}}}
          envFrom: [{prefix: APP_, configMapRef: {name: settings}}, {secretRef: {name: words}}]
          resources:
            requests: {cpu: 250m, memory: 64Mi, example.com/gpu: "1", hugepages-2Mi: 4Mi}
            limits: {cpu: "1", memory: 128Mi, example.com/gpu: "1", hugepages-2Mi: 4Mi}
          livenessProbe:
            httpGet: {path: /, port: http, scheme: HTTPS, httpHeaders: [{name: X-Probe, value: "1"}]}
            successThreshold: 1
            terminationGracePeriodSeconds: 5
          readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 5, initialDelaySeconds: 1, failureThreshold: 2}
          lifecycle: {postStart: {exec: {command: [sync]}}, preStop: {sleep: {seconds: 5}}}
  edits:
    spec.initContainers.0.name: [app]
    spec.initContainers.0.livenessProbe: [{exec: {command: [sync]}}]
    spec.initContainers.0.lifecycle: [{preStop: {exec: {command: [sync]}}}]
    spec.containers.0.image: ["example.com/app:2", " example.com/app:1"]
    spec.containers.0.restartPolicy: [Always]
    spec.containers.0.ports.0.name: [metrics-exporter, "8080", a--b]
    spec.containers.0.env.0.name: [A=B, 1st]
    spec.containers.0.env.0.valueFrom: [{fieldRef: {fieldPath: metadata.name}}]
    spec.containers.0.env.1.valueFrom.secretKeyRef: [{name: words, key: first}]
    spec.containers.0.env.1.valueFrom.fieldRef.fieldPath: [metadata.labels, status.podIP, spec.hostname]
    spec.containers.0.envFrom.0.secretRef: [{name: words}]
    spec.containers.0.resources: [{limits: {hugepages-2Mi: 2Mi}}, {limits: {cpu: 1, hugepages-2Mi: 3Mi}}, {limits: {gpu: 1}}]
    spec.containers.0.readinessProbe.exec: [{command: [sync]}]
    spec.containers.0.readinessProbe.terminationGracePeriodSeconds: [5]
    spec.hostNetwork: [true]
    spec.terminationGracePeriodSeconds: [2]
    spec.ephemeralContainers: [[{name: debug, image: "example.com/sh:1"}]]
    spec.resources: [{limits: {cpu: 500m}}, {requests: {cpu: 100m}}, {limits: {ephemeral-storage: 1Gi}}, {limits: {cpu: 2}}]
- weight: 4
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: seed}
    spec:
      serviceAccountName: default
      securityContext:
        runAsUser: 1000
        fsGroup: 2000
        supplementalGroups: [3000]
        fsGroupChangePolicy: OnRootMismatch
        seLinuxChangePolicy: Recursive
        seccompProfile: {type: Localhost, localhostProfile: audit.json}
        sysctls: [{name: net.ipv4.tcp_syncookies, value: "1"}]
      containers:
        - name: app
          image: example.com/app:1
          securityContext:
            allowPrivilegeEscalation: false
            privileged: false
            runAsGroup: 1000
            capabilities: {drop: [ALL]}
            appArmorProfile: {type: RuntimeDefault}
          volumeMounts:
            - {name: scratch, mountPath: /tmp, subPath: app, mountPropagation: HostToContainer}
            - {name: settings, mountPath: /etc/app, readOnly: true, recursiveReadOnly: IfPossible}
          volumeDevices: [{name: disk, devicePath: /dev/xvda}]
      volumes:
        - {name: scratch, emptyDir: {sizeLimit: 1Gi}}
        - {name: settings, configMap: {name: settings, defaultMode: 420, items: [{key: a, path: a.conf, mode: 256}]}}
        - {name: words, secret: {secretName: words}}
        - {name: disk, persistentVolumeClaim: {claimName: disk}}
        - {name: logs, hostPath: {path: /var/log, type: Directory}}
        - {name: share, nfs: {server: nfs.example.com, path: /exports}}
        - {name: store, csi: {driver: csi.example.com, nodePublishSecretRef: {name: words}}}
        - name: facts
          downwardAPI:
            items:
              - {path: labels, fieldRef: {fieldPath: metadata.labels}}
              - {path: memory, resourceFieldRef: {containerName: app, resource: limits.memory, divisor: 1Mi}}
        - name: bundle
          projected:
            sources:
              - serviceAccountToken: {path: token, expirationSeconds: 3600}
              - secret: {name: words, items: [{key: first, path: first}]}
        - name: cache
          ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}
  edits:
    spec.volumes.0.secret: [{secretName: words}]
    spec.volumes.1.configMap.defaultMode: [644]
    spec.volumes.8.projected.sources.0.serviceAccountToken.expirationSeconds: [599, 600]
    spec.volumes.8.projected.sources.0.configMap: [{name: settings}]
    spec.containers.0.volumeMounts.0.mountPropagation: [Bidirectional]
    spec.containers.0.volumeMounts.0.subPathExpr: [$(POD)]
    spec.containers.0.volumeDevices.0.name: [logs]
    spec.containers.0.securityContext.capabilities.add: [[CAP_SYS_ADMIN], [NO_SUCH]]
    spec.containers.0.securityContext.procMount: [Unmasked]
    spec.securityContext.seLinuxChangePolicy: [MountOption]
    spec.hostUsers: [false]
    spec.hostNetwork: [true]
    spec.os: [{name: windows}, {name: linux}, {name: Linux}]
- weight: 4
  object:
    apiVersion: v1
    kind: Pod
    metadata: {name: seed, labels: {app: web, track: stable}}
    spec:
      containers: [{name: app, image: "example.com/app:1"}]
      serviceAccountName: runner
      priorityClassName: high
      runtimeClassName: crun
      hostname: web
      subdomain: shop
      hostAliases: [{ip: 192.0.2.7, hostnames: [db.example.com]}]
      dnsPolicy: None
      dnsConfig: {nameservers: [192.0.2.53], searches: [example.com], options: [{name: ndots, value: "2"}]}
      readinessGates: [{conditionType: example.com/ready}]
      nodeSelector: {kubernetes.io/os: linux}
      tolerations:
        - {key: dedicated, operator: Equal, value: shop, effect: NoSchedule}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 60}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions: [{key: zone, operator: In, values: [a]}, {key: cores, operator: Gt, values: ["4"]}]
              - matchFields: [{key: metadata.name, operator: In, values: [node-1]}]
          preferredDuringSchedulingIgnoredDuringExecution:
            - {weight: 50, preference: {matchExpressions: [{key: ssd, operator: Exists}]}}
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - {topologyKey: zone, namespaces: [shop], labelSelector: {matchLabels: {app: db}}}
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector: {matchExpressions: [{key: app, operator: In, values: [web]}]}
      topologySpreadConstraints:
        - maxSkew: 1
          minDomains: 2
          topologyKey: zone
          whenUnsatisfiable: DoNotSchedule
          nodeTaintsPolicy: Honor
          labelSelector: {matchLabels: {app: web}}
  edits:
    spec.tolerations.1.value: [shop]
    spec.tolerations.0.tolerationSeconds: [5]
    spec.topologySpreadConstraints.0.whenUnsatisfiable: [ScheduleAnyway]
    spec.topologySpreadConstraints.0.matchLabelKeys: [[track], [app]]
    spec.affinity.podAffinity.requiredDuringSchedulingIgnoredDuringExecution.0.matchLabelKeys: [[a b]]
    spec.dnsConfig.nameservers: [[192.0.2.1, 192.0.2.2, 192.0.2.3, 192.0.2.4]]
    spec.dnsConfig.searches: [[_tcp.example.com], [.]]
    spec.schedulingGates: [[{name: example.com/wait}]]
- weight: 2
  object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: seed
      labels: {app.kubernetes.io/name: web}
      annotations: {example.com/owner: shop}
      finalizers: [example.com/cleanup]
      ownerReferences: [{apiVersion: example.com/v1, kind: Shop, name: main, uid: "1234"}]
    spec:
      replicas: 2
      minReadySeconds: 70
      progressDeadlineSeconds: 300
      revisionHistoryLimit: 3
      selector: &selector {matchLabels: {app: web}, matchExpressions: [{key: tier, operator: NotIn, values: [db]}]}
      strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 25%, maxUnavailable: 0}}
      template: &template
        metadata: {labels: {app: web, team: shop}, annotations: {example.com/scrape: "true"}}
        spec:
          restartPolicy: Always
          containers: [{name: app, image: "example.com/app:1", ports: [{containerPort: 8080}]}]
  edits:
    spec.strategy.type: [Recreate]
    spec.strategy.rollingUpdate: [{maxSurge: 0, maxUnavailable: 0%}, {maxUnavailable: 101%}, {maxSurge: 200%}]
    spec.template.spec.restartPolicy: [Never, OnFailure]
    spec.template.spec.activeDeadlineSeconds: [60]
- object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata: {name: seed}
    spec:
      selector: *selector
      template: *template
      minReadySeconds: 5
      updateStrategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 10%, maxUnavailable: 0}}
  edits:
    spec.updateStrategy: [{type: OnDelete}, {type: Recreate}, {rollingUpdate: {maxSurge: 1}}, {rollingUpdate: {maxUnavailable: 0}}]
- object: {apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: seed}, spec: {selector: *selector, template: *template}}
- object: {apiVersion: v1, kind: ReplicationController, metadata: {name: seed}, spec: {selector: {app: web}, template: *template}}
- weight: 2
  object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: seed}
    spec:
      serviceName: db
      replicas: 3
      ordinals: {start: 1}
      podManagementPolicy: Parallel
      persistentVolumeClaimRetentionPolicy: {whenDeleted: Delete, whenScaled: Retain}
      updateStrategy: {type: RollingUpdate, rollingUpdate: {partition: 1}}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec: {containers: [{name: db, image: "example.com/db:1", volumeMounts: [{name: data, mountPath: /data}]}]}
      volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 10Gi}}}
  edits:
    spec.updateStrategy.type: [OnDelete]
    spec.template.spec.restartPolicy: [Never]
    spec.volumeClaimTemplates.0.spec.resources.requests.storage: [20Gi, 10240Mi]
- weight: 2
  object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: seed}
    spec:
      completionMode: Indexed
      completions: 5
      parallelism: 2
      backoffLimitPerIndex: 1
      maxFailedIndexes: 2
      activeDeadlineSeconds: 600
      ttlSecondsAfterFinished: 60
      podReplacementPolicy: Failed
      podFailurePolicy:
        rules:
          - {action: FailIndex, onExitCodes: {containerName: work, operator: In, values: [1, 42]}}
          - {action: Ignore, onPodConditions: [{type: DisruptionTarget, status: "True"}]}
      successPolicy: {rules: [{succeededIndexes: "0,2-4", succeededCount: 2}]}
      template: &work {spec: {restartPolicy: Never, containers: [{name: work, image: "example.com/work:1"}]}}
  edits:
    spec.template.spec.restartPolicy: [OnFailure, Always]
    spec.template.spec.containers.0.image: ["example.com/work:2"]
    spec.selector: [{matchLabels: {app: work}}]
    spec.manualSelector: [true]
    spec.completionMode: [NonIndexed]
- object:
    apiVersion: batch/v1
    kind: Job
    metadata: {name: seed}
    spec:
      suspend: true
      manualSelector: true
      selector: {matchLabels: {app: work}}
      template: {<<: *work, metadata: {labels: {app: work}}}
  edits:
    spec.template.spec.nodeSelector: [{zone: a}]
    spec.completionMode: [Indexed]
- weight: 2
  object:
    apiVersion: batch/v1
    kind: CronJob
    metadata: {name: seed}
    spec:
      schedule: "*/15 2-4 * jan,jul 1-5"
      timeZone: Europe/Berlin
      concurrencyPolicy: Forbid
      startingDeadlineSeconds: 60
      failedJobsHistoryLimit: 2
      jobTemplate: {spec: {backoffLimit: 2, template: *work}}
  edits:
    spec.schedule: ["@daily", "@reboot", "@every 90m", "@every 1d", "@Daily", "0 0 3 * * *", "0 24 * * *", "60 * * * *",
      "0 3 * * 7", "0 3 0 * *", "0 3 L * *", "0 3 ? * SUN", "0 3 * * 5#2", "0 3 * 13 *", "0 22-2 * * *", "*/0 * * * *",
      "5/10 * * * *", "0 3 * * monday", "TZ=UTC 0 3 * * *", "CRON_TZ=UTC 0 3 * * *", "0  3 * * * ", "1,,2 * * * *",
      "0 3 30 2 *", "1-2-3 * * * *", "H * * * *"]
    spec.timeZone: [UTC, Etc/GMT+2, Local, CEST, +02:00, America/New York, US/Eastern]
    spec.jobTemplate.spec.completionMode: [Indexed]
    spec.jobTemplate.spec.selector: [{matchLabels: {app: work}}]
- weight: 2
  object:
    apiVersion: v1
    kind: Service
    metadata: {name: seed}
    spec:
      type: LoadBalancer
      selector: {app: web}
      ports:
        - {name: http, port: 80, targetPort: web, protocol: TCP, appProtocol: http}
        - {name: dns, port: 53, targetPort: 5353, protocol: UDP, nodePort: 30053}
      externalTrafficPolicy: Local
      internalTrafficPolicy: Cluster
      externalIPs: [192.0.2.9]
      loadBalancerSourceRanges: [192.0.2.0/24]
      loadBalancerClass: example.com/metal
      sessionAffinity: ClientIP
      sessionAffinityConfig: {clientIP: {timeoutSeconds: 9000}}
  edits:
    spec.type: [ClusterIP, NodePort]
    spec.clusterIP: [None]
    spec.ports.1: [{name: again, port: 80}]
    spec.externalIPs: [[127.0.0.1]]
    spec.trafficDistribution: [PreferClose, PreferSameNode, Nearest]
- object:
    apiVersion: v1
    kind: Service
    metadata: {name: seed}
    spec: {clusterIP: None, ipFamilyPolicy: SingleStack, ipFamilies: [IPv4], ports: [{port: 5432}]}
  edits:
    metadata.name: [3scale]
    spec.clusterIP: [172.30.0.50]
    spec.type: [NodePort, ExternalName]
    spec.externalTrafficPolicy: [Local]
    spec.ports.0.nodePort: [30080]
    spec.healthCheckNodePort: [30081]
- object: {apiVersion: v1, kind: Service, metadata: {name: seed}, spec: {type: ExternalName, externalName: db.example.com}}
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: seed, labels: {app: web}}
    immutable: true
    data: {app.conf: fast, LEVEL: debug}
    binaryData: {logo.png: aGVsbG8=}
  edits:
    binaryData.LEVEL: [aGk=]
    data: [{a/b: x}, {..a: x}, {"a:b": x}]
- object:
    apiVersion: v1
    kind: Secret
    metadata: {name: seed}
    type: kubernetes.io/tls
    immutable: true
    data: {tls.crt: aGVsbG8=}
    stringData: {tls.key: hello}
  edits:
    type: [Opaque, kubernetes.io/basic-auth, kubernetes.io/ssh-auth, kubernetes.io/dockercfg, kubernetes.io/service-account-token]
- object: {apiVersion: v1, kind: Secret, metadata: {name: seed}, type: kubernetes.io/dockerconfigjson, stringData: {.dockerconfigjson: '{"auths": {}}'}}
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      name: seed
      labels: {pod-security.kubernetes.io/enforce: baseline, pod-security.kubernetes.io/warn-version: v1.30}
- object: {apiVersion: v1, kind: ServiceAccount, metadata: {name: seed}, imagePullSecrets: [{name: pull}]}
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata: {name: seed}
    rules: [{apiGroups: [apps], resources: [deployments], resourceNames: [web], verbs: [get]}]
  edits:
    rules.0: [{nonResourceURLs: [/healthz], verbs: [get]}]
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: seed}
    aggregationRule: {clusterRoleSelectors: [{matchLabels: {example.com/view: "true"}}]}
    rules: [{nonResourceURLs: [/metrics], verbs: [get]}]
  edits:
    rules.0.resources: [[pods]]
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata: {name: seed}
    roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: reader}
    subjects: &subjects
      - {kind: ServiceAccount, name: runner, namespace: shop}
      - {kind: Group, apiGroup: rbac.authorization.k8s.io, name: developers}
      - {kind: User, name: ada}
  edits:
    roleRef.kind: [ClusterRole]
    subjects.0.apiGroup: [rbac.authorization.k8s.io]
    subjects.0.name: ["system:serviceaccount:shop:runner"]
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: seed}
    roleRef: {kind: ClusterRole, name: view}
    subjects: *subjects
  edits:
    roleRef.kind: [Role]
    subjects.0: [{kind: ServiceAccount, name: runner}]
- weight: 2
  object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata: {name: seed}
    spec:
      podSelector: {matchLabels: {app: web}}
      policyTypes: [Ingress, Egress]
      ingress:
        - from: [{namespaceSelector: {matchLabels: {team: shop}}}, {ipBlock: {cidr: 10.0.0.0/8, except: [10.1.0.0/16]}}]
          ports: [{protocol: TCP, port: 8000, endPort: 8080}]
      egress: [{to: [{podSelector: {}}], ports: [{port: dns}]}]
  edits:
    spec.ingress.0.from.1.podSelector: [{}]
    spec.ingress.0.from.1.ipBlock.except: [[192.0.2.0/24], [10.0.0.0/8]]
    spec.egress.0.ports.0.endPort: [60]
- object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: seed}
    spec:
      accessModes: [ReadWriteOnce]
      volumeMode: Block
      storageClassName: fast
      selector: {matchLabels: {disk: ssd}}
      resources: {requests: {storage: 10Gi}}
      dataSource: {apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: nightly}
  edits:
    spec.accessModes: [[ReadWriteOncePod, ReadWriteOnce], [ReadWriteMany]]
    spec.resources.requests.storage: [20Gi, 5Gi]
    spec.dataSourceRef: [{kind: PersistentVolumeClaim, name: other}]
- object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: seed}
    spec:
      capacity: {storage: 10Gi}
      accessModes: [ReadWriteOnce]
      persistentVolumeReclaimPolicy: Retain
      volumeMode: Filesystem
      local: {path: /mnt/disk}
      nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: host, operator: In, values: [a]}]}]}}
  edits:
    spec.nfs: [{server: nfs.example.com, path: /exports}]
- object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: seed}
    spec: {capacity: {storage: 1Gi}, accessModes: [ReadWriteMany], nfs: {server: nfs.example.com, path: /exports}}
  edits:
    spec.nfs.path: [exports]
- object:
    apiVersion: v1
    kind: PersistentVolume
    metadata: {name: seed}
    spec:
      capacity: {storage: 1Gi}
      accessModes: [ReadOnlyMany]
      csi: {driver: csi.example.com, volumeHandle: vol-1, controllerPublishSecretRef: {name: words, namespace: shop}}
- object:
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: seed}
    provisioner: csi.example.com
    parameters: {type: gp3}
    reclaimPolicy: Retain
    volumeBindingMode: WaitForFirstConsumer
    allowedTopologies: [{matchLabelExpressions: [{key: zone, values: [a]}]}]
  edits:
    reclaimPolicy: [Recycle, Delete]
- object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata: {name: seed}
    spec: {minAvailable: 50%, selector: *selector, unhealthyPodEvictionPolicy: AlwaysAllow}
  edits:
    spec.maxUnavailable: [1]
    spec.minAvailable: [120%, -1, "2"]
- object:
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: seed}
    spec:
      hard: {pods: "10", requests.cpu: "4", limits.memory: 8Gi, count/deployments.apps: "5"}
      scopes: [NotTerminating]
      scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: [high]}]}
  edits:
    spec.scopes: [[BestEffort], [Terminating, NotTerminating], [NotBestEffort]]
    spec.hard.services: ["3"]
    spec.hard.pods: [1500m]
    spec.scopeSelector.matchExpressions.0.scopeName: [Terminating]
- weight: 2
  object:
    apiVersion: v1
    kind: LimitRange
    metadata: {name: seed}
    spec:
      limits:
        - type: Container
          min: {cpu: 100m}
          defaultRequest: {cpu: 200m}
          default: {cpu: 500m}
          max: {cpu: "2"}
          maxLimitRequestRatio: {cpu: "4"}
        - {type: Pod, max: {memory: 4Gi}}
        - {type: PersistentVolumeClaim, min: {storage: 1Gi}}
  edits:
    spec.limits.1.default: [{memory: 1Gi}]
    spec.limits.0.maxLimitRequestRatio.cpu: [500m, "30"]
- weight: 2
  object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata: {name: seed}
    spec:
      ingressClassName: public
      tls: [{hosts: ["*.example.com"], secretName: wildcard}]
      rules:
        - host: shop.example.com
          http:
            paths:
              - {path: /api, pathType: Prefix, backend: {service: {name: api, port: {number: 8080}}}}
              - {path: /, pathType: ImplementationSpecific, backend: {service: {name: web, port: {name: http}}}}
  edits:
    spec.rules.0.host: [192.0.2.7, "*.example.com", "*", "shop.*.com", "shop.example.com:443"]
    spec.rules.0.http.paths.0.backend.service.port.name: [http]
    spec.defaultBackend: [{resource: {kind: Bucket, name: files}}, {}]
    metadata.annotations: [{kubernetes.io/ingress.class: nginx}]
- weight: 3
  object:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    metadata: {name: seed}
    spec:
      scaleTargetRef: &target {apiVersion: apps/v1, kind: Deployment, name: web}
      minReplicas: 2
      maxReplicas: 10
      metrics:
        - {type: Resource, resource: {name: cpu, target: {type: Utilization, averageUtilization: 70}}}
        - {type: ContainerResource, containerResource: {name: memory, container: app, target: {type: AverageValue, averageValue: 1Gi}}}
        - {type: Pods, pods: {metric: {name: requests}, target: {type: AverageValue, averageValue: "10"}}}
        - {type: Object, object: {describedObject: {kind: Service, name: web}, metric: {name: hits}, target: {type: Value, value: 2k}}}
        - {type: External, external: {metric: {name: queue}, target: {type: Value, value: "30"}}}
      behavior:
        scaleDown: {stabilizationWindowSeconds: 600, selectPolicy: Min, policies: [{type: Percent, value: 10, periodSeconds: 60}]}
  edits:
    spec.metrics.0.type: [Pods]
    spec.metrics.0.resource.target.averageValue: [500m]
    spec.behavior.scaleDown.stabilizationWindowSeconds: [3600, 3601]
- object:
    apiVersion: autoscaling/v1
    kind: HorizontalPodAutoscaler
    metadata: {name: seed}
    spec: {scaleTargetRef: *target, maxReplicas: 4, targetCPUUtilizationPercentage: 80}
- object: {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: seed}, value: 1000000000, preemptionPolicy: Never}
  edits:
    metadata.name: [system-high]
- object:
    apiVersion: node.k8s.io/v1
    kind: RuntimeClass
    metadata: {name: seed}
    handler: crun
    overhead: {podFixed: {cpu: 250m}}
    scheduling: {nodeSelector: {runtime: crun}, tolerations: [{key: runtime, operator: Exists}]}
