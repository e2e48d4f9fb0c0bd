#include "machineconfig/rendering.h"

#include "document/fix.h"
#include "machineconfig/generators/collection.h"
#include "machineconfig/generators/generators.h"
#include "machineconfig/merging.h"
#include "machineconfig/nodepoolrendering.h"
#include "parallel/parallel.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

using Maker = MachineConfig::Maker;

void noteUnmodelledInputs(Generation &generation)
{
    for (const Kind kind : unmodelledKinds()) {
        for (const ObjectPtr &object : generation.all(kind)) {
            if (kind.group != groups::config || !object->value["spec"].isZero())
                generation.markInexact(generation.poolNames(), object->place(),
                                       phrase(u"Slipway does not model what a %1 adds", object->kind));
        }
    }
    for (const Pool &pool : std::as_const(generation.pools)) {
        if (const Field stream = pool.manifest["spec"]["osImageStream"]; !stream->isZero())
            generation.markInexact({pool.name}, stream.place(), u"Slipway does not model OS image streams"_s);
    }
}

/// Every pool looks at every config's labels, so they are looked up once.
struct LabelledConfig {
    MachineConfigPtr config;
    Value labels;
};

/// Sorts by name. A pin that a draft honours is sorted as if its prefix were 99.
QList<LabelledConfig> inMergeOrder(QList<MachineConfigPtr> sortedConfigs, const Generation &generation)
{
    QHash<QString, QString> honoured;
    for (const DraftDefault &draft : generation.drafts) {
        for (const QString &pool : draft.pin &&draft.pin->isHonoured ? generation.poolNames() : QStringList())
            honoured.insert(phrase(u"50-%1-%2", pool, draft.pin->name), phrase(u"99-%1-%2", pool, draft.pin->name));
    }
    if (!honoured.isEmpty())
        std::ranges::stable_sort(sortedConfigs, {}, [&](const MachineConfigPtr &config) {
            return honoured.value(config->name, config->name);
        });
    QList<LabelledConfig> ordered;
    for (const MachineConfigPtr &config : std::as_const(sortedConfigs))
        ordered.append({config, config->labels()});
    return ordered;
}

/// The configs of the role worker come first, then all others.
QList<MachineConfigPtr> sourcesOf(const Pool &pool, const QList<LabelledConfig> &sortedConfigs, Findings &findings)
{
    const Field field = pool.manifest["spec"]["machineConfigSelector"];
    const auto selector = Selector::parse(field.value());
    QList<MachineConfigPtr> sources;
    for (const auto &[config, labels] : sortedConfigs) {
        if (selector && !selector->isEmpty() && selector->matches(labels))
            sources.append(config);
    }
    std::ranges::stable_partition(sources,
                                  [](const auto &config) { return config->labels()[labels::role].utf8() == "worker"; });
    if (sources.isEmpty()) {
        const QString cause = [&]() -> QString {
            if (!selector)
                return selector.error();
            if (selector->isEmpty())
                return u"its selector is missing or empty"_s;
            return u"none has the labels "_s + selector->toString();
        }();
        findings.append({Rule::PoolSelectsNothing, field.place(),
                         phrase(u"The pool %1 selects no MachineConfig: %2. Select the role %3.", pool.name, cause,
                                pool.isCustom() ? u"worker and the role "_s + pool.name : pool.name)});
    }
    return sources;
}

QString whyNotExact(const RenderedPool &rendered, const Generation &generation)
{
    const auto isStandIn = [](const MachineConfigPtr &source) { return source->maker == Maker::StandIn; };
    const auto hasOwnStreams = [](const MachineConfigPtr &source) {
        return source->object && source->object->hasOwnGzipStreams;
    };
    if (std::ranges::any_of(rendered.sources, isStandIn)
        || !generation.dump.hasTemplatesFor(rendered.pool.templateRole()))
        return u"Slipway uses stand-ins for the cluster's own templates"_s;
    if (generation.dump.osImages.base.isEmpty())
        return u"The workspace does not say which OS images the cluster has"_s;
    if (std::ranges::any_of(rendered.sources, hasOwnStreams))
        return u"Slipway compressed a Butane file itself"_s;
    if (std::ranges::any_of(generation.drafts,
                            [&](const DraftDefault &draft) { return draft.appliesTo(rendered.pool); }))
        return u"A draft changes the kubelet's defaults"_s;
    // A custom pool also inherits what is inexact in the configs of the roles that it selects.
    for (const MachineConfigPtr &source : rendered.sources) {
        if (generation.inexactConfigs.contains(source->name))
            return generation.inexactConfigs[source->name];
    }
    return generation.inexactPools.value(rendered.pool.name);
}

