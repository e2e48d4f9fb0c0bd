// Follows `getExpectedPodCount` in pkg/controller/disruption/disruption.go of kubernetes/kubernetes.
#include "impact/budgets.h"

#include "admission/nodefit.h"
#include "admission/workloads.h"
#include "document/fix.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr Kind budgetKind{"policy", "PodDisruptionBudget"};
constexpr Kind autoscalerKind{"autoscaling", "HorizontalPodAutoscaler"};
constexpr qint64 mostReplicas = 1'000'000'000;

struct Replicated {
    ObjectPtr workload;
    qint64 replicas = 0;

    const Value &podLabels() const { return workload->value["spec"]["template"]["metadata"]["labels"]; }
};

/// The workloads whose pods a drain evicts, by namespace and by each of their pods' labels.
class EvictedWorkloads
{
public:
    explicit EvictedWorkloads(const Cluster &cluster)
    {
        // With an autoscaler, a budget is sure to block only if it does so at the largest scale.
        QHash<QString, qint64> scaledTo;
        for (const ObjectPtr &scaler : cluster.all(autoscalerKind)) {
            const Value &spec = scaler->value["spec"];
            const Value &target = spec["scaleTargetRef"];
            scaledTo.insert(phrase(u"%1/%2/%3", scaler->nameSpace, target["kind"].utf8(), target["name"].utf8()),
                            spec["maxReplicas"].toInteger());
        }
        for (const Kind kind : podMakingKinds()) {
            const bool hasReplicas = !QByteArrayList{"Pod", "DaemonSet", "Job", "CronJob"}.contains(kind.name);
            for (const ObjectPtr &workload : hasReplicas ? cluster.all(kind) : Objects()) {
                const Value &written = workload->value["spec"]["replicas"];
                const qint64 replicas = scaledTo.value(workload->nameSpace + u'/' + workload->title(),
                                                       written.isSet() ? written.toInteger() : 1);
                const bool isRevision =
                    kind.name.startsWith("Replica") && !workload->value["metadata"]["ownerReferences"].isZero();
                if (replicas > 0 && !isRevision)
                    add({workload, std::min(replicas, mostReplicas)});
            }
        }
    }

    QList<Replicated> under(const Object &budget) const
    {
        const Value &written = budget.value["spec"]["selector"];
        const auto selector = Selector::parse(written);
        if (!written.isSet() || !selector)
            return {};
        QList<Replicated> found = m_byLabel.value({budget.nameSpace, {}});
        for (const auto &[key, value] : written["matchLabels"].members()) {
            if (const auto labelled = m_byLabel.value({budget.nameSpace, key + '=' + value.utf8()});
                labelled.size() < found.size())
                found = labelled;
        }
        found.removeIf([&](const Replicated &each) { return !selector->matches(each.podLabels()); });
        return found;
    }

private:
    void add(const Replicated &each)
    {
        m_byLabel[{each.workload->nameSpace, {}}].append(each);
        for (const auto &[key, value] : each.podLabels().members())
            m_byLabel[{each.workload->nameSpace, key + '=' + value.utf8()}].append(each);
    }

    QHash<std::pair<QString, QByteArray>, QList<Replicated>> m_byLabel;
};

/// A percentage is rounded up.
std::optional<qint64> podsIn(const Value &amount, qint64 replicas)
{
    if (amount.isInteger())
        return amount.toInteger();
    bool isNumber = false;
    const qint64 percent = amount.utf8().endsWith('%') ? amount.utf8().chopped(1).toShort(&isNumber) : 0;
    return isNumber ? std::optional((percent * replicas + 99) / 100) : std::nullopt;
}

class DrainedPools
{
public:
    explicit DrainedPools(const Impact &impact)
        : m_impact(impact)
        , m_nodes(impact.after.cluster->all(kinds::node))
        , m_poolsByNode(impact.after.rendering.nodes.poolsByNode())
    {
        for (const PoolImpact &pool : impact.pools) {
            if (pool.transition.drains && pool.nodeCount != 0)
                m_names.insert(pool.name);
        }
    }

