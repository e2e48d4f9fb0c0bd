# Written by "slipway catalogue". Do not edit it.
Image:
  dockerImageConfig: {is: text}
  dockerImageLayers: {is: list, of: ImageLayer, items: {}}
  dockerImageManifest: {is: text}
  dockerImageManifestMediaType: {is: text}
  dockerImageManifests: {is: list, of: ImageManifest, items: {}}
  dockerImageMetadata: {is: any}
  dockerImageMetadataVersion: {is: text}
  dockerImageReference: {is: text}
  dockerImageSignatures: {is: list, items: {is: text, format: byte}}
  signatures: {is: list, of: ImageSignature, items: {}}
Image2:
  apiVersion: {is: text}
  dockerImageConfig: {is: text}
  dockerImageLayers: {is: list, of: ImageLayer, items: {}}
  dockerImageManifest: {is: text}
  dockerImageManifestMediaType: {is: text}
  dockerImageManifests: {is: list, of: ImageManifest, items: {}}
  dockerImageMetadata: {is: any}
  dockerImageMetadataVersion: {is: text}
  dockerImageReference: {is: text}
  dockerImageSignatures: {is: list, items: {is: text, format: byte}}
  kind: {is: text}
  metadata: {of: core/ObjectMeta}
  signatures: {is: list, of: ImageSignature, items: {}}
ImageImportSpec:
  from: {of: core/ObjectReference, atomic: true}
  importPolicy: {of: TagImportPolicy}
  includeManifest: {is: flag}
  referencePolicy: {of: TagReferencePolicy}
  to: {of: core/LocalObjectReference, atomic: true}
ImageImportStatus:
  image: {of: Image2}
  manifests: {is: list, of: Image2, items: {}}
  status: {of: Status}
  tag: {is: text}
ImageLayer:
  mediaType: {is: text}
  name: {is: text}
  size: {is: int}
ImageLookupPolicy:
  local: {is: flag}
ImageManifest:
  architecture: {is: text}
  digest: {is: text}
  manifestSize: {is: int}
  mediaType: {is: text}
  os: {is: text}
  variant: {is: text}
ImageSignature:
  apiVersion: {is: text}
  conditions: {is: list, of: SignatureCondition, items: {}}
  content: {is: text, format: byte}
  created: {is: text, format: date-time}
  imageIdentity: {is: text}
  issuedBy: {of: SignatureIssuer}
  issuedTo: {of: SignatureSubject}
  kind: {is: text}
  metadata: {of: core/ObjectMeta}
  signedClaims: {entries: {is: text}}
  type: {is: text}
ImageSignature2:
  conditions: {is: list, of: SignatureCondition, items: {}}
  content: {is: text, format: byte}
  created: {is: text, format: date-time}
  imageIdentity: {is: text}
  issuedBy: {of: SignatureIssuer}
  issuedTo: {of: SignatureSubject}
  signedClaims: {entries: {is: text}}
  type: {is: text}
ImageStream:
  spec: {of: ImageStreamSpec}
  status: {of: ImageStreamStatus}
ImageStream2:
  apiVersion: {is: text}
  kind: {is: text}
  metadata: {of: core/ObjectMeta}
  spec: {of: ImageStreamSpec}
  status: {of: ImageStreamStatus}
ImageStreamImage:
  image: {of: Image2}
ImageStreamImport:
  spec: {of: ImageStreamImportSpec}
  status: {of: ImageStreamImportStatus}
ImageStreamImportSpec:
  images: {is: list, of: ImageImportSpec, items: {}}
  import: {is: flag}
  repository: {of: RepositoryImportSpec}
ImageStreamImportStatus:
  images: {is: list, of: ImageImportStatus, items: {}}
  import: {of: ImageStream2}
  repository: {of: RepositoryImportStatus}
ImageStreamMapping:
  image: {of: Image2}
  tag: {is: text}
ImageStreamSpec:
  dockerImageRepository: {is: text}
  lookupPolicy: {of: ImageLookupPolicy}
  tags: {is: list, of: TagReference, items: {}}
ImageStreamStatus:
  dockerImageRepository: {is: text}
  publicDockerImageRepository: {is: text}
  tags: {is: list, of: NamedTagEventList, items: {}}
ImageStreamTag:
  conditions: {is: list, of: TagEventCondition, items: {}}
  generation: {is: int}
  image: {of: Image2}
  lookupPolicy: {of: ImageLookupPolicy}
  tag: {of: TagReference}
ImageTag:
  image: {of: Image2}
  spec: {of: TagReference}
  status: {of: NamedTagEventList}
ListMeta:
  continue: {is: text}
  remainingItemCount: {is: int}
  resourceVersion: {is: text}
  selfLink: {is: text}
  shardInfo: {in: 5.0+, of: ShardInfo}
NamedTagEventList:
  conditions: {is: list, of: TagEventCondition, items: {}}
  items: {is: list, of: TagEvent, items: {}}
  tag: {is: text}
RepositoryImportSpec:
  from: {of: core/ObjectReference, atomic: true}
  importPolicy: {of: TagImportPolicy}
  includeManifest: {is: flag}
  referencePolicy: {of: TagReferencePolicy}
RepositoryImportStatus:
  additionalTags: {is: list, items: {is: text}}
  images: {is: list, of: ImageImportStatus, items: {}}
  status: {of: Status}
ShardInfo:
  selector: {is: text, required: true}
SignatureCondition:
  lastProbeTime: {is: text, format: date-time}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
SignatureIssuer:
  commonName: {is: text}
  organization: {is: text}
SignatureSubject:
  commonName: {is: text}
  organization: {is: text}
  publicKeyID: {is: text}
Status:
  apiVersion: {is: text}
  code: {is: int32}
  details: {of: StatusDetails}
  kind: {is: text}
  message: {is: text}
  metadata: {of: ListMeta}
  reason: {is: text}
  status: {is: text}
StatusCause:
  field: {is: text}
  message: {is: text}
  reason: {is: text}
StatusDetails:
  causes: {is: list, of: StatusCause, items: {}}
  group: {is: text}
  kind: {is: text}
  name: {is: text}
  retryAfterSeconds: {is: int32}
  uid: {is: text}
TagEvent:
  created: {is: text, format: date-time}
  dockerImageReference: {is: text}
  generation: {is: int}
  image: {is: text}
TagEventCondition:
  generation: {is: int}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
TagImportPolicy:
  importMode: {is: text}
  insecure: {is: flag}
  scheduled: {is: flag}
TagReference:
  annotations: {entries: {is: text}}
  from: {of: core/ObjectReference, atomic: true}
  generation: {is: int}
  importPolicy: {of: TagImportPolicy}
  name: {is: text}
  reference: {is: flag}
  referencePolicy: {of: TagReferencePolicy}
TagReferencePolicy:
  type: {is: text}
