# Written by "slipway catalogue". Do not edit it.
ContainerResourceMetricSource:
  container: {is: text, required: true}
  name: {is: text, required: true}
  target: {of: MetricTarget, required: true}
ContainerResourceMetricStatus:
  container: {is: text, required: true}
  current: {of: MetricValueStatus, required: true}
  name: {is: text, required: true}
CrossVersionObjectReference:
  apiVersion: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
ExternalMetricSource:
  metric: {of: MetricIdentifier, required: true}
  target: {of: MetricTarget, required: true}
ExternalMetricStatus:
  current: {of: MetricValueStatus, required: true}
  metric: {of: MetricIdentifier, required: true}
HPAScalingPolicy:
  periodSeconds: {is: int32, required: true}
  type: {is: text, required: true}
  value: {is: int32, required: true}
HPAScalingRules:
  policies: {is: list, of: HPAScalingPolicy, items: {}}
  selectPolicy: {is: text}
  stabilizationWindowSeconds: {is: int32}
  tolerance: {in: 4.20+, is: quantity}
HorizontalPodAutoscaler:
  spec:
    - {in: 4.18-4.22, of: HorizontalPodAutoscalerSpec}
    - {in: 5.0+, of: HorizontalPodAutoscalerSpec, required: true}
  status: {of: HorizontalPodAutoscalerStatus}
HorizontalPodAutoscaler2:
  spec:
    - {in: 4.18-4.22, of: HorizontalPodAutoscalerSpec2}
    - {in: 5.0+, of: HorizontalPodAutoscalerSpec2, required: true}
  status: {of: HorizontalPodAutoscalerStatus2}
HorizontalPodAutoscalerBehavior:
  scaleDown: {of: HPAScalingRules}
  scaleUp: {of: HPAScalingRules}
HorizontalPodAutoscalerCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
HorizontalPodAutoscalerSpec:
  maxReplicas: {is: int32, required: true}
  minReplicas: {is: int32}
  scaleTargetRef: {of: CrossVersionObjectReference, required: true, atomic: true}
  targetCPUUtilizationPercentage: {is: int32}
HorizontalPodAutoscalerSpec2:
  behavior: {of: HorizontalPodAutoscalerBehavior}
  maxReplicas: {is: int32, required: true}
  metrics: {is: list, of: MetricSpec, items: {}}
  minReplicas: {is: int32}
  scaleTargetRef: {of: CrossVersionObjectReference, required: true}
HorizontalPodAutoscalerStatus:
  currentCPUUtilizationPercentage: {is: int32}
  currentReplicas: {is: int32, required: true}
  desiredReplicas: {is: int32, required: true}
  lastScaleTime: {is: text, format: date-time}
  observedGeneration: {is: int}
HorizontalPodAutoscalerStatus2:
  conditions: {is: list, of: HorizontalPodAutoscalerCondition, unique: [type], items: {}}
  currentMetrics: {is: list, of: MetricStatus, items: {}}
  currentReplicas: {is: int32}
  desiredReplicas: {is: int32, required: true}
  lastScaleTime: {is: text, format: date-time}
  observedGeneration: {is: int}
MetricIdentifier:
  name: {is: text, required: true}
  selector: {of: core/LabelSelector, atomic: true}
MetricSpec:
  containerResource: {of: ContainerResourceMetricSource}
  external: {of: ExternalMetricSource}
  object: {of: ObjectMetricSource}
  pods: {of: PodsMetricSource}
  resource: {of: ResourceMetricSource}
  type: {is: text, required: true}
MetricStatus:
  containerResource: {of: ContainerResourceMetricStatus}
  external: {of: ExternalMetricStatus}
  object: {of: ObjectMetricStatus}
  pods: {of: PodsMetricStatus}
  resource: {of: ResourceMetricStatus}
  type: {is: text, required: true}
MetricTarget:
  averageUtilization: {is: int32}
  averageValue: {is: quantity}
  type: {is: text, required: true}
  value: {is: quantity}
MetricValueStatus:
  averageUtilization: {is: int32}
  averageValue: {is: quantity}
  value: {is: quantity}
ObjectMetricSource:
  describedObject: {of: CrossVersionObjectReference, required: true}
  metric: {of: MetricIdentifier, required: true}
  target: {of: MetricTarget, required: true}
ObjectMetricStatus:
  current: {of: MetricValueStatus, required: true}
  describedObject: {of: CrossVersionObjectReference, required: true}
  metric: {of: MetricIdentifier, required: true}
PodsMetricSource:
  metric: {of: MetricIdentifier, required: true}
  target: {of: MetricTarget, required: true}
PodsMetricStatus:
  current: {of: MetricValueStatus, required: true}
  metric: {of: MetricIdentifier, required: true}
ResourceMetricSource:
  name: {is: text, required: true}
  target: {of: MetricTarget, required: true}
ResourceMetricStatus:
  current: {of: MetricValueStatus, required: true}
  name: {is: text, required: true}
