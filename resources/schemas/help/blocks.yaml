# Help for the blocks that no CRD describes, by the end of a key's path.
apiVersion: The API group and version of this object's kind.
kind: What this object is.
metadata: The object's name, labels and annotations.
metadata.name: Unique among the objects of this kind. MachineConfigs merge in the order of their names.
metadata.namespace: Ignored for kinds that belong to the whole cluster.
metadata.labels: What selectors match. A MachineConfig needs machineconfiguration.openshift.io/role.
metadata.finalizers: Each must be removed by its controller before the object is gone.
metadata.generateName: A start from which "oc create" makes a new name each time. "oc apply" needs a name.
metadata.ownerReferences: When all of these owners are deleted, so is this object.
metadata.annotations: Notes for tools. Values are strings.

allowedUnsafeSysctls: Sysctls, or patterns that end in *, that pods may set although they are not isolated.
containerLogMaxFiles: How many log files are kept for each container.
containerLogMaxSize: The size, such as 50Mi, at which a container's log is rotated.
cpuManagerPolicy: With static, guaranteed pods that ask for whole CPUs get them to themselves.
cpuManagerReconcilePeriod: How often CPU assignments are put right.
evictionHard: Thresholds, such as memory.available, at which pods are evicted at once.
evictionSoft: Thresholds at which pods are evicted after a grace period.
evictionSoftGracePeriod: How long each soft threshold may be crossed.
evictionPressureTransitionPeriod: How long a node must be well before it drops a pressure condition.
imageGCHighThresholdPercent: The disk use at which unused images are removed.
imageGCLowThresholdPercent: The disk use at which removing images stops.
imageMinimumGCAge: How long an unused image is kept at least.
kubeAPIBurst: How many requests the kubelet may send the API server in one burst.
kubeAPIQPS: How many requests a second the kubelet may send the API server.
kubeReserved: CPU, memory and disk kept back for Kubernetes' own daemons.
maxPods: The most pods on one node.
memoryManagerPolicy: With Static, guaranteed pods get memory from as few NUMA nodes as possible.
nodeStatusUpdateFrequency: How often the kubelet works out its node's status.
podPidsLimit: The most processes in one pod.
podsPerCore: The most pods for each CPU core. With 0 only maxPods counts.
protectKernelDefaults: Whether the kubelet stops, rather than change kernel settings to suit itself.
reservedSystemCPUs: CPUs, such as 0-1, that are kept for the system.
serializeImagePulls: Whether images are pulled one at a time.
shutdownGracePeriod: How long a node's shutdown waits for its pods.
systemReserved: CPU, memory and disk kept back for the operating system.
topologyManagerPolicy: How strictly a pod's CPUs, memory and devices must share a NUMA node.

config.ignition: About the config itself. Only its version is needed.
ignition.version: The Ignition spec that this config is written in, such as 3.2.0.
config.storage: Files on the node. Its other parts take effect only at a node's first boot.
config.systemd: The node's systemd units.
config.passwd: The user core and its SSH keys.
storage.files: Files to write. A later MachineConfig with the same path wins.
storage.directories: Directories to make, at a node's first boot only.
storage.links: Links to make, at a node's first boot only.
files[].path: An absolute path. Only /etc, /var and what links into them can be written.
files[].contents: What the file holds.
mode: Permissions. Write them with a leading zero, as 0644, or they are read as decimal.
overwrite: Whether what is already at the path is replaced.
contents.source: A data URL, such as data:text/plain;base64,… Running nodes fetch nothing.
compression: Either gzip, if the data is compressed, or empty.
verification.hash: The checksum of the contents, as sha512- or sha256- and hex digits.
systemd.units: Units to add or change.
units[].name: The unit's whole name, such as example.service.
units[].contents: The unit file's text.
units[].enabled: Whether the unit starts at boot. It needs an [Install] section.
units[].mask: Whether the unit is kept from ever starting.
dropins: Small files that change a unit without replacing it.
dropins[].name: A file name that ends in .conf.
dropins[].contents: The drop-in's text.
passwd.users: Only core can be changed on running nodes.
sshAuthorizedKeys: Public keys that may sign in as this user.
passwordHash: The password as crypt(3) writes it.
