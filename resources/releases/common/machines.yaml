# The machine facts that the oldest release starts from. docs/releases.md describes the format.
ignitionVersions: ["2.0.0", "2.1.0", "2.2.0", "3.0.0", "3.1.0", "3.2.0", "3.3.0", "3.4.0"]
extensions: [ipsec, kerberos, kernel-devel, sandboxed-containers, sysstat, usbguard, wasm]
kernelTypes: [default, realtime, 64k-pages]
searchRegistries: [registry.access.redhat.com, docker.io]
registriesSettings: ["short-name-mode = \"\""]
templateRoles: [master, worker]
templatePlatforms: [AWS, Azure, BareMetal, GCP, KubeVirt, Nutanix, OpenStack, oVirt, PowerVS, VSphere]
templateTopologies: [SingleReplica]
onPremisesPlatforms: [BareMetal, Nutanix, OpenStack, oVirt, VSphere]

cgroupArguments:
  v2: [systemd.unified_cgroup_hierarchy=1, "cgroup_no_v1=\"all\"", psi=0]
  v1: [systemd.unified_cgroup_hierarchy=0, systemd.legacy_systemd_cgroup_controller=1]

nodeStatusUpdateFrequency:
  Default: 10s
  MediumUpdateAverageReaction: 20s
  LowUpdateSlowReaction: 1m0s

tlsProfiles:
  Old:
    minVersion: VersionTLS10
    ciphers:
      - TLS_AES_128_GCM_SHA256
      - TLS_AES_256_GCM_SHA384
      - TLS_CHACHA20_POLY1305_SHA256
      - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
      - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
      - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
      - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
      - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
      - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
      - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256
      - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256
      - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA
      - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
      - TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
      - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
      - TLS_RSA_WITH_AES_128_GCM_SHA256
      - TLS_RSA_WITH_AES_256_GCM_SHA384
      - TLS_RSA_WITH_AES_128_CBC_SHA256
      - TLS_RSA_WITH_AES_128_CBC_SHA
      - TLS_RSA_WITH_AES_256_CBC_SHA
      - TLS_RSA_WITH_3DES_EDE_CBC_SHA
  Intermediate:
    minVersion: VersionTLS12
    ciphers:
      - TLS_AES_128_GCM_SHA256
      - TLS_AES_256_GCM_SHA384
      - TLS_CHACHA20_POLY1305_SHA256
      - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
      - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
      - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
      - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
      - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
      - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  Modern:
    minVersion: VersionTLS13
    ciphers: [TLS_AES_128_GCM_SHA256, TLS_AES_256_GCM_SHA384, TLS_CHACHA20_POLY1305_SHA256]

cipherNames:
  TLS_AES_128_GCM_SHA256: TLS_AES_128_GCM_SHA256
  TLS_AES_256_GCM_SHA384: TLS_AES_256_GCM_SHA384
  TLS_CHACHA20_POLY1305_SHA256: TLS_CHACHA20_POLY1305_SHA256
  ECDHE-ECDSA-AES128-GCM-SHA256: TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  ECDHE-RSA-AES128-GCM-SHA256: TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  ECDHE-ECDSA-AES256-GCM-SHA384: TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  ECDHE-RSA-AES256-GCM-SHA384: TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  ECDHE-ECDSA-CHACHA20-POLY1305: TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  ECDHE-RSA-CHACHA20-POLY1305: TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  ECDHE-ECDSA-AES128-SHA256: TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256
  ECDHE-RSA-AES128-SHA256: TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256
  AES128-GCM-SHA256: TLS_RSA_WITH_AES_128_GCM_SHA256
  AES256-GCM-SHA384: TLS_RSA_WITH_AES_256_GCM_SHA384
  AES128-SHA256: TLS_RSA_WITH_AES_128_CBC_SHA256
  ECDHE-ECDSA-AES128-SHA: TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA
  ECDHE-RSA-AES128-SHA: TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
  ECDHE-ECDSA-AES256-SHA: TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
  ECDHE-RSA-AES256-SHA: TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
  AES128-SHA: TLS_RSA_WITH_AES_128_CBC_SHA
  AES256-SHA: TLS_RSA_WITH_AES_256_CBC_SHA
  DES-CBC3-SHA: TLS_RSA_WITH_3DES_EDE_CBC_SHA

