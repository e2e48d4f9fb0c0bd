# Written by "slipway catalogue". Do not edit it.
BinaryBuildSource:
  asFile: {is: text}
BitbucketWebHookCause:
  revision: {of: SourceRevision}
  secret: {is: text}
Build:
  spec: {of: BuildSpec}
  status: {of: BuildStatus}
BuildCondition:
  lastTransitionTime: {is: text, format: date-time}
  lastUpdateTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
BuildConfig:
  spec: {of: BuildConfigSpec}
  status: {of: BuildConfigStatus}
BuildConfigSpec:
  completionDeadlineSeconds: {is: int}
  failedBuildsHistoryLimit: {is: int32}
  mountTrustedCA: {is: flag}
  nodeSelector: {entries: {is: text}}
  output: {of: BuildOutput}
  postCommit: {of: BuildPostCommitSpec}
  resources: {of: core/ResourceRequirements}
  revision: {of: SourceRevision}
  runPolicy: {is: text}
  serviceAccount: {is: text}
  source: {of: BuildSource}
  strategy: {of: BuildStrategy}
  successfulBuildsHistoryLimit: {is: int32}
  triggers: {is: list, of: BuildTriggerPolicy, items: {}}
BuildConfigStatus:
  imageChangeTriggers: {is: list, of: ImageChangeTriggerStatus, items: {}}
  lastVersion: {is: int}
BuildOutput:
  imageLabels: {is: list, of: ImageLabel, items: {}}
  pushSecret: {of: core/LocalObjectReference, atomic: true}
  to: {of: core/ObjectReference, atomic: true}
BuildPostCommitSpec:
  args: {is: list, items: {is: text}}
  command: {is: list, items: {is: text}}
  script: {is: text}
BuildSource:
  binary: {of: BinaryBuildSource}
  configMaps: {is: list, of: ConfigMapBuildSource, items: {}}
  contextDir: {is: text}
  dockerfile: {is: text}
  git: {of: GitBuildSource}
  images: {is: list, of: ImageSource, items: {}}
  secrets: {is: list, of: SecretBuildSource, items: {}}
  sourceSecret: {of: core/LocalObjectReference, atomic: true}
  type: {is: text}
BuildSpec:
  completionDeadlineSeconds: {is: int}
  mountTrustedCA: {is: flag}
  nodeSelector: {entries: {is: text}}
  output: {of: BuildOutput}
  postCommit: {of: BuildPostCommitSpec}
  resources: {of: core/ResourceRequirements}
  revision: {of: SourceRevision}
  serviceAccount: {is: text}
  source: {of: BuildSource}
  strategy: {of: BuildStrategy}
  triggeredBy: {is: list, of: BuildTriggerCause, items: {}}
BuildStatus:
  cancelled: {is: flag}
  completionTimestamp: {is: text, format: date-time}
  conditions: {is: list, of: BuildCondition, items: {}}
  config: {of: core/ObjectReference, atomic: true}
  duration: {is: int}
  logSnippet: {is: text}
  message: {is: text}
  output: {of: BuildStatusOutput}
  outputDockerImageReference: {is: text}
  phase: {is: text}
  reason: {is: text}
  stages: {is: list, of: StageInfo, items: {}}
  startTimestamp: {is: text, format: date-time}
BuildStatusOutput:
  to: {of: BuildStatusOutputTo}
BuildStatusOutputTo:
  imageDigest: {is: text}
BuildStrategy:
  customStrategy: {of: CustomBuildStrategy}
  dockerStrategy: {of: DockerBuildStrategy}
  jenkinsPipelineStrategy: {of: JenkinsPipelineBuildStrategy}
  sourceStrategy: {of: SourceBuildStrategy}
  type: {is: text}
BuildTriggerCause:
  bitbucketWebHook: {of: BitbucketWebHookCause}
  genericWebHook: {of: GenericWebHookCause}
  githubWebHook: {of: GitHubWebHookCause}
  gitlabWebHook: {of: GitLabWebHookCause}
  imageChangeBuild: {of: ImageChangeCause}
  message: {is: text}
BuildTriggerPolicy:
  bitbucket: {of: WebHookTrigger}
  generic: {of: WebHookTrigger}
  github: {of: WebHookTrigger}
  gitlab: {of: WebHookTrigger}
  imageChange: {of: ImageChangeTrigger}
  type: {is: text}
