---
name: api-version-missing
about: The first line was lost.
source: "model-labelled: openshift/installer pkg/types/conversion/installconfig.go"
files:
  in/install-config.yaml: |
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^apiVersion"}}]}}
---
name: compute-is-a-mapping
about: compute has lost its dash.
source: "model-labelled: openshift/installer pkg/asset/installconfig/installconfigbase.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      name: worker
      replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^compute"}}]}}
---
name: replicas-quoted
about: A template quoted a number.
source: "model-labelled: openshift/installer pkg/asset/installconfig/installconfigbase.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: "3"
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^controlPlane\\.replicas"}}]
---
name: unknown-field-4.22
about: From 4.22 an unknown key stops the installer.
source: "model-labelled: openshift/installer pkg/asset/installconfig/installconfigbase.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetworks:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.machineNetworks"}}]
---
name: cidr-without-length
about: An address is no network.
source: "model-labelled: openshift/installer pkg/ipnet/ipnet.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.machineNetwork"}}]
---
name: pull-secret-unquoted
about: Without quotes the JSON is a mapping.
source: "model-labelled: openshift/installer pkg/asset/installconfig/installconfigbase.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: {"auths":{"mirror.example.test":{"auth":"ZmFrZTpmYWtl"}}}
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^pullSecret"}}]}}
stdout: {$regex: "\\A(?![\\s\\S]*ZmFrZTpmYWtl)"}
---
name: platform-none-null
about: "none needs its braces; a null is no platform."
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none:
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^platform"}}]}}
---
name: name-upper-case
about: Names are lower case.
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: Heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^metadata\\.name"}}]}
---
name: name-too-long
about: "55 characters are one too many."
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron-aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^metadata\\.name"}}]}
---
name: name-dot-on-vsphere
about: On-premises platforms take no dot.
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron.lab
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      vsphere:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        vcenters:
          - server: vcenter.example.test
            user: fake-user
            password: fake-password
            datacenters: [north]
        failureDomains:
          - name: north-a
            region: north
            zone: hall-a
            server: vcenter.example.test
            topology:
              datacenter: north
              computeCluster: /north/host/blades
              datastore: /north/datastore/flash
              networks: [nodes]
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^metadata\\.name"}}]}
---
name: base-domain-underscore
about: No DNS name has an underscore.
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: my_lab.example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^baseDomain"}}]}}
---
name: cidr-host-bits
about: The third number does not fit a /16.
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.168.11.0/16
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.machineNetwork"}}]
---
name: machine-overlaps-cluster
about: "10.0.0.0/8 holds the pod network."
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 10.0.0.0/8
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.clusterNetwork"}}]
---
name: default-machine-network-overlaps
about: "Without machineNetwork, its default 10.0.0.0/16 still counts."
source: "model-labelled: openshift/installer pkg/types/defaults/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      clusterNetwork:
        - cidr: 10.0.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.clusterNetwork"}}]
---
name: service-overlaps-machine
about: The nodes lie in the service network.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 172.30.8.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.serviceNetwork"}}]
---
name: two-ipv4-service-networks
about: One family has one service network.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
        - 172.31.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.serviceNetwork"}}]
