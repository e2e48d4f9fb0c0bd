---
name: valid-defaults-only
about: "All but the names, the platform and the secrets has a default."
source: "model-labelled: openshift/installer pkg/types/defaults/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.18", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-as-the-installer-writes-it
about: "The shape that \"create install-config\" writes, with nulls and empty mappings."
source: "model-labelled: openshift/installer pkg/asset/installconfig/installconfigbase.go"
files:
  in/install-config.yaml: |
    additionalTrustBundlePolicy: Proxyonly
    apiVersion: v1
    baseDomain: example.test
    compute:
    - architecture: amd64
      hyperthreading: Enabled
      name: worker
      platform: {}
      replicas: 3
    controlPlane:
      architecture: amd64
      hyperthreading: Enabled
      name: master
      platform: {}
      replicas: 3
    metadata:
      creationTimestamp: null
      name: heron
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
        vpc: {}
    publish: External
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: |
      ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-aws-private-with-edge-pool
about: "AWS takes an edge pool, an MTU, zones and internal publishing."
source: "model-labelled: openshift/installer pkg/types/aws/validation/platform.go"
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
            type: m6i.xlarge
            zones: [eu-west-1a]
      - name: edge
        replicas: 0
    networking:
      networkType: OVNKubernetes
      machineNetwork:
        - cidr: 10.0.0.0/16
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
      clusterNetworkMTU: 1200
    platform:
      aws:
        region: eu-west-1
        userTags:
          team: birds
        vpc:
          subnets:
            - id: subnet-0123456789abcdef0
            - id: subnet-0123456789abcdef1
    publish: Internal
    credentialsMode: Manual
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-azure-internal
about: A private cluster needs no DNS resource group.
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
        networkResourceGroupName: networks
        virtualNetwork: birds
        controlPlaneSubnet: masters
        computeSubnet: workers
        outboundType: UserDefinedRouting
    publish: Internal
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.19", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-gcp
about: The least that GCP needs.
source: "model-labelled: openshift/installer pkg/types/gcp/validation/platform.go"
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
      gcp:
        projectID: fake-project
        region: europe-west1
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-vsphere-vips-outside-default-network
about: "Without the agent, vSphere VIPs need not lie in the machine network."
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
      platform:
        vsphere:
          cpus: 8
          coresPerSocket: 2
          memoryMB: 32768
          osDisk:
            diskSizeGB: 120
    compute:
      - name: worker
        replicas: 2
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
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-baremetal-provisioning-network
about: "IPMI is fine on the default provisioning network, and apiVIP is the old spelling."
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
        apiVIP: 192.0.2.5
        ingressVIP: 192.0.2.6
        hosts:
          - name: node-0
            role: master
            bootMACAddress: 02:00:5e:aa:00:00
            bmc:
              address: ipmi://bmc-0.example.test
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-1
            role: master
            bootMACAddress: 02:00:5e:aa:00:01
            bmc:
              address: ipmi://bmc-1.example.test
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-2
            role: master
            bootMACAddress: 02:00:5e:aa:00:02
            bmc:
              address: ipmi://bmc-2.example.test
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-3
            role: worker
            bootMACAddress: 02:00:5e:aa:00:03
            bmc:
              address: ipmi://bmc-3.example.test
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
          - name: node-4
            role: worker
            bootMACAddress: 02:00:5e:aa:00:04
            bmc:
              address: ipmi://bmc-4.example.test
              username: fake-user
              password: fake-password
            rootDeviceHints:
              deviceName: /dev/sda
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.18", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-baremetal-own-load-balancer
about: "With a load balancer of the user, the VIPs may be equal and anywhere."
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
        loadBalancer:
          type: UserManaged
        apiVIPs: [198.51.100.5]
        ingressVIPs: [198.51.100.5]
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
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-baremetal-dual-stack
about: "Both families in every list, in one order."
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
        - cidr: 2001:db8:1::/64
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
        - cidr: fd01::/48
          hostPrefix: 64
      serviceNetwork:
        - 172.30.0.0/16
        - fd02::/112
    platform:
      baremetal:
        apiVIPs:
          - 192.0.2.5
          - 2001:db8:1::5
        ingressVIPs:
          - 192.0.2.6
          - 2001:db8:1::6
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
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-ipv6-only
about: Platform none takes IPv6 alone.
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
      clusterNetwork:
        - cidr: fd01::/48
          hostPrefix: 64
      serviceNetwork:
        - fd02::/112
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-old-network-spellings
about: "machineCIDR, serviceCIDR, clusterNetworks and hostSubnetLength are converted."
source: "model-labelled: openshift/installer pkg/types/conversion/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1beta4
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
      type: ovnkubernetes
      machineCIDR: 192.0.2.0/24
      serviceCIDR: 172.30.0.0/16
      clusterNetworks:
        - cidr: 10.128.0.0/14
          hostSubnetLength: 9
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-key-in-another-case
about: "Keys match in any case, also where unknown ones are refused."
source: "model-labelled: openshift/installer pkg/asset/installconfig/installconfigbase.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    basedomain: example.test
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
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-unknown-field-4.21
about: Until 4.21 an unknown key is dropped with a warning.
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
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, field: {$regex: "^networking\\.machineNetworks"}}]
    $none: [{severity: error}]
