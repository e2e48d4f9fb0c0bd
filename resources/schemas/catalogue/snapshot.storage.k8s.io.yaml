# Written by "slipway catalogue". Do not edit it.
VolumeSnapshot:
  spec: {of: VolumeSnapshot.spec, required: true}
  status: {of: VolumeSnapshot.status}
VolumeSnapshot.source:
  (rules):
    - {never: ['old:persistentVolumeClaimName set', persistentVolumeClaimName not set]}
    - {never: ['old:volumeSnapshotContentName set', volumeSnapshotContentName not set]}
    - {never: [volumeSnapshotContentName not set, persistentVolumeClaimName not set]}
    - {never: [persistentVolumeClaimName set, volumeSnapshotContentName set]}
  persistentVolumeClaimName: {is: text, rules: [{check: never-changes}]}
  volumeSnapshotContentName: {is: text, rules: [{check: never-changes}]}
VolumeSnapshot.spec:
  source: {of: VolumeSnapshot.source, required: true}
  volumeSnapshotClassName: {is: text, rules: [{never: [./size not above 0]}]}
VolumeSnapshot.status:
  boundVolumeSnapshotContentName: {is: text}
  creationTime: {is: text}
  error: {of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshot.error}
  readyToUse: {is: flag}
  restoreSize: {is: int-or-text}
  volumeGroupSnapshotName: {is: text}
VolumeSnapshotContent:
  spec: {of: VolumeSnapshotContent.spec, required: true}
  status: {of: VolumeSnapshotContent.status}
VolumeSnapshotContent.source:
  (rules):
    - {never: ['old:volumeHandle set', volumeHandle not set]}
    - {never: ['old:snapshotHandle set', snapshotHandle not set]}
    - {never: [volumeHandle not set, snapshotHandle not set]}
    - {never: [snapshotHandle set, volumeHandle set]}
  snapshotHandle: {is: text, rules: [{check: never-changes}]}
  volumeHandle: {is: text, rules: [{check: never-changes}]}
VolumeSnapshotContent.spec:
  (rules):
    - {never: ['old:sourceVolumeMode set', sourceVolumeMode not set]}
  deletionPolicy: {is: text, required: true, values: [Delete, Retain]}
  driver: {is: text, required: true}
  source: {of: VolumeSnapshotContent.source, required: true}
  sourceVolumeMode: {is: text, rules: [{check: never-changes}]}
  volumeSnapshotClassName: {is: text}
  volumeSnapshotRef: {of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotContent.volumeGroupSnapshotRef2, required: true, atomic: true}
VolumeSnapshotContent.status:
  creationTime: {is: int}
  error: {of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshot.error}
  readyToUse: {is: flag}
  restoreSize: {is: int}
  snapshotHandle: {is: text}
  volumeGroupSnapshotHandle: {is: text}
