# Help for the kinds of OLM, monitoring and the cluster's operators. docs/catalogue.md describes the format.

Subscription.operators.coreos.com:
  about: Installs an operator from a catalogue, and keeps it up to date. Its namespace needs one OperatorGroup.
  fields:
    channel: The stream of updates to follow. Without it, the package's default channel.
    config: Environment, resources and placement for the operator's own pods.
    installPlanApproval: Automatic or Manual. One Manual Subscription holds back all of its namespace.
    spec.name: The package's name in the catalogue.
    source: The CatalogSource, such as redhat-operators.
    sourceNamespace: The namespace of that CatalogSource, which is usually openshift-marketplace.
    startingCSV: The version to install first. It does not stop later updates.

OperatorGroup.operators.coreos.com:
  about: Says which namespaces the operators of its namespace watch. A namespace may have only one.
  fields:
    selector: The namespaces to watch, by label. It counts only without targetNamespaces.
    serviceAccountName: The account whose rights limit what the operators may install.
    staticProvidedAPIs: Whether OLM leaves the annotation of provided APIs alone.
    targetNamespaces: The namespaces to watch. With none and no selector, all of them.
    upgradeStrategy: Whether OLM may move on past a failed update.

CatalogSource.operators.coreos.com:
  about: A catalogue of operators. One in openshift-marketplace serves all namespaces.
  fields:
    displayName: Its name in the console.
    grpcPodConfig: Placement and security of the pod that serves it.
    image: The index image.
    priority: Decides between catalogues that have the same dependency. Higher wins.
    publisher: Who made it, for the console.
    secrets: Pull secrets for the index and its bundles.
    sourceType: It is grpc for an index image.
    updateStrategy: How often the image's tag is pulled again.

ClusterCatalog.olm.operatorframework.io:
  about: A catalogue of operators for OLM v1.
  fields:
    availabilityMode: Unavailable hides the catalogue without deleting it.
    pollIntervalMinutes: How often the tag is pulled again. An image with a digest cannot have it.
    priority: Decides between catalogues that have the same package. Higher wins.
    ref: The catalogue image, with its registry and a tag or a digest.
    source: Where the catalogue comes from.

ClusterExtension.olm.operatorframework.io:
  about: Installs an operator with OLM v1.
  fields:
    channels: The streams of updates to follow. Without any, all of them.
    spec.namespace: Where the operator runs. It must exist, and cannot be changed.
    packageName: The package's name in the catalogue. It cannot be changed.
    serviceAccount: The account that installs the operator. It needs every right that the operator does.
    source: Which package to install, and from where.
    upgradeConstraintPolicy: SelfCertified allows any version, even an older one.
    version: A version, or a range such as ">=1.2, <2".

OperatorHub.config.openshift.io:
  about: Turns the default catalogues of operators on or off. It must be named cluster.
  fields:
    disableAllDefaultSources: Whether they are all off, as a disconnected cluster needs.
    sources: Exceptions, by the catalogue's name.

ServiceMonitor.monitoring.coreos.com:
  about: Has Prometheus scrape the pods behind some Services.
  with: [endpoints]
  fields:
    endpoints: One entry for each port to scrape.
    selector: The Services, by their own labels.

PodMonitor.monitoring.coreos.com:
  about: Has Prometheus scrape some pods.
  with: [endpoints]
  fields:
    podMetricsEndpoints: One entry for each port to scrape.
    selector: The pods, by label.

PrometheusRule.monitoring.coreos.com:
  about: Alerts and recorded queries for Prometheus.
  fields:
    alert: The alert's name. A rule has this or record.
    annotations: Texts for people, such as summary and runbook_url.
    expr: The query, in PromQL. Slipway does not parse it.
    for: How long the query must hold before the alert fires, such as 10m.
    groups: Sets of rules that run in order.
    interval: How often the group runs.
    labels: Labels to add, such as severity.
    record: The name under which the result is stored.
    rules: The group's alerts and recordings.

IngressController.operator.openshift.io:
  about: A router for Routes. It belongs in the namespace openshift-ingress-operator.
  with: [tls, operator]
  fields:
    clientTLS: Whether clients need a certificate, and from which CA.
    defaultCertificate: A TLS Secret in openshift-ingress for the Routes that bring none.
    domain: The domain that it serves. It cannot be changed, and no two routers may share it.
    endpointPublishingStrategy: How the router is reached from outside. The default depends on the platform.
    httpHeaders: Headers to set or delete on every request and response.
    logging: Where the access log goes. Without it there is none.
    namespaceSelector: Serves only the Routes of these namespaces.
    nodePlacement: The nodes that the routers run on. The default is the workers.
    replicas: How many router pods there are. The default is 2, or 1 on a single node.
    routeAdmission: Whether wildcards are allowed, and whether namespaces may share a host.
    routeSelector: Serves only the Routes with these labels.
    tlsSecurityProfile: The TLS versions and ciphers that it serves. The default is that of the APIServer config.
    tuningOptions: HAProxy's threads, buffers and timeouts.