Finding noPoolFinding(const MachineConfig &config, QStringList roles)
{
    constexpr qsizetype mostOffered = 6;
    const Field role = config.manifest["metadata"]["labels"][labels::role];
    const QString cause = role->exists() ? phrase(u"No pool selects the role %1", quoted(role->toString()))
                                         : phrase(u"It lacks the label %1", labels::role);
    const Finding finding(Rule::MachineConfigNoPool, role.place(),
                          phrase(u"%1, so this reaches no node. Use the role %2, or add a pool.", cause,
                                 alternatives(roles.mid(0, mostOffered))));

    const QString nearest = nearestName(role->toString(), roles);
    std::ranges::stable_partition(roles, [&](const QString &each) {
        return nearest.isEmpty() ? config.object->name.contains(each) : each == nearest;
    });
    const Value choices = Value::strings(roles.mid(0, mostOffered));
    return finding.withFix(makeFix(Fix::SetField{role.path(), choices.items(), u"the role"_s}));
}

Findings findingsAboutConfigs(const Rendering &rendering)
{
    QSet<const MachineConfig *> selected;
    for (const RenderedPool &pool : rendering.pools) {
        for (const MachineConfigPtr &source : pool.sources)
            selected.insert(source.get());
    }

    Findings findings;
    for (const MachineConfigPtr &config : rendering.configs) {
        if (selected.contains(config.get())) {
            findings += config->findings;
        } else if (config->object) {
            findings.append(noPoolFinding(*config, rendering.roles()));
        }
    }
    return findings;
}

bool selectSameNodes(const RenderedPool &one, const RenderedPool &other)
{
    const auto selectorOf = [](const Pool &pool) { return pool.manifest.value()["spec"]["nodeSelector"]; };
    return one.pool.name == other.pool.name && one.pool.nodePool == other.pool.nodePool
        && selectorOf(one.pool) == selectorOf(other.pool);
}

} // namespace

const RenderedPool *Rendering::pool(QStringView name) const
{
    const auto found = std::ranges::find(pools, name, [](const RenderedPool &each) { return each.pool.name; });
    return found == pools.end() ? nullptr : &*found;
}

QStringList Rendering::poolNames() const
{
    QStringList names;
    for (const RenderedPool &each : pools)
        names.append(each.pool.name);
    return names;
}

QStringList Rendering::roles() const
{
    const QStringList names = poolNames();
    return names.contains(u"worker") ? names : QStringList{u"worker"_s} + names;
}

NodePlacement Rendering::placementOf(const Objects &otherNodes) const
{
    if (otherNodes == nodes.all)
        return nodes;
    QList<Pool> written;
    std::ranges::transform(pools, std::back_inserter(written), &RenderedPool::pool);
    return placeNodes(otherNodes, written);
}

Rendering renderConfigs(const ClusterReader &cluster, const Release &release, const Gates &gates,
                        const RenderOptions &options, const Rendering *previous)
{
    return cluster.topology() == Topology::Hosted
        ? renderNodePools(cluster, release, gates, options, previous)
        : renderMachineConfigPools(cluster, release, gates, options, previous);
}

