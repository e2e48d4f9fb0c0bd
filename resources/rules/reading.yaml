title: Reading files and folders
rules:
  yaml-syntax:
    problem: oc cannot parse this piece of the file, so none of it reaches the cluster.
    remedy: Look at the marked spot for a tab, an open quote, or a colon and blank inside an unquoted value.
  yaml-separator:
    problem: oc cuts a file at each line that starts with three dashes, and refuses text on the rest of that line.
    remedy: Move the text to the next line. Indent the line if it is part of a value.
  yaml-value:
    problem: The YAML is well-formed, but cannot become the JSON that the API server takes, so oc refuses it.
    remedy: Change the key, tag or value that the message names. Quotes usually do it.
  yaml-template:
    problem: The file still has Helm or Jinja syntax, which no cluster can read.
    remedy: Render it first, and check the output, as with helm template CHART piped into slipway validate -.
  yaml-limit:
    problem: The file is too large or too deep, it brings too many documents, or its aliases or gzipped files expand too
      far, so Slipway has not checked it.
    remedy: Split the file, open fewer documents at a time, flatten the value, use fewer aliases, or embed less.
  yaml-not-object:
    problem: The document is no Kubernetes object or list of objects, so oc refuses it.
    remedy: Give it apiVersion and kind at its top level, or move it out of the manifests.
  yaml-duplicate-key:
    problem: Only the last of two equal keys counts. The first value is lost without a word.
    remedy: Remove one of them, or merge what stands below them.
  yaml-ignored-text:
    problem: The document has ended, so oc drops everything up to the next separator without a word.
    remedy: Put a line of three dashes before the text, or align it with the document's first key.
  yaml-encoding:
    problem: The file is not plain UTF-8. Characters may reach the cluster changed, and other tools may refuse the file.
    remedy: Save it as UTF-8.
  yaml-coercion:
    problem: >-
      YAML reads this unquoted value as a boolean or as another number: no becomes false, and 4.20 becomes 4.2.
    remedy: Quote it if it is text. Otherwise write it as the cluster will see it.
  yaml-lookalike:
    problem: A character only looks like a blank, dash or quote. YAML takes it as ordinary text, so the key or value is
      not what it seems.
    remedy: Type the character again. Such text usually comes from a web page or a word processor.
  yaml-placeholder:
    problem: The value looks like a placeholder, and the cluster would take it literally.
    remedy: Fill it in, or check the files after the step that does.
  yaml-skipped:
    problem: The file is not a Kubernetes manifest, so Slipway left it out.
    remedy: Nothing, unless it is meant to be one. Then give it apiVersion and kind.
  file-unread:
    problem: Slipway could not read this file or folder, so the results lack whatever it holds.
    remedy: Remove the cause that the message gives, such as a permission or a broken link.
  no-manifests:
    problem: Slipway found no manifest, so it checked nothing.
    remedy: Check the PATH, unpack any archive, or see why the command before the pipe printed nothing.
  helm-chart:
    problem: The folder is a Helm chart. Its templates are not manifests yet, so they were left out.
    remedy: Add --helm to render it with your own helm, and --values for each values file.
  helm-failed:
    problem: Helm does not render the chart with these values, so nothing of it can be installed.
    remedy: Correct what the message quotes from helm. Slipway downloads no dependency, so run helm dependency build first.
  kustomize-not-built:
    problem: This part of a kustomization needs a download, a plugin, Helm or vars, so the results lack its effect. The rest was built.
    remedy: Add --kustomize to build it with your own oc or kubectl.
  kustomize-failed:
    problem: The kustomization does not build, so nothing of it can be applied.
    remedy: Correct the entry that the finding points at. With --kustomize, the message quotes oc or kubectl, one of which must be installed.
  kustomize-item-without-key:
    problem: Kustomize merges this list by a key that one item lacks. It then drops that item or others, such as containers or mounts, and says nothing.
    remedy: Give each item the key that the message names, in the patch and in the object.
  application-not-built:
    problem: An Argo CD Application or ApplicationSet delivers something that Slipway cannot work out from these files, so the results lack it.
    remedy: Check its source where that is kept, or list the cluster's paths in slipway.yaml.
  patch-not-applied:
    problem: Hive applies this patch on the cluster, and Slipway does not, so the results lack its effect.
    remedy: Add the object as it is after the patch.
  placeholder-object:
    problem: The object's name or type is a placeholder, or SOPS encrypted it. No cluster takes it, so it was left out.
    remedy: Fill it in or decrypt it, or check the files after the step that does.
  duplicate-object:
    problem: Two manifests describe the same object. The one that is applied last replaces the other.
    remedy: Remove one. If they are variants, check each variant's folder by itself.
  wrapped-objects:
    problem: The object carries other objects, which something else will apply. Slipway does not check them.
    remedy: Copy a carried object into a file of its own to see its effect.
  generator-not-modelled:
    problem: A generator makes the real manifests from this file, and Slipway does not run it.
    remedy: Run the generator, and check its output.
  acm-policy-invalid:
    problem: The hub or the policy controller refuses this part of a Policy, so it does nothing.
    remedy: Correct the value. Each template needs a complianceType, and an objectDefinition with apiVersion and kind.
  acm-template-unknown:
    problem: A template in a Policy needs a live cluster, or something that the workspace lacks. Slipway leaves that
      object out, and "diff" calls a change of it unknown.
    remedy: Add the ConfigMap or the ManagedCluster that it reads. For lookup and fromSecret, try it on a test cluster.
  acm-not-applied:
    problem: A Policy may change the cluster here, but Slipway cannot work out how. The template is only part of an
      object, or the hub alone knows whether the Policy is placed. "diff" calls a change of it unknown.
    remedy: Add the whole object, or the binding, Placement and ManagedClusterSetBinding. A dump brings whole objects.
  acm-wave-enforced:
    problem: Under zero-touch provisioning, a Policy only informs, and the lifecycle manager enforces those with a deploy
      wave. Slipway applies them in the order of their waves.
    remedy: Nothing, if that is how the cluster is run. Otherwise remove the annotation.
  acm-keeps-old-items:
    problem: musthave adds to a list and never takes from it. An edited kernel argument stays beside the new one. An edited
      file comes twice, and the pool degrades.
    remedy: Set complianceType to mustonlyhave.
  acm-conflict:
    problem: Two enforced templates ask for different things of one object, so each keeps undoing the other. Slipway takes
      the later one.
    remedy: Keep one, or place the two on different clusters.
  nodepool-config-missing:
    problem: The NodePool names a ConfigMap that the workspace lacks, so its nodes will get more than Slipway shows.
    remedy: Add the ConfigMap to the workspace.
  nodepool-config-invalid:
    problem: HyperShift cannot use this ConfigMap, and then refuses the whole config of the NodePool.
    remedy: Correct what the message names. The manifests go under the key config.
  settings-invalid:
    problem: A value in slipway.yaml cannot be used, so Slipway went on without it and may answer for another cluster
      than yours.
    remedy: Correct the value as the message says.
  settings-unknown-key:
    problem: slipway.yaml has a key that Slipway does not know. It does nothing.
    remedy: Correct its spelling, or remove it.
  release-not-covered:
    problem: The manifests come from a release that Slipway has no facts about. The answers are for a neighbouring one.
    remedy: Choose a release with --release, or update Slipway.
