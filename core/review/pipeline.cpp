#include "review/pipeline.h"

#include "host/disk.h"
#include "impact/rollout.h"
#include "machineconfig/generators/generators.h"
#include "machineconfig/nodes.h"

#include <algorithm>
#include <set>

namespace slipway {
namespace {

using Maker = MachineConfig::Maker;

/// With more, sources are shown by kind.
constexpr qsizetype mostSourcesByName = 8;

/// The objects behind a config, by title. The empty title is the release.
QMap<QString, Place> sourcesBehind(const MachineConfig &config)
{
    if (config.maker == Maker::User)
        return {{config.manifest.place().object.title(), config.manifest.place()}};
    QMap<QString, Place> sources;
    for (const Place &cause : config.causes) {
        const QString title = cause.object.isNull() ? fileNameOf(cause.file) : cause.object.title();
        if (!cause.file.isEmpty() && (!sources.contains(title) || cause.position < sources[title].position))
            sources.insert(title, cause);
    }
    return sources.isEmpty() ? QMap<QString, Place>{{}} : sources;
}

QString titleOfConfig(const MachineConfig &config)
{
    if (config.maker == Maker::User)
        return u"As written"_s;
    const Generator *generator = generatorOf(config.name);
    return generator ? generator->title.toString() : u"Templates"_s;
}

class PipelineBuilder
{
public:
    explicit PipelineBuilder(const Review &review)
        : m_review(review)
        , m_placement(review.rendering.nodes)
    {
        QSet<QString> titles;
        for (const MachineConfigPtr &config : review.rendering.configs) {
            const QMap<QString, Place> sources = sourcesBehind(*config);
            titles += QSet<QString>(sources.keyBegin(), sources.keyEnd());
            m_sources.insert(config.get(), sources);
        }
        m_showsKinds = titles.size() > mostSourcesByName;
        for (const Finding &error : errorsOf(review.findings))
            m_faulty.insert(error.place.object);
    }

    Pipeline build()
    {
        for (const RenderedPool &pool : m_review.rendering.pools) {
            const qsizetype poolPart = addPool(pool);
            const qsizetype nodesPart = addNodes(pool.pool.name);
            for (const MachineConfigPtr &config : pool.sources) {
                const qsizetype configPart = addConfig(*config, pool.pool.name);
                const QMap<QString, Place> sources = m_sources.value(config.get());
                for (const auto &[title, place] : sources.asKeyValueRange())
                    m_routes.insert({addSource(title, place, pool.pool.name), configPart, poolPart, nodesPart});
            }
        }
        for (PipelinePart &part : m_parts)
            describe(part);
        return {m_parts, {m_routes.begin(), m_routes.end()}};
    }

private:
    /// Joins the part with the same key, if there is one.
    qsizetype add(const QString &key, const PipelinePart &part)
    {
        const qsizetype index = m_indexes.value({part.stage, key}, m_parts.size());
        if (index == m_parts.size()) {
            m_indexes.insert({part.stage, key}, index);
            m_parts.append(part);
        } else {
            m_parts[index].members += part.members;
            m_parts[index].hasError |= part.hasError;
            m_parts[index].isAssumed &= part.isAssumed;
        }
        return index;
    }

    qsizetype addSource(const QString &title, const Place &place, const QString &pool)
    {
        if (title.isEmpty())
            return add(title,
                       {.title = u"OpenShift "_s + m_review.release.version.toString(),
                        .detail = u"the release"_s,
                        .pool = pool,
                        .isAssumed = true});
        const QString kind = place.object.isNull() ? title : toText(place.object.kind().name);
        const QString &name = place.object.name();
        return add(m_showsKinds ? kind : title,
                   {.title = name.isEmpty() ? u"Settings"_s : kind,
                    .members = {name.isEmpty() ? title : name},
                    .place = place,
                    .pool = pool,
                    .hasError = !place.object.isNull() && m_faulty.contains(place.object)});
    }

    qsizetype addConfig(const MachineConfig &config, const QString &pool)
    {
        const QString title = titleOfConfig(config);
        return add(title,
                   {.stage = PipelineStage::Configs,
                    .title = title,
                    .members = {config.name},
                    .pool = pool,
                    .isAssumed = config.maker == Maker::StandIn});
    }

    qsizetype addPool(const RenderedPool &pool)
    {
        const QString state = pool.isRendered() ? counted(pool.sources.size(), u"source") : u"not rendered"_s;
        return add(pool.pool.name,
                   {.stage = PipelineStage::Pools,
                    .title = pool.pool.name,
                    .detail = pool.pool.nodePool ? phrase(u"%1 · %2", pool.hosted->release.toString(), state) : state,
                    .place = pool.pool.manifest.place(),
                    .pool = pool.pool.name,
                    .hasError = !pool.isRendered()});
    }

    qsizetype addNodes(const QString &pool)
    {
        PipelinePart part{
            .stage = PipelineStage::Nodes, .pool = pool, .isAssumed = m_review.kubelets.kubelets.isEmpty()};
        for (const ObjectPtr &node : m_placement.nodesByPool.value(pool)) {
            part.members.append(node->name);
            part.hasError |= m_faulty.contains(node->id);
        }
        const auto count = part.isAssumed ? plannedNodeCount(pool, *m_review.cluster) : part.members.size();
        part.title = count ? toText(*count) : u"?"_s;
        part.detail = count && part.isAssumed ? u"planned"_s : count == 1 ? u"node"_s : u"nodes"_s;
        return add(pool, part);
    }

    static void describe(PipelinePart &part)
    {
        part.members.removeDuplicates();
        if (part.stage == PipelineStage::Configs)
            part.detail = counted(part.members.size(), u"config");
        else if (part.stage == PipelineStage::Sources && !part.isAssumed)
            part.detail = part.members.size() == 1 ? part.members.first() : counted(part.members.size(), u"object");
    }

    const Review &m_review;
    NodePlacement m_placement;
    QHash<const MachineConfig *, QMap<QString, Place>> m_sources;
    QSet<ObjectId> m_faulty;
    bool m_showsKinds = false;
    QList<PipelinePart> m_parts;
    QMap<std::pair<PipelineStage, QString>, qsizetype> m_indexes;
    std::set<PipelineRoute> m_routes;
};

} // namespace

Pipeline pipelineOf(const Review &review)
{
    return PipelineBuilder(review).build();
}

} // namespace slipway
