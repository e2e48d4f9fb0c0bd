#include "machineconfig/nodes.h"

#include "document/jsonwriter.h"

#include <algorithm>

namespace slipway {

NodePlacement placeNodes(const Objects &nodes, const Rendering &rendering)
{
    QList<std::pair<const Pool *, Selector>> selectors;
    for (const RenderedPool &rendered : rendering.pools) {
        const auto selector = Selector::parse(rendered.pool.manifest.value()["spec"]["nodeSelector"]);
        if (selector && !selector->isEmpty())
            selectors.append({&rendered.pool, *selector});
    }
    NodePlacement placement;
    for (const ObjectPtr &node : nodes) {
        if (node->labels()["kubernetes.io/os"].utf8() == "windows")
            continue;
        QStringList custom;
        QStringList builtIn;
        for (const auto &[pool, selector] : std::as_const(selectors)) {
            if (selector.matches(node->labels()))
                (pool->isCustom() ? custom : builtIn).append(pool->name);
        }
        if (custom.size() > 1) {
            placement.findings.append(
                {Rule::NodePoolAmbiguous, node->field()["metadata"]["labels"].place(),
                 phrase(u"The pools %1 each select the node %2, so none of them updates it. Remove a label from the "
                        u"node, or narrow a pool's nodeSelector.",
                        listed(custom), node->name)});
        } else if (const QStringList pools = custom + builtIn; !pools.isEmpty()) {
            placement.nodesByPool[pools.contains(u"master") ? u"master"_s : pools.first()].append(node);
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
