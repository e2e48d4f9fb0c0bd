title: Validators and admission policies
rules:
  openshift-validator:
    problem: OpenShift's API servers check some kinds with code of their own, beside the schema. They refuse the object.
    remedy: Do what the message asks.
  cluster-policy:
    problem: One of the cluster's operators installs an admission policy that refuses this object. An install does not
      run these policies on its own manifests, but every later change meets them.
    remedy: Do what the message asks. The policy cannot be removed, since its operator puts it back.
  admission-policy-invalid:
    problem: The API server refuses this policy or binding, so it enforces nothing. Slipway judges the other objects
      without it.
    remedy: Follow the message. The fields of object and params have the type dyn, so compare one to get a boolean.
  admission-policy-denied:
    problem: An admission policy of the workspace or the dump refuses the object, or fails on it while its failurePolicy
      is Fail.
    remedy: Meet the policy, or exempt the object with a selector in the binding.
  admission-policy-warning:
    problem: The object breaks a policy whose binding has the action Warn. The cluster takes it, and oc prints the
      message.
    remedy: Meet the policy before the binding turns to Deny.
  admission-policy-mutates:
    problem: A MutatingAdmissionPolicy changes the object on its way in. A GitOps tool may then report a difference that
      never goes away.
    remedy: Write the same into the manifest, or tell the tool to ignore those fields.
  admission-undecided:
    problem: Whether the cluster takes the object depends on something that only the cluster knows, such as who applies
      it, or on an object that is not at hand. The object counts as not fully checked.
    remedy: Add the Namespace or parameter that the message names, or try the object with oc apply --dry-run=server.
