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

constexpr std::array catalogue{
    Entry{Rule::YamlSyntax, "yaml-syntax"_L1, Error},
    Entry{Rule::YamlSeparator, "yaml-separator"_L1, Error},
    Entry{Rule::YamlValue, "yaml-value"_L1, Error},
    Entry{Rule::YamlTemplate, "yaml-template"_L1, Error},
    Entry{Rule::YamlLimit, "yaml-limit"_L1, Error},
    Entry{Rule::YamlNotObject, "yaml-not-object"_L1, Error},
    Entry{Rule::YamlDuplicateKey, "yaml-duplicate-key"_L1, Warning},
    Entry{Rule::YamlIgnoredText, "yaml-ignored-text"_L1, Warning},
    Entry{Rule::YamlEncoding, "yaml-encoding"_L1, Warning},
    Entry{Rule::YamlCoercion, "yaml-coercion"_L1, Warning},
    Entry{Rule::YamlLookalike, "yaml-lookalike"_L1, Warning},
    Entry{Rule::YamlPlaceholder, "yaml-placeholder"_L1, Warning},
    Entry{Rule::YamlSkipped, "yaml-skipped"_L1, Note},
    Entry{Rule::FileUnread, "file-unread"_L1, Warning},
    Entry{Rule::NoManifests, "no-manifests"_L1, Warning},
    Entry{Rule::HelmChart, "helm-chart"_L1, Warning},
    Entry{Rule::HelmFailed, "helm-failed"_L1, Error},
    Entry{Rule::KustomizeNotBuilt, "kustomize-not-built"_L1, Warning},
    Entry{Rule::KustomizeFailed, "kustomize-failed"_L1, Error},
    Entry{Rule::KustomizeItemWithoutKey, "kustomize-item-without-key"_L1, Warning},
    Entry{Rule::ApplicationNotBuilt, "application-not-built"_L1, Note},
    Entry{Rule::PatchNotApplied, "patch-not-applied"_L1, Warning},
    Entry{Rule::PlaceholderObject, "placeholder-object"_L1, Warning},
    Entry{Rule::DuplicateObject, "duplicate-object"_L1, Warning},
    Entry{Rule::WrappedObjects, "wrapped-objects"_L1, Warning},
    Entry{Rule::GeneratorNotModelled, "generator-not-modelled"_L1, Warning},
    Entry{Rule::AcmPolicyInvalid, "acm-policy-invalid"_L1, Error},
    Entry{Rule::AcmTemplateUnknown, "acm-template-unknown"_L1, Note},
    Entry{Rule::AcmNotApplied, "acm-not-applied"_L1, Note},
    Entry{Rule::AcmWaveEnforced, "acm-wave-enforced"_L1, Note},
    Entry{Rule::AcmKeepsOldItems, "acm-keeps-old-items"_L1, Warning},
    Entry{Rule::AcmConflict, "acm-conflict"_L1, Warning},
    Entry{Rule::NodePoolConfigMissing, "nodepool-config-missing"_L1, Warning},
    Entry{Rule::NodePoolConfigInvalid, "nodepool-config-invalid"_L1, Error},
    Entry{Rule::SettingsInvalid, "settings-invalid"_L1, Error},
    Entry{Rule::SettingsUnknownKey, "settings-unknown-key"_L1, Warning},
    Entry{Rule::ReleaseNotCovered, "release-not-covered"_L1, Warning},
    Entry{Rule::ButaneVersion, "butane-version"_L1, Error},
    Entry{Rule::ButaneOtherVariant, "butane-other-variant"_L1, Note},
    Entry{Rule::ButaneUnknownKey, "butane-unknown-key"_L1, Warning},
    Entry{Rule::ButaneLocalFile, "butane-local-file"_L1, Error},
    Entry{Rule::ButaneUnsupported, "butane-unsupported"_L1, Error},
    Entry{Rule::ButaneInvalid, "butane-invalid"_L1, Error},
    Entry{Rule::ButaneDecimalMode, "butane-decimal-mode"_L1, Warning},
    Entry{Rule::ButaneAdvice, "butane-advice"_L1, Warning},
    Entry{Rule::ButaneOutputStale, "butane-output-stale"_L1, Warning},
    Entry{Rule::ButaneGzipBytes, "butane-gzip-bytes"_L1, Note},
    Entry{Rule::GateSetUnknown, "gate-set-unknown"_L1, Error},
    Entry{Rule::GateNameNotCluster, "gate-name-not-cluster"_L1, Error},
    Entry{Rule::GateNameInvalid, "gate-name-invalid"_L1, Error},
    Entry{Rule::GateBothLists, "gate-both-lists"_L1, Error},
    Entry{Rule::GateCustomEmpty, "gate-custom-empty"_L1, Error},
    Entry{Rule::GateCustomIgnored, "gate-custom-ignored"_L1, Warning},
    Entry{Rule::GateInstallConfigInvalid, "gate-install-config-invalid"_L1, Error},
    Entry{Rule::GateSelectionConflict, "gate-selection-conflict"_L1, Error},
    Entry{Rule::GateHostedIgnored, "gate-hosted-ignored"_L1, Warning},
    Entry{Rule::GateUnknown, "gate-unknown"_L1, Warning},
    Entry{Rule::GateKubernetes, "gate-kubernetes"_L1, Note},
    Entry{Rule::GateLocked, "gate-locked"_L1, Error},
    Entry{Rule::GateDependency, "gate-dependency"_L1, Error},
    Entry{Rule::GateRedundant, "gate-redundant"_L1, Note},
    Entry{Rule::GateNoUpgrade, "gate-no-upgrade"_L1, Warning},
    Entry{Rule::GateOkdOnly, "gate-okd-only"_L1, Warning},
    Entry{Rule::GateStatusDiffers, "gate-status-differs"_L1, Warning},
    Entry{Rule::GateManagementSide, "gate-management-side"_L1, Note},
    Entry{Rule::GateSetIrreversible, "gate-set-irreversible"_L1, Error},
    Entry{Rule::DraftGateInvalid, "draft-gate-invalid"_L1, Error},
    Entry{Rule::DraftGateLadder, "draft-gate-ladder"_L1, Warning},
    Entry{Rule::DraftGateOkdParity, "draft-gate-okd-parity"_L1, Warning},
    Entry{Rule::DraftGateSkipsStage, "draft-gate-skips-stage"_L1, Warning},
    Entry{Rule::PayloadNoGates, "payload-no-gates"_L1, Error},
    Entry{Rule::MachineConfigFieldType, "machineconfig-field-type"_L1, Error},
    Entry{Rule::MachineConfigKernelType, "machineconfig-kernel-type"_L1, Error},
    Entry{Rule::MachineConfigExtension, "machineconfig-extension"_L1, Error},
    Entry{Rule::MachineConfigFileMode, "machineconfig-file-mode"_L1, Error},
    Entry{Rule::MachineConfigModeMasked, "machineconfig-mode-masked"_L1, Warning},
    Entry{Rule::MachineConfigIgnitionVersion, "machineconfig-ignition-version"_L1, Error},
    Entry{Rule::MachineConfigIgnition, "machineconfig-ignition"_L1, Error},
    Entry{Rule::MachineConfigKernelDevel, "machineconfig-kernel-devel"_L1, Error},
    Entry{Rule::MachineConfigNameReserved, "machineconfig-name-reserved"_L1, Warning},
    Entry{Rule::MachineConfigNoLabels, "machineconfig-no-labels"_L1, Error},
    Entry{Rule::MachineConfigNoPool, "machineconfig-no-pool"_L1, Warning},
    Entry{Rule::FileNotGzip, "file-not-gzip"_L1, Error},
    Entry{Rule::PoolSelectsNothing, "pool-selects-nothing"_L1, Error},
    Entry{Rule::NodeConfigInvalid, "node-config-invalid"_L1, Error},
    Entry{Rule::TemplateInputInvalid, "template-input-invalid"_L1, Error},
    Entry{Rule::KubeletConfigInvalid, "kubeletconfig-invalid"_L1, Error},
    Entry{Rule::KubeletConfigForbiddenField, "kubeletconfig-forbidden-field"_L1, Error},
    Entry{Rule::KubeletConfigUnknownField, "kubeletconfig-unknown-field"_L1, Warning},
    Entry{Rule::KubeletConfigIgnoredValue, "kubeletconfig-ignored-value"_L1, Warning},
    Entry{Rule::KubeletConfigShadowed, "kubeletconfig-shadowed"_L1, Warning},
    Entry{Rule::KubeletConfigLimit, "kubeletconfig-limit"_L1, Error},
    Entry{Rule::KubeletConfigNoPool, "kubeletconfig-no-pool"_L1, Error},
    Entry{Rule::RuntimeConfigInvalid, "runtimeconfig-invalid"_L1, Error},
    Entry{Rule::RuntimeConfigLimit, "runtimeconfig-limit"_L1, Error},
    Entry{Rule::RuntimeConfigNoPool, "runtimeconfig-no-pool"_L1, Error},
    Entry{Rule::RegistriesInvalid, "registries-invalid"_L1, Error},
    Entry{Rule::RegistriesPayloadBlocked, "registries-payload-blocked"_L1, Warning},
    Entry{Rule::BootstrapMultipleConfigs, "bootstrap-multiple-configs"_L1, Error},
    Entry{Rule::BootstrapDrift, "bootstrap-drift"_L1, Error},
    Entry{Rule::GeneratedKept, "generated-kept"_L1, Note},
    Entry{Rule::RenderNotExact, "render-not-exact"_L1, Warning},
    Entry{Rule::RenderedTooLarge, "rendered-too-large"_L1, Error},
    Entry{Rule::PoolSourceMissing, "pool-source-missing"_L1, Warning},
    Entry{Rule::SchemaUnknownField, "schema-unknown-field"_L1, Error},
    Entry{Rule::SchemaType, "schema-type"_L1, Error},
    Entry{Rule::SchemaRequired, "schema-required"_L1, Error},
    Entry{Rule::SchemaEnum, "schema-enum"_L1, Error},
    Entry{Rule::SchemaLength, "schema-length"_L1, Error},
    Entry{Rule::SchemaPattern, "schema-pattern"_L1, Error},
    Entry{Rule::SchemaFormat, "schema-format"_L1, Error},
    Entry{Rule::SchemaRange, "schema-range"_L1, Error},
    Entry{Rule::SchemaCount, "schema-count"_L1, Error},
    Entry{Rule::SchemaCombination, "schema-combination"_L1, Error},
    Entry{Rule::SchemaDuplicate, "schema-duplicate"_L1, Error},
    Entry{Rule::SchemaMetadata, "schema-metadata"_L1, Error},
    Entry{Rule::SchemaCel, "schema-cel"_L1, Error},
    Entry{Rule::SchemaImmutable, "schema-immutable"_L1, Error},
    Entry{Rule::SchemaVersion, "schema-version"_L1, Error},
    Entry{Rule::SchemaNone, "schema-none"_L1, Note},
    Entry{Rule::SchemaUnsupported, "schema-unsupported"_L1, Warning},
    Entry{Rule::KubeletConfigFieldCase, "kubeletconfig-field-case"_L1, Warning},
    Entry{Rule::KubeletReservationInvalid, "kubelet-reservation-invalid"_L1, Error},
    Entry{Rule::IgnitionContents, "ignition-contents"_L1, Error},
    Entry{Rule::IgnitionUnknownKey, "ignition-unknown-key"_L1, Warning},
    Entry{Rule::IgnitionUnitNoInstall, "ignition-unit-no-install"_L1, Warning},
    Entry{Rule::IgnitionModeDecimal, "ignition-mode-decimal"_L1, Warning},
    Entry{Rule::FileBelowFile, "file-below-file"_L1, Error},
    Entry{Rule::FileReadOnlyPath, "file-read-only-path"_L1, Error},
    Entry{Rule::FileWrongFolder, "file-wrong-folder"_L1, Warning},
    Entry{Rule::UnitUnknownSection, "unit-unknown-section"_L1, Warning},
    Entry{Rule::PoolWithoutWorker, "pool-without-worker"_L1, Error},
    Entry{Rule::PoolRoleMismatch, "pool-role-mismatch"_L1, Warning},
    Entry{Rule::NodePoolAmbiguous, "node-pool-ambiguous"_L1, Warning},
    Entry{Rule::MaxUnavailableInvalid, "max-unavailable-invalid"_L1, Error},
    Entry{Rule::KubeletWillNotStart, "kubelet-will-not-start"_L1, Error},
    Entry{Rule::KubeletEvictionDefaults, "kubelet-eviction-defaults"_L1, Warning},
    Entry{Rule::KubeletConfigNotInherited, "kubeletconfig-not-inherited"_L1, Warning},
    Entry{Rule::ConfigReachesNoNode, "config-reaches-no-node"_L1, Warning},
    Entry{Rule::MaxPodsAboveAddresses, "max-pods-above-addresses"_L1, Warning},
    Entry{Rule::RegistriesOmitPlatform, "registries-omit-platform"_L1, Warning},
    Entry{Rule::ImageBlocked, "image-blocked"_L1, Warning},
    Entry{Rule::ImageNotMirrored, "image-not-mirrored"_L1, Warning},
    Entry{Rule::OperatorGroupConflict, "operator-group-conflict"_L1, Warning},
    Entry{Rule::MonitoringConfigInvalid, "monitoring-config-invalid"_L1, Error},
    Entry{Rule::HostedNetworkOverlap, "hosted-network-overlap"_L1, Error},
    Entry{Rule::RbacGroupVersion, "rbac-group-version"_L1, Warning},
    Entry{Rule::SccGrantElsewhere, "scc-grant-elsewhere"_L1, Warning},
    Entry{Rule::PolicyInvalid, "policy-invalid"_L1, Error},
    Entry{Rule::KubeletMinimumFormat, "kubelet-minimum-format"_L1, Error},
    Entry{Rule::KubeletMinimumGateOff, "kubelet-minimum-gate-off"_L1, Error},
    Entry{Rule::KubeletMinimumNotEnforced, "kubelet-minimum-not-enforced"_L1, Warning},
    Entry{Rule::KubeletMinimumAboveRelease, "kubelet-minimum-above-release"_L1, Warning},
    Entry{Rule::KubeletBelowMinimum, "kubelet-below-minimum"_L1, Error},
    Entry{Rule::KubeletVersionUnparsable, "kubelet-version-unparsable"_L1, Warning},
    Entry{Rule::KubeletMinimumHostedProposal, "kubelet-minimum-hosted-proposal"_L1, Warning},
    Entry{Rule::KubeletMinimumHostedIgnored, "kubelet-minimum-hosted-ignored"_L1, Warning},
    Entry{Rule::KubeletSkewUnsupported, "kubelet-skew-unsupported"_L1, Error},
    Entry{Rule::KubeletSkewBlocksUpgrade, "kubelet-skew-blocks-upgrade"_L1, Warning},
    Entry{Rule::KubeletSkewAhead, "kubelet-skew-ahead"_L1, Warning},
    Entry{Rule::KubeletSkewBehind, "kubelet-skew-behind"_L1, Note},
    Entry{Rule::KubeletNodePoolSkew, "kubelet-nodepool-skew"_L1, Error},
    Entry{Rule::PodDenied, "pod-denied"_L1, Error},
    Entry{Rule::AdmissionInputInvalid, "admission-input-invalid"_L1, Error},
    Entry{Rule::DraftAdjusterInvalid, "draft-adjuster-invalid"_L1, Error},
    Entry{Rule::NoNodeFits, "no-node-fits"_L1, Warning},
    Entry{Rule::ServiceAccountAssumed, "service-account-assumed"_L1, Warning},
    Entry{Rule::WorkloadPartitioningSkipped, "workload-partitioning-skipped"_L1, Warning},
    Entry{Rule::StoragePolicyLabelInvalid, "storage-policy-label-invalid"_L1, Warning},
    Entry{Rule::CsiInlineVolumeWarning, "csi-inline-volume-warning"_L1, Warning},
    Entry{Rule::NamespaceAssumed, "namespace-assumed"_L1, Note},
    Entry{Rule::UidRangeAssumed, "uid-range-assumed"_L1, Note},
    Entry{Rule::CreatorIsController, "creator-is-controller"_L1, Note},
    Entry{Rule::AdmissionNotSimulated, "admission-not-simulated"_L1, Note},
    Entry{Rule::SccSkipped, "scc-skipped"_L1, Note},
    Entry{Rule::SccAssumed, "scc-assumed"_L1, Note},
    Entry{Rule::SccRestrictedWouldAdmit, "scc-restricted-would-admit"_L1, Note},
    Entry{Rule::PodSecurityWarning, "pod-security-warning"_L1, Warning},
    Entry{Rule::PodSecurityLabelInvalid, "pod-security-label-invalid"_L1, Error},

    Entry{Rule::OpenShiftValidator, "openshift-validator"_L1, Error},
    Entry{Rule::ClusterPolicy, "cluster-policy"_L1, Error},
    Entry{Rule::AdmissionPolicyInvalid, "admission-policy-invalid"_L1, Error},
    Entry{Rule::AdmissionPolicyDenied, "admission-policy-denied"_L1, Error},
    Entry{Rule::AdmissionPolicyWarning, "admission-policy-warning"_L1, Warning},
    Entry{Rule::AdmissionPolicyMutates, "admission-policy-mutates"_L1, Note},
    Entry{Rule::AdmissionUndecided, "admission-undecided"_L1, Warning},
    Entry{Rule::IrreconcilableChange, "irreconcilable-change"_L1, Error},
    Entry{Rule::ChangeNotApplied, "change-not-applied"_L1, Warning},
    Entry{Rule::PolicyNotAppliedYet, "policy-not-applied-yet"_L1, Warning},
    Entry{Rule::RegistriesConfUnreadable, "registries-conf-unreadable"_L1, Error},
    Entry{Rule::MasterMaxUnavailable, "master-max-unavailable"_L1, Warning},
    Entry{Rule::RolloutStalled, "rollout-stalled"_L1, Warning},
    Entry{Rule::DrainBlocked, "drain-blocked"_L1, Warning},
    Entry{Rule::PoolPaused, "pool-paused"_L1, Warning},
    Entry{Rule::ProfileNoPool, "profile-no-pool"_L1, Error},
    Entry{Rule::ProfileNotModelled, "profile-not-modelled"_L1, Warning},
    Entry{Rule::ProfileInvalid, "profile-invalid"_L1, Error},
    Entry{Rule::ProfileFieldIgnored, "profile-field-ignored"_L1, Warning},
    Entry{Rule::ProfileExceedsNodes, "profile-exceeds-nodes"_L1, Error},
    Entry{Rule::ProfileCpusUnassigned, "profile-cpus-unassigned"_L1, Warning},
    Entry{Rule::TunedInvalid, "tuned-invalid"_L1, Error},
    Entry{Rule::TunedProfileMissing, "tuned-profile-missing"_L1, Warning},
    Entry{Rule::TunedIncludeCycle, "tuned-include-cycle"_L1, Warning},
    Entry{Rule::TunedOverridesProfile, "tuned-overrides-profile"_L1, Warning},
    Entry{Rule::TunedNotApplied, "tuned-not-applied"_L1, Warning},
    Entry{Rule::TunedLineUnknown, "tuned-line-unknown"_L1, Warning},
    Entry{Rule::DisruptionNotAllowed, "disruption-not-allowed"_L1, Error},
    Entry{Rule::ChangeUnknown, "change-unknown"_L1, Error},
    Entry{Rule::UpgradePath, "upgrade-path"_L1, Error},
    Entry{Rule::UpgradeFeatureSet, "upgrade-feature-set"_L1, Error},
    Entry{Rule::UpgradePoolDegraded, "upgrade-pool-degraded"_L1, Error},
    Entry{Rule::UpgradeRequiredPoolPaused, "upgrade-required-pool-paused"_L1, Error},
    Entry{Rule::UpgradeOverrides, "upgrade-overrides"_L1, Error},
    Entry{Rule::UpgradeOperator, "upgrade-operator"_L1, Error},
    Entry{Rule::UpgradePatchLevel, "upgrade-patch-level"_L1, Warning},
    Entry{Rule::UpgradeOsImageOverride, "upgrade-os-image-override"_L1, Warning},
    Entry{Rule::UpgradeCgroupV1, "upgrade-cgroup-v1"_L1, Error},
    Entry{Rule::UpgradeRhelNode, "upgrade-rhel-node"_L1, Error},
    Entry{Rule::UpgradeImagePolicyName, "upgrade-image-policy-name"_L1, Error},
    Entry{Rule::UpgradeBootImageSkew, "upgrade-boot-image-skew"_L1, Error},
    Entry{Rule::UpgradeKubeletSkew, "upgrade-kubelet-skew"_L1, Error},
    Entry{Rule::UpgradeAdminAck, "upgrade-admin-ack"_L1, Error},
    Entry{Rule::UpgradeRemovedApi, "upgrade-removed-api"_L1, Error},
    Entry{Rule::UpgradeConfigRefused, "upgrade-config-refused"_L1, Error},
    Entry{Rule::DefaultAdopted, "default-adopted"_L1, Warning},
    Entry{Rule::PinShadowed, "pin-shadowed"_L1, Warning},
    Entry{Rule::PinRemovable, "pin-removable"_L1, Note},
    Entry{Rule::PinFreezesFile, "pin-freezes-file"_L1, Warning},
    Entry{Rule::PinMissing, "pin-missing"_L1, Error},
    Entry{Rule::PinImpossible, "pin-impossible"_L1, Warning},
    Entry{Rule::PinPoolUnlabelled, "pin-pool-unlabelled"_L1, Warning},
    Entry{Rule::DraftDefaultInvalid, "draft-default-invalid"_L1, Error},
    Entry{Rule::InstallConfigInvalid, "install-config-invalid"_L1, Error},
    Entry{Rule::AgentConfigInvalid, "agent-config-invalid"_L1, Error},
    Entry{Rule::InstallConfigIgnored, "install-config-ignored"_L1, Warning},
    Entry{Rule::InstallConfigOutdated, "install-config-outdated"_L1, Warning},
    Entry{Rule::InstallConfigRisky, "install-config-risky"_L1, Warning},
    Entry{Rule::InstallConfigUnfilled, "install-config-unfilled"_L1, Warning},
    Entry{Rule::ExportWrongTopology, "export-wrong-topology"_L1, Error},
    Entry{Rule::ExportWouldOverwrite, "export-would-overwrite"_L1, Error},
    Entry{Rule::ExportBadName, "export-bad-name"_L1, Error},
    Entry{Rule::ExportDuplicate, "export-duplicate"_L1, Error},
    Entry{Rule::ExportWriteFailed, "export-write-failed"_L1, Error},
    Entry{Rule::ExportStaleKept, "export-stale-kept"_L1, Warning},
    Entry{Rule::ExportTooLargeForApply, "export-too-large-for-apply"_L1, Warning},
    Entry{Rule::ExportInstallerOwned, "export-installer-owned"_L1, Warning},
    Entry{Rule::ExportInstallerMerged, "export-installer-merged"_L1, Warning},
    Entry{Rule::ExportConfigMissing, "export-config-missing"_L1, Error},
    Entry{Rule::ExportConfigNotWritten, "export-config-not-written"_L1, Warning},
    Entry{Rule::ExportSecondApply, "export-second-apply"_L1, Warning},
    Entry{Rule::ExportSecretOmitted, "export-secret-omitted"_L1, Warning},
    Entry{Rule::ExportLeftOut, "export-left-out"_L1, Warning},
    Entry{Rule::ExportHostedNoCluster, "export-hosted-no-cluster"_L1, Error},
    Entry{Rule::ExportHostedConflict, "export-hosted-conflict"_L1, Error},
    Entry{Rule::ExportHostedLimit, "export-hosted-limit"_L1, Error},
    Entry{Rule::ExportHostedUnsupported, "export-hosted-unsupported"_L1, Warning},
    Entry{Rule::ExportHostedNoPool, "export-hosted-no-pool"_L1, Warning},
    Entry{Rule::ExportEmpty, "export-empty"_L1, Warning},
};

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
