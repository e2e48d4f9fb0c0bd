# Help for Kubernetes' own kinds, and for OpenShift's kinds of applications. docs/catalogue.md describes the format.

ConfigMap:
  about: Settings or files for pods to read, up to 1 MiB in all.
  fields:
    data: Texts by key. Put numbers and booleans in quotes.
    binaryData: Files that are not UTF-8, in base64. A key may not be in data too.
    immutable: Once true, the data can never change, and kubelets stop watching it.

Secret:
  about: Credentials for pods and operators. Anyone who can read the manifest can read them.
  fields:
    data: Values by key, in base64.
    stringData: Values by key, as plain text. The server moves them into data.
    type: Decides which keys are needed, such as kubernetes.io/tls. The default is Opaque, and it cannot be changed.
    immutable: Once true, the data can never change.

Namespace:
  about: A scope for names, quotas and rights. Its labels set Pod Security, and its annotations the range of user IDs.
  fields:
    finalizers: What must finish before the namespace is deleted. The cluster sets this.

ServiceAccount:
  about: The identity of pods. The SCCs that it may use decide what they may do.
  fields:
    automountServiceAccountToken: Whether its pods get a token for the API, unless they say otherwise.
    imagePullSecrets: Pull secrets for those of its pods that name none.
    secrets: Secrets that its pods may mount, where that is enforced. Rarely needed.

Service:
  about: A stable name and address for the pods that it selects.
  fields:
    clusterIP: Leave it out to get an address, or write None for a headless Service. It cannot be changed.
    externalIPs: Addresses that you route to the nodes yourself. The Network config must allow them.
    externalName: The host that the name is an alias of, for the type ExternalName.
    externalTrafficPolicy: Local keeps the client's address, and uses only pods on the node that was reached.
    internalTrafficPolicy: Local sends a pod's traffic only to pods on its own node.
    ipFamilies: The IP versions to use, the main one first.
    ipFamilyPolicy: Whether the Service gets an address of one IP version or of both.
    loadBalancerClass: The controller that provides the load balancer, if it is not the platform's.
    loadBalancerSourceRanges: The only networks that may reach the load balancer.
    ports: The ports to offer. Each needs a name if there are several.
    ports[].name: What Routes and monitors call this port.
    ports[].port: The port that clients connect to.
    appProtocol: A hint at what is spoken on the port, such as http or kubernetes.io/h2c.
    nodePort: The port on every node, for NodePort and LoadBalancer. Leave it out to get a free one.
    protocol: The transport protocol.
    targetPort: The pod's port, by number or by name. A number in quotes counts as a name. The default is port.
    publishNotReadyAddresses: Whether pods that are not ready get traffic and DNS records too.
    spec.selector: The labels of the pods. Without any, you supply the endpoints yourself.
    sessionAffinity: ClientIP sends a client to the same pod each time.
    trafficDistribution: A preference for nearby pods.
    spec.type: Who can reach it. The default, ClusterIP, is for the cluster alone.

Pod:
  about: Containers that run together on one node. A Deployment or a Job usually makes it.
  with: [pod]

Deployment.apps:
  about: Keeps a number of like pods running, and replaces them step by step when their template changes.
  with: [workload, pod]
  fields:
    paused: While true, a changed template is not rolled out.
    progressDeadlineSeconds: How long a rollout may stall before it is marked as failed. The default is 600.
    strategy: How old pods give way to new ones.
    strategy.type: Recreate stops all old pods first. The default is RollingUpdate.
    maxSurge: How many pods there may be beyond replicas, as a number or a percentage. The default is 25%.
    maxUnavailable: How many pods may be missing, as a number or a percentage. The default is 25%.

