about: Settings of the machine-config operator itself. Only the object named cluster counts.

fields:
  spec: {is: object, required: true}
  spec.failedRevisionLimit: {is: int}
  spec.forceRedeploymentReason: {is: text}
  spec.logLevel: {is: text, default: Normal, values: ["", Normal, Debug, Trace, TraceAll]}
  spec.managedBootImages: {is: object}
  spec.managedBootImages.machineManagers: {is: list, unique: [resource, apiGroup]}
  spec.managedBootImages.machineManagers[]: {is: object}
  spec.managedBootImages.machineManagers[].apiGroup: {is: text, required: true, values: [machine.openshift.io]}
  spec.managedBootImages.machineManagers[].resource: {is: text, required: true, values: [machinesets]}
  spec.managedBootImages.machineManagers[].selection: {is: object, required: true, checks: [partial-block]}
  spec.managedBootImages.machineManagers[].selection.mode: {is: text, required: true, values: [All, Partial]}
  spec.managedBootImages.machineManagers[].selection.partial: {is: object}
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector: {is: object, required: true}
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchExpressions: {is: list}
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchExpressions[]: {is: object}
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchExpressions[].key:
    is: text
    required: true
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchExpressions[].operator:
    is: text
    required: true
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchExpressions[].values:
    is: list
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchExpressions[].values[]:
    is: text
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchLabels: {is: object}
  spec.managedBootImages.machineManagers[].selection.partial.machineResourceSelector.matchLabels*: {is: text}
  spec.managementState: {is: text, pattern: management-state}
  spec.nodeDisruptionPolicy: {is: object}
  spec.nodeDisruptionPolicy.files: {is: list, max: 50, unique: [path]}
  spec.nodeDisruptionPolicy.files[]: {is: object}
  spec.nodeDisruptionPolicy.files[].actions: {is: list, required: true, max: 10, checks: [reboot-alone, none-alone]}
  spec.nodeDisruptionPolicy.files[].actions[]: {is: object, checks: [reload-block, restart-block]}
  spec.nodeDisruptionPolicy.files[].actions[].reload: {is: object}
  spec.nodeDisruptionPolicy.files[].actions[].reload.serviceName:
    is: text
    required: true
    max: 255
    checks: [unit-type, unit-name]
  spec.nodeDisruptionPolicy.files[].actions[].restart: {is: object}
  spec.nodeDisruptionPolicy.files[].actions[].restart.serviceName:
    is: text
    required: true
    max: 255
    checks: [unit-type, unit-name]
  spec.nodeDisruptionPolicy.files[].actions[].type:
    is: text
    required: true
    values: [Reboot, Drain, Reload, Restart, DaemonReload, None]
  spec.nodeDisruptionPolicy.files[].path: {is: text, required: true}
  spec.nodeDisruptionPolicy.sshkey: {is: object}
  spec.nodeDisruptionPolicy.sshkey.actions: {like: "spec.nodeDisruptionPolicy.files[].actions", required: true}
  spec.nodeDisruptionPolicy.units: {is: list, max: 50, unique: [name]}
  spec.nodeDisruptionPolicy.units[]: {is: object}
  spec.nodeDisruptionPolicy.units[].actions: {like: "spec.nodeDisruptionPolicy.files[].actions", required: true}
  spec.nodeDisruptionPolicy.units[].name: {is: text, required: true, max: 255, checks: [unit-type, unit-name]}
  spec.observedConfig: {is: object, nullable: true, open: true}
  spec.operatorLogLevel: {is: text, default: Normal, values: ["", Normal, Debug, Trace, TraceAll]}
  spec.succeededRevisionLimit: {is: int}
  spec.unsupportedConfigOverrides: {is: object, nullable: true, open: true}
  status: {is: object}
  status.conditions: {is: list, unique: [type]}
  status.conditions[]: {is: object}
  status.conditions[].lastTransitionTime: {is: text, required: true, format: date-time}
  status.conditions[].message: {is: text, required: true, max: 32768}
  status.conditions[].observedGeneration: {is: int, min: 0}
  status.conditions[].reason: {is: text, required: true, min: 1, max: 1024, pattern: condition-reason}
  status.conditions[].status: {is: text, required: true, values: ["True", "False", Unknown]}
  status.conditions[].type: {is: text, required: true, max: 316, pattern: condition-type}
  status.nodeDisruptionPolicyStatus: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies.files: {is: list, max: 100, unique: [path]}
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[]: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions:
    is: list
    required: true
    max: 10
    checks: [reboot-alone, none-alone]
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions[]:
    is: object
    checks: [reload-block, restart-block]
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions[].reload: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions[].reload.serviceName:
    is: text
    required: true
    max: 255
    checks: [unit-type, unit-name]
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions[].restart: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions[].restart.serviceName:
    is: text
    required: true
    max: 255
    checks: [unit-type, unit-name]
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions[].type:
    is: text
    required: true
    values: [Reboot, Drain, Reload, Restart, DaemonReload, None, Special]
  status.nodeDisruptionPolicyStatus.clusterPolicies.files[].path: {is: text, required: true}
  status.nodeDisruptionPolicyStatus.clusterPolicies.sshkey: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies.sshkey.actions:
    like: "status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions"
    required: true
  status.nodeDisruptionPolicyStatus.clusterPolicies.units: {is: list, max: 100, unique: [name]}
  status.nodeDisruptionPolicyStatus.clusterPolicies.units[]: {is: object}
  status.nodeDisruptionPolicyStatus.clusterPolicies.units[].actions:
    like: "status.nodeDisruptionPolicyStatus.clusterPolicies.files[].actions"
    required: true
  status.nodeDisruptionPolicyStatus.clusterPolicies.units[].name:
    is: text
    required: true
    max: 255
    checks: [unit-type, unit-name]
  status.observedGeneration: {is: int}

