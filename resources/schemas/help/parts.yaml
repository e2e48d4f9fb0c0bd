# Help for the parts that several kinds have. A kind names them under "with", and every kind has "common".

common:
  fields:
    spec: What you ask for.
    status: What the cluster reports. The API server ignores it in a manifest.
    machineConfigPoolSelector: The pools to change, by the labels of the MachineConfigPool, not those of its nodes.
    matchLabels: Labels that must all be there, with these values.
    matchExpressions: Conditions on labels, which must all hold.
    matchExpressions[].key: The label's key.
    matchExpressions[].operator: In, NotIn, Exists or DoesNotExist.
    matchExpressions[].values: The values for In and NotIn.
    tolerations: The taints of nodes that do not keep the pods away.
    tolerations[].effect: The effect to tolerate. Without it, all effects.
    tolerations[].key: The taint's key. Without it, and with Exists, all taints.
    tolerations[].operator: Exists takes any value. The default is Equal.
    tolerationSeconds: How long the pod may stay after a NoExecute taint appears.
    metadata.annotations: Notes for tools. Values are strings.
    metadata.labels: What selectors match. Values are strings.

mirrors:
  fields:
    source: The registry or repository that pods name.
    mirrors: The places to try first, in order.
    mirrorSourcePolicy: Whether the source itself is tried when every mirror fails.

tls:
  fields:
    tlsSecurityProfile.type: A ready-made profile, or Custom for your own list.
    old: Goes with the type Old, which allows TLS 1.0. Write {}.
    intermediate: Goes with the type Intermediate, which allows TLS 1.2. Write {}.
    modern: Goes with the type Modern, which allows only TLS 1.3. Write {}.
    custom: Your own settings, for the type Custom.
    ciphers: The ciphers to offer, by their OpenSSL names.
    groups: The key exchange groups to offer.
    minTLSVersion: The oldest TLS version to accept.

operator:
  fields:
    failedRevisionLimit: How many failed revisions are kept.
    succeededRevisionLimit: How many successful revisions are kept.
    forceRedeploymentReason: Any new text here makes the operator deploy again.
    logLevel: How much the operator's components log.
    operatorLogLevel: How much the operator itself logs.
    managementState: Whether the operator manages its components.
    observedConfig: What the operator has seen of the cluster. It writes this itself.
    unsupportedConfigOverrides: Raw overrides. Using them leaves the cluster unsupported and blocks upgrades.

workload:
  fields:
    minReadySeconds: How long a new pod must be ready before it counts as available.
    replicas: How many pods there are. The default is 1.
    revisionHistoryLimit: How many old versions are kept for a rollback. The default is 10.
    spec.selector: The pods that belong to it. It must match the template's labels, and cannot be changed.
    template: The pod to make. Any change here replaces the pods.

job:
  fields:
    backoffLimit: How many failed pods are retried before the Job fails. The default is 6.
    completionMode: Indexed gives each pod a number from 0.
    completions: How many pods must succeed.
    parallelism: How many pods run at once. The default is 1.
    podFailurePolicy: Which exit codes fail the Job at once, and which do not count.
    suspend: While true, nothing new starts.
    template: The pod to run. Its restartPolicy must be Never or OnFailure.
    ttlSecondsAfterFinished: How long a finished Job is kept.

