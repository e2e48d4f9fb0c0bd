---
name: cluster-network-grows
about: without a proxy it reaches no template
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
      clusterNetwork:
      - cidr: 10.128.0.0/14
        hostPrefix: 23
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
      clusterNetwork:
      - cidr: 10.128.0.0/13
        hostPrefix: 23
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: user-ca-bundle
about: the ConfigMap user-ca-bundle counts even if no Proxy names it
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: user-ca-bundle
      namespace: openshift-config
    data:
      ca-bundle.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBgzCCASmgAwIBAgIUURG+x6pAQ70hsw/0adKaqOQvLkkwCgYIKoZIzj0EAwIw
        FzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAxMB4XDTI2MTIyOTA5MDQwNVoXDTQ2MTIy
        NDA5MDQwNVowFzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAxMFkwEwYHKoZIzj0CAQYI
        KoZIzj0DAQcDQgAEfIUOpBBJAQefB95rp8ajNH2y5KZZDM6lBc7+IIZgDwcf6Y6o
        wDg/5hC/YFqi1TyfS0ycBtYXFC6VDqCH5EjuzKNTMFEwHQYDVR0OBBYEFJgNsdfZ
        a17quTPW1Hwkki9pRxXBMB8GA1UdIwQYMBaAFJgNsdfZa17quTPW1Hwkki9pRxXB
        MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgdiEmOwTdi1oqKbJU
        guLATiQPTFN9gTMQ5wnEC7O1WYECIQCUlXrudBcXdgfpaooRmVzPX7fqZ+0XQOcN
        iqdtVMadmg==
        -----END CERTIFICATE-----
  new/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: user-ca-bundle
      namespace: openshift-config
    data:
      ca-bundle.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBgzCCASmgAwIBAgIUeMXSgZHW8YY7LU7FyKNUvAMHgPMwCgYIKoZIzj0EAwIw
        FzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAyMB4XDTI2MTIyOTA5MDQwNVoXDTQ2MTIy
        NDA5MDQwNVowFzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAyMFkwEwYHKoZIzj0CAQYI
        KoZIzj0DAQcDQgAE9F225Y8+3W1I2U65+mRlvkOyOz2zpsNSt8rSypL7O3jjUDrh
        i2HZdXIQi/mSfJ0gsjpBrIgO/G9wTTc4svsAD6NTMFEwHQYDVR0OBBYEFKiSNJHJ
        pXs9Gb9hVeQ8Sek160T5MB8GA1UdIwQYMBaAFKiSNJHJpXs9Gb9hVeQ8Sek160T5
        MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgdm552d0i2x3sWR35
        pl8w3YjzoNOao9VbUJnCpWiG1qsCIQDImtawsh63mKztOU5HYaLKRz2SKXdPtwXS
        FQiz3XTxDQ==
        -----END CERTIFICATE-----
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt, change: modified}]
      units: []
      actions: ["Restart:coreos-update-ca-trust.service", "Restart:crio.service"]
      reboot: false
      drain: false
    - name: worker
      changed: true
      files: [{path: /etc/pki/ca-trust/source/anchors/openshift-config-user-ca-bundle.crt, change: modified}]
      units: []
      actions: ["Restart:coreos-update-ca-trust.service", "Restart:crio.service"]
      reboot: false
      drain: false
