// Follows cluster-node-tuning-operator: pkg/operator/profilecalculator.go, and syncMachineConfig in controller.go.
#include "machineconfig/generators/tunedpools.h"

#include <algorithm>
#include <set>

namespace slipway {
namespace {

Value labelsOfTypicalNode(const Pool &pool)
{
    const Value &selector = pool.manifest.value()["spec"]["nodeSelector"];
    Value labels = Value::map(selector["matchLabels"].members()).with("kubernetes.io/os", "linux");
    for (const Value &requirement : selector["matchExpressions"].items()) {
        if (const QByteArray test = requirement["operator"].utf8(); test == "In" || test == "Exists")
            labels = labels.with(requirement["key"].utf8(), requirement["values"].items().value(0).utf8());
    }
    if (pool.name == u"master")
        return labels.with("node-role.kubernetes.io/control-plane", "");
    return pool.isCustom() ? labels.with("node-role.kubernetes.io/worker", "") : labels;
}

Finding profileIsOverridden(const Recommendation &winner, bool isApplied, const Object &profile, const Pool &pool)
{
    const QString effect = isApplied ? u"The pool loses all its kernel arguments and runtime tuning"_s
                                     : u"The nodes that it takes lose its tuning"_s;
    const bool isOfProfile = winner.place.object.kind() == kinds::performanceProfile;
    const QString remedy = isOfProfile ? u"Give the other profile a pool and role that these nodes do not have."_s
                                       : phrase(u"Add include=%1 under [main].", tunedNameOf(profile.name));
    return Finding(Rule::TunedOverridesProfile, winner.place.file.isEmpty() ? profile.place() : winner.place,
                   phrase(u"In %1, the TuneD profile %2 outranks the PerformanceProfile %3 and does not include it. "
                          u"%4. %5",
                          pool.name, shownName(winner.profile), profile.name, effect, remedy))
        .withRelated(profile.place(), u"The PerformanceProfile"_s);
}

Finding nodesDisagree(const Recommendation &other, const Recommendation &winner, const Pool &pool)
{
    return Finding(
        Rule::TunedNotApplied, other.place.file.isEmpty() ? winner.place : other.place,
        phrase(u"Some nodes of %1 get the TuneD profile %2 and others %3, with other kernel arguments, so the "
               u"operator writes none. Give those nodes a pool of their own.",
               pool.name, shownName(other.profile), shownName(winner.profile)));
}

Finding lineIsUnknown(const TunedDoubt &doubt, const Pool &pool)
{
    const bool choiceHelps = doubt.why.endsWith(u"the processor");
    return {Rule::TunedLineUnknown, doubt.place,
            phrase(u"The kernel command line of %1 is unknown, since %2. %3", pool.name, doubt.why,
                   choiceHelps ? u"Add the pool's Nodes, or set processor in slipway.yaml."_s
                               : u"Write the value out, or read /proc/cmdline on a node."_s)};
}

} // namespace

TunedPools::TunedPools(TunedLibrary library, const Generation &generation)
    : m_library(std::move(library))
    , m_isHosted(generation.cluster.topology() == Topology::Hosted)
    , m_poolsOfEntry(m_library.recommendations.size())
{
    for (const Pool &pool : generation.pools) {
        const Value &spec = pool.manifest.value()["spec"];
        if (pool.name == u"worker")
            m_workers = Selector::parse(spec["nodeSelector"]).value_or(Selector());
        const Selector selector = Selector::parse(spec["machineConfigSelector"]).value_or(Selector());
        for (qsizetype entry = 0; entry < m_poolsOfEntry.size(); ++entry) {
            const Recommendation &recommendation = std::as_const(m_library.recommendations)[entry];
            const Value &labels = recommendation.machineConfigLabels.value();
            // A Tuned belongs to its NodePool, and so needs no labels there.
            const bool selects = m_isHosted
                ? !recommendation.match->isSet() && recommendation.profile != u"openshift-node"
                : labels.isMap() && !selector.isEmpty() && selector.matches(labels);
            if (selects)
                m_poolsOfEntry[entry].append(pool.name);
        }
    }
}

std::optional<TunedPools::Win> TunedPools::winnerFor(const Value &nodeLabels, const Pool &pool) const
{
    // A node of a custom pool that is also a worker counts as in both pools.
    const bool isAlsoWorker = pool.isCustom() && !m_workers.isEmpty() && m_workers.matches(nodeLabels);
    for (qsizetype entry = 0; entry < m_poolsOfEntry.size(); ++entry) {
        const Recommendation &recommendation = m_library.recommendations[entry];
        const QStringList &pools = m_poolsOfEntry[entry];
        const bool goesByPool = m_isHosted ? !pools.isEmpty() : recommendation.machineConfigLabels->isSet();
        if ((recommendation.match->isSet() || !goesByPool) && recommendation.matches(nodeLabels))
            return Win{entry, false};
        if (pools.contains(pool.name) || (isAlsoWorker && pools.contains(u"worker")))
            return Win{entry, true};
    }
    return std::nullopt;
}

/// Those that go by the pool come first.
QList<TunedPools::Win> TunedPools::winnersIn(const Pool &pool, const Objects &nodes) const
{
    Value::Items labelSets;
    std::ranges::transform(nodes, std::back_inserter(labelSets), &Object::labels);
    std::set<Win> distinct;
    for (const Value &labels : labelSets.isEmpty() ? Value::Items{labelsOfTypicalNode(pool)} : labelSets) {
        if (const auto win = winnerFor(labels, pool))
            distinct.insert(*win);
    }
    QList<Win> wins(distinct.begin(), distinct.end());
    std::ranges::stable_partition(wins, &Win::isByPool);
    return wins;
}

std::optional<Finding> TunedPools::whyNotApplied(const Win &win, const Pool &pool) const
{
    const Recommendation &entry = m_library.recommendations[win.entry];
    const QStringList &pools = m_poolsOfEntry[win.entry];
    if (!win.isByPool) {
        return Finding(Rule::TunedNotApplied, entry.match->isSet() ? entry.match.place() : entry.place,
                       phrase(u"The kernel arguments of %1 reach no node, since this entry picks single nodes and not "
                              u"a pool. %2",
                              shownName(entry.profile),
                              m_isHosted ? "Remove match." : "Use machineConfigLabels in place of match."));
    }
    if (pools == QStringList{pool.name})
        return std::nullopt;
    const QString cause = pools.size() > 1 ? phrase(u"the pools %1 each select its labels", listed(pools))
                                           : phrase(u"its labels are those of %1", pools.first());
    return Finding(Rule::TunedNotApplied, entry.machineConfigLabels.place(),
                   phrase(u"The operator writes no kernel arguments for %1, since %2. Give the tuned nodes a pool and "
                          u"a role of their own.",
                          shownName(entry.profile), cause));
}

PoolTuning TunedPools::tune(const Pool &pool, const Objects &nodes, const Hardware &hardware, const ObjectPtr &profile,
                            Findings &findings) const
{
    PoolTuning tuning{.hardware = hardware};
    tuning.isRecommendedFor =
        std::ranges::any_of(m_poolsOfEntry, [&](const QStringList &pools) { return pools.value(0) == pool.name; });
    const QList<Win> wins = winnersIn(pool, nodes);
    for (const Win &win : wins) {
        const Recommendation &entry = m_library.recommendations[win.entry];
        const CommandLine line = commandLineOf(entry, m_library, hardware);
        const std::optional<Finding> obstacle = whyNotApplied(win, pool);
        if (win == wins.first()) {
            tuning.winner = entry;
            tuning.line = line;
            tuning.isApplied = !obstacle && !line.fails;
        }
        if (tuning.isApplied && line.fingerprint != tuning.line.fingerprint) {
            tuning.isApplied = false;
            findings.append(nodesDisagree(entry, tuning.winner, pool));
        } else if (obstacle && !tuning.isApplied && !line.arguments.isEmpty()) {
            findings.append(*obstacle);
        }
        if (profile && !line.fails && !line.hasUnknownInclude && !line.profiles.contains(tunedNameOf(profile->name)))
            findings.append(profileIsOverridden(entry, tuning.isApplied, *profile, pool));
    }
    if (tuning.isApplied && tuning.line.doubt)
        findings.append(lineIsUnknown(*tuning.line.doubt, pool));
    if (tuning.restsOnHardware() && hardware.processorFrom == Evidence::Assumed) {
        for (const Processor processor : {Processor::IntelSkylake, Processor::Amd}) {
            Hardware other = hardware;
            other.processor = processor;
            tuning.onOtherProcessors.insert(processor, commandLineOf(tuning.winner, m_library, other).fingerprint);
        }
    }
    return tuning;
}

Findings TunedPools::findEntriesWithoutPool() const
{
    Findings findings;
    for (qsizetype entry = 0; !m_isHosted && entry < m_poolsOfEntry.size(); ++entry) {
        const Field &labels = m_library.recommendations[entry].machineConfigLabels;
        if (!labels->isZero() && m_poolsOfEntry[entry].isEmpty()) {
            findings.append({Rule::TunedNotApplied, labels.place(),
                             u"No pool selects MachineConfigs with these labels, so they pick no node. Use a pool's "
                             u"role, or add the pool."_s});
        }
    }
    return findings;
}

} // namespace slipway
