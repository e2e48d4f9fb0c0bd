---
name: kargs-minimal
about: with no hints the real-time hint is on
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-hint-off
about: realTime false drops the tickless and watchdog arguments
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        realTime: false
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "intel_pstate=active"
---
name: kargs-realtime-kernel
about: the kernel type changes no argument
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      realTimeKernel:
        enabled: true
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: realtime
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-high-power-no-realtime
about: high power without it does not poll
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        highPowerConsumption: true
        realTime: false
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "processor.max_cstate=1"
            - "intel_idle.max_cstate=0"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "processor.max_cstate=1"
            - "intel_idle.max_cstate=0"
            - "intel_pstate=active"
---
name: kargs-per-pod-power
about: per-pod power management makes the P-state driver passive
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        perPodPowerManagement: true
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=passive"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=passive"
---
name: kargs-static-isolation
about: balanceIsolated false adds the domain flag
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
        balanceIsolated: false
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=domain,managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=domain,managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-unsorted-sets
about: isolated CPUs are written as sorted ranges
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 1,0
        isolated: 9-15,2,3,4-8
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=2-15"
            - "tuned.non_isolcpus=00000003"
            - "systemd.cpu_affinity=0,1"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,2-15"
            - "nohz_full=2-15"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=2-15"
            - "tuned.non_isolcpus=00000003"
            - "systemd.cpu_affinity=0,1"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,2-15"
            - "nohz_full=2-15"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-large-machine
about: a mask of five words
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 0-3,128-131
        isolated: 4-127,132-255
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-127,132-255"
            - "tuned.non_isolcpus=0000000f,00000000,00000000,00000000,0000000f"
            - "systemd.cpu_affinity=0,1,2,3,128,129,130,131"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-127,132-255"
            - "nohz_full=4-127,132-255"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-127,132-255"
            - "tuned.non_isolcpus=0000000f,00000000,00000000,00000000,0000000f"
            - "systemd.cpu_affinity=0,1,2,3,128,129,130,131"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-127,132-255"
            - "nohz_full=4-127,132-255"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-hugepages-two-sizes
about: sizes keep their order
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 2M
          count: 1024
        - size: 1G
          count: 16
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "hugepagesz=2M"
            - "hugepages=1024"
            - "hugepagesz=1G"
            - "hugepages=16"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "hugepagesz=2M"
            - "hugepages=1024"
            - "hugepagesz=1G"
            - "hugepages=16"
            - "intel_pstate=active"
---
name: kargs-hugepages-default-only
about: a default size without pages
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 2M
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=2M"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=2M"
            - "intel_pstate=active"
---
name: kargs-hugepages-numa-1g
about: pages of one NUMA node are no argument
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 1G
          count: 8
          node: 0
        - size: 1G
          count: 8
          node: 1
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "intel_pstate=active"
---
name: kargs-hugepages-numa-2m-and-global
about: unless 2M pages are asked for without a node too
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 2M
          count: 512
          node: 0
        - size: 2M
          count: 64
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "hugepagesz=2M"
            - "hugepages=64"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "hugepagesz=2M"
            - "hugepages=64"
            - "intel_pstate=active"
---
name: kargs-additional
about: "additional arguments come after the P-state; repeats stay, and blanks split"
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      additionalKernelArgs:
      - nosmt
      - audit=0 efi=runtime
      - skew_tick=1
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 1G
          count: 4
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "hugepagesz=1G"
            - "hugepages=4"
            - "intel_pstate=active"
            - nosmt
            - "audit=0"
            - "efi=runtime"
            - "skew_tick=1"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=1G"
            - "hugepagesz=1G"
            - "hugepages=4"
            - "intel_pstate=active"
            - nosmt
            - "audit=0"
            - "efi=runtime"
            - "skew_tick=1"
---
name: kargs-additional-variable
about: TuneD expands its variables in them
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      additionalKernelArgs:
      - nohz_full=${isolated_cores}
      workloadHints:
        realTime: false
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "intel_pstate=active"
            - "nohz_full=4-31"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "intel_pstate=active"
            - "nohz_full=4-31"
---
name: kargs-master
about: a profile for the control plane
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/master: ''
      realTimeKernel:
        enabled: true
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        spec:
          kernelType: realtime
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-master", labels: {machineconfiguration.openshift.io/role: master}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-node-has-more-cpus
about: "the housekeeping CPUs are all that are online and not isolated, not only the reserved"
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels:
        kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        node-role.kubernetes.io/worker: ''
    status:
      capacity:
        cpu: "16"
      nodeInfo:
        architecture: amd64
        kubeletVersion: v1.35.1
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-1"
        isolated: "2-11"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=2-11"
            - "tuned.non_isolcpus=0000f003"
            - "systemd.cpu_affinity=0,1,12,13,14,15"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,2-11"
            - "nohz_full=2-11"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=2-11"
            - "tuned.non_isolcpus=0000f003"
            - "systemd.cpu_affinity=0,1,12,13,14,15"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,2-11"
            - "nohz_full=2-11"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-arm-64k
