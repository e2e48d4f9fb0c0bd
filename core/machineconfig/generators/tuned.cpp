// Follows cluster-node-tuning-operator: pkg/operator/controller.go and mc.go. It makes `50-nto-POOL`.
#include "machineconfig/generators/generators.h"

#include "document/fix.h"
#include "kube/node.h"
#include "machineconfig/generators/tunedpools.h"
#include "machineconfig/generators/tuningconfig.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr QLatin1StringView tuningNamespace("openshift-cluster-node-tuning-operator");

/// The operator reads only its own namespace. HyperShift moves a NodePool's Tuneds there.
Objects watchedTuneds(Generation &generation)
{
    Objects tuneds = generation.all(kinds::tuned);
    if (generation.cluster.topology() == Topology::Hosted)
        return tuneds;
    tuneds.removeIf([&](const ObjectPtr &tuned) {
        if (tuned->nameSpace.isEmpty() || tuned->nameSpace == tuningNamespace)
            return false;
        const Finding finding(Rule::TunedNotApplied, tuned->field()["metadata"]["namespace"].place(),
                              phrase(u"The operator reads Tuneds only in %1. Move this one there.", tuningNamespace));
        generation.findings.append(finding.withFix(makeFix(Fix::ReplaceValue{tuned->nameSpace, tuningNamespace})));
        return true;
    });
    return tuneds;
}

/// The name of the pool for which the operator runs. In a hosted cluster, that is the NodePool's.
QString nameForUsers(const Pool &pool, const ClusterReader &cluster)
{
    const ObjectPtr nodePool = cluster.nodePool();
    return nodePool ? nodePool->name : pool.name;
}

std::optional<Processor> chosenProcessor(const Pool &pool, Generation &generation)
{
    if (const auto requested = parseProcessor(generation.cluster.requestedProcessor()))
        return requested;
    const Field setting = generation.cluster.setting(processorKey);
    const Field choice = setting->isMap() ? setting[nameForUsers(pool, generation.cluster).toUtf8()] : setting;
    const auto chosen = parseProcessor(choice->toString());
    if (choice->isSet() && !chosen) {
        generation.findings.append(
            {Rule::SettingsInvalid, choice.place(),
             phrase(u"This processor cannot be used. Write %1.", alternatives(processorNames()))});
    }
    return chosen;
}

QByteArray plannedArchitectureOf(const Pool &pool, const ClusterReader &cluster)
{
    if (const ObjectPtr nodePool = cluster.nodePool())
        return nodePool->value["spec"]["arch"].utf8();
    const Value install = cluster.installConfig().value();
    const Value machines = pool.name == u"master" ? install["controlPlane"] : install["compute"].items().value(0);
    // A custom pool often exists for machines that differ from the installer's.
    return pool.isCustom() ? QByteArray() : machines["architecture"].utf8();
}

QMap<QString, Objects> tunedNodesByPool(const Generation &generation)
{
    Objects nodes = generation.cluster.all(kinds::node);
    const ObjectPtr nodePool = generation.cluster.nodePool();
    if (!nodePool)
        return placeNodes(nodes, generation.pools).nodesByPool;
    nodes.removeIf([&](const ObjectPtr &node) { return node->labels()[nodePoolLabel].toString() != nodePool->name; });
    return {{u"worker"_s, nodes}};
}

MachineConfig configOfLine(const QString &name, const PoolTuning &tuning, const Generation &generation)
{
    MachineConfig config{.name = name, .maker = MachineConfig::Maker::Generator, .parent = tuning.winner.place};
    Value::Items arguments;
    for (const auto &[text, place] : tuning.line.arguments) {
        arguments.append(Value(text, place.position));
        config.argumentCauses.append(place);
    }
    config.causes.insert(u"kernelArguments"_s, tuning.winner.place);
    Value manifest =
        machineConfigManifest(name, u"worker"_s, Value::map({{"kernelArguments", Value::list(arguments)}}));
    if (generation.cluster.topology() != Topology::Hosted)
        manifest = withValueAt(manifest, {"metadata", "labels"}, tuning.winner.machineConfigLabels.value());
    config.manifest = {manifest, {}, {kinds::machineConfig, name}};
    return config;
}

class TunedRun
{
public:
    TunedRun(const Objects &tuneds, Generation &generation)
        : m_generation(generation)
        , m_context(profileContextOf(generation))
        , m_pools(libraryOf(tuneds, profilesThat(true), m_context.release), generation)
        , m_nodes(tunedNodesByPool(generation))
    {
        // A refused profile has its own error, so a Tuned that includes it is not reported as well.
        const QList<PerformanceProfile> refused = profilesThat(false);
        const TunedLibrary all =
            refused.isEmpty() ? m_pools.library() : libraryOf(tuneds, profilesThat(true) + refused, m_context.release);
        generation.findings +=
            all.findings + loadProfiles(all.recommendations, all, {}).findings + m_pools.findEntriesWithoutPool();

        QList<PerformanceProfile> dumpedProfiles;
        for (const ObjectPtr &profile : generation.cluster.dumped(kinds::performanceProfile))
            dumpedProfiles.append({profile, m_context});
        if (const Objects dumped = generation.cluster.dumped(kinds::tuned);
            !dumped.isEmpty() || !dumpedProfiles.isEmpty())
            m_dumped.emplace(libraryOf(dumped, dumpedProfiles, m_context.release), generation);
    }