pod:
  fields:
    activeDeadlineSeconds: How long it may run before it is stopped.
    affinity: Which nodes and neighbours the pod needs or prefers.
    allowPrivilegeEscalation: Whether a process may gain rights. The restricted policies need false.
    args: The arguments, in place of the image's CMD. Put numbers in quotes.
    automountServiceAccountToken: Whether the pod gets a token for the API. The default is true.
    capabilities: Linux capabilities to add or drop. The restricted policies need ALL dropped.
    claimName: A PersistentVolumeClaim in the same namespace.
    command: The program, in place of the image's ENTRYPOINT. No shell reads it.
    configMapKeyRef: One key of a ConfigMap in the same namespace.
    containerPort: The port that the program listens on.
    containers: The programs that run side by side.
    containers[].name: Unique in the pod, and a DNS label.
    containers[].image: The image, by tag or by digest.
    defaultMode: The files' permissions. Write a leading zero, as in 0440. The default is 0644.
    dnsPolicy: Which DNS the pod uses. The default is ClusterFirst; with hostNetwork, take ClusterFirstWithHostNet.
    emptyDir: Scratch space that lasts as long as the pod.
    env: Environment variables.
    env[].value: The text. Put numbers and booleans in quotes.
    envFrom: ConfigMaps and Secrets whose keys all become variables.
    failureThreshold: How many failures in a row count as failed. The default is 3.
    fieldRef: A field of the pod itself, such as metadata.namespace or status.podIP.
    fsGroup: The group that owns the volumes. The SCC picks one if it is left out.
    hostAliases: Lines for the pod's /etc/hosts.
    hostIPC: Whether the pod shares the node's IPC namespace. It needs an SCC that allows it.
    hostNetwork: Whether the pod uses the node's network. It needs an SCC that allows it.
    hostPID: Whether the pod sees the node's processes. It needs an SCC that allows it.
    hostPath: A file or folder of the node. It needs an SCC that allows it.
    hostPort: A port of the node that leads here. It needs an SCC that allows it.
    hostUsers: With false, the pod gets a user namespace of its own.
    imagePullPolicy: The default is Always for the tag latest or no tag, and IfNotPresent for any other.
    imagePullSecrets: Secrets for pulling the images, in place of the service account's.
    initContainers: Containers that run to their end, in order, before the others start.
    initContainers[].restartPolicy: Always makes it a sidecar, which keeps running.
    initialDelaySeconds: How long to wait before the first try.
    lifecycle: What runs just after the start and just before the stop.
    limits: The most that it may use. Past the CPU limit it is slowed, and past the memory limit it is killed.
    livenessProbe: A check whose failure restarts the container.
    mountPath: Where the volume appears in the container.
    nodeAffinity: Nodes by label, as a demand or a preference.
    nodeName: Puts the pod on this node, without the scheduler.
    nodeSelector: Labels that the node must have. The namespace may add its own.
    periodSeconds: How often to try. The default is 10.
    podAffinity: Pods to run near.
    podAntiAffinity: Pods to keep away from.
    ports: The ports that Services and probes can name.
    priorityClassName: The PriorityClass that ranks the pod.
    privileged: Whether the container has all the rights of root on the node.
    readOnlyRootFilesystem: Whether the container can write only to its volumes.
    readinessProbe: A check whose failure takes the pod out of its Services.
    requests: What the scheduler sets aside for it. A missing one is the same as its limit.
    resources: The CPU, memory and devices that it needs.
    restartPolicy: When a stopped container is started again. The default is Always.
    runAsGroup: The main group ID of the processes.
    runAsNonRoot: Whether the container is kept from starting as root.
    runAsUser: The user ID. Leave it out, and the SCC picks one from the namespace's range.
    runtimeClassName: The RuntimeClass to run with.
    seLinuxOptions: The SELinux label. The SCC picks the namespace's level if it is left out.
    seccompProfile: The filter for system calls. The restricted policies need RuntimeDefault or Localhost.
    secretKeyRef: One key of a Secret in the same namespace.
    secretName: A Secret in the same namespace.
    securityContext: The user, rights and labels to run with. A container's own wins over the pod's.
    serviceAccountName: The pod's identity, and so its SCCs. The default is default.
    startupProbe: A check that holds back the other probes until it has passed once.
    subPath: Mounts only this part of the volume. Such a file is not updated when its ConfigMap changes.
    sysctls: Kernel settings for the pod. All but a few need an SCC and a KubeletConfig that allow them.
    terminationGracePeriodSeconds: How long the containers get to stop before they are killed. The default is 30.
    timeoutSeconds: How long one try may take. The default is 1.
    topologySpreadConstraints: How evenly the pods are spread over zones or nodes.
    maxSkew: By how many pods the fullest zone or node may exceed the emptiest.
    topologyKey: The node label whose values are the zones, such as kubernetes.io/hostname.
    valueFrom: Takes the value from elsewhere. It excludes value.
    volumeMounts: The pod's volumes that this container sees.
    volumeMounts[].name: One of the pod's volumes.
    volumes: Storage that the containers can mount. Each has one source.
    volumes[].configMap: The keys of a ConfigMap, as files.
    volumes[].projected: Tokens, ConfigMaps and Secrets in one folder.
    volumes[].secret: The keys of a Secret, as files.

