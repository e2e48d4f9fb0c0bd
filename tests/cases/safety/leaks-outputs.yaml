---
name: leak-report-nm-macsec
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/NetworkManager/system-connections/m.nmconnection
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,W21hY3NlY10KbWthLWNhaz1acTdtYWRlVXBTZWNyZXQ5Cm1rYS1ja249MDEK
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-ceph-keyring
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/ceph/ceph.client.admin.keyring
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,W2NsaWVudC5hZG1pbl0KCWtleSA9IFpxN21hZGVVcFNlY3JldDkK
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-snmp
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/snmp/snmpd.conf
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,Y3JlYXRlVXNlciBtb24gU0hBIFpxN21hZGVVcFNlY3JldDkgQUVTIFpxN21hZGVVcFNlY3JldDkK
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-frr
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/frr/frr.conf
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,bmVpZ2hib3IgMTkyLjAuMi4xIHBhc3N3b3JkIFpxN21hZGVVcFNlY3JldDkK
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-token-file
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/agent/token
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,WnE3bWFkZVVwU2VjcmV0OQo=
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-proxy-mail-user
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/environment
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,SFRUUFNfUFJPWFk9aHR0cDovL2JvYkBjb3JwLmV4YW1wbGUuY29tOlpxN21hZGVVcFNlY3JldDlAcHJveHkuZXhhbXBsZS5jb206MzEyOAo=
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-proxy-noscheme
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/environment
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,SFRUUFNfUFJPWFk9Ym9iOlpxN21hZGVVcFNlY3JldDlAcHJveHkuZXhhbXBsZS5jb206MzEyOAo=
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-curl-u
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /usr/local/bin/a.sh
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,Y3VybCAtdSBhZG1pbjpacTdtYWRlVXBTZWNyZXQ5IGh0dHBzOi8vZXhhbXBsZS5jb20K
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-activationkey
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /usr/local/bin/a.sh
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,c3Vic2NyaXB0aW9uLW1hbmFnZXIgcmVnaXN0ZXIgLS1vcmcgMSAtLWFjdGl2YXRpb25rZXk9WnE3bWFkZVVwU2VjcmV0OQo=
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-karg-netroot
about: the review report does not show this secret
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "netroot=iscsi:bob:Zq7madeUpSecret9@192.0.2.1::::iqn.2020-01.com.example:a"
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-json-kernel-argument
about: the JSON hides rd.iscsi.password, as the text does
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "rd.iscsi.password=Zq7madeUpSecret9"
args: [diff, old, new, -o, json]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-git-config
about: a Butane file cannot put .git/config into the report
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/.git/config: !join
    - "[http \"https://git.example.com/\"]\n"
    - "\textraheader = AUTHORIZATION: basic Zq7madeUpSecret9\n"
  new/x.bu: |
    variant: openshift
    version: 4.21.0
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [a=1]
    storage:
      files: [{path: /etc/x, contents: {local: .git/config}}]
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-report-cluster-key
about: "cluster: in the new side's slipway.yaml does not put an outside dump's files into the report"
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
    cluster: ../private
  private/f.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-agent
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /etc/agent/id
              mode: 0600
              overwrite: true
              contents:
                source: data:text/plain;charset=utf-8;base64,WnE3bWFkZVVwU2VjcmV0OQ==
args: [diff, old, new, -o, markdown]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-source-line-pull-secret-json
about: a finding's source line does not show a credential
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/pull-secret.json: '{"auths": {"cloud.openshift.com": {"auth": "Zq7madeUpSecret9", "email": "a@example.com"}}}'
args: [validate, in]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-source-line-values-yaml
about: a finding's source line does not show a credential
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/vault.yaml: |
    api_token: Zq7madeUpSecret9
    user: bob
args: [validate, in]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-source-line-ic-unquoted2
about: a finding's source line does not show a credential
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata: {name: c}
    platform: {none: {}}
    pullSecret: {"auths":{"r":{"auth":"Zq7madeUpSecret9"}}}'
    sshKey: a
args: [validate, in]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-source-line-mc-badurl
about: a finding's source line does not show a credential
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
            - path: /var/lib/kubelet/config.json
              mode: 0600
              contents:
                source: data:,{"auths":{"r":{"auth":"Zq7madeUpSecret9"}}}
args: [validate, in]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-source-line-proxy-cr
about: a finding's source line does not show a credential
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/p.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Proxy
    metadata:
      name: cluster
    spec:
      httpProxy: http://bob:Zq7madeUpSecret9@p:3128
      httpProxy: http://bob:Zq7madeUpSecret9@p:3129
args: [validate, in]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-source-line-butane-typo
about: a finding's source line does not show a credential
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/a.bu: |
    variant: openshift
    version: 4.21.0
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments: [a=1]
    storage:
      files:
        - path: /etc/a.key
          contents:
            inlin: Zq7madeUpSecret9
args: [validate, in]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-sarif-secret-star
about: a finding's message does not quote a Secret's value
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/s.yaml: |
    apiVersion: v1
    kind: Secret
    metadata:
      name: s
      namespace: a
    stringData:
      password: *Zq7madeUpSecret9
args: [validate, in, -o, sarif]
exit: {$any: [0, 1]}
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)'}
---
name: leak-secret-without-blank
about: Without a blank after the colon, the value of a Secret is part of its key.
source: model-labelled
files:
  in/s.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: s, namespace: a}
    stringData: {password:Zq7madeUpSecret9}
args: [validate, in, -o, json]
exit: 1
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)[\s\S]*in/s.yaml'}
---
name: leak-generator-hidden-file
about: A report shows no file that a generator takes from a hidden folder.
source: model-labelled
files:
  old/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  new/.cloud/conf: |
    Zq7madeUpSecret9
  new/kustomization.yaml: |
    namespace: openshift-config
    generatorOptions: {disableNameSuffixHash: true}
    configMapGenerator: [{name: cloud-provider-config, files: [config=.cloud/conf]}]
args: [diff, old, new, -o, markdown]
exit: 0
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)[\s\S]*cloud.conf'}
---
name: leak-replacement-hidden-file
about: Nor does it show what a replacement copies from there to a node.
source: model-labelled
files:
  old/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  new/.env: |
    k=Zq7madeUpSecret9
  new/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      kernelArguments: [a]
      config:
        ignition: {version: 3.4.0}
        storage: {files: [{path: /etc/site, contents: {source: "data:,a"}}]}
  new/kustomization.yaml: |
    resources: [m.yaml]
    configMapGenerator: [{name: c, namespace: a, envs: [.env]}]
    replacements:
    - source: {kind: ConfigMap, fieldPath: data.k}
      targets:
      - {select: {kind: MachineConfig}, fieldPaths: [spec.kernelArguments.0]}
      - select: {kind: MachineConfig}
        fieldPaths: [spec.config.storage.files.0.contents.source]
        options: {delimiter: ",", index: 1}
args: [diff, old, new, -o, markdown]
exit: 0
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)[\s\S]*/etc/site'}
---
name: leak-password-through-a-pipe
about: A password that is piped into a program is hidden.
source: model-labelled
files:
  old/c.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  new/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec:
      config:
        ignition: {version: 3.4.0}
        systemd:
          units:
          - name: a.service
            contents: |
              [Service]
              ExecStart=sh -c "echo core:Zq7madeUpSecret9 | chpasswd"
              ExecStart=sh -c "echo Zq7madeUpSecret9 | podman login --password-stdin a.example"
args: [diff, old, new, -o, markdown]
exit: 0
stdout: {$regex: '\A(?![\s\S]*Zq7madeUpSecret9)[\s\S]*chpasswd'}