Rendering renderMachineConfigPools(const ClusterReader &cluster, const Release &release, const Gates &gates,
                                   const RenderOptions &options, const Rendering *previous)
{
    // The configs of a whole hosted cluster may be of several releases.
    if (previous && (previous->release != release.version || previous->pools.value(0).hosted))
        previous = nullptr;
    Generation generation(cluster, release, gates, options, previous);
    if (cluster.topology() == Topology::Hosted)
        generation.pools.removeIf([](const Pool &pool) { return pool.name != u"worker"; });
    for (const Generator *generator : allGenerators())
        generator->run(generation);
    noteUnmodelledInputs(generation);

    Rendering rendering{
        .release = release.version, .configs = collectConfigs(generation), .findings = generation.findings};
    const QList<LabelledConfig> ordered = inMergeOrder(rendering.configs, generation);
    for (const Pool &pool : std::as_const(generation.pools))
        rendering.pools.append({.pool = pool,
                                .sources = sourcesOf(pool, ordered, rendering.findings),
                                .tuning = generation.tunings.value(pool.name)});
    rendering.findings += findingsAboutConfigs(rendering);

    const MergeSettings settings{release, generation.dump.osImages, options.mode};
    const auto merged = mapInParallel(rendering.pools, [&](const RenderedPool &pool) {
        return generation.stoppedPools.contains(pool.pool.name)
            ? MergedPool()
            : mergePool(pool, settings, previous ? previous->pool(pool.pool.name) : nullptr);
    });
    // Bootstrap is one program, and its first error ends it.
    const auto hasBadField = [](const MachineConfigPtr &config) {
        return std::ranges::contains(config->findings, Rule::MachineConfigFieldType, &Finding::rule);
    };
    const bool rendersNone = options.mode == Mode::Bootstrap
        && (std::ranges::any_of(merged, [](const MergedPool &pool) { return !pool.spec.exists(); })
            || std::ranges::any_of(rendering.configs, hasBadField));
    for (qsizetype index = 0; index < merged.size(); ++index) {
        RenderedPool &pool = rendering.pools[index];
        rendering.findings += merged[index].findings;
        if (rendersNone || !merged[index].spec.exists())
            continue;
        pool.spec = merged[index].spec;
        pool.renderedName = merged[index].name;
        pool.origins = merged[index].origins;
        pool.filledFrom = valuesThatCount(pool, generation.filledFrom);
        pool.whyNotExact = whyNotExact(pool, generation);
        pool.isExact = pool.whyNotExact.isEmpty();
    }
    for (const MachineConfigPtr &config : std::as_const(rendering.configs)) {
        if (options.mode == Mode::Bootstrap && hasBadField(config))
            rendering.findings += config->findings;
    }
    rendering.findings = withoutRepeats(rendering.findings);
    return rendering;
}

Rendering withNodesOf(const ClusterReader &cluster, Rendering rendering, const Rendering *previous)
{
    if (previous && std::ranges::equal(rendering.pools, previous->pools, selectSameNodes))
        rendering.nodes = previous->nodes;
    rendering.nodes = rendering.placementOf(cluster.all(kinds::node));
    return rendering;
}

Rendering render(const ClusterReader &cluster, const Release &release, const Gates &gates, const RenderOptions &options,
                 const Rendering *previous)
{
    Rendering rendering = renderConfigs(cluster, release, gates, options, previous);
    return options.mode == Mode::Cluster ? withNodesOf(cluster, std::move(rendering)) : rendering;
}

Findings findMissingSources(const Rendering &rendering)
{
    Findings findings;
    for (const RenderedPool &rendered : rendering.pools) {
        const Field recorded = rendered.pool.manifest["spec"]["configuration"]["source"];
        QStringList missing;
        for (const Value &source : recorded->items()) {
            if (!std::ranges::contains(rendered.sources, source["name"].toString(), &MachineConfig::name))
                missing.append(source["name"].toString());
        }
        if (!missing.isEmpty()) {
            findings.append({Rule::PoolSourceMissing, recorded.place(),
                             phrase(u"The nodes of %1 also run %2, which the workspace lacks, so this is not their "
                                    u"config. Add the output of \"oc get mc -o yaml\".",
                                    rendered.pool.name, listed(missing, 20))});
        }
    }
    return findings;
}

} // namespace slipway