about: an Arm node has no vendor arguments
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels:
        kubernetes.io/os: linux
        kubernetes.io/arch: arm64
        node-role.kubernetes.io/worker: ''
    status:
      capacity:
        cpu: "32"
      nodeInfo:
        architecture: arm64
        kubeletVersion: v1.35.1
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      kernelPageSize: 64k
      hugepages:
        defaultHugepagesSize: 512M
        pages:
        - size: 512M
          count: 32
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: "64k-pages"
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - nosoftlockup
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=512M"
            - "hugepagesz=512M"
            - "hugepages=32"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - nosoftlockup
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "default_hugepagesz=512M"
            - "hugepagesz=512M"
            - "hugepages=32"
---
name: kargs-tuned-alone
about: a Tuned with machineConfigLabels and a bootloader section
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node
          [bootloader]
          cmdline_huge=hugepagesz=2M hugepages=50
      recommend:
      - profile: site
        priority: 19
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments: ["hugepagesz=2M", "hugepages=50", "systemd.unified_cgroup_hierarchy=1", "cgroup_no_v1=\"all\""]
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec: {kernelArguments: ["hugepagesz=2M", "hugepages=50"]}
---
name: kargs-tuned-by-node-label
about: a Tuned that matches by node label gives no MachineConfig
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node
          [bootloader]
          cmdline_huge=hugepagesz=2M hugepages=50
      recommend:
      - profile: site
        priority: 19
        match:
        - label: node-role.kubernetes.io/worker
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments: ["systemd.unified_cgroup_hierarchy=1", "cgroup_no_v1=\"all\""]
  findings: {$none: [{severity: error}]}
  generated: {$none: [{metadata: {name: "50-nto-worker"}}]}
---
name: kargs-tuned-replaces-key
about: a key of the same name is replaced in its place
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node-performance-perf
          [bootloader]
          cmdline_pstate=intel_pstate=disable
      recommend:
      - profile: site
        priority: 19
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=disable"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=disable"
---
name: kargs-tuned-loses
about: "priority 25 loses to the profile, which has 20"
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node-performance-perf
          [bootloader]
          cmdline_more=+nosmt
      recommend:
      - profile: site
        priority: 25
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
            - "systemd.unified_cgroup_hierarchy=1"
            - "cgroup_no_v1=\"all\""
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          kernelArguments:
            - "skew_tick=1"
            - "tsc=reliable"
            - "rcupdate.rcu_normal_after_boot=1"
            - "nohz=on"
            - "rcu_nocbs=4-31"
            - "tuned.non_isolcpus=0000000f"
            - "systemd.cpu_affinity=0,1,2,3"
            - "intel_iommu=on"
            - "iommu=pt"
            - "isolcpus=managed_irq,4-31"
            - "nohz_full=4-31"
            - "tsc=reliable"
            - nosoftlockup
            - "nmi_watchdog=0"
            - "mce=off"
            - "skew_tick=1"
            - "rcutree.kthread_prio=11"
            - "intel_pstate=active"
---
name: kargs-tuned-forgets-include
about: "a winning Tuned that does not include the profile's takes all its arguments away"
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node
          [bootloader]
          cmdline_more=+nosmt
      recommend:
      - profile: site
        priority: 10
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          kernelType: default
          kernelArguments: [nosmt, "systemd.unified_cgroup_hierarchy=1", "cgroup_no_v1=\"all\""]
  findings: {$none: [{severity: error}]}
  generated:
    $contains:
      - metadata: {name: "50-nto-worker", labels: {machineconfiguration.openshift.io/role: worker}}
        spec: {kernelArguments: [nosmt]}
