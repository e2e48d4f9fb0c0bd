#include "upgrade/stages.h"

#include "machineconfig/dump.h"
#include "release/changefacts.h"
#include "workspace/variants.h"

#include <algorithm>

namespace slipway {
namespace {

/// As a dump of the cluster would have it.
ObjectPtr asOperatorsOwn(const Value &manifest)
{
    return std::make_shared<const Object>(
        withValueAt(manifest, {"metadata", "annotations", annotations::generatedBy}, "upgrade"), QString());
}

/// The generated configs that outlive the release which made them.
Objects survivorsOf(const RenderedWorkspace &stage)
{
    Objects survivors;
    for (const MachineConfigPtr &config : stage.rendering.configs) {
        const QString role = config->labels()[labels::role].toString();
        if (config->maker != MachineConfig::Maker::Generator)
            continue;
        if (std::ranges::contains(upgradeGuardNames(role), config->name))
            survivors.append(asOperatorsOwn(config->manifest.value()));
        // Of this one only the kernel arguments stay. A dumped one also tells the latency profile.
        if (config->name == phrase(u"97-%1-generated-kubelet", role)) {
            const ObjectPtr dumped = stage.workspace->find(kinds::machineConfig, config->name);
            survivors.append(
                asOperatorsOwn(withValueAt(dumped ? dumped->value : machineConfigManifest(config->name, role, {}),
                                           {"spec", "kernelArguments"}, config->spec()["kernelArguments"])));
        }
    }
    return survivors;
}

/// No cluster leaves its release with cgroup v1, so it has moved to v2 there.
RenderedWorkspace onCgroupV2(const RenderedWorkspace &stage)
{
    const Field setting = cgroupV1Setting(*stage.workspace);
    if (!setting->exists())
        return stage;
    Object config = *stage.workspace->singleton(kinds::nodeConfig);
    config.value = withValueAt(config.value, setting.path(), "v2");
    return renderedOf(withApplied(*stage.workspace, {std::make_shared<const Object>(config)}), {}, &stage.rendering);
}

} // namespace

RenderedWorkspace nextStage(const RenderedWorkspace &stage, Version release)
{
    const RenderedWorkspace ready = onCgroupV2(stage);
    QStringList deleted;
    for (const QString &pattern : changeFacts(release).arrival.deletedConfigs) {
        for (const QString &pool : ready.rendering.poolNames())
            deleted.append(QString(pattern).replace(u"POOL"_s, pool));
    }
    const WorkspacePtr carried = withApplied(*ready.workspace, survivorsOf(ready));
    Objects objects = carried->index.copies();
    objects.removeIf(
        [&](const ObjectPtr &object) { return object->is(kinds::machineConfig) && deleted.contains(object->name); });
    return renderedOf(withRelease(*withObjects(*carried, objects), release));
}

Field cgroupV1Setting(const Workspace &workspace)
{
    const ObjectPtr config = workspace.singleton(kinds::nodeConfig);
    return config && config->value["spec"]["cgroupMode"].utf8() == "v1" ? config->spec()["cgroupMode"] : Field();
}

} // namespace slipway