StatefulSet.apps:
  about: Pods with lasting names and volumes of their own, which start and update in order.
  with: [workload, claim, pod]
  fields:
    ordinals: The number of the first pod, if it is not 0.
    partition: Only pods with this number or a higher one are updated.
    persistentVolumeClaimRetentionPolicy: Whether the claims are deleted with their pods. By default they stay.
    podManagementPolicy: Parallel starts and stops pods without waiting for each other. It cannot be changed.
    serviceName: The headless Service that gives each pod its DNS name.
    updateStrategy: How a changed template reaches the pods.
    volumeClaimTemplates: Claims that each pod gets its own copy of. They cannot be changed.

DaemonSet.apps:
  about: One pod on every node that its template fits.
  with: [workload, pod]
  fields:
    updateStrategy: How a changed template reaches the pods.
    maxSurge: On how many nodes the new pod may start beside the old. Unless it is 0, maxUnavailable must be.
    maxUnavailable: On how many nodes the pod may be missing. The default is 1.

Job.batch:
  about: Runs pods until enough of them have succeeded. Its template cannot be changed.
  with: [job, pod]

CronJob.batch:
  about: Starts a Job on a schedule. Its name has at most 52 characters.
  with: [job, pod]
  fields:
    concurrencyPolicy: What happens if the last Job still runs. The default is Allow.
    failedJobsHistoryLimit: How many failed Jobs are kept. The default is 1.
    jobTemplate: The Job to start.
    schedule: Minute, hour, day, month and weekday, such as "30 2 * * *". Or a word such as @daily.
    startingDeadlineSeconds: How late a missed run may still start.
    successfulJobsHistoryLimit: How many successful Jobs are kept. The default is 3.
    timeZone: The zone of the schedule, such as Europe/Berlin. Without it, that of the control plane.

Role.rbac.authorization.k8s.io:
  about: Rights within one namespace. A RoleBinding grants them.
  with: [role]

ClusterRole.rbac.authorization.k8s.io:
  about: Rights that a binding can grant in one namespace or in the whole cluster.
  with: [role]
  fields:
    aggregationRule: Gathers the rules of the ClusterRoles that it selects. They replace those written here.
    clusterRoleSelectors: The ClusterRoles to gather, by their labels.

RoleBinding.rbac.authorization.k8s.io:
  about: Grants a Role or a ClusterRole within its own namespace.
  with: [binding]

ClusterRoleBinding.rbac.authorization.k8s.io:
  about: Grants a ClusterRole in all namespaces, and on what has none.
  with: [binding]

NetworkPolicy.networking.k8s.io:
  about: Allows traffic to or from some pods. Once any policy selects a pod, the rest of its traffic is dropped.
  fields:
    spec.podSelector: The pods that the policy protects. An empty selector takes all of the namespace.
    policyTypes: The directions to restrict. Ingress is the default, and Egress counts too if there are egress rules.
    ingress: Traffic that may come in. With no rule, none may.
    egress: Traffic that may go out. Remember DNS, which is on port 5353 in openshift-dns.
    from: Any one of these sources is enough. Selectors in the same item must both match.
    to: Any one of these destinations is enough. Selectors in the same item must both match.
    podSelector: Pods by label, in the policy's namespace unless namespaceSelector stands beside it.
    namespaceSelector: Namespaces by label. Each has its name in the label kubernetes.io/metadata.name.
    ipBlock: Addresses outside the cluster. It cannot stand beside a selector.
    cidr: The network, such as 192.0.2.0/24.
    except: Parts of that network to leave out.
    ports: The ports that the rule is for. Without any, all of them.
    port: The pod's port, by number or by name.
    endPort: The last port of a range that starts at port.

Ingress.networking.k8s.io:
  about: HTTP rules from hosts and paths to Services. OpenShift makes Routes from it.
  fields:
    backend: The Service and port that get the requests.
    defaultBackend: Gets the requests that no rule matches.
    host: The host name, which may start with *.
    ingressClassName: The controller that serves it, such as openshift-default.
    path: An absolute path.
    pathType: Whether the path must match whole, or only at its start.
    rules: One entry for each host.
    secretName: A TLS Secret in the same namespace.
    tls: The hosts to serve over TLS, and their certificates.

