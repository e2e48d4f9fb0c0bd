#include "machineconfig/nodes.h"

#include "document/jsonwriter.h"
#include "kube/node.h"

#include <algorithm>

namespace slipway {

QHash<QString, QString> NodePlacement::poolsByNode() const
{
    QHash<QString, QString> pools;
    for (const auto &[pool, nodes] : nodesByPool.asKeyValueRange()) {
        for (const ObjectPtr &node : nodes)
            pools.insert(node->name, pool);
    }
    return pools;
}

NodePlacement placeNodes(const Objects &nodes, const QList<Pool> &pools)
{
    QList<std::pair<const Pool *, Selector>> selectors;
    for (const Pool &pool : pools) {
        const auto selector = Selector::parse(pool.manifest.value()["spec"]["nodeSelector"]);
        if (selector && !selector->isEmpty())
            selectors.append({&pool, *selector});
    }
    NodePlacement placement{.all = nodes};
    for (const ObjectPtr &node : nodes) {
        const Value &labels = node->labels();
        if (labels["kubernetes.io/os"].utf8() == "windows")
            continue;
        QStringList custom;
        QStringList builtIn;
        for (const auto &[pool, selector] : std::as_const(selectors)) {
            if (selector.matches(labels))
                (pool->isCustom() ? custom : builtIn).append(pool->name);
        }
        if (pools.size() == 1 && pools.first().nodePool && !labels[nodePoolLabel].exists())
            builtIn.append(pools.first().name);
        if (custom.size() > 1) {
            placement.findings.append(
                {Rule::NodePoolAmbiguous, node->field()["metadata"]["labels"].place(),
                 phrase(u"The pools %1 each select the node %2, so none of them updates it. Remove a label from the "
                        u"node, or narrow a pool's nodeSelector.",
                        listed(custom), node->name)});
        } else if (const QStringList &winners = custom.isEmpty() ? builtIn : custom; !winners.isEmpty()) {
            placement.nodesByPool[builtIn.contains(u"master") ? u"master"_s : winners.first()].append(node);
        }
    }
    return placement;
}

std::expected<qint64, Finding> maxUnavailableOf(const Pool &pool, qsizetype nodeCount)
{
    const Value &limit = pool.manifest.value()["spec"]["maxUnavailable"];
    if (!limit.isSet() || limit.isInteger())
        return std::max<qint64>(limit.toInteger(), 1);
    bool isPercentage = limit.utf8().endsWith('%');
    const qint64 percent = isPercentage ? limit.utf8().chopped(1).toInt(&isPercentage) : 0;
    if (!isPercentage) {
        return std::unexpected(
            Finding(Rule::MaxUnavailableInvalid, pool.manifest["spec"]["maxUnavailable"].place(),
                    phrase(u"The operator cannot read the maxUnavailable %1, so no node of %2 updates. Write a number "
                           u"without quotes, or a percentage such as \"10%\".",
                           toCompactJson(limit), pool.name)));
    }
    return std::max<qint64>(percent * nodeCount / 100, 1);
}

} // namespace slipway