---
name: ca-unreferenced
about: another ConfigMap counts only while the Proxy names it
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: corp-ca
      namespace: openshift-config
    data:
      ca-bundle.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBgzCCASmgAwIBAgIUURG+x6pAQ70hsw/0adKaqOQvLkkwCgYIKoZIzj0EAwIw
        FzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAxMB4XDTI2MTIyOTA5MDQwNVoXDTQ2MTIy
        NDA5MDQwNVowFzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAxMFkwEwYHKoZIzj0CAQYI
        KoZIzj0DAQcDQgAEfIUOpBBJAQefB95rp8ajNH2y5KZZDM6lBc7+IIZgDwcf6Y6o
        wDg/5hC/YFqi1TyfS0ycBtYXFC6VDqCH5EjuzKNTMFEwHQYDVR0OBBYEFJgNsdfZ
        a17quTPW1Hwkki9pRxXBMB8GA1UdIwQYMBaAFJgNsdfZa17quTPW1Hwkki9pRxXB
        MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgdiEmOwTdi1oqKbJU
        guLATiQPTFN9gTMQ5wnEC7O1WYECIQCUlXrudBcXdgfpaooRmVzPX7fqZ+0XQOcN
        iqdtVMadmg==
        -----END CERTIFICATE-----
  new/cluster.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: corp-ca
      namespace: openshift-config
    data:
      ca-bundle.crt: |
        -----BEGIN CERTIFICATE-----
        MIIBgzCCASmgAwIBAgIUeMXSgZHW8YY7LU7FyKNUvAMHgPMwCgYIKoZIzj0EAwIw
        FzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAyMB4XDTI2MTIyOTA5MDQwNVoXDTQ2MTIy
        NDA5MDQwNVowFzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAyMFkwEwYHKoZIzj0CAQYI
        KoZIzj0DAQcDQgAE9F225Y8+3W1I2U65+mRlvkOyOz2zpsNSt8rSypL7O3jjUDrh
        i2HZdXIQi/mSfJ0gsjpBrIgO/G9wTTc4svsAD6NTMFEwHQYDVR0OBBYEFKiSNJHJ
        pXs9Gb9hVeQ8Sek160T5MB8GA1UdIwQYMBaAFKiSNJHJpXs9Gb9hVeQ8Sek160T5
        MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgdm552d0i2x3sWR35
        pl8w3YjzoNOao9VbUJnCpWiG1qsCIQDImtawsh63mKztOU5HYaLKRz2SKXdPtwXS
        FQiz3XTxDQ==
        -----END CERTIFICATE-----
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: registry-ca
about: registry CAs reach the nodes outside the rendered config
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      additionalTrustedCA:
        name: registry-cas
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: registry-cas
      namespace: openshift-config
    data:
      registry.example.com..5000: |
        -----BEGIN CERTIFICATE-----
        MIIBgzCCASmgAwIBAgIUURG+x6pAQ70hsw/0adKaqOQvLkkwCgYIKoZIzj0EAwIw
        FzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAxMB4XDTI2MTIyOTA5MDQwNVoXDTQ2MTIy
        NDA5MDQwNVowFzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAxMFkwEwYHKoZIzj0CAQYI
        KoZIzj0DAQcDQgAEfIUOpBBJAQefB95rp8ajNH2y5KZZDM6lBc7+IIZgDwcf6Y6o
        wDg/5hC/YFqi1TyfS0ycBtYXFC6VDqCH5EjuzKNTMFEwHQYDVR0OBBYEFJgNsdfZ
        a17quTPW1Hwkki9pRxXBMB8GA1UdIwQYMBaAFJgNsdfZa17quTPW1Hwkki9pRxXB
        MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgdiEmOwTdi1oqKbJU
        guLATiQPTFN9gTMQ5wnEC7O1WYECIQCUlXrudBcXdgfpaooRmVzPX7fqZ+0XQOcN
        iqdtVMadmg==
        -----END CERTIFICATE-----
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Image
    metadata:
      name: cluster
    spec:
      additionalTrustedCA:
        name: registry-cas
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: registry-cas
      namespace: openshift-config
    data:
      registry.example.com..5000: |
        -----BEGIN CERTIFICATE-----
        MIIBgzCCASmgAwIBAgIUeMXSgZHW8YY7LU7FyKNUvAMHgPMwCgYIKoZIzj0EAwIw
        FzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAyMB4XDTI2MTIyOTA5MDQwNVoXDTQ2MTIy
        NDA5MDQwNVowFzEVMBMGA1UEAwwMRXhhbXBsZSBDQSAyMFkwEwYHKoZIzj0CAQYI
        KoZIzj0DAQcDQgAE9F225Y8+3W1I2U65+mRlvkOyOz2zpsNSt8rSypL7O3jjUDrh
        i2HZdXIQi/mSfJ0gsjpBrIgO/G9wTTc4svsAD6NTMFEwHQYDVR0OBBYEFKiSNJHJ
        pXs9Gb9hVeQ8Sek160T5MB8GA1UdIwQYMBaAFKiSNJHJpXs9Gb9hVeQ8Sek160T5
        MA8GA1UdEwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSAAwRQIgdm552d0i2x3sWR35
        pl8w3YjzoNOao9VbUJnCpWiG1qsCIQDImtawsh63mKztOU5HYaLKRz2SKXdPtwXS
        FQiz3XTxDQ==
        -----END CERTIFICATE-----
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: pull-secret
about: the pull secret changes a file and needs no action
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: pull-secret
      namespace: openshift-config
    type: kubernetes.io/dockerconfigjson
    data:
      .dockerconfigjson: eyJhdXRocyI6IHsicXVheS5pbyI6IHsiYXV0aCI6ICJaWGhoYlhCc1pUcGxlR0Z0Y0d4bCJ9fX0=
  new/cluster.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: pull-secret
      namespace: openshift-config
    type: kubernetes.io/dockerconfigjson
    data:
      .dockerconfigjson: eyJhdXRocyI6IHsicXVheS5pbyI6IHsiYXV0aCI6ICJaWGhoYlhCc1pUcGxlR0Z0Y0d4bCJ9LCAicmVnaXN0cnkuZXhhbXBsZS5jb20iOiB7ImF1dGgiOiAiWlhoaGJYQnNaVHBsZUdGdGNHeGwifX19
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /var/lib/kubelet/config.json, change: modified}]
      units: []
      actions: [None]
      reboot: false
      drain: false
    - name: worker
      changed: true
      files: [{path: /var/lib/kubelet/config.json, change: modified}]
      units: []
      actions: [None]
      reboot: false
      drain: false
