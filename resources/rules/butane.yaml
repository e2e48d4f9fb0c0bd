title: Butane
rules:
  butane-version:
    problem: Butane does not know this variant or version, and makes no MachineConfig.
    remedy: Write the variant openshift, and a version no newer than the cluster, such as 4.18.0.
  butane-other-variant:
    problem: The file is for another system, such as Fedora CoreOS, so it was left out.
    remedy: Nothing, unless it is meant for the cluster. Then use the variant openshift.
  butane-unknown-key:
    problem: Butane drops a key that its version lacks, with all below it. The nodes never get that part.
    remedy: Correct the key's spelling or indentation, or raise the version.
  butane-local-file:
    problem: Butane cannot read a local file or tree that the config names, and makes no MachineConfig.
    remedy: Correct the path, or set butaneFilesDir in slipway.yaml.
  butane-unsupported:
    problem: The machine-config operator cannot apply this part of Ignition, so Butane refuses it for OpenShift.
    remedy: Remove it. A systemd unit can often do the same work.
  butane-invalid:
    problem: Butane or Ignition refuses this value, so there is no MachineConfig.
    remedy: Correct it as the message says.
  butane-decimal-mode:
    problem: A mode without a leading zero is decimal, so the file gets other permissions than were meant.
    remedy: Write 0644 in place of 644.
  butane-advice:
    problem: >-
      Butane takes this, but it is unlikely to work: a unit that nothing starts, a mirror without a layout, or a small
      root partition.
    remedy: Add or change what the message names.
  butane-output-stale:
    problem: The YAML beside this Butane file is not what Butane makes of it now. Whoever applies that YAML gets the old
      config.
    remedy: Run butane again, and commit its output.
  butane-gzip-bytes:
    problem: Slipway and butane compress a file to different bytes. Nodes get the same contents, but swapping one output
      for the other changes the rendered config and reboots the pool.
    remedy: Keep butane's own output beside the .bu file.