---
name: files-minimal
about: what every profile writes
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools: [{name: master, sources: {$contains: []}}, {name: worker, sources: {$contains: ["50-performance-perf"]}}]
  generated:
    $contains:
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
            systemd:
              units:
                $set:
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: files-offlined
about: a unit takes CPUs offline
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-27"
        offlined: "28-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools: [{name: master, sources: {$contains: []}}, {name: worker, sources: {$contains: ["50-performance-perf"]}}]
  generated:
    $contains:
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
            systemd:
              units:
                $set:
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: set-cpus-offline.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: files-rps
about: RPS is off unless an annotation asks for it
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        performance.openshift.io/enable-rps: 'true'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools: [{name: master, sources: {$contains: []}}, {name: worker, sources: {$contains: ["50-performance-perf"]}}]
  generated:
    $contains:
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-rps-mask.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /etc/sysctl.d/99-default-rps-mask.conf, mode: 420}
                  - {path: /etc/udev/rules.d/99-netdev-physical-rps.rules, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
            systemd:
              units:
                $set:
                  - {name: "update-rps@.service", enabled: {$absent: true}}
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: files-rps-physical
about: "with RPS on physical devices too, no udev rule undoes it"
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        performance.openshift.io/enable-rps: enable
        performance.openshift.io/enable-physical-dev-rps: 'true'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools: [{name: master, sources: {$contains: []}}, {name: worker, sources: {$contains: ["50-performance-perf"]}}]
  generated:
    $contains:
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-rps-mask.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /etc/sysctl.d/99-default-rps-mask.conf, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
            systemd:
              units:
                $set:
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: files-partitioning
about: "CPU partitioning adds two files, and a MachineConfig for each pool"
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: None
      cpuPartitioning: AllNodes
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/master: ''
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    - {name: master, sources: {$contains: ["01-master-cpu-partitioning", "50-performance-perf"]}}
    - {name: worker, sources: {$contains: ["01-worker-cpu-partitioning"]}}
  generated:
    $contains:
      - metadata: {name: "01-master-cpu-partitioning", labels: {machineconfiguration.openshift.io/role: master}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /etc/kubernetes/openshift-workload-pinning, mode: 420}
                  - {path: /etc/crio/crio.conf.d/01-workload-pinning-default.conf, mode: 420}
      - metadata: {name: "01-worker-cpu-partitioning", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /etc/kubernetes/openshift-workload-pinning, mode: 420}
                  - {path: /etc/crio/crio.conf.d/01-workload-pinning-default.conf, mode: 420}
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: master}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /etc/crio/crio.conf.d/99-workload-pinning.conf, mode: 420}
                  - {path: /etc/kubernetes/openshift-workload-pinning, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
            systemd:
              units:
                $set:
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: files-own-label
about: machineConfigLabel labels the MachineConfig
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker-cnf
      labels:
        machineconfiguration.openshift.io/role: worker-cnf
        pools.operator.machineconfiguration.openshift.io/worker-cnf: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - cnf
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/worker-cnf: ''
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker-cnf: ''
      machineConfigLabel:
        machineconfiguration.openshift.io/role: cnf
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    - {name: master, sources: {$contains: []}}
    - {name: worker, sources: {$contains: []}}
    - {name: worker-cnf, sources: {$contains: ["50-performance-perf"]}}
  generated:
    $contains:
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: cnf}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
            systemd:
              units:
                $set:
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: files-shared-cpus
about: "shared CPUs add a file, in a running cluster with the gate"
source: "cluster-node-tuning-operator release-4.22: the controller's component builder, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MixedCPUsAllocation
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-1"
        isolated: "4-31"
        shared: "2-3"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        mixedCpus: true
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools: [{name: master, sources: {$contains: []}}, {name: worker, sources: {$contains: ["50-performance-perf"]}}]
  generated:
    $contains:
      - metadata: {name: "50-performance-perf", labels: {machineconfiguration.openshift.io/role: worker}}
        spec:
          config:
            storage:
              files:
                $set:
                  - {path: /usr/local/bin/hugepages-allocation.sh, mode: 448}
                  - {path: /usr/local/bin/set-cpus-offline.sh, mode: 448}
                  - {path: /usr/local/bin/clear-irqbalance-banned-cpus.sh, mode: 448}
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf, mode: 420}
                  - {path: /usr/local/bin/cpuset-configure.sh, mode: 448}
                  - {path: /etc/systemd/system/ovs.slice, mode: 420}
                  - {path: /etc/systemd/system/openvswitch.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovs-vswitchd.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /etc/systemd/system/ovsdb-server.service.d/01-use-ovs-slice.conf, mode: 420}
                  - {path: /var/lib/ovn-ic/etc/enable_dynamic_cpu_affinity, mode: 420}
                  - {path: /etc/sysconfig/stalld-backend, mode: 420}
                  - {path: /etc/systemd/system/stalld.service.d/stalld-backend.conf, mode: 420}
                  - {path: /etc/kubernetes/openshift-workload-mixed-cpus, mode: 420}
            systemd:
              units:
                $set:
                  - {name: cpuset-configure.service, enabled: true}
                  - {name: clear-irqbalance-banned-cpus.service, enabled: true}
                  - {name: ocp-tuned-one-shot.service, enabled: true}
          kernelType: default
  findings: {$none: [{severity: error}]}