    void tunePool(const Pool &pool);

private:
    QList<PerformanceProfile> profilesThat(bool areAccepted) const
    {
        QList<PerformanceProfile> profiles;
        for (const Generation::PlacedProfile &placed : std::as_const(m_generation.profiles)) {
            if (placed.isAccepted == areAccepted)
                profiles.append({placed.object, m_context});
        }
        return profiles;
    }

    /// The accepted one, if there is one.
    Generation::PlacedProfile profileOf(const Pool &pool) const
    {
        Generation::PlacedProfile found;
        for (const Generation::PlacedProfile &placed : std::as_const(m_generation.profiles)) {
            if (placed.pool == pool.name && !found.isAccepted)
                found = placed;
        }
        return found;
    }

    bool keepsExisting(const Object &existing, const Pool &pool, const PoolTuning &tuning) const;

    Generation &m_generation;
    ProfileContext m_context;
    TunedPools m_pools;
    std::optional<TunedPools> m_dumped; ///< As the cluster's own Tuneds and profiles have it.
    QMap<QString, Objects> m_nodes;
};

/// The cluster's line was worked out on the real nodes. It is better than Slipway's until an edit changes the line.
bool TunedRun::keepsExisting(const Object &existing, const Pool &pool, const PoolTuning &tuning) const
{
    const ObjectPtr profile = profileOf(pool).object;
    if (tuning.line.doubt || existing.value["spec"]["kernelArguments"].toStrings() == tuning.line.toStrings()
        || (profile && PerformanceProfile{profile, m_context}.isPaused()))
        return true;
    Findings unused;
    const PoolTuning was =
        m_dumped ? m_dumped->tune(pool, m_nodes.value(pool.name), tuning.hardware, nullptr, unused) : PoolTuning();
    return was.isApplied && was.line.fingerprint == tuning.line.fingerprint;
}

void TunedRun::tunePool(const Pool &pool)
{
    const QString name = tunedConfigNameOf(pool.name);
    const ObjectPtr existing = m_generation.cluster.find(kinds::machineConfig, name);
    const Objects nodes = m_nodes.value(pool.name);
    const Generation::PlacedProfile placed = profileOf(pool);
    const PerformanceProfile profile{placed.object, m_context};
    const Hardware hardware = hardwareFrom(
        {.nodes = nodes,
         .plannedArchitecture = plannedArchitectureOf(pool, m_generation.cluster),
         .chosen = chosenProcessor(pool, m_generation),
         .dumpedArguments = existing ? existing->value["spec"]["kernelArguments"].toStrings() : QStringList(),
         .namedCpus = placed.object ? profile.namedCpus() : CpuSet()});

    PoolTuning tuning =
        m_pools.tune(pool, nodes, hardware, placed.isAccepted ? placed.object : nullptr, m_generation.findings);
    if (placed.object)
        tuning.layout = layoutOf(profile, hardware, nodes);
    if (tuning.layout && placed.isAccepted)
        m_generation.findings += checkLayout(*tuning.layout);

    if (tuning.isApplied && (existing ? !keepsExisting(*existing, pool, tuning) : !tuning.line.arguments.isEmpty())) {
        m_generation.add(configOfLine(name, tuning, m_generation));
        m_generation.superseded.insert(name);
        if (tuning.line.dependsOnNode)
            m_generation.inexactConfigs.insert(name, u"TuneD works out the kernel arguments on the nodes"_s);
    }
    if (tuning.line.doubt && (tuning.isApplied || tuning.line.fails))
        m_generation.inexactPools.insert(pool.name, u"The kernel command line is unknown"_s);
    m_generation.tunings.insert(pool.name, std::make_shared<const PoolTuning>(std::move(tuning)));
}

void generateTunedConfigs(Generation &generation)
{
    // Most clusters have neither kind, and then an edit of a Node renders nothing again.
    const Objects tuneds = watchedTuneds(generation);
    if (tuneds.isEmpty() && generation.profiles.isEmpty())
        return;
    TunedRun run(tuneds, generation);
    for (const Pool &pool : std::as_const(generation.pools))
        run.tunePool(pool);
}

} // namespace

extern const Generator tunedGenerator{
    .title = u"TuneD",
    .marker = u"50-nto-",
    .reads = {kinds::tuned, kinds::performanceProfile},
    .consults = {kinds::machineConfig, kinds::infrastructure, kinds::node},
    .run = generateTunedConfigs,
};

} // namespace slipway