---
name: host-prefix-missing
about: hostPrefix has a default only when clusterNetwork is left out.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^networking\\.clusterNetwork\\[0\\]\\.hostPrefix"}
---
name: host-prefix-ipv6-not-64
about: IPv6 nodes get a /64.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
        - cidr: 2001:db8:1::/64
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
        - cidr: fd01::/48
          hostPrefix: 56
      serviceNetwork:
        - 172.30.0.0/16
        - fd02::/112
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^networking\\.clusterNetwork\\[1\\]\\.hostPrefix"}
---
name: host-prefixes-differ
about: From 4.19 all IPv4 entries share one hostPrefix.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
        - cidr: 10.132.0.0/14
          hostPrefix: 24
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.19", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^networking\\.clusterNetwork\\[1\\]\\.hostPrefix"}
---
name: join-subnet-too-small
about: A /24 cannot number 512 nodes.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
      ovnKubernetesConfig:
        ipv4:
          internalJoinSubnet: 100.70.0.0/24
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^networking\\.ovnKubernetesConfig\\.ipv4\\.internalJoinSubnet"}
---
name: dual-stack-machine-network-ipv4-only
about: Each list needs both families.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
        - cidr: fd01::/48
          hostPrefix: 64
      serviceNetwork:
        - 172.30.0.0/16
        - fd02::/112
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.machineNetwork"}}]
---
name: ipv6-first-on-none-4.19
about: Platform none takes IPv6 first only in later releases.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 2001:db8:1::/64
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: fd01::/48
          hostPrefix: 64
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - fd02::/112
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.19", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking"}}]}}
---
name: mtu-outside-aws
about: clusterNetworkMTU is for AWS alone.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
      clusterNetworkMTU: 8900
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^networking\\.clusterNetworkMTU"}}]
---
name: vips-equal
about: API and ingress share an address.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.5
        provisioningNetwork: Disabled
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: redfish-virtualmedia://bmc-0.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-1
            role: master
            bootMACAddress: 02:00:5e:aa:00:01
            bmc:
              address: redfish-virtualmedia://bmc-1.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-2
            role: master
            bootMACAddress: 02:00:5e:aa:00:02
            bmc:
              address: redfish-virtualmedia://bmc-2.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^platform\\.baremetal\\.apiVIPs"}}]
---
name: ingress-vip-missing
about: vSphere takes both VIPs or neither.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      vsphere:
        apiVIPs:
          - 192.0.2.5
        vcenters:
          - server: vcenter.example.test
            user: fake-user
            password: fake-password
            datacenters: [north]
        failureDomains:
          - name: north-a
            region: north
            zone: hall-a
            server: vcenter.example.test
            topology:
              datacenter: north
              computeCluster: /north/host/blades
              datastore: /north/datastore/flash
              networks: [nodes]
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^platform\\.vsphere\\.ingressVIPs"}}]
---
name: baremetal-too-few-hosts
about: "Two workers are planned, and no host is left for them."
source: "model-labelled: openshift/installer pkg/types/baremetal/validation/platform.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        provisioningNetwork: Disabled
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: redfish-virtualmedia://bmc-0.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-1
            role: master
            bootMACAddress: 02:00:5e:aa:00:01
            bmc:
              address: redfish-virtualmedia://bmc-1.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-2
            role: master
            bootMACAddress: 02:00:5e:aa:00:02
            bmc:
              address: redfish-virtualmedia://bmc-2.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^platform\\.baremetal\\.hosts"}}]
---
name: baremetal-mac-twice
about: A host was copied with its MAC address.
source: "model-labelled: openshift/installer pkg/types/baremetal/validation/platform.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        provisioningNetwork: Disabled
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: redfish-virtualmedia://bmc-0.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-1
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: redfish-virtualmedia://bmc-1.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-2
            role: master
            bootMACAddress: 02:00:5e:aa:00:02
            bmc:
              address: redfish-virtualmedia://bmc-2.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^platform\\.baremetal\\.hosts\\[1\\]\\.bootMACAddress"}
