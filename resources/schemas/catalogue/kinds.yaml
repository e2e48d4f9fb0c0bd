# Written by "slipway catalogue". Do not edit it.
admissionregistration.k8s.io/v1 MutatingAdmissionPolicy: {in: 5.0+, plural: mutatingadmissionpolicies, go: true, of: admissionregistration.k8s.io/MutatingAdmissionPolicy}
admissionregistration.k8s.io/v1 MutatingAdmissionPolicyBinding: {in: 5.0+, plural: mutatingadmissionpolicybindings, go: true, of: admissionregistration.k8s.io/MutatingAdmissionPolicyBinding}
admissionregistration.k8s.io/v1 MutatingWebhookConfiguration: {plural: mutatingwebhookconfigurations, go: true, of: admissionregistration.k8s.io/MutatingWebhookConfiguration}
admissionregistration.k8s.io/v1 ValidatingAdmissionPolicy: {plural: validatingadmissionpolicies, status: true, go: true, of: admissionregistration.k8s.io/ValidatingAdmissionPolicy}
admissionregistration.k8s.io/v1 ValidatingAdmissionPolicyBinding: {plural: validatingadmissionpolicybindings, go: true, of: admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding}
admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration: {plural: validatingwebhookconfigurations, go: true, of: admissionregistration.k8s.io/ValidatingWebhookConfiguration}
admissionregistration.k8s.io/v1alpha1 MutatingAdmissionPolicy: {in: 4.20-4.22 preview, plural: mutatingadmissionpolicies, go: true, of: admissionregistration.k8s.io/MutatingAdmissionPolicy2}
admissionregistration.k8s.io/v1alpha1 MutatingAdmissionPolicyBinding: {in: 4.20-4.22 preview, plural: mutatingadmissionpolicybindings, go: true, of: admissionregistration.k8s.io/MutatingAdmissionPolicyBinding2}
admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicy: {in: 4.21-4.22 preview, plural: mutatingadmissionpolicies, go: true, of: admissionregistration.k8s.io/MutatingAdmissionPolicy3}
admissionregistration.k8s.io/v1beta1 MutatingAdmissionPolicyBinding: {in: 4.21-4.22 preview, plural: mutatingadmissionpolicybindings, go: true, of: admissionregistration.k8s.io/MutatingAdmissionPolicyBinding2}
admissionregistration.k8s.io/v1beta1 ValidatingAdmissionPolicy: {in: 4.18-4.19, plural: validatingadmissionpolicies, status: true, go: true, of: admissionregistration.k8s.io/ValidatingAdmissionPolicy2}
admissionregistration.k8s.io/v1beta1 ValidatingAdmissionPolicyBinding: {in: 4.18-4.19, plural: validatingadmissionpolicybindings, go: true, of: admissionregistration.k8s.io/ValidatingAdmissionPolicyBinding2}
apiextensions.k8s.io/v1 CustomResourceDefinition: {plural: customresourcedefinitions, status: true, go: true, of: apiextensions.k8s.io/CustomResourceDefinition}
apiextensions.openshift.io/v1alpha1 CompatibilityRequirement: {in: 4.22+ preview, plural: compatibilityrequirements, status: true, of: apiextensions.openshift.io/CompatibilityRequirement}
apiregistration.k8s.io/v1 APIService: {plural: apiservices, status: true, go: true, of: apiregistration.k8s.io/APIService}
apiserver.openshift.io/v1 APIRequestCount: {in: 4.18+ standalone, plural: apirequestcounts, status: true, of: apiserver.openshift.io/APIRequestCount}
apps.openshift.io/v1 DeploymentConfig: {plural: deploymentconfigs, namespaced: true, status: true, go: true, of: apps.openshift.io/DeploymentConfig}
apps/v1 ControllerRevision: {plural: controllerrevisions, namespaced: true, go: true, of: apps/ControllerRevision}
apps/v1 DaemonSet: {plural: daemonsets, namespaced: true, status: true, go: true, of: apps/DaemonSet}
apps/v1 Deployment: {plural: deployments, namespaced: true, status: true, go: true, of: apps/Deployment}
apps/v1 ReplicaSet: {plural: replicasets, namespaced: true, status: true, go: true, of: apps/ReplicaSet}
apps/v1 StatefulSet: {plural: statefulsets, namespaced: true, status: true, go: true, of: apps/StatefulSet}
authentication.k8s.io/v1 SelfSubjectReview: {plural: selfsubjectreviews, go: true, of: authentication.k8s.io/SelfSubjectReview}
authentication.k8s.io/v1 TokenReview: {plural: tokenreviews, go: true, of: authentication.k8s.io/TokenReview}
authorization.k8s.io/v1 LocalSubjectAccessReview: {plural: localsubjectaccessreviews, namespaced: true, go: true, of: authorization.k8s.io/LocalSubjectAccessReview}
authorization.k8s.io/v1 SelfSubjectAccessReview: {plural: selfsubjectaccessreviews, go: true, of: authorization.k8s.io/SelfSubjectAccessReview}
authorization.k8s.io/v1 SelfSubjectRulesReview: {plural: selfsubjectrulesreviews, go: true, of: authorization.k8s.io/SelfSubjectRulesReview}
authorization.k8s.io/v1 SubjectAccessReview: {plural: subjectaccessreviews, go: true, of: authorization.k8s.io/SubjectAccessReview}
authorization.openshift.io/v1 ClusterRole: {plural: clusterroles, go: true, of: authorization.openshift.io/ClusterRole}
authorization.openshift.io/v1 ClusterRoleBinding: {plural: clusterrolebindings, go: true, of: authorization.openshift.io/ClusterRoleBinding}
authorization.openshift.io/v1 LocalResourceAccessReview: {plural: localresourceaccessreviews, namespaced: true, go: true, of: authorization.openshift.io/LocalResourceAccessReview}
authorization.openshift.io/v1 LocalSubjectAccessReview: {plural: localsubjectaccessreviews, namespaced: true, go: true, of: authorization.openshift.io/LocalSubjectAccessReview}
authorization.openshift.io/v1 ResourceAccessReview: {plural: resourceaccessreviews, go: true, of: authorization.openshift.io/ResourceAccessReview}
authorization.openshift.io/v1 Role: {plural: roles, namespaced: true, go: true, of: authorization.openshift.io/Role}
authorization.openshift.io/v1 RoleBinding: {plural: rolebindings, namespaced: true, go: true, of: authorization.openshift.io/RoleBinding}
authorization.openshift.io/v1 RoleBindingRestriction: {plural: rolebindingrestrictions, namespaced: true, of: authorization.openshift.io/RoleBindingRestriction}
authorization.openshift.io/v1 SelfSubjectRulesReview: {plural: selfsubjectrulesreviews, namespaced: true, status: true, go: true, of: authorization.openshift.io/SelfSubjectRulesReview}
authorization.openshift.io/v1 SubjectAccessReview: {plural: subjectaccessreviews, go: true, of: authorization.openshift.io/SubjectAccessReview}
authorization.openshift.io/v1 SubjectRulesReview: {plural: subjectrulesreviews, namespaced: true, status: true, go: true, of: authorization.openshift.io/SubjectRulesReview}
autoscaling.openshift.io/v1 ClusterAutoscaler: {in: 4.18+ standalone, plural: clusterautoscalers, status: true, of: autoscaling.openshift.io/ClusterAutoscaler}
autoscaling.openshift.io/v1beta1 MachineAutoscaler: {in: 4.18+ standalone, plural: machineautoscalers, namespaced: true, status: true, of: autoscaling.openshift.io/MachineAutoscaler}
autoscaling.x-k8s.io/v1 ProvisioningRequest: {in: 4.21+ DevPreviewNoUpgrade standalone, plural: provisioningrequests, namespaced: true, status: true, of: autoscaling.x-k8s.io/ProvisioningRequest}
autoscaling/v1 HorizontalPodAutoscaler: {plural: horizontalpodautoscalers, namespaced: true, status: true, go: true, of: autoscaling/HorizontalPodAutoscaler}
autoscaling/v2 HorizontalPodAutoscaler: {plural: horizontalpodautoscalers, namespaced: true, status: true, go: true, of: autoscaling/HorizontalPodAutoscaler2}
batch/v1 CronJob: {plural: cronjobs, namespaced: true, status: true, go: true, of: batch/CronJob}
batch/v1 Job: {plural: jobs, namespaced: true, status: true, go: true, of: batch/Job}
build.openshift.io/v1 Build: {plural: builds, namespaced: true, status: true, go: true, of: build.openshift.io/Build}
build.openshift.io/v1 BuildConfig: {plural: buildconfigs, namespaced: true, status: true, go: true, of: build.openshift.io/BuildConfig}
certificates.k8s.io/v1 CertificateSigningRequest: {plural: certificatesigningrequests, status: true, go: true, of: certificates.k8s.io/CertificateSigningRequest}
cloud.network.openshift.io/v1 CloudPrivateIPConfig: {plural: cloudprivateipconfigs, status: true, of: cloud.network.openshift.io/CloudPrivateIPConfig}
cloudcredential.openshift.io/v1 CredentialsRequest: {plural: credentialsrequests, namespaced: true, status: true, of: cloudcredential.openshift.io/CredentialsRequest}
config.openshift.io/v1 APIServer: {plural: apiservers, status: true, of: config.openshift.io/APIServer}
config.openshift.io/v1 Authentication: {plural: authentications, status: true, of: config.openshift.io/Authentication}
config.openshift.io/v1 Build: {plural: builds, status: true, of: config.openshift.io/Build}
config.openshift.io/v1 CRIOCredentialProviderConfig: {in: [5.0+ standalone, 5.0+ CustomNoUpgrade], plural: criocredentialproviderconfigs, status: true, of: config.openshift.io/CRIOCredentialProviderConfig}
config.openshift.io/v1 ClusterImagePolicy: {in: 4.20+, plural: clusterimagepolicies, status: true, of: config.openshift.io/ClusterImagePolicy}
config.openshift.io/v1 ClusterOperator: {plural: clusteroperators, status: true, of: config.openshift.io/ClusterOperator}
config.openshift.io/v1 ClusterVersion: {plural: clusterversions, status: true, of: config.openshift.io/ClusterVersion}
config.openshift.io/v1 Console: {plural: consoles, status: true, of: config.openshift.io/Console}
config.openshift.io/v1 DNS: {plural: dnses, status: true, of: config.openshift.io/DNS}
config.openshift.io/v1 FeatureGate: {plural: featuregates, status: true, of: config.openshift.io/FeatureGate}
config.openshift.io/v1 Image: {plural: images, status: true, of: config.openshift.io/Image}
config.openshift.io/v1 ImageContentPolicy: {plural: imagecontentpolicies, status: true, of: config.openshift.io/ImageContentPolicy}
config.openshift.io/v1 ImageDigestMirrorSet: {plural: imagedigestmirrorsets, status: true, of: config.openshift.io/ImageDigestMirrorSet}
config.openshift.io/v1 ImagePolicy: {in: 4.20+, plural: imagepolicies, namespaced: true, status: true, of: config.openshift.io/ClusterImagePolicy}
config.openshift.io/v1 ImageTagMirrorSet: {plural: imagetagmirrorsets, status: true, of: config.openshift.io/ImageTagMirrorSet}
config.openshift.io/v1 Infrastructure: {plural: infrastructures, status: true, of: config.openshift.io/Infrastructure}
config.openshift.io/v1 Ingress: {plural: ingresses, status: true, of: config.openshift.io/Ingress}
config.openshift.io/v1 InsightsDataGather: {in: 4.22+, plural: insightsdatagathers, of: config.openshift.io/InsightsDataGather}
config.openshift.io/v1 Network: {plural: networks, of: config.openshift.io/Network}
config.openshift.io/v1 Node: {plural: nodes, status: true, of: config.openshift.io/Node}
config.openshift.io/v1 OAuth: {plural: oauths, status: true, of: config.openshift.io/OAuth}
config.openshift.io/v1 OperatorHub: {plural: operatorhubs, status: true, of: config.openshift.io/OperatorHub}
config.openshift.io/v1 Project: {plural: projects, status: true, of: config.openshift.io/Project}
config.openshift.io/v1 Proxy: {plural: proxies, status: true, of: config.openshift.io/Proxy}
config.openshift.io/v1 Scheduler: {plural: schedulers, status: true, of: config.openshift.io/Scheduler}
config.openshift.io/v1alpha1 Backup: {in: 4.18+ preview, plural: backups, status: true, of: config.openshift.io/Backup}
config.openshift.io/v1alpha1 CRIOCredentialProviderConfig: {in: 4.22 preview, plural: criocredentialproviderconfigs, status: true, of: config.openshift.io/CRIOCredentialProviderConfig}
config.openshift.io/v1alpha1 ClusterImagePolicy: {in: 4.18-4.19 preview, plural: clusterimagepolicies, status: true, of: config.openshift.io/ClusterImagePolicy2}
config.openshift.io/v1alpha1 ClusterMonitoring:
  - {in: 4.19-4.20 preview, plural: clustermonitoring, status: true, of: config.openshift.io/ClusterMonitoring}
  - {in: 4.21+ preview, plural: clustermonitorings, status: true, of: config.openshift.io/ClusterMonitoring}
