#include "impactoutput.h"

#include "rendered.h"

namespace slipway {
namespace {

Value::Members outcomeAsJson(const Transition &transition)
{
    const std::optional<Obstacle> &refusal = transition.reconciliation.refusal;
    return {{"reconcilable", transition.isReconcilable()},
            {"reason", refusal ? Value(refusal->reason) : nullptr},
            {"actions", Value::strings(namesOf(transition.actions))},
            {"reboot", transition.reboots()},
            {"drain", transition.drains}};
}

Value changesAsJson(const NodeChanges &changes, const char *nameKey, const PathDisplay &withDisplayPaths)
{
    Value::Items items;
    for (const NodeChange &change : changes) {
        Place source = change.source.place;
        source.file = withDisplayPaths(source.file);
        items.append(Value::map({{nameKey, change.name},
                                 {"change", changeTypeName(change.type)},
                                 {"policy", textOrNull(change.policy ? change.policy->subject : QString())},
                                 {"actions", Value::strings(namesOf(change.actions()))},
                                 {"source", source.file.isEmpty() ? nullptr : Value::map(placeAsJson(source))}}));
    }
    return Value::list(items);
}

Value rolloutAsJson(const Rollout &rollout)
{
    Value::Items waves;
    for (const QStringList &wave : rollout.waves)
        waves.append(Value::strings(wave));
    return Value::map({{"paused", rollout.isPaused},
                       {"maxUnavailable", rollout.maxUnavailable ? Value(*rollout.maxUnavailable) : nullptr},
                       {"waves", Value::list(waves)},
                       {"waiting", Value::strings(rollout.waiting)}});
}

} // namespace

Value poolImpactAsJson(const PoolImpact &pool, const Impact &impact, const PathDisplay &withDisplayPaths,
                       Secrets secrets)
{
    const Transition &transition = pool.transition;
    const NodeChanges fields = transition.changesOf(NodeChange::Subject::Field);
    QStringList fieldNames;
    for (const NodeChange &field : fields)
        fieldNames.append(field.name);
    const ObjectPtr nodePool =
        (pool.presence == PoolImpact::Presence::Removed ? transition.before : transition.after).pool.nodePool;
    const Value::Members changes{
        {"name", nodePool ? nameInJson(pool.name, impact.after.rendering) : pool.name},
        {"nodePool", nodePool ? Value(nodePool->name) : Value()},
        {"presence", presenceName(pool.presence)},
        {"changed", transition.isChanged},
        {"nodeCount", pool.nodeCount ? Value(qint64{*pool.nodeCount}) : nullptr},
        {"files", changesAsJson(transition.changesOf(NodeChange::Subject::File), "path", withDisplayPaths)},
        {"units", changesAsJson(transition.changesOf(NodeChange::Subject::Unit), "name", withDisplayPaths)},
        {"fields", Value::strings(fieldNames)},
        {"fieldChanges", changesAsJson(fields, "name", withDisplayPaths)},
        {"kernelArguments",
         Value::map({{"added", Value::strings(shownArguments(transition.addedArguments(), transition, secrets))},
                     {"removed", Value::strings(shownArguments(transition.removedArguments(), transition, secrets))}})},
    };
    return Value::map(changes + outcomeAsJson(transition))
        .with("rollout", pool.rollout ? rolloutAsJson(*pool.rollout) : Value());
}

Value movesAsJson(const QList<NodeMove> &moves)
{
    Value::Items items;
    for (const NodeMove &move : moves)
        items.append(Value::map(Value::Members{{"node", move.node}, {"from", move.from}, {"to", move.to}}
                                + outcomeAsJson(move.transition)));
    return Value::list(items);
}

Value gateChangesAsJson(const GateChanges &gates)
{
    return Value::map({{"enabled", Value::strings(gates.enabled)},
                       {"disabled", Value::strings(gates.disabled)},
                       {"removed", Value::strings(gates.removed)}});
}

void printGateChanges(const Terminal &out, const GateChanges &gates)
{
    constexpr qsizetype namesShown = 4;
    QList<Row> rows;
    for (const auto &[title, names] : {std::pair(u"  on"_s, gates.enabled), std::pair(u"  off"_s, gates.disabled),
                                       std::pair(u"  gone"_s, gates.removed)}) {
        if (!names.isEmpty())
            rows.append({{title}, {listed(names, namesShown)}});
    }
    if (rows.isEmpty())
        return;
    out.line();
    out.line({{u"Gates"_s, Ink::Bold}});
    out.table({{}, {}}, rows);
}

void printAssumptions(const Terminal &out, const QStringList &assumptions)
{
    if (!assumptions.isEmpty())
        out.line();
    for (const QString &assumption : assumptions)
        out.line({{assumption, Ink::Dim}});
}

} // namespace slipway
