---
name: registries-d
about: anything under registries.d reloads CRI-O
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.d/quay.example.com.yaml
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.d/quay.example.com.yaml, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-d-two-files
about: the action is listed once per file
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.d/a.yaml
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/containers/registries.d/nested/b.yaml
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files:
        - {path: /etc/containers/registries.d/a.yaml, change: added}
        - {path: /etc/containers/registries.d/nested/b.yaml, change: added}
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service", "Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-conf-d-reboots
about: registries.conf.d has no default policy
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf.d/99-mirror.conf
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf.d/99-mirror.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-new-digest-mirror
about: a new digest-only mirror needs no drain
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5IgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYi5leGFtcGxlLmNvbS9hY21lIgogICAgcHVsbC1mcm9tLW1pcnJvciA9ICJkaWdlc3Qtb25seSIK
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-new-tag-mirror
about: a new tag mirror drains
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5IgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYi5leGFtcGxlLmNvbS9hY21lIgogICAgcHVsbC1mcm9tLW1pcnJvciA9ICJ0YWctb25seSIK
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-new-registry-digest-only
about: a new registry whose mirrors are all digest-only
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-new-registry-no-mirrors
about: a new registry without mirrors drains
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJsYWIuZXhhbXBsZS5jb206NTAwMCIKICBpbnNlY3VyZSA9IHRydWUK
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-new-registry-old-style-flag
about: mirror-by-digest-only does not excuse a new registry that has mirrors
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCiAgbWlycm9yLWJ5LWRpZ2VzdC1vbmx5ID0gdHJ1ZQoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYS5leGFtcGxlLmNvbS9hY21lIgo=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-new-mirror-old-style-flag
about: but it does excuse a new mirror of a known registry
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCiAgbWlycm9yLWJ5LWRpZ2VzdC1vbmx5ID0gdHJ1ZQoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYS5leGFtcGxlLmNvbS9hY21lIgo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCiAgbWlycm9yLWJ5LWRpZ2VzdC1vbmx5ID0gdHJ1ZQoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYS5leGFtcGxlLmNvbS9hY21lIgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYi5leGFtcGxlLmNvbS9hY21lIgo=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-mirror-removed
about: a removed mirror drains
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5IgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYi5leGFtcGxlLmNvbS9hY21lIgogICAgcHVsbC1mcm9tLW1pcnJvciA9ICJkaWdlc3Qtb25seSIK
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-mirrors-reordered
about: the order of mirrors is not looked at
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5IgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYi5leGFtcGxlLmNvbS9hY21lIgogICAgcHVsbC1mcm9tLW1pcnJvciA9ICJkaWdlc3Qtb25seSIK
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1iLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5IgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYS5leGFtcGxlLmNvbS9hY21lIgogICAgcHVsbC1mcm9tLW1pcnJvciA9ICJkaWdlc3Qtb25seSIK
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-registry-removed
about: a removed registry drains
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-blocked
about: blocking drains
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCiAgYmxvY2tlZCA9IHRydWUKCiAgW1tyZWdpc3RyeS5taXJyb3JdXQogICAgbG9jYXRpb24gPSAibWlycm9yLWEuZXhhbXBsZS5jb20vYWNtZSIKICAgIHB1bGwtZnJvbS1taXJyb3IgPSAiZGlnZXN0LW9ubHkiCg==
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-mirror-made-insecure
about: a mirror's own insecure flag is not looked at
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5IgogICAgaW5zZWN1cmUgPSB0cnVlCg==
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-narrowed-to-digest
about: narrowing a mirror to digests is safe
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImFsbCIK
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-widened-from-digest
about: widening is not
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCg==
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-prefix-is-the-key
about: entries pair up by prefix, and a new location drains
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJhLmV4YW1wbGUuY29tL3giCiAgcHJlZml4ID0gImFwcHMuZXhhbXBsZS5jb20iCg==
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJiLmV4YW1wbGUuY29tL3giCiAgcHJlZml4ID0gImFwcHMuZXhhbXBsZS5jb20iCg==
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-search-appended
about: a search registry added at the end is safe
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyIsICJxdWF5LmlvIl0K
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-search-prepended
about: at the front it is not
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInF1YXkuaW8iLCAicmVnaXN0cnkuYWNjZXNzLnJlZGhhdC5jb20iLCAiZG9ja2VyLmlvIl0K
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-comment-only
about: other text reloads with no drain
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,IyBtYW5hZ2VkIGJ5IHRoZSBwbGF0Zm9ybSB0ZWFtCnNob3J0LW5hbWUtbW9kZSA9ICJlbmZvcmNpbmciCnVucXVhbGlmaWVkLXNlYXJjaC1yZWdpc3RyaWVzID0gWyJyZWdpc3RyeS5hY2Nlc3MucmVkaGF0LmNvbSIsICJkb2NrZXIuaW8iXQoKW1tyZWdpc3RyeV1dCiAgbG9jYXRpb24gPSAicXVheS5pby9hY21lIgoKICBbW3JlZ2lzdHJ5Lm1pcnJvcl1dCiAgICBsb2NhdGlvbiA9ICJtaXJyb3ItYS5leGFtcGxlLmNvbS9hY21lIgogICAgcHVsbC1mcm9tLW1pcnJvciA9ICJkaWdlc3Qtb25seSIK
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-bad-toml
about: a file that does not parse stops the node
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCltbcmVnaXN0cnldCmxvY2F0aW9uID0gcXVheS5pbwo=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: registries-conf
  findings:
    $contains: [{severity: error, rule: registries-conf-unreadable, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: change-not-applied}, {rule: policy-invalid}, {rule: policy-not-applied-yet},
      {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid}, {rule: master-max-unavailable},
      {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: registries-gzipped
about: the drain check does not decompress, so a gzipped file stops the node
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              compression: gzip
              source: data:;base64,H4sIAAAAAAACA52NQQ7CIBBF95yCsBY8gSdpuhhh2k6ETh1oIreX2hrjUpc///3/1vm+QqSBMNiMIH6ygiPlIoRZX3RnjlgdeI85O8EwQXGekzlpE9jfUByx6ZXqujfc90rryB4K8dxuTLPURp3BJzSqlR/WJRJheU2+R3thweED0hJxkx4PG7qsMdpBONkd3CaBRszF8hzrr5rrv5on5wlX+kQBAAA=
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: registries-conf
  findings:
    $contains: [{severity: error, rule: registries-conf-unreadable, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: change-not-applied}, {rule: policy-invalid}, {rule: policy-not-applied-yet},
      {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid}, {rule: master-max-unavailable},
      {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: registries-gzipped-with-reboot
about: the check is skipped when the node reboots anyway
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              compression: gzip
              source: data:;base64,H4sIAAAAAAACA52NQQ7CIBBF95yCsBY8gSdpuhhh2k6ETh1oIreX2hrjUpc///3/1vm+QqSBMNiMIH6ygiPlIoRZX3RnjlgdeI85O8EwQXGekzlpE9jfUByx6ZXqujfc90rryB4K8dxuTLPURp3BJzSqlR/WJRJheU2+R3thweED0hJxkx4PG7qsMdpBONkd3CaBRszF8hzrr5rrv5on5wlX+kQBAAA=
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}, {path: /etc/motd.d/site, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: registries-policy-replaces-check
about: a user's policy for the file replaces the drain check
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCgpbW3JlZ2lzdHJ5XV0KICBsb2NhdGlvbiA9ICJxdWF5LmlvL2FjbWUiCgogIFtbcmVnaXN0cnkubWlycm9yXV0KICAgIGxvY2F0aW9uID0gIm1pcnJvci1hLmV4YW1wbGUuY29tL2FjbWUiCiAgICBwdWxsLWZyb20tbWlycm9yID0gImRpZ2VzdC1vbmx5Igo=
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/containers/registries.conf
          actions:
          - type: Reload
            reload:
              serviceName: crio.service
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-z-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/containers/registries.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,dW5xdWFsaWZpZWQtc2VhcmNoLXJlZ2lzdHJpZXMgPSBbInJlZ2lzdHJ5LmFjY2Vzcy5yZWRoYXQuY29tIiwgImRvY2tlci5pbyJdCg==
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      nodeDisruptionPolicy:
        files:
        - path: /etc/containers/registries.conf
          actions:
          - type: Reload
            reload:
              serviceName: crio.service
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/containers/registries.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: ["Reload:crio.service"]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
