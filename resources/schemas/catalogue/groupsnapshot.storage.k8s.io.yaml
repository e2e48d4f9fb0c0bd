# Written by "slipway catalogue". Do not edit it.
VolumeGroupSnapshot:
  spec: {of: VolumeGroupSnapshot.spec, required: true}
  status: {of: VolumeGroupSnapshot.status}
VolumeGroupSnapshot.error:
  message: {is: text}
  time: {is: text}
VolumeGroupSnapshot.selector:
  (rules):
    - {check: never-changes}
  matchExpressions: {is: list, of: frrk8s.metallb.io/FRRConfiguration.matchExpressions, items: {}}
  matchLabels: {entries: {is: text}}
VolumeGroupSnapshot.source:
  (rules):
    - {never: ['old:selector set', selector not set]}
    - {never: ['old:volumeGroupSnapshotContentName set', volumeGroupSnapshotContentName not set]}
    - {never: [selector not set, volumeGroupSnapshotContentName not set]}
    - {never: [volumeGroupSnapshotContentName set, selector set]}
  selector: {of: VolumeGroupSnapshot.selector, atomic: true}
  volumeGroupSnapshotContentName: {is: text, rules: [{check: never-changes}]}
VolumeGroupSnapshot.spec:
  source: {of: VolumeGroupSnapshot.source, required: true}
  volumeGroupSnapshotClassName: {is: text, rules: [{never: [./size not above 0]}]}
VolumeGroupSnapshot.status:
  boundVolumeGroupSnapshotContentName: {is: text}
  creationTime: {is: text}
  error: {of: VolumeGroupSnapshot.error}
  readyToUse: {is: flag}
VolumeGroupSnapshotClass:
  deletionPolicy: {is: text, required: true, values: [Delete, Retain], rules: [{check: never-changes}]}
  driver: {is: text, required: true, rules: [{check: never-changes}]}
  parameters: {rules: [{check: never-changes}], entries: {is: text}}
VolumeGroupSnapshotClass2:
  deletionPolicy: {is: text, required: true, values: [Delete, Retain]}
  driver: {is: text, required: true}
  parameters: {entries: {is: text}}
VolumeGroupSnapshotContent:
  spec: {of: VolumeGroupSnapshotContent.spec, required: true}
  status: {of: VolumeGroupSnapshotContent.status}
VolumeGroupSnapshotContent.groupSnapshotHandles:
  (rules):
    - {check: never-changes}
  volumeGroupSnapshotHandle: {is: text, required: true}
  volumeSnapshotHandles: {is: list, required: true, items: {is: text}}
VolumeGroupSnapshotContent.source:
  (rules):
    - {never: ['old:volumeHandles set', volumeHandles not set]}
    - {never: ['old:groupSnapshotHandles set', groupSnapshotHandles not set]}
    - {never: [volumeHandles not set, groupSnapshotHandles not set]}
    - {never: [groupSnapshotHandles set, volumeHandles set]}
  groupSnapshotHandles: {of: VolumeGroupSnapshotContent.groupSnapshotHandles}
  volumeHandles: {is: list, rules: [{check: never-changes}], items: {is: text}}
VolumeGroupSnapshotContent.spec:
  deletionPolicy: {is: text, required: true, values: [Delete, Retain]}
  driver: {is: text, required: true, rules: [{check: never-changes}]}
  source: {of: VolumeGroupSnapshotContent.source, required: true}
  volumeGroupSnapshotClassName: {is: text, rules: [{check: never-changes}]}
  volumeGroupSnapshotRef: {of: VolumeGroupSnapshotContent.volumeGroupSnapshotRef, required: true, atomic: true}
VolumeGroupSnapshotContent.spec2:
  deletionPolicy: {is: text, required: true, values: [Delete, Retain]}
  driver: {is: text, required: true}
  source: {of: VolumeGroupSnapshotContent.source, required: true}
  volumeGroupSnapshotClassName: {is: text}
  volumeGroupSnapshotRef: {of: VolumeGroupSnapshotContent.volumeGroupSnapshotRef2, required: true, atomic: true}
VolumeGroupSnapshotContent.status:
  creationTime: {is: text}
  error: {of: VolumeGroupSnapshot.error}
  readyToUse: {is: flag}
  volumeGroupSnapshotHandle: {is: text}
  volumeSnapshotInfoList: {is: list, of: VolumeGroupSnapshotContent.volumeSnapshotInfoList, items: {}}
VolumeGroupSnapshotContent.status2:
  creationTime: {is: text}
  error: {of: VolumeGroupSnapshot.error}
  readyToUse: {is: flag}
  volumeGroupSnapshotHandle: {is: text}
  volumeSnapshotHandlePairList: {is: list, of: VolumeGroupSnapshotContent.volumeSnapshotHandlePairList, items: {}}
VolumeGroupSnapshotContent.volumeGroupSnapshotRef:
  (rules):
    - {never: [name not set]}
    - {never: [namespace not set]}
    - {never: ['name not same-as old:name']}
    - {never: ['namespace not same-as old:namespace']}
    - {never: ['old:uid set', 'uid not same-as old:uid']}
  apiVersion: {is: text}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  uid: {is: text}
VolumeGroupSnapshotContent.volumeGroupSnapshotRef2:
  (rules):
    - {never: [name not set]}
    - {never: [namespace not set]}
  apiVersion: {is: text}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  uid: {is: text}
VolumeGroupSnapshotContent.volumeSnapshotHandlePairList:
  snapshotHandle: {is: text}
  volumeHandle: {is: text}
VolumeGroupSnapshotContent.volumeSnapshotInfoList:
  creationTime: {is: int}
  readyToUse: {is: flag}
  restoreSize: {is: int}
  snapshotHandle: {is: text}
  volumeHandle: {is: text}
VolumeGroupSnapshotContent2:
  spec: {of: VolumeGroupSnapshotContent.spec2, required: true}
  status: {of: VolumeGroupSnapshotContent.status2}
