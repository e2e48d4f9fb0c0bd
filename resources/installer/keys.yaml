# The keys of install-config.yaml and agent-config.yaml, as the types in openshift/installer's pkg/types have them.
# docs/releases.md describes the format.
agentConfig:
  apiVersion: text v1beta1 v1alpha1
  kind: text AgentConfig
  metadata: metadata
  additionalNTPSources[]: text
  bootArtifactsBaseURL: text
  hosts[]:
    bmc: bmc
    hostname: text
    interfaces[]:
      macAddress: text
      name: text
    networkConfig: any
    role: text master worker arbiter
    rootDeviceHints: rootDeviceHints
  minimalISO: flag
  rendezvousIP: text

metadata:
  name: text
  namespace: text
  annotations{}: text
  labels{}: text
  creationTimestamp: any
  deletionGracePeriodSeconds: int
  deletionTimestamp: any
  finalizers[]: text
  generateName: text
  generation: int
  managedFields: any
  ownerReferences: any
  resourceVersion: text
  selfLink: text
  uid: text

loadBalancer:
  type: text OpenShiftManagedDefault UserManaged

installConfig:
  additionalTrustBundle: text
  additionalTrustBundlePolicy: text Proxyonly Always
  apiVersion: text v1 v1beta3 v1beta4
  arbiter 4.19+: pool
  baseDomain: text
  bootstrapInPlace:
    installationDisk: text
  capabilities:
    additionalEnabledCapabilities[]: text
    baselineCapabilitySet: text
  compute[]: pool
  controlPlane: pool
  cpuPartitioningMode: text None AllNodes
  credentialsMode: text Mint Passthrough Manual
  featureGates: any
  featureSet: any
  fips: flag
  imageContentSources[]:
    mirrors[]: text
    source: text
  imageDigestSources[]:
    mirrors[]: text
    source: text
    sourcePolicy 4.21+: text NeverContactSource AllowContactingSource
  kind: text
  metadata: metadata
  networking:
    clusterNetwork[]:
      cidr: cidr
      hostPrefix: int
      hostSubnetLength: int
    clusterNetworkMTU: int
    clusterNetworks[]:
      cidr: cidr
      hostPrefix: int
      hostSubnetLength: int
    machineCIDR: cidr
    machineNetwork[]:
      cidr: cidr
    networkType: text OVNKubernetes
    ovnKubernetesConfig:
      ipv4:
        internalJoinSubnet: cidr
    serviceCIDR: cidr
    serviceNetwork[]: cidr
    type: text
  operatorPublishingStrategy:
    apiserver: text External Internal
    ingress: text External Internal
  osImageStream 4.22+: text rhel-9 rhel-10
  pki 5.0+:
    signerCertificates:
      key:
        algorithm: text
        ecdsa:
          curve: text
        rsa:
          keySize: int
  platform:
    aws:
      amiID: text
      bestEffortDeleteIgnition: flag
      defaultMachinePlatform: awsMachines
      experimentalPropagateUserTags 4.18-4.19: flag
      hostedZone: text
      hostedZoneRole: text
      ipFamily 4.22+: text IPv4 DualStackIPv4Primary DualStackIPv6Primary
      lbType: text Classic NLB
      preserveBootstrapIgnition: flag
      propagateUserTags: flag
      publicIpv4Pool: text
      region: text
      serviceEndpoints[]:
        name: text
        url: text
      subnets[]: text
      userProvisionedDNS: text
      userTags{}: text
      vpc 4.19+:
        subnets[]:
          id: text
          roles[]:
            type: text ClusterNode EdgeNode BootstrapNode IngressControllerLB ControlPlaneExternalLB ControlPlaneInternalLB
    azure:
      allowSharedKeyAccess 4.22+: flag
      armEndpoint: text
      baseDomainResourceGroupName: text
      cloudName: text AzurePublicCloud AzureUSGovernmentCloud AzureChinaCloud AzureGermanCloud AzureStackCloud
      clusterOSImage: text
      computeSubnet: text
      controlPlaneSubnet: text
      customerManagedKey:
        keyVault:
          keyName: text
          name: text
          resourceGroup: text
        userAssignedIdentityKey: text
      defaultMachinePlatform: azureMachines
      ipFamily 4.22+: text IPv4 DualStackIPv4Primary DualStackIPv6Primary
      networkResourceGroupName: text
      outboundType: text
      region: text
      resourceGroupName: text
      subnets[] 4.21+:
        name: text
        role: any
      userProvisionedDNS 4.21+: text
      userTags{}: text
      virtualNetwork: text
    baremetal:
      additionalNTPServers[]: text
      apiVIP: text
      apiVIPs[]: text
      bmcVerifyCA 4.21+: text
      bootstrapExternalStaticDNS: text
      bootstrapExternalStaticGateway: text
      bootstrapExternalStaticIP: text
      bootstrapOSImage: text
      bootstrapProvisioningIP: text
      clusterOSImage: text
      clusterProvisioningIP: text
      defaultMachinePlatform: {}
      dnsRecordsType 4.21+: text Internal External
      externalBridge: text
      externalMACAddress: text
      hosts[]:
        bmc: bmc
        bootMACAddress: text
        bootMode: text UEFI UEFISecureBoot legacy
        hardwareProfile: text
        name: text
        networkConfig: any
        role: text master worker arbiter
        rootDeviceHints: rootDeviceHints
      ingressVIP: text
      ingressVIPs[]: text
      libvirtURI: text
      loadBalancer: loadBalancer
      provisioningBridge: text
      provisioningDHCPExternal: flag
      provisioningDHCPRange: text
      provisioningHostIP: text
      provisioningMACAddress: text
      provisioningNetwork: text Managed Unmanaged Disabled
      provisioningNetworkCIDR: cidr
      provisioningNetworkGateway 5.0+: text
      provisioningNetworkInterface: text
    external:
      cloudControllerManager: text External
      platformName: text
    gcp:
      computeSubnet: text
      controlPlaneSubnet: text
      defaultMachinePlatform: gcpMachines
      dns 4.21+:
        privateZone:
          name: text
          projectID: text
      endpoint 4.21+:
        clusterUseOnly: flag
        name: text
        region 4.21-4.21: text
      firewallRulesManagement 4.21+: text
      network: text
      networkProjectID: text
      projectID: text
      region: text
      serviceEndpoints[] 4.19-4.20: any
      userLabels[]:
        key: text
        value: text
      userProvisionedDNS: text
      userTags[]:
        key: text
        parentID: text
        value: text
    ibmcloud:
      computeSubnets[]: text
      controlPlaneSubnets[]: text
      defaultMachinePlatform: ibmcloudMachines
      networkResourceGroupName: text
      region: text
      resourceGroupName: text
      serviceEndpoints[]: any
      vpcName: text
    none: {}
    nutanix:
      apiVIP: text
      apiVIPs[]: text
      clusterOSImage: text
      defaultMachinePlatform: nutanixMachines
      dnsRecordsType 4.21+: text Internal External
      failureDomains[]:
        dataSourceImages[]:
          name: text
          referenceName: text
          uuid: text
        name: text
        prismElement:
          endpoint:
            address: text
            port: int
          name: text
          uuid: text
        storageContainers[]:
          name: text
          referenceName: text
          uuid: text
        subnetUUIDs[]: text
      ingressVIP: text
      ingressVIPs[]: text
      loadBalancer: loadBalancer
      preloadedOSImageName: text
      prismAPICallTimeout: int
      prismCentral:
        endpoint:
          address: text
          port: int
        password: text
        username: text
      prismElements[]:
        endpoint:
          address: text
          port: int
        name: text
        uuid: text
      subnetUUIDs[]: text
    openstack:
      apiFloatingIP: text
      apiVIP: text
      apiVIPs[]: text
      cloud: text
      clusterOSImage: text
      clusterOSImageProperties{}: text
      computeFlavor: text
      controlPlanePort:
        fixedIPs[]:
          subnet:
            id: text
            name: text
        network:
          id: text
          name: text
      defaultMachinePlatform: openstackMachines
      dnsRecordsType 4.21+: text Internal External
      externalDNS[]: text
      externalNetwork: text
      ingressFloatingIP: text
      ingressVIP: text
      ingressVIPs[]: text
      lbFloatingIP: text
      loadBalancer: loadBalancer
      machinesSubnet: text
      octaviaSupport: text
      region: text
      trunkSupport: text
    ovirt:
      affinityGroups[]:
        description: text
        enforcing: flag
        name: text
        priority: int
      api_vip: text
      api_vips[]: text
      defaultMachinePlatform: ovirtMachines
      ingress_vip: text
      ingress_vips[]: text
      loadBalancer: loadBalancer
      ovirt_cluster_id: text
      ovirt_network_name: text
      ovirt_storage_domain_id: text
      vnicProfileID: text
    powervc 4.21+:
      apiFloatingIP: text
      apiVIPs[]: text
      cloud: text
      clusterOSImage: text
      clusterOSImageProperties{}: text
      controlPlanePort:
        fixedIPs[]:
          subnet:
            id: text
            name: text
        network:
          id: text
          name: text
      defaultMachinePlatform: powervcMachines
      externalDNS[]: text
      externalNetwork: text
      imageName: text
      ingressFloatingIP: text
      ingressVIPs[]: text
      loadBalancer: loadBalancer
    powervs:
      clusterOSImage: text
      defaultMachinePlatform: powervsMachines
      powervsResourceGroup: text
      region: text
      serviceEndpoints[]: any
      serviceInstanceGUID: text
      tgName: text
      userID: text
      vpcName: text
      vpcRegion: text
      vpcSubnets[]: text
      zone: text
    vsphere:
      apiVIP: text
      apiVIPs[]: text
      cluster: text
      clusterOSImage: text
      datacenter: text
      defaultDatastore: text
      defaultMachinePlatform: vsphereMachines
      diskType: text thin thick eagerZeroedThick
      dnsRecordsType 4.21+: text Internal External
      failureDomains[]:
        name: text
        region: text
        regionType 4.19+: text
        server: text
        topology:
          computeCluster: text
          datacenter: text
          datastore: text
          folder: text
          hostGroup 4.19+: text
          networks[]: text
          resourcePool: text
          tagIDs[]: text
          template: text
        zone: text
        zoneType 4.19+: text
      folder: text
      hosts[]:
        failureDomain: text
        networkDevice:
          gateway: text
          ipAddrs[]: text
          nameservers[]: text
        role: text bootstrap control-plane compute
      ingressVIP: text
      ingressVIPs[]: text
      loadBalancer: loadBalancer
      network: text
      nodeNetworking: any
      password: text
      resourcePool: text
      username: text
      vCenter: text
      vcenters[]:
        datacenters[]: text
        password: text
        port: int
        server: text
        user: text
  proxy:
    httpProxy: text
    httpsProxy: text
    noProxy: text
  publish: text External Internal Mixed
  pullSecret: text
  sshKey: text