PersistentVolumeClaim:
  about: Asks for a volume. Once it is bound, only its size can grow.
  with: [claim]

PersistentVolume:
  about: A piece of storage that one claim can bind.
  fields:
    accessModes: How the volume can be mounted. A claim must ask for one of these.
    capacity: The size, under the key storage.
    claimRef: Reserves the volume for one claim.
    local: A disk or folder of one node. It needs nodeAffinity.
    mountOptions: Passed to mount as they are.
    nodeAffinity: The nodes that can reach the volume.
    persistentVolumeReclaimPolicy: What happens to the data when the claim is deleted. The default is Retain.
    storageClassName: Only claims that name the same class can bind it.

StorageClass.storage.k8s.io:
  about: A kind of volume that is made on demand. Its provisioner and parameters cannot be changed.
  fields:
    allowVolumeExpansion: Whether claims may grow.
    allowedTopologies: The only zones in which volumes are made.
    mountOptions: Passed to mount as they are.
    parameters: Settings of the provisioner. Put numbers and booleans in quotes.
    provisioner: The CSI driver that makes the volumes.
    reclaimPolicy: What happens to a volume when its claim is deleted. The default is Delete.
    volumeBindingMode: WaitForFirstConsumer makes a volume only once it is known where the pod runs.

PodDisruptionBudget.policy:
  about: Limits how many pods a drain may evict at once. One that allows none holds up every node update.
  fields:
    maxUnavailable: How many pods may be missing, as a number or a percentage. It excludes minAvailable.
    minAvailable: How many pods must stay, as a number or a percentage. It excludes maxUnavailable.
    selector: The pods that the budget covers.
    unhealthyPodEvictionPolicy: AlwaysAllow lets a drain evict pods that are not ready, whatever the budget.

ResourceQuota:
  about: Caps what the objects of a namespace may ask for, in sum.
  fields:
    hard: The caps, such as requests.cpu or count/secrets. Each pod must then state a capped resource.
    scopeSelector: Counts only some pods, such as those of one priority class.
    scopes: Counts only pods of these sorts.

LimitRange:
  about: Defaults and bounds for each container, pod or claim of a namespace.
  fields:
    default: The limits of a container that states none.
    defaultRequest: The requests of a container that states none.
    limits: One entry for each type.
    max: The most that may be asked for.
    maxLimitRequestRatio: By what factor a limit may exceed its request.
    min: The least that may be asked for.
    type: Container, Pod or PersistentVolumeClaim.

HorizontalPodAutoscaler.autoscaling:
  about: Sets a workload's replicas from its load. Leave replicas out of that workload's manifest.
  fields:
    averageUtilization: The share of the pods' requests to aim for, in percent.
    behavior: How fast the number may rise and fall.
    maxReplicas: The most pods.
    metrics: What to measure. The one that needs the most pods wins.
    minReplicas: The fewest pods. The default is 1.
    scaleTargetRef: The workload to scale, in the same namespace.
    stabilizationWindowSeconds: How far back earlier results still count, up to 3600.

PriorityClass.scheduling.k8s.io:
  about: A rank for pods. When a node is full, higher ones push out lower ones.
  fields:
    globalDefault: Whether pods that name no class get this one.
    preemptionPolicy: With Never, its pods wait in place of pushing others out.
    value: The rank, up to one billion. It cannot be changed.

RuntimeClass.node.k8s.io:
  about: A way to run containers that pods can ask for by name.
  fields:
    handler: The runtime's name in CRI-O's configuration.
    overhead: What each such pod costs beyond its containers.
    scheduling: A node selector and tolerations that each such pod gets.

CustomResourceDefinition.apiextensions.k8s.io:
  about: Adds a kind to the cluster. Slipway checks the workspace's objects of that kind against it.

