# The Node Tuning Operator in the oldest covered release. core/release/tuningfacts.h says what each flag means.
tuning:
  rpsFollowsRealTimeHint: true
  armBypassesIommu: true
  fixesIntelOrder: true
  controlPlaneLabel: node-role.kubernetes.io/master

# The profiles that come with TuneD 2.24, as far as they lead to kernel arguments.
tunedProfiles:
  network-latency:
    bootloader:
      cmdline_network_latency: skew_tick=1 tsc=reliable rcupdate.rcu_normal_after_boot=1
  cpu-partitioning:
    main: {include: network-latency}
    variables:
      isolated_cores: ${f:calc_isolated_cores:1}
      isolated_cores_expanded: ${f:cpulist_unpack:${isolated_cores}}
      isolated_cpumask: ${f:cpulist2hex:${isolated_cores}}
      not_isolated_cores_expanded: ${f:cpulist_invert:${isolated_cores}}
      isolated_cores_online_expanded: ${f:cpulist_online:${isolated_cores}}
      not_isolated_cores_online_expanded: ${f:cpulist_online:${not_isolated_cores_expanded}}
      not_isolated_cpumask: ${f:cpulist2hex:${not_isolated_cores_expanded}}
      no_balance_cores: ""
      cmd_isolcpus: "${f:regex_search_ternary:${no_balance_cores}:[0-9]: isolcpus=${no_balance_cores}:}"
    bootloader:
      cmdline_cpu_part: +nohz=on${cmd_isolcpus} nohz_full=${isolated_cores} rcu_nocbs=${isolated_cores}
        tuned.non_isolcpus=${not_isolated_cpumask} intel_pstate=disable nosoftlockup
  cpu-partitioning-powersave:
    main: {include: cpu-partitioning}
    bootloader:
      cmdline_cpu_part: +nohz=on${cmd_isolcpus} nohz_full=${isolated_cores} rcu_nocbs=${isolated_cores}
        tuned.non_isolcpus=${not_isolated_cpumask} intel_pstate=passive nosoftlockup
  realtime:
    main: {include: network-latency}
    variables:
      isolated_cores: ${f:calc_isolated_cores:1}
      not_isolated_cpumask: ${f:cpulist2hex_invert:${isolated_cores}}
      isolated_cores_expanded: ${f:cpulist_unpack:${isolated_cores}}
      isolated_cpumask: ${f:cpulist2hex:${isolated_cores}}
      isolated_cores_online_expanded: ${f:cpulist_online:${isolated_cores}}
      isolate_managed_irq: "Y"
      managed_irq: '${f:regex_search_ternary:${isolate_managed_irq}:\b[yY1tT]\b:managed_irq,domain,:}'
    bootloader:
      cmdline_realtime: +isolcpus=${managed_irq}${isolated_cores} intel_pstate=disable nosoftlockup
  realtime-virtual-guest:
    main: {include: realtime}
    variables:
      non_isolated_cores: ${f:cpulist_invert:${isolated_cores}}
    bootloader:
      cmdline_rvg: +nohz=on nohz_full=${isolated_cores} rcu_nocbs=${isolated_cores} irqaffinity=${non_isolated_cores}
  realtime-virtual-host:
    main: {include: realtime}
    variables:
      non_isolated_cores: ${f:cpulist_invert:${isolated_cores}}
    bootloader:
      cmdline_rvh: +nohz=on nohz_full=${isolated_cores} rcu_nocbs=${isolated_cores} irqaffinity=${non_isolated_cores}
  intel-sst:
    bootloader: {cmdline_intel_sst: -intel_pstate=disable}
  sap-hana-kvm-guest:
    bootloader: {cmdline_saphana: skew_tick=1}
  aws:
    bootloader: {cmdline: +net.ifnames=0 nvme_core.io_timeout=4294967295}
    bootloader.thunderx: {type: bootloader, uname_regex: aarch64, cmdline: +iommu.strict=0}
  openshift:
    main:
      include: -provider-${f:exec:cat:/var/lib/ocp-tuned/provider}
  openshift-control-plane:
    main: {include: openshift}
  openshift-node:
    main: {include: openshift}
  accelerator-performance: {}
  atomic-guest: {}
  atomic-host: {}
  balanced: {}
  balanced-battery: {}
  default: {}
  desktop: {}
  enterprise-storage: {}
  hpc-compute: {}
  latency-performance: {}
  mssql: {}
  network-throughput: {}
  optimize-serial-console: {}
  oracle: {}
  postgresql: {}
  powersave: {}
  sap-hana: {}
  sap-netweaver: {}
  spectrumscale-ece: {}
  throughput-performance: {}
  virtual-guest: {}
  virtual-host: {}