pool:
  architecture: text amd64 arm64 ppc64le s390x
  diskSetup[] 4.20+:
    etcd:
      platformDiskID: text
    swap:
      platformDiskID: text
    type: text etcd swap user-defined
    userDefined:
      mountPath: text
      platformDiskID: text
  fencing 4.19+:
    credentials[]:
      address: text
      certificateVerification 4.20+: text Enabled Disabled
      hostName: text
      macAddress 5.0+: text
      password: text
      username: text
  hyperthreading: text Enabled Disabled
  management 4.22+: text
  name: text
  platform:
    aws: awsMachines
    azure: azureMachines
    baremetal: {}
    gcp: gcpMachines
    ibmcloud: ibmcloudMachines
    nutanix: nutanixMachines
    openstack: openstackMachines
    ovirt: ovirtMachines
    powervc 4.21+: powervcMachines
    powervs: powervsMachines
    vsphere: vsphereMachines
  replicas: int

bmc:
  address: text
  disableCertificateVerification: flag
  password: text
  username: text

rootDeviceHints:
  deviceName: text
  hctl: text
  minSizeGigabytes: int
  model: text
  rotational: flag
  serialNumber: text
  vendor: text
  wwn: text
  wwnVendorExtension: text
  wwnWithExtension: text

awsMachines:
  additionalSecurityGroupIDs[]: text
  amiID: text
  cpuOptions 4.21+:
    confidentialCompute: text
  hostPlacement 4.22+:
    affinity: text
    dedicatedHost[]:
      id: text
  iamProfile: text
  iamRole: text
  metadataService:
    authentication: text Required Optional
  rootVolume:
    iops: int
    kmsKeyARN: text
    size: int
    throughput 4.21+: int
    type: text
  type: text
  zones[]: text

