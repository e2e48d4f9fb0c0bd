#include "design/sections.h"
#include "machineconfig/provenance.h"
#include "upgrade/defaults.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr QLatin1StringView chronyConf("/etc/chrony.conf");

struct Entry {
    QString label;
    QString templateStem;
    DesignValue value;
};

/// What the table says about one pool.
class PoolColumn
{
public:
    PoolColumn(const RenderedPool &pool, const Review &review)
        : m_pool(pool)
        , m_review(review)
        , m_kubeletKeys(writersOfKubeletKeys(pool, {"maxPods", "reservedSystemCPUs"}))
    {
    }

    QList<Entry> values() const
    {
        const std::optional<qint64> nodes = nodeCountOf(m_pool, m_review);
        return {{u"Nodes"_s, {}, {nodes ? toText(*nodes) : QString(), m_pool.pool.manifest.place()}},
                {u"Pods on a node"_s, u"kubeletconfig"_s, kubeletKey(u"maxPods"_s)},
                {u"Reserved"_s, u"performanceprofile"_s, reservation()},
                {u"Kernel"_s, {}, kernel()},
                {u"Huge pages"_s, u"hugepages"_s, hugePages()},
                {u"Time servers"_s, u"timeservers"_s, timeServers()}};
    }

private:
    DesignValue kubeletKey(const QString &key) const
    {
        const Writers writers = m_kubeletKeys.value(key);
        return writers.isEmpty() || writers.last().sets == u"not set"
            ? DesignValue()
            : DesignValue{writers.last().sets, writers.last().place};
    }

    DesignValue reservation() const
    {
        if (const DesignValue cpus = kubeletKey(u"reservedSystemCPUs"_s); !cpus.text.isEmpty())
            return {u"CPUs "_s + cpus.text, cpus.place};
        const Place place = sourceOfFileField(m_pool, nodePaths::nodeSizing, {});
        if (kubeletValueOf(m_pool, autoSizingField) == Value(true))
            return {u"sized to the node"_s, place};
        const QString sizing = toText(fileOnNodes(m_pool, nodePaths::nodeSizing));
        static const QRegularExpression amount(uR"((?m)^SYSTEM_RESERVED_(?:CPU|MEMORY)=(\S+))"_s);
        QStringList amounts;
        for (const QRegularExpressionMatch &match : amount.globalMatch(sizing))
            amounts.append(match.captured(1));
        return {amounts.join(u", "), place};
    }

    DesignValue kernel() const
    {
        const QString type = m_pool.spec["kernelType"].toString();
        return {type.isEmpty() ? u"default"_s : type, sourceOfRenderedField(m_pool, {"spec", "kernelType"})};
    }

    DesignValue hugePages() const
    {
        DesignValue value;
        QStringList pages;
        QString size = u"2M"_s;
        for (const Writer &writer : writersOfKernelArguments(m_pool)) {
            for (const QString &argument : writer.sets.split(u' ')) {
                if (argument.startsWith(u"hugepagesz=") || argument.startsWith(u"default_hugepagesz="))
                    size = argument.section(u'=', 1);
                if (!argument.startsWith(u"hugepages=") || argument == u"hugepages=0")
                    continue;
                pages.append(phrase(u"%1 × %2", argument.section(u'=', 1), size));
                value.place = writer.place;
            }
        }
        value.text = pages.join(u", ");
        return value;
    }

    DesignValue timeServers() const
    {
        static const QRegularExpression server(uR"((?m)^\h*(?:server|pool)\h+(\S+))"_s);
        QStringList servers;
        for (const QRegularExpressionMatch &match : server.globalMatch(toText(fileOnNodes(m_pool, chronyConf))))
            servers.append(match.captured(1));
        return {listed(servers, 3), sourceOfFileField(m_pool, chronyConf, {})};
    }

    const RenderedPool &m_pool;
    const Review &m_review;
    const QMap<QString, Writers> m_kubeletKeys;
};

} // namespace

std::optional<qint64> nodeCountOf(const RenderedPool &pool, const Review &review)
{
    if (!review.rendering.nodes.all.isEmpty())
        return review.rendering.nodes.nodesByPool.value(pool.pool.name).size();
    const Field &install = review.cluster->installConfig;
    for (const Field &planned : install["compute"].items() + QList{install["controlPlane"], install["arbiter"]}) {
        if (planned["name"]->toString() == pool.pool.name && planned["replicas"]->isSet())
            return planned["replicas"]->toInteger();
    }
    const Value replicas = pool.pool.nodePool ? pool.pool.nodePool->value["spec"]["replicas"] : Value();
    return replicas.isSet() ? std::optional(replicas.toInteger()) : std::nullopt;
}

QList<PoolSetting> poolSettingsOf(const Review &review)
{
    const auto usual = PoolColumn(review.rendering.workers(), review).values();
    QList<PoolSetting> settings;
    for (const Entry &entry : usual)
        settings.append({entry.label, entry.templateStem});
    for (const RenderedPool &pool : review.rendering.pools) {
        for (qsizetype row = 0; auto [label, stem, value] : PoolColumn(pool, review).values()) {
            // Pools are meant to differ in size.
            value.standsOut = row > 0 && value.text != usual[row].value.text;
            settings[row++].values.append(value);
        }
    }
    return settings;
}

} // namespace slipway
