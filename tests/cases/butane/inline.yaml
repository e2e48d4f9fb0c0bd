---
name: inline-percent
about: Short plain text is percent-encoded, with compression set to the empty string.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            inline: |
              br_netfilter
              overlay
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents: {compression: "", source: "data:,br_netfilter%0Aoverlay%0A"}
                  mode: 420
                  path: /etc/site.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-base64
about: Base64 wins when it is shorter.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            inline: "a = 1\nb = 2\nc = 3\nd = 4\n"
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents: {compression: "", source: "data:;base64,YSA9IDEKYiA9IDIKYyA9IDMKZCA9IDQK"}
                  mode: 420
                  path: /etc/site.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-unreserved
about: "-_.!~*'() stay as they are; hex digits are upper case."
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            inline: "keep-these_marks.as!they~are*in'the(text)/but+not=these"
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents:
                    compression: ""
                    source: "data:,keep-these_marks.as!they~are*in'the(text)%2Fbut%2Bnot%3Dthese"
                  mode: 420
                  path: /etc/site.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-tie
about: On a tie, percent-encoding stays.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            inline: "a=b,c=d,e=\n"
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents: {compression: "", source: "data:,a%3Db%2Cc%3Dd%2Ce%3D%0A"}
                  mode: 420
                  path: /etc/site.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-one-past-tie
about: One more byte and base64 wins.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            inline: "a=b,c=d,e=f\n"
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents: {compression: "", source: "data:;base64,YT1iLGM9ZCxlPWYK"}
                  mode: 420
                  path: /etc/site.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-utf8
about: Text is encoded as UTF-8 bytes.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            inline: "Willkommen_im_Rechenzentrum_Zürich"
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents: {compression: "", source: "data:,Willkommen_im_Rechenzentrum_Z%C3%BCrich"}
                  mode: 420
                  path: /etc/site.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-empty
about: An empty string is an empty file; no contents is no contents.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/modprobe.d/empty.conf
          overwrite: true
          contents:
            inline: ""
        - path: /etc/touched
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - {contents: {compression: "", source: "data:,"}, overwrite: true, path: /etc/modprobe.d/empty.conf}
                - {path: /etc/touched}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-scalars-keep-their-text
about: A string field takes the text as written, whatever it looks like.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - {path: /etc/a, contents: {inline: 1.50}}
        - {path: /etc/b, contents: {inline: yes}}
        - {path: /etc/c, contents: {inline: 0644}}
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - {contents: {compression: "", source: "data:,1.50"}, path: /etc/a}
                - {contents: {compression: "", source: "data:,yes"}, path: /etc/b}
                - {contents: {compression: "", source: "data:,0644"}, path: /etc/c}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: inline-block-styles
about: Chomping and folding decide the bytes.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/strip
          contents:
            inline: |-
              one
        - path: /etc/keep
          contents:
            inline: |+
              two

        - path: /etc/fold
          contents:
            inline: >
              three
              four
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - {contents: {compression: "", source: "data:,one"}, path: /etc/strip}
                - {contents: {compression: "", source: "data:,two%0A%0A"}, path: /etc/keep}
                - {contents: {compression: "", source: "data:,three%20four%0A"}, path: /etc/fold}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
