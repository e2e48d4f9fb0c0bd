---
name: "4-18-to-4-19"
about: gates that change; the acknowledgement is given
source: machine-config-operator release-4.18, release-4.19, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.18-kube-1.32-api-removals-in-4.19: 'true'
  ws/slipway.yaml: |
    format: 1
    release: "4.18"
args: [upgrade, ws, --to, "4.19", -o, json]
exit: 0
expect:
  from: "4.18"
  to: "4.19"
  blocked: false
  hops: [{from: "4.18", to: "4.19", blocked: false, acks: [ack-4.18-kube-1.32-api-removals-in-4.19]}]
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      AdditionalRoutingCapabilities, CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, GatewayAPI,
      GatewayAPIController, MachineConfigNodes, MetricsCollectionProfiles, PinnedImages, RouteAdvertisements,
      RouteExternalCertificate, ServiceAccountTokenNodeBinding]
    disabled: []
    removed: [CSIDriverSharedResource, VSphereControlPlaneMachineSet, VSphereStaticIPs]
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-removable}, {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled},
      {rule: draft-default-invalid}]
---
name: "4-18-to-5-0"
about: every hop; 4.20's pins are picked up on the way
source: machine-config-operator release-4.18, release-4.19, release-4.20, release-4.21, release-4.22, release-5.0, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.18-kube-1.32-api-removals-in-4.19: 'true'
      ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20: 'true'
  ws/slipway.yaml: |
    format: 1
    release: "4.18"
args: [upgrade, ws, --to, "5.0", -o, json]
exit: 0
expect:
  from: "4.18"
  to: "5.0"
  blocked: false
  hops:
    - {from: "4.18", to: "4.19", blocked: false, acks: [ack-4.18-kube-1.32-api-removals-in-4.19]}
    - {from: "4.19", to: "4.20", blocked: false, acks: [ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20]}
    - {from: "4.20", to: "4.21", blocked: false, acks: []}
    - {from: "4.21", to: "4.22", blocked: false, acks: []}
    - {from: "4.22", to: "5.0", blocked: false, acks: []}
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 5
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 5
      defaults:
        - field: autoSizingReserved
          from: false
          to: true
          before: false
          after: false
          state: kept
          setBy: "50-worker-auto-sizing-disabled"
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: false
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-worker-generated-kubelet"
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
      BootImageSkewEnforcement, CRIOCredentialProviderConfig, DualReplica, EVPN, EtcdBackendQuota, EventTTL,
      ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity, GatewayAPIWithoutOLM,
      ImageStreamImportMode, IngressControllerDynamicConfigurationManager, IngressControllerMultipleHAProxyVersions,
      InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig, ManagedBootImagesCPMS,
      MetricsCollectionProfiles, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
      NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, OLMLifecycleAndCompatibility, OSStreams,
      OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
      SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, VSphereHostVMGroupZonal,
      VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeGroupSnapshot]
    disabled: []
    removed: [
      AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
      BareMetalLoadBalancer, CSIDriverSharedResource, ChunkSizeMiB, CloudDualStackNodeIPs,
      ConsolePluginContentSecurityPolicy, DisableKubeletCloudCredentialProviders, DynamicResourceAllocation,
      GCPClusterHostedDNS, GCPLabelsTags, GatewayAPI, HardwareSpeed, IngressControllerLBSubnetsAWS, InsightsConfigAPI,
      InsightsRuntimeExtractor, MachineAPIProviderOpenStack, MachineConfigNodes, ManagedBootImages,
      ManagedBootImagesAWS, MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration,
      NetworkSegmentation, NodeDisruptionPolicy, NodeSwap, OnClusterBuild, PersistentIPsForVirtualization, PinnedImages,
      PlatformOperators, PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
      SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf,
      TranslateStreamCloseWebsocketRequests, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
      VSphereControlPlaneMachineSet, VSphereDriverConfiguration, VSphereMultiVCenters, VSphereStaticIPs,
      ValidatingAdmissionPolicy, VolumeAttributesClass]
  findings:
    $contains:
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: "4-19-to-4-20"
about: gates that change
source: machine-config-operator release-4.19, release-4.20, run
files:
  ws/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: admin-acks
      namespace: openshift-config
    data:
      ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20: 'true'
  ws/slipway.yaml: |
    format: 1
    release: "4.19"