changes:
  - in: ["4.19+"]
    fields:
      spec.managedBootImages.machineManagers: {max: 5}
      spec.managedBootImages.machineManagers[].selection.mode: {values: [None]}
      status.managedBootImagesStatus: {like: spec.managedBootImages}
  - in: ["4.20-4.22 preview", "5.0+"]
    fields:
      spec.irreconcilableValidationOverrides: {is: object, min: 1}
      spec.irreconcilableValidationOverrides.storage: {is: list, min: 1, max: 3, unique: true}
      spec.irreconcilableValidationOverrides.storage[]: {is: text, values: [Disks, FileSystems, Raid]}
  - in: ["4.21 preview"]
    fields:
      "": {checks: [skew-all-machine-sets]}
  - in: ["4.21 preview", "4.22+"]
    fields:
      "": {checks: [skew-needs-boot-images, skew-status-all-machine-sets]}
      spec.bootImageSkewEnforcement: {is: object, checks: [manual-block]}
      spec.bootImageSkewEnforcement.manual: {is: object, checks: [ocp-version-field, rhcos-version-field]}
      spec.bootImageSkewEnforcement.manual.mode: {is: text, required: true, values: [OCPVersion, RHCOSVersion]}
      spec.bootImageSkewEnforcement.manual.ocpVersion: {is: text, min: 5, max: 10, checks: [ocp-version]}
      spec.bootImageSkewEnforcement.manual.rhcosVersion: {is: text, min: 14, max: 21, checks: [rhcos-version]}
      spec.bootImageSkewEnforcement.mode: {is: text, required: true, values: [Manual, None]}
      spec.managedBootImages.machineManagers[]: {checks: [control-plane-selection]}
      spec.managedBootImages.machineManagers[].resource: {values: [controlplanemachinesets]}
      status.bootImageSkewEnforcementStatus: {is: object, checks: [automatic-block, manual-block]}
      status.bootImageSkewEnforcementStatus.automatic: {is: object, min: 1, checks: [some-version]}
      status.bootImageSkewEnforcementStatus.automatic.ocpVersion: {is: text, min: 5, max: 10, checks: [ocp-version]}
      status.bootImageSkewEnforcementStatus.automatic.rhcosVersion:
        is: text
        min: 14
        max: 21
        checks: [rhcos-version]
      status.bootImageSkewEnforcementStatus.manual: {like: spec.bootImageSkewEnforcement.manual}
      status.bootImageSkewEnforcementStatus.mode: {is: text, required: true, values: [Automatic, Manual, None]}
  - in: ["4.22+"]
    fields:
      "": {checks: [skew-needs-managers, skew-listed-machine-sets]}

help:
  failedRevisionLimit: How many failed revisions are kept.
  succeededRevisionLimit: How many successful revisions are kept.
  forceRedeploymentReason: Any new text here makes the operator deploy again.
  logLevel: How much the operator's components log.
  operatorLogLevel: How much the operator itself logs.
  managementState: Whether the operator manages its components.
  observedConfig: What the operator has seen of the cluster. It writes this itself.
  unsupportedConfigOverrides: Raw overrides. Using them leaves the cluster unsupported and blocks upgrades.
  managedBootImages: Which machine sets get new boot images when the cluster upgrades.
  machineManagers: One entry for each kind of machine set.
  apiGroup: The API group of the machine sets.
  resource: The kind of machine sets, as the API names it.
  selection: Which of them are updated.
  selection.mode: All of them, none, or those that partial selects.
  partial: The selection for the mode Partial.
  machineResourceSelector: The labels of the machine sets to update.
  nodeDisruptionPolicy: What a node does after a change, in place of a reboot.
  files: Actions for changed files.
  path: A file, or a folder and all below it.
  units: Actions for changed systemd units.
  name: The unit's whole name.
  sshkey: Actions for changed SSH keys.
  actions: Done in order. Reboot and None must stand alone.
  actions[].type: What to do. Reload and Restart need the block of the same name.
  reload: The service to reload.
  restart: The service to restart.
  serviceName: The unit's whole name, such as crio.service.
  irreconcilableValidationOverrides: Changes that running nodes cannot take, to be allowed for new nodes.
  storage: The parts of Ignition's storage section that may change.
  bootImageSkewEnforcement: How the operator learns whether the boot images are too old for an upgrade.
  bootImageSkewEnforcement.mode: Manual, with the version given here, or None for no check.
  manual: The version of the oldest boot image in use.
  manual.mode: Which of the two versions is given.
  ocpVersion: The boot image's OpenShift version, as X.Y.Z.
  rhcosVersion: The boot image's RHCOS version, such as 9.6.20250523-0.
