# Written by "slipway catalogue". Do not edit it.
CustomDeploymentStrategyParams:
  command: {is: list, items: {is: text}}
  environment: {is: list, of: core/EnvVar, items: {}}
  image: {is: text}
DeploymentCause:
  imageTrigger: {of: DeploymentCauseImageTrigger}
  type: {is: text}
DeploymentCauseImageTrigger:
  from: {of: core/ObjectReference, atomic: true}
DeploymentCondition:
  lastTransitionTime: {is: text, format: date-time}
  lastUpdateTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
DeploymentConfig:
  spec: {of: DeploymentConfigSpec}
  status: {of: DeploymentConfigStatus}
DeploymentConfigSpec:
  minReadySeconds: {is: int32}
  paused: {is: flag}
  replicas: {is: int32}
  revisionHistoryLimit: {is: int32}
  selector: {entries: {is: text}}
  strategy: {of: DeploymentStrategy}
  template: {of: core/PodTemplateSpec}
  test: {is: flag}
  triggers: {is: list, of: DeploymentTriggerPolicy, items: {}}
DeploymentConfigStatus:
  availableReplicas: {is: int32}
  conditions: {is: list, of: DeploymentCondition, items: {}}
  details: {of: DeploymentDetails}
  latestVersion: {is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int32}
  replicas: {is: int32}
  unavailableReplicas: {is: int32}
  updatedReplicas: {is: int32}
DeploymentDetails:
  causes: {is: list, of: DeploymentCause, items: {}}
  message: {is: text}
DeploymentStrategy:
  activeDeadlineSeconds: {is: int}
  annotations: {entries: {is: text}}
  customParams: {of: CustomDeploymentStrategyParams}
  labels: {entries: {is: text}}
  recreateParams: {of: RecreateDeploymentStrategyParams}
  resources: {of: core/ResourceRequirements}
  rollingParams: {of: RollingDeploymentStrategyParams}
  type: {is: text}
DeploymentTriggerImageChangeParams:
  automatic: {is: flag}
  containerNames: {is: list, items: {is: text}}
  from: {of: core/ObjectReference, atomic: true}
  lastTriggeredImage: {is: text}
DeploymentTriggerPolicy:
  imageChangeParams: {of: DeploymentTriggerImageChangeParams}
  type: {is: text}
ExecNewPodHook:
  command: {is: list, items: {is: text}}
  containerName: {is: text}
  env: {is: list, of: core/EnvVar, items: {}}
  volumes: {is: list, items: {is: text}}
LifecycleHook:
  execNewPod: {of: ExecNewPodHook}
  failurePolicy: {is: text}
  tagImages: {is: list, of: TagImageHook, items: {}}
RecreateDeploymentStrategyParams:
  mid: {of: LifecycleHook}
  post: {of: LifecycleHook}
  pre: {of: LifecycleHook}
  timeoutSeconds: {is: int}
RollingDeploymentStrategyParams:
  intervalSeconds: {is: int}
  maxSurge: {is: int-or-text}
  maxUnavailable: {is: int-or-text}
  post: {of: LifecycleHook}
  pre: {of: LifecycleHook}
  timeoutSeconds: {is: int}
  updatePeriodSeconds: {is: int}
TagImageHook:
  containerName: {is: text}
  to: {of: core/ObjectReference, atomic: true}
