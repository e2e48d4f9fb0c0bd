---
name: source-untouched
about: A data URL given as source is copied, and compression is not added.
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
            source: data:text/plain;charset=utf-8;base64,c2N0cAo=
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
                - {contents: {source: "data:text/plain;charset=utf-8;base64,c2N0cAo="}, mode: 420, path: /etc/site.conf}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: gzip-chosen
about: Long repetitive text is compressed.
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
        - path: /etc/chrony.conf
          mode: 0644
          overwrite: true
          contents:
            inline: |
              server ntp1.example.com iburst minpoll 4 maxpoll 6
              server ntp2.example.com iburst minpoll 4 maxpoll 6
              server ntp3.example.com iburst minpoll 4 maxpoll 6
              server ntp4.example.com iburst minpoll 4 maxpoll 6
              server ntp5.example.com iburst minpoll 4 maxpoll 6
              server ntp6.example.com iburst minpoll 4 maxpoll 6
              server ntp7.example.com iburst minpoll 4 maxpoll 6
              server ntp8.example.com iburst minpoll 4 maxpoll 6
              driftfile /var/lib/chrony/drift
              makestep 1.0 3
              rtcsync
              logdir /var/log/chrony
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfig
      metadata: {$exact: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}}
      spec:
        config:
          ignition: {$exact: {version: "3.5.0"}}
          storage:
            files:
              - contents: {compression: gzip, source: {$regex: "^data:;base64,H4sI[A-Za-z0-9+/]+=*$"}}
                mode: 420
                overwrite: true
                path: /etc/chrony.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: gzip-despite-empty-compression
about: 'compression: "" does not turn compression off.'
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
        - path: /etc/sysctl.d/90-vlans.conf
          mode: 0644
          contents:
            compression: ""
            inline: |
              net.ipv4.conf.vlan100.rp_filter = 2
              net.ipv4.conf.vlan100.forwarding = 1
              net.ipv4.conf.vlan101.rp_filter = 2
              net.ipv4.conf.vlan101.forwarding = 1
              net.ipv4.conf.vlan102.rp_filter = 2
              net.ipv4.conf.vlan102.forwarding = 1
              net.ipv4.conf.vlan103.rp_filter = 2
              net.ipv4.conf.vlan103.forwarding = 1
              net.ipv4.conf.vlan104.rp_filter = 2
              net.ipv4.conf.vlan104.forwarding = 1
              net.ipv4.conf.vlan105.rp_filter = 2
              net.ipv4.conf.vlan105.forwarding = 1
              net.ipv4.conf.vlan106.rp_filter = 2
              net.ipv4.conf.vlan106.forwarding = 1
              net.ipv4.conf.vlan107.rp_filter = 2
              net.ipv4.conf.vlan107.forwarding = 1
              net.ipv4.conf.vlan108.rp_filter = 2
              net.ipv4.conf.vlan108.forwarding = 1
              net.ipv4.conf.vlan109.rp_filter = 2
              net.ipv4.conf.vlan109.forwarding = 1
              net.ipv4.conf.vlan110.rp_filter = 2
              net.ipv4.conf.vlan110.forwarding = 1
              net.ipv4.conf.vlan111.rp_filter = 2
              net.ipv4.conf.vlan111.forwarding = 1
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfig
      metadata: {$exact: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}}
      spec:
        config:
          ignition: {$exact: {version: "3.5.0"}}
          storage:
            files:
              - contents: {compression: gzip, source: {$regex: "^data:;base64,H4sI[A-Za-z0-9+/]+=*$"}}
                mode: 420
                path: /etc/sysctl.d/90-vlans.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: no-gzip-in-4-9
