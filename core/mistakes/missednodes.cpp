#include "cel/address.h"
#include "document/fix.h"
#include "machineconfig/provenance.h"
#include "mistakes/checks.h"
#include "mistakes/poolkubelet.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr Kind machineSetKind{"machine.openshift.io", "MachineSet"};

/// The user's object behind a config that is made for some pools only. Null for any other config.
ObjectPtr authorOf(const MachineConfig &source, const ClusterReader &cluster)
{
    const ObjectId id = placeOf(source).object;
    ObjectPtr author = source.maker == MachineConfig::Maker::User ? source.object : nullptr;
    if (source.maker == MachineConfig::Maker::Generator
        && (id.is(kinds::kubeletConfig) || id.is(kinds::containerRuntimeConfig) || id.is(kinds::performanceProfile)))
        author = cluster.find(id.kind(), id.name());
    return author && author->isUsers() ? author : nullptr;
}

/// Why every node is in the pool master. Empty unless the workspace shows that, and that no worker is to come.
QString whyNoWorkers(const ClusterReader &cluster, const Rendering &rendering)
{
    const ObjectPtr scheduler = cluster.singleton(kinds::scheduler);
    const auto makesMachines = [](const ObjectPtr &set) { return set->value["spec"]["replicas"] != Value(0); };
    if (cluster.topology() == Topology::Hosted || std::ranges::any_of(cluster.all(machineSetKind), makesMachines)
        || (scheduler && scheduler->value["spec"]["mastersSchedulable"] == Value(false)))
        return {};
    if (const Objects &nodes = rendering.nodes.all; !nodes.isEmpty()) {
        const auto alsoWorks = [](const ObjectPtr &node) {
            return node->labels()["node-role.kubernetes.io/worker"].exists();
        };
        const bool isCompact = rendering.nodes.nodesByPool.value(u"master"_s).size() == nodes.size()
            && std::ranges::all_of(nodes, alsoWorks);
        return isCompact ? u"Every Node is a master"_s : QString();
    }
    const Value::Items compute = cluster.installConfig().value()["compute"].items();
    const auto isEmpty = [](const Value &pool) { return pool["replicas"] == Value(0); };
    return !compute.isEmpty() && std::ranges::all_of(compute, isEmpty) ? u"install-config.yaml has no workers"_s
                                                                       : QString();
}

/// What masters get from the user. A worker config that has a counterpart there is only waiting for workers.
class MastersShare
{
public:
    MastersShare(const RenderedPool &masters, const ClusterReader &cluster)
    {
        for (const MachineConfigPtr &source : masters.sources) {
            if (const ObjectPtr author = authorOf(*source, cluster)) {
                for (const QByteArray &part : partsOf(*author))
                    m_parts.insert(part);
            }
        }
    }

    bool covers(const Object &object) const
    {
        return std::ranges::all_of(partsOf(object), [&](const QByteArray &part) { return m_parts.contains(part); });
    }

private:
    static QByteArrayList partsOf(const Object &object)
    {
        if (!object.is(kinds::machineConfig))
            return {object.kind};
        const Value &spec = object.value["spec"];
        QByteArrayList parts;
        for (const Value &file : spec["config"]["storage"]["files"].items())
            parts.append(file["path"].utf8());
        for (const Value &unit : spec["config"]["systemd"]["units"].items())
            parts.append(unit["name"].utf8());
        for (const Value &word : spec["kernelArguments"].items() + spec["extensions"].items())
            parts.append(word.utf8().split('=').first());
        if (!spec["kernelType"].isZero())
            parts.append("kernelType");
        return parts;
    }

    QSet<QByteArray> m_parts;
};

Findings findConfigsWithoutNodes(const ClusterReader &cluster, const Rendering &rendering)
{
    const QString cause = whyNoWorkers(cluster, rendering);
    const RenderedPool *masters = rendering.pool(u"master");
    if (cause.isEmpty() || !masters || !masters->isRendered())
        return {};
    const MastersShare share(*masters, cluster);
    Findings findings;
    for (const MachineConfigPtr &source : rendering.workers().sources) {
        const ObjectPtr author = authorOf(*source, cluster);
        if (!author || share.covers(*author))
            continue;
        const bool hasRole = author->is(kinds::machineConfig);
        const Field choice =
            hasRole ? author->field()["metadata"]["labels"][labels::role] : author->spec()["machineConfigPoolSelector"];
        const Finding finding(Rule::ConfigReachesNoNode, choice.place(),
                              phrase(u"%1, and a master that also runs workloads is in the pool master alone, so this "
                                     u"reaches no node. Write it for master, unless workers join later.",
                                     cause));
        const Value ofMasters =
            Value::map({{"matchLabels", Value::map({{QByteArray(labels::poolPrefix) + "master", ""}})}});
        const Fix::SetFields fix{u"Give it to the pool master"_s,
                                 {{choice.path(), hasRole ? Value("master") : ofMasters}}};
        findings.append(author->is(kinds::performanceProfile) ? finding : finding.withFix(makeFix(fix)));
    }
    return findings;
}

/// A selector for just these pools. Absent if their labels do not tell them from the others.
Value selectorForPools(const QSet<QString> &wanted, const Rendering &rendering)
{
    // Each pool has a label of its own, and a selector has no "or". So it must name the pools that it leaves out.
    Value::Items expressions;
    for (const RenderedPool &pool : rendering.pools) {
        const QByteArray label = labels::poolPrefix + pool.pool.name.toUtf8();
        if (!wanted.contains(pool.pool.name))
            expressions.append(Value::map({{"key", label}, {"operator", "DoesNotExist"}}));
    }
    const Value written = Value::map({{"matchExpressions", Value::list(expressions)}});
    const auto selector = Selector::parse(written);
    const auto isRight = [&](const RenderedPool &pool) {
        return selector->matches(pool.pool.labels()) == wanted.contains(pool.pool.name);
    };
    return selector && !selector->isEmpty() && std::ranges::all_of(rendering.pools, isRight) ? written : Value();
}

