# Written by "slipway catalogue". Do not edit it.
HelmChartRepository:
  spec: {of: HelmChartRepository.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
HelmChartRepository.connectionConfig:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  tlsClientConfig: {of: operators.coreos.com/ClusterServiceVersion.os}
  url: {is: text, max: 2048, pattern: '^https?:\/\/'}
HelmChartRepository.spec:
  connectionConfig: {of: HelmChartRepository.connectionConfig}
  description: {is: text, min: 1, max: 2048}
  disabled: {is: flag}
  name: {is: text, min: 1, max: 100}
ProjectHelmChartRepository:
  spec: {of: ProjectHelmChartRepository.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
ProjectHelmChartRepository.connectionConfig:
  basicAuthConfig: {of: operators.coreos.com/ClusterServiceVersion.os}
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  tlsClientConfig: {of: operators.coreos.com/ClusterServiceVersion.os}
  url: {is: text, max: 2048, pattern: '^https?:\/\/'}
ProjectHelmChartRepository.spec:
  connectionConfig: {of: ProjectHelmChartRepository.connectionConfig}
  description: {is: text, min: 1, max: 2048}
  disabled: {is: flag}
  name: {is: text, min: 1, max: 100}