    /// One of them in which the workload's pods can run. Empty if there is none.
    QString poolOf(const Object &workload) const
    {
        if (m_nodes.nodes().isEmpty()) {
            const QString pool = likelyPoolOf(workload.value["spec"]["template"]["spec"]["nodeSelector"]);
            return m_names.contains(pool) ? pool : QString();
        }
        const NodeFitPtr fit = m_nodes.fitOf(submittedPod(workload, workload.nameSpace));
        for (const QString &node : fit->namesIn(fit->fitting)) {
            if (m_names.contains(m_poolsByNode.value(node)))
                return m_poolsByNode.value(node);
        }
        return {};
    }

private:
    /// Without Nodes, a pod runs on workers unless its selector names another pool's.
    QString likelyPoolOf(Value nodeSelector) const
    {
        if (nodeSelector["node-role.kubernetes.io/control-plane"].exists())
            nodeSelector = nodeSelector.with("node-role.kubernetes.io/master", "");
        const Rendering &rendering = m_impact.after.rendering;
        for (const RenderedPool &pool : rendering.pools) {
            const auto selector = Selector::parse(pool.pool.manifest.value()["spec"]["nodeSelector"]);
            if (pool.pool.name != u"worker" && !nodeSelector.isZero() && selector && !selector->isEmpty()
                && selector->matches(nodeSelector) && !selector->matches(Value::map()))
                return pool.pool.name;
        }
        const PoolImpact *workers = m_impact.pool(rendering.workersName);
        return workers && workers->nodeCount == 0 ? u"master"_s : rendering.workersName;
    }

    const Impact &m_impact;
    NodeIndex m_nodes;
    QHash<QString, QString> m_poolsByNode;
    QSet<QString> m_names;
};

Findings checkBudget(const Object &budget, const QList<Replicated> &workloads, const DrainedPools &drained)
{
    qint64 replicas = 0;
    for (const Replicated &each : workloads)
        replicas += each.replicas;
    const Field least = budget.spec()["minAvailable"];
    const Field most = budget.spec()["maxUnavailable"];
    const bool blocks =
        most->isSet() ? podsIn(most.value(), replicas) == 0 : podsIn(least.value(), replicas) >= replicas;
    for (const Replicated &each : blocks ? workloads : QList<Replicated>()) {
        const QString pool = drained.poolOf(*each.workload);
        if (pool.isEmpty())
            continue;
        const Finding finding(
            Rule::DrainBlocked, (most->isSet() ? most : least).place(),
            phrase(u"With %1, this budget lets no pod of %2 be evicted, so the rollout of %3 stops at its node. %4",
                   counted(replicas, u"replica"), each.workload->title(), pool,
                   most->isSet() ? "Set maxUnavailable to 1."
                                 : "Run more replicas, or set maxUnavailable to 1 instead."));
        const Fix::SetFields fix{u"Allow one pod to be unavailable"_s, {{most.path(), 1}, {least.path(), {}}}};
        return {finding.withRelated(each.workload->place(), u"The workload"_s).withFix(makeFix(fix))};
    }
    return {};
}

} // namespace

Findings findBlockedDrains(const Impact &impact)
{
    const Cluster &cluster = *impact.after.cluster;
    Objects budgets = cluster.all(budgetKind);
    // The platform's operators change their own budgets as they update.
    budgets.removeIf(
        [](const ObjectPtr &budget) { return !budget->isUsers() && budget->nameSpace.startsWith(u"openshift-"); });
    if (budgets.isEmpty()
        || std::ranges::none_of(impact.pools, [](const PoolImpact &pool) { return pool.transition.drains; }))
        return {};
    const EvictedWorkloads workloads(cluster);
    const DrainedPools drained(impact);
    Findings findings;
    for (const ObjectPtr &budget : std::as_const(budgets))
        findings += checkBudget(*budget, workloads.under(*budget), drained);
    return findings;
}

} // namespace slipway
