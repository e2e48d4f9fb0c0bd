#include "machineconfig/generators/poolconfigs.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr int highestSuffix = 9;

/// One object with the pools that it selects.
struct SelectedPools {
    ObjectPtr object;
    QList<Pool> pools;
    std::optional<QString> suffix; ///< An object has the same suffix in all its pools. An empty string means no suffix.

    QStringList poolNames() const
    {
        QStringList names;
        for (const Pool &pool : pools)
            names.append(pool.name);
        return names;
    }
};

/// One of the dump's configs of this kind.
struct Dumped {
    ObjectPtr config;
    QString pool;
    QString suffix;
    QString owner;
};

class PoolConfigs
{
public:
    PoolConfigs(const PoolConfigKind &kind, Generation &generation);
    QMap<QString, Objects> generate(const PoolConfigMaker &make);

private:
    QString nameFor(const QString &pool, const QString &suffix) const;
    SelectedPools selectPools(const ObjectPtr &object);
    void takeKnownSuffix(SelectedPools &selected);
    bool takeFreeSuffix(SelectedPools &selected);
    bool isOnlyOneAtInstall(SelectedPools &selected);
    void settleDumped(const QList<SelectedPools> &objects);

    const PoolConfigKind &m_kind;
    Generation &m_generation;
    QList<Dumped> m_dumped;
    QHash<QString, QStringList> m_takenSuffixes; // Keyed by pool.
};

PoolConfigs::PoolConfigs(const PoolConfigKind &kind, Generation &generation)
    : m_kind(kind)
    , m_generation(generation)
{
    for (const ObjectPtr &config : std::as_const(generation.dump.own)) {
        const QString pool = config->labels()[labels::role].toString();
        const QString plainName = nameFor(pool, {});
        if (config->name != plainName && !config->name.startsWith(plainName + u'-'))
            continue;
        const Value owner = config->value["metadata"]["ownerReferences"].items().value(0);
        m_dumped.append({config, pool, config->name.mid(plainName.size() + 1), owner["name"].toString()});
        if (!generation.isBootstrap())
            m_takenSuffixes[pool].append(m_dumped.last().suffix);
    }
}

QString PoolConfigs::nameFor(const QString &pool, const QString &suffix) const
{
    return phrase(u"99-%1-generated-%2%3", pool, m_kind.generatedName.toString(),
                  suffix.isEmpty() ? suffix : u'-' + suffix);
}

SelectedPools PoolConfigs::selectPools(const ObjectPtr &object)
{
    const Field field = object->spec()["machineConfigPoolSelector"];
    const auto selector = Selector::parse(field.value());
    SelectedPools selected{.object = object};
    if (!selector) {
        m_generation.findings.append(
            {m_kind.invalid, field.place(), phrase(u"This selector is not valid: %1. Correct it.", selector.error())});
        m_generation.stop(m_generation.poolNames());
        return selected;
    }
    std::ranges::copy_if(m_generation.pools, std::back_inserter(selected.pools),
                         [&](const Pool &pool) { return !selector->isEmpty() && selector->matches(pool.labels()); });
    if (!selected.pools.isEmpty())
        return selected;

    // Every pool waits for an object whose selector is empty, although it never succeeds.
    const bool blocksAll = field->isSet() && selector->isEmpty() && !m_generation.isBootstrap();
    const QString cause = [&]() -> QString {
        if (blocksAll)
            return u"An empty selector reaches no pool, and keeps every pool from rendering"_s;
        if (selector->isEmpty())
            return u"This object has no machineConfigPoolSelector, so it reaches no pool"_s;
        return phrase(u"No pool has the labels %1, so this reaches no node", selector->toString());
    }();
    const Finding finding(
        m_kind.noPool, field.place(),
        phrase(u"%1. Select a label of the pool itself, such as %2worker: \"\".", cause, labels::poolPrefix));
    m_generation.findings.append(m_generation.isBootstrap() ? finding.as(Severity::Warning) : finding);
    if (blocksAll)
        m_generation.stop(m_generation.poolNames());
    return selected;
}

void PoolConfigs::takeKnownSuffix(SelectedPools &selected)
{
    if (const Value &annotation = selected.object->annotation(annotations::nameSuffix); annotation.exists())
        selected.suffix = annotation.isInteger() ? QString::number(annotation.toInteger()) : annotation.toString();
    else if (const auto dumped = std::ranges::find(m_dumped, selected.object->name, &Dumped::owner);
             dumped != m_dumped.end())
        selected.suffix = dumped->suffix;
    for (const Pool &pool : selected.suffix ? selected.pools : QList<Pool>())
        m_takenSuffixes[pool.name].append(*selected.suffix);
}

