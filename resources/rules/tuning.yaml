title: PerformanceProfiles and Tuneds
rules:
  profile-invalid:
    problem: The Node Tuning Operator's webhook refuses the PerformanceProfile, or its controller can make nothing of it.
      Either way, none of the profile reaches a node.
    remedy: Correct the field that the finding names.
  profile-no-pool:
    problem: A PerformanceProfile needs exactly one pool whose node selector matches its own, even with
      machineConfigPoolSelector. That pool must have a label, and must select the profile's MachineConfig.
    remedy: Use one pool's node label in spec.nodeSelector. If the pool's role has another name, set
      spec.machineConfigLabel.
  profile-field-ignored:
    problem: The operator accepts the setting and does not act on it. Shared CPUs need a hint and a gate, a paused profile
      is not applied, and protectKernelDefaults cannot be turned off through a profile.
    remedy: Add what the setting needs, or remove it.
  profile-exceeds-nodes:
    problem: The profile names CPUs that the pool's Nodes lack, or its huge pages take all their memory. TuneD then fails,
      or the node does not come back from its reboot.
    remedy: Fit the profile to the machines. Give other machines a pool and a profile of their own.
  profile-cpus-unassigned:
    problem: A CPU that is in none of the profile's sets runs system services, and the kubelet still gives it to pods that
      expect a CPU to themselves.
    remedy: Add it to spec.cpu.reserved, spec.cpu.isolated or spec.cpu.offlined.
  profile-not-modelled:
    problem: The change leaves the kernel arguments alone on the processor that Slipway assumes, but alters them on
      another.
    remedy: Set processor in slipway.yaml, or pass --processor.
  tuned-invalid:
    problem: TuneD cannot read the profile's INI text, or two texts have one name. The API server takes the Tuned, and the
      nodes keep their old tuning.
    remedy: Correct the line, or rename one of the profiles.
  tuned-profile-missing:
    problem: A Tuned recommends or includes a profile that neither the workspace nor TuneD has. If the cluster lacks it
      too, TuneD applies nothing of the profile that needs it.
    remedy: Correct the name, or add the Tuned or PerformanceProfile that defines it. A PerformanceProfile NAME defines
      openshift-node-performance-NAME.
  tuned-include-cycle:
    problem: A TuneD profile includes itself, directly or through others. TuneD skips that include, so the profile lacks
      the base that its author meant.
    remedy: Include the profile that it should build on.
  tuned-overrides-profile:
    problem: A node runs one TuneD profile. One that outranks a PerformanceProfile's and does not include it takes away
      the CPU isolation, huge pages and all other kernel arguments, even if it only sets a sysctl.
    remedy: Include openshift-node-performance-NAME under [main].
  tuned-not-applied:
    problem: The operator writes a TuneD profile's kernel arguments into a MachineConfig only if the Tuned is in its
      namespace, the entry goes by machineConfigLabels, exactly one pool selects those, and all its nodes agree.
    remedy: Give the tuned nodes a pool with a role of its own, and name that role in machineConfigLabels.
  tuned-line-unknown:
    problem: A function or condition that runs on the node decides part of the kernel command line. Slipway shows the
      other arguments, and --fail-on fails for any edit that could change the line.
    remedy: Add the pool's Nodes or choose its processor where the finding says so. Otherwise write the value out.
