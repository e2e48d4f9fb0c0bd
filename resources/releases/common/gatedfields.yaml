# The kinds and spec fields that exist only with a gate, in the last release that has the gate. They are those of
# openshift/api's CRDs for each gate, less the ControllerConfig's copies of other objects.
AWSEFSDriverVolumeMetrics:
  - ClusterCSIDriver spec.driverConfig.aws.efsVolumeMetrics
AdditionalRoutingCapabilities:
  - Network spec.additionalRoutingCapabilities
AdditionalStorageConfig:
  - ContainerRuntimeConfig spec.containerRuntimeConfig.additionalArtifactStores
  - ContainerRuntimeConfig spec.containerRuntimeConfig.additionalImageStores
  - ContainerRuntimeConfig spec.containerRuntimeConfig.additionalLayerStores
AuthenticationComponentProxy:
  - Authentication spec.proxy
AutomatedEtcdBackup:
  - Backup
  - EtcdBackup
BootImageSkewEnforcement:
  - MachineConfiguration spec.bootImageSkewEnforcement
CPMSMachineNamePrefix:
  - ControlPlaneMachineSet spec.machineNamePrefix
CRDCompatibilityRequirementOperator:
  - CompatibilityRequirement
CRIOCredentialProviderConfig:
  - CRIOCredentialProviderConfig
ChunkSizeMiB:
  - Config spec.storage.s3.chunkSizeMiB
ClusterAPIMachineManagement:
  - ClusterAPI
ClusterMonitoringConfig:
  - ClusterMonitoring
ClusterUpdateAcceptRisks:
  - ClusterVersion spec.desiredUpdate.acceptRisks
ClusterUpdatePreflight:
  - ClusterVersion spec.desiredUpdate.mode
ClusterVersionOperatorConfiguration:
  - ClusterVersionOperator
ConfigurablePKI:
  - PKI
ConsolePluginContentSecurityPolicy:
  - ConsolePlugin spec.contentSecurityPolicy
DNSNameResolver:
  - DNSNameResolver
DualReplica:
  - PacemakerCluster
DyanmicServiceEndpointIBMCloud:
  - Infrastructure spec.platformSpec.ibmcloud.serviceEndpoints
DynamicResourceAllocation:
  - Scheduler spec.profileCustomizations
EtcdBackendQuota:
  - Etcd spec.backendQuotaGiB
EventTTL:
  - KubeAPIServer spec.eventTTLMinutes
ExternalOIDC:
  - Authentication spec.oidcProviders
ExternalOIDCExternalClaimsSourcing:
  - Authentication spec.oidcProviders
ExternalOIDCWithUIDAndExtraClaimMappings:
  - Authentication spec.oidcProviders
ExternalOIDCWithUpstreamParity:
  - Authentication spec.oidcProviders
GatewayAPIManagementMode:
  - Ingress
HardwareSpeed:
  - Etcd spec.controlPlaneHardwareSpeed
HyperShiftOnlyDynamicResourceAllocation:
  - Scheduler spec.profileCustomizations
ImageModeStatusReporting:
  - MachineConfigNode spec.configImage
ImageStreamImportMode:
  - Image spec.imageStreamImportMode
IngressComponentRouteLabels:
  - Ingress spec.componentRoutes[].labels
IngressControllerDynamicConfigurationManager:
  - IngressController spec.tuningOptions.configurationManagement
IngressControllerLBSubnetsAWS:
  - IngressController spec.endpointPublishingStrategy.loadBalancer.providerParameters.aws.classicLoadBalancer.subnets
  - IngressController spec.endpointPublishingStrategy.loadBalancer.providerParameters.aws.networkLoadBalancer.subnets
IngressControllerMultipleHAProxyVersions:
  - IngressController spec.haproxyVersion
InsightsConfig:
  - InsightsDataGather
InsightsOnDemandDataGather:
  - DataGather
IrreconcilableMachineConfig:
  - MachineConfiguration spec.irreconcilableValidationOverrides
KMSEncryption:
  - APIServer spec.encryption.kms
KMSEncryptionProvider:
  - APIServer spec.encryption.kms
MachineAPIMigration:
  - ControlPlaneMachineSet spec.template.machines_v1beta1_machine_openshift_io.spec.authoritativeAPI
  - Machine spec.authoritativeAPI
  - MachineSet spec.authoritativeAPI
  - MachineSet spec.template.spec.authoritativeAPI
MachineConfigNodes:
  - MachineConfigNode
ManagedBootImages:
  - MachineConfiguration spec.managedBootImages
MinimumKubeletVersion:
  - Node spec.minimumKubeletVersion
MutableTopology:
  - Infrastructure spec.controlPlaneTopology
NetworkDiagnosticsConfig:
  - Network spec.networkDiagnostics
NetworkObservabilityInstall:
  - Network spec.networkObservability
NewOLM:
  - OLM
NoOverlayMode:
  - Network spec.defaultNetwork.ovnKubernetesConfig.bgpManagedConfig
  - Network spec.defaultNetwork.ovnKubernetesConfig.noOverlayConfig
  - Network spec.defaultNetwork.ovnKubernetesConfig.transport
NoRegistryClusterInstall:
  - InternalReleaseImage
NodeDisruptionPolicy:
  - MachineConfiguration spec.nodeDisruptionPolicy
OSStreams:
  - MachineConfigPool spec.osImageStream
  - OSImageStream
OnClusterBuild:
  - MachineOSBuild
  - MachineOSConfig
PinnedImages:
  - MachineConfigPool spec.pinnedImageSets
  - PinnedImageSet
PlatformOperators:
  - PlatformOperator
RouteAdvertisements:
  - Network spec.defaultNetwork.ovnKubernetesConfig.routeAdvertisements
RouteExternalCertificate:
  - Route spec.tls.externalCertificate
SetEIPForNLBIngressController:
  - IngressController spec.endpointPublishingStrategy.loadBalancer.providerParameters.aws.networkLoadBalancer.eipAllocations
SignatureStores:
  - ClusterVersion spec.signatureStores
SigstoreImageVerification:
  - ClusterImagePolicy
  - ImagePolicy
SigstoreImageVerificationPKI:
  - ClusterImagePolicy spec.policy.rootOfTrust.pki
  - ImagePolicy spec.policy.rootOfTrust.pki
TLSAdherence:
  - APIServer spec.tlsAdherence
TLSGroupPreferences:
  - APIServer spec.tlsSecurityProfile.custom.groups
  - IngressController spec.tlsSecurityProfile.custom.groups
  - KubeletConfig spec.tlsSecurityProfile.custom.groups
VSphereConfigurableMaxAllowedBlockVolumesPerNode:
  - ClusterCSIDriver spec.driverConfig.vSphere.maxAllowedBlockVolumesPerNode
VSphereControlPlaneMachineSet:
  - Infrastructure spec.platformSpec.vsphere.failureDomains[].topology.template
VSphereDriverConfiguration:
  - ClusterCSIDriver spec.driverConfig.vSphere.globalMaxSnapshotsPerBlockVolume
  - ClusterCSIDriver spec.driverConfig.vSphere.granularMaxSnapshotsPerBlockVolumeInVSAN
  - ClusterCSIDriver spec.driverConfig.vSphere.granularMaxSnapshotsPerBlockVolumeInVVOL