---
name: cat-kubelet-minimal
about: the kubelet settings of every profile
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 33,32,0-1
        isolated: "2-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: static$)(?=[\s\S]*^reservedSystemCPUs: 33,32,0-1$)(?=[\s\S]*^topologyManagerPolicy: best-effort$)(?=[\s\S]*^evictionHard:
      imagefs\.available: 15%
      memory\.available: 100Mi
      nodefs\.available: 10%
      nodefs\.inodesFree: 5%$)(?=[\s\S]*^kubeReserved:
      memory: 500Mi$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*memoryManagerPolicy)(?![\s\S]*reservedMemory)(?![\s\S]*systemReservedCgroup)
---
name: cat-kubelet-restricted
about: restricted turns the memory manager on
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: restricted
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: static$)(?=[\s\S]*^reservedSystemCPUs: 0-3$)(?=[\s\S]*^topologyManagerPolicy: restricted$)(?=[\s\S]*^memoryManagerPolicy: Static$)(?=[\s\S]*^reservedMemory:
    - limits:
        memory: 1100Mi
      numaNode: 0$)(?=[\s\S]*^evictionHard:
      imagefs\.available: 15%
      memory\.available: 100Mi
      nodefs\.available: 10%
      nodefs\.inodesFree: 5%$)(?=[\s\S]*^kubeReserved:
      memory: 500Mi$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*systemReservedCgroup)
---
name: cat-kubelet-mixed-units
about: reserved memory is the sum of three quantities
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        kubeletconfig.experimental: '{"systemReserved": {"memory": "3G"}, "evictionHard": {"memory.available": "1.5Gi"}}'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: restricted
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: static$)(?=[\s\S]*^reservedSystemCPUs: 0-3$)(?=[\s\S]*^topologyManagerPolicy: restricted$)(?=[\s\S]*^memoryManagerPolicy: Static$)(?=[\s\S]*^reservedMemory:
    - limits:
        memory: "5134900736"
      numaNode: 0$)(?=[\s\S]*^evictionHard:
      imagefs\.available: 15%
      memory\.available: 1\.5Gi
      nodefs\.available: 10%
      nodefs\.inodesFree: 5%$)(?=[\s\S]*^kubeReserved:
      memory: 500Mi$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*systemReservedCgroup)
---
name: cat-kubelet-zero-first
about: a first term of zero does not choose the suffix
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        kubeletconfig.experimental: '{"kubeReserved": {"memory": "0"}}'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: restricted
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: static$)(?=[\s\S]*^reservedSystemCPUs: 0-3$)(?=[\s\S]*^topologyManagerPolicy: restricted$)(?=[\s\S]*^memoryManagerPolicy: Static$)(?=[\s\S]*^reservedMemory:
    - limits:
        memory: 600Mi
      numaNode: 0$)(?=[\s\S]*^evictionHard:
      imagefs\.available: 15%
      memory\.available: 100Mi
      nodefs\.available: 10%
      nodefs\.inodesFree: 5%$)(?=[\s\S]*^kubeReserved:
      memory: "0"$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*systemReservedCgroup)
---
name: cat-kubelet-annotation-loses
about: "the profile beats the annotation, which keeps its other fields"
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        kubeletconfig.experimental: '{"cpuManagerPolicy": "none", "topologyManagerPolicy": "restricted", "reservedSystemCPUs": "7", "maxPods": 500, "allowedUnsafeSysctls": ["net.core.somaxconn"]}'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: static$)(?=[\s\S]*^reservedSystemCPUs: 0-3$)(?=[\s\S]*^topologyManagerPolicy: best-effort$)(?=[\s\S]*^evictionHard:
      imagefs\.available: 15%
      memory\.available: 100Mi
      nodefs\.available: 10%
      nodefs\.inodesFree: 5%$)(?=[\s\S]*^kubeReserved:
      memory: 500Mi$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods$)(?=[\s\S]*^maxPods: 500$)(?=[\s\S]*^allowedUnsafeSysctls:
    - net\.core\.somaxconn$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*memoryManagerPolicy)(?![\s\S]*reservedMemory)(?![\s\S]*systemReservedCgroup)
