---
name: what-the-installer-takes-all-the-same
about: None of these stops the installer.
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    metadata: {name: lab}
    baseDomain: example.com
    networking: {machineNetwork: [{cidr: 172.17.4.0/24}]}
    platform: {none: {}}
    cpuPartitioningMode: allnodes
    imageContentSources: [{source: quay.io/a/b, mirrors: [mirror.example.com/b]}]
    pullSecret: ${PULL_SECRET}
args: [validate, in, -o, json]
exit: 0
expect:
  coverage: {objects: 1, checked: 1, unchecked: []}
  findings:
    $contains:
      - {rule: install-config-risky, field: "networking.machineNetwork[0]"}
      - {rule: install-config-ignored, field: cpuPartitioningMode}
      - {rule: install-config-outdated, field: imageContentSources}
      - {rule: install-config-unfilled, field: pullSecret}
---
name: agent-config-without-a-kind
about: Beside an install-config, the name alone makes it the installer's.
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    metadata: {name: lab}
    baseDomain: example.com
    controlPlane: {replicas: 1}
    compute: [{name: worker, replicas: 0}]
    platform: {none: {}}
  in/agent-config.yaml: "rendezvousIP: 10.0.0.10\n"
args: [validate, in, -o, json]
exit: 1
expect:
  coverage: {objects: 2, checked: 2}
  findings: {$contains: [{rule: agent-config-invalid, field: apiVersion}]}
---
name: platform-without-checks
about: Slipway has only some of the installer's rules for OpenStack, and says so.
source: model-labelled
files:
  in/install-config.yaml: "{apiVersion: v1, metadata: {name: lab}, baseDomain: example.com, platform: {openstack: {cloud: a}}}"
args: [validate, in, -o, json]
exit: 0
expect:
  coverage: {checked: 1, unchecked: [{reason: rules-not-run, kind: InstallConfig}]}
---
name: a-later-key-generates-nothing
about: The installer of 4.20 ignores sourcePolicy, so the source is not blocked.
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    imageDigestSources: [{source: quay.io/a/b, mirrors: [mirror.example.com/b], sourcePolicy: NeverContactSource}]
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: {$regex: '\A(?![\s\S]*blocked = true)[\s\S]*mirror\.example\.com/b'}
