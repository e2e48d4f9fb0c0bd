title: The installer's files
rules:
  install-config-invalid:
    problem: openshift-install of this release refuses the install-config.yaml, so no install starts. In an export for
      a running or hosted cluster, this is a warning.
    remedy: Correct the field that the message names.
  agent-config-invalid:
    problem: The agent-based installer refuses the agent-config.yaml, so it makes no image.
    remedy: Correct the field that the message names.
  install-config-ignored:
    problem: The installer takes the file, but this key or value has no effect.
    remedy: Correct its spelling or indentation, or remove it.
  install-config-outdated:
    problem: This is an old spelling. The installer converts it, and warns.
    remedy: Write the key that the message names.
  install-config-risky:
    problem: The installer takes this, but whether the install finishes depends on something outside the file, or it
      will fail later.
    remedy: Change it as the message says, or silence the rule if you know that it holds for your site.
  install-config-unfilled:
    problem: The pull secret or the SSH key is missing, or a value is a placeholder. That is usual for a file in git.
    remedy: Fill it in in the copy that you install from.
