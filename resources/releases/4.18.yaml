# OpenShift 4.18: what differs from the files in common/. docs/releases.md describes the format.
kubernetes: "1.31"
kubeletLag: {supported: 2, next: 1}

behaviours:
  gateManifestsHaveTimestamp: true
  emptyCustomPublishesNothing: true
  masksOldIgnitionModes: true
  templatesCarryOsImage: true