---
name: pull-secret-reformatted
about: white space in it does not count
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: pull-secret
      namespace: openshift-config
    type: kubernetes.io/dockerconfigjson
    data:
      .dockerconfigjson: eyJhdXRocyI6IHsicXVheS5pbyI6IHsiYXV0aCI6ICJaWGhoYlhCc1pUcGxlR0Z0Y0d4bCJ9fX0=
  new/cluster.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: pull-secret
      namespace: openshift-config
    type: kubernetes.io/dockerconfigjson
    data:
      .dockerconfigjson: ewogICJhdXRocyI6IHsKICAgICJxdWF5LmlvIjogewogICAgICAiYXV0aCI6ICJaWGhoYlhCc1pUcGxlR0Z0Y0d4bCIKICAgIH0KICB9Cn0=
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: tls-profile-kubelet-has-own
about: so nodes reboot even where a KubeletConfig holds the kubelet to its own profile
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tls
    spec:
      machineConfigPoolSelector:
        matchLabels:
          machineconfiguration.openshift.io/mco-built-in: ''
      tlsSecurityProfile:
        type: Intermediate
        intermediate: {}
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tls
    spec:
      machineConfigPoolSelector:
        matchLabels:
          machineconfiguration.openshift.io/mco-built-in: ''
      tlsSecurityProfile:
        type: Intermediate
        intermediate: {}
    ---
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Modern
        modern: {}
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/kubernetes/manifests/criometricsproxy.yaml, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/kubernetes/manifests/criometricsproxy.yaml, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
---
name: apiserver-audit
about: other APIServer settings reach no node
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Intermediate
        intermediate: {}
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Intermediate
        intermediate: {}
      audit:
        profile: WriteRequestBodies
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: dual-stack
about: a second service network changes the kubelet unit
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
      clusterNetwork:
      - cidr: 10.128.0.0/14
        hostPrefix: 23
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
      - fd02::/112
      clusterNetwork:
      - cidr: 10.128.0.0/14
        hostPrefix: 23
      - cidr: fd01::/48
        hostPrefix: 64
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: []
      units: [{name: kubelet.service, change: modified}]
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: []
      units: [{name: kubelet.service, change: modified}]
      actions: [Reboot]
      reboot: true
      drain: true
---
name: mtu-migration
about: an MTU migration adds a script and a unit
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      defaultNetwork:
        type: OVNKubernetes
  new/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      defaultNetwork:
        type: OVNKubernetes
      migration:
        mtu:
          network:
            from: 1400
            to: 8900
          machine:
            to: 9000
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /usr/local/bin/mtu-migration.sh, change: added}]
      units: [{name: mtu-migration.service, change: added}]
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /usr/local/bin/mtu-migration.sh, change: added}]
      units: [{name: mtu-migration.service, change: added}]
      actions: [Reboot]
      reboot: true
      drain: true
