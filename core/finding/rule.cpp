#include "finding/rule.h"

#include "finding/phrase.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using enum Severity;

struct Entry {
    Rule rule;
    QLatin1StringView id;
    Severity severity;
};

constexpr auto catalogue = std::to_array<Entry>({
    {Rule::YamlSyntax, "yaml-syntax"_L1, Error},
    {Rule::YamlSeparator, "yaml-separator"_L1, Error},
    {Rule::YamlValue, "yaml-value"_L1, Error},
    {Rule::YamlTemplate, "yaml-template"_L1, Error},
    {Rule::YamlLimit, "yaml-limit"_L1, Error},
    {Rule::YamlNotObject, "yaml-not-object"_L1, Error},
    {Rule::YamlDuplicateKey, "yaml-duplicate-key"_L1, Warning},
    {Rule::YamlIgnoredText, "yaml-ignored-text"_L1, Warning},
    {Rule::YamlEncoding, "yaml-encoding"_L1, Warning},
    {Rule::YamlCoercion, "yaml-coercion"_L1, Warning},
    {Rule::YamlLookalike, "yaml-lookalike"_L1, Warning},
    {Rule::YamlPlaceholder, "yaml-placeholder"_L1, Warning},
    {Rule::YamlSkipped, "yaml-skipped"_L1, Note},
    {Rule::FileUnread, "file-unread"_L1, Warning},
    {Rule::NoManifests, "no-manifests"_L1, Warning},
    {Rule::HelmChart, "helm-chart"_L1, Warning},
    {Rule::HelmFailed, "helm-failed"_L1, Error},
    {Rule::KustomizeNotBuilt, "kustomize-not-built"_L1, Warning},
    {Rule::KustomizeFailed, "kustomize-failed"_L1, Error},
    {Rule::KustomizeItemWithoutKey, "kustomize-item-without-key"_L1, Warning},
    {Rule::ApplicationNotBuilt, "application-not-built"_L1, Note},
    {Rule::PatchNotApplied, "patch-not-applied"_L1, Warning},
    {Rule::PlaceholderObject, "placeholder-object"_L1, Warning},
    {Rule::DuplicateObject, "duplicate-object"_L1, Warning},
    {Rule::WrappedObjects, "wrapped-objects"_L1, Warning},
    {Rule::GeneratorNotModelled, "generator-not-modelled"_L1, Warning},
    {Rule::AcmPolicyInvalid, "acm-policy-invalid"_L1, Error},
    {Rule::AcmTemplateUnknown, "acm-template-unknown"_L1, Note},
    {Rule::AcmNotApplied, "acm-not-applied"_L1, Note},
    {Rule::AcmWaveEnforced, "acm-wave-enforced"_L1, Note},
    {Rule::AcmKeepsOldItems, "acm-keeps-old-items"_L1, Warning},
    {Rule::AcmConflict, "acm-conflict"_L1, Warning},
    {Rule::NodePoolConfigMissing, "nodepool-config-missing"_L1, Warning},
    {Rule::NodePoolConfigInvalid, "nodepool-config-invalid"_L1, Error},
    {Rule::SettingsInvalid, "settings-invalid"_L1, Error},
    {Rule::SettingsUnknownKey, "settings-unknown-key"_L1, Warning},
    {Rule::ReleaseNotCovered, "release-not-covered"_L1, Warning},
    {Rule::ButaneVersion, "butane-version"_L1, Error},
    {Rule::ButaneOtherVariant, "butane-other-variant"_L1, Note},
    {Rule::ButaneUnknownKey, "butane-unknown-key"_L1, Warning},
    {Rule::ButaneLocalFile, "butane-local-file"_L1, Error},
    {Rule::ButaneUnsupported, "butane-unsupported"_L1, Error},
    {Rule::ButaneInvalid, "butane-invalid"_L1, Error},
    {Rule::ButaneDecimalMode, "butane-decimal-mode"_L1, Warning},
    {Rule::ButaneAdvice, "butane-advice"_L1, Warning},
    {Rule::ButaneOutputStale, "butane-output-stale"_L1, Warning},
    {Rule::ButaneGzipBytes, "butane-gzip-bytes"_L1, Note},
    {Rule::GateSetUnknown, "gate-set-unknown"_L1, Error},
    {Rule::GateNameNotCluster, "gate-name-not-cluster"_L1, Error},
    {Rule::GateNameInvalid, "gate-name-invalid"_L1, Error},
    {Rule::GateBothLists, "gate-both-lists"_L1, Error},
    {Rule::GateCustomEmpty, "gate-custom-empty"_L1, Error},
    {Rule::GateCustomIgnored, "gate-custom-ignored"_L1, Warning},
    {Rule::GateInstallConfigInvalid, "gate-install-config-invalid"_L1, Error},
    {Rule::GateSelectionConflict, "gate-selection-conflict"_L1, Error},
    {Rule::GateHostedIgnored, "gate-hosted-ignored"_L1, Warning},
    {Rule::GateUnknown, "gate-unknown"_L1, Warning},
    {Rule::GateKubernetes, "gate-kubernetes"_L1, Note},
    {Rule::GateLocked, "gate-locked"_L1, Error},
    {Rule::GateDependency, "gate-dependency"_L1, Error},
    {Rule::GateRedundant, "gate-redundant"_L1, Note},
    {Rule::GateNoUpgrade, "gate-no-upgrade"_L1, Warning},
    {Rule::GateOkdOnly, "gate-okd-only"_L1, Warning},
    {Rule::GateStatusDiffers, "gate-status-differs"_L1, Warning},
    {Rule::GateManagementSide, "gate-management-side"_L1, Note},
    {Rule::GateSetIrreversible, "gate-set-irreversible"_L1, Error},
    {Rule::DraftGateInvalid, "draft-gate-invalid"_L1, Error},
    {Rule::DraftGateLadder, "draft-gate-ladder"_L1, Warning},
    {Rule::DraftGateOkdParity, "draft-gate-okd-parity"_L1, Warning},
    {Rule::DraftGateSkipsStage, "draft-gate-skips-stage"_L1, Warning},
    {Rule::PayloadNoGates, "payload-no-gates"_L1, Error},
    {Rule::MachineConfigFieldType, "machineconfig-field-type"_L1, Error},
    {Rule::MachineConfigKernelType, "machineconfig-kernel-type"_L1, Error},
    {Rule::MachineConfigExtension, "machineconfig-extension"_L1, Error},
    {Rule::MachineConfigFileMode, "machineconfig-file-mode"_L1, Error},
    {Rule::MachineConfigModeMasked, "machineconfig-mode-masked"_L1, Warning},
    {Rule::MachineConfigIgnitionVersion, "machineconfig-ignition-version"_L1, Error},
    {Rule::MachineConfigIgnition, "machineconfig-ignition"_L1, Error},
    {Rule::MachineConfigKernelDevel, "machineconfig-kernel-devel"_L1, Error},
    {Rule::MachineConfigNameReserved, "machineconfig-name-reserved"_L1, Warning},
    {Rule::MachineConfigNoLabels, "machineconfig-no-labels"_L1, Error},
    {Rule::MachineConfigNoPool, "machineconfig-no-pool"_L1, Warning},
    {Rule::FileNotGzip, "file-not-gzip"_L1, Error},
    {Rule::PoolSelectsNothing, "pool-selects-nothing"_L1, Error},
    {Rule::NodeConfigInvalid, "node-config-invalid"_L1, Error},
    {Rule::TemplateInputInvalid, "template-input-invalid"_L1, Error},
    {Rule::KubeletConfigInvalid, "kubeletconfig-invalid"_L1, Error},
    {Rule::KubeletConfigForbiddenField, "kubeletconfig-forbidden-field"_L1, Error},
    {Rule::KubeletConfigUnknownField, "kubeletconfig-unknown-field"_L1, Warning},
    {Rule::KubeletConfigIgnoredValue, "kubeletconfig-ignored-value"_L1, Warning},
    {Rule::KubeletConfigShadowed, "kubeletconfig-shadowed"_L1, Warning},
    {Rule::KubeletConfigLimit, "kubeletconfig-limit"_L1, Error},
    {Rule::KubeletConfigNoPool, "kubeletconfig-no-pool"_L1, Error},
    {Rule::RuntimeConfigInvalid, "runtimeconfig-invalid"_L1, Error},
    {Rule::RuntimeConfigLimit, "runtimeconfig-limit"_L1, Error},
    {Rule::RuntimeConfigNoPool, "runtimeconfig-no-pool"_L1, Error},
    {Rule::RegistriesInvalid, "registries-invalid"_L1, Error},
    {Rule::RegistriesPayloadBlocked, "registries-payload-blocked"_L1, Warning},
    {Rule::BootstrapMultipleConfigs, "bootstrap-multiple-configs"_L1, Error},
    {Rule::BootstrapDrift, "bootstrap-drift"_L1, Error},
    {Rule::GeneratedKept, "generated-kept"_L1, Note},
    {Rule::RenderNotExact, "render-not-exact"_L1, Warning},
    {Rule::RenderedTooLarge, "rendered-too-large"_L1, Error},
    {Rule::PoolSourceMissing, "pool-source-missing"_L1, Warning},
    {Rule::SchemaUnknownField, "schema-unknown-field"_L1, Error},
    {Rule::SchemaType, "schema-type"_L1, Error},
    {Rule::SchemaRequired, "schema-required"_L1, Error},
    {Rule::SchemaEnum, "schema-enum"_L1, Error},
    {Rule::SchemaLength, "schema-length"_L1, Error},
    {Rule::SchemaPattern, "schema-pattern"_L1, Error},
    {Rule::SchemaFormat, "schema-format"_L1, Error},
    {Rule::SchemaRange, "schema-range"_L1, Error},
    {Rule::SchemaCount, "schema-count"_L1, Error},
    {Rule::SchemaCombination, "schema-combination"_L1, Error},
    {Rule::SchemaDuplicate, "schema-duplicate"_L1, Error},
    {Rule::SchemaMetadata, "schema-metadata"_L1, Error},
    {Rule::SchemaCel, "schema-cel"_L1, Error},
    {Rule::SchemaImmutable, "schema-immutable"_L1, Error},
    {Rule::SchemaVersion, "schema-version"_L1, Error},
    {Rule::SchemaNone, "schema-none"_L1, Note},
    {Rule::SchemaUnsupported, "schema-unsupported"_L1, Warning},
    {Rule::KubeletConfigFieldCase, "kubeletconfig-field-case"_L1, Warning},
    {Rule::KubeletReservationInvalid, "kubelet-reservation-invalid"_L1, Error},
    {Rule::IgnitionContents, "ignition-contents"_L1, Error},
    {Rule::IgnitionUnknownKey, "ignition-unknown-key"_L1, Warning},
    {Rule::IgnitionUnitNoInstall, "ignition-unit-no-install"_L1, Warning},
    {Rule::IgnitionModeDecimal, "ignition-mode-decimal"_L1, Warning},
    {Rule::FileBelowFile, "file-below-file"_L1, Error},
    {Rule::FileReadOnlyPath, "file-read-only-path"_L1, Error},
    {Rule::FileWrongFolder, "file-wrong-folder"_L1, Warning},
    {Rule::UnitUnknownSection, "unit-unknown-section"_L1, Warning},
    {Rule::PoolWithoutWorker, "pool-without-worker"_L1, Error},
    {Rule::PoolRoleMismatch, "pool-role-mismatch"_L1, Warning},
    {Rule::NodePoolAmbiguous, "node-pool-ambiguous"_L1, Warning},
    {Rule::MaxUnavailableInvalid, "max-unavailable-invalid"_L1, Error},
    {Rule::KubeletWillNotStart, "kubelet-will-not-start"_L1, Error},
    {Rule::KubeletEvictionDefaults, "kubelet-eviction-defaults"_L1, Warning},
    {Rule::KubeletConfigNotInherited, "kubeletconfig-not-inherited"_L1, Warning},
    {Rule::ConfigReachesNoNode, "config-reaches-no-node"_L1, Warning},
    {Rule::MaxPodsAboveAddresses, "max-pods-above-addresses"_L1, Warning},
    {Rule::RegistriesOmitPlatform, "registries-omit-platform"_L1, Warning},
    {Rule::ImageBlocked, "image-blocked"_L1, Warning},
    {Rule::ImageNotMirrored, "image-not-mirrored"_L1, Warning},
    {Rule::OperatorGroupConflict, "operator-group-conflict"_L1, Warning},
    {Rule::MonitoringConfigInvalid, "monitoring-config-invalid"_L1, Error},
    {Rule::HostedNetworkOverlap, "hosted-network-overlap"_L1, Error},
    {Rule::RbacGroupVersion, "rbac-group-version"_L1, Warning},
    {Rule::SccGrantElsewhere, "scc-grant-elsewhere"_L1, Warning},
    {Rule::PolicyInvalid, "policy-invalid"_L1, Error},
    {Rule::KubeletMinimumFormat, "kubelet-minimum-format"_L1, Error},
    {Rule::KubeletMinimumGateOff, "kubelet-minimum-gate-off"_L1, Error},
    {Rule::KubeletMinimumNotEnforced, "kubelet-minimum-not-enforced"_L1, Warning},
    {Rule::KubeletMinimumAboveRelease, "kubelet-minimum-above-release"_L1, Warning},
    {Rule::KubeletBelowMinimum, "kubelet-below-minimum"_L1, Error},
    {Rule::KubeletVersionUnparsable, "kubelet-version-unparsable"_L1, Warning},
    {Rule::KubeletMinimumHostedProposal, "kubelet-minimum-hosted-proposal"_L1, Warning},
    {Rule::KubeletMinimumHostedIgnored, "kubelet-minimum-hosted-ignored"_L1, Warning},
    {Rule::KubeletSkewUnsupported, "kubelet-skew-unsupported"_L1, Error},
    {Rule::KubeletSkewBlocksUpgrade, "kubelet-skew-blocks-upgrade"_L1, Warning},
    {Rule::KubeletSkewAhead, "kubelet-skew-ahead"_L1, Warning},
    {Rule::KubeletSkewBehind, "kubelet-skew-behind"_L1, Note},
    {Rule::KubeletNodePoolSkew, "kubelet-nodepool-skew"_L1, Error},
    {Rule::PodDenied, "pod-denied"_L1, Error},
    {Rule::AdmissionInputInvalid, "admission-input-invalid"_L1, Error},
    {Rule::DraftAdjusterInvalid, "draft-adjuster-invalid"_L1, Error},
    {Rule::NoNodeFits, "no-node-fits"_L1, Warning},
    {Rule::ServiceAccountAssumed, "service-account-assumed"_L1, Warning},
    {Rule::WorkloadPartitioningSkipped, "workload-partitioning-skipped"_L1, Warning},
    {Rule::StoragePolicyLabelInvalid, "storage-policy-label-invalid"_L1, Warning},
    {Rule::CsiInlineVolumeWarning, "csi-inline-volume-warning"_L1, Warning},
    {Rule::NamespaceAssumed, "namespace-assumed"_L1, Note},
    {Rule::UidRangeAssumed, "uid-range-assumed"_L1, Note},
    {Rule::CreatorIsController, "creator-is-controller"_L1, Note},
    {Rule::AdmissionNotSimulated, "admission-not-simulated"_L1, Note},
    {Rule::SccSkipped, "scc-skipped"_L1, Note},
    {Rule::SccAssumed, "scc-assumed"_L1, Note},
    {Rule::SccRestrictedWouldAdmit, "scc-restricted-would-admit"_L1, Note},
    {Rule::PodSecurityWarning, "pod-security-warning"_L1, Warning},
    {Rule::PodSecurityLabelInvalid, "pod-security-label-invalid"_L1, Error},

    {Rule::OpenShiftValidator, "openshift-validator"_L1, Error},
    {Rule::ClusterPolicy, "cluster-policy"_L1, Error},
    {Rule::AdmissionPolicyInvalid, "admission-policy-invalid"_L1, Error},
    {Rule::AdmissionPolicyDenied, "admission-policy-denied"_L1, Error},
    {Rule::AdmissionPolicyWarning, "admission-policy-warning"_L1, Warning},
    {Rule::AdmissionPolicyMutates, "admission-policy-mutates"_L1, Note},
    {Rule::AdmissionUndecided, "admission-undecided"_L1, Warning},
    {Rule::IrreconcilableChange, "irreconcilable-change"_L1, Error},
    {Rule::ChangeNotApplied, "change-not-applied"_L1, Warning},
    {Rule::PolicyNotAppliedYet, "policy-not-applied-yet"_L1, Warning},
    {Rule::RegistriesConfUnreadable, "registries-conf-unreadable"_L1, Error},
    {Rule::MasterMaxUnavailable, "master-max-unavailable"_L1, Warning},
    {Rule::RolloutStalled, "rollout-stalled"_L1, Warning},
    {Rule::DrainBlocked, "drain-blocked"_L1, Warning},
    {Rule::PoolPaused, "pool-paused"_L1, Warning},
    {Rule::ProfileNoPool, "profile-no-pool"_L1, Error},
    {Rule::ProfileNotModelled, "profile-not-modelled"_L1, Warning},
    {Rule::ProfileInvalid, "profile-invalid"_L1, Error},
    {Rule::ProfileFieldIgnored, "profile-field-ignored"_L1, Warning},
    {Rule::ProfileExceedsNodes, "profile-exceeds-nodes"_L1, Error},
    {Rule::ProfileCpusUnassigned, "profile-cpus-unassigned"_L1, Warning},
    {Rule::TunedInvalid, "tuned-invalid"_L1, Error},
    {Rule::TunedProfileMissing, "tuned-profile-missing"_L1, Warning},
    {Rule::TunedIncludeCycle, "tuned-include-cycle"_L1, Warning},
    {Rule::TunedOverridesProfile, "tuned-overrides-profile"_L1, Warning},
    {Rule::TunedNotApplied, "tuned-not-applied"_L1, Warning},
    {Rule::TunedLineUnknown, "tuned-line-unknown"_L1, Warning},
    {Rule::DisruptionNotAllowed, "disruption-not-allowed"_L1, Error},
    {Rule::ChangeUnknown, "change-unknown"_L1, Error},
    {Rule::UpgradePath, "upgrade-path"_L1, Error},
    {Rule::UpgradeFeatureSet, "upgrade-feature-set"_L1, Error},
    {Rule::UpgradePoolDegraded, "upgrade-pool-degraded"_L1, Error},
    {Rule::UpgradeRequiredPoolPaused, "upgrade-required-pool-paused"_L1, Error},
    {Rule::UpgradeOverrides, "upgrade-overrides"_L1, Error},
    {Rule::UpgradeOperator, "upgrade-operator"_L1, Error},
    {Rule::UpgradePatchLevel, "upgrade-patch-level"_L1, Warning},
    {Rule::UpgradeOsImageOverride, "upgrade-os-image-override"_L1, Warning},
    {Rule::UpgradeCgroupV1, "upgrade-cgroup-v1"_L1, Error},
    {Rule::UpgradeRhelNode, "upgrade-rhel-node"_L1, Error},
    {Rule::UpgradeImagePolicyName, "upgrade-image-policy-name"_L1, Error},
    {Rule::UpgradeBootImageSkew, "upgrade-boot-image-skew"_L1, Error},
    {Rule::UpgradeKubeletSkew, "upgrade-kubelet-skew"_L1, Error},
    {Rule::UpgradeAdminAck, "upgrade-admin-ack"_L1, Error},
    {Rule::UpgradeRemovedApi, "upgrade-removed-api"_L1, Error},
    {Rule::UpgradeConfigRefused, "upgrade-config-refused"_L1, Error},
    {Rule::DefaultAdopted, "default-adopted"_L1, Warning},
    {Rule::PinShadowed, "pin-shadowed"_L1, Warning},
    {Rule::PinRemovable, "pin-removable"_L1, Note},
    {Rule::PinFreezesFile, "pin-freezes-file"_L1, Warning},
    {Rule::PinMissing, "pin-missing"_L1, Error},
    {Rule::PinImpossible, "pin-impossible"_L1, Warning},
    {Rule::PinPoolUnlabelled, "pin-pool-unlabelled"_L1, Warning},
    {Rule::DraftDefaultInvalid, "draft-default-invalid"_L1, Error},
    {Rule::InstallConfigInvalid, "install-config-invalid"_L1, Error},
    {Rule::AgentConfigInvalid, "agent-config-invalid"_L1, Error},
    {Rule::InstallConfigIgnored, "install-config-ignored"_L1, Warning},
    {Rule::InstallConfigOutdated, "install-config-outdated"_L1, Warning},
    {Rule::InstallConfigRisky, "install-config-risky"_L1, Warning},
    {Rule::InstallConfigUnfilled, "install-config-unfilled"_L1, Warning},
    {Rule::ExportWrongTopology, "export-wrong-topology"_L1, Error},
    {Rule::ExportWouldOverwrite, "export-would-overwrite"_L1, Error},
    {Rule::ExportBadName, "export-bad-name"_L1, Error},
    {Rule::ExportDuplicate, "export-duplicate"_L1, Error},
    {Rule::ExportWriteFailed, "export-write-failed"_L1, Error},
    {Rule::ExportStaleKept, "export-stale-kept"_L1, Warning},
    {Rule::ExportTooLargeForApply, "export-too-large-for-apply"_L1, Warning},
    {Rule::ExportInstallerOwned, "export-installer-owned"_L1, Warning},
    {Rule::ExportInstallerMerged, "export-installer-merged"_L1, Warning},
    {Rule::ExportConfigMissing, "export-config-missing"_L1, Error},
    {Rule::ExportConfigNotWritten, "export-config-not-written"_L1, Warning},
    {Rule::ExportSecondApply, "export-second-apply"_L1, Warning},
    {Rule::ExportSecretOmitted, "export-secret-omitted"_L1, Warning},
    {Rule::ExportLeftOut, "export-left-out"_L1, Warning},
    {Rule::ExportHostedNoCluster, "export-hosted-no-cluster"_L1, Error},
    {Rule::ExportHostedConflict, "export-hosted-conflict"_L1, Error},
    {Rule::ExportHostedLimit, "export-hosted-limit"_L1, Error},
    {Rule::ExportHostedUnsupported, "export-hosted-unsupported"_L1, Warning},
    {Rule::ExportHostedNoPool, "export-hosted-no-pool"_L1, Warning},
    {Rule::ExportEmpty, "export-empty"_L1, Warning},
});