args: [upgrade, ws, --to, "4.20", -o, json]
exit: 0
expect:
  from: "4.19"
  to: "4.20"
  blocked: false
  hops:
    - {from: "4.19", to: "4.20", blocked: false, acks: [ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20]}
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
      PreconfiguredUDNAddresses, ProcMountType, SigstoreImageVerification, StoragePerformantSecurityPolicy,
      UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks]
    disabled: []
    removed: [
      AWSEFSDriverVolumeMetrics, BareMetalLoadBalancer, ChunkSizeMiB, CloudDualStackNodeIPs,
      DisableKubeletCloudCredentialProviders, GCPLabelsTags, HardwareSpeed, InsightsRuntimeExtractor,
      MachineAPIProviderOpenStack, MultiArchInstallAWS, MultiArchInstallGCP, NodeDisruptionPolicy, OnClusterBuild,
      PersistentIPsForVirtualization, PlatformOperators, PrivateHostedZoneAWS, SELinuxChangePolicy,
      StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, VSphereDriverConfiguration,
      VSphereMultiVCenters, ValidatingAdmissionPolicy]
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-removable}, {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled},
      {rule: draft-default-invalid}]
---
name: "4-20-to-4-21"
about: workers take failSwapOn; 4.20's own pin keeps auto sizing off; psi=0 stays
source: machine-config-operator release-4.20, release-4.21, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.21"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}]
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: autoSizingReserved
          from: false
          to: true
          before: false
          after: false
          state: kept
          setBy: "50-worker-auto-sizing-disabled"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: false
          state: adopted
          setBy: "98-worker-generated-kubelet"
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      EventTTL, GCPClusterHostedDNSInstall, ImageStreamImportMode, ManagedBootImagesAzure, ManagedBootImagesvSphere,
      NewOLMWebhookProviderOpenshiftServiceCA, SigstoreImageVerificationPKI, VolumeAttributesClass]
    disabled: []
    removed: [
      DynamicResourceAllocation, IngressControllerLBSubnetsAWS, InsightsConfigAPI, NoRegistryClusterOperations,
      NodeSwap, SetEIPForNLBIngressController]
  findings:
    $contains:
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: "4-20-to-4-22"
about: two hops, two reboots
source: machine-config-operator release-4.20, release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.22"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}, {from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 2
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 2
      defaults:
        - field: autoSizingReserved
          from: false
          to: true
          before: false
          after: false
          state: kept
          setBy: "50-worker-auto-sizing-disabled"
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: failSwapOn
          from: true
          to: false
          before: true
          after: false
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-worker-generated-kubelet"
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, BootImageSkewEnforcement, DualReplica, EVPN,
      EventTTL, ImageStreamImportMode, InsightsConfig, InsightsOnDemandDataGather, ManagedBootImagesCPMS,
      MutableCSINodeAllocatableCount, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
      SigstoreImageVerificationPKI, VSphereHostVMGroupZonal]
    disabled: []
    removed: [
      AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, CPMSMachineNamePrefix,
      DynamicResourceAllocation, GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
      HighlyAvailableArbiter, ImageVolume, IngressControllerLBSubnetsAWS, InsightsConfigAPI, MachineConfigNodes,
      ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
      NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NoRegistryClusterOperations, NodeSwap,
      PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements, SetEIPForNLBIngressController,
      TranslateStreamCloseWebsocketRequests, VolumeAttributesClass]
  findings:
    $contains:
      - {severity: warning, rule: default-adopted, object: MachineConfigPool/worker}
      - {severity: note, rule: pin-removable, object: MachineConfig/50-worker-auto-sizing-disabled}
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-freezes-file},
      {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: "4-21-to-4-22"
about: workers take the compressible default; masters do not
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-worker-generated-kubelet"
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, BootImageSkewEnforcement, DualReplica, EVPN,
      InsightsConfig, InsightsOnDemandDataGather, ManagedBootImagesCPMS, MutableCSINodeAllocatableCount,
      NoRegistryClusterInstall, VSphereHostVMGroupZonal]
    disabled: []
    removed: [
      AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, CPMSMachineNamePrefix, GCPClusterHostedDNS,
      GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController, HighlyAvailableArbiter, ImageVolume,
      MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
      NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, PinnedImages, PreconfiguredUDNAddresses,
      ProcMountType, RouteAdvertisements, TranslateStreamCloseWebsocketRequests, VolumeAttributesClass]
  findings:
    $contains: [{severity: warning, rule: default-adopted, object: MachineConfigPool/worker}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-removable},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: "4-22-to-5-0"
