---
name: proxy-added
about: a first proxy changes a file and eight units
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      trustedCA:
        name: ''
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units:
        - {name: crio.service, change: modified}
        - {name: kubelet.service, change: modified}
        - {name: machine-config-daemon-firstboot.service, change: modified}
        - {name: machine-config-daemon-pull.service, change: modified}
        - {name: nmstate-configuration.service, change: modified}
        - {name: nodeip-configuration.service, change: modified}
        - {name: rpm-ostreed.service, change: modified}
        - {name: wait-for-primary-ip.service, change: modified}
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units:
        - {name: crio.service, change: modified}
        - {name: kubelet.service, change: modified}
        - {name: machine-config-daemon-firstboot.service, change: modified}
        - {name: machine-config-daemon-pull.service, change: modified}
        - {name: nmstate-configuration.service, change: modified}
        - {name: nodeip-configuration.service, change: modified}
        - {name: rpm-ostreed.service, change: modified}
        - {name: wait-for-primary-ip.service, change: modified}
      actions: [Reboot]
      reboot: true
      drain: true
---
name: proxy-removed
about: and so does its removal
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      trustedCA:
        name: ''
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units:
        - {name: crio.service, change: modified}
        - {name: kubelet.service, change: modified}
        - {name: machine-config-daemon-firstboot.service, change: modified}
        - {name: machine-config-daemon-pull.service, change: modified}
        - {name: nmstate-configuration.service, change: modified}
        - {name: nodeip-configuration.service, change: modified}
        - {name: rpm-ostreed.service, change: modified}
        - {name: wait-for-primary-ip.service, change: modified}
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units:
        - {name: crio.service, change: modified}
        - {name: kubelet.service, change: modified}
        - {name: machine-config-daemon-firstboot.service, change: modified}
        - {name: machine-config-daemon-pull.service, change: modified}
        - {name: nmstate-configuration.service, change: modified}
        - {name: nodeip-configuration.service, change: modified}
        - {name: rpm-ostreed.service, change: modified}
        - {name: wait-for-primary-ip.service, change: modified}
      actions: [Reboot]
      reboot: true
      drain: true
---
name: proxy-address
about: another address changes only the file
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy2.example.com:3128
      httpsProxy: http://proxy2.example.com:3128
      noProxy: .example.com,10.0.0.0/16
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
---
name: proxy-no-proxy-reordered
about: noProxy is a sorted set, and localhost is in it anyway
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: 10.0.0.0/16,localhost,.example.com
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: proxy-readiness-endpoints
about: readinessEndpoints reach no node
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
  new/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
      readinessEndpoints:
      - https://www.example.com
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, files: [], units: [], actions: [], reboot: false, drain: false}
---
name: proxy-on-bare-metal
about: on-premises platforms have the proxy in a script too
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
  new/cluster.yaml: |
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy2.example.com:3128
      httpsProxy: http://proxy2.example.com:3128
      noProxy: .example.com,10.0.0.0/16
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [
        {path: /etc/mco/proxy.env, change: modified}, {path: /usr/local/bin/resolv-prepender.sh, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [
        {path: /etc/mco/proxy.env, change: modified}, {path: /usr/local/bin/resolv-prepender.sh, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
---
name: proxy-single-node
about: a single node reboots without a drain
source: machine-config-operator release-4.22 bootstrap, run on its full templates; the step from these objects to the ControllerConfig, and the actions, are model-labelled
files:
  old/cluster.yaml: |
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
  new/cluster.yaml: |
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy2.example.com:3128
      httpsProxy: http://proxy2.example.com:3128
      noProxy: .example.com,10.0.0.0/16
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: false
    - name: worker
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: false
---
name: proxy-cluster-network-grows
about: the pod network is part of NO_PROXY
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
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
    ---
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://proxy.example.com:3128
      httpsProxy: http://proxy.example.com:3128
      noProxy: .example.com,10.0.0.0/16
args: [diff, old, new, --release, "4.22", --fail-on, reboot, -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/mco/proxy.env, change: modified}]
      units: []
      actions: [Reboot]
      reboot: true
      drain: true
---
name: trust-bundle-without-certificate
about: The operator cannot fill the templates from a trust bundle that holds no certificate.
source: model-labelled
files:
  in/proxy.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata: {name: cluster}
    spec: {trustedCA: {name: corporate}}
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: corporate, namespace: openshift-config}
    data: {ca-bundle.crt: to be pasted}
args: [render, in, --release, "4.22", -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: template-input-invalid, severity: error}]}