---
name: valid-control-plane-name
about: The name of controlPlane is overwritten before it is checked.
source: "model-labelled: openshift/installer pkg/types/defaults/installconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: control-plane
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
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-other-network-plugin
about: "Another plugin needs no hostPrefix, and may use 100.64.0.0/16."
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
      networkType: Cilium
      machineNetwork:
        - cidr: 192.0.2.0/24
      clusterNetwork:
        - cidr: 100.64.0.0/14
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-join-subnet-moved
about: "With the join subnet elsewhere, 100.64.0.0/16 is free."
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
        - cidr: 100.64.8.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
      ovnKubernetesConfig:
        ipv4:
          internalJoinSubnet: 100.70.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-disconnected-behind-proxy
about: "A proxy, a mirror, and a bundle with a comment before its certificate."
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
      noProxy: .example.test,192.0.2.0/24,198.51.100.7
    imageDigestSources:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
          - mirror.example.test:5000/ocp/release
      - source: registry.example.test
        mirrors:
          - mirror.example.test:5000
    additionalTrustBundle: |
      # Fake test CA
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
    additionalTrustBundlePolicy: Always
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-fips-with-rsa
about: An RSA key suits FIPS. Whether the installing machine does cannot be told from the file.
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
    sshKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQDARkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFS0VZ fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-few-capabilities
about: The shape of a small edge cluster.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go"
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
      none: {}
    capabilities:
      baselineCapabilitySet: None
      additionalEnabledCapabilities:
        - Ingress
        - NodeTuning
        - OperatorLifecycleManager
    cpuPartitioningMode: AllNodes
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-arbiter-4.20
about: From 4.20 two masters and an arbiter need no feature set.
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
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-fencing-in-preview
about: Two masters with fencing. hostname matches hostName.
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
    featureSet: TechPreviewNoUpgrade
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-join-subnet-unchecked-4.18
about: The 4.18 installer does not compare with the subnets of OVN-Kubernetes.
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
        - cidr: 100.64.8.0/24
      clusterNetwork:
        - cidr: 10.128.0.0/14
          hostPrefix: 23
      serviceNetwork:
        - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.18", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-old-mirror-list
about: "imageContentSources is deprecated, and works."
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
    imageContentSources:
      - source: quay.io/openshift-release-dev/ocp-release
        mirrors:
          - mirror.example.test:5000/ocp/release
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "5.0", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-pull-secret-absent
about: The secret is kept out of git.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go, which refuses it; the warning is for files kept in git"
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
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: warning, field: {$regex: "^pullSecret"}}], $none: [{severity: error}]}}
---
name: valid-pull-secret-dots
about: The placeholder of the manual.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go, which refuses it; the warning is for files kept in git"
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
    pullSecret: '{"auths": ...}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: warning, field: {$regex: "^pullSecret"}}], $none: [{severity: error}]}}
---
name: valid-pull-secret-variable
about: envsubst fills this in later.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go, which refuses it; the warning is for files kept in git"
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
    pullSecret: '${PULL_SECRET}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: warning, field: {$regex: "^pullSecret"}}], $none: [{severity: error}]}}
---
name: valid-ssh-key-absent
about: "The installer takes it, but nobody can log in to a node."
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
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: warning, field: {$regex: "^sshKey"}}], $none: [{severity: error}]}}
---
name: valid-ssh-key-dots
about: The placeholder of the manual. Its key type does not count against FIPS.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go, which refuses it; the warning is for files kept in git"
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
    sshKey: 'ssh-ed25519 AAAA...'
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: warning, field: {$regex: "^sshKey"}}], $none: [{severity: error}]}}
---
name: valid-ssh-key-template
about: Ansible fills this in later.
source: "model-labelled: openshift/installer pkg/types/validation/installconfig.go, which refuses it; the warning is for files kept in git"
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
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: '{{ ssh_public_key }}'
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: warning, field: {$regex: "^sshKey"}}], $none: [{severity: error}]}}
---
name: valid-agent-single-node
about: "The shape of the manual, with the older apiVersion and no role."
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agent_config.go"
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
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1alpha1
    kind: AgentConfig
    metadata:
      name: heron
    rendezvousIP: 192.0.2.10
    hosts:
      - hostname: node-0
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
args: [validate, in, --release, "4.18", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-agent-dhcp
about: "rendezvousIP alone is enough: no metadata and no hosts."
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
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/agent-config.yaml: |
    apiVersion: v1beta1
    kind: AgentConfig
    rendezvousIP: 192.0.2.10
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-agent-fewer-hosts
about: "Fewer hosts than replicas is no error, and five masters are allowed."
source: "model-labelled: openshift/installer pkg/asset/agent/manifests/nmstateconfig.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 5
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
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-agent-feature-set-4.21
about: Later releases pass the feature set on.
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
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-agent-vsphere-without-credentials
about: "With the agent, vSphere needs only its VIPs."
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
      vsphere:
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
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: valid-agent-config-of-another-product
about: Other products use this file name too.
source: "model-labelled: openshift/installer pkg/asset/agent/agentconfig/agent_config.go, which reads it only in an install folder"
files:
  in/agent-config.yaml: |
    server:
      log_level: info
    metrics:
      global:
        scrape_interval: 1m
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: saved-on-windows
about: A byte order mark and CRLF change nothing in either file.
source: model-labelled
files:
  in/install-config.yaml: !join
    - "\ufeffapiVersion: v1\r\nmetadata:\r\n  name: lab\r\nbaseDomain: example.com\r\n"
    - "platform:\r\n  none: {}\r\n"
  in/agent-config.yaml: "\ufeffapiVersion: v1beta1\r\nkind: AgentConfig\r\nrendezvousIP: 10.0.0.80\r\n"
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  coverage: {objects: 2, checked: 2}
  findings: {$none: [{severity: error}, {rule: install-config-ignored}]}
