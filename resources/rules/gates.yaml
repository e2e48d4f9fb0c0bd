title: Feature gates
rules:
  gate-set-unknown:
    problem: The release has no feature set of this name, so the API server or the installer refuses it.
    remedy: Use one of the sets that the message lists. For Default, leave featureSet out.
  gate-name-not-cluster:
    problem: The API server refuses a FeatureGate that is not named cluster, so it selects nothing.
    remedy: Name it cluster.
  gate-name-invalid:
    problem: The entry is not a gate's name, so the API server refuses the object.
    remedy: >-
      List names alone. Name=true is the form of install-config.yaml, and name: is that of the status.
  gate-both-lists:
    problem: A gate is forced both on and off. The operator goes Degraded, and an install fails.
    remedy: Remove it from one list.
  gate-custom-empty:
    problem: CustomNoUpgrade has no lists. Depending on the release, the cluster publishes no gates at all, or gives up
      its upgrades for nothing.
    remedy: Add customNoUpgrade with the gates to force, or leave featureSet out.
  gate-custom-ignored:
    problem: Forced gates count only under CustomNoUpgrade, so these do nothing.
    remedy: Remove them, or choose that set if the cluster need never upgrade.
  gate-install-config-invalid:
    problem: The installer stops at this entry of featureGates.
    remedy: Write Name=true or Name=false, and set featureSet to CustomNoUpgrade.
  gate-selection-conflict:
    problem: Two places select different gates. Only one takes effect, and the cluster may refuse the other.
    remedy: Keep one of them, or make them agree.
  gate-hosted-ignored:
    problem: A hosted cluster takes its gates from its HostedCluster, so this FeatureGate does nothing.
    remedy: Set spec.configuration.featureGate in the HostedCluster.
  gate-unknown:
    problem: The cluster ignores a gate that it does not know, so the feature stays as it was. It still loses its
      upgrades.
    remedy: Correct the name, or remove it if the release has dropped the gate.
  gate-kubernetes:
    problem: This gate is Kubernetes' own. OpenShift hands it to the kubelet and the API server as it is.
    remedy: Nothing, if that is meant. Mind the stage that the message gives.
  gate-locked:
    problem: Kubernetes has locked this gate. Kubelets and API servers refuse to start when it has the other value.
    remedy: Do not force it.
  gate-dependency:
    problem: A gate is on while one that it needs is off. Kubelets and API servers refuse to start.
    remedy: Turn the needed gate on, or the other one off.
  gate-redundant:
    problem: Default already gives the gate this state, so the line changes nothing.
    remedy: Remove the line.
  gate-no-upgrade:
    problem: A cluster on this feature set can never leave it, and takes no more minor upgrades.
    remedy: Use it only on clusters that you can throw away. Silence the rule for their folders.
  gate-okd-only:
    problem: Only OKD takes this feature set. OpenShift refuses it.
    remedy: Leave featureSet out, unless the cluster is OKD.
  gate-status-differs:
    problem: The gates in the object's status are not those that Slipway works out. Either the spec was edited, or that
      patch release has other gates.
    remedy: If the spec is unchanged, name the release's own manifests with --payload.
  gate-management-side:
    problem: The HyperShift operator has a gate of the same name, which no HostedCluster changes.
    remedy: If the feature needs both, set HYPERSHIFT_FEATURESET when you install the operator.
  gate-set-irreversible:
    problem: A cluster cannot leave a NoUpgrade feature set, nor go from OKD to Default. The API server refuses the
      update. It takes a HostedCluster that only drops the key, with unknown results.
    remedy: Keep the set that the cluster has. Another one needs a new cluster.
  draft-gate-invalid:
    problem: An entry of draftGates cannot be used, so the results lack it.
    remedy: Correct it as the message says.
  draft-gate-ladder:
    problem: The draft is on in one feature set but off in a more adventurous one, against upstream's practice.
    remedy: >-
      Add the earlier steps: Dev Preview, then Tech Preview, then Default.
  draft-gate-okd-parity:
    problem: The draft is on in Default but not in OKD, which upstream's tests refuse.
    remedy: Add OKD to its sets.
  draft-gate-skips-stage:
    problem: The draft goes into Default without having been in Tech Preview.
    remedy: Draft it for Tech Preview in this release, and for Default in a later one.
  payload-no-gates:
    problem: The payload has no gate manifests for this kind of cluster, so the built-in gates were used.
    remedy: Name the folder that oc adm release extract wrote. For a folder of CRDs alone, add --schema-only or make it
      a PATH.