config.openshift.io/v1alpha1 ImagePolicy: {in: 4.18-4.19 preview, plural: imagepolicies, namespaced: true, status: true, of: config.openshift.io/ClusterImagePolicy2}
config.openshift.io/v1alpha1 InsightsDataGather: {in: 4.18 preview, plural: insightsdatagathers, status: true, of: config.openshift.io/InsightsDataGather2}
config.openshift.io/v1alpha1 PKI: {in: 4.22+ preview, plural: pkis, of: config.openshift.io/PKI}
config.openshift.io/v1alpha2 InsightsDataGather: {in: 4.19-4.21 preview, plural: insightsdatagathers, status: true, of: config.openshift.io/InsightsDataGather3}
console.openshift.io/v1 ConsoleCLIDownload: {plural: consoleclidownloads, status: true, of: console.openshift.io/ConsoleCLIDownload}
console.openshift.io/v1 ConsoleExternalLogLink: {plural: consoleexternalloglinks, status: true, of: console.openshift.io/ConsoleExternalLogLink}
console.openshift.io/v1 ConsoleLink: {plural: consolelinks, status: true, of: console.openshift.io/ConsoleLink}
console.openshift.io/v1 ConsoleNotification: {plural: consolenotifications, status: true, of: console.openshift.io/ConsoleNotification}
console.openshift.io/v1 ConsolePlugin: {plural: consoleplugins, of: console.openshift.io/ConsolePlugin}
console.openshift.io/v1 ConsoleQuickStart: {plural: consolequickstarts, of: console.openshift.io/ConsoleQuickStart}
console.openshift.io/v1 ConsoleSample: {plural: consolesamples, of: console.openshift.io/ConsoleSample}
console.openshift.io/v1 ConsoleYAMLSample: {plural: consoleyamlsamples, of: console.openshift.io/ConsoleYAMLSample}
console.openshift.io/v1alpha1 ConsolePlugin: {in: '4.19', plural: consoleplugins, of: console.openshift.io/ConsolePlugin2}
controlplane.operator.openshift.io/v1alpha1 PodNetworkConnectivityCheck: {in: 4.18+ standalone, plural: podnetworkconnectivitychecks, namespaced: true, status: true, of: controlplane.operator.openshift.io/PodNetworkConnectivityCheck}
coordination.k8s.io/v1 Lease: {plural: leases, namespaced: true, go: true, of: coordination.k8s.io/Lease}
discovery.k8s.io/v1 EndpointSlice: {plural: endpointslices, namespaced: true, go: true, of: discovery.k8s.io/EndpointSlice}
etcd.openshift.io/v1 PacemakerCluster: {in: 4.22+, plural: pacemakerclusters, status: true, of: etcd.openshift.io/PacemakerCluster}
events.k8s.io/v1 Event: {plural: events, namespaced: true, go: true, of: events.k8s.io/Event}
flowcontrol.apiserver.k8s.io/v1 FlowSchema: {plural: flowschemas, status: true, go: true, of: flowcontrol.apiserver.k8s.io/FlowSchema}
flowcontrol.apiserver.k8s.io/v1 PriorityLevelConfiguration: {plural: prioritylevelconfigurations, status: true, go: true, of: flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration}
flowcontrol.apiserver.k8s.io/v1beta3 FlowSchema: {in: '4.18', plural: flowschemas, status: true, go: true, of: flowcontrol.apiserver.k8s.io/FlowSchema}
flowcontrol.apiserver.k8s.io/v1beta3 PriorityLevelConfiguration: {in: '4.18', plural: prioritylevelconfigurations, status: true, go: true, of: flowcontrol.apiserver.k8s.io/PriorityLevelConfiguration}
frrk8s.metallb.io/v1beta1 BGPSessionState: {in: 4.19+, plural: bgpsessionstates, namespaced: true, status: true, of: frrk8s.metallb.io/BGPSessionState}
frrk8s.metallb.io/v1beta1 FRRConfiguration: {plural: frrconfigurations, namespaced: true, status: true, of: frrk8s.metallb.io/FRRConfiguration}
frrk8s.metallb.io/v1beta1 FRRK8sConfiguration: {in: 5.0+, plural: frrk8sconfigurations, namespaced: true, status: true, of: frrk8s.metallb.io/FRRK8sConfiguration}
frrk8s.metallb.io/v1beta1 FRRNodeState: {plural: frrnodestates, status: true, of: frrk8s.metallb.io/FRRNodeState}
gateway.networking.k8s.io/v1 BackendTLSPolicy: {in: 4.22+, plural: backendtlspolicies, namespaced: true, status: true, of: gateway.networking.k8s.io/BackendTLSPolicy}
gateway.networking.k8s.io/v1 GRPCRoute: {in: 4.19+, plural: grpcroutes, namespaced: true, status: true, of: gateway.networking.k8s.io/GRPCRoute}
gateway.networking.k8s.io/v1 Gateway: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: gateways, namespaced: true, status: true, of: gateway.networking.k8s.io/Gateway}
gateway.networking.k8s.io/v1 GatewayClass: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: gatewayclasses, status: true, of: gateway.networking.k8s.io/GatewayClass}
gateway.networking.k8s.io/v1 HTTPRoute: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: httproutes, namespaced: true, status: true, of: gateway.networking.k8s.io/HTTPRoute}
gateway.networking.k8s.io/v1 ListenerSet: {in: 5.0+, plural: listenersets, namespaced: true, status: true, of: gateway.networking.k8s.io/ListenerSet}
gateway.networking.k8s.io/v1 ReferenceGrant: {in: 5.0+, plural: referencegrants, namespaced: true, of: gateway.networking.k8s.io/ReferenceGrant}
gateway.networking.k8s.io/v1 TLSRoute: {in: 5.0+, plural: tlsroutes, namespaced: true, status: true, of: gateway.networking.k8s.io/TLSRoute}
gateway.networking.k8s.io/v1alpha2 ReferenceGrant: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade], plural: referencegrants, namespaced: true, of: gateway.networking.k8s.io/ReferenceGrant}
gateway.networking.k8s.io/v1beta1 Gateway: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: gateways, namespaced: true, status: true, of: gateway.networking.k8s.io/Gateway}
gateway.networking.k8s.io/v1beta1 GatewayClass: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: gatewayclasses, status: true, of: gateway.networking.k8s.io/GatewayClass}
gateway.networking.k8s.io/v1beta1 HTTPRoute: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: httproutes, namespaced: true, status: true, of: gateway.networking.k8s.io/HTTPRoute}
gateway.networking.k8s.io/v1beta1 ReferenceGrant: {in: [4.18 DevPreviewNoUpgrade, 4.18 CustomNoUpgrade, 4.19+], plural: referencegrants, namespaced: true, of: gateway.networking.k8s.io/ReferenceGrant}
groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshot: {in: 5.0+, plural: volumegroupsnapshots, namespaced: true, status: true, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshot}
groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshotClass: {in: 5.0+, plural: volumegroupsnapshotclasses, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotClass}
groupsnapshot.storage.k8s.io/v1 VolumeGroupSnapshotContent: {in: 5.0+, plural: volumegroupsnapshotcontents, status: true, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotContent}
groupsnapshot.storage.k8s.io/v1beta1 VolumeGroupSnapshot: {in: 4.18-4.20 preview, plural: volumegroupsnapshots, namespaced: true, status: true, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshot}
groupsnapshot.storage.k8s.io/v1beta1 VolumeGroupSnapshotClass: {in: 4.18-4.20 preview, plural: volumegroupsnapshotclasses, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotClass2}
groupsnapshot.storage.k8s.io/v1beta1 VolumeGroupSnapshotContent: {in: 4.18-4.20 preview, plural: volumegroupsnapshotcontents, status: true, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotContent2}
groupsnapshot.storage.k8s.io/v1beta2 VolumeGroupSnapshot: {in: 4.21-4.22 preview, plural: volumegroupsnapshots, namespaced: true, status: true, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshot}
groupsnapshot.storage.k8s.io/v1beta2 VolumeGroupSnapshotClass: {in: 4.21-4.22 preview, plural: volumegroupsnapshotclasses, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotClass}
groupsnapshot.storage.k8s.io/v1beta2 VolumeGroupSnapshotContent: {in: 4.21-4.22 preview, plural: volumegroupsnapshotcontents, status: true, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotContent}
helm.openshift.io/v1beta1 HelmChartRepository: {plural: helmchartrepositories, status: true, of: helm.openshift.io/HelmChartRepository}
helm.openshift.io/v1beta1 ProjectHelmChartRepository: {plural: projecthelmchartrepositories, namespaced: true, status: true, of: helm.openshift.io/ProjectHelmChartRepository}
hypershift.openshift.io/v1beta1 HostedCluster: {plural: hostedclusters, namespaced: true, status: true, of: hypershift.openshift.io/HostedCluster}
hypershift.openshift.io/v1beta1 NodePool: {plural: nodepools, namespaced: true, status: true, of: hypershift.openshift.io/NodePool}
image.openshift.io/v1 Image: {plural: images, go: true, of: image.openshift.io/Image}
image.openshift.io/v1 ImageSignature: {plural: imagesignatures, go: true, of: image.openshift.io/ImageSignature2}
image.openshift.io/v1 ImageStream: {plural: imagestreams, namespaced: true, status: true, go: true, of: image.openshift.io/ImageStream}
image.openshift.io/v1 ImageStreamImage: {plural: imagestreamimages, namespaced: true, go: true, of: image.openshift.io/ImageStreamImage}
image.openshift.io/v1 ImageStreamImport: {plural: imagestreamimports, namespaced: true, status: true, go: true, of: image.openshift.io/ImageStreamImport}
image.openshift.io/v1 ImageStreamMapping: {plural: imagestreammappings, namespaced: true, go: true, of: image.openshift.io/ImageStreamMapping}
image.openshift.io/v1 ImageStreamTag: {plural: imagestreamtags, namespaced: true, go: true, of: image.openshift.io/ImageStreamTag}
image.openshift.io/v1 ImageTag: {plural: imagetags, namespaced: true, status: true, go: true, of: image.openshift.io/ImageTag}
imageregistry.operator.openshift.io/v1 Config: {plural: configs, status: true, of: imageregistry.operator.openshift.io/Config}
imageregistry.operator.openshift.io/v1 ImagePruner: {plural: imagepruners, status: true, of: imageregistry.operator.openshift.io/ImagePruner}
ingress.operator.openshift.io/v1 DNSRecord: {plural: dnsrecords, namespaced: true, status: true, of: ingress.operator.openshift.io/DNSRecord}
insights.openshift.io/v1 DataGather: {in: 4.22+, plural: datagathers, status: true, of: insights.openshift.io/DataGather}
insights.openshift.io/v1alpha1 DataGather: {in: 4.18-4.19 preview, plural: datagathers, status: true, of: insights.openshift.io/DataGather2}
insights.openshift.io/v1alpha2 DataGather: {in: 4.20-4.21 preview, plural: datagathers, status: true, of: insights.openshift.io/DataGather3}
k8s.cni.cncf.io/v1 NetworkAttachmentDefinition: {plural: network-attachment-definitions, namespaced: true, of: k8s.cni.cncf.io/NetworkAttachmentDefinition}
k8s.cni.cncf.io/v1alpha1 IPAMClaim: {plural: ipamclaims, namespaced: true, status: true, of: k8s.cni.cncf.io/IPAMClaim}
k8s.cni.cncf.io/v1beta1 MultiNetworkPolicy: {plural: multi-networkpolicies, namespaced: true, of: k8s.cni.cncf.io/MultiNetworkPolicy}
k8s.ovn.org/v1 AdminPolicyBasedExternalRoute: {plural: adminpolicybasedexternalroutes, status: true, of: k8s.ovn.org/AdminPolicyBasedExternalRoute}
k8s.ovn.org/v1 ClusterNetworkConnect: {in: 4.22+, plural: clusternetworkconnects, status: true, of: k8s.ovn.org/ClusterNetworkConnect}
k8s.ovn.org/v1 ClusterUserDefinedNetwork: {plural: clusteruserdefinednetworks, status: true, of: k8s.ovn.org/ClusterUserDefinedNetwork}
k8s.ovn.org/v1 EgressFirewall: {plural: egressfirewalls, namespaced: true, status: true, of: k8s.ovn.org/EgressFirewall}
k8s.ovn.org/v1 EgressIP: {plural: egressips, of: k8s.ovn.org/EgressIP}
k8s.ovn.org/v1 EgressQoS: {plural: egressqoses, namespaced: true, status: true, of: k8s.ovn.org/EgressQoS}
k8s.ovn.org/v1 EgressService: {plural: egressservices, namespaced: true, status: true, of: k8s.ovn.org/EgressService}
k8s.ovn.org/v1 RouteAdvertisements: {plural: routeadvertisements, status: true, of: k8s.ovn.org/RouteAdvertisements}
k8s.ovn.org/v1 UserDefinedNetwork: {plural: userdefinednetworks, namespaced: true, status: true, of: k8s.ovn.org/UserDefinedNetwork}
k8s.ovn.org/v1 VTEP: {in: 4.22+, plural: vteps, status: true, of: k8s.ovn.org/VTEP}
machine.openshift.io/v1 ControlPlaneMachineSet: {in: 4.18+ standalone, plural: controlplanemachinesets, namespaced: true, status: true, of: machine.openshift.io/ControlPlaneMachineSet}
machine.openshift.io/v1beta1 Machine: {in: 4.18+ standalone, plural: machines, namespaced: true, status: true, of: machine.openshift.io/Machine}
machine.openshift.io/v1beta1 MachineHealthCheck: {in: 4.18+ standalone, plural: machinehealthchecks, namespaced: true, status: true, of: machine.openshift.io/MachineHealthCheck}
machine.openshift.io/v1beta1 MachineSet: {in: 4.18+ standalone, plural: machinesets, namespaced: true, status: true, of: machine.openshift.io/MachineSet}
machineconfiguration.openshift.io/v1 ContainerRuntimeConfig: {plural: containerruntimeconfigs, status: true, of: machineconfiguration.openshift.io/ContainerRuntimeConfig}
machineconfiguration.openshift.io/v1 ControllerConfig: {plural: controllerconfigs, status: true, of: machineconfiguration.openshift.io/ControllerConfig}
machineconfiguration.openshift.io/v1 InternalReleaseImage: {in: [4.22+ standalone, 4.22+ CustomNoUpgrade], plural: internalreleaseimages, status: true, of: machineconfiguration.openshift.io/InternalReleaseImage}
machineconfiguration.openshift.io/v1 KubeletConfig: {plural: kubeletconfigs, status: true, of: machineconfiguration.openshift.io/KubeletConfig}
machineconfiguration.openshift.io/v1 MachineConfig: {plural: machineconfigs, of: machineconfiguration.openshift.io/MachineConfig}
machineconfiguration.openshift.io/v1 MachineConfigNode: {in: 4.19+, plural: machineconfignodes, status: true, of: machineconfiguration.openshift.io/MachineConfigNode}
machineconfiguration.openshift.io/v1 MachineConfigPool: {plural: machineconfigpools, status: true, of: machineconfiguration.openshift.io/MachineConfigPool}
machineconfiguration.openshift.io/v1 MachineOSBuild: {plural: machineosbuilds, status: true, of: machineconfiguration.openshift.io/MachineOSBuild}
machineconfiguration.openshift.io/v1 MachineOSConfig: {plural: machineosconfigs, status: true, of: machineconfiguration.openshift.io/MachineOSConfig}
machineconfiguration.openshift.io/v1 OSImageStream: {in: 5.0+, plural: osimagestreams, status: true, of: machineconfiguration.openshift.io/OSImageStream}
machineconfiguration.openshift.io/v1 PinnedImageSet: {in: 4.19+, plural: pinnedimagesets, of: machineconfiguration.openshift.io/PinnedImageSet}
machineconfiguration.openshift.io/v1alpha1 InternalReleaseImage: {in: [4.21 preview standalone, 4.21 CustomNoUpgrade], plural: internalreleaseimages, status: true, of: machineconfiguration.openshift.io/InternalReleaseImage}
machineconfiguration.openshift.io/v1alpha1 MachineConfigNode: {in: 4.18 preview, plural: machineconfignodes, status: true, of: machineconfiguration.openshift.io/MachineConfigNode2}
machineconfiguration.openshift.io/v1alpha1 OSImageStream: {in: 4.21-4.22 preview, plural: osimagestreams, status: true, of: machineconfiguration.openshift.io/OSImageStream2}
machineconfiguration.openshift.io/v1alpha1 PinnedImageSet: {in: 4.18 preview, plural: pinnedimagesets, status: true, of: machineconfiguration.openshift.io/PinnedImageSet2}
metal3.io/v1alpha1 Provisioning: {in: [4.18-4.20 standalone, 4.21+], plural: provisionings, status: true, of: metal3.io/Provisioning}
monitoring.coreos.com/v1 Alertmanager: {plural: alertmanagers, namespaced: true, status: true, of: monitoring.coreos.com/Alertmanager}
monitoring.coreos.com/v1 PodMonitor:
  - {in: 4.18-4.20, plural: podmonitors, namespaced: true, of: monitoring.coreos.com/PodMonitor}
  - {in: 4.21+, plural: podmonitors, namespaced: true, status: true, of: monitoring.coreos.com/PodMonitor}
