about: Changes the kubelet's settings on the nodes of some pools. Of several for one pool, only the last counts.

fields:
  spec: {is: object, required: true}
  spec.autoSizingReserved: {is: flag}
  spec.kubeletConfig: {is: object, open: true}
  spec.logLevel: {is: int}
  spec.machineConfigPoolSelector: {is: object}
  spec.machineConfigPoolSelector.matchExpressions: {is: list}
  spec.machineConfigPoolSelector.matchExpressions[]: {is: object}
  spec.machineConfigPoolSelector.matchExpressions[].key: {is: text, required: true}
  spec.machineConfigPoolSelector.matchExpressions[].operator: {is: text, required: true}
  spec.machineConfigPoolSelector.matchExpressions[].values: {is: list}
  spec.machineConfigPoolSelector.matchExpressions[].values[]: {is: text}
  spec.machineConfigPoolSelector.matchLabels: {is: object}
  spec.machineConfigPoolSelector.matchLabels*: {is: text}
  spec.tlsSecurityProfile: {is: object}
  spec.tlsSecurityProfile.custom: {is: object, nullable: true}
  spec.tlsSecurityProfile.custom.ciphers: {is: list}
  spec.tlsSecurityProfile.custom.ciphers[]: {is: text}
  spec.tlsSecurityProfile.custom.minTLSVersion:
    is: text
    values: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13]
  spec.tlsSecurityProfile.intermediate: {is: object, nullable: true}
  spec.tlsSecurityProfile.modern: {is: object, nullable: true}
  spec.tlsSecurityProfile.old: {is: object, nullable: true}
  spec.tlsSecurityProfile.type: {is: text, values: [Old, Intermediate, Modern, Custom]}
  status: {is: object}
  status.conditions: {is: list}
  status.conditions[]: {is: object}
  status.conditions[].lastTransitionTime: {is: text, nullable: true, format: date-time}
  status.conditions[].message: {is: text}
  status.conditions[].reason: {is: text}
  status.conditions[].status: {is: text}
  status.conditions[].type: {is: text}
  status.observedGeneration: {is: int}

changes:
  - in: ["4.22+"]
    fields:
      spec.logLevel: {min: 0, max: 10}
  - in: ["5.0+ preview"]
    fields:
      spec.tlsSecurityProfile.custom.groups: {is: list, min: 1, max: 7, unique: true}
      spec.tlsSecurityProfile.custom.groups[]:
        is: text
        values: [X25519, secp256r1, secp384r1, secp521r1, X25519MLKEM768, SecP256r1MLKEM768, SecP384r1MLKEM1024]

help:
  autoSizingReserved: Whether each node works out its own system reservation. It excludes systemReserved.
  kubeletConfig: Fields of the kubelet's own configuration. The API server does not look into them.
  logLevel: How much the kubelet logs. The usual level is 2.
  tlsSecurityProfile: The TLS versions and ciphers that the kubelet serves.
