# How a change reaches running nodes in the oldest release. docs/releases.md describes the format.
changes:
  honoursDrainOverride: true
  files:
    /etc/containers/policy.json: ["Reload:crio.service"]
    /etc/containers/registries.conf: ["Reload:crio.service"]
    /etc/containers/registries.d: ["Reload:crio.service"]
    /etc/crio/policies: ["Reload:crio.service"]
    /etc/machine-config-daemon/no-reboot/containers-gpg.pub: ["Reload:crio.service"]
    /etc/nmstate/openshift: [None]
    /etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt:
      ["Restart:coreos-update-ca-trust.service", "Restart:crio.service"]
    /var/lib/kubelet/config.json: [None]
