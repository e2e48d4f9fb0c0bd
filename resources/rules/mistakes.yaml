title: Mistakes that the API server takes
rules:
  kubeletconfig-field-case:
    problem: The key differs from the kubelet's only in case. It takes effect, but searches and stricter tools miss it.
    remedy: Write it as the message shows.
  kubelet-reservation-invalid:
    problem: The kubelet does not start with a reservation that is negative or not a quantity, so the first updated node
      never becomes ready.
    remedy: Write an amount such as 500m or 1Gi.
  ignition-contents:
    problem: The daemon on a running node reads only data URLs, and must be able to unpack them. Otherwise it tries
      again for ever, and the pool degrades.
    remedy: Embed the contents as a data URL. Set compression only if the data is gzip. For an empty file write
      "data:,".
  ignition-unknown-key:
    problem: Ignition drops a key that the config's version lacks, with all below it, and says nothing. A key in the
      wrong case works, but only by luck.
    remedy: Correct its spelling or indentation, or raise ignition.version. Keys such as inline are Butane's, and need a
      .bu file.
  ignition-unit-no-install:
    problem: Enabling a unit without an [Install] section does nothing, so it never starts.
    remedy: Add [Install] with WantedBy=multi-user.target, or whichever unit should pull it in.
  ignition-mode-decimal:
    problem: A mode without a leading zero is decimal. The node gets odd permissions, or the pool stops.
    remedy: Write 0644 in place of 644. JSON has no octal, so write 420 there.
  file-below-file:
    problem: One file's path runs through another file. The update fails on the first node, which stays cordoned even
      after the config is deleted.
    remedy: Rename one of the two before you apply them.
  file-read-only-path:
    problem: On RHCOS, /usr is read-only apart from /usr/local, and /bin, /sbin, /lib and /lib64 lead into it. The
      update fails, and the pool degrades.
    remedy: Put settings under /etc, and programs under /usr/local/bin.
  file-wrong-folder:
    problem: /etc/containers/registries.d holds signature settings in YAML. Nothing reads a .conf file there.
    remedy: Put it in /etc/containers/registries.conf.d.
  unit-unknown-section:
    problem: systemd ignores a section that it does not know, with all its options. Case counts.
    remedy: Use [Unit], [Install], and the section of the unit's own type, such as [Service].
  pool-without-worker:
    problem: A custom pool gets its base config from the role worker. Without that its nodes lose the kubelet unit.
    remedy: Let machineConfigSelector select both worker and the pool's own name.
  pool-role-mismatch:
    problem: The operator labels what it generates for a pool with the pool's name. This pool does not select that role,
      so its KubeletConfigs never arrive.
    remedy: Add the pool's name to the roles that it selects, or rename the pool.
  node-pool-ambiguous:
    problem: A node can be in only one custom pool. When two select it, neither updates it.
    remedy: Remove a label from the node, or narrow a pool's nodeSelector.
  max-unavailable-invalid:
    problem: The operator reads a string here only as a percentage. With any other, even "2", no node of the pool
      updates.
    remedy: Write a number without quotes, or a percentage such as "10%".
  kubelet-will-not-start:
    problem: The operator renders this, but the kubelet checks its settings at start and exits. The first updated node never
      becomes ready, and the pool stops there.
    remedy: Follow the message. The system's reservations count as the node-sizing file gives them.
  kubelet-eviction-defaults:
    problem: The kubelet uses its default hard thresholds only while evictionHard is empty. With one key set, a full disk no
      longer evicts pods.
    remedy: List every threshold that you want.
  kubeletconfig-not-inherited:
    problem: A custom pool takes the workers' MachineConfigs, but the operator also generates a kubelet.conf for it, which
      wins. So a KubeletConfig for worker alone does not reach its nodes.
    remedy: Select the custom pool too, or give it a KubeletConfig of its own.
  config-reaches-no-node:
    problem: A node is in one pool. On a cluster without workers that is master, also for a node with the role worker.
    remedy: Write the config for master. Keep the one for worker only if workers join later.
  max-pods-above-addresses:
    problem: Each node gets a subnet of the size that hostPrefix says. Pods beyond its addresses are scheduled, and never
      get a network.
    remedy: Lower maxPods. Only an install can choose another hostPrefix.
  registries-omit-platform:
    problem: With allowedRegistries, nodes refuse every other source by its own name, even if it is mirrored. The cluster's
      own pods and builds then fail when they next pull.
    remedy: Add the release's repositories and the internal registry.
  image-blocked:
    problem: The cluster's Image config refuses this image's registry, so the pod stays in ImagePullBackOff.
    remedy: Take the image from an allowed registry, or change registrySources.
  image-not-mirrored:
    problem: A digest mirror is not asked for a tag. On a cluster that cannot reach the source, the pull fails.
    remedy: Name the image by digest, or add an ImageTagMirrorSet.
  operator-group-conflict:
    problem: In a namespace with two OperatorGroups, no operator installs or updates.
    remedy: Keep one in each namespace. openshift-operators has one already.
  monitoring-config-invalid:
    problem: The monitoring operator refuses a config.yaml that has an unknown key, a wrong type or broken YAML. None of the
      settings apply then.
    remedy: Correct, move or remove the key.
  hosted-network-overlap:
    problem: HyperShift marks a HostedCluster as invalid if its networks overlap or hold its API address, and builds nothing.
    remedy: Choose ranges that lie apart from each other and from that address.
  rbac-group-version:
    problem: apiGroups takes a group, not an apiVersion. The server stores the rule, and it matches no request.
    remedy: Leave the version out. The core group is "".
  scc-grant-elsewhere:
    problem: A pod is refused for lack of an SCC, and a binding grants that SCC to the same account name in another
      namespace. That happens when manifests move and the binding stays.
    remedy: Correct the namespace of the binding or its subject.
  policy-invalid:
    problem: With one bad action none of the node disruption policy takes effect, so changes reboot nodes as before.
    remedy: Let Reboot and None stand alone, and give Reload and Restart, and only them, their block with serviceName.
