about: Files, units and kernel settings for the nodes of the pools that select its role label.

fields:
  spec: {is: object}
  spec.baseOSExtensionsContainerImage: {is: text}
  spec.config: {is: object, open: true}
  spec.extensions: {is: list}
  spec.extensions[]: {is: text}
  spec.fips: {is: flag}
  spec.kernelArguments: {is: list, nullable: true}
  spec.kernelArguments[]: {is: text}
  spec.kernelType: {is: text}
  spec.osImageURL: {is: text}

help:
  baseOSExtensionsContainerImage: Another image to install extensions from.
  config: An Ignition config with files, units and SSH keys. The API server does not look into it.
  extensions: Optional packages of RHCOS, such as usbguard.
  fips: FIPS mode. It can be chosen only at install.
  kernelArguments: Added to the kernel's command line, one to an item.
  kernelType: The kernel to boot, which is default, realtime or 64k-pages.
  osImageURL: Another OS image for the nodes. Upgrades of the cluster no longer replace it.
