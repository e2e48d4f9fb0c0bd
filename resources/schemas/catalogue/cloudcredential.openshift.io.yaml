# Written by "slipway catalogue". Do not edit it.
CredentialsRequest:
  spec: {of: CredentialsRequest.spec, required: true}
  status: {of: CredentialsRequest.status}
CredentialsRequest.conditions:
  lastProbeTime: {is: text}
  lastTransitionTime: {is: text}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
CredentialsRequest.spec:
  cloudTokenPath: {is: text}
  providerSpec: {open: true}
  secretRef: {of: operators.coreos.com/OperatorGroup.serviceAccountRef, required: true, atomic: true}
  serviceAccountNames: {is: list, items: {is: text}}
CredentialsRequest.status:
  conditions: {is: list, of: CredentialsRequest.conditions, items: {}}
  lastSyncCloudCredsSecretResourceVersion: {is: text}
  lastSyncGeneration: {is: int}
  lastSyncInfrastructureResourceVersion: {is: text}
  lastSyncTimestamp: {is: text}
  providerStatus: {open: true}
  provisioned: {is: flag}
