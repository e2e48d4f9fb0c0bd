# The manifests that Add Manifest offers, by file. In them, X.Y.Z becomes the workspace's release.
featuregate: {title: FeatureGate, topology: standalone}
pool: {title: MachineConfigPool, topology: standalone}
node-config: {title: Node Config, topology: standalone}
disruption-policy: {title: Node Disruption Policy, topology: standalone}
hostedcluster: {title: HostedCluster, topology: hosted}
nodepool: {title: NodePool, topology: hosted}
kubeletconfig: {title: KubeletConfig}
runtimeconfig: {title: ContainerRuntimeConfig}
performanceprofile: {title: PerformanceProfile}
mirrors: {title: Image Mirrors}
timeservers: {title: Time Servers}
hugepages: {title: Huge Pages}
proxy: {title: Proxy, topology: standalone}
ingresscontroller: {title: IngressController}
operator: {title: Operator}
workload: {title: Deployment and Namespace}