constexpr bool isInItsPlace(const Entry &entry)
{
    return &entry - catalogue.data() == static_cast<int>(entry.rule);
}

static_assert(std::ranges::all_of(catalogue, isInItsPlace) && catalogue.back().rule == Rule::ExportEmpty,
              "The catalogue must list every Rule, in the enum's order");

} // namespace

QString ruleId(Rule rule)
{
    return catalogue.at(static_cast<size_t>(rule)).id;
}

std::optional<Rule> ruleNamed(QStringView id)
{
    const auto found = std::ranges::find_if(catalogue, [id](const Entry &entry) { return entry.id == id; });
    return found == catalogue.end() ? std::nullopt : std::optional(found->rule);
}

bool isRetiredRule(QStringView id)
{
    constexpr std::array retired{"kustomize-patch"_L1};
    return std::ranges::any_of(retired, [id](QLatin1StringView each) { return each == id; });
}

QList<Rule> allRules()
{
    QList<Rule> rules;
    std::ranges::transform(catalogue, std::back_inserter(rules), &Entry::rule);
    return rules;
}

QStringList allRuleIds()
{
    QStringList ids;
    std::ranges::transform(catalogue, std::back_inserter(ids), &Entry::id);
    return ids;
}

Severity usualSeverity(Rule rule)
{
    return catalogue.at(static_cast<size_t>(rule)).severity;
}

QString severityName(Severity severity)
{
    constexpr std::array names{"error"_L1, "warning"_L1, "note"_L1};
    return names.at(static_cast<size_t>(severity));
}

} // namespace slipway
