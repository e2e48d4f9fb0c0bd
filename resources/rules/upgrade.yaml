title: Upgrades and pins
rules:
  upgrade-path:
    problem: A cluster moves only to later releases.
    remedy: Name a later release with --to. If the present one is wrong, set it with --release or in slipway.yaml.
  upgrade-feature-set:
    problem: A cluster with a NoUpgrade feature set takes no minor upgrade, and can never leave that set.
    remedy: Install a new cluster.
  upgrade-pool-degraded:
    problem: The operator refuses an upgrade while a pool is degraded, or the build of its image is interrupted.
    remedy: Read the pool's conditions, and mend the cause.
  upgrade-required-pool-paused:
    problem: An upgrade ends only when master, and each pool with the label required-for-upgrade, has updated.
    remedy: Unpause the pool.
  upgrade-overrides:
    problem: No minor upgrade starts while the ClusterVersion leaves one of its objects unmanaged.
    remedy: Remove the entry from spec.overrides.
  upgrade-operator:
    problem: One ClusterOperator with Upgradeable False holds back every minor upgrade.
    remedy: Do what the condition's message asks.
  upgrade-patch-level:
    problem: The next release is offered only from a certain patch level on, which prepares the cluster for it.
    remedy: Update to the newest patch of the present release first.
  upgrade-os-image-override:
    problem: A pool with its own osImageURL keeps that OS, and its kubelet, while the rest of the cluster moves on.
    remedy: Build the image again on the new release's base, or delete the override.
  upgrade-cgroup-v1:
    problem: The next release has no cgroup v1.
    remedy: Set spec.cgroupMode of the Node config to v2 before the upgrade. Every node reboots.
  upgrade-rhel-node:
    problem: The next release has no workers on package-based RHEL.
    remedy: Replace them with RHCOS nodes.
  upgrade-image-policy-name:
    problem: The next release brings a ClusterImagePolicy named openshift, which would replace yours.
    remedy: Create yours again under another name, and delete this one.
  upgrade-boot-image-skew:
    problem: New nodes boot from an image that is too old to join a cluster of the next release.
    remedy: Update the boot images, and record their version under spec.bootImageSkewEnforcement.
  upgrade-kubelet-skew:
    problem: A kubelet may be only so far behind the API server. The nodes of a paused pool fall back with each hop.
    remedy: Let the nodes update first. Pause pools only from one even release to the next.
  upgrade-admin-ack:
    problem: The hop changes something that the cluster cannot check itself, so it waits for an administrator's word.
    remedy: Set the key to "true" in the ConfigMap admin-acks of the namespace openshift-config.
  upgrade-removed-api:
    problem: The next release does not serve this version of the API, so the manifest can no longer be applied.
    remedy: Move the object to the version that the message names. Its fields may differ there.
  upgrade-config-refused:
    problem: The operator takes this object today and refuses it after the hop. The upgrade starts all the same, and
      stops when the pool cannot render.
    remedy: Change the object before the upgrade.
  default-adopted:
    problem: The new release changes a default of the kubelet, and nothing in this pool sets it.
    remedy: Test your workloads with it, or keep today's value with "slipway upgrade --pin kubeletconfig".
  pin-shadowed:
    problem: A later MachineConfig writes kubelet.conf again, so the pin does nothing. The operator's own 97- and 98-
      configs come after any 50- pin.
    remedy: Delete the pin, and set the fields in the pool's last KubeletConfig.
  pin-removable:
    problem: The pin holds, and the upgrade no longer needs it once it is done.
    remedy: Delete it when you want the new defaults. The pool's nodes reboot.
  pin-freezes-file:
    problem: A MachineConfig pin replaces all of kubelet.conf, so no feature gate, TLS profile or latency profile reaches
      the kubelet any more.
    remedy: Delete it soon after the upgrade, or pin single fields with a KubeletConfig.
  pin-missing:
    problem: A draft in slipway.yaml requires a pin in each pool of its roles before the hop into its release.
    remedy: Write them with "slipway upgrade --pin machineconfig".
  pin-impossible:
    problem: No KubeletConfig can keep this default. The operator forbids the field or ignores a zero value, or a
      PerformanceProfile makes the pool's KubeletConfig.
    remedy: Plan for the new default. For a profile, set the field in its annotation kubeletconfig.experimental.
  pin-pool-unlabelled:
    problem: A KubeletConfig selects pools by label, and this pool lacks the usual one.
    remedy: Give it the label pools.operator.machineconfiguration.openshift.io/NAME with an empty value.
  draft-default-invalid:
    problem: An entry of draftDefaults names no known release, role or kubelet field, and is left out.
    remedy: Give it a release in quotes, and at least one field under kubelet.