---
name: cat-kubelet-protect-kernel-defaults
about: "false does not survive the annotation, unlike in a KubeletConfig"
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        kubeletconfig.experimental: '{"protectKernelDefaults": false}'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "(?m)\\A(?=[\\s\\S]*^protectKernelDefaults: true$)"}
---
name: cat-kubelet-shared-cpus
about: "shared CPUs count as reserved, in a running cluster with the gate"
source: "cluster-node-tuning-operator release-4.22: the controller's component builder, run; machine-config-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MixedCPUsAllocation
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-1"
        isolated: "4-31"
        shared: "2-3"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        mixedCpus: true
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: static$)(?=[\s\S]*^reservedSystemCPUs: 0-3$)(?=[\s\S]*^topologyManagerPolicy: best-effort$)(?=[\s\S]*^evictionHard:
      imagefs\.available: 15%
      memory\.available: 100Mi
      nodefs\.available: 10%
      nodefs\.inodesFree: 5%$)(?=[\s\S]*^kubeReserved:
      memory: 500Mi$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*memoryManagerPolicy)(?![\s\S]*reservedMemory)(?![\s\S]*systemReservedCgroup)
---
name: cat-kubelet-shared-cpus-no-gate
about: without the gate MixedCPUsAllocation they do not
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-1"
        isolated: "4-31"
        shared: "2-3"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        mixedCpus: true
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "(?m)\\A(?=[\\s\\S]*^reservedSystemCPUs: 0-1$)"}
---
name: cat-kubelet-dra
about: "DRA mode turns the three managers off, in a running cluster"
source: "cluster-node-tuning-operator release-4.22: the controller's component builder, run; machine-config-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        performance.openshift.io/dra-resource-management: 'true'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: single-numa-node
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout:
  $regex: |-
    (?m)\A(?=[\s\S]*^cpuManagerPolicy: none$)(?=[\s\S]*^topologyManagerPolicy: none$)(?=[\s\S]*^memoryManagerPolicy: None$)(?=[\s\S]*^systemReservedCgroup: /system\.slice$)(?=[\s\S]*^enforceNodeAllocatable:
    - pods
    - system-reserved-compressible$)(?![\s\S]*cpuManagerPolicyOptions)(?![\s\S]*reservedSystemCPUs)(?![\s\S]*reservedMemory)(?![\s\S]*evictionHard)(?![\s\S]*kubeReserved)
---
name: cat-kubelet-latency-profile
about: the Node config still counts
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v2
      workerLatencyProfile: MediumUpdateAverageReaction
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: {$regex: "(?m)\\A(?=[\\s\\S]*^nodeStatusUpdateFrequency: 20s$)(?=[\\s\\S]*^cpuManagerPolicy: static$)"}
---
name: cat-crio
about: CRI-O gets the reserved CPUs as they are written
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 1,0,2-3
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/crio/crio.conf.d/99-runtimes.conf]
exit: 0
stdout:
  $regex: "(?m)\\A(?=[\\s\\S]*^ *infra_ctr_cpuset = \"1,0,2-3\"$)(?=[\\s\\S]*^ *min_injected_gomaxprocs = 4$)(?=[\\s\\S]*^ *exec_cpu_affinity = \"first\"$)(?=[\\s\\S]*^ *inherit_default_runtime = true$)(?=[\\s\\S]*^ *\\[crio\\.runtime\\.runtimes\\.high-performance\\]$)(?=[\\s\\S]*^ *allowed_annotations = \\[\"cpu-load-balancing\\.crio\\.io\", \"cpu-quota\\.crio\\.io\", \"irq-load-balancing\\.crio\\.io\", \"cpu-c-states\\.crio\\.io\", \"cpu-freq-governor\\.crio\\.io\"\\]$)(?![\\s\\S]*shared_cpuset)"
---
name: cat-crio-exec-affinity-off
about: an annotation leaves one setting out
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        performance.openshift.io/exec-cpu-affinity: disable
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/crio/crio.conf.d/99-runtimes.conf]
exit: 0
stdout:
  $regex: "(?m)\\A(?=[\\s\\S]*^ *infra_ctr_cpuset = \"0-3\"$)(?=[\\s\\S]*^ *min_injected_gomaxprocs = 4$)(?=[\\s\\S]*^ *inherit_default_runtime = true$)(?=[\\s\\S]*^ *\\[crio\\.runtime\\.runtimes\\.high-performance\\]$)(?![\\s\\S]*shared_cpuset)(?![\\s\\S]*exec_cpu_affinity)"
