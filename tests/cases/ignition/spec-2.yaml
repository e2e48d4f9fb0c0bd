---
name: spec-2.1-file
about: Spec 2.1 has no append or overwrite, and no mode means 0.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.1.0}
        storage:
          files:
            - {filesystem: root, path: /etc/a, append: true, overwrite: false, contents: {source: "data:,a"}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  pools:
    - {name: master}
    - spec:
        config:
          storage: {files: {$contains: [{$exact: {path: /etc/a, mode: 0, overwrite: true, contents: {source: "data:,a"}}}]}}
---
name: spec-2.1-directory
about: A directory of spec 2.1 without a mode has mode 0.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.1.0}
        storage: {directories: [{filesystem: root, path: /etc/a, overwrite: true}]}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  pools:
    - {name: master}
    - spec:
        config:
          storage: {directories: [{$exact: {path: /etc/a, mode: 0}}]}
---
name: spec-2.0-owner
about: Spec 2.0 knows owners only by id, which defaults to 0, and has no links.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.0.0}
        storage:
          files:
            - {filesystem: root, path: /etc/a, user: {name: core}, group: {id: 7}, contents: {source: "data:,a"}}
          links: [{filesystem: root, path: /etc/b, target: /etc/a}]
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  pools:
    - {name: master}
    - spec:
        config:
          storage:
            files: {$contains: [{path: /etc/a, user: {$exact: {id: 0}}, group: {id: 7}}]}
            links: {$absent: true}
---
name: spec-2.0-user
about: Of a user in spec 2.0 only the name, a password hash and the keys are left.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.0.0}
        passwd: {users: [{name: core, passwordHash: "", shell: /bin/sh, create: {uid: 7}, sshAuthorizedKeys: [key]}]}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  pools:
    - {name: master}
    - spec:
        config:
          passwd: {users: [{$exact: {name: core, sshAuthorizedKeys: [key]}}]}
---
name: spec-2.0-scheme
about: Spec 2.0 reads no tftp.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.0.0}
        storage:
          files:
            - {filesystem: root, path: /etc/a, contents: {source: "tftp://example.com/a"}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-ignition}]}
---
name: spec-2-create-and-shell
about: A user has its settings either in create or beside it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.2.0}
        passwd: {users: [{name: core, shell: /bin/sh, create: {uid: 7}}]}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-ignition}]}
---
name: spec-2-append-and-overwrite
about: A file is appended to or overwritten, not both.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.2.0}
        storage:
          files:
            - {filesystem: root, path: /etc/a, append: true, overwrite: true, contents: {source: "data:,a"}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-ignition}]}
---
name: spec-2-partition
about: No partition can be converted.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.2.0}
        storage: {disks: [{device: /dev/vdb, partitions: [{number: 2}]}]}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-ignition}]}
---
name: spec-2-replaced-file-invalid
about: A file is checked even if a later one replaces it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.2.0}
        storage:
          files:
            - {filesystem: root, path: /etc/a, mode: 99999, contents: {source: "data:,a"}}
            - {filesystem: root, path: /etc/a, contents: {source: "data:,a"}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-ignition}]}
---
name: spec-2-path-spelt-twice
about: Repeats are dropped before paths are cleaned, so two spellings collide.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.2.0}
        storage:
          files:
            - {filesystem: root, path: /etc//a, contents: {source: "data:,a"}}
            - {filesystem: root, path: /etc/a, contents: {source: "data:,a"}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-ignition}]}
---
name: spec-2-undeclared-filesystem
about: A filesystem that the config does not declare counts as root.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.2.0}
        storage:
          files:
            - {filesystem: data, path: /etc/a, contents: {source: "data:,a"}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  pools:
    - {name: master}
    - spec:
        config:
          storage: {files: {$contains: [{path: /etc/a}]}}
---
name: spec-2.0-compression
about: Every spec 2 knows compression.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 2.0.0}
        storage:
          files:
            - filesystem: root
              path: /etc/a
              contents: {compression: gzip, source: "data:;base64,H4sIAAAAAAACA0sEAEO+t+gBAAAA"}
args: [cat, in, --pool, worker, --path, /etc/a, --release, "4.22"]
exit: 0
stdout: a
