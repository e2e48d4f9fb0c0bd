// Follows kubernetes/kubernetes: pkg/kubelet/apis/config/validation/validation.go, pkg/kubelet/eviction/helpers.go, and
// the start of the managers in pkg/kubelet/cm.
#include "kube/quantity.h"
#include "mistakes/checks.h"
#include "mistakes/poolkubelet.h"
#include "tuning/cpuset.h"

namespace slipway {
namespace {

const Value &defaultHardThresholds()
{
    static const Value thresholds = Value::map({{"memory.available", "100Mi"},
                                                {"nodefs.available", "10%"},
                                                {"nodefs.inodesFree", "5%"},
                                                {"imagefs.available", "15%"},
                                                {"imagefs.inodesFree", "5%"}});
    return thresholds;
}

/// What the system and the kubelet reserve of `cpu` or `memory`. It is not known where each node sizes that itself.
std::optional<Quantity> reservedAmount(const PoolKubelet &kubelet, const QByteArray &resource)
{
    QHash<QByteArray, QByteArray> sizing;
    for (const QByteArray &line : textOfNodeFile(*kubelet.pool, nodePaths::nodeSizing).split('\n')) {
        const QByteArrayList parts = line.trimmed().replace('"', "").split('=');
        sizing.insert(parts.first(), parts.value(1));
    }
    // The kubelet's unit passes these as a flag, which wins over kubelet.conf.
    const auto system = Quantity::of(sizing.value("SYSTEM_RESERVED_" + resource.toUpper()));
    const Value &written = kubelet.values["kubeReserved"][resource];
    const auto kube = written.isZero() ? Quantity() : Quantity::of(written);
    if (sizing.value("NODE_SIZING_ENABLED") != "false" || !system || !kube || system->isNegative()
        || kube->isNegative())
        return std::nullopt;
    return system->plus(*kube);
}

/// It is not known if it is a share of the node's memory.
std::optional<Quantity> hardMemoryThreshold(const Value &values)
{
    const Value &hard = values["evictionHard"];
    const bool takesDefault = hard.isZero() || values["mergeDefaultEvictionSettings"].toBool();
    const Value &written = hard["memory.available"];
    if (!written.exists())
        return takesDefault ? Quantity::of(defaultHardThresholds()["memory.available"]) : Quantity();
    return written.utf8() == "0%" || written.utf8() == "100%" ? Quantity() : Quantity::of(written);
}

Findings checkMemoryManager(const PoolKubelet &kubelet)
{
    if (kubelet.values["memoryManagerPolicy"].utf8() != "Static")
        return {};
    const Value::Items &entries = kubelet.values["reservedMemory"].items();
    Quantity given;
    for (const Value &entry : entries) {
        if (const auto amount = Quantity::of(entry["limits"]["memory"]); amount && !amount->isNegative())
            given = given.plus(*amount);
    }
    const auto reserved = reservedAmount(kubelet, "memory");
    const auto threshold = hardMemoryThreshold(kubelet.values);
    const auto needed =
        reserved && threshold && !threshold->isNegative() ? std::optional(reserved->plus(*threshold)) : std::nullopt;
    if (!given.isZero() && (!needed || given == *needed))
        return {};

    const QString sum = u"systemReserved, kubeReserved and the hard threshold memory.available"_s;
    const Finding finding = refusedAtStart(
        kubelet.placeOf({"reservedMemory", "memoryManagerPolicy"}),
        given.isZero() ? u"The Static memory manager has no reservedMemory"_s
                       : phrase(u"reservedMemory adds up to %1, which is not what the node reserves", given.toString()),
        needed ? phrase(u"Reserve %1 in all: the sum of %2.", needed->toString(), sum)
               : phrase(u"Reserve the sum of %1, with fixed amounts for those.", sum));
    if (!needed || entries.size() > 1)
        return {finding};
    const Value limits = Value::map({{"memory", needed->toString()}});
    const ValueChange change = entries.isEmpty()
        ? ValueChange{{"reservedMemory"}, Value::list({Value::map({{"numaNode", 0}, {"limits", limits}})})}
        : ValueChange{{"reservedMemory", 0, "limits", "memory"}, needed->toString()};
    return {PoolKubelet::withFix(finding, phrase(u"Set reservedMemory to %1", needed->toString()), {change})};
}

Findings checkCpuManager(const PoolKubelet &kubelet)
{
    if (kubelet.values["cpuManagerPolicy"].utf8() != "static" || !kubelet.values["reservedSystemCPUs"].isZero())
        return {};
    if (const auto reserved = reservedAmount(kubelet, "cpu"); !reserved || !reserved->isZero())
        return {};
    return {refusedAtStart(kubelet.placeOf({"cpuManagerPolicy"}), u"The static CPU manager has no reserved CPU"_s,
                           u"Set reservedSystemCPUs, or a cpu above 0 in systemReserved."_s)};
}

Findings checkReservedCpus(const PoolKubelet &kubelet, const Objects &nodes)
{
    const Result<CpuSet> cpus = CpuSet::parse(kubelet.values["reservedSystemCPUs"].utf8());
    if (!cpus)
        return {refusedAtStart(kubelet.placeOf({"reservedSystemCPUs"}),
                               phrase(u"reservedSystemCPUs cannot be read: %1", cpus.error()),
                               u"Write it like 0-1,32-33."_s)};
    if (cpus->isEmpty())
        return {};
    const int highest = cpus->last();
    for (const ObjectPtr &node : nodes) {
        const auto count = Quantity::of(node->value["status"]["capacity"]["cpu"]);
        if (count && count->toInteger() > 0 && highest >= count->toInteger()) {
            const Finding finding = refusedAtStart(kubelet.placeOf({"reservedSystemCPUs"}),
                                                   phrase(u"CPU %1 is reserved, but the node %2 has %3", highest,
                                                          node->name, counted(count->toInteger(), u"CPU")),
                                                   phrase(u"Reserve CPUs from 0 to %1.", count->toInteger() - 1));
            return {finding.withRelated(node->place(), u"The node"_s)};
        }
    }
    return {};
}

Findings checkSoftThresholds(const PoolKubelet &kubelet)
{
    QStringList bare;
    QList<ValueChange> periods;
    for (const auto &[signal, threshold] : kubelet.values["evictionSoft"].members()) {
        const bool isOff = threshold.utf8() == "0%" || threshold.utf8() == "100%";
        if (!isOff && !kubelet.values["evictionSoftGracePeriod"][signal].exists()) {
            bare.append(toText(signal));
            periods.append({{"evictionSoftGracePeriod", signal}, "1m30s"});
        }
    }
    if (bare.isEmpty())
        return {};
    const Finding finding = refusedAtStart(kubelet.placeOf({"evictionSoft"}),
                                           phrase(u"evictionSoft has no grace period for %1", listed(bare)),
                                           u"Give each signal one in evictionSoftGracePeriod."_s);
    return {PoolKubelet::withFix(finding, u"Add grace periods of 1m30s"_s, periods)};
}

Findings checkImageCollection(const PoolKubelet &kubelet)
{
    const Value &writtenHigh = kubelet.values["imageGCHighThresholdPercent"];
    const Value &writtenLow = kubelet.values["imageGCLowThresholdPercent"];
    const qint64 high = writtenHigh.isInteger() ? writtenHigh.toInteger() : 85;
    const qint64 low = writtenLow.isInteger() ? writtenLow.toInteger() : 80;
    if (0 <= low && low < high && high <= 100)
        return {};
    const auto shown = [](const Value &written, qint64 percent) {
        return phrase(u"%1%2", percent, written.isInteger() ? "" : " by default");
    };
    return {refusedAtStart(kubelet.placeOf({"imageGCLowThresholdPercent", "imageGCHighThresholdPercent"}),
                           phrase(u"imageGCLowThresholdPercent is %1 and imageGCHighThresholdPercent is %2",
                                  shown(writtenLow, low), shown(writtenHigh, high)),
                           u"Set the low one below the high one, both from 0 to 100."_s)};
}

Findings checkHardThresholds(const PoolKubelet &kubelet)
{
    const Value &hard = kubelet.values["evictionHard"];
    if (hard.isZero() || kubelet.values["mergeDefaultEvictionSettings"].toBool())
        return {};
    QStringList cleared;
    QList<ValueChange> defaults;
    for (const auto &[signal, threshold] : defaultHardThresholds().members()) {
        if (!hard[signal].exists()) {
            cleared.append(toText(signal));
            defaults.append({{"evictionHard", signal}, threshold});
        }
    }
    // This default is the newest, and OpenShift's own operators leave it out.
    if (cleared.isEmpty() || cleared == QStringList{u"imagefs.inodesFree"_s})
        return {};
    const Finding finding(
        Rule::KubeletEvictionDefaults, kubelet.placeOf({"evictionHard"}),
        phrase(u"evictionHard replaces the kubelet's defaults as a whole, so no pod is evicted for %1. "
               u"List every threshold.",
               alternatives(cleared)));
    return {PoolKubelet::withFix(finding, u"Add the other default thresholds"_s, defaults)};
}

} // namespace

Findings checkKubeletStart(const Rendering &rendering)
{
    Findings findings;
    QSet<std::pair<ObjectId, QString>> lackingCpus;
    for (const RenderedPool &pool : rendering.pools) {
        const std::optional<PoolKubelet> kubelet = PoolKubelet::of(pool);
        if (!kubelet)
            continue;
        // No message names the pool, so a fault that reaches several is a repeat, and is dropped as one.
        findings += checkMemoryManager(*kubelet) + checkCpuManager(*kubelet) + checkSoftThresholds(*kubelet)
            + checkImageCollection(*kubelet) + checkHardThresholds(*kubelet) + checkKubeletValues(*kubelet);
        for (const Finding &finding : checkReservedCpus(*kubelet, rendering.nodes.nodesByPool.value(pool.pool.name))) {
            if (!lackingCpus.contains({finding.place.object, finding.place.field}))
                findings.append(finding);
            lackingCpus.insert({finding.place.object, finding.place.field});
        }
    }
    return findings;
}

} // namespace slipway
