#include "kubelet/census.h"

#include <map>

namespace slipway {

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
    const QHash<QString, QString> pools = rendering.nodes.poolsByNode();
    std::map<std::optional<SemanticVersion>, VersionCohort> byVersion;
    for (const Kubelet &kubelet : policy.kubelets) {
        VersionCohort &cohort =
            byVersion.try_emplace(kubelet.version, kubelet.version, kubelet.verdict, kubelet.skew).first->second;
        const Value &nodePool = kubelet.node->labels()[nodePoolLabel];
        cohort.byPool[nodePool.isZero() ? pools.value(kubelet.node->name) : nodePool.toString()].append(kubelet);
    }
    QList<VersionCohort> cohorts;
    for (const auto &[version, cohort] : byVersion)
        cohorts.append(cohort);
    return cohorts;
}

} // namespace slipway
