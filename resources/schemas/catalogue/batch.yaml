# Written by "slipway catalogue". Do not edit it.
CronJob:
  spec:
    - {in: 4.18-4.22, of: CronJobSpec}
    - {in: 5.0+, of: CronJobSpec, required: true}
  status: {of: CronJobStatus}
CronJobSpec:
  concurrencyPolicy: {is: text, values: [Allow, Forbid, Replace]}
  failedJobsHistoryLimit: {is: int32}
  jobTemplate: {of: JobTemplateSpec, required: true}
  schedule: {is: text, required: true}
  startingDeadlineSeconds: {is: int}
  successfulJobsHistoryLimit: {is: int32}
  suspend: {is: flag}
  timeZone: {is: text}
CronJobStatus:
  active: {is: list, of: core/ObjectReference, items: {atomic: true}}
  lastScheduleTime: {is: text, format: date-time}
  lastSuccessfulTime: {is: text, format: date-time}
Job:
  spec: {of: JobSpec}
  status: {of: JobStatus}
JobCondition:
  lastProbeTime: {is: text, format: date-time}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
JobSpec:
  activeDeadlineSeconds: {is: int}
  backoffLimit: {is: int32}
  backoffLimitPerIndex: {is: int32}
  completionMode: {is: text, values: [Indexed, NonIndexed]}
  completions: {is: int32}
  managedBy: {is: text}
  manualSelector: {is: flag}
  maxFailedIndexes: {is: int32}
  parallelism: {is: int32}
  podFailurePolicy: {of: PodFailurePolicy}
  podReplacementPolicy: {is: text, values: [Failed, TerminatingOrFailed]}
  selector: {of: core/LabelSelector, atomic: true}
  successPolicy: {of: SuccessPolicy}
  suspend: {is: flag}
  template: {of: core/PodTemplateSpec, required: true}
  ttlSecondsAfterFinished: {is: int32}
JobStatus:
  active: {is: int32}
  completedIndexes: {is: text}
  completionTime: {is: text, format: date-time}
  conditions: {is: list, of: JobCondition, items: {}}
  failed: {is: int32}
  failedIndexes: {is: text}
  ready: {is: int32}
  startTime: {is: text, format: date-time}
  succeeded: {is: int32}
  terminating: {is: int32}
  uncountedTerminatedPods: {of: UncountedTerminatedPods}
JobTemplateSpec:
  metadata: {of: core/ObjectMeta}
  spec: {of: JobSpec}
PodFailurePolicy:
  rules: {is: list, of: PodFailurePolicyRule, required: true, items: {}}
PodFailurePolicyOnExitCodesRequirement:
  containerName: {is: text}
  operator: {is: text, required: true, values: [In, NotIn]}
  values: {is: list, required: true, unique: true, items: {is: int32}}
PodFailurePolicyOnPodConditionsPattern:
  status:
    - {in: 4.18-4.21, is: text, required: true}
    - {in: 4.22+, is: text}
  type: {is: text, required: true}
PodFailurePolicyRule:
  action: {is: text, required: true, values: [Count, FailIndex, FailJob, Ignore]}
  onExitCodes: {of: PodFailurePolicyOnExitCodesRequirement}
  onPodConditions: {is: list, of: PodFailurePolicyOnPodConditionsPattern, items: {}}
SuccessPolicy:
  rules: {is: list, of: SuccessPolicyRule, required: true, items: {}}
SuccessPolicyRule:
  succeededCount: {is: int32}
  succeededIndexes: {is: text}
UncountedTerminatedPods:
  failed: {is: list, unique: true, items: {is: text}}
  succeeded: {is: list, unique: true, items: {is: text}}