Findings findUninheritedKubeletConfig(const ClusterReader &cluster, const Rendering &rendering)
{
    const std::optional<PoolKubelet> ofWorkers = PoolKubelet::of(rendering.workers());
    const ObjectPtr author = ofWorkers ? authorOf(*ofWorkers->source, cluster) : nullptr;
    if (!author || !author->is(kinds::kubeletConfig))
        return {};
    QStringList keys;
    for (const auto &[cause, place] : ofWorkers->source->causes.asKeyValueRange()) {
        if (cause.startsWith(kubeletKeyCause({})) && place.object == author->id)
            keys.append(cause.section(u'#', 1).section(u'.', 0, 0));
    }
    // What the operator moves to another file, such as systemReserved, does reach a custom pool.
    keys.removeIf([&](const QString &key) {
        const Value &value = ofWorkers->values[key.toUtf8()];
        return !value.exists() || (value.isMap() && value.isZero());
    });
    const Field field = author->spec()["machineConfigPoolSelector"];
    const auto selector = Selector::parse(field.value());
    QStringList losing;
    QSet<QString> wanted;
    for (const RenderedPool &pool : rendering.pools) {
        const bool loses = pool.pool.isCustom() && pool.sources.contains(ofWorkers->source) && !PoolKubelet::of(pool);
        if (loses)
            losing.append(pool.pool.name);
        if (loses || (selector && selector->matches(pool.pool.labels())))
            wanted.insert(pool.pool.name);
    }
    if (keys.isEmpty() || losing.isEmpty())
        return {};
    keys.sort();
    keys.removeDuplicates();
    const Finding finding(Rule::KubeletConfigNotInherited, field.place(),
                          phrase(u"Each custom pool has a kubelet.conf of its own, which replaces the workers'. So the "
                                 u"nodes of %1 keep the release's %2. Select %3 too.",
                                 listed(losing), listed(keys), losing.size() == 1 ? "that pool" : "those pools"));
    const Value wider = selectorForPools(wanted, rendering);
    const Fix::SetFields fix{phrase(u"Select %1 too", listed(losing, 3)), {{field.path(), wider}}};
    return {wider.exists() ? finding.withFix(makeFix(fix)) : finding};
}

/// The `hostPrefix` that gives a node the most IPv4 addresses for pods. It is absent if no network states one.
Field widestHostPrefix(const ClusterReader &cluster)
{
    QList<Field> networks;
    for (const Kind kind : {kinds::networkConfig, kinds::networkOperator}) {
        if (const ObjectPtr network = cluster.singleton(kind); network && networks.isEmpty())
            networks = network->spec()["clusterNetwork"].items();
    }
    if (const ObjectPtr hosted = cluster.topology() == Topology::Hosted ? cluster.last(kinds::hostedCluster) : nullptr)
        networks = hosted->spec()["networking"]["clusterNetwork"].items();
    if (networks.isEmpty())
        networks = cluster.installConfig()["networking"]["clusterNetwork"].items();
    Field widest;
    for (const Field &network : std::as_const(networks)) {
        const auto cidr = cel::Cidr::parse(network["cidr"]->utf8());
        const qint64 prefix = network["hostPrefix"]->toInteger();
        const bool isVersion4 = cidr && cidr->address.bytes.size() == 4 && prefix > 0 && prefix < 32;
        if (isVersion4 && (!widest->exists() || prefix < widest->toInteger()))
            widest = network["hostPrefix"];
    }
    return widest;
}

Findings findPodsWithoutAddresses(const ClusterReader &cluster, const Rendering &rendering)
{
    const Field prefix = widestHostPrefix(cluster);
    if (!prefix->exists())
        return {};
    const qint64 addresses = (qint64{1} << (32 - prefix->toInteger())) - 2;
    Findings findings;
    for (const RenderedPool &pool : rendering.pools) {
        const std::optional<PoolKubelet> kubelet = PoolKubelet::of(pool);
        const qint64 most = kubelet ? kubelet->values["maxPods"].toInteger() : 0;
        if (most <= addresses
            || (!kubelet->source->object && !kubelet->source->causes.contains(kubeletKeyCause(u"maxPods"_s))))
            continue;
        const Finding finding(
            Rule::MaxPodsAboveAddresses, kubelet->placeOf({"maxPods"}),
            phrase(u"maxPods is %1, but hostPrefix %2 leaves a node %3 addresses, so further pods are "
                   u"scheduled and never start. Lower maxPods, or install with a smaller hostPrefix.",
                   most, prefix->toInteger(), addresses));
        findings.append(PoolKubelet::withFix(finding.withRelated(prefix.place(), u"The hostPrefix"_s),
                                             phrase(u"Set maxPods to %1", addresses), {{{"maxPods"}, addresses}}));
    }
    return findings;
}

} // namespace

Findings findMissedNodes(const ClusterReader &cluster, const Rendering &rendering)
{
    return findConfigsWithoutNodes(cluster, rendering) + findUninheritedKubeletConfig(cluster, rendering)
        + findPodsWithoutAddresses(cluster, rendering);
}

} // namespace slipway