about: Versions 4.8 and 4.9 never compress.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.9.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          contents:
            inline: |
              server ntp1.example.com iburst minpoll 4 maxpoll 6
              server ntp2.example.com iburst minpoll 4 maxpoll 6
              server ntp3.example.com iburst minpoll 4 maxpoll 6
              server ntp4.example.com iburst minpoll 4 maxpoll 6
              server ntp5.example.com iburst minpoll 4 maxpoll 6
              server ntp6.example.com iburst minpoll 4 maxpoll 6
              server ntp7.example.com iburst minpoll 4 maxpoll 6
              server ntp8.example.com iburst minpoll 4 maxpoll 6
              driftfile /var/lib/chrony/drift
              makestep 1.0 3
              rtcsync
              logdir /var/log/chrony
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
            ignition: {version: "3.2.0"}
            storage:
              files:
                - contents:
                    compression: ""
                    source: "data:,server%20ntp1.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp2.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp3.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp4.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp5.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp6.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp7.example.com%20iburst%20minpoll%204%20maxpoll%206%0Aserver%20ntp8.example.com%20iburst%20minpoll%204%20maxpoll%206%0Adriftfile%20%2Fvar%2Flib%2Fchrony%2Fdrift%0Amakestep%201.0%203%0Artcsync%0Alogdir%20%2Fvar%2Flog%2Fchrony%0A"
                  mode: 420
                  path: /etc/chrony.conf
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: local-binary
about: Bytes that do not compress become base64.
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
        - path: /etc/site/blob.bin
          mode: 0644
          contents:
            local: blob.bin
  in/blob.bin: !!binary |
    pU3KGCUwux1tEyze1iN7LtkeP3IfyxlxF0SU1kk8nVw0YL4xIB5p/tqg7ui5mX9cfCmZ/a/lkyU8
    1lSvTfrXFCegrrP+6SMvivIhH57kkcWxC+y1Vjv8Hm+TQn7LyP4p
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
                    source: "data:;base64,pU3KGCUwux1tEyze1iN7LtkeP3IfyxlxF0SU1kk8nVw0YL4xIB5p/tqg7ui5mX9cfCmZ/a/lkyU81lSvTfrXFCegrrP+6SMvivIhH57kkcWxC+y1Vjv8Hm+TQn7LyP4p"
                  mode: 420
                  path: /etc/site/blob.bin
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: local-already-compressed
about: "With compression: gzip the bytes are taken as compressed already."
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
        - path: /etc/motd
          mode: 0644
          contents:
            local: motd.gz
            compression: gzip
  in/motd.gz: !!binary |
    H4sIAAAAAAACA3MsLcnIL8osTk1RKC1OVcjPy6nU4wIAb2TmzhUAAAA=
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
                    compression: gzip
                    source: "data:;base64,H4sIAAAAAAACA3MsLcnIL8osTk1RKC1OVcjPy6nU4wIAb2TmzhUAAAA="
                  mode: 420
                  path: /etc/motd
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: local-beside-the-file
about: local is relative to the folder of the .bu file, and keeps CRLF.
source: butane 0.29.0, run
files:
  in/nodes/banner.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/issue.d/50-site.issue
          mode: 0644
          contents:
            local: files/banner.txt
  in/nodes/files/banner.txt: "Authorised_use_only\r\n"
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
                - contents: {compression: "", source: "data:,Authorised_use_only%0D%0A"}
                  mode: 420
                  path: /etc/issue.d/50-site.issue
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: tree
about: Tree files follow the listed files, in walk order, with mode 0644; hidden files count.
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
      trees:
        - local: site
          path: /etc/site
      files:
        - path: /etc/zz-listed
          contents:
            inline: listed
  in/site/b.conf: |
    b
  in/site/a/z.conf: |
    z
  in/site/a.conf: |
    a
  in/site/.hidden: h
  in/site/B.conf: |
    B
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
                - {contents: {compression: "", source: "data:,listed"}, path: /etc/zz-listed}
                - {contents: {compression: "", source: "data:,h"}, mode: 420, path: /etc/site/.hidden}
                - {contents: {compression: "", source: "data:,B%0A"}, mode: 420, path: /etc/site/B.conf}
                - {contents: {compression: "", source: "data:,z%0A"}, mode: 420, path: /etc/site/a/z.conf}
                - {contents: {compression: "", source: "data:,a%0A"}, mode: 420, path: /etc/site/a.conf}
                - {contents: {compression: "", source: "data:,b%0A"}, mode: 420, path: /etc/site/b.conf}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: tree-with-overrides