Network.operator.openshift.io:
  about: Settings of the network operator. It must be named cluster.
  with: [operator]
  fields:
    additionalNetworks: Further networks for pods, each of which becomes a NetworkAttachmentDefinition.
    additionalRoutingCapabilities: Installs FRR, which route advertisements need.
    defaultNetwork: The settings of the pod network's plugin.
    disableNetworkDiagnostics: Whether the pods that test connectivity are left out.
    ipForwarding: Global forwards on all of a node's interfaces. The default is Restricted.
    ipsecConfig: Encryption of the traffic between nodes.
    migration: The steps of a change of MTU.
    routingViaHost: Whether the pods' outgoing traffic follows the node's own routes.
    useMultiNetworkPolicy: Whether MultiNetworkPolicies are served and enforced.

DNS.operator.openshift.io:
  about: Settings of the cluster's DNS servers. It must be named default.
  with: [operator]
  fields:
    cache: How long answers are kept.
    nodePlacement: The nodes that the servers run on.
    servers: Zones that are forwarded to servers of their own.
    upstreamResolvers: Where all other names are forwarded. The default is the node's resolv.conf.

Config.imageregistry.operator.openshift.io:
  about: Settings of the built-in image registry. It must be named cluster.
  with: [operator]
  fields:
    defaultRoute: Whether the registry gets a Route.
    managementState: Managed runs the registry, and Removed deletes it.
    replicas: How many pods there are. More than one needs storage that they can share.
    rolloutStrategy: Recreate is needed for a ReadWriteOnce volume.
    storage: Where images are kept. Give exactly one kind.

NetworkAttachmentDefinition.k8s.cni.cncf.io:
  about: A further network that pods can ask for with the annotation k8s.v1.cni.cncf.io/networks.
  fields:
    config: The CNI configuration, as JSON in a text. The API server does not look into it.

UserDefinedNetwork.k8s.ovn.org:
  about: A network of its own for one namespace. Its spec cannot be changed.
  with: [userNetwork]

ClusterUserDefinedNetwork.k8s.ovn.org:
  about: A network that several namespaces share.
  with: [userNetwork]
  fields:
    namespaceSelector: The namespaces that get the network.
    spec.network: The network itself. It cannot be changed.

EgressFirewall.k8s.ovn.org:
  about: Limits where a namespace's pods may connect outside the cluster. It must be named default.
  fields:
    egress: Rules in order. The first that matches wins, and the rest of the traffic is allowed.

EgressIP.k8s.ovn.org:
  about: Fixed source addresses for traffic that leaves the cluster.
  fields:
    egressIPs: The addresses. They go to nodes with the label k8s.ovn.org/egress-assignable.
    namespaceSelector: The namespaces whose pods use them.
    podSelector: Narrows that to some pods.

AdminNetworkPolicy.policy.networking.k8s.io:
  about: Traffic rules for the whole cluster, which NetworkPolicies cannot overrule.
  fields:
    action: Pass leaves the decision to the NetworkPolicies.
    priority: Lower numbers come first.
    subject: The pods that it applies to.

HTTPRoute.gateway.networking.k8s.io:
  about: HTTP rules from a Gateway to Services.
  fields:
    backendRefs: The Services that get the requests. Each needs its port.
    filters: Changes to the request or the response.
    hostnames: The hosts that it answers for.
    matches: Any one of these is enough. Without any, all requests match.
    parentRefs: The Gateways to attach to.

MachineSet.machine.openshift.io:
  about: Keeps a number of like machines. A changed template applies only to new ones.
  fields:
    deletePolicy: Which machines go first when it shrinks.
    providerSpec: The platform's own settings. The API server does not look into them.
    replicas: How many machines there are.
    selector: The machines that belong to it. It must match the template's labels.
    spec.taints: Taints for the nodes.
    template.spec.metadata: Labels and annotations for the nodes, such as their role.

MachineHealthCheck.machine.openshift.io:
  about: Replaces machines whose nodes stay unhealthy.
  fields:
    maxUnhealthy: With more unhealthy machines than this, none is replaced.
    nodeStartupTimeout: How long a new machine may take to become a node.
    selector: The machines to watch.
    unhealthyConditions: The node conditions that count, and for how long each must last.

MachineAutoscaler.autoscaling.openshift.io:
  about: Lets the cluster autoscaler resize one MachineSet.

ClusterAutoscaler.autoscaling.openshift.io:
  about: Adds nodes for pods that fit nowhere, and removes idle ones. It must be named default.
