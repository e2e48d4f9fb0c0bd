title: Export
rules:
  export-wrong-topology:
    problem: This export is for another kind of cluster than the workspace describes, which would not use the files.
    remedy: Choose another target, or set the topology if it was inferred wrongly.
  export-would-overwrite:
    problem: The export would replace something that Slipway did not write, or write through a link, so nothing was
      written.
    remedy: Choose an empty folder, or move that file away. --force replaces ordinary files.
  export-bad-name:
    problem: No cluster takes this name or namespace, and no file can safely be named after it.
    remedy: Give the object a name without slashes, percent signs or control characters.
  export-duplicate:
    problem: The workspace has two versions of one object, and a cluster can hold only one.
    remedy: Remove one of them.
  export-write-failed:
    problem: The system refused to write the export.
    remedy: Free some space, correct the permissions, or choose another folder.
  export-stale-kept:
    problem: A file of an earlier export is no longer part of it, but stays. Either it was edited, or its object may be
      in a source that Slipway could not read. Whoever applies the whole folder still gets it.
    remedy: Remove it, move its contents into the workspace, or mend the source that was not read.
  export-too-large-for-apply:
    problem: A plain oc apply keeps a copy of the object in an annotation, and this object is too large for that.
    remedy: Use oc apply --server-side.
  export-installer-owned:
    problem: The installer writes this object itself, so it was left out.
    remedy: Put its settings into install-config.yaml.
  export-installer-merged:
    problem: The installer writes this object too, and the exported file takes the place of the installer's. It got the
      installer's values that it lacked. Where the two differ, yours stays.
    remedy: Write the same values in the manifest, or take the setting out of install-config.yaml.
  export-config-missing:
    problem: The export was to hold the install-config.yaml, but the workspace has none, or several.
    remedy: Add one, open only one cluster's folder, or export without it.
  export-config-not-written:
    problem: The gates, or your unsaved edits, are in an install-config.yaml that this export does not hold.
    remedy: Export with --with-config, or install from that file once it is saved.
  export-second-apply:
    problem: oc looks up every kind before it sends anything, so the first apply fails for an object whose CRD comes with
      it.
    remedy: Apply the folder twice.
  export-secret-omitted:
    problem: A Secret, or a credential in the installer's files, was left out. Whatever needs it will not work without it.
    remedy: Create it or fill it in another way, or export with --include-secrets.
  export-left-out:
    problem: You wrote this object, but it is of a kind or has a mark that only a cluster gives, so it was left out.
    remedy: If it is your own, remove the mark that the message names. Otherwise take it out of the workspace.
  export-empty:
    problem: The workspace has no object to export.
    remedy: Add a manifest, or check the PATH.
  export-hosted-no-cluster:
    problem: A hosted export is for exactly one HostedCluster, and the workspace has none or several.
    remedy: Add the HostedCluster, or give each one a folder of its own.
  export-hosted-conflict:
    problem: A config object's spec would move into the HostedCluster, which has another value there.
    remedy: Keep one of the two.
  export-hosted-limit:
    problem: A NodePool takes 10 entries in spec.config and in spec.tuningConfig, one PerformanceProfile, and 1 MiB in
      each ConfigMap.
    remedy: Join some of its ConfigMaps or profiles, or make its files smaller.
  export-hosted-unsupported:
    problem: HyperShift has no place for this object, so it is left out.
    remedy: Set gates in the HostedCluster. Remove other such objects.
  export-hosted-no-pool:
    problem: The object's role names no NodePool, so it is left out. HyperShift itself would ignore the role and apply
      it to the workers.
    remedy: Name a NodePool after the role, or use the role worker for all NodePools.
