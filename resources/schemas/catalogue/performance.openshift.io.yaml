# Written by "slipway catalogue". Do not edit it.
PerformanceProfile:
  spec: {of: PerformanceProfile.spec}
  status: {of: PerformanceProfile.status}
PerformanceProfile.cpu:
  balanceIsolated: {is: flag}
  isolated: {is: text, required: true}
  offlined: {is: text}
  reserved: {is: text}
PerformanceProfile.cpu2:
  balanceIsolated: {is: flag}
  isolated: {is: text}
  reserved: {is: text}
PerformanceProfile.cpu3:
  balanceIsolated: {is: flag}
  isolated: {is: text, required: true}
  offlined: {is: text}
  ovsDpdk: {in: 5.0+, is: text}
  reserved: {is: text, required: true}
  shared: {is: text}
PerformanceProfile.devices:
  deviceID: {is: text}
  interfaceName: {is: text}
  vendorID: {is: text}
PerformanceProfile.hardwareTuning:
  isolatedCpuFreq: {is: int}
  reservedCpuFreq: {is: int}
PerformanceProfile.hugepages:
  defaultHugepagesSize: {is: text}
  pages: {is: list, of: PerformanceProfile.pages, items: {}}
PerformanceProfile.net:
  devices: {is: list, of: PerformanceProfile.devices, items: {}}
  userLevelNetworking: {is: flag}
PerformanceProfile.numa:
  topologyPolicy: {is: text}
PerformanceProfile.pages:
  count: {is: int}
  node: {is: int}
  size: {is: text}
PerformanceProfile.realTimeKernel:
  enabled: {is: flag}
PerformanceProfile.spec:
  additionalKernelArgs: {is: list, items: {is: text}}
  cpu: {of: PerformanceProfile.cpu, required: true}
  globallyDisableIrqLoadBalancing: {is: flag}
  hardwareTuning: {of: PerformanceProfile.hardwareTuning}
  hugepages: {of: PerformanceProfile.hugepages}
  machineConfigLabel: {entries: {is: text}}
  machineConfigPoolSelector: {entries: {is: text}}
  net: {of: PerformanceProfile.net}
  nodeSelector: {required: true, entries: {is: text}}
  numa: {of: PerformanceProfile.numa}
  realTimeKernel: {of: PerformanceProfile.realTimeKernel}
  workloadHints: {of: PerformanceProfile.workloadHints}
PerformanceProfile.spec2:
  additionalKernelArgs: {is: list, items: {is: text}}
  cpu: {of: PerformanceProfile.cpu2}
  hugepages: {of: PerformanceProfile.hugepages}
  machineConfigLabel: {entries: {is: text}}
  machineConfigPoolSelector: {entries: {is: text}}
  nodeSelector: {entries: {is: text}}
  numa: {of: PerformanceProfile.numa}
  realTimeKernel: {of: PerformanceProfile.realTimeKernel}
PerformanceProfile.spec3:
  additionalKernelArgs: {is: list, items: {is: text}}
  cpu: {of: PerformanceProfile.cpu3, required: true}
  globallyDisableIrqLoadBalancing: {is: flag}
  hardwareTuning: {of: PerformanceProfile.hardwareTuning}
  hugepages: {of: PerformanceProfile.hugepages}
  kernelPageSize: {is: text, default: 4k}
  machineConfigLabel: {entries: {is: text}}
  machineConfigPoolSelector: {entries: {is: text}}
  net: {of: PerformanceProfile.net}
  nodeSelector: {required: true, entries: {is: text}}
  numa: {of: PerformanceProfile.numa}
  realTimeKernel: {of: PerformanceProfile.realTimeKernel}
  workloadHints: {of: PerformanceProfile.workloadHints2}
PerformanceProfile.status:
  conditions: {is: list, of: operators.coreos.com/Subscription.conditions, items: {}}
  runtimeClass: {is: text}
  tuned: {is: text}
PerformanceProfile.workloadHints:
  highPowerConsumption: {is: flag}
  perPodPowerManagement: {is: flag}
  realTime: {is: flag, default: true}
PerformanceProfile.workloadHints2:
  highPowerConsumption: {is: flag}
  mixedCpus: {is: flag}
  perPodPowerManagement: {is: flag}
  realTime: {is: flag, default: true}
PerformanceProfile2:
  spec: {of: PerformanceProfile.spec2}
  status: {of: PerformanceProfile.status}
PerformanceProfile3:
  spec: {of: PerformanceProfile.spec3}
  status: {of: PerformanceProfile.status}
