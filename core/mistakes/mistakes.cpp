#include "mistakes/mistakes.h"

#include "ignition/config.h"
#include "ignition/shape.h"
#include "impact/policy.h"

#include "mistakes/checks.h"
#include "parallel/parallel.h"

#include <QHash>

namespace slipway {
namespace {

Findings checkMachineConfig(const MachineConfig &machineConfig, const Release &release)
{
    // Rendering reports these only for the configs that a pool selects.
    Findings findings = machineConfig.findings;
    const Field config = machineConfig.manifest["spec"]["config"];
    const QString written = ignitionVersionIn(config)->toString();
    if (!release.machines().ignitionVersions.contains(written))
        return findings;

    const Version version = *leadingVersion(written);
    const bool isSpec2 = version.major == 2;
    Findings wrongTypes;
    const Field decoded = config.holding(decodeAs(isSpec2 ? spec2Shape() : spec3Shape(), version, config, wrongTypes));
    if (!wrongTypes.isEmpty())
        return findings;
    if (!isSpec2)
        findings += checkIgnitionKeys(config, version);
    findings += checkNodeFiles(decoded) + checkNodeUnits(decoded);

    // Avoid duplicates: the operator's refusal of a source is enough, and Butane has its own advice.
    const bool isButane = machineConfig.object->origin == Object::Origin::Butane;
    findings.removeIf([&](const Finding &finding) {
        if (finding.rule == Rule::IgnitionContents)
            return std::ranges::contains(machineConfig.findings, finding.place, &Finding::place);
        return isButane && (finding.rule == Rule::IgnitionModeDecimal || finding.rule == Rule::IgnitionUnitNoInstall);
    });
    return findings;
}

/// The KubeletConfigs that the cluster's own check does not see, or judges by another release.
Findings checkKubeletsOfNodePool(const HostedInputs &inputs, const Release &release)
{
    Findings findings;
    for (const ObjectPtr &config : inputs.cluster->all(kinds::kubeletConfig)) {
        if (inputs.release != release.version)
            findings += checkKubeletSettings(*config, releaseOf(*inputs.cluster));
        else if (config->origin == Object::Origin::NodePool)
            findings += checkKubeletSettings(*config, release);
    }
    return findings;
}

} // namespace

Mistakes findMistakes(const ClusterReader &cluster, const Release &release, const Rendering &rendering,
                      const Mistakes *previous)
{
    // A rendering shares a config with the one before only while its text and the release are the same.
    QHash<const MachineConfig *, Findings> known;
    for (const auto &[config, findings] : previous ? previous->byConfig : decltype(Mistakes::byConfig)())
        known.insert(config.get(), findings);
    QList<MachineConfigPtr> configs = rendering.configs;
    configs.removeIf([](const MachineConfigPtr &config) { return config->maker != MachineConfig::Maker::User; });

    Mistakes mistakes;
    mistakes.byConfig = mapInParallel(configs, [&](const MachineConfigPtr &config) {
        const auto same = known.constFind(config.get());
        return std::pair(config, same != known.cend() ? *same : checkMachineConfig(*config, release));
    });
    Findings &findings = mistakes.findings;
    for (const auto &checked : std::as_const(mistakes.byConfig))
        findings += checked.second;
    for (const RenderedPool &pool : rendering.pools)
        findings += findFilesBelowFiles(pool) + checkPoolSettings(pool.pool);
    for (const ObjectPtr &kubeletConfig : cluster.all(kinds::kubeletConfig))
        findings += checkKubeletSettings(*kubeletConfig, release);
    for (const RenderedPool &pool : rendering.pools)
        findings += pool.hosted ? checkKubeletsOfNodePool(*pool.hosted, release) : Findings();
    findings += checkDisruptionPolicy(cluster) + rendering.nodes.findings;
    findings += checkKubeletStart(rendering) + findMissedNodes(cluster, rendering);
    return mistakes;
}

ObjectMistakes findObjectMistakes(const ClusterReader &cluster, const Release &release)
{
    return {checkImageSources(cluster) + checkOperatorGroups(cluster) + checkMonitoringConfigs(cluster, release.version)
            + checkHostedNetworks(cluster) + checkRoleGroups(cluster)};
}

} // namespace slipway
