---
name: derived-ssh
about: sshKey becomes a MachineConfig for each role.
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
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
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [render, in, --release, "4.21", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        sources: {$contains: ["99-master-ssh"], $none: ["99-master-fips"]}
        spec:
          config:
            passwd:
              users:
                - name: core
                  sshAuthorizedKeys:
                    - "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test"
          fips: false
      - name: worker
        sources: {$contains: ["99-worker-ssh"], $none: ["99-worker-fips"]}
        spec:
          config:
            passwd:
              users:
                - name: core
                  sshAuthorizedKeys:
                    - "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test"
          fips: false
---
name: derived-no-ssh-key
about: Without a key there is none.
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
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
args: [render, in, --release, "4.21", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - {name: master, sources: {$none: ["99-master-ssh"]}}
      - {name: worker, sources: {$none: ["99-worker-ssh"]}}
---
name: derived-own-ssh-config-wins
about: A manifest of the same name takes the place of the derived one.
source: "model-labelled: openshift/installer pkg/asset/machines/machineconfig/manifest.go"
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
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
  in/ssh.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      config:
        ignition: {version: 3.2.0}
        passwd:
          users:
            - name: core
              sshAuthorizedKeys: ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE1PQ0tNT0NLTU9DS01PQ0tNT0NLTU9DS01PQ0tNT0NL other@example.test"]
args: [render, in, --release, "4.21", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        spec:
          config:
            passwd:
              users:
                - name: core
                  sshAuthorizedKeys:
                    - "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test"
      - name: worker
        spec:
          config:
            passwd:
              users:
                - name: core
                  sshAuthorizedKeys:
                    - "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIE1PQ0tNT0NLTU9DS01PQ0tNT0NLTU9DS01PQ0tNT0NL other@example.test"
---
name: derived-fips-at-bootstrap-without-workers
about: "The bootstrap sees them too, and a pool of no machines gets its own."
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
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
      none: {}
    fips: true
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQDARkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtFS0VZ fake@example.test
args: [render, in, --release, "4.21", --mode, bootstrap, -o, json]
exit: 0
expect:
  pools:
    $contains:
      - {name: master, sources: {$contains: ["99-master-fips"]}, spec: {fips: true}}
      - {name: worker, sources: {$contains: ["99-worker-fips"]}, spec: {fips: true}}
---
name: derived-hyperthreading-masters
about: Only the pool that asks gets the arguments.
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.test
    metadata:
      name: heron
    controlPlane:
      name: master
      replicas: 3
      hyperthreading: Disabled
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
args: [render, in, --release, "4.21", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        sources: {$contains: ["99-master-disable-hyperthreading"]}
        spec: {kernelArguments: {$contains: [nosmt, "smt-enabled=off"]}}
      - {name: worker, spec: {kernelArguments: {$none: [nosmt, "smt-enabled=off"]}}}
---
name: derived-hyperthreading-workers
about: A custom pool takes them with the role worker.
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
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
        hyperthreading: Disabled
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
  in/infra.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchExpressions:
          - {key: machineconfiguration.openshift.io/role, operator: In, values: [worker, infra]}
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ""
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - {name: master, spec: {kernelArguments: {$none: [nosmt, "smt-enabled=off"]}}}
      - {name: worker, spec: {kernelArguments: {$contains: [nosmt, "smt-enabled=off"]}}}
      - name: infra
        sources: {$contains: ["99-worker-disable-hyperthreading"]}
        spec: {kernelArguments: {$contains: [nosmt, "smt-enabled=off"]}}
---
name: derived-hyperthreading-ignored-by-agent
about: The agent-based installer does not pass hyperthreading on.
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
      hyperthreading: Disabled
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
args: [render, in, --release, "4.21", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        sources: {$contains: ["99-master-ssh"], $none: ["99-master-disable-hyperthreading"]}
        spec: {kernelArguments: {$none: [nosmt, "smt-enabled=off"]}}
---
name: derived-dual-stack-none-4.19
about: In 4.19 only vSphere and OpenStack get the argument.
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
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
          hostPrefix: 64
      serviceNetwork:
        - 172.30.0.0/16
        - fd02::/112
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [render, in, --release, "4.19", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        sources: {$contains: ["99-master-ssh"]}
        spec: {kernelArguments: {$none: ["ip=dhcp,dhcp6"]}}
      - name: worker
        sources: {$contains: ["99-worker-ssh"]}
        spec: {kernelArguments: {$none: ["ip=dhcp,dhcp6"]}}
---
name: derived-dual-stack-none-4.22
about: Later every platform does.
source: "model-labelled: openshift/installer pkg/asset/machines/master.go and worker.go"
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
          hostPrefix: 64
      serviceNetwork:
        - 172.30.0.0/16
        - fd02::/112
    platform:
      none: {}
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - name: master
        sources: {$contains: ["99-dual-stack-master"]}
        spec: {kernelArguments: {$contains: ["ip=dhcp,dhcp6"]}}
      - name: worker
        sources: {$contains: ["99-dual-stack-worker"]}
        spec: {kernelArguments: {$contains: ["ip=dhcp,dhcp6"]}}
---
name: derived-arbiter-pool
about: "An arbiter has a pool, and its own key."
source: "model-labelled: openshift/installer pkg/asset/machines/arbiter.go"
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
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect: {pools: {$contains: [{name: arbiter, sources: {$contains: ["00-arbiter", "99-arbiter-ssh"]}}]}}
---
name: derived-cpu-partitioning
about: The bootstrap adds a MachineConfig for each pool.
source: "model-labelled: openshift/cluster-node-tuning-operator pkg/performanceprofile/cmd/render/render.go"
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
    cpuPartitioningMode: AllNodes
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains:
      - {name: master, sources: {$contains: ["01-master-cpu-partitioning"]}}
      - {name: worker, sources: {$contains: ["01-worker-cpu-partitioning"]}}
---
name: derived-image-digest-sources
about: The mirrors reach registries.conf.
source: "model-labelled: openshift/installer pkg/asset/manifests/imagedigestmirrorset.go"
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
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [cat, in, --release, "4.21", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout:
  $regex: "location = \"quay\\.io/openshift-release-dev/ocp-release\"[\\s\\S]*location = \"mirror\\.example\\.test:5000/ocp/release\"\\s+pull-from-mirror = \"digest-only\""
---
name: derived-image-content-sources
about: So do those of the old list.
source: "model-labelled: openshift/installer pkg/asset/manifests/imagesourcepolicy.go"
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
args: [cat, in, --release, "4.18", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout:
  $regex: "location = \"quay\\.io/openshift-release-dev/ocp-release\"[\\s\\S]*location = \"mirror\\.example\\.test:5000/ocp/release\"\\s+pull-from-mirror = \"digest-only\""
---
name: derived-never-contact-source
about: sourcePolicy blocks the source.
source: "model-labelled: openshift/installer pkg/asset/manifests/imagedigestmirrorset.go"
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
        sourcePolicy: NeverContactSource
    pullSecret: '{"auths":{"mirror.example.test:5000":{"auth":"ZmFrZTpmYWtl"}}}'
    sshKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEZBS0VGQUtFRkFLRUZBS0VGQUtFRkFLRUZBS0VGQUtF fake@example.test
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/containers/registries.conf]
exit: 0
stdout: {$regex: "ocp-release\"\\s+blocked = true"}