about: no kubelet default changes
source: machine-config-operator release-4.22, release-5.0, run
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.22"
args: [upgrade, ws, --to, "5.0", -o, json]
exit: 0
expect:
  from: "4.22"
  to: "5.0"
  blocked: false
  hops: [{from: "4.22", to: "5.0", blocked: false, acks: []}]
  pools:
    - name: master
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults: []
      kernelArguments: {added: [], removed: []}
  gates:
    enabled: [
      AWSClusterHostedDNSInstall, AWSDualStackInstall, AdditionalStorageConfig, CRIOCredentialProviderConfig,
      EtcdBackendQuota, ExternalOIDCWithUpstreamParity, IngressControllerDynamicConfigurationManager,
      IngressControllerMultipleHAProxyVersions, IrreconcilableMachineConfig, MutatingAdmissionPolicy,
      OLMLifecycleAndCompatibility, OSStreams, OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness,
      VSphereMixedNodeEnv, VolumeGroupSnapshot]
    disabled: []
    removed: [
      AzureClusterHostedDNSInstall, ConsolePluginContentSecurityPolicy, DRAPartitionableDevices, KMSEncryptionProvider,
      NewOLMPreflightPermissionChecks, RouteExternalCertificate, UserNamespacesPodSecurityStandards,
      UserNamespacesSupport]
  findings:
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: default-adopted}, {rule: pin-missing}, {rule: pin-shadowed},
      {rule: pin-removable}, {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled},
      {rule: draft-default-invalid}]
---
name: release-from-clusterversion
about: the starting release comes from ClusterVersion
source: machine-config-operator release-4.21, release-4.22, run
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata:
      name: version
    spec:
      clusterID: 00000000-0000-4000-8000-000000000000
    status:
      desired:
        version: 4.21.9
      history:
      - state: Completed
        version: 4.21.9
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 0
expect:
  from: "4.21"
  to: "4.22"
  blocked: false
  hops: [{from: "4.21", to: "4.22", blocked: false, acks: []}]
  pools:
    - {name: master, changed: true, actions: [Reboot], reboot: true, drain: true, reboots: 1, defaults: []}
    - name: worker
      changed: true
      actions: [Reboot]
      reboot: true
      drain: true
      reboots: 1
      defaults:
        - field: enforceNodeAllocatable
          from: [pods]
          to: [pods, system-reserved-compressible]
          before: [pods]
          after: [pods, system-reserved-compressible]
          state: adopted
          setBy: "98-worker-generated-kubelet"
        - field: systemReservedCgroup
          from: null
          to: /system.slice
          before: null
          after: /system.slice
          state: adopted
          setBy: "98-worker-generated-kubelet"
  findings:
    $contains: [{severity: warning, rule: default-adopted, object: MachineConfigPool/worker}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override},
      {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew},
      {rule: upgrade-admin-ack}, {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew},
      {rule: upgrade-config-refused}, {rule: pin-missing}, {rule: pin-shadowed}, {rule: pin-removable},
      {rule: pin-freezes-file}, {rule: pin-impossible}, {rule: pin-pool-unlabelled}, {rule: draft-default-invalid}]
---
name: same-release
about: there is no hop to the same release
source: model-labelled
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.20", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.20"
  blocked: true
  hops: []
  findings:
    $contains: [{severity: error, rule: upgrade-path}]
    $none: [
      {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded}, {rule: upgrade-required-pool-paused},
      {rule: upgrade-overrides}, {rule: upgrade-operator}, {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1},
      {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name},
      {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack}, {rule: upgrade-removed-api},
      {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: downgrade
about: or back
source: model-labelled
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.20", -o, json]
exit: 1
expect:
  from: "4.21"
  to: "4.20"
  blocked: true
  hops: []
  findings:
    $contains: [{severity: error, rule: upgrade-path}]
    $none: [
      {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded}, {rule: upgrade-required-pool-paused},
      {rule: upgrade-overrides}, {rule: upgrade-operator}, {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1},
      {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name},
      {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack}, {rule: upgrade-removed-api},
      {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: unknown-release
about: a release that Slipway does not know is wrong usage
source: model-labelled
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.99", -o, json]
exit: 2
---
name: pin-without-out
about: --pin needs --out
source: model-labelled
files:
  ws/cluster.yaml: |
    # nothing but the defaults
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", --pin, kubeletconfig, -o, json]
exit: 2
---
name: tech-preview-blocks
about: a NoUpgrade feature set blocks
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-feature-set, object: FeatureGate/cluster}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-pool-degraded}, {rule: upgrade-required-pool-paused},
      {rule: upgrade-overrides}, {rule: upgrade-operator}, {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1},
      {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name},
      {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack}, {rule: upgrade-removed-api},
      {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: custom-gates-block
about: so does CustomNoUpgrade
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MinimumKubeletVersion
  ws/slipway.yaml: |
    format: 1
    release: "4.21"
args: [upgrade, ws, --to, "4.22", -o, json]
exit: 1
expect:
  from: "4.21"
  to: "4.22"
  blocked: true
  hops: [{from: "4.21", to: "4.22", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-feature-set, object: FeatureGate/cluster}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-pool-degraded}, {rule: upgrade-required-pool-paused},
      {rule: upgrade-overrides}, {rule: upgrade-operator}, {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1},
      {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name},
      {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack}, {rule: upgrade-removed-api},
      {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: degraded-pool
about: any degraded pool blocks
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
      labels:
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/worker: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: worker
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker: ''
    status:
      conditions:
      - type: Degraded
        status: 'False'
        lastTransitionTime: '2026-03-01T08:00:00Z'
        reason: ''
        message: ''
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
    status:
      conditions:
      - type: Degraded
        status: 'True'
        lastTransitionTime: '2026-03-01T08:00:00Z'
        reason: ''
        message: ''
      - type: Updating
        status: 'True'
        lastTransitionTime: '2026-03-01T08:00:00Z'
        reason: ''
        message: ''
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-pool-degraded, object: MachineConfigPool/infra}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-required-pool-paused},
      {rule: upgrade-overrides}, {rule: upgrade-operator}, {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1},
      {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name},
      {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack}, {rule: upgrade-removed-api},
      {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: master-paused
about: the master pool must not be paused
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: master
      labels:
        operator.machineconfiguration.openshift.io/required-for-upgrade: ''
        machineconfiguration.openshift.io/mco-built-in: ''
        pools.operator.machineconfiguration.openshift.io/master: ''
    spec:
      machineConfigSelector:
        matchLabels:
          machineconfiguration.openshift.io/role: master
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/master: ''
      paused: true
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-required-pool-paused, object: MachineConfigPool/master}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded}, {rule: upgrade-overrides},
      {rule: upgrade-operator}, {rule: upgrade-patch-level}, {rule: upgrade-cgroup-v1},
      {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node}, {rule: upgrade-image-policy-name},
      {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack}, {rule: upgrade-removed-api},
      {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused}, {rule: draft-default-invalid}]
