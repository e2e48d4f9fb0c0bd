#include "upgrade/stages.h"

#include "cluster/whatif.h"
#include "machineconfig/dump.h"
#include "release/changefacts.h"

#include <algorithm>

namespace slipway {
namespace {

/// The manifest as a dump of the cluster would have it.
ObjectPtr asOperatorsOwn(const Value &manifest)
{
    return std::make_shared<const Object>(
        withValueAt(manifest, {"metadata", "annotations", annotations::generatedBy}, "upgrade"), QString());
}

/// The generated configs that outlive the release which made them.
Objects survivorsOf(const RenderedCluster &stage)
{
    Objects survivors;
    // HyperShift renders a NodePool from nothing for each release.
    if (!stage.cluster->nodePools.isEmpty())
        return survivors;
    for (const MachineConfigPtr &config : stage.rendering.configs) {
        const QString role = config->labels()[labels::role].toString();
        if (config->maker != MachineConfig::Maker::Generator)
            continue;
        if (std::ranges::contains(upgradeGuardNames(role), config->name))
            survivors.append(asOperatorsOwn(config->manifest.value()));
        // Only the kernel arguments of this config stay. A dumped copy also gives the latency profile.
        if (config->name == phrase(u"97-%1-generated-kubelet", role)) {
            const ObjectPtr dumped = stage.cluster->find(kinds::machineConfig, config->name);
            survivors.append(
                asOperatorsOwn(withValueAt(dumped ? dumped->value : machineConfigManifest(config->name, role, {}),
                                           {"spec", "kernelArguments"}, config->spec()["kernelArguments"])));
        }
    }
    return survivors;
}

/// A cluster cannot upgrade while it uses cgroup v1, so this assumes that it has moved to v2 first.
RenderedCluster onCgroupV2(const RenderedCluster &stage)
{
    const Field setting = cgroupV1Setting(*stage.cluster);
    if (!setting->exists())
        return stage;
    Object config = *stage.cluster->singleton(kinds::nodeConfig);
    config.value = withValueAt(config.value, setting.path(), "v2");
    return renderedOf(suppose(*stage.cluster, {.applied = {std::make_shared<const Object>(config)}}), {},
                      &stage.rendering);
}

} // namespace

RenderedCluster nextStage(const RenderedCluster &stage, Version release)
{
    const RenderedCluster ready = onCgroupV2(stage);
    QStringList deleted;
    for (const QString &pattern : changeFacts(release).arrival.deletedConfigs) {
        for (const QString &pool : ready.rendering.poolNames())
            deleted.append(QString(pattern).replace(u"POOL"_s, pool));
    }
    const auto isDeleted = [&](const Object &object) {
        return object.is(kinds::machineConfig) && deleted.contains(object.name);
    };
    return renderedOf(
        suppose(*ready.cluster,
                {.release = release, .movesNodePools = true, .applied = survivorsOf(ready), .removes = isDeleted}));
}

Field cgroupV1Setting(const Cluster &cluster)
{
    const ObjectPtr config = cluster.singleton(kinds::nodeConfig);
    return config && config->value["spec"]["cgroupMode"].utf8() == "v1" ? config->spec()["cgroupMode"] : Field();
}

} // namespace slipway