monitoring.coreos.com/v1 Probe:
  - {in: 4.18-4.20, plural: probes, namespaced: true, of: monitoring.coreos.com/Probe}
  - {in: 4.21+, plural: probes, namespaced: true, status: true, of: monitoring.coreos.com/Probe}
monitoring.coreos.com/v1 Prometheus: {plural: prometheuses, namespaced: true, status: true, of: monitoring.coreos.com/Prometheus}
monitoring.coreos.com/v1 PrometheusRule:
  - {in: 4.18-4.20, plural: prometheusrules, namespaced: true, of: monitoring.coreos.com/PrometheusRule}
  - {in: 4.21+, plural: prometheusrules, namespaced: true, status: true, of: monitoring.coreos.com/PrometheusRule}
monitoring.coreos.com/v1 ServiceMonitor:
  - {in: 4.18-4.19, plural: servicemonitors, namespaced: true, of: monitoring.coreos.com/ServiceMonitor}
  - {in: 4.20+, plural: servicemonitors, namespaced: true, status: true, of: monitoring.coreos.com/ServiceMonitor}
monitoring.coreos.com/v1 ThanosRuler: {plural: thanosrulers, namespaced: true, status: true, of: monitoring.coreos.com/ThanosRuler}
monitoring.coreos.com/v1alpha1 AlertmanagerConfig:
  - {in: 4.18-4.21, plural: alertmanagerconfigs, namespaced: true, of: monitoring.coreos.com/AlertmanagerConfig}
  - {in: 4.22+, plural: alertmanagerconfigs, namespaced: true, status: true, of: monitoring.coreos.com/AlertmanagerConfig}
