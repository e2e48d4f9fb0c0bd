# Help for the kinds that shape nodes. docs/catalogue.md describes the format.

ContainerRuntimeConfig.machineconfiguration.openshift.io:
  about: Changes CRI-O's settings on the nodes of some pools.
  fields:
    containerRuntimeConfig: The settings to change.
    defaultRuntime: The OCI runtime for containers that ask for none.
    logLevel: How much CRI-O logs, from fatal to debug.
    logSizeMax: The largest log of one container. Prefer the kubelet's containerLogMaxSize.
    overlaySize: The most that one container may write to its own file system.
    pidsLimit: The most processes in one container. Prefer the kubelet's podPidsLimit.
    additionalArtifactStores: Further folders in which CRI-O looks for OCI artifacts.
    additionalImageStores: Further read-only folders of images.
    additionalLayerStores: Further stores of layers, for lazy pulling.
    path: An absolute path on the node.

KubeletConfig.machineconfiguration.openshift.io:
  about: Changes the kubelet's settings on the nodes of some pools. Of several for one pool, only the last counts.
  with: [tls]
  fields:
    autoSizingReserved: Whether each node works out its own system reservation. It excludes systemReserved.
    kubeletConfig: Fields of the kubelet's own configuration. The API server does not look into them.
    logLevel: How much the kubelet logs. The usual level is 2.
    tlsSecurityProfile: The TLS versions and ciphers that the kubelet serves.

MachineConfig.machineconfiguration.openshift.io:
  about: Files, units and kernel settings for the nodes of the pools that select its role label.
  fields:
    baseOSExtensionsContainerImage: Another image to install extensions from.
    config: An Ignition config with files, units and SSH keys. The API server does not look into it.
    extensions: Optional packages of RHCOS, such as usbguard.
    fips: FIPS mode. It can be chosen only at install.
    kernelArguments: Added to the kernel's command line, one to an item.
    kernelType: The kernel to boot, which is default, realtime or 64k-pages.
    osImageURL: Another OS image for the nodes. Upgrades of the cluster no longer replace it.

MachineConfigPool.machineconfiguration.openshift.io:
  about: A group of nodes that share one rendered config.
  fields:
    configuration: The rendered config that the pool is moving to. The operator writes this.
    source: The MachineConfigs that it was merged from.
    machineConfigSelector: The MachineConfigs of this pool. A custom pool selects the role worker and its own.
    maxUnavailable: How many nodes may update at once, as a number or a percentage. The default is 1.
    nodeSelector: The nodes of this pool.
    paused: While true, no node of the pool takes a new config.
    pinnedImageSets: Sets of images that the nodes pull ahead of need and keep.
    osImageStream: Which stream of OS images the nodes boot.

MachineConfiguration.operator.openshift.io:
  about: Settings of the machine-config operator itself. Only the object named cluster counts.
  with: [operator]
  fields:
    managedBootImages: Which machine sets get new boot images when the cluster upgrades.
    machineManagers: One entry for each kind of machine set.
    apiGroup: The API group of the machine sets.
    resource: The kind of machine sets, as the API names it.
    selection: Which of them are updated.
    selection.mode: All of them, none, or those that partial selects.
    partial: The selection for the mode Partial.
    machineResourceSelector: The labels of the machine sets to update.
    nodeDisruptionPolicy: What a node does after a change, in place of a reboot.
    files: Actions for changed files.
    path: A file, or a folder and all below it.
    units: Actions for changed systemd units.
    name: The unit's whole name.
    sshkey: Actions for changed SSH keys.
    actions: Done in order. Reboot and None must stand alone.
    actions[].type: What to do. Reload and Restart need the block of the same name.
    reload: The service to reload.
    restart: The service to restart.
    serviceName: The unit's whole name, such as crio.service.
    irreconcilableValidationOverrides: Changes that running nodes cannot take, to be allowed for new nodes.
    storage: The parts of Ignition's storage section that may change.
    bootImageSkewEnforcement: How the operator learns whether the boot images are too old for an upgrade.
    bootImageSkewEnforcement.mode: Manual, with the version given here, or None for no check.
    manual: The version of the oldest boot image in use.
    manual.mode: Which of the two versions is given.
    ocpVersion: The boot image's OpenShift version, as X.Y.Z.
    rhcosVersion: The boot image's RHCOS version, such as 9.6.20250523-0.

ImageContentSourcePolicy.operator.openshift.io:
  about: The deprecated forerunner of ImageDigestMirrorSet.
  with: [mirrors]
  fields:
    repositoryDigestMirrors: Each entry sends pulls by digest from one source to its mirrors.

PinnedImageSet.machineconfiguration.openshift.io:
  about: Images that the nodes of a pool pull ahead of need, and keep.
  fields:
    pinnedImages: The images, each by digest.

MachineOSConfig.machineconfiguration.openshift.io:
  about: Has the cluster build its own OS image for the pool of the same name.
  fields:
    containerFile: The steps to add to the release's image.
    renderedImagePushSpec: Where the image is pushed, with a tag.

PerformanceProfile.performance.openshift.io:
  about: Tunes a pool's nodes for low latency. Most changes reboot them.
  fields:
    additionalKernelArgs: Added to the kernel's command line, one to an item.
    balanceIsolated: Whether the kernel moves threads between the isolated CPUs.
    cpu: How the CPUs are shared out. The sets may not overlap.
    defaultHugepagesSize: The size that a mount gets if it names none, such as 1G.
    globallyDisableIrqLoadBalancing: Whether no isolated CPU ever handles device interrupts.
    hugepages: Memory that is set aside as huge pages at boot.
    isolated: The CPUs for workloads, such as 2-31.
    machineConfigLabel: The label of the MachineConfig that is made. By default it follows from nodeSelector.
    machineConfigPoolSelector: The pool to tune, by its labels. By default it follows from nodeSelector.
    net: Limits the queues of network devices to the number of reserved CPUs.
    nodeSelector: The nodes to tune. Give the one role label of their pool.
    offlined: CPUs that are turned off.
    pages: How many pages of each size, on one NUMA node or spread over all.
    realTimeKernel: Whether the nodes boot the real-time kernel.
    reserved: The CPUs for the system and the kubelet, such as 0-1.
    shared: CPUs that pinned containers may use beside their own.
    topologyPolicy: How strictly a pod's CPUs and devices must share a NUMA node. The default is best-effort.
    workloadHints: Whether to favour latency or power.

Tuned.tuned.openshift.io:
  about: TuneD profiles, and the nodes that get them. It belongs in openshift-cluster-node-tuning-operator.
  fields:
    data: The profile, in TuneD's own format.
    machineConfigLabels: Picks the pools that select these labels. Kernel arguments need this.
    match: Picks nodes by their labels, or by those of their pods.
    priority: Of the entries that match a node, the lowest number wins.
    recommend: Which nodes get which profile.
    recommend[].profile: The name of the profile to apply.
    spec.profile: The profiles.
