# One object of each kind that an engine looks up. The incremental test adds and removes each in turn, and fails
# if an engine looks up a kind that is not here. Give a new one a value that changes the engine's answer.
{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {pod-security.kubernetes.io/enforce: baseline}}}
---
{apiVersion: v1, kind: Node, metadata: {name: w, labels: {node-role.kubernetes.io/worker: ""}},
 status: {nodeInfo: {kubeletVersion: v1.33.0}}}
---
{apiVersion: v1, kind: Pod, metadata: {name: p, namespace: shop},
 spec: {serviceAccountName: robot, priorityClassName: high, runtimeClassName: kata, containers: [{name: a, image: a}],
        volumes: [{name: v, csi: {driver: disk.example.com}}]}}
---
{apiVersion: v1, kind: ServiceAccount, metadata: {name: robot, namespace: shop}}
---
{apiVersion: v1, kind: LimitRange, metadata: {name: a, namespace: shop}, spec: {limits: [{type: Container, default: {cpu: 1}}]}}
---
{apiVersion: v1, kind: ResourceQuota, metadata: {name: a, namespace: shop}}
---
{apiVersion: v1, kind: ReplicationController, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: apps/v1, kind: ReplicaSet, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: apps/v1, kind: StatefulSet, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: apps/v1, kind: DaemonSet, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: apps.openshift.io/v1, kind: DeploymentConfig, metadata: {name: a},
 spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {template: {spec: {containers: [{name: a, image: a}]}}}}
---
{apiVersion: batch/v1, kind: CronJob, metadata: {name: a},
 spec: {jobTemplate: {spec: {template: {spec: {containers: [{name: a, image: a}]}}}}}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: use, namespace: shop},
 rules: [{apiGroups: [security.openshift.io], resources: [securitycontextconstraints], resourceNames: [anyuid], verbs: [use]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: use, namespace: shop},
 roleRef: {kind: Role, name: use}, subjects: [{kind: ServiceAccount, name: robot, namespace: shop}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: use},
 rules: [{apiGroups: [security.openshift.io], resources: [securitycontextconstraints], resourceNames: [own], verbs: [use]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: use},
 roleRef: {kind: ClusterRole, name: use}, subjects: [{kind: Group, name: team}]}
---
{apiVersion: user.openshift.io/v1, kind: Group, metadata: {name: team}, users: [developer]}
---
{apiVersion: security.openshift.io/v1, kind: SecurityContextConstraints, metadata: {name: own}, priority: 20, volumes: ["*"],
 runAsUser: {type: RunAsAny}, seLinuxContext: {type: RunAsAny}, fsGroup: {type: RunAsAny}, supplementalGroups: {type: RunAsAny}}
---
{apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 5}
---
{apiVersion: node.k8s.io/v1, kind: RuntimeClass, metadata: {name: kata}, handler: kata}
---
{apiVersion: storage.k8s.io/v1, kind: CSIDriver,
 metadata: {name: disk.example.com, labels: {security.openshift.io/csi-ephemeral-volume-profile: restricted}}}
---
{apiVersion: quota.openshift.io/v1, kind: ClusterResourceQuota, metadata: {name: a}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingWebhookConfiguration, metadata: {name: a}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: a}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: MutatingAdmissionPolicy, metadata: {name: a}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: a}}
---
{apiVersion: config.openshift.io/v1, kind: APIServer, metadata: {name: cluster}, spec: {tlsSecurityProfile: {type: Old, old: {}}}}
---
{apiVersion: config.openshift.io/v1, kind: ClusterVersion, metadata: {name: version},
 status: {desired: {image: a.example.com/release@sha256:00}}}
---
{apiVersion: config.openshift.io/v1, kind: FeatureGate, metadata: {name: cluster}, spec: {featureSet: TechPreviewNoUpgrade}}
---
{apiVersion: config.openshift.io/v1, kind: Image, metadata: {name: cluster},
 spec: {registrySources: {blockedRegistries: [a.example.com]}}}
---
{apiVersion: config.openshift.io/v1, kind: ImageDigestMirrorSet, metadata: {name: a},
 spec: {imageDigestMirrors: [{source: b.example.com/a, mirrors: [m.example.com/a]}]}}
---
{apiVersion: config.openshift.io/v1, kind: ImageTagMirrorSet, metadata: {name: a},
 spec: {imageTagMirrors: [{source: c.example.com/a, mirrors: [m.example.com/c]}]}}
---
{apiVersion: operator.openshift.io/v1alpha1, kind: ImageContentSourcePolicy, metadata: {name: a},
 spec: {repositoryDigestMirrors: [{source: d.example.com/a, mirrors: [m.example.com/d]}]}}
---
{apiVersion: config.openshift.io/v1, kind: ClusterImagePolicy, metadata: {name: a},
 spec: {scopes: [e.example.com/a], policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: YQ==}}}}}
---
{apiVersion: config.openshift.io/v1, kind: ImagePolicy, metadata: {name: a, namespace: shop},
 spec: {scopes: [f.example.com/a], policy: {rootOfTrust: {policyType: PublicKey, publicKey: {keyData: YQ==}}}}}
