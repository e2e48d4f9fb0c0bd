#include "rendered.h"

#include "machineconfig/drift.h"
#include "machineconfig/generators/generators.h"

#include <algorithm>

namespace slipway {
namespace {

Result<QList<Kind>> ignoredKinds(const QStringList &names)
{
    const QList<Kind> read = renderedKinds();
    QStringList known;
    for (const Kind kind : read)
        known.append(toText(kind.name));
    known.removeDuplicates();
    QList<Kind> ignored;
    for (const QString &name : names) {
        if (!known.contains(name))
            return failure(u"Bootstrap reads no kind %1. Use %2.", quoted(name), alternatives(known));
        std::ranges::copy_if(read, std::back_inserter(ignored), [&](Kind kind) { return toText(kind.name) == name; });
    }
    return ignored;
}

Value::Members driftAsJson(const Drift &drift)
{
    Value::Items pools;
    for (const PoolDrift &pool : drift.pools) {
        pools.append(Value::map({{"name", nameInJson(pool.name, drift.bootstrap)},
                                 {"matches", pool.matches()},
                                 {"bootstrapName", textOrNull(pool.bootstrapName.get())},
                                 {"clusterName", textOrNull(pool.clusterName.get())},
                                 {"files", Value::strings(pool.difference.paths)},
                                 {"fields", Value::strings(pool.difference.fields)},
                                 {"causes", Value::strings(pool.causes)}}));
    }
    return {{"pools", Value::list(pools)}};
}

void printDrift(const Terminal &out, const Drift &drift)
{
    const auto nameCell = [](const QString &name) {
        return name.isEmpty() ? Cell{u"not rendered"_s, Ink::Red} : Cell{name};
    };
    QList<Row> rows;
    for (const PoolDrift &pool : drift.pools)
        rows.append({{pool.name, Ink::Bold},
                     pool.matches() ? Cell{u"same"_s, Ink::Green} : Cell{u"differ"_s, Ink::Yellow},
                     nameCell(pool.bootstrapName.get()),
                     nameCell(pool.clusterName.get())});
    out.table({u"POOL"_s, u"NAMES"_s, u"BOOTSTRAP"_s, u"CLUSTER"_s}, rows);
    out.line({{u"\nAn install can also drift for reasons that no manifest shows:"_s, Ink::Dim}});
    for (const QString &cause : unseenCausesOfDrift())
        out.line({{u"  - "_s + cause, Ink::Dim}});
}

Outcome runDrift(const Invocation &invocation)
{
    const auto ignored = ignoredKinds(invocation.arguments.values(u"bootstrap-ignores"_s));
    if (!ignored)
        return std::unexpected(ignored.error());
    return renderCluster(invocation).transform([&](const RenderedCluster &result) {
        const Drift drift =
            findDrift(*result.cluster, result.release, result.gates, result.rendering, {.ignoredKinds = *ignored});
        return deliver(invocation, *result.cluster, result.release,
                       {
                           .findings = result.findings() + finishFindings(drift.findings, *result.cluster),
                           .json = [&] { return driftAsJson(drift); },
                           .text = [&](const Terminal &out) { printDrift(out, drift); },
                       });
    });
}

} // namespace

Command driftCommand()
{
    return {u"drift"_s,
            u"Check that an install and the cluster render the same"_s,
            {{u"bootstrap-ignores"_s,
              u"render bootstrap as if it did not read this kind, as old releases did; repeatable"_s, u"KIND"_s}},
            {u"drift manifests"_s, u"drift manifests --bootstrap-ignores FeatureGate"_s},
            runDrift};
}

} // namespace slipway
