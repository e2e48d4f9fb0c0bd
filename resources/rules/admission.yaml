title: Pod admission
rules:
  pod-denied:
    problem: A step of the admission chain refuses the pod. For a workload, the object itself is created, but its
      controller can make no pod, and says so only in events.
    remedy: Follow the message. "slipway admit" shows each step up to the refusal, and what each SCC objects to.
  admission-input-invalid:
    problem: Something that admission reads is malformed, such as an SCC, a LimitRange or a namespace's annotation. As a
      warning, the pod has a field that the API does not know, which the server drops and a strict client refuses.
    remedy: Correct the value, its spelling or its indentation.
  draft-adjuster-invalid:
    problem: An entry of draftAdjusters in slipway.yaml is incomplete or malformed, so it is not used.
    remedy: Give it name, namespace and labels. The topology is standalone or hosted.
  no-node-fits:
    problem: The pod is admitted, but no Node of the workspace meets its node selector, affinity and tolerations, so it
      stays pending. Admission may have added to the selector.
    remedy: Label a node, add a toleration, or give the namespace an empty annotation openshift.io/node-selector.
  service-account-assumed:
    problem: The pod names a ServiceAccount that the workspace lacks. Slipway takes an empty one, but a cluster without
      it refuses the pod.
    remedy: Add the ServiceAccount and its RoleBindings, or attach a dump with --cluster.
  workload-partitioning-skipped:
    problem: The pod asks for the reserved CPUs, but admission leaves it on the ordinary ones.
    remedy: Annotate the namespace with workload.openshift.io/allowed, request memory as well as CPU, and do not make the
      pod Guaranteed.
  storage-policy-label-invalid:
    problem: A storage.openshift.io label of the namespace has a value that admission does not know, so pods get no
      policy from it.
    remedy: Write Always or OnRootMismatch for fsgroup-change-policy, and MountOption or Recursive for
      selinux-change-policy.
  csi-inline-volume-warning:
    problem: The driver of an inline CSI volume needs a looser Pod Security level than the namespace warns at.
    remedy: Label the CSIDriver with the level that it is safe for, or loosen the namespace's warn label.
  namespace-assumed:
    problem: The pod's Namespace is not in the workspace. Slipway takes one without labels and with a made-up UID range.
    remedy: Add the Namespace if it has labels, annotations or a LimitRange. With --no-assume such pods are refused.
  uid-range-assumed:
    problem: The Namespace has no UID range, since the cluster allots one when it creates it. The IDs that Slipway shows
      will differ.
    remedy: Nothing, unless a pod states its own IDs. Then take the Namespace from the cluster.
  creator-is-controller:
    problem: A workload's pods are created by its controller, so --user and --group change nothing for them. A pod that
      an administrator can create by hand may be refused in a Deployment.
    remedy: Grant the SCC to the pod's service account.
  admission-not-simulated:
    problem: Webhooks and quotas can change or refuse a pod, and Slipway does not run them.
    remedy: Try the pod on a cluster with "oc create --dry-run=server".
  scc-skipped:
    problem: No SCC applies in the namespaces that run before SCC admission does, or to Windows pods. The pod gets no UID
      or SELinux level, and may run as root.
    remedy: Put ordinary workloads in a namespace of their own.
  scc-assumed:
    problem: No SCC that Slipway has admits the pod, but its account is granted one that Slipway lacks, such as an operator's.
      Slipway assumes that this SCC exists and admits the pod.
    remedy: Add the SCC to the workspace, or attach a dump with --cluster.
  scc-restricted-would-admit:
    problem: The pod needs the old SCC restricted, which only clusters installed before 4.11 grant to everybody. So it
      runs there and is refused on a newer one.
    remedy: Change the pod to meet restricted-v2, most often by removing allowPrivilegeEscalation.
  pod-security-warning:
    problem: The pod is admitted, but falls short of the Pod Security level that its namespace warns at. It will be
      refused once that level is enforced.
    remedy: Change the security context as the message says, or label the namespace with the level that its pods need.
  pod-security-label-invalid:
    problem: The API server refuses a Namespace whose pod-security.kubernetes.io label has an unknown level or version.
    remedy: A level is privileged, baseline or restricted. A version is latest or v1.N.