claim:
  fields:
    accessModes: How the volume must be mountable. ReadWriteOnce means by one node.
    dataSource: A VolumeSnapshot or a claim to fill the volume from.
    storageClassName: The StorageClass. Leave it out for the default one, or write "" for none.
    volumeMode: Block gives a raw device. The default is Filesystem.
    volumeName: The one PersistentVolume to bind.
    spec.resources: The size, as requests.storage.

role:
  fields:
    apiGroups: The groups of the resources. The core group is "".
    nonResourceURLs: Paths such as /metrics. Only a ClusterRole can have them.
    resourceNames: Limits the rule to these objects, such as one SCC.
    resources: Lower-case plurals, such as deployments or pods/log.
    rules: What is allowed. No rule can forbid anything.
    verbs: Such as get, list, watch, create, update, patch and delete. An SCC needs use.

binding:
  fields:
    roleRef: The role to grant. It cannot be changed.
    roleRef.apiGroup: It is rbac.authorization.k8s.io, which is also the default.
    roleRef.kind: Role or ClusterRole.
    subjects: Who gets the role.
    subjects[].apiGroup: Leave it out. It is empty for a ServiceAccount, and RBAC's group for the others.
    subjects[].kind: User, Group or ServiceAccount.
    subjects[].namespace: The namespace of a ServiceAccount. A ClusterRoleBinding needs it.

admissionPolicy:
  fields:
    expression: CEL over object, oldObject, request, params, namespaceObject and variables.
    failurePolicy: Whether an error in the policy refuses the request. The default is Fail.
    matchConditions: CEL conditions. If one is false, the policy is skipped.
    matchConstraints: The requests that the policy can be about.
    matchResources: Narrows the policy's own match.
    paramKind: The kind of the object that the expressions see as params.
    paramRef: The object that the expressions see as params.
    policyName: The policy to put into force.
    resourceRules: Groups, versions, operations and lower-case plurals to match.
    variables: Named expressions for the others to use.

endpoints:
  fields:
    interval: How often to scrape, such as 30s.
    jobLabel: The label whose value becomes the job's name.
    metricRelabelings: Changes or drops samples before they are stored.
    namespaceSelector: The namespaces to look in. Monitoring for user projects ignores it.
    path: The HTTP path. The default is /metrics.
    port: The name of the port, not its number.
    relabelings: Changes or drops targets before they are scraped.
    sampleLimit: A scrape with more samples than this fails.
    scrapeTimeout: How long one scrape may take. It may not exceed the interval.
    tlsConfig: How the target's certificate is verified.

userNetwork:
  fields:
    hostSubnet: The prefix length of each node's share.
    ipam: Whether and for how long pods get addresses.
    joinSubnets: The networks between the routers, if the usual ones clash with yours.
    layer2: One switch across all nodes, for the topology Layer2.
    layer3: A routed subnet on each node, for the topology Layer3.
    localnet: A network of the nodes' own, for the topology Localnet.
    mtu: The largest packet. IPv6 needs at least 1280.
    role: Primary replaces the pods' default network. Secondary adds an interface on request.
    subnets: The pods' addresses.
    topology: How the network is built. It needs the block of the same name.