kubeletFields:
  apiVersion: string
  kind: string
  enableServer: bool pointer
  staticPodPath: string
  podLogsDir: string
  syncFrequency: duration always
  fileCheckFrequency: duration always
  httpCheckFrequency: duration always
  staticPodURL: string
  staticPodURLHeader: map of list of string
  address: string
  port: int32
  readOnlyPort: int32
  tlsCertFile: string
  tlsPrivateKeyFile: string
  tlsCipherSuites: list of string
  tlsMinVersion: string
  rotateCertificates: bool
  serverTLSBootstrap: bool
  authentication: object always
  authentication.x509: object always
  authentication.x509.clientCAFile: string
  authentication.webhook: object always
  authentication.webhook.enabled: bool pointer
  authentication.webhook.cacheTTL: duration always
  authentication.anonymous: object always
  authentication.anonymous.enabled: bool pointer
  authorization: object always
  authorization.mode: string
  authorization.webhook: object always
  authorization.webhook.cacheAuthorizedTTL: duration always
  authorization.webhook.cacheUnauthorizedTTL: duration always
  registryPullQPS: int32 pointer
  registryBurst: int32
  eventRecordQPS: int32 pointer
  eventBurst: int32
  enableDebuggingHandlers: bool pointer
  enableContentionProfiling: bool
  healthzPort: int32 pointer
  healthzBindAddress: string
  oomScoreAdj: int32 pointer
  clusterDomain: string
  clusterDNS: list of string
  streamingConnectionIdleTimeout: duration always
  nodeStatusUpdateFrequency: duration always
  nodeStatusReportFrequency: duration always
  nodeLeaseDurationSeconds: int32
  imageMinimumGCAge: duration always
  imageMaximumGCAge: duration always
  imageGCHighThresholdPercent: int32 pointer
  imageGCLowThresholdPercent: int32 pointer
  volumeStatsAggPeriod: duration always
  kubeletCgroups: string
  systemCgroups: string
  cgroupRoot: string
  cgroupsPerQOS: bool pointer
  cgroupDriver: string
  cpuManagerPolicy: string
  cpuManagerPolicyOptions: map of string
  cpuManagerReconcilePeriod: duration always
  memoryManagerPolicy: string
  topologyManagerPolicy: string
  topologyManagerScope: string
  topologyManagerPolicyOptions: map of string
  qosReserved: map of string
  runtimeRequestTimeout: duration always
  hairpinMode: string
  maxPods: int32
  podCIDR: string
  podPidsLimit: int64 pointer
  resolvConf: string pointer
  runOnce: bool
  cpuCFSQuota: bool pointer
  cpuCFSQuotaPeriod: duration pointer
  nodeStatusMaxImages: int32 pointer
  maxOpenFiles: int64
  contentType: string
  kubeAPIQPS: int32 pointer
  kubeAPIBurst: int32
  serializeImagePulls: bool pointer
  maxParallelImagePulls: int32 pointer
  evictionHard: map of string
  evictionSoft: map of string
  evictionSoftGracePeriod: map of string
  evictionPressureTransitionPeriod: duration always
  evictionMaxPodGracePeriod: int32
  evictionMinimumReclaim: map of string
  podsPerCore: int32
  enableControllerAttachDetach: bool pointer
  protectKernelDefaults: bool
  makeIPTablesUtilChains: bool pointer
  iptablesMasqueradeBit: int32 pointer
  iptablesDropBit: int32 pointer
  featureGates: map of bool
  failSwapOn: bool pointer
  memorySwap: object always
  memorySwap.swapBehavior: string
  containerLogMaxSize: string
  containerLogMaxFiles: int32 pointer
  containerLogMaxWorkers: int32 pointer
  containerLogMonitorInterval: duration pointer
  configMapAndSecretChangeDetectionStrategy: string
  systemReserved: map of string
  kubeReserved: map of string
  reservedSystemCPUs: string
  showHiddenMetricsForVersion: string
  systemReservedCgroup: string
  kubeReservedCgroup: string
  enforceNodeAllocatable: list of string
  allowedUnsafeSysctls: list of string
  volumePluginDir: string
  providerID: string
  kernelMemcgNotification: bool
  logging: object always
  logging.format: string
  logging.flushFrequency: durationOrNanoseconds always
  logging.verbosity: uint32 always
  logging.vmodule: list of object
  logging.vmodule.filePattern: string always
  logging.vmodule.verbosity: uint32 always
  logging.options: object always
  logging.options.text: object always
  logging.options.text.splitStream: bool
  logging.options.text.infoBufferSize: quantity always
  logging.options.json: object always
  logging.options.json.splitStream: bool
  logging.options.json.infoBufferSize: quantity always
  enableSystemLogHandler: bool pointer
  enableSystemLogQuery: bool pointer
  shutdownGracePeriod: duration always
  shutdownGracePeriodCriticalPods: duration always
  shutdownGracePeriodByPodPriority: list of object
  shutdownGracePeriodByPodPriority.priority: int32 always
  shutdownGracePeriodByPodPriority.shutdownGracePeriodSeconds: int64 always
  reservedMemory: list of object
  reservedMemory.numaNode: int32 always
  reservedMemory.limits: map of quantity always
  enableProfilingHandler: bool pointer
  enableDebugFlagsHandler: bool pointer
  seccompDefault: bool pointer
  memoryThrottlingFactor: float pointer
  registerWithTaints: list of object
  registerWithTaints.key: string always
  registerWithTaints.value: string
  registerWithTaints.effect: string always
  registerWithTaints.timeAdded: time pointer
  registerNode: bool pointer
  tracing: object pointer
  tracing.endpoint: string pointer
  tracing.samplingRatePerMillion: int32 pointer
  localStorageCapacityIsolation: bool pointer
  containerRuntimeEndpoint: string always
  imageServiceEndpoint: string
  failCgroupV1: bool pointer

