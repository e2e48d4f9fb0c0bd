#pragma once

#include <QStringList>

#include <optional>

namespace slipway {

/// Worst first.
enum class Severity { Error, Warning, Note };

/// Everything that Slipway can report.
enum class Rule {
    // Reading a file
    YamlSyntax,
    YamlSeparator,
    YamlValue,
    YamlTemplate,
    YamlLimit,
    YamlNotObject,
    YamlDuplicateKey,
    YamlIgnoredText,
    YamlEncoding,
    YamlCoercion,
    YamlLookalike,
    YamlPlaceholder,
    YamlSkipped,

    // Reading a folder
    FileUnread,
    HelmChart,
    KustomizePatch,
    KustomizeNotBuilt,
    KustomizeFailed,
    PatchNotApplied,
    PlaceholderObject,
    DuplicateObject,
    WrappedObjects,
    GeneratorNotModelled,
    NodePoolConfigMissing,
    NodePoolConfigInvalid,
    SettingsInvalid,
    SettingsUnknownKey,
    ReleaseNotCovered,

    // Butane
    ButaneVersion,
    ButaneOtherVariant,
    ButaneUnknownKey,
    ButaneLocalFile,
    ButaneUnsupported,
    ButaneInvalid,
    ButaneDecimalMode,
    ButaneAdvice,
    ButaneOutputStale,
    ButaneGzipBytes,

    // Gates
    GateSetUnknown,
    GateNameNotCluster,
    GateNameInvalid,
    GateBothLists,
    GateCustomEmpty,
    GateCustomIgnored,
    GateInstallConfigInvalid,
    GateSelectionConflict,
    GateHostedIgnored,
    GateUnknown,
    GateKubernetes,
    GateLocked,
    GateDependency,
    GateRedundant,
    GateNoUpgrade,
    GateOkdOnly,
    GateStatusDiffers,
    GateManagementSide,
    GateSetIrreversible,
    DraftGateInvalid,
    DraftGateLadder,
    DraftGateOkdParity,
    DraftGateSkipsStage,
    PayloadNoGates,

    // Rendering
    MachineConfigFieldType,
    MachineConfigKernelType,
    MachineConfigExtension,
    MachineConfigFileMode,
    MachineConfigModeMasked,
    MachineConfigIgnitionVersion,
    MachineConfigIgnition,
    MachineConfigKernelDevel,
    MachineConfigNameReserved,
    MachineConfigNoPool,
    FileNotGzip,
    PoolSelectsNothing,
    NodeConfigInvalid,
    KubeletConfigInvalid,
    KubeletConfigForbiddenField,
    KubeletConfigUnknownField,
    KubeletConfigIgnoredValue,
    KubeletConfigShadowed,
    KubeletConfigLimit,
    KubeletConfigNoPool,
    RuntimeConfigInvalid,
    RuntimeConfigLimit,
    RuntimeConfigNoPool,
    RegistriesInvalid,
    RegistriesPayloadBlocked,
    BootstrapMultipleConfigs,
    BootstrapDrift,
    GeneratedKept,
    RenderNotExact,
    RenderedTooLarge,
    PoolSourceMissing,

    // The API server's checks
    SchemaUnknownField,
    SchemaType,
    SchemaRequired,
    SchemaEnum,
    SchemaLength,
    SchemaPattern,
    SchemaFormat,
    SchemaRange,
    SchemaCount,
    SchemaCombination,
    SchemaDuplicate,
    SchemaMetadata,
    SchemaCel,
    SchemaVersion,
    SchemaNone,
    SchemaUnsupported,

    // Mistakes that the API server takes
    KubeletConfigFieldCase,
    KubeletReservationInvalid,
    IgnitionContents,
    IgnitionUnknownKey,
    IgnitionUnitNoInstall,
    IgnitionModeDecimal,
    FileBelowFile,
    FileReadOnlyPath,
    FileWrongFolder,
    UnitUnknownSection,
    PoolWithoutWorker,
    PoolRoleMismatch,
    NodePoolAmbiguous,
    MaxUnavailableInvalid,
    PolicyInvalid,

    // Export
    ExportWrongTopology,
    ExportWouldOverwrite,
    ExportBadName,
    ExportDuplicate,
    ExportWriteFailed,
    ExportStaleKept,
    ExportTooLargeForApply,
    ExportInstallerOwned,
    ExportSecretOmitted,
    ExportEmpty,
};

/// The name that scripts rely on, such as "gate-locked". It never changes.
QString ruleId(Rule rule);
std::optional<Rule> ruleNamed(QStringView id);
QList<Rule> allRules();
QStringList allRuleIds();
Severity usualSeverity(Rule rule);
QString severityName(Severity severity);

} // namespace slipway
