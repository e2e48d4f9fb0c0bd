---
name: amd-by-option
about: AMD has its own arguments, ahead of the common ones.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
      workloadHints: {highPowerConsumption: true}
args: [render, in, --release, "4.22", --processor, amd, -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        tuning:
          processor: amd
          processorFrom: chosen
          kernelArguments: [skew_tick=1, tsc=reliable, rcupdate.rcu_normal_after_boot=1, nohz=on, rcu_nocbs=2-7,
            tuned.non_isolcpus=00000003, "systemd.cpu_affinity=0,1", iommu=pt, amd_pstate=guided,
            tsc=reliable, nmi_watchdog=0, mce=off, processor.max_cstate=1, idle=poll,
            "isolcpus=managed_irq,2-7", nohz_full=2-7, nosoftlockup, skew_tick=1,
            rcutree.kthread_prio=11]
---
name: skylake-by-pool
about: slipway.yaml can name a processor for each pool.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
  in/slipway.yaml: |
    format: 1
    processor: {worker: intel-skylake}
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools: {$contains: [{name: worker, tuning: {kernelArguments: {$contains: [intel_pstate=disable]}}}]}
---
name: processor-misspelt
about: The setting takes four names.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
  in/slipway.yaml: |
    format: 1
    processor: epyc
args: [render, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: settings-invalid, line: 2}]}
---
name: arm-in-4.18
about: Only 4.18 bypasses the IOMMU on Arm.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
args: [render, in, --release, "4.18", --processor, arm, -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        tuning:
          processor: arm
          kernelArguments: [skew_tick=1, tsc=reliable, rcupdate.rcu_normal_after_boot=1, nohz=on, rcu_nocbs=2-7,
            tuned.non_isolcpus=00000003, "systemd.cpu_affinity=0,1", iommu.passthrough=1,
            "isolcpus=managed_irq,2-7", nohz_full=2-7, nosoftlockup, skew_tick=1,
            rcutree.kthread_prio=11]
---
name: intel-in-5.0
about: Intel comes first, ticks always stop, and OVS-DPDK CPUs are isolated too.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast, annotations: {kubeletconfig.experimental: '{"cpuManagerPolicyOptions": {"strict-cpu-reservation": "true"}}'}}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, ovsDpdk: 2-3, isolated: 4-7}
args: [render, in, --release, "5.0", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        tuning:
          processorFrom: assumed
          kernelArguments: [skew_tick=1, tsc=reliable, rcupdate.rcu_normal_after_boot=1, nohz=on, rcu_nocbs=2-7,
            tuned.non_isolcpus=00000003, "systemd.cpu_affinity=0,1", intel_iommu=on, iommu=pt,
            tsc=reliable, nmi_watchdog=0, mce=off, intel_pstate=active, nohz_full=2-7, skew_tick=1,
            "isolcpus=managed_irq,2-7", nosoftlockup, rcutree.kthread_prio=11, "irqaffinity=0-1,4-7"]
---
name: frequencies-on-the-assumed-processor
about: The edit would reboot AMD and Skylake nodes.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
  new/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
      hardwareTuning: {isolatedCpuFreq: 2500000, reservedCpuFreq: 2800000}
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: profile-not-modelled, severity: warning}]}
---
name: frequencies-on-amd
about: With the processor chosen, the reboot is certain.
source: model-labelled
files:
  old/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
  new/a.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata: {name: fast}
    spec:
      nodeSelector: {node-role.kubernetes.io/worker: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
      hardwareTuning: {isolatedCpuFreq: 2500000, reservedCpuFreq: 2800000}
args: [diff, old, new, --release, "4.22", --fail-on, reboot, --processor, amd, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: disruption-not-allowed, line: 7}]}