kubeletDefaults:
  all:
    kind: KubeletConfiguration
    apiVersion: kubelet.config.k8s.io/v1beta1
    authentication:
      x509:
        clientCAFile: /etc/kubernetes/kubelet-ca.crt
      anonymous:
        enabled: false
    cgroupDriver: systemd
    cgroupRoot: /
    clusterDomain: cluster.local
    containerLogMaxSize: 50Mi
    enableSystemLogQuery: true
    maxPods: 250
    kubeAPIQPS: 50
    kubeAPIBurst: 100
    podPidsLimit: 4096
    protectKernelDefaults: true
    rotateCertificates: true
    serializeImagePulls: false
    staticPodPath: /etc/kubernetes/manifests
    systemCgroups: /system.slice
    nodeStatusUpdateFrequency: 10s
    nodeStatusReportFrequency: 5m
    serverTLSBootstrap: true

nodeSizingText:
  master: "NODE_SIZING_ENABLED=false\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi"
  worker: "NODE_SIZING_ENABLED=false\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi"
  hostedWorker: "NODE_SIZING_ENABLED=false\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi"

baseTemplate:
  all:
    /usr/local/bin/nm-clean-initrd-state.sh: file 0755
    /etc/NetworkManager/conf.d/01-ipv6.conf: file 0644
    /etc/NetworkManager/conf.d/20-keyfiles.conf: file 0644
    /etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt: file 0600 from trustBundle
    /etc/kubernetes/apiserver-url.env: file 0644 from apiServer
    /etc/audit/rules.d/mco-audit-quiet-containers.rules: file 0644
    /etc/NetworkManager/dispatcher.d/99-esp-offload: file 0744
    /etc/tmpfiles.d/cleanup-cni.conf: file 0644
    /usr/local/bin/configure-ovs.sh: file 0755
    /etc/containers/storage.conf: file 0644
    /etc/docker/certs.d/.create: file 0600
    /etc/mco/proxy.env: file 0644 from httpProxy httpsProxy noProxy
    /etc/systemd/system.conf.d/10-default-env-godebug.conf: file 0644
    /etc/systemd/system.conf.d/10-default-timeout-stop.conf: file 0644
    /etc/NetworkManager/dispatcher.d/99-gcp-disable-idpf-tx-checksum-off: file 0744
    /etc/modules-load.d/iptables.conf: file 0644
    /etc/node-sizing-enabled.env: file 0644
    /usr/local/sbin/dynamic-system-reserved-calc.sh: file 0755
    /etc/systemd/system.conf.d/kubelet-cgroups.conf: file 0644
    /etc/systemd/system/kubelet.service.d/20-logging.conf: file 0644
    /etc/NetworkManager/conf.d/sdn.conf: file 0644
    /usr/local/bin/nmstate-configuration.sh: file 0755
    /etc/nmstate/nmstate.conf: file 0644
    /etc/NetworkManager/dispatcher.d/pre-up.d/10-ofport-request.sh: file 0755 from networkType
    /etc/machine-config-daemon/generate_podman_policy_args.sh: file 0755
    /var/lib/kubelet/config.json: file 0600 from pullSecret
    /etc/sysctl.d/arp.conf: file 0644
    /etc/sysctl.d/gc-thresh.conf: file 0644
    /etc/sysctl.d/inotify.conf: file 0644
    /etc/sysctl.d/enable-userfaultfd.conf: file 0644
    /etc/sysctl.d/vm-max-map.conf: file 0644
    /usr/local/bin/mco-hostname: file 0755
    /etc/kubernetes/kubelet-plugins/volume/exec/.dummy: file 0755
    /etc/NetworkManager/dispatcher.d/99-vsphere-disable-tx-udp-tnl: file 0744
    /usr/local/bin/ipsec-connect-wait.sh: file 0755
    /usr/local/bin/wait-for-primary-ip.sh: file 0755
    NetworkManager-clean-initrd-state.service: unit text enabled
    crio.service: unit 01-kubens.conf 10-mco-default-env.conf:proxy 10-mco-profile-unix-socket.conf 05-mco-ordering.conf 10-mco-default-madv.conf
    docker.socket: unit mco-disabled.conf
    firstboot-osupdate.target: unit text enabled
    ipsec.service: unit 01-after-configure-ovs.conf
    kubelet-auto-node-size.service: unit text enabled
    kubelet-dependencies.target: unit text
    kubelet.service: unit 01-kubens.conf 10-mco-default-env.conf:proxy 10-mco-default-madv.conf
    kubens.service: unit text disabled
    machine-config-daemon-firstboot.service: unit text enabled from proxy
    machine-config-daemon-pull.service: unit text enabled from proxy
    nmstate-configuration.service: unit text enabled from proxy
    nmstate.service: unit text enabled
    node-valid-hostname.service: unit text enabled
    nodeip-configuration.service: unit text enabled:noPlatform|singleNode&externalCloud from ipv6First networkType proxy
    openvswitch.service: unit enabled:ovn
    ovs-configuration.service: unit text enabled:ovn from networkType
    ovs-vswitchd.service: unit 10-ovs-vswitchd-restart.conf
    ovsdb-server.service: unit enabled:ovn 10-ovsdb-restart.conf
    wait-for-ipsec-connect.service: unit text enabled
    wait-for-primary-ip.service: unit text enabled from proxy
    zincati.service: unit mco-disabled.conf
    /usr/local/bin/mtu-migration.sh: file 0755 if:mtuMigration
    mtu-migration.service: unit text enabled if:mtuMigration from networkType mtuMigration
  master:
    /usr/local/bin/recover-kubeconfig.sh: file 0755
    rpm-ostreed.service: unit 10-mco-default-env.conf:proxy mco-controlplane-nice.conf
  worker:
    rpm-ostreed.service: unit 10-mco-default-env.conf:proxy
  on-prem:
    /etc/NetworkManager/dispatcher.d/30-resolv-prepender: file 0755 from hasVips
    /etc/keepalived/monitor.conf: file 0644
    /usr/local/bin/configure-ip-forwarding.sh: file 0755
    /etc/kubernetes/static-pod-resources/coredns/Corefile.tmpl: file 0644 from baseDomain ingressVips apiVips
    /etc/kubernetes/manifests/coredns.yaml: file 0644 if:hasVips from apiVips ingressVips
    /etc/kubernetes/disabled-manifests/coredns.yaml: file 0644 if:!hasVips from apiVips ingressVips
    /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl: file 0644 from dualStackOpenStack
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_default_ingress.sh.tmpl: file 0755
    /etc/kubernetes/manifests/keepalived.yaml: file 0644 if:managedLoadBalancer from apiVips ingressVips
    /etc/kubernetes/disabled-manifests/keepalived.yaml: file 0644 if:!managedLoadBalancer from apiVips ingressVips
    /usr/local/bin/resolv-prepender.sh: file 0755 from httpProxy httpsProxy noProxy managedLoadBalancer apiVips ingressVips baseDomain
    /usr/local/bin/wait-for-br-ex-up.sh: file 0755
    kubelet.service: unit 10-mco-on-prem-wait-resolv.conf:hasVips
    nodeip-configuration.service: unit text enabled:hasVips from managedLoadBalancer ipv6First apiVips ingressVips proxy
    on-prem-resolv-prepender.path: unit text enabled:hasVips
    on-prem-resolv-prepender.service: unit text disabled
    wait-for-br-ex-up.service: unit text enabled:hasVips&ovn
  on-prem/master:
    /etc/kubernetes/static-pod-resources/haproxy/haproxy.cfg.tmpl: file 0644
    /etc/kubernetes/manifests/haproxy.yaml: file 0644 if:managedLoadBalancer from baseDomain apiVips
    /etc/kubernetes/disabled-manifests/haproxy.yaml: file 0644 if:!managedLoadBalancer from baseDomain apiVips
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_mcs_script.sh.tmpl: file 0755
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_ocp_script_both.sh.tmpl: file 0755
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_ocp_script.sh.tmpl: file 0755
  cloud-dns:
    /etc/kubernetes/static-pod-resources/coredns/Corefile.tmpl: file 0644 from baseDomain ingressLoadBalancers apiLoadBalancers internalLoadBalancers
    /etc/kubernetes/manifests/coredns.yaml: file 0644 if:internalLoadBalancers from apiLoadBalancers internalLoadBalancers ingressLoadBalancers
    /etc/kubernetes/disabled-manifests/coredns.yaml: file 0644 if:!internalLoadBalancers from apiLoadBalancers internalLoadBalancers ingressLoadBalancers
  AWS:
    /etc/kubernetes/credential-providers/ecr-credential-provider.yaml: file 0644
    /usr/local/bin/aws-kubelet-nodename: file 0755
    /usr/local/bin/aws-kubelet-providerid: file 0755
    aws-kubelet-nodename.service: unit text enabled
    aws-kubelet-providerid.service: unit text enabled
    kubelet.service: unit 20-node-env.conf
  Azure:
    /etc/kubernetes/credential-providers/acr-credential-provider.yaml: file 0644
    ovs-configuration.service: unit text enabled:ovn from networkType
  Azure/master:
    /etc/kubernetes/manifests/apiserver-watcher.yaml: file 0644 from apiServer
    /opt/libexec/openshift-azure-routes.sh: file 0755
    openshift-azure-routes.path: unit text enabled
    openshift-azure-routes.service: unit text disabled
  BareMetal:
    /etc/NetworkManager/conf.d/99-kni.conf: file 0644 from hasVips
    /var/lib/mco/nm-clean-initrd-state: file 0755
    /etc/NetworkManager/dispatcher.d/30-static-dhcp: file 0755 from networkType
    /etc/NetworkManager/dispatcher.d/30-static-dhcpv6: file 0755
  GCP:
    /etc/kubernetes/credential-providers/gcr-credential-provider.yaml: file 0644
    /etc/NetworkManager/conf.d/hostname.conf: file 0644
    /usr/local/bin/update-dns-server: file 0755
    gcp-hostname.service: unit text enabled
    gcp-update-dns.service: unit text enabled:clusterHostedDns
  GCP/master:
    /etc/kubernetes/manifests/apiserver-watcher.yaml: file 0644 from apiServer
    /opt/libexec/openshift-gcp-routes.sh: file 0755
    gcp-routes.service: unit mco-disabled.conf
    openshift-gcp-routes.service: unit text enabled:!clusterHostedDns
  KubeVirt:
    /etc/nmstate/001-nmstate-disable-ipv6-autoconf.yml: file 0644
    /etc/nmstate/002-nmstate-arp-proxy-ipv6-gw.yml: file 0644
    nodeip-configuration.service: unit text enabled from ipv6First networkType proxy
  Nutanix:
    /etc/NetworkManager/conf.d/99-nutanix.conf: file 0644 from hasVips
  OpenStack:
    /etc/NetworkManager/conf.d/99-openstack.conf: file 0644 from hasVips
    /etc/NetworkManager/conf.d/02-ipv6.conf: file 0644
    /usr/local/bin/openstack-kubelet-nodename: file 0755
    kubelet.service: unit 20-node-env.conf
    openstack-hostname.service: unit text enabled
    openstack-kubelet-nodename.service: unit text enabled from ipv6Only
  oVirt:
    /etc/NetworkManager/conf.d/99-ovirt.conf: file 0644 from hasVips
  PowerVS:
    powervs-hostname.service: unit text enabled
  VSphere:
    /etc/NetworkManager/conf.d/99-vsphere.conf: file 0644 from hasVips
    /usr/local/bin/vsphere-hostname.sh: file 0755
    nodeip-configuration-vsphere-upi.service: unit text enabled:!hasVips|singleNode from ipv6First proxy
    vsphere-hostname.service: unit text enabled
  SingleReplica:
    /etc/dnsmasq.conf: file 0644
  SingleReplica/master:
    /etc/NetworkManager/dispatcher.d/forcedns-rhel9-fix: file 0755

runtimeTemplate:
  all:
    /etc/containers/registries.conf: file 0644
    /etc/crio/crio.conf.d/00-default: file 0644
    /etc/machine-config-daemon/policy-for-old-podman.json: file 0644
    /etc/containers/policy.json: file 0644

kubeletTemplate:
  all:
    /etc/kubernetes/cloud.conf: file 0644 from cloudConfig
    /etc/kubernetes/crio-metrics-proxy.cfg: file 0644
    /etc/kubernetes/manifests/criometricsproxy.yaml: file 0644 from tlsCiphers tlsMinVersion
    /etc/kubernetes/kubelet.conf: file 0644
    /usr/local/bin/kubenswrapper: file 0755
    kubelet-cleanup.service: unit text enabled
    kubelet.service: unit text enabled from ipv6Only dualStack platform
  on-prem:
    kubelet.service: unit text enabled from ipv6Only dualStack platform