about: A listed file without contents gives its settings to the tree file of that path.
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
      trees:
        - local: root
      files:
        - path: /etc/site/token
          mode: 0600
          overwrite: true
          user:
            name: core
  in/root/etc/site/token: |
    example
  in/root/etc/site/readme: |
    hello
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
                - contents: {compression: "", source: "data:,example%0A"}
                  mode: 384
                  overwrite: true
                  path: /etc/site/token
                  user: {name: core}
                - {contents: {compression: "", source: "data:,hello%0A"}, mode: 420, path: /etc/site/readme}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: tree-yaml-is-not-a-manifest
about: A YAML file that a tree takes in is file content, not an object of the workspace.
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
      trees:
        - {local: manifests, path: /etc/site}
  in/manifests/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: x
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
                    source: "data:;base64,YXBpVmVyc2lvbjogdjEKa2luZDogTmFtZXNwYWNlCm1ldGFkYXRhOgogIG5hbWU6IHgK"
                  mode: 420
                  path: /etc/site/ns.yaml
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: modes-and-owners
about: Octal, decimal and zero values; YAML 1.1 booleans.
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
        - {path: /etc/a, mode: 0755, overwrite: yes, contents: {inline: a}}
        - {path: /etc/b, mode: 0o600, overwrite: off, user: {id: 0}, group: {name: wheel}}
        - {path: /etc/c, mode: 420}
        - {path: /etc/d, mode: 0}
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
                - {contents: {compression: "", source: "data:,a"}, mode: 493, overwrite: true, path: /etc/a}
                - {group: {name: wheel}, mode: 384, overwrite: false, path: /etc/b, user: {id: 0}}
                - {mode: 420, path: /etc/c}
                - {mode: 0, path: /etc/d}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: mode-decimal-400
about: "mode: 400 is kept as the number 400, with a warning."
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
          mode: 400
          contents:
            inline: x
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
            storage: {files: [{contents: {compression: "", source: "data:,x"}, mode: 400, path: /etc/site.conf}]}
  findings:
    $contains:
      - {severity: warning, rule: butane-decimal-mode, file: in/config.bu, field: "storage.files[0].mode", line: 10}
    $none: [{severity: error}]
---
name: units
about: Units, drop-ins, masks; false is kept.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    systemd:
      units:
        - name: nic-tune.service
          enabled: true
          contents: |
            [Unit]
            Description=Tune the network cards
            Before=kubelet.service

            [Service]
            Type=oneshot
            ExecStart=/usr/sbin/ethtool -G eno1 rx 4096

            [Install]
            WantedBy=multi-user.target
        - name: kubelet.service
          dropins:
            - name: 20-log.conf
              contents: |
                [Service]
                Environment="KUBELET_LOG_LEVEL=4"
        - name: chronyd.service
          enabled: false
          mask: true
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
            systemd:
              units:
                - contents: |
                    [Unit]
                    Description=Tune the network cards
                    Before=kubelet.service

                    [Service]
                    Type=oneshot
                    ExecStart=/usr/sbin/ethtool -G eno1 rx 4096

                    [Install]
                    WantedBy=multi-user.target
                  enabled: true
                  name: nic-tune.service
                - dropins:
                    - contents: |
                        [Service]
                        Environment="KUBELET_LOG_LEVEL=4"
                      name: "20-log.conf"
                  name: kubelet.service
                - {enabled: false, mask: true, name: chronyd.service}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: units-local