---
name: cloud-provider-config
about: the cloud provider's config is a file on every node
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      cloudConfig:
        name: cloud-provider-config
        key: config
    status:
      apiServerInternalURI: https://api-int.lab.example.com:6443
      apiServerURL: https://api.lab.example.com:6443
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: VSphere
        vsphere:
          apiServerInternalIPs:
          - "192.0.2.5"
          ingressIPs:
          - "192.0.2.6"
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cloud-provider-config
      namespace: openshift-config
    data:
      config: |
        [Global]
        secret-name = "vsphere-creds"
        secret-namespace = "kube-system"

        [Workspace]
        server = "vcenter.example.com"
        default-datastore = "ds1"
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec:
      cloudConfig:
        name: cloud-provider-config
        key: config
    status:
      apiServerInternalURI: https://api-int.lab.example.com:6443
      apiServerURL: https://api.lab.example.com:6443
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: VSphere
        vsphere:
          apiServerInternalIPs:
          - "192.0.2.5"
          ingressIPs:
          - "192.0.2.6"
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: cloud-provider-config
      namespace: openshift-config
    data:
      config: |
        [Global]
        secret-name = "vsphere-creds"
        secret-namespace = "kube-system"

        [Workspace]
        server = "vcenter.example.com"
        default-datastore = "ds2"
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/kubernetes/cloud.conf, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/kubernetes/cloud.conf, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
---
name: ssh-key
about: the SSH key is an ordinary MachineConfig, and needs no action
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: "3.2.0"
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEpE3BU2QgSoD+gOkDlFXMFggoGCD+KyTx5SM63mrx3V ann@example.com
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: "3.2.0"
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIEpE3BU2QgSoD+gOkDlFXMFggoGCD+KyTx5SM63mrx3V bob@example.com
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: true, files: [], units: [], actions: [None], reboot: false, drain: false}
---
name: ipsec
about: IPsec makes the network operator add an extension and a unit to both pools
source: model-labelled
files:
  old/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      defaultNetwork:
        type: OVNKubernetes
        ovnKubernetesConfig:
          ipsecConfig:
            mode: Disabled
  new/cluster.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      defaultNetwork:
        type: OVNKubernetes
        ovnKubernetesConfig:
          ipsecConfig:
            mode: Full
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      units: [{name: ipsecenabler.service, change: added}]
      fields: [extensions]
      reboot: true
    - name: worker
      changed: true
      units: [{name: ipsecenabler.service, change: added}]
      fields: [extensions]
      reboot: true
---
name: platform-bare-metal
about: the paths that bare metal with VIPs adds to platform None
source: machine-config-operator release-4.22 bootstrap, run on its full templates
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      apiServerInternalURI: https://api-int.lab.example.com:6443
      apiServerURL: https://api.lab.example.com:6443
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: BareMetal
        baremetal:
          apiServerInternalIPs:
          - "192.0.2.5"
          ingressIPs:
          - "192.0.2.6"
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    - name: master
      exact: false
      spec:
        config:
          storage:
            files:
              $contains:
                - {path: /etc/NetworkManager/conf.d/99-kni.conf}
                - {path: /etc/NetworkManager/dispatcher.d/30-resolv-prepender}
                - {path: /etc/keepalived/monitor.conf}
                - {path: /etc/kubernetes/manifests/coredns.yaml}
                - {path: /etc/kubernetes/manifests/haproxy.yaml}
                - {path: /etc/kubernetes/manifests/keepalived.yaml}
                - {path: /etc/kubernetes/static-pod-resources/coredns/Corefile.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/haproxy/haproxy.cfg.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_default_ingress.sh.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_mcs_script.sh.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_ocp_script.sh.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_ocp_script_both.sh.tmpl}
                - {path: /usr/local/bin/configure-ip-forwarding.sh}
                - {path: /usr/local/bin/resolv-prepender.sh}
                - {path: /usr/local/bin/wait-for-br-ex-up.sh}
                - {path: /var/lib/mco/nm-clean-initrd-state}
          systemd:
            units:
              $contains: [
                {name: on-prem-resolv-prepender.path}, {name: on-prem-resolv-prepender.service},
                {name: wait-for-br-ex-up.service}]
    - name: worker
      exact: false
      spec:
        config:
          storage:
            files:
              $contains:
                - {path: /etc/NetworkManager/conf.d/99-kni.conf}
                - {path: /etc/NetworkManager/dispatcher.d/30-resolv-prepender}
                - {path: /etc/keepalived/monitor.conf}
                - {path: /etc/kubernetes/manifests/coredns.yaml}
                - {path: /etc/kubernetes/manifests/keepalived.yaml}
                - {path: /etc/kubernetes/static-pod-resources/coredns/Corefile.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl}
                - {path: /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_default_ingress.sh.tmpl}
                - {path: /usr/local/bin/configure-ip-forwarding.sh}
                - {path: /usr/local/bin/resolv-prepender.sh}
                - {path: /usr/local/bin/wait-for-br-ex-up.sh}
                - {path: /var/lib/mco/nm-clean-initrd-state}
          systemd:
            units:
              $contains: [
                {name: on-prem-resolv-prepender.path}, {name: on-prem-resolv-prepender.service},
                {name: wait-for-br-ex-up.service}]
