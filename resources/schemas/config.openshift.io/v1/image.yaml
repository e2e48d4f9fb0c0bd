about: Which registries the cluster uses and trusts. Only the object named cluster counts.

fields:
  spec: {is: object, required: true}
  spec.additionalTrustedCA: {is: object}
  spec.additionalTrustedCA.name: {is: text, required: true}
  spec.allowedRegistriesForImport: {is: list}
  spec.allowedRegistriesForImport[]: {is: object}
  spec.allowedRegistriesForImport[].domainName: {is: text}
  spec.allowedRegistriesForImport[].insecure: {is: flag}
  spec.externalRegistryHostnames: {is: list}
  spec.externalRegistryHostnames[]: {is: text}
  spec.registrySources: {is: object, checks: [allow-or-block]}
  spec.registrySources.allowedRegistries: {is: list}
  spec.registrySources.allowedRegistries[]: {is: text}
  spec.registrySources.blockedRegistries: {is: list}
  spec.registrySources.blockedRegistries[]: {is: text}
  spec.registrySources.containerRuntimeSearchRegistries: {is: list, min: 1, unique: true}
  spec.registrySources.containerRuntimeSearchRegistries[]: {is: text}
  spec.registrySources.insecureRegistries: {is: list}
  spec.registrySources.insecureRegistries[]: {is: text}
  status: {is: object}
  status.externalRegistryHostnames: {is: list}
  status.externalRegistryHostnames[]: {is: text}
  status.internalRegistryHostname: {is: text}

changes:
  - in: ["4.18-4.20 preview", "4.21+"]
    fields:
      spec.imageStreamImportMode: {is: text, values: ["", Legacy, PreserveOriginal]}
      status.imageStreamImportMode: {is: text, values: ["", Legacy, PreserveOriginal]}
  - in: ["5.0+"]
    fields:
      spec.registrySources.allowedRegistries: {max: 1024}
      spec.registrySources.allowedRegistries[]: {min: 1, max: 256, checks: [registry]}
      spec.registrySources.blockedRegistries: {max: 1024}
      spec.registrySources.blockedRegistries[]: {min: 1, max: 256, checks: [registry]}
      spec.registrySources.insecureRegistries: {max: 1024}
      spec.registrySources.insecureRegistries[]: {min: 1, max: 256, checks: [registry]}

help:
  additionalTrustedCA: A ConfigMap in openshift-config with a CA for each registry host.
  allowedRegistriesForImport: The only registries from which users may import image streams.
  domainName: The registry's host, with a port if it is not the usual one.
  insecure: Whether the registry is reached without verified TLS.
  externalRegistryHostnames: The names by which the built-in registry is known outside the cluster.
  imageStreamImportMode: Whether an import keeps all architectures of an image, or only one.
  registrySources: What the nodes' container runtime may pull from.
  allowedRegistries: The only registries that nodes may pull from. Include those of the release itself.
  blockedRegistries: Registries that nodes may not pull from. It excludes allowedRegistries.
  containerRuntimeSearchRegistries: Where to look, in order, for images that name no registry.
  insecureRegistries: Registries that use plain HTTP or a certificate that cannot be verified.
