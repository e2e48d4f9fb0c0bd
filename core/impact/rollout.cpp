#include "impact/rollout.h"

#include "installer/installconfig.h"
#include "machineconfig/nodes.h"
#include "release/changefacts.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct HealthCondition {
    const char *type;
    const char *healthy;
    QLatin1StringView otherwise;
};

constexpr std::array healthConditions{
    HealthCondition{"Ready", "True", "not ready"_L1},
    HealthCondition{"DiskPressure", "False", "short of disk"_L1},
    HealthCondition{"NetworkUnavailable", "False", "without network"_L1},
};

QString whyUnavailable(const Object &node)
{
    if (node.value["spec"]["unschedulable"].toBool())
        return u"cordoned"_s;
    for (const auto &[type, healthy, otherwise] : healthConditions) {
        if (const QByteArray status = conditionStatus(node, type); !status.isEmpty() && status != healthy)
            return otherwise;
    }
    return {};
}

/// Nodes update by zone, those without a zone last, and then oldest first.
struct UpdateOrder {
    bool lacksZone = false;
    QByteArrayView zone;
    QByteArrayView created;
    QString name;

    auto operator<=>(const UpdateOrder &) const = default;
};

UpdateOrder updateOrderOf(const ObjectPtr &node)
{
    const Value &zone = node->labels()["topology.kubernetes.io/zone"];
    return {!zone.exists(), zone.utf8(), node->value["metadata"]["creationTimestamp"].utf8(), node->name};
}

void formWaves(const Objects &nodes, Rollout &rollout)
{
    for (const ObjectPtr &node : nodes) {
        if (const QString reason = whyUnavailable(*node); !reason.isEmpty())
            rollout.unavailable.insert(node->name, reason);
    }
    const qint64 width = rollout.isPaused ? 0 : rollout.maxUnavailable.value_or(0) - rollout.unavailable.size();
    QList<UpdateOrder> ordered(nodes.size());
    std::ranges::transform(nodes, ordered.begin(), updateOrderOf);
    std::ranges::sort(ordered);
    for (const UpdateOrder &node : std::as_const(ordered)) {
        if (width <= 0 || rollout.unavailable.contains(node.name)) {
            rollout.waiting.append(node.name);
            continue;
        }
        if (rollout.waves.isEmpty() || rollout.waves.last().size() == width)
            rollout.waves.emplace_back();
        rollout.waves.last().append(node.name);
    }
    rollout.waiting.sort();
}

Findings findingsAboutUpdate(const Pool &pool, const Rollout &rollout)
{
    const Field spec = pool.manifest["spec"];
    Findings findings;
    if (pool.role() == u"master" && rollout.maxUnavailable > 1) {
        findings.append({Rule::MasterMaxUnavailable, spec["maxUnavailable"].place(),
                         phrase(u"%1 masters would update at once, and nothing guards etcd's quorum. Set "
                                u"maxUnavailable to 1.",
                                *rollout.maxUnavailable)});
    }
    if (rollout.isPaused) {
        findings.append({Rule::PoolPaused, spec["paused"].place(),
                         phrase(u"The pool %1 is paused, so its nodes get this only once you unpause it.", pool.name)});
    } else if (!rollout.unavailable.isEmpty()) {
        QStringList nodes;
        for (const auto &[name, reason] : rollout.unavailable.asKeyValueRange())
            nodes.append(phrase(u"%1 is %2", name, reason));
        findings.append({Rule::RolloutStalled, spec["maxUnavailable"].place(),
                         phrase(rollout.waves.isEmpty()
                                    ? u"No node of %1 updates while %2. Mend that first, or raise maxUnavailable."
                                    : u"The update of %1 does not finish while %2. Mend that first.",
                                pool.name, listed(nodes, 3))});
    }
    return findings;
}

} // namespace

Rollout planRollout(const Pool &pool, const Objects &nodes, PoolUpdate update, const Release &release)
{
    Rollout rollout{.isPaused = pool.manifest.value()["spec"]["paused"].toBool()};
    if (pool.name == u"arbiter" && changeFacts(release.version).updatesOneArbiterAtATime)
        rollout.maxUnavailable = 1;
    else if (const auto limit = maxUnavailableOf(pool, nodes.size()))
        rollout.maxUnavailable = *limit;
    else
        rollout.findings.append(limit.error());
    if (update == PoolUpdate::Pending) {
        formWaves(nodes, rollout);
        rollout.findings += findingsAboutUpdate(pool, rollout);
    }
    return rollout;
}

QByteArray conditionStatus(const Object &object, QByteArrayView type)
{
    for (const Value &condition : object.value["status"]["conditions"].items()) {
        if (condition["type"].utf8() == type)
            return condition["status"].isBool() ? (condition["status"].toBool() ? "True"_ba : "False"_ba)
                                                : condition["status"].utf8();
    }
    return {};
}

std::optional<qsizetype> plannedNodeCount(const QString &pool, const Cluster &cluster)
{
    if (!cluster.nodePools.isEmpty()) {
        const auto found = std::ranges::find(cluster.nodePools, pool, &NodePoolConfig::name);
        const Value replicas = found == cluster.nodePools.end() ? Value() : found->nodePool->value["spec"]["replicas"];
        return replicas.isInteger() ? std::optional(std::max<qsizetype>(replicas.toInteger(), 0)) : std::nullopt;
    }
    for (const Field &planned : installer::poolsOf(cluster.installConfig)) {
        if (planned["name"]->toString() == pool)
            return std::max<qsizetype>(installer::boundedNumber(planned["replicas"].value()), 0);
    }
    return std::nullopt;
}

} // namespace slipway
