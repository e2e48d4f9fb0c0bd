#include "machineconfig/generators/poolconfigs.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr int highestSuffix = 9;

/// One object with the pools that it selects.
struct Aimed {
    ObjectPtr object;
    QList<Pool> pools;
    std::optional<QString> suffix; ///< One object has the same in all its pools. Empty is none.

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
    Aimed aim(const ObjectPtr &object);
    void takeKnownSuffix(Aimed &aimed);
    bool takeFreeSuffix(Aimed &aimed);
    bool isOnlyOneAtInstall(Aimed &aimed);
    void settleDumped(const QList<Aimed> &objects);

    const PoolConfigKind &m_kind;
    Generation &m_generation;
    QList<Dumped> m_dumped;
    QHash<QString, QStringList> m_takenSuffixes; // By pool.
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

Aimed PoolConfigs::aim(const ObjectPtr &object)
{
    const Field field = object->spec()["machineConfigPoolSelector"];
    const auto selector = Selector::parse(field.value());
    Aimed aimed{.object = object};
    if (!selector) {
        m_generation.findings.append(
            {m_kind.invalid, field.place(), phrase(u"This selector is not valid: %1. Correct it.", selector.error())});
        m_generation.stop(m_generation.poolNames());
        return aimed;
    }
    std::ranges::copy_if(m_generation.pools, std::back_inserter(aimed.pools),
                         [&](const Pool &pool) { return !selector->isEmpty() && selector->matches(pool.labels()); });
    if (!aimed.pools.isEmpty())
        return aimed;

    // Every pool waits for an object whose selector is empty, although it never succeeds.
    const bool blocksAll = field->isSet() && selector->isEmpty() && !m_generation.isBootstrap();
    const QString cause = blocksAll ? u"An empty selector reaches no pool, and keeps every pool from rendering"_s
        : selector->isEmpty()       ? u"This object has no machineConfigPoolSelector, so it reaches no pool"_s
                              : phrase(u"No pool has the labels %1, so this reaches no node", selector->toString());
    const Finding finding(
        m_kind.noPool, field.place(),
        phrase(u"%1. Select a label of the pool itself, such as %2worker: \"\".", cause, labels::poolPrefix));
    m_generation.findings.append(m_generation.isBootstrap() ? finding.as(Severity::Warning) : finding);
    if (blocksAll)
        m_generation.stop(m_generation.poolNames());
    return aimed;
}

void PoolConfigs::takeKnownSuffix(Aimed &aimed)
{
    if (const Value &annotation = aimed.object->annotation(annotations::nameSuffix); annotation.exists())
        aimed.suffix = annotation.isInteger() ? QString::number(annotation.toInteger()) : annotation.toString();
    else if (const auto dumped = std::ranges::find(m_dumped, aimed.object->name, &Dumped::owner);
             dumped != m_dumped.end())
        aimed.suffix = dumped->suffix;
    for (const Pool &pool : aimed.suffix ? aimed.pools : QList<Pool>())
        m_takenSuffixes[pool.name].append(*aimed.suffix);
}

bool PoolConfigs::takeFreeSuffix(Aimed &aimed)
{
    const QString firstPool = aimed.pools.first().name;
    int next = 0;
    for (const QString &suffix : m_takenSuffixes.value(firstPool))
        next = std::max(next, suffix.toInt() + 1);
    if (next > highestSuffix) {
        m_generation.findings.append({m_kind.limit, aimed.object->place(),
                                      phrase(u"The pool %1 has used its last name for a %2, so it stops rendering. "
                                             u"Merge some of them, and delete the newest.",
                                             firstPool, aimed.object->kind)});
        return false;
    }
    aimed.suffix = next == 0 ? QString() : QString::number(next);
    for (const Pool &pool : std::as_const(aimed.pools))
        m_takenSuffixes[pool.name].append(*aimed.suffix);
    return true;
}

bool PoolConfigs::isOnlyOneAtInstall(Aimed &aimed)
{
    aimed.suffix = QString();
    for (const Pool &pool : std::as_const(aimed.pools)) {
        if (m_takenSuffixes.contains(pool.name)) {
            m_generation.findings.append({Rule::BootstrapMultipleConfigs, aimed.object->place(),
                                          phrase(u"An install takes one %1 for each pool, and this is the second for "
                                                 u"%2. Merge them, or apply this one afterwards.",
                                                 aimed.object->kind, pool.name)});
            return false;
        }
        m_takenSuffixes[pool.name].append(QString());
    }
    return true;
}

void PoolConfigs::settleDumped(const QList<Aimed> &objects)
{
    for (const Dumped &dumped : std::as_const(m_dumped)) {
        const auto isOwner = [&](const Aimed &aimed) {
            return aimed.object->name == dumped.owner
                || aimed.object->annotation(annotations::nameSuffix) == Value(dumped.suffix);
        };
        const auto isRebuilt = [&](const Aimed &aimed) {
            return isOwner(aimed) && aimed.poolNames().contains(dumped.pool);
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
    QList<Aimed> objects;
    for (const ObjectPtr &object : m_generation.all(m_kind.kind)) {
        objects.append(aim(object));
        if (!m_generation.isBootstrap())
            takeKnownSuffix(objects.last());
    }

    QMap<QString, QMap<QString, Objects>> byPoolAndName;
    for (Aimed &aimed : objects) {
        Findings findings;
        if (aimed.pools.isEmpty())
            make(*aimed.object, {.name = u"worker"_s}, {}, findings);
        const bool isNamed = aimed.pools.isEmpty()
            || (m_generation.isBootstrap() ? isOnlyOneAtInstall(aimed) : aimed.suffix || takeFreeSuffix(aimed));
        for (const Pool &pool : std::as_const(aimed.pools)) {
            const QString name = nameFor(pool.name, aimed.suffix.value_or(QString()));
            const MachineConfig config = make(*aimed.object, pool, name, findings);
            if (isNamed && !hasErrors(findings)) {
                m_generation.add(config);
                byPoolAndName[pool.name][name].append(aimed.object);
            }
        }
        if (!isNamed || hasErrors(findings))
            m_generation.stop(aimed.poolNames());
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