bool PoolConfigs::takeFreeSuffix(SelectedPools &selected)
{
    const QString firstPool = selected.pools.first().name;
    int next = 0;
    for (const QString &suffix : m_takenSuffixes.value(firstPool))
        next = std::max(next, suffix.toInt() + 1);
    if (next > highestSuffix) {
        m_generation.findings.append({m_kind.limit, selected.object->place(),
                                      phrase(u"The pool %1 has used its last name for a %2, so it stops rendering. "
                                             u"Merge some of them, and delete the newest.",
                                             firstPool, selected.object->kind)});
        return false;
    }
    selected.suffix = next == 0 ? QString() : QString::number(next);
    for (const Pool &pool : std::as_const(selected.pools))
        m_takenSuffixes[pool.name].append(*selected.suffix);
    return true;
}

bool PoolConfigs::isOnlyOneAtInstall(SelectedPools &selected)
{
    selected.suffix = QString();
    for (const Pool &pool : std::as_const(selected.pools)) {
        if (m_takenSuffixes.contains(pool.name)) {
            m_generation.findings.append({Rule::BootstrapMultipleConfigs, selected.object->place(),
                                          phrase(u"An install takes one %1 for each pool, and this is the second for "
                                                 u"%2. Merge them, or apply this one afterwards.",
                                                 selected.object->kind, pool.name)});
            return false;
        }
        m_takenSuffixes[pool.name].append(QString());
    }
    return true;
}

void PoolConfigs::settleDumped(const QList<SelectedPools> &objects)
{
    for (const Dumped &dumped : std::as_const(m_dumped)) {
        const auto isOwner = [&](const SelectedPools &selected) {
            return selected.object->name == dumped.owner
                || selected.object->annotation(annotations::nameSuffix) == Value(dumped.suffix);
        };
        const auto isRebuilt = [&](const SelectedPools &selected) {
            return isOwner(selected) && selected.poolNames().contains(dumped.pool);
        };
        if (std::ranges::any_of(objects, isRebuilt) || m_generation.made.contains(dumped.config->name)) {
            m_generation.superseded.insert(dumped.config->name);
            continue;
        }
        m_generation.findings.append({Rule::GeneratedKept, dumped.config->place(),
                                      phrase(u"No %1 in the workspace gives this config, so it is used as the cluster "
                                             u"made it. Add the %1 to see changes reach it.",
                                             m_kind.kind.name)});
    }
}

QMap<QString, Objects> PoolConfigs::generate(const PoolConfigMaker &make)
{
    QList<SelectedPools> objects;
    for (const ObjectPtr &object : m_generation.all(m_kind.kind)) {
        objects.append(selectPools(object));
        if (!m_generation.isBootstrap())
            takeKnownSuffix(objects.last());
    }

    QMap<QString, QMap<QString, Objects>> byPoolAndName;
    for (SelectedPools &selected : objects) {
        Findings findings;
        if (selected.pools.isEmpty())
            make(*selected.object, {.name = u"worker"_s}, {}, findings);
        const bool isNamed = selected.pools.isEmpty()
            || (m_generation.isBootstrap() ? isOnlyOneAtInstall(selected)
                                           : selected.suffix || takeFreeSuffix(selected));
        for (const Pool &pool : std::as_const(selected.pools)) {
            const QString name = nameFor(pool.name, selected.suffix.value_or(QString()));
            const MachineConfig config = make(*selected.object, pool, name, findings);
            if (isNamed && !hasErrors(findings)) {
                m_generation.add(config);
                byPoolAndName[pool.name][name].append(selected.object);
            }
        }
        if (!isNamed || hasErrors(findings))
            m_generation.stop(selected.poolNames());
        m_generation.findings += findings;
    }
    settleDumped(objects);

    QMap<QString, Objects> byPool;
    for (const auto &[pool, byName] : byPoolAndName.asKeyValueRange())
        byPool.insert(pool, std::ranges::fold_left(byName, Objects(), std::plus()));
    return byPool;
}

} // namespace

QMap<QString, Objects> generateForPools(const PoolConfigKind &kind, const PoolConfigMaker &make, Generation &generation)
{
    return PoolConfigs(kind, generation).generate(make);
}

} // namespace slipway
