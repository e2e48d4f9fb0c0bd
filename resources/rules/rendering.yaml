title: Rendering
rules:
  machineconfig-field-type:
    problem: A field of spec has the wrong type. The API server refuses the MachineConfig, and an install stops.
    remedy: Correct the value. A kernel argument that looks like a number needs quotes.
  machineconfig-kernel-type:
    problem: The operator knows no such kernel, so the pool degrades and takes no new config.
    remedy: Use default, realtime or 64k-pages.
  machineconfig-extension:
    problem: The release has no such extension, so the pool degrades and takes no new config.
    remedy: Use one of those that the message lists.
  machineconfig-file-mode:
    problem: The operator refuses a file mode above 0777, so the pool degrades. Decimal 644 is such a mode.
    remedy: Write the mode with a leading zero, and without the setuid, setgid and sticky bits.
  machineconfig-mode-masked:
    problem: The operator cuts this mode to its low nine bits. Decimal 644 leaves a file that its owner cannot read.
      From 5.0 such a file stops the pool.
    remedy: Write the mode with a leading zero, and at most 0777.
  machineconfig-ignition-version:
    problem: The operator cannot read this Ignition version, so the pool degrades and takes no new config.
    remedy: Write three numbers that the release accepts, such as 3.2.0. With Butane, use a version no newer than the
      cluster.
  machineconfig-ignition:
    problem: Ignition refuses the config. The API server stores it all the same, and the pool then degrades and takes no
      new config.
    remedy: Correct the field as the message says.
  machineconfig-kernel-devel:
    problem: kernel-devel exists only for the default kernel, so the pool cannot be rendered.
    remedy: Remove the extension, or the kernel type.
  machineconfig-name-reserved:
    problem: The operator takes this name for one of its own, and overwrites or deletes the object.
    remedy: Rename it, without generated in the name.
  machineconfig-no-labels:
    problem: A selector with NotIn or DoesNotExist takes this MachineConfig, which has no labels. The operator refuses
      to merge it, so the pool degrades and takes no new config.
    remedy: Add the label machineconfiguration.openshift.io/role.
  machineconfig-no-pool:
    problem: No pool selects this MachineConfig, so it reaches no node and nothing says so.
    remedy: Set the label machineconfiguration.openshift.io/role to the name of a pool. Labels of nodes do not work
      here.
  file-not-gzip:
    problem: An earlier config marks this file as compressed, and that mark survives the merge. Nodes fail to unpack the
      plain data, and degrade.
    remedy: Set compression to the empty string in the later config.
  pool-selects-nothing:
    problem: The pool selects no MachineConfig, so it cannot be rendered and degrades.
    remedy: Let machineConfigSelector select the role worker and the pool's own name.
  node-config-invalid:
    problem: The operator does not take this value of the Node config, so it generates nothing from it.
    remedy: Use one of the values that the message lists.
  template-input-invalid:
    problem: The operator cannot fill its templates from this trust bundle or pull secret. Its sync fails, it reports
      Degraded, and no cluster-wide setting reaches the nodes until that is mended. It is a warning where the cluster
      may have a ConfigMap that the workspace lacks, and for a pull secret, which is often filled in later.
    remedy: Put PEM certificates under the key ca-bundle.crt of the ConfigMap in openshift-config, and JSON under
      .dockerconfigjson of the pull secret.
  kubeletconfig-invalid:
    problem: The API server stores the KubeletConfig, but the operator cannot use it. Only the object's status says so,
      and the nodes stay as they are.
    remedy: Correct the value. Numbers and booleans go without quotes, and durations need a unit such as s, m or h.
  kubeletconfig-forbidden-field:
    problem: The operator keeps this setting for itself, and refuses the whole KubeletConfig.
    remedy: Remove the field. Feature gates belong in the FeatureGate named cluster.
  kubeletconfig-unknown-field:
    problem: This release's kubelet has no such field. It is dropped without an error, and the setting never takes
      effect.
    remedy: Correct its spelling or indentation.
  kubeletconfig-ignored-value:
    problem: The operator takes zero, false and empty for not set, and cannot set infoBufferSize at all, so the default
      stays in force.
    remedy: Remove the line, or give another value.
  kubeletconfig-shadowed:
    problem: KubeletConfigs do not add up. Each makes a whole kubelet.conf, and the pool gets only the last.
    remedy: Put all of a pool's settings into one KubeletConfig.
  kubeletconfig-limit:
    problem: The operator has run out of names for this pool's generated kubelet configs, and refuses another.
    remedy: Merge the pool's KubeletConfigs into one.
  kubeletconfig-no-pool:
    problem: The KubeletConfig selects no pool, so it reaches no node.
    remedy: Select a label that the MachineConfigPool itself has, such as
      pools.operator.machineconfiguration.openshift.io/worker.
  runtimeconfig-invalid:
    problem: The API server stores the ContainerRuntimeConfig, but the operator refuses it, and the nodes stay as they
      are.
    remedy: Correct the value as the message says.
  runtimeconfig-limit:
    problem: The operator has run out of names for this pool's generated runtime configs, and refuses another.
    remedy: Merge the pool's ContainerRuntimeConfigs into one.
  runtimeconfig-no-pool:
    problem: The ContainerRuntimeConfig selects no pool, so it reaches no node.
    remedy: Select a label that the MachineConfigPool itself has, such as
      pools.operator.machineconfiguration.openshift.io/worker.
  registries-invalid:
    problem: The operator cannot turn these registry settings, mirrors or image policies into files, so no change to
      them reaches the nodes.
    remedy: Correct the entry, or the conflict, that the message names.
  registries-payload-blocked:
    problem: The release image comes from this registry, so the operator does not block it. If its search for a
      mirror of the release fails, it blocks no registry at all.
    remedy: Mirror the release's repository by digest first, to a full repository name.
  bootstrap-multiple-configs:
    problem: An install takes only one config of this kind for each pool, and stops at the second.
    remedy: Merge them, or apply the second after the install.
  bootstrap-drift:
    problem: >-
      The first nodes boot with the config that bootstrap rendered. If the cluster then renders another, they ask for
      one that does not exist, and the install never ends. Some causes show in no manifest: a ControllerConfig that
      differs between the two runs (proxy, cloud config, CA bundle, images); an object that changes while the install
      runs; a manifest that bootstrap takes but the API server refuses; a file with several documents, or a List (an
      export writes one object to a file).
    remedy: Change the object that the message names, or apply it after the install. slipway drift shows the files that
      differ.
  generated-kept:
    problem: The cluster generated this config from an object that the workspace lacks. It is used as it is, and does
      not follow your edits.
    remedy: Add the KubeletConfig or other source to the workspace.
  render-not-exact:
    problem: The operator uses an input that Slipway does not model, so the cluster's rendered config may differ from
      this one.
    remedy: Do not rely on the rendered name for these pools. Compare with a dump from the cluster.
  rendered-too-large:
    problem: The rendered config is larger than etcd takes, so the pool gets no new config.
    remedy: Compress large files, or move them into an OS image.
  pool-source-missing:
    problem: The pool's nodes also run MachineConfigs that the workspace lacks, so the rendering is not their config.
    remedy: Add the output of oc get mc -o yaml, or name a dump with --cluster.
