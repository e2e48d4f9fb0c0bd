# The manifests that Add Manifest offers, by file. In them, X.Y.Z becomes the workspace's release.
# Each answer to `asks` replaces its example in the file. With `usual`, the example is offered as the answer.
featuregate: {title: FeatureGate, topology: standalone}
pool:
  title: MachineConfigPool
  topology: standalone
  asks:
    Name: {form: name, example: infra}
node-config: {title: Node Config, topology: standalone}
disruption-policy: {title: Node Disruption Policy, topology: standalone}
hostedcluster: {title: HostedCluster, topology: hosted}
nodepool:
  title: NodePool
  topology: hosted
  asks:
    Name: {form: name, example: custom}
    Nodes: {form: number, example: "2", usual: true}
kubeletconfig:
  title: KubeletConfig
  asks:
    Pool: &pool {form: pool, example: worker}
    Pods on a node: {form: number, example: "250", usual: true}
runtimeconfig:
  title: ContainerRuntimeConfig
  asks:
    Pool: *pool
performanceprofile:
  title: PerformanceProfile
  asks:
    Pool: *pool
    Reserved CPUs: {form: cpus, example: 0-1}
    Isolated CPUs: {form: cpus, example: 2-7}
mirrors:
  title: Image Mirrors
  asks:
    Source: {form: image, example: registry.example.com/products}
    Mirror: {form: image, example: mirror.example.com/products}
timeservers:
  title: Time Servers
  asks:
    Pool: *pool
    Time server: {form: word, example: ntp.example.com}
hugepages:
  title: Huge Pages
  asks:
    Pool: *pool
    Size of a page: {form: pageSize, example: 2M, usual: true}
    Pages on a node: {form: number, example: "512"}
proxy:
  title: Proxy
  topology: standalone
  asks:
    Proxy: {form: url, example: "http://proxy.example.com:3128"}
    Not for: {form: hosts, example: .internal.example.com}
ingresscontroller:
  title: IngressController
  asks:
    Name: {form: name, example: internal}
    Domain: {form: word, example: internal.example.com}
operator:
  title: Operator
  asks:
    Package: {form: word, example: kubernetes-nmstate-operator}
    Namespace: {form: name, example: openshift-nmstate}
    Channel: {form: word, example: stable, usual: true}
    Catalog: {form: word, example: redhat-operators, usual: true}
workload:
  title: Deployment and Namespace
  asks:
    Name: {form: name, example: web}
    Namespace: {form: name, example: example}
    Image: {form: image, example: "registry.example.com/web:1.0"}
