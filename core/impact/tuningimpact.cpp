// Follows cluster-node-tuning-operator: syncMachineConfig and pruneMachineConfigs in pkg/operator/controller.go.
#include "impact/tuningimpact.h"

#include "cluster/whatif.h"
#include "tuning/pooltuning.h"

#include <algorithm>

namespace slipway {

ClusterPtr withoutDeletedProfiles(const ClusterPtr &after, const Cluster &before)
{
    // A dump of MachineConfigs alone has neither the profile nor the KubeletConfig through which they are owned.
    QSet<QString> names;
    for (const ObjectPtr &profile : after->hasDump() ? before.all(kinds::performanceProfile) : Objects()) {
        if (profile->isOwn() && !after->find(profile->id))
            names << machineConfigNameOf(profile->name) << kubeletConfigNameOf(profile->name);
    }
    const auto isLeftOver = [&](const Object &object) {
        const Value owner = object.value["metadata"]["ownerReferences"].items().value(0);
        return object.origin == Object::Origin::Dump && object.group == groups::machineConfiguration
            && !object.is(kinds::machineConfigPool)
            && (names.contains(object.name) || names.contains(owner["name"].toString()));
    };
    return names.isEmpty() ? after : suppose(*after, {.removes = isLeftOver});
}

ClusterPtr withTunedConfigsSettled(const Rendering &before, const RenderedCluster &after)
{
    WhatIf settled;
    QSet<ObjectId> deleted;
    for (const RenderedPool &was : before.pools) {
        const RenderedPool *is = after.rendering.pool(was.pool.name);
        if (!is || is->hosted || !was.tuning || !was.tuning->isRecommendedFor)
            continue;
        const QString name = tunedConfigNameOf(was.pool.name);
        const auto config = std::ranges::find(was.sources, name, &MachineConfig::name);
        if (!is->tuning || !is->tuning->isRecommendedFor) {
            if (const ObjectPtr left = after.cluster->find(kinds::machineConfig, name); left && !left->isOwn())
                deleted.insert(left->id);
        } else if (!is->tuning->isApplied && config != was.sources.end() && !(*config)->object) {
            settled.applied.append(
                std::make_shared<const Object>((*config)->manifest.value(), QString(), Object::Origin::Dump));
        }
    }
    settled.removes = [&](const Object &object) { return deleted.contains(object.id); };
    return settled.applied.isEmpty() && deleted.isEmpty() ? after.cluster : suppose(*after.cluster, settled);
}

Findings findChangesOnOtherProcessors(const Rendering &before, const Rendering &after)
{
    Findings findings;
    for (const RenderedPool &is : after.pools) {
        const RenderedPool *was = before.pool(is.pool.name);
        if (!was || !was->tuning || !is.tuning || was->spec != is.spec || is.tuning->line.doubt)
            continue;
        QStringList others;
        for (const auto &[processor, line] : is.tuning->onOtherProcessors.asKeyValueRange()) {
            if (was->tuning->onOtherProcessors.value(processor, line) != line)
                others.append(describeProcessor(processor));
        }
        if (!others.isEmpty()) {
            findings.append(
                {Rule::ProfileNotModelled, is.tuning->winner.place,
                 phrase(u"The nodes of %1 reboot if they are %2. Slipway assumes %3, where they do not. Set "
                        u"processor in slipway.yaml.",
                        is.pool.name, alternatives(others), describeProcessor(is.tuning->hardware.processor))});
        }
    }
    return findings;
}

QStringList hardwareAssumptionsOf(const Rendering &rendering)
{
    QStringList sentences;
    for (const RenderedPool &pool : rendering.pools) {
        if (!pool.tuning || !pool.tuning->restsOnHardware())
            continue;
        const Hardware &hardware = pool.tuning->hardware;
        const bool isAssumed = hardware.processorFrom == Evidence::Assumed;
        sentences.append(phrase(u"The kernel arguments of %1 are for %2.%3", pool.pool.name, hardware.describe(),
                                isAssumed ? " The key processor in slipway.yaml chooses another." : ""));
    }
    return sentences;
}

} // namespace slipway
