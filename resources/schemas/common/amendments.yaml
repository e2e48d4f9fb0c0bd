# What upstream's CRDs and OpenAPI documents do not say. "slipway catalogue" works it in, so run that after a change.
# Each entry is "for" groups, apiVersions, or kinds written like "apps/v1 Deployment".

# Served only while the gate is on.
gated:
  - {for: [admissionregistration.k8s.io/v1beta1], in: 4.18-4.19, gate: ValidatingAdmissionPolicy}
  - {for: [admissionregistration.k8s.io/v1alpha1], in: 4.20-4.22, gate: MutatingAdmissionPolicy}
  - {for: [admissionregistration.k8s.io/v1beta1], in: 4.21-4.22, gate: MutatingAdmissionPolicy}
  - {for: [gateway.networking.k8s.io], in: 4.18+, gate: GatewayAPI}
  - {for: [groupsnapshot.storage.k8s.io], in: 4.18+, gate: VolumeGroupSnapshot}
  - {for: [resource.k8s.io], in: 4.18-4.20, gate: DynamicResourceAllocation}
  - {for: [storage.k8s.io/v1beta1], in: 4.18-4.20, gate: VolumeAttributesClass}

# Served in both topologies, whatever the annotations say. "sets" names the variant for a set that has none.
everywhere:
  - for: [hypershift.openshift.io]
    sets: {DevPreviewNoUpgrade: TechPreviewNoUpgrade, OKD: Default}
  - for: [config.openshift.io/v1 ClusterOperator, config.openshift.io/v1 ClusterVersion]

# Changes to a CRD's schema, by path. A null removes the keyword.
schemas:
  # The server fills in defaults before it applies this CRD.
  - for: [security.openshift.io/v1 SecurityContextConstraints]
    set: {required: ~}
  # The proposed minimum kubelet version, which Slipway previews. See docs/hosted.md.
  - for: [hypershift.openshift.io/v1beta1 HostedCluster]
    set:
      properties.spec.properties.configuration.properties.node:
        type: object
        properties:
          minimumKubeletVersion:
            type: string
            maxLength: 8
            x-kubernetes-validations: [{check: kubelet-version}]
      properties.status.properties.oldestKubeletVersion: {type: string}
