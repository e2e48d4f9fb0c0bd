#include "machineconfig/drift.h"

#include "machineconfig/provenance.h"
#include "parallel/parallel.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace slipway {
namespace {

using Configs = QList<MachineConfigPtr>;

struct Cause {
    QString text;
    Place place;
};

struct Comparison {
    const ClusterReader &cluster;
    const RenderOptions &options;
    const RenderedPool &bootstrap;
    const RenderedPool &running;
};

QHash<QString, Configs> groupedByName(const Configs &sources)
{
    QHash<QString, Configs> groups;
    for (const MachineConfigPtr &source : sources)
        groups[source->name].append(source);
    return groups;
}

Cause ignoredKinds(const Comparison &comparison)
{
    QStringList names;
    for (const Kind kind : comparison.options.ignoredKinds)
        names.append(toText(kind.name));
    const ObjectPtr first = comparison.cluster.last(comparison.options.ignoredKinds.first());
    return {phrase(u"Bootstrap did not read the %1, and the cluster does.", listed(names)),
            first ? first->place() : Place()};
}

/// Why one MachineConfig differs between bootstrap and the cluster.
std::optional<Cause> causeFor(const QString &name, const Configs &atInstall, const Configs &inCluster,
                              const Comparison &comparison)
{
    const auto isUsers = [](const MachineConfigPtr &source) { return source->maker == MachineConfig::Maker::User; };
    if (atInstall.size() == 1 && inCluster.size() == 1 && atInstall[0]->spec() == inCluster[0]->spec())
        return std::nullopt;

    if (atInstall.size() > 1 && std::ranges::all_of(atInstall, isUsers))
        return Cause{
            phrase(u"%1 is there twice: bootstrap merges both, and the cluster keeps the last. Remove one.", name),
            placeOf(*atInstall.last())};
    if (std::ranges::any_of(atInstall, isUsers))
        return Cause{
            phrase(u"The operator owns the name %1: bootstrap merges your config, and the cluster %2 it. Rename it.",
                   name, inCluster.isEmpty() ? "deletes" : "replaces"),
            placeOf(*atInstall.first())};

    const ObjectPtr image = comparison.cluster.last(kinds::imageConfig);
    const bool isCustom = comparison.running.pool.isCustom();
    if (name.endsWith(u"-generated-registries") && image && image->name != u"cluster")
        return Cause{phrase(u"Bootstrap takes %1, and the cluster only an Image config named cluster. Rename it.",
                            image->title()),
                     image->place()};
    if (name.endsWith(u"-generated-registries") && inCluster.isEmpty() && isCustom)
        return atInstall.first()->ignition["storage"].exists()
            ? std::optional(Cause{u"Only bootstrap gives a custom pool a registries config of its own."_s, {}})
            : std::nullopt;
    if (atInstall.isEmpty() || inCluster.isEmpty())
        return std::nullopt;
    if (name.startsWith(u"97-") && atInstall[0]->spec()["kernelArguments"] != inCluster[0]->spec()["kernelArguments"])
        return Cause{isCustom ? u"Only bootstrap repeats the cgroup arguments for a custom pool."_s
                              : u"The dumped cluster keeps kernel arguments that a new install would not get."_s,
                     {}};
    const auto cpuPolicy = [](const Configs &configs) { return configs[0]->kubeletConf.values["cpuManagerPolicy"]; };
    if (name.startsWith(u"50-performance-") || cpuPolicy(atInstall) != cpuPolicy(inCluster))
        return Cause{u"Bootstrap ignores a profile's shared CPUs and DRA mode. Add them after the install."_s,
                     placeOf(*inCluster[0])};
    const Place protection = inCluster[0]->causes.value(kubeletKeyCause(u"protectKernelDefaults"_s));
    if (!protection.file.isEmpty() && comparison.options.ignoredKinds.isEmpty())
        return Cause{
            u"Bootstrap misses \"protectKernelDefaults\": false in a JSON manifest. Write the KubeletConfig as YAML."_s,
            protection};
    return std::nullopt;
}

QList<Cause> causesOf(const Comparison &comparison)
{
    QList<Cause> causes;
    if (!comparison.options.ignoredKinds.isEmpty())
        causes.append(ignoredKinds(comparison));
    QHash<QString, Configs> atInstall = groupedByName(comparison.bootstrap.sources);
    QHash<QString, Configs> inCluster = groupedByName(comparison.running.sources);
    QSet<QString> said;
    for (const MachineConfigPtr &source : comparison.bootstrap.sources + comparison.running.sources) {
        const QString &name = source->name;
        if (!atInstall.contains(name) && !inCluster.contains(name))
            continue;
        if (const auto cause = causeFor(name, atInstall.take(name), inCluster.take(name), comparison);
            cause && !said.contains(cause->text)) {
            said.insert(cause->text);
            causes.append(*cause);
        }
    }
    return causes;
}

Finding driftFinding(const Pool &pool, const PoolDrift &drift, const QList<Cause> &causes)
{
    Place place = pool.manifest.place();
    if (const auto written =
            std::ranges::find_if(causes, [](const Cause &cause) { return !cause.place.file.isEmpty(); });
        written != causes.end())
        place = {written->place.file, written->place.position, place.object, {}};
    const QString effect = pool.isCustom()
        ? u"No node boots from a custom pool's bootstrap config, so this does no harm."_s
        : phrase(u"The install would stop at \"%1 not found\".", drift.bootstrapName.get());
    const Finding finding(Rule::BootstrapDrift, place,
                          phrase(u"Bootstrap and the cluster render %1 differently, in %2. %3", pool.name,
                                 listed(drift.difference.paths + drift.difference.fields, 4),
                                 (QStringList{effect} + drift.causes).join(u' ')));
    return pool.isCustom() ? finding.as(Severity::Warning) : finding;
}

std::optional<PoolDifference> knownDifference(const PoolDrift &pool, const Drift *previous)
{
    for (const PoolDrift &known : previous ? previous->pools : QList<PoolDrift>()) {
        if (known.name == pool.name && known.specs == pool.specs)
            return known.difference;
    }
    return std::nullopt;
}

std::pair<PoolDrift, Findings> compareModes(const Comparison &comparison, const Drift *previous)
{
    const RenderedPool &atInstall = comparison.bootstrap;
    const RenderedPool &inCluster = comparison.running;
    PoolDrift pool{
        inCluster.pool.name, atInstall.renderedName, inCluster.renderedName, {atInstall.spec, inCluster.spec}};
    if (!atInstall.isRendered() || !inCluster.isRendered() || pool.matches())
        return {pool, {}};
    const QList<Cause> causes = causesOf(comparison);
    const auto known = knownDifference(pool, previous);
    pool.difference = known ? *known : differenceBetween(atInstall, inCluster);
    std::ranges::transform(causes, std::back_inserter(pool.causes), &Cause::text);
    return {pool, {driftFinding(inCluster.pool, pool, causes)}};
}

} // namespace

