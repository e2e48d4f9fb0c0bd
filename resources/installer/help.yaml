# Help for the keys of the installer's files; model-labelled. A key gets the entry for the longest end of its path.
additionalEnabledCapabilities: Optional parts to install beyond the baseline set. They can be added later, never removed.
additionalNTPServers: Time servers for the bootstrap machine and the hosts.
additionalNTPSources: Time servers that the hosts use while they are installed, and afterwards.
additionalTrustBundle: PEM certificates that the nodes trust, such as the CA of a mirror or a proxy.
additionalTrustBundlePolicy: Whether the cluster's own components trust the bundle always, or only when there is a proxy.
amiID: The boot image, in place of the release's own.
apiVersion: The version of this file's format.
apiVIP: The old spelling of apiVIPs.
apiVIPs: A free address of the machine network for the API, one for each IP family. It moves between control plane nodes.
arbiter: A small node that only votes in etcd, so that two control plane nodes suffice.
architecture: The CPU of this pool's machines. The default is that of the installer's own build.
aws: Amazon Web Services.
azure: Microsoft Azure.
baremetal: Physical machines, with addresses for the API and the ingress that the cluster keeps itself.
baseDomain: The DNS domain above the cluster's own. The API is api.NAME.BASEDOMAIN. It cannot change later.
baseDomainResourceGroupName: The resource group of the base domain's DNS zone. A public cluster needs it.
baselineCapabilitySet: The optional parts to start from. vCurrent is all of them.
bmc: The host's management controller, through which it is powered and booted.
bmc.address: The controller's URL. Its scheme picks the driver, such as redfish-virtualmedia or ipmi.
bootArtifactsBaseURL: Where the hosts fetch the root file system, for a PXE boot or a minimal ISO.
bootMACAddress: The MAC address of the interface that the host boots from.
bootMode: How the host's firmware boots. The default is UEFI.
bootstrapInPlace: Installs a single node without a bootstrap machine.
bootstrapProvisioningIP: The bootstrap machine's address in the provisioning network. The default is its second.
capabilities: Which optional parts of OpenShift are installed. The default is all.
cloudControllerManager: External if the provider's own controller manager sets the nodes up.
clusterNetwork: The networks that pods get their addresses from. The default is 10.128.0.0/14.
clusterNetworkMTU: The MTU of the pod network, on AWS only. It is 100 less than that of the machines.
clusterNetworks: The old spelling of clusterNetwork.
clusterProvisioningIP: The address of the cluster's provisioning service. The default is the network's third.
compute: The pools of worker machines. Without one named worker, the installer adds it with three machines.
compute.name: The name is worker, or on AWS edge for Local and Wavelength Zones.
computeCluster: The cluster that runs the machines, as /DATACENTER/host/NAME.
controlPlane: The machines that run the API and etcd.
controlPlane.name: The installer always sets this to master.
coresPerSocket: The default is 4. cpus is a multiple of it.
cpuPartitioningMode: AllNodes keeps the platform's own pods on the reserved CPUs. It can be chosen only at install.
cpus: The virtual CPUs of each machine.
credentialsMode: How operators get their cloud credentials.
datastore: Where the machines' disks lie, as /DATACENTER/datastore/NAME.
defaultMachinePlatform: Settings for every pool that has none of its own.
deviceName: The disk to install on, as /dev/NAME or /dev/disk/by-path/NAME.
diskSetup: More disks, for etcd, for swap or to be mounted.
dnsRecordsType: External if your own DNS answers for the API and the ingress. That needs your own load balancer.
external: A provider that brings its own integration.
failureDomains: The places where machines may run, each with its vCenter, cluster, datastore and network.
featureGates: Gates to force, each as Name=true or Name=false. They need the feature set CustomNoUpgrade.
featureSet: Turns on features that are not finished. Such a cluster can never upgrade.
fencing: Lets each of two control plane nodes power the other off.
fips: Uses only FIPS-validated cryptography. It cannot change later, and the installer's host needs FIPS mode too.
folder: The folder for the machines, as /DATACENTER/vm/NAME.
gcp: Google Cloud.
hostedZone: A private Route 53 zone of your own. It needs subnets of your own.
hostname: The node's name, in place of the one from DHCP.
hostPrefix: The size of each node's share of this network. A /23 has 510 addresses for pods.
hosts: The machines to install on.
hostSubnetLength: The old spelling of hostPrefix, counted from the other end of the address.
httpProxy: The proxy for http requests. Its own URL starts with http.
httpsProxy: The proxy for https requests. Its own URL starts with http or https.
hyperthreading: Disabled adds the kernel argument nosmt. The agent-based installer ignores this.
imageContentSources: The old spelling of imageDigestSources.
imageDigestSources: Mirrors for images that are pulled by digest, as the release's are. They reach registries.conf.
ingressVIP: The old spelling of ingressVIPs.
ingressVIPs: A free address of the machine network for *.apps, one for each IP family.
installationDisk: The disk that the single node is installed on. All on it is lost.
interfaces: The host's network interfaces. The installer knows the host by their MAC addresses.
internalJoinSubnet: A network inside OVN-Kubernetes. Set it if your site uses the default, 100.64.0.0/16.
ipFamily: Whether the cluster has IPv6 too, and which family comes first.
loadBalancer: Who balances the API and the ingress.
loadBalancer.type: With UserManaged, the VIPs are those of your own load balancer, and may lie anywhere.
macAddress: Six bytes, such as 52:54:00:12:34:56.
machineCIDR: The old spelling of machineNetwork.
machineNetwork: The networks that the nodes' own addresses lie in. The default is 10.0.0.0/16.
memoryMB: The memory of each machine, in MiB.
metadata: Holds the cluster's name.
metadata.name: The cluster's name, and the first part of its domain. It has at most 54 characters.
minimalISO: Makes a small image, which fetches its root file system when it boots.
mirrors: The repositories to try first, in this order.
networkConfig: The host's static network settings, in nmstate's format. The installer checks them with nmstatectl.
networking: The addresses of machines, pods and services. No two of these networks may overlap.
networking.type: The old spelling of networkType.
networks: The port groups that each machine is attached to.
networkType: The network plugin. Any other than OVNKubernetes needs its own manifests.
none: No integration. You provide the machines, the load balancers and DNS. Write it with {} after the colon.
noProxy: Addresses, networks and domains to reach directly, with only commas between. A leading dot means all below.
operatorPublishingStrategy: Which of the API and the ingress is internal, when publish is Mixed.
osImageStream: The version of RHEL that the nodes run.
platform: Where the machines run. A cluster has exactly one platform, and a pool may have settings for it.
provisioningDHCPRange: The first and the last address that DHCP hands out, with a comma between.
provisioningNetwork: Managed runs DHCP and PXE on a network of its own. With Disabled, hosts boot from virtual media.
provisioningNetworkCIDR: The network for PXE boots. The default is 172.22.0.0/24.
proxy: The proxy for all of the cluster's requests to the outside.
publish: Whether the API and the ingress can be reached from the internet.
pullSecret: The registries' credentials, as JSON in single quotes. Keep a placeholder here in git.
region: Where the cluster runs.
rendezvousIP: The address of the control plane node that runs the install.
replicas: How many machines the pool has. The default is 3. Without workers, the control plane runs workloads.
role: What the host becomes.
rootDeviceHints: Picks the disk to install on. All on it is lost.
serviceCIDR: The old spelling of serviceNetwork.
serviceNetwork: The network of the Services' addresses, one for each IP family. The default is 172.30.0.0/16.
source: The repository that is mirrored, with no tag or digest.
sourcePolicy: Whether a node may fall back on the source when no mirror answers.
sshKey: A public key for the user core on every node.
userTags: Tags for all that the cluster creates.
vcenters: The vCenters, with their credentials.
vsphere: VMware vSphere.
zones: The zones, or on vSphere the failure domains, that the machines are spread over.