---
name: platform-aws
about: the paths that AWS adds to platform None
source: machine-config-operator release-4.22 bootstrap, run on its full templates
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      apiServerInternalURI: https://api-int.lab.example.com:6443
      apiServerURL: https://api.lab.example.com:6443
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: AWS
        aws:
          region: eu-west-1
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    - name: master
      exact: false
      spec:
        config:
          storage:
            files:
              $contains:
                - {path: /etc/kubernetes/credential-providers/ecr-credential-provider.yaml}
                - {path: /usr/local/bin/aws-kubelet-nodename}
                - {path: /usr/local/bin/aws-kubelet-providerid}
          systemd:
            units:
              $contains: [
                {name: aws-kubelet-nodename.service}, {name: aws-kubelet-providerid.service},
                {name: aws-update-dns.service}]
    - name: worker
      exact: false
      spec:
        config:
          storage:
            files:
              $contains:
                - {path: /etc/kubernetes/credential-providers/ecr-credential-provider.yaml}
                - {path: /usr/local/bin/aws-kubelet-nodename}
                - {path: /usr/local/bin/aws-kubelet-providerid}
          systemd:
            units:
              $contains: [
                {name: aws-kubelet-nodename.service}, {name: aws-kubelet-providerid.service},
                {name: aws-update-dns.service}]
---
name: platform-single-node
about: the paths that a single node adds to platform None
source: machine-config-operator release-4.22 bootstrap, run on its full templates
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      apiServerInternalURI: https://api-int.lab.example.com:6443
      apiServerURL: https://api.lab.example.com:6443
      controlPlaneTopology: SingleReplica
      infrastructureTopology: SingleReplica
      platformStatus:
        type: None
args: [render, in, --release, "4.22", -o, json]
exit: 0
expect:
  pools:
    - name: master
      exact: false
      spec:
        config:
          storage:
            files: {$contains: [{path: /etc/NetworkManager/dispatcher.d/forcedns-rhel9-fix}, {path: /etc/dnsmasq.conf}]}
    - {name: worker, exact: false, spec: {config: {storage: {files: {$contains: [{path: /etc/dnsmasq.conf}]}}}}}
---
name: cat-proxy-env
about: the three variables, with the entries that the network operator adds to NO_PROXY
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig is model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Network
    metadata:
      name: cluster
    spec:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
      clusterNetwork:
      - cidr: 10.128.0.0/14
        hostPrefix: 23
    ---
    apiVersion: config.openshift.io/v1
    kind: Infrastructure
    metadata:
      name: cluster
    spec: {}
    status:
      apiServerInternalURI: https://api-int.lab.example.com:6443
      apiServerURL: https://api.lab.example.com:6443
      controlPlaneTopology: HighlyAvailable
      infrastructureTopology: HighlyAvailable
      platformStatus:
        type: None
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/mco/proxy.env]
exit: 0
stdout:
  $regex: '(?m)^HTTP_PROXY=http://proxy\.example\.com:3128\nHTTPS_PROXY=http://proxy\.example\.com:3128\nNO_PROXY=\.cluster\.local,\.example\.com,\.svc,10\.0\.0\.0/16,10\.128\.0\.0/14,127\.0\.0\.1,172\.30\.0\.0/16,api-int\.lab\.example\.com,localhost$'