Drift findDrift(const ClusterReader &cluster, const Release &release, const Gates &gates, const Rendering &running,
                RenderOptions options, const Drift *previous)
{
    options.mode = Mode::Bootstrap;
    const Rendering &similar = previous && !previous->pools.isEmpty() ? previous->bootstrap : running;
    return driftBetween(cluster, render(cluster, release, gates, options, &similar), running, options, previous);
}

Drift driftBetween(const ClusterReader &cluster, const Rendering &bootstrap, const Rendering &running,
                   const RenderOptions &options, const Drift *previous)
{
    Drift drift{.bootstrap = bootstrap};
    drift.findings = drift.bootstrap.findings;
    const RenderedPool unrendered;
    const auto compare = [&](const RenderedPool &inCluster) {
        const RenderedPool *atInstall = drift.bootstrap.pool(inCluster.pool.name);
        return compareModes({cluster, options, atInstall ? *atInstall : unrendered, inCluster}, previous);
    };
    for (const auto &[pool, findings] : mapInParallel(running.pools, compare)) {
        drift.pools.append(pool);
        drift.findings += asBlockers(findings);
    }
    return drift;
}

QStringList unseenCausesOfDrift()
{
    return {
        u"a ControllerConfig that differs between the two runs (proxy, cloud config, CA bundle, images)"_s,
        u"an object that changes while the install runs"_s,
        u"a manifest that bootstrap takes but the API server refuses"_s,
        u"a file with several documents, or a List (an export writes one object to a file)"_s,
    };
}

} // namespace slipway