monitoring.coreos.com/v1beta1 AlertmanagerConfig:
  - {in: 4.18-4.21, plural: alertmanagerconfigs, namespaced: true, of: monitoring.coreos.com/AlertmanagerConfig2}
  - {in: 4.22+, plural: alertmanagerconfigs, namespaced: true, status: true, of: monitoring.coreos.com/AlertmanagerConfig2}
monitoring.openshift.io/v1 AlertRelabelConfig: {plural: alertrelabelconfigs, namespaced: true, status: true, of: monitoring.openshift.io/AlertRelabelConfig}
monitoring.openshift.io/v1 AlertingRule: {plural: alertingrules, namespaced: true, status: true, of: monitoring.openshift.io/AlertingRule}
network.openshift.io/v1alpha1 DNSNameResolver: {in: 4.18+ preview, plural: dnsnameresolvers, namespaced: true, status: true, of: network.openshift.io/DNSNameResolver}
network.operator.openshift.io/v1 EgressRouter: {plural: egressrouters, namespaced: true, status: true, of: network.operator.openshift.io/EgressRouter}
networking.k8s.io/v1 IPAddress: {in: 4.20+, plural: ipaddresses, go: true, of: networking.k8s.io/IPAddress}
networking.k8s.io/v1 Ingress: {plural: ingresses, namespaced: true, status: true, go: true, of: networking.k8s.io/Ingress}
networking.k8s.io/v1 IngressClass: {plural: ingressclasses, go: true, of: networking.k8s.io/IngressClass}
networking.k8s.io/v1 NetworkPolicy: {plural: networkpolicies, namespaced: true, go: true, of: networking.k8s.io/NetworkPolicy}
networking.k8s.io/v1 ServiceCIDR: {in: 4.20+, plural: servicecidrs, status: true, go: true, of: networking.k8s.io/ServiceCIDR}
node.k8s.io/v1 RuntimeClass: {plural: runtimeclasses, go: true, of: node.k8s.io/RuntimeClass}
oauth.openshift.io/v1 OAuthAccessToken: {plural: oauthaccesstokens, go: true, of: oauth.openshift.io/OAuthAccessToken}
oauth.openshift.io/v1 OAuthAuthorizeToken: {plural: oauthauthorizetokens, go: true, of: oauth.openshift.io/OAuthAuthorizeToken}
oauth.openshift.io/v1 OAuthClient: {plural: oauthclients, go: true, of: oauth.openshift.io/OAuthClient}
oauth.openshift.io/v1 OAuthClientAuthorization: {plural: oauthclientauthorizations, go: true, of: oauth.openshift.io/OAuthClientAuthorization}
oauth.openshift.io/v1 UserOAuthAccessToken: {plural: useroauthaccesstokens, go: true, of: oauth.openshift.io/UserOAuthAccessToken}
olm.operatorframework.io/v1 ClusterCatalog: {plural: clustercatalogs, status: true, of: olm.operatorframework.io/ClusterCatalog}
olm.operatorframework.io/v1 ClusterExtension: {plural: clusterextensions, status: true, of: olm.operatorframework.io/ClusterExtension}
operator.openshift.io/v1 Authentication: {in: 4.18+ standalone, plural: authentications, status: true, of: operator.openshift.io/Authentication}
operator.openshift.io/v1 CSISnapshotController: {plural: csisnapshotcontrollers, status: true, of: operator.openshift.io/CSISnapshotController}
operator.openshift.io/v1 CloudCredential: {plural: cloudcredentials, status: true, of: operator.openshift.io/CloudCredential}
operator.openshift.io/v1 ClusterCSIDriver: {plural: clustercsidrivers, status: true, of: operator.openshift.io/ClusterCSIDriver}
operator.openshift.io/v1 Config: {plural: configs, status: true, of: operator.openshift.io/CSISnapshotController}
operator.openshift.io/v1 Console: {plural: consoles, status: true, of: operator.openshift.io/Console}
operator.openshift.io/v1 DNS: {plural: dnses, status: true, of: operator.openshift.io/DNS}
operator.openshift.io/v1 Etcd: {plural: etcds, status: true, of: operator.openshift.io/Etcd}
operator.openshift.io/v1 IngressController: {plural: ingresscontrollers, namespaced: true, status: true, of: operator.openshift.io/IngressController}
operator.openshift.io/v1 InsightsOperator: {plural: insightsoperators, status: true, of: operator.openshift.io/InsightsOperator}
operator.openshift.io/v1 KubeAPIServer: {plural: kubeapiservers, status: true, of: operator.openshift.io/KubeAPIServer}
operator.openshift.io/v1 KubeControllerManager: {plural: kubecontrollermanagers, status: true, of: operator.openshift.io/KubeControllerManager}
operator.openshift.io/v1 KubeScheduler: {plural: kubeschedulers, status: true, of: operator.openshift.io/KubeScheduler}
operator.openshift.io/v1 KubeStorageVersionMigrator: {plural: kubestorageversionmigrators, status: true, of: operator.openshift.io/CSISnapshotController}
operator.openshift.io/v1 MachineConfiguration: {plural: machineconfigurations, status: true, of: operator.openshift.io/MachineConfiguration}
operator.openshift.io/v1 Network: {plural: networks, status: true, of: operator.openshift.io/Network}
operator.openshift.io/v1 OLM: {in: 4.18+ standalone, plural: olms, status: true, of: operator.openshift.io/OLM}
operator.openshift.io/v1 OpenShiftAPIServer: {plural: openshiftapiservers, status: true, of: operator.openshift.io/OpenShiftAPIServer}
operator.openshift.io/v1 OpenShiftControllerManager: {plural: openshiftcontrollermanagers, status: true, of: operator.openshift.io/CSISnapshotController}
operator.openshift.io/v1 ServiceCA: {plural: servicecas, status: true, of: operator.openshift.io/CSISnapshotController}
operator.openshift.io/v1 Storage: {plural: storages, status: true, of: operator.openshift.io/Storage}
operator.openshift.io/v1alpha1 ClusterAPI: {in: 4.22+ preview, plural: clusterapis, status: true, of: operator.openshift.io/ClusterAPI}
operator.openshift.io/v1alpha1 ClusterVersionOperator: {in: [4.19 DevPreviewNoUpgrade, 4.19 CustomNoUpgrade, 4.20+ preview], plural: clusterversionoperators, status: true, of: operator.openshift.io/ClusterVersionOperator}
operator.openshift.io/v1alpha1 EtcdBackup: {in: 4.18+ preview, plural: etcdbackups, status: true, of: operator.openshift.io/EtcdBackup}
operator.openshift.io/v1alpha1 ImageContentSourcePolicy: {plural: imagecontentsourcepolicies, status: true, of: operator.openshift.io/ImageContentSourcePolicy}
operator.openshift.io/v1alpha1 Ingress: {in: 5.0+ preview, plural: ingresses, status: true, of: operator.openshift.io/Ingress}
operators.coreos.com/v1 OLMConfig: {plural: olmconfigs, status: true, of: operators.coreos.com/OLMConfig}
operators.coreos.com/v1 Operator: {plural: operators, status: true, of: operators.coreos.com/Operator}
operators.coreos.com/v1 OperatorCondition: {plural: operatorconditions, namespaced: true, status: true, of: operators.coreos.com/OperatorCondition}
operators.coreos.com/v1 OperatorGroup: {plural: operatorgroups, namespaced: true, status: true, of: operators.coreos.com/OperatorGroup}
operators.coreos.com/v1alpha1 CatalogSource: {plural: catalogsources, namespaced: true, status: true, of: operators.coreos.com/CatalogSource}
operators.coreos.com/v1alpha1 ClusterServiceVersion: {plural: clusterserviceversions, namespaced: true, status: true, of: operators.coreos.com/ClusterServiceVersion}
operators.coreos.com/v1alpha1 InstallPlan: {plural: installplans, namespaced: true, status: true, of: operators.coreos.com/InstallPlan}
operators.coreos.com/v1alpha1 Subscription: {plural: subscriptions, namespaced: true, status: true, of: operators.coreos.com/Subscription}
operators.coreos.com/v1alpha2 OperatorGroup: {plural: operatorgroups, namespaced: true, status: true, of: operators.coreos.com/OperatorGroup2}
operators.coreos.com/v2 OperatorCondition: {plural: operatorconditions, namespaced: true, status: true, of: operators.coreos.com/OperatorCondition2}
performance.openshift.io/v1 PerformanceProfile: {plural: performanceprofiles, status: true, of: performance.openshift.io/PerformanceProfile}
performance.openshift.io/v1alpha1 PerformanceProfile: {plural: performanceprofiles, status: true, of: performance.openshift.io/PerformanceProfile2}
performance.openshift.io/v2 PerformanceProfile: {plural: performanceprofiles, status: true, of: performance.openshift.io/PerformanceProfile3}
policy.networking.k8s.io/v1alpha1 AdminNetworkPolicy: {plural: adminnetworkpolicies, status: true, of: policy.networking.k8s.io/AdminNetworkPolicy}
policy.networking.k8s.io/v1alpha1 BaselineAdminNetworkPolicy: {plural: baselineadminnetworkpolicies, status: true, of: policy.networking.k8s.io/BaselineAdminNetworkPolicy}
policy/v1 PodDisruptionBudget: {plural: poddisruptionbudgets, namespaced: true, status: true, go: true, of: policy/PodDisruptionBudget}
project.openshift.io/v1 Project: {plural: projects, status: true, go: true, of: project.openshift.io/Project}
project.openshift.io/v1 ProjectRequest: {plural: projectrequests, go: true, of: project.openshift.io/ProjectRequest}
quota.openshift.io/v1 AppliedClusterResourceQuota: {plural: appliedclusterresourcequotas, namespaced: true, status: true, go: true, of: quota.openshift.io/AppliedClusterResourceQuota}
quota.openshift.io/v1 ClusterResourceQuota: {plural: clusterresourcequotas, status: true, of: quota.openshift.io/ClusterResourceQuota}
rbac.authorization.k8s.io/v1 ClusterRole: {plural: clusterroles, go: true, of: rbac.authorization.k8s.io/ClusterRole}
rbac.authorization.k8s.io/v1 ClusterRoleBinding: {plural: clusterrolebindings, go: true, of: rbac.authorization.k8s.io/ClusterRoleBinding}
rbac.authorization.k8s.io/v1 Role: {plural: roles, namespaced: true, go: true, of: rbac.authorization.k8s.io/Role}
rbac.authorization.k8s.io/v1 RoleBinding: {plural: rolebindings, namespaced: true, go: true, of: rbac.authorization.k8s.io/RoleBinding}
resource.k8s.io/v1 DeviceClass: {in: 4.21+, plural: deviceclasses, go: true, of: resource.k8s.io/DeviceClass}
resource.k8s.io/v1 ResourceClaim: {in: 4.21+, plural: resourceclaims, namespaced: true, status: true, go: true, of: resource.k8s.io/ResourceClaim}
resource.k8s.io/v1 ResourceClaimTemplate: {in: 4.21+, plural: resourceclaimtemplates, namespaced: true, go: true, of: resource.k8s.io/ResourceClaimTemplate}
resource.k8s.io/v1 ResourceSlice: {in: 4.21+, plural: resourceslices, go: true, of: resource.k8s.io/ResourceSlice}
resource.k8s.io/v1alpha3 DeviceClass: {in: 4.18-4.20 preview, plural: deviceclasses, go: true, of: resource.k8s.io/DeviceClass2}
resource.k8s.io/v1alpha3 DeviceTaintRule: {in: 4.20 preview, plural: devicetaintrules, go: true, of: resource.k8s.io/DeviceTaintRule}
resource.k8s.io/v1alpha3 PodSchedulingContext: {in: 4.18 preview, plural: podschedulingcontexts, namespaced: true, status: true, go: true, of: resource.k8s.io/PodSchedulingContext}
resource.k8s.io/v1alpha3 ResourceClaim: {in: 4.18-4.20 preview, plural: resourceclaims, namespaced: true, status: true, go: true, of: resource.k8s.io/ResourceClaim2}
resource.k8s.io/v1alpha3 ResourceClaimTemplate: {in: 4.18-4.20 preview, plural: resourceclaimtemplates, namespaced: true, go: true, of: resource.k8s.io/ResourceClaimTemplate2}
resource.k8s.io/v1alpha3 ResourceSlice: {in: 4.18-4.20 preview, plural: resourceslices, go: true, of: resource.k8s.io/ResourceSlice2}
resource.k8s.io/v1beta1 DeviceClass: {in: 4.19-4.20 preview, plural: deviceclasses, go: true, of: resource.k8s.io/DeviceClass3}
resource.k8s.io/v1beta1 ResourceClaim: {in: 4.19-4.20 preview, plural: resourceclaims, namespaced: true, status: true, go: true, of: resource.k8s.io/ResourceClaim3}
resource.k8s.io/v1beta1 ResourceClaimTemplate: {in: 4.19-4.20 preview, plural: resourceclaimtemplates, namespaced: true, go: true, of: resource.k8s.io/ResourceClaimTemplate3}
resource.k8s.io/v1beta1 ResourceSlice: {in: 4.19-4.20 preview, plural: resourceslices, go: true, of: resource.k8s.io/ResourceSlice3}
resource.k8s.io/v1beta2 DeviceClass: {in: 4.20 preview, plural: deviceclasses, go: true, of: resource.k8s.io/DeviceClass3}
resource.k8s.io/v1beta2 ResourceClaim: {in: 4.20 preview, plural: resourceclaims, namespaced: true, status: true, go: true, of: resource.k8s.io/ResourceClaim4}
resource.k8s.io/v1beta2 ResourceClaimTemplate: {in: 4.20 preview, plural: resourceclaimtemplates, namespaced: true, go: true, of: resource.k8s.io/ResourceClaimTemplate4}
resource.k8s.io/v1beta2 ResourceSlice: {in: 4.20 preview, plural: resourceslices, go: true, of: resource.k8s.io/ResourceSlice4}
route.openshift.io/v1 Route: {plural: routes, namespaced: true, status: true, go: true, of: route.openshift.io/Route}
samples.operator.openshift.io/v1 Config: {plural: configs, status: true, of: samples.operator.openshift.io/Config}
scheduling.k8s.io/v1 PriorityClass: {plural: priorityclasses, go: true, of: scheduling.k8s.io/PriorityClass}
security.internal.openshift.io/v1 RangeAllocation: {plural: rangeallocations, of: security.internal.openshift.io/RangeAllocation}
security.openshift.io/v1 PodSecurityPolicyReview: {plural: podsecuritypolicyreviews, namespaced: true, status: true, go: true, of: security.openshift.io/PodSecurityPolicyReview}
security.openshift.io/v1 PodSecurityPolicySelfSubjectReview: {plural: podsecuritypolicyselfsubjectreviews, namespaced: true, status: true, go: true, of: security.openshift.io/PodSecurityPolicySelfSubjectReview}
security.openshift.io/v1 PodSecurityPolicySubjectReview: {plural: podsecuritypolicysubjectreviews, namespaced: true, status: true, go: true, of: security.openshift.io/PodSecurityPolicySubjectReview}
security.openshift.io/v1 RangeAllocation: {plural: rangeallocations, go: true, of: security.openshift.io/RangeAllocation}
security.openshift.io/v1 SecurityContextConstraints: {plural: securitycontextconstraints, of: security.openshift.io/SecurityContextConstraints}
snapshot.storage.k8s.io/v1 VolumeSnapshot: {plural: volumesnapshots, namespaced: true, status: true, of: snapshot.storage.k8s.io/VolumeSnapshot}
snapshot.storage.k8s.io/v1 VolumeSnapshotClass: {plural: volumesnapshotclasses, of: groupsnapshot.storage.k8s.io/VolumeGroupSnapshotClass2}
snapshot.storage.k8s.io/v1 VolumeSnapshotContent: {plural: volumesnapshotcontents, status: true, of: snapshot.storage.k8s.io/VolumeSnapshotContent}
storage.k8s.io/v1 CSIDriver: {plural: csidrivers, go: true, of: storage.k8s.io/CSIDriver}
storage.k8s.io/v1 CSINode: {plural: csinodes, go: true, of: storage.k8s.io/CSINode}
storage.k8s.io/v1 CSIStorageCapacity: {plural: csistoragecapacities, namespaced: true, go: true, of: storage.k8s.io/CSIStorageCapacity}
storage.k8s.io/v1 StorageClass: {plural: storageclasses, go: true, of: storage.k8s.io/StorageClass}
storage.k8s.io/v1 VolumeAttachment: {plural: volumeattachments, status: true, go: true, of: storage.k8s.io/VolumeAttachment}
storage.k8s.io/v1 VolumeAttributesClass: {in: 4.21+, plural: volumeattributesclasses, go: true, of: storage.k8s.io/VolumeAttributesClass}
storage.k8s.io/v1beta1 VolumeAttributesClass: {in: 4.18-4.20 preview, plural: volumeattributesclasses, go: true, of: storage.k8s.io/VolumeAttributesClass}
template.openshift.io/v1 BrokerTemplateInstance: {plural: brokertemplateinstances, go: true, of: template.openshift.io/BrokerTemplateInstance}
template.openshift.io/v1 Template: {plural: templates, namespaced: true, go: true, of: template.openshift.io/Template}
template.openshift.io/v1 TemplateInstance: {plural: templateinstances, namespaced: true, status: true, go: true, of: template.openshift.io/TemplateInstance}
tuned.openshift.io/v1 Profile: {plural: profiles, namespaced: true, status: true, of: tuned.openshift.io/Profile}
tuned.openshift.io/v1 Tuned:
  - {in: '4.18', plural: tuneds, namespaced: true, of: tuned.openshift.io/Tuned}
  - {in: 4.19+, plural: tuneds, namespaced: true, status: true, of: tuned.openshift.io/Tuned}