---
name: cat-crio-shared
about: "shared CPUs, in a running cluster with the gate"
source: "cluster-node-tuning-operator release-4.22: the controller's component builder, run; machine-config-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MixedCPUsAllocation
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-1"
        isolated: "4-31"
        shared: "2-3"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        mixedCpus: true
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/crio/crio.conf.d/99-runtimes.conf]
exit: 0
stdout:
  $regex: "(?m)\\A(?=[\\s\\S]*^ *infra_ctr_cpuset = \"0-1\"$)(?=[\\s\\S]*^ *shared_cpuset = \"2-3\"$)(?=[\\s\\S]*^ *min_injected_gomaxprocs = 4$)(?=[\\s\\S]*^ *exec_cpu_affinity = \"first\"$)(?=[\\s\\S]*^ *inherit_default_runtime = true$)(?=[\\s\\S]*^ *\\[crio\\.runtime\\.runtimes\\.high-performance\\]$)(?=[\\s\\S]*^ *allowed_annotations = \\[\"cpu-load-balancing\\.crio\\.io\", \"cpu-quota\\.crio\\.io\", \"irq-load-balancing\\.crio\\.io\", \"cpu-c-states\\.crio\\.io\", \"cpu-freq-governor\\.crio\\.io\", \"cpu-shared\\.crio\\.io\"\\]$)"
---
name: cat-hugepages-unit
about: "count, size in kB and node"
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 1G
          count: 8
          node: 0
        - size: 1G
          count: 12
          node: 1
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/systemd/system/hugepages-allocation-1048576kB-NUMA1.service]
exit: 0
stdout:
  $regex: "(?m)\\A(?=[\\s\\S]*^ *Environment=HUGEPAGES_COUNT=12$)(?=[\\s\\S]*^ *Environment=HUGEPAGES_SIZE=1048576$)(?=[\\s\\S]*^ *Environment=NUMA_NODE=1$)"
---
name: cat-rps-mask
about: the reserved CPUs as a mask
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        performance.openshift.io/enable-rps: 'true'
    spec:
      cpu:
        reserved: 0-1,52-53
        isolated: 2-51,54-103
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/sysctl.d/99-default-rps-mask.conf]
exit: 0
stdout: {$regex: "(?m)\\A(?=[\\s\\S]*^ *net\\.core\\.rps_default_mask = 00300000,00000003$)"}
---
name: cat-pinning-kubelet
about: management pods go to the reserved CPUs
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: None
      cpuPartitioning: AllNodes
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 0-1,32-33
        isolated: "2-31"
      nodeSelector:
        node-role.kubernetes.io/master: ''
args: [cat, in, --release, "4.22", --pool, master, --path, /etc/kubernetes/openshift-workload-pinning]
exit: 0
stdout: {$regex: "(?m)\\A(?=[\\s\\S]*^ *\"management\": \\{$)(?=[\\s\\S]*^ *\"cpuset\": \"0-1,32-33\"$)"}
---
name: cat-pinning-crio
about: and so CRI-O is told
source: "machine-config-operator release-4.22 and cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: None
      cpuPartitioning: AllNodes
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/master: ''
args: [cat, in, --release, "4.22", --pool, master, --path, /etc/crio/crio.conf.d/99-workload-pinning.conf]
exit: 0
stdout:
  $regex: "(?m)\\A(?=[\\s\\S]*^ *\\[crio\\.runtime\\.workloads\\.management\\]$)(?=[\\s\\S]*^ *resources = \\{ \"cpushares\" = 0, \"cpuset\" = \"0-3\" \\}$)"
---
name: refused-overlap
about: reserved and isolated share a CPU
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-4"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.cpu"}}]}
---
name: refused-overlap-shared
about: shared overlaps reserved
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
        shared: "3"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.cpu"}}]}
---
name: refused-no-reserved
about: reserved is required
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "^spec\\.cpu"}}]}
---
name: refused-empty-isolated
about: isolated may not be empty
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: ''
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.cpu\\.isolated"}}]
---
name: refused-blank-in-set
about: a blank after a comma
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 0, 1
        isolated: "2-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.cpu"}}]}
---
name: refused-two-node-selectors
about: only one node label
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
        site/zone: a
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.nodeSelector"}}]
---
name: refused-two-pool-selectors
about: only one pool label
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      machineConfigPoolSelector:
        pools.operator.machineconfiguration.openshift.io/worker: ''
        machineconfiguration.openshift.io/mco-built-in: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        object: PerformanceProfile/perf
        field: {$regex: "(?i)^spec\\.machineConfigPoolSelector"}
