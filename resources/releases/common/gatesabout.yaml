# What each gate does. The sentences are model-labelled, from each gate's enhancement and API where there is one, and
# otherwise from its name and component.
AWSClusterHostedDNS: Lets a cluster on AWS answer for its own API and ingress names, so that it needs no Route 53.
AWSClusterHostedDNSInstall: Lets the installer make an AWS cluster that answers for its own API and ingress names, without Route 53.
AWSDedicatedHosts: Lets machines on AWS be placed on dedicated hosts.
AWSDualStackInstall: Lets the installer make an AWS cluster with both IPv4 and IPv6.
AWSEFSDriverVolumeMetrics: Lets the EFS storage driver report how full its volumes are.
AWSEuropeanSovereignCloudInstall: Lets the installer use the regions of AWS's European Sovereign Cloud.
AWSServiceLBNetworkSecurityGroup: Gives the network load balancer of a Service on AWS a security group that the cluster manages.
AdditionalRoutingCapabilities: Lets the network operator deploy FRR, so that nodes can speak BGP.
AdditionalStorageConfig: Lets CRI-O read images, layers and artifacts from further stores on the node.
AdminNetworkPolicy: Adds network policies for the whole cluster, which a namespace's own policies cannot override.
AlibabaPlatform: Keeps the support for clusters on Alibaba Cloud.
AuthenticationComponentProxy: Gives the authentication components a proxy of their own for reaching identity providers.
AutomatedEtcdBackup: Lets the etcd operator take backups, once or on a schedule.
AzureClusterHostedDNSInstall: Lets the installer make an Azure cluster that answers for its own API and ingress names.
AzureDedicatedHosts: Lets machines on Azure be placed on dedicated hosts.
AzureDualStackInstall: Lets the installer make an Azure cluster with both IPv4 and IPv6.
AzureMultiDisk: Lets the installer attach further data disks to machines on Azure.
AzureWorkloadIdentity: Lets the cluster's components use short-lived Azure credentials in place of stored secrets.
BGPBasedVIPManagement: Lets an on-premises cluster announce its API and ingress addresses by BGP in place of keepalived.
BareMetalLoadBalancer: Lets a bare-metal cluster use your own load balancer in place of the built-in one.
BootImageSkewEnforcement: Blocks an upgrade when the images that new machines boot from are too old.
BootcNodeManagement: Has the machine-config daemon update a node's operating system with bootc.
BuildCSIVolumes: Lets builds mount volumes from CSI drivers.
CBORServingAndStorage: Lets API servers speak CBOR, a binary form of JSON, and store custom resources in it.
CPMSMachineNamePrefix: Lets you choose how the names of new control-plane machines begin.
CRDCompatibilityRequirementOperator: Adds an operator that refuses changes to a CRD that would break those who rely on it.
CRIOCredentialProviderConfig: Lets CRI-O pull from a private mirror with a namespace's own pull secret.
CSIDriverSharedResource: Adds a storage driver that shares Secrets and ConfigMaps between namespaces.
ChunkSizeMiB: Lets you set the size of the parts in which the image registry uploads to S3.
ClientsAllowCBOR: Lets the cluster's own API clients use CBOR, a binary form of JSON.
ClientsPreferCBOR: Has the cluster's own API clients choose CBOR over JSON.
CloudDualStackNodeIPs: Lets a kubelet with an external cloud provider be given both an IPv4 and an IPv6 address.
ClusterAPIComputeInstall: Has the installer describe compute machines with Cluster API in place of the Machine API.
ClusterAPIControlPlaneInstall: Has the installer describe control-plane machines with Cluster API in place of the Machine API.
ClusterAPIInstall: Has the installer create its infrastructure with Cluster API in place of Terraform.
ClusterAPIInstallIBMCloud: Has the installer create its infrastructure on IBM Cloud with Cluster API in place of Terraform.
ClusterAPIMachineManagement: Lets a cluster manage its machines with Cluster API.
ClusterAPIMachineManagementAWS: Lets a cluster on AWS manage its machines with Cluster API.
ClusterAPIMachineManagementAzure: Lets a cluster on Azure manage its machines with Cluster API.
ClusterAPIMachineManagementBareMetal: Lets a bare-metal cluster manage its machines with Cluster API.
ClusterAPIMachineManagementGCP: Lets a cluster on Google Cloud manage its machines with Cluster API.
ClusterAPIMachineManagementOpenStack: Lets a cluster on OpenStack manage its machines with Cluster API.
ClusterAPIMachineManagementPowerVS: Lets a cluster on IBM Power VS manage its machines with Cluster API.
ClusterAPIMachineManagementVSphere: Lets a cluster on vSphere manage its machines with Cluster API.
ClusterMonitoringConfig: Lets you configure monitoring with a ClusterMonitoring object in place of a ConfigMap.
ClusterUpdateAcceptRisks: Lets an administrator name the known risks that they accept, so that a conditional update can go ahead.
ClusterUpdatePreflight: Lets you run an update's checks without starting the update.
ClusterVersionOperatorConfiguration: Adds an object that sets how much the cluster version operator logs.
ConfidentialCluster: Belongs to the work on clusters whose nodes are confidential virtual machines.
ConfigurablePKI: Lets you choose the key algorithms and sizes of the certificates that the cluster makes for itself.
ConsolePluginContentSecurityPolicy: Lets a console plugin name the further sites that the browser may load its content from.
DNSNameResolver: Has the cluster's DNS track the addresses behind the names in egress firewall rules, wildcards included.
DRAPartitionableDevices: Lets a device such as a GPU be handed out in parts through dynamic resource allocation.
DisableKubeletCloudCredentialProviders: Turns off the kubelet's built-in logins to cloud registries, in favour of external plugins.
DualReplica: Allows a control plane of two nodes that fence each other when one fails.
DyanmicServiceEndpointIBMCloud: Lets you change the IBM Cloud service endpoints of a cluster after its install.
DynamicResourceAllocation: Lets pods claim devices such as GPUs through ResourceClaims.
EVPN: Lets a cluster's user-defined networks reach other networks through BGP EVPN.
EtcdBackendQuota: Lets you raise the size limit of etcd's database above 8 GiB.
EventTTL: Lets you set how long the API server keeps events.
EventedPLEG: Has the kubelet learn of container changes from the runtime's events, so that it polls less.
Example: Is an example for OpenShift's developers, and does nothing on a cluster.
Example2: Is a second example for OpenShift's developers, and does nothing on a cluster.
ExternalOIDC: Lets the API server take tokens straight from your OIDC provider, in place of the built-in OAuth server.
ExternalOIDCExternalClaimsSourcing: Lets OIDC logins take facts about a user from sources other than the token.
ExternalOIDCWithUIDAndExtraClaimMappings: Lets OIDC logins fill a user's UID and extra attributes from the token's claims.
ExternalOIDCWithUpstreamParity: Adds more of Kubernetes' own OIDC settings, such as rules written in CEL.
ExternalSnapshotMetadata: Lets backup tools ask a storage driver which blocks changed between two snapshots.
GCPClusterHostedDNS: Lets a cluster on Google Cloud answer for its own API and ingress names, so that it needs no Cloud DNS.
GCPClusterHostedDNSInstall: Lets the installer make a Google Cloud cluster that answers for its own API and ingress names.
GCPCustomAPIEndpoints: Lets a cluster reach Google Cloud's APIs through endpoints of your choice.
GCPCustomAPIEndpointsInstall: Lets the installer reach Google Cloud's APIs through endpoints of your choice.
GCPDualStackInstall: Lets the installer make a Google Cloud cluster with both IPv4 and IPv6.
GCPLabelsTags: Puts labels and tags of your choice on what the cluster creates in Google Cloud.
GCPSovereignCloudInstall: Lets the installer use a sovereign Google cloud, which has a domain of its own for its APIs.
GatewayAPI: Has the ingress operator install and manage the Gateway API's CRDs.
GatewayAPIController: Has the ingress operator run a controller for Gateways and their routes.
GatewayAPIManagementMode: Adds an object that says how far the ingress operator manages the Gateway API.
GatewayAPIWithoutOLM: Has the ingress operator install the Gateway API's controller without the Operator Lifecycle Manager.
HardwareSpeed: Lets you give etcd longer timeouts for slow disks or networks.
HighlyAvailableArbiter: Allows a control plane of two nodes and a small arbiter, which only keeps etcd's quorum.
HyperShiftOnlyDynamicResourceAllocation: Keeps an old scheduler setting for dynamic resource allocation in HyperShift's API.
ImageModeStatusReporting: Has each MachineConfigNode report the custom operating-system image that its node moves to.
ImageStreamImportMode: Lets you choose whether image streams import one architecture of an image, or all.
ImageVolume: Lets a pod mount an OCI image as a read-only volume.
IngressComponentRouteLabels: Lets you put labels on the routes of components such as the console, so that a chosen router serves them.
IngressControllerDynamicConfigurationManager: Lets the router follow changing endpoints without reloading HAProxy.
IngressControllerLBSubnetsAWS: Lets you choose the subnets of an ingress controller's load balancer on AWS.
IngressControllerMultipleHAProxyVersions: Lets you choose the HAProxy version of each ingress controller.
InsightsConfig: Adds an object that says what the Insights operator gathers.
InsightsConfigAPI: Has the Insights operator read its settings from an InsightsDataGather object.
InsightsOnDemandDataGather: Lets you have Insights gather data at a time of your choice.
InsightsRuntimeExtractor: Has Insights gather which languages and frameworks run in containers.
IrreconcilableMachineConfig: Lets you accept changes, such as to disks, that running nodes cannot take, so that new nodes get them.
KMSEncryption: Lets the API server encrypt etcd's data with keys from an external key management service.
KMSEncryptionProvider: Is the earlier gate for encrypting etcd's data with keys from an external key management service.
KMSv1: Keeps the old first version of the API server's interface to key management services.
KarpenterOperator: Adds an operator for Karpenter, which starts nodes to fit the pods that are waiting.
MachineAPIMigration: Mirrors machines between the Machine API and Cluster API, so that each can be handed over.
MachineAPIMigrationAWS: Lets machines on AWS be handed from the Machine API to Cluster API.
MachineAPIMigrationAzure: Lets machines on Azure be handed from the Machine API to Cluster API.
MachineAPIMigrationBareMetal: Lets bare-metal machines be handed from the Machine API to Cluster API.
MachineAPIMigrationGCP: Lets machines on Google Cloud be handed from the Machine API to Cluster API.
MachineAPIMigrationOpenStack: Lets machines on OpenStack be handed from the Machine API to Cluster API.
MachineAPIMigrationPowerVS: Lets machines on IBM Power VS be handed from the Machine API to Cluster API.
MachineAPIMigrationVSphere: Lets machines on vSphere be handed from the Machine API to Cluster API.
MachineAPIOperatorDisableMachineHealthCheckController: Turns off the Machine API's own health checks, for clusters where another operator replaces failed machines.
MachineAPIProviderOpenStack: Has the Machine API use its newer provider for OpenStack.
MachineConfigNodes: Adds an object for each node that reports the steps of its update.
ManagedBootImages: Lets the machine-config operator keep the boot images of machine sets up to date.
ManagedBootImagesAWS: Keeps the boot images of machine sets on AWS up to date.
ManagedBootImagesAzure: Keeps the boot images of machine sets on Azure up to date.
ManagedBootImagesCPMS: Keeps the boot image of the control plane's machine set up to date.
ManagedBootImagesvSphere: Keeps the boot images of machine sets on vSphere up to date.
MaxUnavailableStatefulSet: Lets a StatefulSet update several pods at a time.
MetricsCollectionProfiles: Lets you have Prometheus collect only the metrics that the platform itself needs.
MinimumKubeletVersion: Lets you set the oldest kubelet that the API server will serve, and cuts older nodes off.
MixedCPUsAllocation: Lets a container with CPUs of its own also use a set of shared ones.
MultiArchInstallAWS: Lets the installer give the control plane and the workers different architectures on AWS.
MultiArchInstallAzure: Lets the installer give the control plane and the workers different architectures on Azure.
MultiArchInstallGCP: Lets the installer give the control plane and the workers different architectures on Google Cloud.
MultiDiskSetup: Lets the installer set up further disks of a machine, such as one for etcd.
MutableCSINodeAllocatableCount: Lets a storage driver update how many volumes a node can take.
MutableTopology: Lets a running cluster change its topology, such as from one control-plane node to three.
MutatingAdmissionPolicy: Adds policies that change objects as they are admitted, written in CEL and with no webhook.
NetworkConnect: Lets separate user-defined networks be connected to each other.
NetworkDiagnosticsConfig: Lets you turn the network's connectivity checks off, or choose where their pods run.
NetworkLiveMigration: Lets a running cluster move from OpenShift SDN to OVN-Kubernetes without an outage.
NetworkObservabilityInstall: Installs Network Observability together with the cluster.
NetworkSegmentation: Lets namespaces have isolated networks of their own, called user-defined networks.
NewOLM: Installs the second generation of the Operator Lifecycle Manager, OLM v1.
NewOLMBoxCutterRuntime: Has OLM v1 roll an extension's objects out with the Boxcutter library in place of Helm.
NewOLMCatalogdAPIV1Metas: Lets clients ask an OLM v1 catalogue for chosen entries, in place of downloading all of it.
NewOLMConfigAPI: Lets you adjust the deployment of an operator that OLM v1 installs, such as its resources.
NewOLMOwnSingleNamespace: Lets OLM v1 install operators that watch only one namespace.
NewOLMPreflightPermissionChecks: Has OLM v1 check that it has every permission it needs before it installs an extension.
NewOLMWebhookProviderOpenshiftServiceCA: Lets OLM v1 install operators with webhooks, using certificates from the service CA.
NoOverlayMode: Lets pods' traffic travel on the nodes' own network, without a Geneve tunnel.
NoRegistryClusterInstall: Lets a disconnected cluster install without a mirror registry, from release images that its nodes store.
NoRegistryClusterOperations: Belongs to the work on running a disconnected cluster without a mirror registry.
NodeDisruptionPolicy: Lets you say which changes to a node need a service restarted, or nothing, in place of a reboot.
NodeSwap: Lets the kubelet run on a node with swap, and lets pods use it.
NutanixMultiSubnets: Lets machines on Nutanix have interfaces in several subnets.
OLMLifecycleAndCompatibility: Shows how long installed operators are supported, and which releases they suit.
OSStreams: Lets each pool choose among the operating-system streams that the release has.
OVNObservability: Lets OVN-Kubernetes sample packets, to show which policy allowed or dropped them.
OnClusterBuild: Lets the cluster build a custom operating-system image for a pool from a Containerfile.
OnPremDNSRecords: Lets an on-premises cluster leave its API and ingress records to your own DNS.
OpenShiftPodSecurityAdmission: Enforces the restricted Pod Security level by default, where otherwise it only warns.
PersistentIPsForVirtualization: Lets a virtual machine keep its IP address when it restarts or migrates.
PinnedImages: Lets you have images pulled onto nodes in advance, and kept there.
PlatformOperators: Lets optional operators be installed as part of the platform.
PreconfiguredUDNAddresses: Lets a virtual machine bring its IP and MAC addresses into a user-defined network.
PrivateHostedZoneAWS: Lets a cluster on AWS use a private DNS zone that belongs to another account.
ProcMountType: Lets a container ask for an unmasked /proc, as containers within containers need.
ProvisioningRequestAvailable: Lets a workload ask the autoscaler for room for a whole group of pods at once.
RouteAdvertisements: Lets the cluster announce pod networks and egress addresses by BGP.
RouteExternalCertificate: Lets a Route take its certificate from a Secret.
SELinuxChangePolicy: Lets a pod choose whether its volumes are relabelled file by file or mounted with its label.
SELinuxMount: Mounts volumes with the pod's SELinux label, in place of relabelling every file.
SELinuxMountGAReadiness: Checks for workloads that would break once volumes are mounted with the pod's SELinux label.
ServiceAccountTokenNodeBinding: Lets a service account's token be tied to a node, so that it ends with that node.
SetEIPForNLBIngressController: Lets you give an ingress controller's network load balancer on AWS fixed Elastic IPs.
ShortCertRotation: Has the cluster's internal certificates expire within hours, to test their rotation.
SignatureStores: Lets you name the places where the cluster looks for the signatures of releases.
SigstoreImageVerification: Adds policies that have nodes check the sigstore signatures of images.
SigstoreImageVerificationPKI: Lets an image policy trust signatures that lead to your own certificate authority.
StoragePerformantSecurityPolicy: Lets a namespace set defaults that spare its pods the slow relabelling of volumes.
StreamingCollectionEncodingToJSON: Has the API server send long JSON lists item by item, to save memory.
StreamingCollectionEncodingToProtobuf: Has the API server send long Protobuf lists item by item, to save memory.
TLSAdherence: Lets you require every component to follow the API server's TLS profile.
TLSGroupPreferences: Lets a TLS profile list the groups, or curves, for the key exchange.
TranslateStreamCloseWebsocketRequests: Lets exec and attach run over WebSockets in place of SPDY.
UpgradeStatus: Belongs to the work on reporting an update's progress and health.
UserNamespacesPodSecurityStandards: Relaxes Pod Security's rules about user ids for pods that have a user namespace of their own.
UserNamespacesSupport: Lets a pod have a user namespace of its own, so that its root is not the node's.
VSphereConfigurableMaxAllowedBlockVolumesPerNode: Lets you set how many block volumes a node on vSphere can take.
VSphereControlPlaneMachineSet: Lets a cluster on vSphere manage its control-plane machines as a set.
VSphereDriverConfiguration: Lets you tune the vSphere storage driver, such as how many snapshots a volume may have.
VSphereHostVMGroupZonal: Lets a zone on vSphere be a group of hosts within one vSphere cluster.
VSphereMixedNodeEnv: Lets a cluster on vSphere also have nodes that are not vSphere machines.
VSphereMultiDisk: Lets machines on vSphere have further data disks.
VSphereMultiNetworks: Lets machines on vSphere have several network interfaces.
VSphereMultiVCenterDay2: Lets you change the vCenters of a cluster after its install.
VSphereMultiVCenters: Lets one cluster span several vCenters.
VSphereStaticIPs: Lets machines on vSphere have static addresses in place of DHCP.
ValidatingAdmissionPolicy: Adds policies that refuse objects as they are admitted, written in CEL and with no webhook.
VolumeAttributesClass: Lets you change a volume's settings, such as its speed, after it is made.
VolumeGroupSnapshot: Lets several volumes be snapshotted together at one moment.