---
{apiVersion: config.openshift.io/v1alpha1, kind: CRIOCredentialProviderConfig, metadata: {name: cluster}, spec: {matchImages: [a.io]}}
---
{apiVersion: config.openshift.io/v1, kind: Infrastructure, metadata: {name: cluster}, status: {controlPlaneTopology: SingleReplica}}
---
{apiVersion: config.openshift.io/v1, kind: Network, metadata: {name: cluster}, spec: {serviceNetwork: [10.7.0.0/16]}}
---
{apiVersion: config.openshift.io/v1, kind: Node, metadata: {name: cluster}, spec: {workerLatencyProfile: LowUpdateSlowReaction}}
---
{apiVersion: config.openshift.io/v1, kind: Scheduler, metadata: {name: cluster}, spec: {defaultNodeSelector: a=b}}
---
{apiVersion: operator.openshift.io/v1, kind: MachineConfiguration, metadata: {name: cluster},
 spec: {nodeDisruptionPolicy: {files: [{path: /etc/a, actions: [{type: Nope}]}]}}}
---
{apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfig,
 metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}, spec: {kernelArguments: [a]}}
---
{apiVersion: machineconfiguration.openshift.io/v1, kind: MachineConfigPool, metadata: {name: infra},
 spec: {machineConfigSelector: {matchLabels: {machineconfiguration.openshift.io/role: worker}}}}
---
{apiVersion: machineconfiguration.openshift.io/v1, kind: KubeletConfig, metadata: {name: a},
 spec: {machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/master: ""}},
        kubeletConfig: {maxPods: 300}}}
---
{apiVersion: machineconfiguration.openshift.io/v1, kind: ContainerRuntimeConfig, metadata: {name: a},
 spec: {machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}},
        containerRuntimeConfig: {logLevel: debug}}}
---
{apiVersion: machineconfiguration.openshift.io/v1, kind: ControllerConfig, metadata: {name: machine-config-controller},
 spec: {baseOSContainerImage: os.example.com/a}}
---
{apiVersion: machineconfiguration.openshift.io/v1, kind: MachineOSConfig, metadata: {name: worker}}
---
{apiVersion: machineconfiguration.openshift.io/v1alpha1, kind: OSImageStream, metadata: {name: cluster}}
---
{apiVersion: machineconfiguration.openshift.io/v1alpha1, kind: InternalReleaseImage, metadata: {name: cluster}}
---
{apiVersion: performance.openshift.io/v2, kind: PerformanceProfile, metadata: {name: a},
 spec: {cpu: {reserved: 0-1, isolated: 2-3}, nodeSelector: {node-role.kubernetes.io/worker: ""}}}
---
{apiVersion: tuned.openshift.io/v1, kind: Tuned, metadata: {name: a},
 spec: {profile: [{name: a, data: "[bootloader]\ncmdline=a"}],
        recommend: [{profile: a, priority: 10, machineConfigLabels: {machineconfiguration.openshift.io/role: master}}]}}
---
{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedCluster, metadata: {name: edge, namespace: clusters},
 spec: {configuration: {featureGate: {featureSet: DevPreviewNoUpgrade}}}}
---
{apiVersion: hypershift.openshift.io/v1beta1, kind: HostedControlPlane, metadata: {name: edge, namespace: clusters-edge},
 status: {oldestKubeletVersion: 1.32.0}}
---
{apiVersion: hypershift.openshift.io/v1beta1, kind: NodePool, metadata: {name: web, namespace: clusters},
 spec: {clusterName: edge, release: {image: a.example.com/release:4.18.0-multi}}}
---
{apiVersion: config.openshift.io/v1, kind: Proxy, metadata: {name: cluster}, spec: {httpProxy: "http://proxy.example.com"}}
---
{apiVersion: config.openshift.io/v1, kind: DNS, metadata: {name: cluster}, spec: {baseDomain: lab.example.com}}
---
{apiVersion: operator.openshift.io/v1, kind: Network, metadata: {name: cluster},
 spec: {migration: {mtu: {machine: {to: 9000}}}, defaultNetwork: {ovnKubernetesConfig: {ipsecConfig: {mode: Full}}}}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: cloud-provider-config, namespace: openshift-config}, data: {config: a}}
---
{apiVersion: v1, kind: Secret, metadata: {name: pull-secret, namespace: openshift-config}, stringData: {.dockerconfigjson: "{}"}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: owner}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: ["*"], apiVersions: ["*"], operations: ["*"], resources: [pods, machineconfigs]}]
  validations: [{expression: has(namespaceObject.metadata.annotations)}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: owner}
spec: {policyName: owner, validationActions: [Warn]}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: {name: owner}
spec: {policyName: owner}
---
{apiVersion: authorization.openshift.io/v1, kind: ClusterRole, metadata: {name: older}, rules: []}
---
{apiVersion: authorization.openshift.io/v1, kind: Role, metadata: {name: older, namespace: shop}, rules: []}
---
{apiVersion: authorization.openshift.io/v1, kind: ClusterRoleBinding, metadata: {name: older},
 roleRef: {name: "system:openshift:scc:anyuid"}, subjects: [{kind: ServiceAccount, name: default, namespace: shop}]}
---
{apiVersion: authorization.openshift.io/v1, kind: RoleBinding, metadata: {name: older, namespace: shop},
 roleRef: {name: "system:openshift:scc:anyuid"}, subjects: [{kind: ServiceAccount, name: default, namespace: shop}]}
---
{apiVersion: machine.openshift.io/v1beta1, kind: MachineSet, metadata: {name: infra, namespace: openshift-machine-api},
 spec: {template: {spec: {metadata: {labels: {node-role.kubernetes.io/infra: ""}}}}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: gadgets.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {kind: Gadget, plural: gadgets}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
