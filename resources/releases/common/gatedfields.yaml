# The spec fields that exist only with a gate, among the kinds that shape nodes. As of the newest release.
AdditionalStorageConfig:
  - ContainerRuntimeConfig spec.containerRuntimeConfig.additionalArtifactStores
  - ContainerRuntimeConfig spec.containerRuntimeConfig.additionalImageStores
  - ContainerRuntimeConfig spec.containerRuntimeConfig.additionalLayerStores
BootImageSkewEnforcement:
  - MachineConfiguration spec.bootImageSkewEnforcement
GomaxprocsInjection:
  - ContainerRuntimeConfig spec.containerRuntimeConfig.containerGomaxprocsBehavior
  - KubeletConfig spec.systemGomaxprocsBehavior
HyperShiftOnlyDynamicResourceAllocation:
  - Scheduler spec.profileCustomizations
ImageStreamImportMode:
  - Image spec.imageStreamImportMode
IrreconcilableMachineConfig:
  - MachineConfiguration spec.irreconcilableValidationOverrides
KMSEncryption:
  - APIServer spec.encryption.kms
MinimumKubeletVersion:
  - Node spec.minimumKubeletVersion
OSStreams:
  - MachineConfigPool spec.osImageStream
TLSAdherence:
  - APIServer spec.tlsAdherence
TLSGroupPreferences:
  - APIServer spec.tlsSecurityProfile.custom.groups
  - KubeletConfig spec.tlsSecurityProfile.custom.groups
