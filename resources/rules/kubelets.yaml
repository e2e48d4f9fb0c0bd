title: Kubelet versions
rules:
  kubelet-minimum-format:
    problem: The minimum is not three plain numbers in at most 8 characters. The CRD refuses some such values. Others
      pass its loose check, and then an API server that starts with one panics.
    remedy: Write it like 1.33.0, with no v and no suffix.
  kubelet-minimum-gate-off:
    problem: The field exists only with the gate MinimumKubeletVersion, so the API server refuses it or drops it.
    remedy: Turn the gate on, which no cluster can undo, or remove the minimum.
  kubelet-minimum-not-enforced:
    problem: The minimum is stored and does nothing, because its gate is off or the release does not act on it.
    remedy: Turn the gate MinimumKubeletVersion on, in 4.19 or later.
  kubelet-minimum-above-release:
    problem: No kubelet of this release meets the minimum. Most often an OpenShift version stands where a Kubernetes
      version belongs.
    remedy: Write the release's Kubernetes version, or a lower one.
  kubelet-below-minimum:
    problem: A kubelet is older than the minimum. The cluster refuses such a minimum, and a node that joins later with
      such a kubelet runs no pods and turns NotReady.
    remedy: Update the node first, or lower the minimum.
  kubelet-version-unparsable:
    problem: The Node's kubelet version is not a semantic version. Its skew is unknown, and under a minimum it is cut
      off like one that is too old.
    remedy: Check what the node's kubelet reports, or remove the Node.
  kubelet-minimum-hosted-proposal:
    problem: No released HyperShift has a minimum kubelet version. Slipway previews a design that is not merged.
    remedy: Remove the field before you apply the HostedCluster.
  kubelet-minimum-hosted-ignored:
    problem: A hosted cluster's API server does not read the minimum in the node config.
    remedy: Remove it, or preview it in the HostedCluster's spec.configuration.node.
  kubelet-skew-unsupported:
    problem: The kubelet is further behind the API server than OpenShift supports.
    remedy: Update the node, or unpause its pool.
  kubelet-skew-blocks-upgrade:
    problem: The kubelet is supported now, but would be too old for the next release, so the cluster does not upgrade.
    remedy: Let the node catch up first. Its pool is most likely paused.
  kubelet-skew-ahead:
    problem: The kubelet is newer than the API server, which Kubernetes does not support.
    remedy: Check that the release is the cluster's, and replace the node if it is.
  kubelet-skew-behind:
    problem: The kubelet is behind the API server, by no more than is supported.
    remedy: Update the node when you can.
  kubelet-nodepool-skew:
    problem: HyperShift refuses a NodePool that is newer than its HostedCluster, even by a patch, or more than three
      minors behind it.
    remedy: Upgrade the HostedCluster first, and its NodePools within three minors.