BuildVolume:
  mounts: {is: list, of: BuildVolumeMount, unique: [destinationPath], items: {}}
  name: {is: text}
  source: {of: BuildVolumeSource}
BuildVolumeMount:
  destinationPath: {is: text}
BuildVolumeSource:
  configMap: {of: core/ConfigMapVolumeSource}
  csi: {of: core/CSIVolumeSource}
  secret: {of: core/SecretVolumeSource}
  type: {is: text}
ConfigMapBuildSource:
  configMap: {of: core/LocalObjectReference, atomic: true}
  destinationDir: {is: text}
CustomBuildStrategy:
  buildAPIVersion: {is: text}
  env: {is: list, of: core/EnvVar, items: {}}
  exposeDockerSocket: {is: flag}
  forcePull: {is: flag}
  from: {of: core/ObjectReference, atomic: true}
  pullSecret: {of: core/LocalObjectReference, atomic: true}
  secrets: {is: list, of: SecretSpec, items: {}}
DockerBuildStrategy:
  buildArgs: {is: list, of: core/EnvVar, items: {}}
  dockerfilePath: {is: text}
  env: {is: list, of: core/EnvVar, items: {}}
  forcePull: {is: flag}
  from: {of: core/ObjectReference, atomic: true}
  imageOptimizationPolicy: {is: text}
  noCache: {is: flag}
  pullSecret: {of: core/LocalObjectReference, atomic: true}
  volumes: {is: list, of: BuildVolume, unique: [name], items: {}}
GenericWebHookCause:
  revision: {of: SourceRevision}
  secret: {is: text}
GitBuildSource:
  httpProxy: {is: text}
  httpsProxy: {is: text}
  noProxy: {is: text}
  ref: {is: text}
  uri: {is: text}
GitHubWebHookCause:
  revision: {of: SourceRevision}
  secret: {is: text}
GitLabWebHookCause:
  revision: {of: SourceRevision}
  secret: {is: text}
GitSourceRevision:
  author: {of: SourceControlUser}
  commit: {is: text}
  committer: {of: SourceControlUser}
  message: {is: text}
ImageChangeCause:
  fromRef: {of: core/ObjectReference, atomic: true}
  imageID: {is: text}
ImageChangeTrigger:
  from: {of: core/ObjectReference, atomic: true}
  lastTriggeredImageID: {is: text}
  paused: {is: flag}
ImageChangeTriggerStatus:
  from: {of: ImageStreamTagReference}
  lastTriggerTime: {is: text, format: date-time}
  lastTriggeredImageID: {is: text}
ImageLabel:
  name: {is: text}
  value: {is: text}
ImageSource:
  as: {is: list, items: {is: text}}
  from: {of: core/ObjectReference, atomic: true}
  paths: {is: list, of: ImageSourcePath, items: {}}
  pullSecret: {of: core/LocalObjectReference, atomic: true}
ImageSourcePath:
  destinationDir: {is: text}
  sourcePath: {is: text}
ImageStreamTagReference:
  name: {is: text}
  namespace: {is: text}
JenkinsPipelineBuildStrategy:
  env: {is: list, of: core/EnvVar, items: {}}
  jenkinsfile: {is: text}
  jenkinsfilePath: {is: text}
SecretBuildSource:
  destinationDir: {is: text}
  secret: {of: core/LocalObjectReference, atomic: true}
SecretLocalReference:
  name: {is: text}
SecretSpec:
  mountPath: {is: text}
  secretSource: {of: core/LocalObjectReference, atomic: true}
SourceBuildStrategy:
  env: {is: list, of: core/EnvVar, items: {}}
  forcePull: {is: flag}
  from: {of: core/ObjectReference, atomic: true}
  incremental: {is: flag}
  pullSecret: {of: core/LocalObjectReference, atomic: true}
  scripts: {is: text}
  volumes: {is: list, of: BuildVolume, unique: [name], items: {}}
SourceControlUser:
  email: {is: text}
  name: {is: text}
SourceRevision:
  git: {of: GitSourceRevision}
  type: {is: text}
StageInfo:
  durationMilliseconds: {is: int}
  name: {is: text}
  startTime: {is: text, format: date-time}
  steps: {is: list, of: StepInfo, items: {}}
StepInfo:
  durationMilliseconds: {is: int}
  name: {is: text}
  startTime: {is: text, format: date-time}
WebHookTrigger:
  allowEnv: {is: flag}
  secret: {is: text}
  secretReference: {of: SecretLocalReference}
