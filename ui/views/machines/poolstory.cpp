#include "views/machines/poolstory.h"

#include "design/sections.h"
#include "ignition/unitfile.h"
#include "impact/wording.h"
#include "machineconfig/nodefiles.h"
#include "machineconfig/provenance.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

struct PoolStory {
    Q_DECLARE_TR_FUNCTIONS(PoolStory)
};

/// Such as "2 files" and "1 unit".
QStringList countsOfPaths(const QStringList &paths)
{
    const qsizetype units =
        std::ranges::count_if(paths, [](const QString &path) { return path.startsWith(unitPath({})); });
    QStringList counts;
    if (paths.size() > units)
        counts.append(counted(paths.size() - units, u"file"));
    if (units > 0)
        counts.append(counted(units, u"unit"));
    return counts;
}

QString describeDifference(const PoolDifference &difference)
{
    QStringList parts = countsOfPaths(difference.paths);
    for (const QString &field : difference.fields)
        parts.append(field == u"kernelArguments" ? PoolStory::tr("its kernel arguments") : field);
    return listed(parts, 4);
}

QString describeOwnParts(const RenderedPool &pool, const Cluster &cluster)
{
    const auto isOwn = [&](const Writer &writer) {
        return !writer.isShadowed && !writer.place.file.isEmpty() && !cluster.sources->isDumpFile(writer.place.file);
    };
    QStringList paths = pool.origins.keys();
    paths.removeIf([&](const QString &path) { return std::ranges::none_of(writersOfPath(pool, path), isOwn); });
    QStringList parts = countsOfPaths(paths);
    if (const qsizetype arguments = std::ranges::count_if(writersOfKernelArguments(pool), isOwn); arguments > 0)
        parts.append(counted(arguments, u"kernel argument"));
    if (const QString kernel = pool.spec["kernelType"].toString(); !kernel.isEmpty() && kernel != u"default")
        parts.append(PoolStory::tr("the %1 kernel").arg(kernel));
    return listed(parts);
}

QString describeContents(const RenderedPool &pool, const Review &review)
{
    const std::optional<qint64> nodes = nodeCountOf(pool, review);
    QStringList facts;
    if (nodes)
        facts.append(*nodes == 0 ? PoolStory::tr("no nodes") : counted(*nodes, u"node"));
    if (pool.pool.nodePool && pool.hosted)
        facts.append(PoolStory::tr("release %1").arg(pool.hosted->release.toString()));
    const QString who = facts.isEmpty() ? pool.pool.name : phrase(u"%1 (%2)", pool.pool.name, facts.join(u", "));
    const QString own = describeOwnParts(pool, *review.cluster);
    return own.isEmpty() ? PoolStory::tr("%1 gets nothing from your manifests.").arg(who)
                         : PoolStory::tr("%1 gets %2 from your manifests.").arg(who, own);
}

QString describeChange(const QString &pool, const QString &difference, const Results &results)
{
    const QString baseline = results.baselineName().isEmpty() ? PoolStory::tr("the last save") : results.baselineName();
    const PoolImpact *impact = results.isRollout() ? results.change->impact.pool(pool) : nullptr;
    return impact
        ? PoolStory::tr("%1 differs from %2 in %3: %4.").arg(pool, baseline, difference, describeOutcome(*impact))
        : PoolStory::tr("%1 differs from %2 in %3.").arg(pool, baseline, difference);
}

} // namespace

QString storyOf(const RenderedPool &pool, const RenderedPool *other, MachineSubject::Against against,
                const Results &results)
{
    const QString &name = pool.pool.name;
    if (!pool.isRendered())
        return PoolStory::tr("%1 is not rendered.").arg(name);
    if (!other || !other->isRendered())
        return describeContents(pool, *results.shown);
    const QString difference = describeDifference(differenceBetween(*other, pool));
    if (against == MachineSubject::Against::Pool) {
        return difference.isEmpty()
            ? PoolStory::tr("%1 gets the same as %2.").arg(name, other->pool.name)
            : PoolStory::tr("%1 differs from %2 in %3.").arg(name, other->pool.name, difference);
    }
    if (difference.isEmpty())
        return describeContents(pool, *results.shown);
    if (against == MachineSubject::Against::Bootstrap)
        return PoolStory::tr("At bootstrap, %1 differs in %2.").arg(name, difference);
    return describeChange(name, difference, results);
}

QString describeRenderedName(const RenderedPool &pool)
{
    if (!pool.isRendered())
        return {};
    if (pool.isExact)
        return PoolStory::tr("The cluster will name it %1.").arg(pool.renderedName.get());
    return PoolStory::tr("%1\n\n%2, so the cluster's name will differ. File > Attach Cluster Dump brings its templates "
                         "and images.")
        .arg(pool.renderedName.get(), pool.whyNotExact);
}

} // namespace slipway