azureMachines:
  bootDiagnostics 4.19+:
    resourceGroup: text
    storageAccountName: text
    type: any
  dataDisks[] 4.20+: any
  encryptionAtHost: flag
  identity 4.19+:
    type: any
    userAssignedIdentities[]:
      name: text
      resourceGroup: text
      subscription: text
  osDisk:
    diskEncryptionSet:
      name: text
      resourceGroup: text
      subscriptionId: text
    diskSizeGB: int
    diskType: text
    securityProfile:
      diskEncryptionSet:
        name: text
        resourceGroup: text
        subscriptionId: text
      securityEncryptionType: text
  osImage:
    offer: text
    plan: text
    publisher: text
    sku: text
    version: text
  settings:
    confidentialVM:
      uefiSettings:
        secureBoot: text
        virtualizedTrustedPlatformModule: text
    securityType: text
    trustedLaunch:
      uefiSettings:
        secureBoot: text
        virtualizedTrustedPlatformModule: text
  type: text
  ultraSSDCapability: text
  vmNetworkingType: text
  zones[]: text

gcpMachines:
  confidentialCompute: text
  onHostMaintenance: text
  osDisk:
    DiskSizeGB: int
    diskType: text
    encryptionKey:
      kmsKey:
        keyRing: text
        location: text
        name: text
        projectID: text
      kmsKeyServiceAccount: text
  osImage:
    name: text
    project: text
  secureBoot: text
  serviceAccount: text
  tags[]: text
  type: text
  zones[]: text

