title: Changes to running nodes
rules:
  irreconcilable-change:
    problem: The operator applies some parts of a config only at a node's first boot, such as disks, links, groups and
      FIPS mode. When one of them changes, the pool degrades and no node takes any of the new config.
    remedy: Undo that part. To get it on nodes, make a new pool whose nodes boot with it.
  change-not-applied:
    problem: The operator accepts the change, but a running node never gets it. Old and new nodes then differ.
    remedy: Replace the nodes, or make the same change from a unit.
  policy-not-applied-yet:
    problem: The daemon reads the policy that the cluster has at that moment. If the MachineConfig arrives first, the old
      policy decides, which often means a reboot.
    remedy: Apply the MachineConfiguration, wait until its status shows the new policy, and then apply the rest.
  registries-conf-unreadable:
    problem: To decide on a drain, the daemon reads both versions of registries.conf as TOML, without decompressing
      them. If it cannot, the update fails on the node.
    remedy: Write plain TOML. Butane compresses long files, unless you set compression to "".
  master-max-unavailable:
    problem: Nothing stops the operator from taking down so many masters that etcd loses its quorum.
    remedy: Leave maxUnavailable of the pool master at 1.
  rollout-stalled:
    problem: A node that is cordoned or unhealthy is not updated, and takes up one of the pool's places all the while.
      With the default of one place, no node moves.
    remedy: Uncordon or mend the node, or raise maxUnavailable.
  drain-blocked:
    problem: A drain evicts pods only as far as their PodDisruptionBudget allows. If it allows none, the node stays cordoned
      and the pool never finishes.
    remedy: Run more replicas than minAvailable, or set maxUnavailable to 1.
  pool-paused:
    problem: A paused pool gets its new rendered config, but its nodes do not.
    remedy: Set spec.paused to false when the nodes may update.
  disruption-not-allowed:
    problem: The change reboots or drains nodes, and --fail-on forbids that.
    remedy: Cover the file or unit with a node disruption policy, or apply the change in a maintenance window.
  change-unknown:
    problem: >-
      Something changes that could reach nodes, and Slipway cannot work out what it does to them. With --fail-on, a guard
      that cannot tell does not pass.
    remedy: Build or fill in the source, and compare the results. Or review the change by hand, and merge it without the guard.
