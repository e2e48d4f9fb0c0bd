releases: [4.18, 4.19, 4.20, 4.21, 4.22, 5.0]

# The releases in which openshift-install behaves in each way that core/installer/facts.h names.
behaviours:
  refusesUnknownKeys: 4.22+
  wantsEqualHostPrefixes: 4.19+
  guardsOvnSubnets: 4.19+
  takesIpv6FirstWithoutPlatform: 4.21+
  takesDualStackOnAzure: 5.0+
  ordersVipsByAllNetworks: 4.20+
  wantsVipsForAgent: 4.19+
  takesArmWorkersOnMetal: 4.21+
  checksFencing: 4.19+
  fencesOnlyByRedfish: 4.22+
  takesArbiterWithoutPlatform: 4.22+
  refusesBootstrapInPlaceOnMetal: 5.0+
  checksEverySshKey: 4.20+
  takesOpenStackPassthrough: 4.21+
  defaultsToRhel10: 5.0+
  writesDualStackEverywhere: 4.21+
  writesBootImageOptOut: 4.19+
  writesOsImageStream: 4.22+
  agentTakesNutanix: 4.19+
  agentTakesArbiter: 4.20+
  agentTakesOneArbiterOnly: 4.22+
  agentTakesFencing: 4.22+
  agentTakesFeatureSets: 4.20+
  agentCountsSubnets: 4.21+

# Each baseline set adds to the one before.
capabilitySets:
  None: []
  v4.11: [baremetal, marketplace, openshift-samples, MachineAPI]
  v4.12: [Console, Insights, Storage, CSISnapshot]
  v4.13: [NodeTuning]
  v4.14: [Build, DeploymentConfig, ImageRegistry]
  v4.15: [OperatorLifecycleManager, CloudCredential]
  v4.16: [Ingress, CloudControllerManager]
  v4.17: []
  v4.18: [OperatorLifecycleManagerV1]
  vCurrent: [ClusterAPI 5.0+, CompatibilityRequirements 5.0+]