---
name: vsphere-unknown-vcenter
about: The failure domain names a server that is not listed.
source: "model-labelled: openshift/installer pkg/types/vsphere/validation/platform.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      vsphere:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        vcenters:
          - server: vcenter.example.test
            user: fake-user
            password: fake-password
            datacenters: [north]
        failureDomains:
          - name: north-a
            region: north
            zone: hall-a
            server: vc.example.test
            topology:
              datacenter: north
              computeCluster: /north/host/blades
              datastore: /north/datastore/flash
              networks: [nodes]
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^platform\\.vsphere\\.failureDomains"}
---
name: vsphere-cpus-not-a-multiple
about: Six CPUs do not fill sockets of the default four cores.
source: "model-labelled: openshift/installer pkg/types/vsphere/validation/machinepool.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
      platform:
        vsphere:
          cpus: 6
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      vsphere:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        vcenters:
          - server: vcenter.example.test
            user: fake-user
            password: fake-password
            datacenters: [north]
        failureDomains:
          - name: north-a
            region: north
            zone: hall-a
            server: vcenter.example.test
            topology:
              datacenter: north
              computeCluster: /north/host/blades
              datastore: /north/datastore/flash
              networks: [nodes]
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^controlPlane\\.platform\\.vsphere\\.cpus"}
---
name: aws-zone-of-another-region
about: The region changed and the zones did not.
source: "model-labelled: openshift/installer pkg/types/aws/validation/machinepool.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
        platform:
          aws:
            zones: [us-east-1a]
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 10.0.0.0/16
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      aws:
        region: eu-west-1
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^compute\\[0\\]\\.platform\\.aws\\.zones"}
---
name: azure-no-dns-group
about: A public cluster needs the resource group of its DNS zone.
source: "model-labelled: openshift/installer pkg/types/azure/validation/platform.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 10.0.0.0/16
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      azure:
        region: westeurope
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^platform\\.azure\\.baseDomainResourceGroupName"}
---
name: compute-pool-infra
about: An install has no custom pools.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
      - name: infra
        replicas: 3
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^compute\\[1\\]\\.name"}}]}
---
name: hyperthreading-lower-case
about: Values are case-sensitive.
source: "model-labelled: openshift/installer pkg/types/validation/machinepools.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
      hyperthreading: disabled
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^controlPlane\\.hyperthreading"}}]
---
name: architecture-x86-64
about: The installer says amd64.
source: "model-labelled: openshift/installer pkg/types/validation/machinepools.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
      architecture: x86_64
    compute:
      - name: worker
        replicas: 2
        architecture: x86_64
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^(controlPlane|compute\\[0\\])\\.architecture"}
---
name: two-masters-alone
about: Two masters need an arbiter or fencing.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 2
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^controlPlane\\.(fencing|replicas)"}
---
name: arbiter-under-custom-set
about: "Under CustomNoUpgrade the installer counts only the listed gates as on, so the arbiter is refused."
source: "model-labelled: openshift/installer pkg/types/featuregates/featuregates.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 2
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
        provisioningNetwork: Disabled
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: redfish-virtualmedia://bmc-0.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-1
            role: master
            bootMACAddress: 02:00:5e:aa:00:01
            bmc:
              address: redfish-virtualmedia://bmc-1.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-2
            role: arbiter
            bootMACAddress: 02:00:5e:aa:00:02
            bmc:
              address: redfish-virtualmedia://bmc-2.example.test/redfish/v1/Systems/1
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
    arbiter:
      name: arbiter
      replicas: 1
    featureSet: CustomNoUpgrade
    featureGates:
      - MinimumKubeletVersion=true
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^arbiter"}}]}}
---
name: fencing-gated-4.21
about: In 4.21 fencing needs the gate DualReplica.
source: "model-labelled: openshift/installer pkg/types/defaults/validation/featuregates.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 2
      fencing:
        credentials:
          - hostname: node-0
            address: redfish+https://bmc-0.example.test/redfish/v1/Systems/1
            username: fake-user
            password: fake-password
          - hostname: node-1
            address: redfish+https://bmc-1.example.test/redfish/v1/Systems/1
            username: fake-user
            password: fake-password
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^(platform\\.none\\.fencingCredentials|controlPlane\\.fencing)"}
---
name: proxy-without-scheme
about: A proxy is a URL.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    proxy:
      httpProxy: proxy.example.test:3128
      httpsProxy: http://proxy.example.test:3128
      noProxy: .example.test,192.0.2.0/24,198.51.100.7
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^proxy\\.httpProxy"}}]}
---
name: no-proxy-wildcard
about: "A leading dot stands for subdomains, not a star."
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    proxy:
      httpProxy: http://proxy.example.test:3128
      httpsProxy: http://proxy.example.test:3128
      noProxy: "*.example.test"
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^proxy\\.noProxy"}}]}
---
name: both-mirror-lists
about: The old and the new list exclude each other.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    imageDigestSources:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
          - mirror.example.test:5000/ocp/release
    imageContentSources:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
          - mirror.example.test:5000/ocp/release
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^imageContentSources"}}]}
---
name: trust-bundle-folded
about: "With > the lines of the certificate are joined."
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    additionalTrustBundle: >
      -----BEGIN CERTIFICATE-----
      MIIBhDCCASmgAwIBAgIUWN6UOA/jpTBKnlpLufK/fRMny3UwCgYIKoZIzj0EAwIw
      FzEVMBMGA1UEAwwMRmFrZSB0ZXN0IENBMB4XDTI2MTIyOTA5MDAwMVoXDTQ2MTIy
      NDA5MDAwMVowFzEVMBMGA1UEAwwMRmFrZSB0ZXN0IENBMFkwEwYHKoZIzj0CAQYI
      KoZIzj0DAQcDQgAEJaqJuW+8ZlHx/+4QLdxjLCeAWsfb0AHtuEfuDqz3C2mh+P1c
      uLLcaIJT4OcN12Wt44BwYz+Tnjr7oUoQl2N/n6NTMFEwHQYDVR0OBBYEFKglChmw
      YpqjF9ojO+MCL8C0Nyr6MB8GA1UdIwQYMBaAFKglChmwYpqjF9ojO+MCL8C0Nyr6
      MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSQAwRgIhAJZVezcL8sjV30K7
      d4Ii814ZEcBgnXLgxRp5EDJ/goc7AiEA7XDM4k+o0a5itKuwFAXROZCOPG2H616U
      CXVb8gyAJ04=
      -----END CERTIFICATE-----
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^additionalTrustBundle"}}]}
---
name: trust-bundle-policy-spelling
about: "The value is Proxyonly, with a small o."
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    additionalTrustBundle: |
      -----BEGIN CERTIFICATE-----
      MIIBhDCCASmgAwIBAgIUWN6UOA/jpTBKnlpLufK/fRMny3UwCgYIKoZIzj0EAwIw
      FzEVMBMGA1UEAwwMRmFrZSB0ZXN0IENBMB4XDTI2MTIyOTA5MDAwMVoXDTQ2MTIy
      NDA5MDAwMVowFzEVMBMGA1UEAwwMRmFrZSB0ZXN0IENBMFkwEwYHKoZIzj0CAQYI
      KoZIzj0DAQcDQgAEJaqJuW+8ZlHx/+4QLdxjLCeAWsfb0AHtuEfuDqz3C2mh+P1c
      uLLcaIJT4OcN12Wt44BwYz+Tnjr7oUoQl2N/n6NTMFEwHQYDVR0OBBYEFKglChmw
      YpqjF9ojO+MCL8C0Nyr6MB8GA1UdIwQYMBaAFKglChmwYpqjF9ojO+MCL8C0Nyr6
      MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSQAwRgIhAJZVezcL8sjV30K7
      d4Ii814ZEcBgnXLgxRp5EDJ/goc7AiEA7XDM4k+o0a5itKuwFAXROZCOPG2H616U
      CXVb8gyAJ04=
      -----END CERTIFICATE-----
    additionalTrustBundlePolicy: ProxyOnly
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^additionalTrustBundlePolicy"}}]
---
name: pull-secret-without-auth
about: An entry needs auth or credsStore.
source: "model-labelled: openshift/installer pkg/validate/validate.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test":{"username":"fake-user","password":"fake-password"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^pullSecret"}}]}}
stdout: {$regex: "\\A(?![\\s\\S]*fake-password)"}
---
name: fips-with-ed25519
about: FIPS takes RSA and ECDSA keys only.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    fips: true
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^sshKey"}}]}}
---
name: capabilities-without-ingress
about: "Ingress cannot be left out, and None leaves it out."
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    capabilities:
      baselineCapabilitySet: None
      additionalEnabledCapabilities:
        - Console
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^capabilities"}}]}
---
name: capability-set-of-no-release
about: The newest numbered set is v4.18.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    capabilities:
      baselineCapabilitySet: v4.20
      additionalEnabledCapabilities:
        - Ingress
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^capabilities\\.baselineCapabilitySet"}
---
name: marketplace-without-olm
about: marketplace needs OperatorLifecycleManager.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 2
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    capabilities:
      baselineCapabilitySet: None
      additionalEnabledCapabilities:
        - Ingress
        - marketplace
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^(capabilities\\.)?additionalEnabledCapabilities"}
---
name: agent-single-node-on-baremetal
about: A single node needs platform none or external.
source: "model-labelled: openshift/installer pkg/asset/agent/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 1
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^platform"}}]}}
---
name: agent-on-aws
about: The agent-based installer has no cloud platforms.
source: "model-labelled: openshift/installer pkg/asset/agent/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      aws:
        region: eu-west-1
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^platform"}}]}}
---
name: agent-feature-set-4.19
about: Until 4.19 the agent-based installer takes only the Default set.
source: "model-labelled: openshift/installer pkg/asset/agent/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    featureSet: TechPreviewNoUpgrade
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.19", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: install-config-invalid, field: {$regex: "^featureSet"}}]}}
---
name: agent-cluster-network-too-small
about: "A /22 has two subnets of /23, for three nodes."
source: "model-labelled: openshift/installer pkg/asset/agent/manifests/agentclusterinstall.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/22
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: install-config-invalid
        field: {$regex: "^(spec\\.)?networking\\.clusterNetwork"}
---
name: agent-rendezvous-with-length
about: rendezvousIP is an address alone.
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agent_config.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10/24
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: agent-config-invalid, field: {$regex: "^rendezvousIP"}}]}}
---
name: agent-rendezvous-on-worker
about: The rendezvous host must be a master.
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agenthosts.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 1
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.13
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
      - hostname: node-3
        role: worker
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:03
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.13
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: agent-config-invalid, field: {$regex: "^hosts\\[3\\]\\.role"}}]}
---
name: agent-mac-twice
about: A host was copied with its MAC address.
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agenthosts.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: agent-config-invalid, field: {$regex: "^hosts\\[2\\]\\.interfaces"}}]
---
name: agent-host-without-interfaces
about: Hosts are told apart by MAC address.
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agenthosts.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: agent-config-invalid, field: {$regex: "^hosts\\[1\\]\\.interfaces"}}]
---
name: agent-root-device-by-id
about: deviceName takes /dev/NAME or a by-path link.
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agenthosts.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/disk/by-id/wwn-0x5000000000000001
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: agent-config-invalid
        field: {$regex: "^hosts\\[0\\]\\.rootDeviceHints\\.deviceName"}
---
name: agent-more-hosts-than-replicas
about: "A worker is listed, and compute has none."
source: "model-labelled: openshift/installer pkg/asset/agent/manifests/nmstateconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
    compute:
      - name: worker
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
        ingressVIPs:
          - 192.0.2.6
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:00
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.10
                    prefix-length: 24
      - hostname: node-1
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:01
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.11
                    prefix-length: 24
      - hostname: node-2
        role: master
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:02
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.12
                    prefix-length: 24
      - hostname: node-3
        role: worker
        rootDeviceHints:
          deviceName: /dev/sda
        interfaces:
          - name: eno1
            macAddress: 02:00:5e:aa:00:03
        networkConfig:
          interfaces:
            - name: eno1
              type: ethernet
              state: up
              ipv4:
                enabled: true
                dhcp: false
                address:
                  - ip: 192.0.2.13
                    prefix-length: 24
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: agent-config-invalid, field: {$regex: "^hosts"}}]}}