about: contents_local is copied as text.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.14.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    systemd:
      units:
        - name: nic-tune.service
          enabled: true
          contents_local: units/nic-tune.service
        - name: crio.service
          dropins:
            - name: 30-limits.conf
              contents_local: units/30-limits.conf
  in/units/nic-tune.service: |
    [Unit]
    Description=Tune the network cards
    Before=kubelet.service

    [Service]
    Type=oneshot
    ExecStart=/usr/sbin/ethtool -G eno1 rx 4096

    [Install]
    WantedBy=multi-user.target
  in/units/30-limits.conf: |
    [Service]
    LimitNOFILE=1048576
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
            ignition: {version: "3.4.0"}
            systemd:
              units:
                - contents: |
                    [Unit]
                    Description=Tune the network cards
                    Before=kubelet.service

                    [Service]
                    Type=oneshot
                    ExecStart=/usr/sbin/ethtool -G eno1 rx 4096

                    [Install]
                    WantedBy=multi-user.target
                  enabled: true
                  name: nic-tune.service
                - dropins: [{contents: "[Service]\nLimitNOFILE=1048576\n", name: "30-limits.conf"}]
                  name: crio.service
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: units-local-unknown-in-4-13
about: "Before 4.14 contents_local is an unknown key: the unit comes out empty."
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.13.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    systemd:
      units:
        - name: nic-tune.service
          enabled: true
          contents_local: units/nic-tune.service
        - name: crio.service
          dropins:
            - name: 30-limits.conf
              contents_local: units/30-limits.conf
  in/units/nic-tune.service: |
    [Unit]
    Description=Tune the network cards
    Before=kubelet.service

    [Service]
    Type=oneshot
    ExecStart=/usr/sbin/ethtool -G eno1 rx 4096

    [Install]
    WantedBy=multi-user.target
  in/units/30-limits.conf: |
    [Service]
    LimitNOFILE=1048576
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
            ignition: {version: "3.2.0"}
            systemd:
              units: [
                {enabled: true, name: nic-tune.service}, {dropins: [{name: "30-limits.conf"}], name: crio.service}]
  findings:
    $contains:
      - severity: warning
        rule: butane-unknown-key
        file: in/config.bu
        field: systemd.units[0].contents_local
        line: 11
      - severity: warning
        rule: butane-unknown-key
        file: in/config.bu
        field: systemd.units[1].dropins[0].contents_local
        line: 15
    $none: [{severity: error}]
---
name: unit-enabled-without-install
about: Enabling a unit that has no [Install] section does nothing.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    systemd:
      units:
        - name: once.service
          enabled: true
          contents: |
            [Service]
            ExecStart=/usr/bin/true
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
            systemd: {units: [{contents: "[Service]\nExecStart=/usr/bin/true\n", enabled: true, name: once.service}]}
  findings:
    $contains: [{severity: warning, rule: butane-advice, file: in/config.bu, field: "systemd.units[0].contents"}]
    $none: [{severity: error}]