ibmcloudMachines:
  bootVolume:
    encryptionKey: text
  dedicatedHosts[]:
    name: text
    profile: text
  type: text
  zones[]: text

nutanixMachines:
  bootType: any
  categories[]: any
  coresPerSocket: int
  cpus: int
  dataDisks[]:
    dataSourceImage:
      name: text
      referenceName: text
      uuid: text
    deviceProperties: any
    diskSize: any
    storageConfig:
      diskMode: any
      storageContainer:
        name: text
        referenceName: text
        uuid: text
  failureDomains[]: text
  gpus[]: any
  memoryMiB: int
  osDisk:
    diskSizeGiB: int
  project: any

openstackMachines:
  additionalNetworkIDs[]: text
  additionalSecurityGroupIDs[]: text
  rootVolume:
    size: int
    type: text
    types[]: text
    zones[]: text
  serverGroupPolicy: text
  type: text
  zones[]: text

ovirtMachines:
  affinityGroupsNames[]: text
  autoPinningPolicy: text
  clone: flag
  cpu:
    cores: int
    sockets: int
    threads: int
  format: text
  hugepages: int
  instanceTypeID: text
  memoryMB: int
  osDisk:
    sizeGB: int
  sparse: flag
  vmType: text

powervcMachines:
  additionalNetworkIDs[]: text
  additionalSecurityGroupIDs[]: text
  rootVolume:
    size: int
    type: text
    types[]: text
    zones[]: text
  serverGroupPolicy: text
  type: text
  zones[]: text

powervsMachines:
  memoryGiB: int
  procType: any
  processors: any
  smtLevel: text
  sysType: text
  volumeIDs[]: text

vsphereMachines:
  coresPerSocket: int
  cpus: int
  dataDisks[] 4.19+:
    name: text
    provisioningMode: text Thin Thick EagerlyZeroed
    sizeGiB: int
  memoryMB: int
  osDisk:
    diskSizeGB: int
  zones[]: text
