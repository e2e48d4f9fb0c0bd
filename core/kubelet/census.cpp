#include "kubelet/census.h"

#include "machineconfig/nodes.h"

#include <map>

namespace slipway {
namespace {

QHash<const Object *, QString> poolsByNode(const KubeletPolicy &policy, const Rendering &rendering)
{
    Objects nodes;
    for (const Kubelet &kubelet : policy.kubelets)
        nodes.append(kubelet.node);
    QHash<const Object *, QString> pools;
    const NodePlacement placement = placeNodes(nodes, rendering);
    for (const auto &[pool, members] : placement.nodesByPool.asKeyValueRange()) {
        for (const ObjectPtr &node : members)
            pools.insert(node.get(), pool);
    }
    return pools;
}

} // namespace

qsizetype VersionCohort::size() const
{
    qsizetype total = 0;
    for (const QList<Kubelet> &members : byPool)
        total += members.size();
    return total;
}

QString VersionCohort::title() const
{
    return version ? version->toString() : verdictName(KubeletVerdict::Unparsable);
}

QList<VersionCohort> cohortsOf(const KubeletPolicy &policy, const Rendering &rendering)
{
    const QHash<const Object *, QString> pools = poolsByNode(policy, rendering);
    std::map<std::optional<SemanticVersion>, VersionCohort> byVersion;
    for (const Kubelet &kubelet : policy.kubelets) {
        VersionCohort &cohort =
            byVersion.try_emplace(kubelet.version, kubelet.version, kubelet.verdict, kubelet.skew).first->second;
        const Value &nodePool = kubelet.node->labels()[nodePoolLabel];
        cohort.byPool[nodePool.isZero() ? pools.value(kubelet.node.get()) : nodePool.toString()].append(kubelet);
    }
    QList<VersionCohort> cohorts;
    for (const auto &[version, cohort] : byVersion)
        cohorts.append(cohort);
    return cohorts;
}

} // namespace slipway