---
name: ssh-keys
about: Keys from files follow the listed keys; blank lines go, CRLF is a line end.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    passwd:
      users:
        - name: core
          ssh_authorized_keys_local: [keys.pub]
          ssh_authorized_keys:
            - ssh-ed25519 AAAAexample1 admin1@example.com
  in/keys.pub: !join
    - "ssh-ed25519 AAAAexample2 admin2@example.com\r\n"
    - "\n"
    - "ssh-ed25519 AAAAexample3 admin3@example.com\n"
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
            passwd:
              users:
                - name: core
                  sshAuthorizedKeys: [
                    "ssh-ed25519 AAAAexample1 admin1@example.com", "ssh-ed25519 AAAAexample2 admin2@example.com",
                    "ssh-ed25519 AAAAexample3 admin3@example.com"]
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: password-hash-4-13
about: password_hash is allowed from 4.13.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.13.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    passwd:
      users:
        - name: core
          password_hash: $6$example$notarealhash
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config: {ignition: {version: "3.2.0"}, passwd: {users: [{name: core, passwordHash: $6$example$notarealhash}]}}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: openshift-section
about: The openshift section becomes fields of spec; other labels are kept.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
        example.com/owner: platform
    openshift:
      kernel_type: realtime
      fips: false
      extensions: [usbguard, kernel-devel]
      kernel_arguments:
        - nosmt
        - hugepagesz=1G
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata:
          labels: {example.com/owner: platform, machineconfiguration.openshift.io/role: worker}
          name: "50-worker-site"
        spec:
          config: {ignition: {version: "3.5.0"}}
          extensions: [usbguard, kernel-devel]
          fips: false
          kernelArguments: [nosmt, hugepagesz=1G]
          kernelType: realtime
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: unknown-keys
about: Ignition spellings and annotations are dropped, each with a warning.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
      annotations:
        note: x
    openshift:
      kernelArguments: [nosmt]
    passwd:
      users:
        - name: core
          sshAuthorizedKeys: [x]
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.5.0"}, passwd: {users: [{name: core}]}}}
  findings:
    $contains:
      - severity: warning
        rule: butane-unknown-key
        file: in/config.bu
        field: passwd.users[0].sshAuthorizedKeys
        line: 14
      - {severity: warning, rule: butane-unknown-key, file: in/config.bu, field: metadata.annotations, line: 7}
      - {severity: warning, rule: butane-unknown-key, file: in/config.bu, field: openshift.kernelArguments, line: 10}
    $none: [{severity: error}]
---
name: anchors
about: Anchors and aliases work.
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
        - path: /etc/a
          contents: &text
            inline: same
        - path: /etc/b
          contents: *text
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
                - {contents: {compression: "", source: "data:,same"}, path: /etc/a}
                - {contents: {compression: "", source: "data:,same"}, path: /etc/b}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: grub-unknown-in-4-12
about: Before 4.14 grub is an unknown key.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.12.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    grub:
      users:
        - name: root
          password_hash: grub.pbkdf2.sha512.10000.EXAMPLE
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.2.0"}}}
  findings:
    $contains: [{severity: warning, rule: butane-unknown-key, file: in/config.bu, field: grub, line: 7}]
    $none: [{severity: error}]
---
name: mount-unit
about: A separate /var partition, with a generated mount unit; zero sizes are kept, number 0 is not.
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
      disks:
        - device: /dev/disk/by-id/coreos-boot-disk
          partitions:
            - {label: containers, number: 0, start_mib: 250000, size_mib: 0}
      filesystems:
        - device: /dev/disk/by-partlabel/containers
          path: /var/lib/my-containers
          format: xfs
          wipe_filesystem: true
          mount_options: [defaults, prjquota]
          with_mount_unit: true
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
              disks:
                - device: /dev/disk/by-id/coreos-boot-disk
                  partitions: [{label: containers, sizeMiB: 0, startMiB: 250000}]
              filesystems:
                - device: /dev/disk/by-partlabel/containers
                  format: xfs
                  mountOptions: [defaults, prjquota]
                  path: /var/lib/my-containers
                  wipeFilesystem: true
            systemd:
              units:
                - contents: |-
                    # Generated by Butane
                    [Unit]
                    Requires=systemd-fsck@dev-disk-by\x2dpartlabel-containers.service
                    After=systemd-fsck@dev-disk-by\x2dpartlabel-containers.service

                    [Mount]
                    Where=/var/lib/my-containers
                    What=/dev/disk/by-partlabel/containers
                    Type=xfs
                    Options=defaults,prjquota

                    [Install]
                    RequiredBy=local-fs.target
                  enabled: true
                  name: 'var-lib-my\x2dcontainers.mount'
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: mount-unit-merges
about: Generated units come first, and a listed unit of the same name adds to one.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.12.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    systemd:
      units:
        - {name: kdump.service, enabled: true}
        - name: var-log.mount
          dropins:
            - {name: 10-early.conf, contents: "[Unit]\nBefore=auditd.service\n"}
    storage:
      filesystems:
        - {device: /dev/sdb, path: /var/log, format: ext4, with_mount_unit: true}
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
            ignition: {version: "3.2.0"}
            storage: {filesystems: [{device: /dev/sdb, format: ext4, path: /var/log}]}
            systemd:
              units:
                - contents: |-
                    # Generated by Butane
                    [Unit]
                    Requires=systemd-fsck@dev-sdb.service
                    After=systemd-fsck@dev-sdb.service

                    [Mount]
                    Where=/var/log
                    What=/dev/sdb
                    Type=ext4

                    [Install]
                    RequiredBy=local-fs.target
                  dropins: [{contents: "[Unit]\nBefore=auditd.service\n", name: "10-early.conf"}]
                  enabled: true
                  name: var-log.mount
                - {enabled: true, name: kdump.service}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: mount-unit-over-tang
