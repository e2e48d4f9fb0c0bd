---
name: export-unbuilt-patch
about: without -k, a patched MachineConfig is exported patched or not at all
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  in/p.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=2"
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [mc.yaml]
    patches: [{path: p.yaml}]
args: [export, in, --for, cluster, --out, out, -o, json]
exit: {$any: [0, 1]}
written:
  out/machineconfig_99-worker-x.yaml: {$any: [{$absent: true}, {$regex: a=2}]}
---
name: export-unlisted-resource
about: a MachineConfig commented out of resources is not exported without a warning
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/old.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources:
      - ns.yaml
    #  - old.yaml
args: [export, in, --for, cluster, --out, out, -o, json]
exit: {$any: [0, 1]}
expect:
  $any:
    - {findings: {$contains: [{severity: {$any: [warning, error]}}]}}
    - {files: {$none: [machineconfig_99-worker-x.yaml]}}
---
name: export-missing-resource
about: a resource that does not exist is reported
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [ns.yaml, gone.yaml]
args: [export, in, --for, cluster, --out, out, -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$contains: [{severity: {$any: [warning, error]}}]}}
---
name: export-resurrects-deleted
about: a deleted manifest does not come back from an earlier export inside the workspace
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/out/machineconfig_99-worker-x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  in/out/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [machineconfig_99-worker-x.yaml]
  in/out/.slipway-export.json: '{"format": 1, "files": {"machineconfig_99-worker-x.yaml": "85f2a6a0c02f5497d6a91a66f33c34e128042df7c2f2da5ccb0e7a331a31bf36", "kustomization.yaml": "941d12714844f6d193ca7cd92ee52aac7277cfd0eec20819f7e44b5af0fb001f"}}'
args: [export, in, --for, install, --out, inst, -o, json]
exit: {$any: [0, 1]}
written:
  inst/openshift/99_slipway_machineconfig_99-worker-x.yaml: {$absent: true}
---
name: export-removes-unread
about: a file that can no longer be read does not make the export delete its objects
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/mc.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
    ---
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: c
    data:
      a: {{ x }} y
  out/machineconfig_99-worker-x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  out/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [machineconfig_99-worker-x.yaml]
  out/.slipway-export.json: '{"format": 1, "files": {"machineconfig_99-worker-x.yaml": "85f2a6a0c02f5497d6a91a66f33c34e128042df7c2f2da5ccb0e7a331a31bf36", "kustomization.yaml": "941d12714844f6d193ca7cd92ee52aac7277cfd0eec20819f7e44b5af0fb001f"}}'
args: [export, in, --for, cluster, --out, out, -o, json]
exit: {$any: [0, 1]}
written:
  out/machineconfig_99-worker-x.yaml: {$regex: a=1}
---
name: export-into-source-folder
about: --out names a folder of hand-written manifests, which must not drop out without a word
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/machines/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
args: [export, in, --for, cluster, --out, in/machines, -o, json]
exit: {$any: [0, 1, 2]}
stdout: {$regex: '\A\Z|"warning"|"error"|99-worker-x'}
---
name: export-keeps-finalizer
about: a finalizer that the author wrote (no uid) stays
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/a.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata:
      name: a
      namespace: g
      finalizers: [resources-finalizer.argocd.argoproj.io]
    spec: {project: default}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
written:
  out/application_g_a.yaml: {$regex: 'resources\-finalizer'}
---
name: export-keeps-uid-range
about: a UID range that the author wrote stays; without it Slipway refuses the exported pod
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: a
      annotations:
        openshift.io/sa.scc.uid-range: 1001/1
        openshift.io/sa.scc.supplemental-groups: 1001/1
        openshift.io/sa.scc.mcs: s0:c26,c15
  in/d.yaml: |
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      name: p
      namespace: a
    spec:
      selector: {matchLabels: {a: b}}
      template:
        metadata: {labels: {a: b}}
        spec:
          securityContext: {runAsUser: 1001}
          containers: [{name: c, image: i}]
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
written:
  out/namespace_a.yaml: {$regex: "1001/1"}
---
name: export-copied-scc
about: the author's SCC, copied from a built-in one, is exported or warned of
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/ns.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata:
      name: shop
  in/a.yaml: |
    apiVersion: security.openshift.io/v1
    kind: SecurityContextConstraints
    metadata:
      name: my-scc
      annotations:
        include.release.openshift.io/self-managed-high-availability: "true"
    allowPrivilegedContainer: false
    allowHostDirVolumePlugin: false
    allowHostIPC: false
    allowHostNetwork: false
    allowHostPID: false
    allowHostPorts: false
    readOnlyRootFilesystem: false
    runAsUser: {type: MustRunAsRange}
    seLinuxContext: {type: MustRunAs}
    fsGroup: {type: MustRunAs}
    supplementalGroups: {type: RunAsAny}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: {$any: [0, 1]}
expect: {$any: [{findings: {$contains: [{severity: {$any: [warning, error]}}]}}, {skipped: []}]}
---
name: export-secret-in-template
about: a Secret inside a Template is not exported without --include-secrets or a warning
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/t.yaml: |
    apiVersion: template.openshift.io/v1
    kind: Template
    metadata:
      name: t
    objects:
      - apiVersion: v1
        kind: Secret
        metadata:
          name: s
        stringData: {password: Zq7madeUpSecret9}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$contains: [{severity: {$any: [warning, error]}}]}}
---
name: export-missing-separator
about: two objects without --- between them must not be exported as one
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: "4.21"
  in/d.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-y
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=2"
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 1
---
name: pin-keeps-hand-edit
about: --pin does not overwrite a pin that was edited by hand
source: model-labelled
files:
  in/slipway.yaml: |
    release: "4.20"
  pins/pin-worker-kubelet-defaults.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: pin-worker-kubelet-defaults
    spec:
      kubeletConfig:
        maxPods: 500
        enforceNodeAllocatable:
        - pods
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ""
args: [upgrade, in, --to, "4.22", --pin, kubeletconfig, --out, pins]
exit: {$any: [0, 1, 2]}
written:
  pins/pin-worker-kubelet-defaults.yaml: {$regex: 'maxPods:\ 500'}
---
name: gate-export-inside-workspace
about: an earlier export inside the workspace must not hide a changed manifest
source: model-labelled
files:
  old/slipway.yaml: |
    format: 1
    release: "4.21"
  old/out/machineconfig_99-worker-x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  old/out/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [machineconfig_99-worker-x.yaml]
  old/out/.slipway-export.json: '{"format": 1, "files": {"machineconfig_99-worker-x.yaml": "85f2a6a0c02f5497d6a91a66f33c34e128042df7c2f2da5ccb0e7a331a31bf36", "kustomization.yaml": "941d12714844f6d193ca7cd92ee52aac7277cfd0eec20819f7e44b5af0fb001f"}}'
  old/machines/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  new/slipway.yaml: |
    format: 1
    release: "4.21"
  new/out/machineconfig_99-worker-x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=1"
  new/out/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [machineconfig_99-worker-x.yaml]
  new/out/.slipway-export.json: '{"format": 1, "files": {"machineconfig_99-worker-x.yaml": "85f2a6a0c02f5497d6a91a66f33c34e128042df7c2f2da5ccb0e7a331a31bf36", "kustomization.yaml": "941d12714844f6d193ca7cd92ee52aac7277cfd0eec20819f7e44b5af0fb001f"}}'
  new/machines/x.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-x
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      kernelArguments:
        - "a=2"
args: [diff, old, new, --fail-on, reboot]
exit: {$any: [1, 2]}