---
name: refused-same-node-selector
about: two profiles with one node selector
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: a
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: b
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/b, field: {$regex: "(?i)^spec\\.nodeSelector"}}]
---
name: refused-no-pool
about: no pool selects such nodes
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker-rt: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "^spec\\.nodeSelector"}}]
---
name: refused-hugepages-no-default
about: from 4.21 pages need a default size
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        pages:
        - size: 1G
          count: 4
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "^spec\\.hugepages"}}]}
---
name: refused-hugepages-size-gi
about: sizes are not quantities
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 1Gi
          count: 4
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.hugepages\\.pages"}}]
---
name: refused-hugepages-twice
about: one size twice on one node
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 1G
          count: 4
          node: 0
        - size: 1G
          count: 2
          node: 0
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.hugepages\\.pages"}}]
---
name: refused-hugepages-arm-size-on-x86
about: the nodes are x86
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels:
        kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        node-role.kubernetes.io/worker: ''
    status:
      capacity:
        cpu: "32"
      nodeInfo:
        architecture: amd64
        kubeletVersion: v1.35.1
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 512M
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        object: PerformanceProfile/perf
        field: {$regex: "(?i)^spec\\.hugepages\\.defaultHugepagesSize"}
---
name: refused-page-size-realtime
about: no real-time kernel with 64k pages
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels:
        kubernetes.io/os: linux
        kubernetes.io/arch: arm64
        node-role.kubernetes.io/worker: ''
    status:
      capacity:
        cpu: "32"
      nodeInfo:
        architecture: arm64
        kubeletVersion: v1.35.1
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      kernelPageSize: 64k
      realTimeKernel:
        enabled: true
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.kernelPageSize"}}]
---
name: refused-nodes-differ
about: the nodes have different CPU counts
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: w1
      labels:
        kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        node-role.kubernetes.io/worker: ''
    status:
      capacity:
        cpu: "32"
      nodeInfo:
        architecture: amd64
        kubeletVersion: v1.35.1
    ---
    apiVersion: v1
    kind: Node
    metadata:
      name: w2
      labels:
        kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        node-role.kubernetes.io/worker: ''
    status:
      capacity:
        cpu: "64"
      nodeInfo:
        architecture: amd64
        kubeletVersion: v1.35.1
    ---
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.nodeSelector"}}]
---
name: refused-numa-policy
about: an unknown topology policy
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: single-numa
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        object: PerformanceProfile/perf
        field: {$regex: "(?i)^spec\\.numa\\.topologyPolicy"}
---
name: refused-net-device-without-vendor
about: a device ID needs a vendor ID
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      net:
        userLevelNetworking: true
        devices:
        - deviceID: "0x1593"
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.net\\.devices"}}]
---
name: refused-realtime-without-hint
about: the real-time kernel with the hint off
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      realTimeKernel:
        enabled: true
      workloadHints:
        realTime: false
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        object: PerformanceProfile/perf
        field: {$regex: "(?i)^spec\\.workloadHints\\.realTime"}
---
name: refused-both-power-hints
about: the two power hints exclude each other
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        highPowerConsumption: true
        perPodPowerManagement: true
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "^spec\\.workloadHints"}}]
---
name: refused-mixed-without-shared
about: mixedCpus needs shared CPUs
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      workloadHints:
        mixedCpus: true
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        object: PerformanceProfile/perf
        field: {$regex: "(?i)^spec\\.workloadHints\\.MixedCpus"}
---
name: refused-one-frequency
about: both frequencies or none
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hardwareTuning:
        isolatedCpuFreq: 2500000
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "(?i)^spec\\.hardwareTuning"}}]
---
name: refused-annotation-number-as-string
about: "unlike in a KubeletConfig, a number is no string here"
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        kubeletconfig.experimental: '{"systemReserved": {"cpu": 2}}'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "^metadata\\.annotations"}}]
---
name: refused-annotation-percent-eviction
about: a percentage cannot be summed into reserved memory
source: "cluster-node-tuning-operator release-4.22, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
      annotations:
        kubeletconfig.experimental: '{"evictionHard": {"memory.available": "5%"}}'
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      numa:
        topologyPolicy: restricted
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: PerformanceProfile/perf, field: {$regex: "^metadata\\.annotations"}}]
---
name: accepted-arm-size-without-nodes
about: with no Nodes every known size passes
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 512M
        pages:
        - size: 16G
          count: 1
      kernelPageSize: 64k
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: accepted-same-size-two-nodes
about: "one size on two nodes and on none; CPUs may be left out"
source: "cluster-node-tuning-operator release-4.22: the webhook's validation, run"
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "8-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        defaultHugepagesSize: 1G
        pages:
        - size: 1G
          count: 4
          node: 0
        - size: 1G
          count: 4
          node: 1
        - size: 1G
          count: 2
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: diff-isolated-respelt
about: the same isolated CPUs in other words change nothing
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: 4-15,16-31
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect: {pools: [{name: master, changed: false, reboot: false}, {name: worker, changed: false, reboot: false}]}
---
name: diff-reserved-respelt
about: the same reserved CPUs in other words reboot
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: 0,1,2,3
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, reboot: false}
    - name: worker
      changed: true
      reboot: true
      files: [{path: /etc/crio/crio.conf.d/99-runtimes.conf}, {path: /etc/kubernetes/kubelet.conf}]
      units: []
      kernelArguments: {added: [], removed: []}
