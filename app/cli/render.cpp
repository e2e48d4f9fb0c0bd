#include "rendered.h"

#include "parallel/parallel.h"

#include "machineconfig/provenance.h"
#include "tuning/pooltuning.h"

namespace slipway {
namespace {

Value tuningAsJson(const PoolTuning &tuning)
{
    const Hardware &hardware = tuning.hardware;
    return Value::map({{"profile", tuning.winner.profile},
                       {"tuned", tuning.winner.tuned},
                       {"loads", Value::strings(tuning.line.profiles)},
                       {"kernelArguments", Value::strings(tuning.line.toStrings())},
                       {"applied", tuning.isApplied},
                       {"unknown", tuning.line.doubt ? Value(tuning.line.doubt->why) : nullptr},
                       {"processor", processorName(hardware.processor)},
                       {"processorFrom", evidenceName(hardware.processorFrom)},
                       {"cpus", hardware.online ? Value(hardware.online->toString()) : nullptr},
                       {"cpusFrom", evidenceName(hardware.onlineFrom)}});
}

Value::Members renderingAsJson(const Rendering &rendering)
{
    Value::Items pools;
    for (const RenderedPool &pool : rendering.pools) {
        Value::Items sources;
        for (const MachineConfigPtr &source : pool.sources)
            sources.append(source->name);
        pools.append(Value::map({{"name", nameInJson(pool.pool.name, rendering)},
                                 {"nodePool", pool.pool.nodePool ? Value(pool.pool.nodePool->name) : Value()},
                                 {"release", pool.pool.nodePool ? Value(pool.hosted->release.toString()) : Value()},
                                 {"sources", Value::list(sources)},
                                 {"exact", pool.isExact},
                                 {"renderedName", textOrNull(pool.renderedName.get())},
                                 {"tuning", pool.tuning ? tuningAsJson(*pool.tuning) : Value()},
                                 {"spec", pool.isRendered() ? pool.spec : nullptr}}));
    }
    Value::Items generated;
    // Those of different NodePools have the same names.
    const RenderedPool &workers = rendering.workers();
    for (const MachineConfigPtr &config : workers.hosted ? workers.sources : rendering.configs) {
        if (config->isGenerated())
            generated.append(config->manifest.value());
    }
    return {{"pools", Value::list(pools)}, {"generated", Value::list(generated)}};
}

void printRendering(const Terminal &out, const Rendering &rendering)
{
    QStringList caveats;
    for (const RenderedPool &pool : rendering.pools) {
        if (&pool != &rendering.pools.first())
            out.line();
        const QString release = pool.pool.nodePool ? phrase(u" (%1)", pool.hosted->release.toString()) : QString();
        out.line({{phrase(u"%1%2  ", pool.pool.name, release), Ink::Bold},
                  pool.isRendered() ? Cell{pool.renderedName.get()} : Cell{u"not rendered"_s, Ink::Red},
                  pool.isExact ? Cell{u"  exact"_s, Ink::Green}
                               : Cell{pool.isRendered() ? u"  not exact"_s : QString(), Ink::Dim}});
        QList<Row> rows;
        for (const MachineConfigPtr &source : pool.sources) {
            const bool isUsers = source->maker == MachineConfig::Maker::User;
            rows.append(
                {{u"  "_s + source->name},
                 {isUsers ? fileAndLine(placeOf(*source)) : describeOrigin(*source), isUsers ? Ink::Plain : Ink::Dim}});
        }
        out.table({{}, {}}, rows);
        if (pool.tuning)
            out.line({{u"  "_s + pool.tuning->describe(), Ink::Dim}});
        if (!pool.whyNotExact.isEmpty() && !caveats.contains(pool.whyNotExact))
            caveats.append(pool.whyNotExact);
    }
    if (!caveats.isEmpty())
        out.line({{phrase(u"\nNot exact: %1. A dump of \"oc get mc -o yaml\" as --cluster brings templates and images.",
                          caveats.join(u". ")),
                   Ink::Dim}});
}

Outcome runRender(const Invocation &invocation)
{
    return renderCluster(invocation, invocation.option(u"mode")).transform([&](const RenderedCluster &result) {
        Rendering shown = result.rendering;
        if (result.cluster->nodePool && !invocation.request.nodePool.isEmpty())
            shown.pools = {result.rendering.workers()};
        // Every pool's name is printed, so the names are hashed in parallel first.
        mapInParallel(shown.pools, [](const RenderedPool &pool) { return pool.renderedName.get(); });
        return deliver(invocation, *result.cluster, result.release,
                       {
                           .findings = result.findings(),
                           .json = [&] { return renderingAsJson(shown); },
                           .text = [&](const Terminal &out) { printRendering(out, shown); },
                       });
    });
}

} // namespace

Command renderCommand()
{
    return {u"render"_s,
            u"Show each pool's rendered MachineConfig and its sources"_s,
            {modeOption()},
            {u"render manifests"_s, u"render manifests --cluster machineconfigs.yaml -o json"_s,
             u"render manifests --mode bootstrap"_s},
            runRender};
}

} // namespace slipway
