# Written by "slipway catalogue". Do not edit it.
CSIDriver:
  spec: {of: CSIDriverSpec, required: true}
CSIDriverSpec:
  attachRequired: {is: flag}
  fsGroupPolicy: {is: text}
  nodeAllocatableUpdatePeriodSeconds: {in: 4.20+, is: int}
  podInfoOnMount: {is: flag}
  preventPodSchedulingIfMissing: {in: 5.0+, is: flag}
  requiresRepublish: {is: flag}
  seLinuxMount: {is: flag}
  serviceAccountTokenInSecrets: {in: 4.22+, is: flag}
  storageCapacity: {is: flag}
  tokenRequests: {is: list, of: TokenRequest, items: {}}
  volumeLifecycleModes: {is: list, unique: true, items: {is: text}}
CSINode:
  spec: {of: CSINodeSpec, required: true}
CSINodeDriver:
  allocatable: {of: VolumeNodeResources}
  name: {is: text, required: true}
  nodeID: {is: text, required: true}
  topologyKeys: {is: list, items: {is: text}}
CSINodeSpec:
  drivers: {is: list, of: CSINodeDriver, required: true, unique: [name], items: {}}
CSIStorageCapacity:
  capacity: {is: quantity}
  maximumVolumeSize: {is: quantity}
  nodeTopology: {of: core/LabelSelector, atomic: true}
  storageClassName: {is: text, required: true}
StorageClass:
  allowVolumeExpansion: {is: flag}
  allowedTopologies: {is: list, of: TopologySelectorTerm, items: {atomic: true}}
  mountOptions: {is: list, items: {is: text}}
  parameters: {entries: {is: text}}
  provisioner: {is: text, required: true}
  reclaimPolicy: {is: text, values: [Delete, Recycle, Retain]}
  volumeBindingMode: {is: text, values: [Immediate, WaitForFirstConsumer]}
TokenRequest:
  audience: {is: text, required: true}
  expirationSeconds: {is: int}
TopologySelectorLabelRequirement:
  key: {is: text, required: true}
  values: {is: list, required: true, items: {is: text}}
TopologySelectorTerm:
  matchLabelExpressions: {is: list, of: TopologySelectorLabelRequirement, items: {}}
VolumeAttachment:
  spec: {of: VolumeAttachmentSpec, required: true}
  status: {of: VolumeAttachmentStatus}
VolumeAttachmentSource:
  inlineVolumeSpec: {of: core/PersistentVolumeSpec}
  persistentVolumeName: {is: text}
VolumeAttachmentSpec:
  attacher: {is: text, required: true}
  nodeName: {is: text, required: true}
  source: {of: VolumeAttachmentSource, required: true}
VolumeAttachmentStatus:
  attachError: {of: VolumeError}
  attached: {is: flag, required: true}
  attachmentMetadata: {entries: {is: text}}
  detachError: {of: VolumeError}
VolumeAttributesClass:
  driverName: {is: text, required: true}
  parameters: {entries: {is: text}}
VolumeError:
  errorCode: {in: 4.20+, is: int32}
  message: {is: text}
  time: {is: text, format: date-time}
VolumeNodeResources:
  count: {is: int32}