---
name: diff-net-queues
about: TuneD sets NIC queues live
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      net:
        userLevelNetworking: true
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect: {pools: [{name: master, changed: false, reboot: false}, {name: worker, changed: false, reboot: false}]}
---
name: diff-irq-balancing
about: and IRQ balancing
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      globallyDisableIrqLoadBalancing: true
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect: {pools: [{name: master, changed: false, reboot: false}, {name: worker, changed: false, reboot: false}]}
---
name: diff-tuned-bootloader-added
about: a Tuned with kernel arguments reboots its pool
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    # nothing
  new/cluster.yaml: |
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node
          [bootloader]
          cmdline_huge=hugepagesz=2M hugepages=50
      recommend:
      - profile: site
        priority: 19
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, reboot: false}
    - name: worker
      changed: true
      reboot: true
      files: []
      units: []
      kernelArguments: {added: ["hugepagesz=2M", "hugepages=50"], removed: []}
---
name: diff-tuned-bootloader-edited
about: so does an edit of one on top of a profile
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node-performance-perf
          [bootloader]
          cmdline_more=+audit=0
      recommend:
      - profile: site
        priority: 19
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node-performance-perf
          [bootloader]
          cmdline_more=+audit=0 nosmt
      recommend:
      - profile: site
        priority: 19
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, reboot: false}
    - name: worker
      changed: true
      reboot: true
      files: []
      units: []
      kernelArguments: {added: [nosmt], removed: []}
---
name: diff-tuned-sysctl
about: a sysctl does not
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node-performance-perf
          [sysctl]
          vm.swappiness=1
      recommend:
      - profile: site
        priority: 19
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect: {pools: [{name: master, changed: false, reboot: false}, {name: worker, changed: false, reboot: false}]}
---
name: diff-tuned-sysctl-forgets-include
about: "but one that displaces the profile's Tuned empties its kernel arguments"
source: "model-labelled: the profiles of cluster-node-tuning-operator release-4.22 (run), merged by TuneD 2.24's loader (run) for an assumed node; machine-config-operator release-4.22, run"
files:
  old/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
  new/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
    ---
    apiVersion: tuned.openshift.io/v1
    kind: Tuned
    metadata:
      name: site
      namespace: openshift-cluster-node-tuning-operator
    spec:
      profile:
      - name: site
        data: |
          [main]
          summary=Site tuning
          include=openshift-node
          [sysctl]
          vm.swappiness=1
      recommend:
      - profile: site
        priority: 10
        machineConfigLabels:
          machineconfiguration.openshift.io/role: worker
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, reboot: false}
    - name: worker
      changed: true
      reboot: true
      files: []
      units: []
      kernelArguments:
        added: []
        removed:
          - "skew_tick=1"
          - "tsc=reliable"
          - "rcupdate.rcu_normal_after_boot=1"
          - "nohz=on"
          - "rcu_nocbs=4-31"
          - "tuned.non_isolcpus=0000000f"
          - "systemd.cpu_affinity=0,1,2,3"
          - "intel_iommu=on"
          - "iommu=pt"
          - "isolcpus=managed_irq,4-31"
          - "nohz_full=4-31"
          - "tsc=reliable"
          - nosoftlockup
          - "nmi_watchdog=0"
          - "mce=off"
          - "skew_tick=1"
          - "rcutree.kthread_prio=11"
          - "intel_pstate=active"
---
name: files-rps-default-4.19
about: "RPS follows the real-time hint up to 4.19, and is off from 4.20"
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.19", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          config:
            storage:
              files:
                $contains:
                  - {path: /etc/crio/crio.conf.d/99-runtimes.conf}
                  - {path: /etc/sysctl.d/99-default-rps-mask.conf}
---
name: files-rps-default-4.20
about: "RPS follows the real-time hint up to 4.19, and is off from 4.20"
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: worker
        spec:
          config:
            storage:
              files:
                $contains: [{path: /etc/crio/crio.conf.d/99-runtimes.conf}]
                $none: [{path: /etc/sysctl.d/99-default-rps-mask.conf}]
---
name: accepted-hugepages-no-default-4.20
about: up to 4.20 pages need no default size
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: perf
    spec:
      cpu:
        reserved: "0-3"
        isolated: "4-31"
      nodeSelector:
        node-role.kubernetes.io/worker: ''
      hugepages:
        pages:
        - size: 1G
          count: 4
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