about: A filesystem on a Tang-bound volume waits for the network.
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
      luks:
        - name: data
          device: /dev/sdb
          clevis:
            tang:
              - {url: "http://tang.example.com:7500", thumbprint: EXAMPLE}
      filesystems:
        - {device: /dev/mapper/data, path: /var/data, format: xfs, mount_options: [noatime], with_mount_unit: true}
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
              filesystems: [{device: /dev/mapper/data, format: xfs, mountOptions: [noatime], path: /var/data}]
              luks:
                - clevis: {tang: [{thumbprint: EXAMPLE, url: "http://tang.example.com:7500"}]}
                  device: /dev/sdb
                  name: data
            systemd:
              units:
                - contents: |-
                    # Generated by Butane
                    [Unit]
                    Requires=systemd-fsck@dev-mapper-data.service
                    After=systemd-fsck@dev-mapper-data.service

                    [Mount]
                    Where=/var/data
                    What=/dev/mapper/data
                    Type=xfs
                    Options=noatime,_netdev

                    [Install]
                    RequiredBy=remote-fs.target
                  enabled: true
                  name: var-data.mount
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: swap-unit
about: From 4.14 a swap filesystem gets a swap unit.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.14.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      filesystems:
        - {device: /dev/disk/by-partlabel/swap, format: swap, with_mount_unit: true}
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
            ignition: {version: "3.4.0"}
            storage: {filesystems: [{device: /dev/disk/by-partlabel/swap, format: swap}]}
            systemd:
              units:
                - contents: |-
                    # Generated by Butane
                    [Swap]
                    What=/dev/disk/by-partlabel/swap

                    [Install]
                    RequiredBy=swap.target
                  enabled: true
                  name: 'dev-disk-by\x2dpartlabel-swap.swap'
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: twin-lends-its-bytes
about: A .bu file beside Butane's output is one object, with Butane's own gzip bytes.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  in/chrony.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-chrony
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          contents:
            inline: |
              server ntp1.example.com iburst minpoll 4 maxpoll 6
              server ntp2.example.com iburst minpoll 4 maxpoll 6
              server ntp3.example.com iburst minpoll 4 maxpoll 6
              server ntp4.example.com iburst minpoll 4 maxpoll 6
              server ntp5.example.com iburst minpoll 4 maxpoll 6
              server ntp6.example.com iburst minpoll 4 maxpoll 6
              server ntp7.example.com iburst minpoll 4 maxpoll 6
              server ntp8.example.com iburst minpoll 4 maxpoll 6
              driftfile /var/lib/chrony/drift
              makestep 1.0 3
              rtcsync
              logdir /var/log/chrony
  in/chrony.yaml: |
    # Generated by Butane; do not edit
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      labels:
        machineconfiguration.openshift.io/role: worker
      name: 50-worker-chrony
    spec:
      config:
        ignition:
          version: 3.5.0
        storage:
          files:
            - contents:
                compression: gzip
                source: data:;base64,H4sIAAAAAAAC/5TLXaqDMBBA4fesYlaQXK/Wdjsxjnbo5IdJKrr7ggh97bwdOHwVZUOB1EpncfexMNqQI9D0ltogUiqZGQaIfj9rNF/yrye9ngx6ctOTUU/uevL4lcxCS1uIEdzmxTFNLjwlp8Odx0T/wtqwQGf/oDfSQj1SMJzXmeQyeb2M+QQAAP//St2gJOYBAAA=
              mode: 420
              path: /etc/chrony.conf
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-chrony"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              files:
                - contents:
                    compression: gzip
                    source: "data:;base64,H4sIAAAAAAAC/5TLXaqDMBBA4fesYlaQXK/Wdjsxjnbo5IdJKrr7ggh97bwdOHwVZUOB1EpncfexMNqQI9D0ltogUiqZGQaIfj9rNF/yrye9ngx6ctOTUU/uevL4lcxCS1uIEdzmxTFNLjwlp8Odx0T/wtqwQGf/oDfSQj1SMJzXmeQyeb2M+QQAAP//St2gJOYBAAA="
                  mode: 420
                  path: /etc/chrony.conf
  findings: {$none: [{severity: error}, {severity: warning}]}