---
name: unmanaged-override
about: an unmanaged override blocks
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata:
      name: version
    spec:
      clusterID: 00000000-0000-4000-8000-000000000000
      overrides:
      - kind: Deployment
        group: apps
        namespace: openshift-monitoring
        name: cluster-monitoring-operator
        unmanaged: true
    status:
      desired:
        version: 4.20.20
      history:
      - state: Completed
        version: 4.20.20
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-overrides, object: ClusterVersion/version}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-operator}, {rule: upgrade-patch-level},
      {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node},
      {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: operator-not-upgradeable
about: Upgradeable=False blocks; Unknown does not
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata:
      name: cloud-credential
    spec: {}
    status:
      conditions:
      - type: Upgradeable
        status: 'False'
        reason: Example
        message: see the operator
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata:
      name: storage
    spec: {}
    status:
      conditions:
      - type: Upgradeable
        status: Unknown
        reason: Example
        message: see the operator
    ---
    apiVersion: config.openshift.io/v1
    kind: ClusterOperator
    metadata:
      name: dns
    spec: {}
    status:
      conditions:
      - type: Upgradeable
        status: 'True'
        reason: Example
        message: see the operator
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 1
expect:
  from: "4.20"
  to: "4.21"
  blocked: true
  hops: [{from: "4.20", to: "4.21", blocked: true, acks: []}]
  findings:
    $contains: [{severity: error, rule: upgrade-operator, object: ClusterOperator/cloud-credential}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-patch-level},
      {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node},
      {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
---
name: patch-level-too-low
about: "4.20.12 is below the first recommended source"
source: model-labelled
files:
  ws/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata:
      name: version
    spec:
      clusterID: 00000000-0000-4000-8000-000000000000
    status:
      desired:
        version: 4.20.12
      history:
      - state: Completed
        version: 4.20.12
  ws/slipway.yaml: |
    format: 1
    release: "4.20"
args: [upgrade, ws, --to, "4.21", -o, json]
exit: 0
expect:
  from: "4.20"
  to: "4.21"
  blocked: false
  hops: [{from: "4.20", to: "4.21", blocked: false, acks: []}]
  findings:
    $contains: [{severity: warning, rule: upgrade-patch-level, object: ClusterVersion/version}]
    $none: [
      {rule: upgrade-path}, {rule: upgrade-feature-set}, {rule: upgrade-pool-degraded},
      {rule: upgrade-required-pool-paused}, {rule: upgrade-overrides}, {rule: upgrade-operator},
      {rule: upgrade-cgroup-v1}, {rule: upgrade-os-image-override}, {rule: upgrade-rhel-node},
      {rule: upgrade-image-policy-name}, {rule: upgrade-boot-image-skew}, {rule: upgrade-admin-ack},
      {rule: upgrade-removed-api}, {rule: upgrade-kubelet-skew}, {rule: upgrade-config-refused},
      {rule: draft-default-invalid}]
