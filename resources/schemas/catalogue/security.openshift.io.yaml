# Written by "slipway catalogue". Do not edit it.
PodSecurityPolicyReview:
  spec: {of: PodSecurityPolicyReviewSpec}
  status: {of: PodSecurityPolicyReviewStatus}
PodSecurityPolicyReviewSpec:
  serviceAccountNames: {is: list, items: {is: text}}
  template: {of: core/PodTemplateSpec}
PodSecurityPolicyReviewStatus:
  allowedServiceAccounts: {is: list, of: ServiceAccountPodSecurityPolicyReviewStatus, items: {}}
PodSecurityPolicySelfSubjectReview:
  spec: {of: PodSecurityPolicySelfSubjectReviewSpec}
  status: {of: PodSecurityPolicySubjectReviewStatus}
PodSecurityPolicySelfSubjectReviewSpec:
  template: {of: core/PodTemplateSpec}
PodSecurityPolicySubjectReview:
  spec: {of: PodSecurityPolicySubjectReviewSpec}
  status: {of: PodSecurityPolicySubjectReviewStatus}
PodSecurityPolicySubjectReviewSpec:
  groups: {is: list, items: {is: text}}
  template: {of: core/PodTemplateSpec}
  user: {is: text}
PodSecurityPolicySubjectReviewStatus:
  allowedBy: {of: core/ObjectReference, atomic: true}
  reason: {is: text}
  template: {of: core/PodTemplateSpec}
RangeAllocation:
  data: {is: text, format: byte}
  range: {is: text}
SecurityContextConstraints:
  allowHostDirVolumePlugin: {is: flag}
  allowHostIPC: {is: flag}
  allowHostNetwork: {is: flag}
  allowHostPID: {is: flag}
  allowHostPorts: {is: flag}
  allowPrivilegeEscalation: {is: flag, nullable: true}
  allowPrivilegedContainer: {is: flag}
  allowedCapabilities: {is: list, nullable: true, items: {is: text}}
  allowedFlexVolumes: {is: list, of: SecurityContextConstraints.allowedFlexVolumes, nullable: true, items: {}}
  allowedUnsafeSysctls: {is: list, nullable: true, items: {is: text}}
  defaultAddCapabilities: {is: list, nullable: true, items: {is: text}}
  defaultAllowPrivilegeEscalation: {is: flag, nullable: true}
  forbiddenSysctls: {is: list, nullable: true, items: {is: text}}
  fsGroup: {of: SecurityContextConstraints.fsGroup, nullable: true}
  groups: {is: list, nullable: true, items: {is: text}}
  priority: {is: int, nullable: true}
  readOnlyRootFilesystem: {is: flag}
  requiredDropCapabilities: {is: list, nullable: true, items: {is: text}}
  runAsUser: {of: SecurityContextConstraints.runAsUser, nullable: true}
  seLinuxContext: {of: SecurityContextConstraints.seLinuxContext, nullable: true}
  seccompProfiles: {is: list, nullable: true, items: {is: text}}
  supplementalGroups: {of: SecurityContextConstraints.fsGroup, nullable: true}
  userNamespaceLevel: {in: [4.18-4.19 preview, 4.20+], is: text, default: AllowHostLevel, values: [AllowHostLevel, RequirePodLevel]}
  users: {is: list, nullable: true, items: {is: text}}
  volumes: {is: list, nullable: true, items: {is: text}}
SecurityContextConstraints.allowedFlexVolumes:
  driver: {is: text, required: true}
SecurityContextConstraints.fsGroup:
  ranges: {is: list, of: SecurityContextConstraints.ranges, items: {}}
  type: {is: text}
SecurityContextConstraints.ranges:
  max: {is: int}
  min: {is: int}
SecurityContextConstraints.runAsUser:
  type: {is: text}
  uid: {is: int}
  uidRangeMax: {is: int}
  uidRangeMin: {is: int}
SecurityContextConstraints.seLinuxContext:
  seLinuxOptions: {of: monitoring.coreos.com/Alertmanager.seLinuxOptions}
  type: {is: text}
ServiceAccountPodSecurityPolicyReviewStatus:
  allowedBy: {of: core/ObjectReference, atomic: true}
  name: {is: text}
  reason: {is: text}
  template: {of: core/PodTemplateSpec}