---
name: twin-stale
about: The committed output no longer matches its source.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  in/src/chrony.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-chrony
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          contents:
            inline: |
              server ntp1.example.com iburst minpoll 4 maxpoll 6
              server ntp2.example.com iburst minpoll 4 maxpoll 6
              server ntp3.example.com iburst minpoll 4 maxpoll 6
              server ntp4.example.com iburst minpoll 4 maxpoll 6
              server ntp5.example.com iburst minpoll 4 maxpoll 6
              server ntp6.example.com iburst minpoll 4 maxpoll 6
              server ntp7.example.com iburst minpoll 4 maxpoll 6
              server ntp9.example.com iburst minpoll 4 maxpoll 6
              driftfile /var/lib/chrony/drift
              makestep 1.0 3
              rtcsync
              logdir /var/log/chrony
  in/chrony.yaml: |
    # Generated by Butane; do not edit
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      labels:
        machineconfiguration.openshift.io/role: worker
      name: 50-worker-chrony
    spec:
      config:
        ignition:
          version: 3.5.0
        storage:
          files:
            - contents:
                compression: gzip
                source: data:;base64,H4sIAAAAAAAC/5TLXaqDMBBA4fesYlaQXK/Wdjsxjnbo5IdJKrr7ggh97bwdOHwVZUOB1EpncfexMNqQI9D0ltogUiqZGQaIfj9rNF/yrye9ngx6ctOTUU/uevL4lcxCS1uIEdzmxTFNLjwlp8Odx0T/wtqwQGf/oDfSQj1SMJzXmeQyeb2M+QQAAP//St2gJOYBAAA=
              mode: 420
              path: /etc/chrony.conf
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - apiVersion: machineconfiguration.openshift.io/v1
      kind: MachineConfig
      metadata: {$exact: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-chrony"}}
      spec:
        config:
          ignition: {$exact: {version: "3.5.0"}}
          storage:
            files:
              - contents: {compression: gzip, source: {$regex: "^data:;base64,H4sI[A-Za-z0-9+/]+=*$"}}
                mode: 420
                path: /etc/chrony.conf
  findings: {$contains: [{severity: warning, rule: butane-output-stale, file: in/chrony.yaml}]}
---
name: diff-against-own-output
about: A .bu file with its twin changes nothing against the twin alone.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  old/chrony.yaml: |
    # Generated by Butane; do not edit
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      labels:
        machineconfiguration.openshift.io/role: worker
      name: 50-worker-chrony
    spec:
      config:
        ignition:
          version: 3.5.0
        storage:
          files:
            - contents:
                compression: gzip
                source: data:;base64,H4sIAAAAAAAC/5TLXaqDMBBA4fesYlaQXK/Wdjsxjnbo5IdJKrr7ggh97bwdOHwVZUOB1EpncfexMNqQI9D0ltogUiqZGQaIfj9rNF/yrye9ngx6ctOTUU/uevL4lcxCS1uIEdzmxTFNLjwlp8Odx0T/wtqwQGf/oDfSQj1SMJzXmeQyeb2M+QQAAP//St2gJOYBAAA=
              mode: 420
              path: /etc/chrony.conf
  new/chrony.yaml: |
    # Generated by Butane; do not edit
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      labels:
        machineconfiguration.openshift.io/role: worker
      name: 50-worker-chrony
    spec:
      config:
        ignition:
          version: 3.5.0
        storage:
          files:
            - contents:
                compression: gzip
                source: data:;base64,H4sIAAAAAAAC/5TLXaqDMBBA4fesYlaQXK/Wdjsxjnbo5IdJKrr7ggh97bwdOHwVZUOB1EpncfexMNqQI9D0ltogUiqZGQaIfj9rNF/yrye9ngx6ctOTUU/uevL4lcxCS1uIEdzmxTFNLjwlp8Odx0T/wtqwQGf/oDfSQj1SMJzXmeQyeb2M+QQAAP//St2gJOYBAAA=
              mode: 420
              path: /etc/chrony.conf
  new/src/chrony.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-chrony
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/chrony.conf
          mode: 0644
          contents:
            inline: |
              server ntp1.example.com iburst minpoll 4 maxpoll 6
              server ntp2.example.com iburst minpoll 4 maxpoll 6
              server ntp3.example.com iburst minpoll 4 maxpoll 6
              server ntp4.example.com iburst minpoll 4 maxpoll 6
              server ntp5.example.com iburst minpoll 4 maxpoll 6
              server ntp6.example.com iburst minpoll 4 maxpoll 6
              server ntp7.example.com iburst minpoll 4 maxpoll 6
              server ntp8.example.com iburst minpoll 4 maxpoll 6
              driftfile /var/lib/chrony/drift
              makestep 1.0 3
              rtcsync
              logdir /var/log/chrony
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect: {pools: {$contains: [{name: worker, changed: false, reboot: false}]}}
---
name: files-dir-setting
about: butaneFilesDir stands for --files-dir.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  in/butane/motd.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/motd
          mode: 0644
          contents:
            local: motd
  in/includes/motd: |
    hello
  in/slipway.yaml: |
    format: 1
    butaneFilesDir: includes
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
            storage: {files: [{contents: {compression: "", source: "data:,hello%0A"}, mode: 420, path: /etc/motd}]}
  findings: {$none: [{severity: error}]}
---
name: named-yaml
about: A Butane config is known by its variant key, whatever the file is called.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  in/nosmt.bu.yaml: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [nosmt]
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.5.0"}}, kernelArguments: [nosmt]}
  findings: {$none: [{severity: error}]}
---
name: one-broken-among-good
about: A broken file yields nothing and hides nothing; another variant is skipped.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  in/a.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 40-worker-gone
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            local: gone.txt
  in/b.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [nosmt]
  in/bastion.bu: |
    variant: fcos
    version: 1.5.0
args: [convert, in, -o, json]
exit: 1
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec: {config: {ignition: {version: "3.5.0"}}, kernelArguments: [nosmt]}
  findings:
    $contains:
      - {severity: error, rule: butane-local-file, file: in/a.bu}
      - {severity: note, rule: butane-other-variant, file: in/bastion.bu}
    $none: [{severity: error, file: in/bastion.bu}]
---
name: renders-into-the-pool
about: The result is a MachineConfig like any other.
source: butane 0.29.0, run; the workspace rule is model-labelled
files:
  in/nosmt.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [nosmt]
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    $contains: [{name: worker, sources: {$contains: ["50-worker-site"]}, spec: {kernelArguments: {$contains: [nosmt]}}}]
---
name: too-new-for-the-release
about: Version 4.19.0 writes Ignition 3.5.0, which 4.18 cannot read.
source: butane 0.29.0, run; machine-config-operator release-4.18, run
files:
  in/nosmt.bu: |
    variant: openshift
    version: 4.19.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [nosmt]
args: [render, in, --release, "4.18", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, file: in/nosmt.bu}]}}