user.openshift.io/v1 Group: {plural: groups, go: true, of: user.openshift.io/Group}
user.openshift.io/v1 Identity: {plural: identities, go: true, of: user.openshift.io/Identity}
user.openshift.io/v1 User: {plural: users, go: true, of: user.openshift.io/User}
user.openshift.io/v1 UserIdentityMapping: {plural: useridentitymappings, go: true, of: user.openshift.io/UserIdentityMapping}
v1 Binding: {plural: bindings, namespaced: true, go: true, of: core/Binding}
v1 ComponentStatus: {plural: componentstatuses, go: true, of: core/ComponentStatus}
v1 ConfigMap: {plural: configmaps, namespaced: true, go: true, of: core/ConfigMap}
v1 Endpoints: {plural: endpoints, namespaced: true, go: true, of: core/Endpoints}
v1 Event: {plural: events, namespaced: true, go: true, of: core/Event}
v1 LimitRange: {plural: limitranges, namespaced: true, go: true, of: core/LimitRange}
v1 Namespace: {plural: namespaces, status: true, go: true, of: core/Namespace}
v1 Node: {plural: nodes, status: true, go: true, of: core/Node}
v1 PersistentVolume: {plural: persistentvolumes, status: true, go: true, of: core/PersistentVolume}
v1 PersistentVolumeClaim: {plural: persistentvolumeclaims, namespaced: true, status: true, go: true, of: core/PersistentVolumeClaim}
v1 Pod: {plural: pods, namespaced: true, status: true, go: true, of: core/Pod}
v1 PodTemplate: {plural: podtemplates, namespaced: true, go: true, of: core/PodTemplate}
v1 ReplicationController: {plural: replicationcontrollers, namespaced: true, status: true, go: true, of: core/ReplicationController}
v1 ResourceQuota: {plural: resourcequotas, namespaced: true, status: true, go: true, of: core/ResourceQuota}
v1 Secret: {plural: secrets, namespaced: true, go: true, of: core/Secret}
v1 Service: {plural: services, namespaced: true, status: true, go: true, of: core/Service}
v1 ServiceAccount: {plural: serviceaccounts, namespaced: true, go: true, of: core/ServiceAccount}
whereabouts.cni.cncf.io/v1alpha1 IPPool: {plural: ippools, namespaced: true, of: whereabouts.cni.cncf.io/IPPool}
whereabouts.cni.cncf.io/v1alpha1 NodeSlicePool: {plural: nodeslicepools, namespaced: true, of: whereabouts.cni.cncf.io/NodeSlicePool}
whereabouts.cni.cncf.io/v1alpha1 OverlappingRangeIPReservation: {plural: overlappingrangeipreservations, namespaced: true, of: whereabouts.cni.cncf.io/OverlappingRangeIPReservation}