ValidatingAdmissionPolicy.admissionregistration.k8s.io:
  about: Conditions in CEL that objects must meet. It does nothing without a binding.
  with: [admissionPolicy]
  fields:
    validations: Each must be true.
    message: What the user is told on failure.
    messageExpression: CEL that gives that message.

ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io:
  about: Puts a ValidatingAdmissionPolicy into force.
  with: [admissionPolicy]
  fields:
    validationActions: Whether a failure refuses the object, warns the user, or goes to the audit log.

MutatingAdmissionPolicy.admissionregistration.k8s.io:
  about: Changes in CEL that are made to objects as they arrive. It does nothing without a binding.
  with: [admissionPolicy]
  fields:
    mutations: The changes, in order.
    reinvocationPolicy: Whether it runs again after another plugin has changed the object.

Route.route.openshift.io:
  about: Publishes a Service under a host name, through the cluster's router.
  fields:
    alternateBackends: Up to three more Services that share the traffic by weight.
    destinationCACertificate: The CA that signed the pods' certificate, for reencrypt.
    externalCertificate: A TLS Secret to use in place of certificate and key.
    host: The host name. Without one, the router makes it from the Route's name and namespace.
    insecureEdgeTerminationPolicy: What plain HTTP gets, which is None, Allow or Redirect.
    path: Only requests below this path match. Passthrough cannot have one.
    subdomain: A host name below the domain of each router that takes the Route.
    targetPort: The name of the Service's port, or the number of the pods' port.
    termination: Where TLS ends, which is edge at the router, passthrough at the pod, or reencrypt at both.
    tls: Without it, the Route serves plain HTTP only.
    to: The Service that gets the traffic.
    weight: This Service's share of the traffic, from 0 to 256.
    wildcardPolicy: Subdomain serves all hosts of the same domain, if the router allows that.

DeploymentConfig.apps.openshift.io:
  about: OpenShift's deprecated forerunner of Deployment.
  with: [pod]

Group.user.openshift.io:
  about: A list of users that bindings can name.
  fields:
    users: The names of the members.

ImageStream.image.openshift.io:
  about: Tags that point at images, and that builds and workloads can follow.

BuildConfig.build.openshift.io:
  about: How to build an image from source, and when.

Template.template.openshift.io:
  about: Objects with parameters, for "oc process". Slipway does not check the objects inside.

SecurityContextConstraints.security.openshift.io:
  about: What the pods of those who may use it are allowed, and what they get by default.
  fields:
    allowHostDirVolumePlugin: Whether pods may mount folders of the node.
    allowHostIPC: Whether pods may share the node's IPC namespace.
    allowHostNetwork: Whether pods may use the node's network.
    allowHostPID: Whether pods may see the node's processes.
    allowHostPorts: Whether containers may take ports of the node.
    allowPrivilegeEscalation: Whether a process may gain rights, as through setuid.
    allowPrivilegedContainer: Whether containers may be privileged.
    allowedCapabilities: The capabilities that a container may add. A * allows all.
    defaultAddCapabilities: The capabilities that every container gets.
    fsGroup: Which group may own the volumes.
    groups: Groups that may use it. Prefer a binding with the verb use.
    priority: Higher ones are tried first, so one above 0 can take over other workloads' pods.
    readOnlyRootFilesystem: Whether containers must have a read-only root.
    requiredDropCapabilities: The capabilities that every container loses.
    runAsUser: Which user IDs are allowed.
    runAsUser.type: MustRunAs, MustRunAsRange, MustRunAsNonRoot or RunAsAny.
    seLinuxContext: Which SELinux labels are allowed.
    seccompProfiles: The profiles that pods may name. The first is the default.
    supplementalGroups: Which further groups are allowed.
    users: Users that may use it. Prefer a binding with the verb use.
    volumes: The volume types that pods may have. A * allows all.
