#include "impact/wording.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// "1 node reboots", "3 nodes reboot", or "nodes reboot" for an unknown count.
QString nodesDo(std::optional<qsizetype> count, QStringView verb)
{
    return phrase(u"%1 %2%3", count ? counted(*count, u"node") : u"nodes"_s, verb, count == 1 ? "s" : "");
}

QStringList servicesDo(const NodeActions &actions)
{
    QStringList parts;
    for (const auto &[type, verb] :
         {std::pair(NodeAction::Type::Restart, "restart"), std::pair(NodeAction::Type::Reload, "reload")}) {
        QStringList services;
        for (const NodeAction &action : actions) {
            if (action.type == type && !services.contains(action.service))
                services.append(action.service);
        }
        if (!services.isEmpty())
            parts.append(phrase(u"%1 %2%3", listed(services, 2), verb, services.size() == 1 ? "s" : ""));
    }
    return parts.isEmpty() && hasAction(actions, NodeAction::Type::DaemonReload) ? QStringList{u"systemd reloads"_s}
                                                                                 : parts;
}

QString describeTransition(const Transition &transition, std::optional<qsizetype> count)
{
    const QString onNodes = count ? u" on "_s + counted(*count, u"node") : QString();
    switch (disturbanceOf(transition)) {
    case Disturbance::Nothing:
        return u"no change"_s;
    case Disturbance::Unknown:
        return u"renders again"_s;
    case Disturbance::Quiet:
        return phrase(u"new config%1, with no disruption", onNodes);
    case Disturbance::Services:
        return servicesDo(transition.actions).join(u", ") + onNodes;
    case Disturbance::Drain:
        return (QStringList{nodesDo(count, u"drain")} + servicesDo(transition.actions)).join(u", ");
    case Disturbance::Reboot:
        return nodesDo(count, u"reboot");
    case Disturbance::Refused:
        break;
    }
    if (transition.isKnown())
        return u"cannot be applied"_s;
    return transition.before.isRendered() ? u"no longer rendered"_s : u"not rendered"_s;
}

bool isUntouched(const PoolImpact &pool)
{
    return disturbanceOf(pool) == Disturbance::Nothing && pool.presence == PoolImpact::Presence::Both;
}

/// Pools with the same outcome share a part, unless it counts nodes.
QStringList describePools(QList<PoolImpact> pools)
{
    std::ranges::stable_sort(pools, std::greater(),
                             [](const PoolImpact &pool) { return std::pair(disturbanceOf(pool), !isUntouched(pool)); });
    QList<std::pair<QStringList, QString>> groups;
    for (const PoolImpact &pool : std::as_const(pools)) {
        const QString outcome = describeOutcome(pool);
        const bool countsNodes = pool.nodeCount > 0 && pool.transition.reachesNodes();
        if (!countsNodes && !groups.isEmpty() && groups.last().second == outcome)
            groups.last().first.append(pool.name);
        else
            groups.append({{pool.name}, outcome});
    }
    QStringList parts;
    for (const auto &[names, outcome] : std::as_const(groups))
        parts.append(phrase(u"%1: %2", listed(names, 3), outcome));
    return parts;
}

QStringList describeMoves(const QList<NodeMove> &moves)
{
    const qsizetype rebooting = std::ranges::count_if(moves, &Transition::reboots, &NodeMove::transition);
    if (moves.isEmpty())
        return {};
    return {phrase(rebooting > 0 ? u"%1 pool, and %2" : u"%1 pool%2", nodesDo(moves.size(), u"change"),
                   rebooting > 0 ? nodesDo(rebooting, u"reboot") : QString())};
}

} // namespace

Disturbance disturbanceOf(const Transition &transition)
{
    if (transition.reconciliation.refusal || !transition.after.isRendered())
        return Disturbance::Refused;
    if (!transition.before.isRendered())
        return Disturbance::Unknown;
    // Even where no file differs, nodes step to the config of the new name.
    if (!transition.reachesNodes())
        return transition.isChanged ? Disturbance::Quiet : Disturbance::Nothing;
    if (transition.reboots())
        return Disturbance::Reboot;
    if (transition.drains)
        return Disturbance::Drain;
    return servicesDo(transition.actions).isEmpty() ? Disturbance::Quiet : Disturbance::Services;
}

Disturbance disturbanceOf(const PoolImpact &pool)
{
    return disturbanceOf(pool.transition);
}

Disturbance disturbanceOf(const Impact &impact)
{
    Disturbance worst = impact.gates.isEmpty() ? Disturbance::Nothing : Disturbance::Quiet;
    for (const PoolImpact &pool : impact.pools)
        worst = std::max(worst, disturbanceOf(pool));
    for (const NodeMove &move : impact.moves)
        worst = std::max({worst, disturbanceOf(move.transition), Disturbance::Quiet});
    return worst;
}

QString headlineOf(Disturbance disturbance)
{
    switch (disturbance) {
    case Disturbance::Nothing:
        return u"Nodes stay as they are."_s;
    case Disturbance::Quiet:
        return u"No node is disrupted."_s;
    case Disturbance::Services:
        return u"Services reload or restart, and no node drains."_s;
    case Disturbance::Drain:
        return u"Nodes drain, and none reboots."_s;
    case Disturbance::Reboot:
        return u"Nodes reboot."_s;
    case Disturbance::Unknown:
        return u"The old side does not render, so what nodes do is not known."_s;
    case Disturbance::Refused:
        break;
    }
    return u"This change cannot be applied."_s;
}

QString describeOutcome(const PoolImpact &pool)
{
    const Transition &transition = pool.transition;
    if (pool.presence == PoolImpact::Presence::Removed && transition.after.pool.nodePool
        && transition.after.pool.name == pool.name)
        return u"NodePool removed, and its nodes are deleted"_s;
    const std::optional<qsizetype> count = pool.nodeCount == 0 ? std::nullopt : pool.nodeCount;
    QString words = describeTransition(transition, count);
    if (transition.reachesNodes() && pool.rollout && pool.rollout->isPaused)
        words += u" once it is unpaused"_s;
    else if (transition.reachesNodes() && pool.nodeCount == 0)
        words = phrase(u"it has no nodes; if it had, %1", words);
    if (pool.presence == PoolImpact::Presence::Both)
        return words;
    const QString presence = pool.presence == PoolImpact::Presence::Added ? u"new pool"_s : u"pool removed"_s;
    return disturbanceOf(pool) == Disturbance::Nothing ? presence : phrase(u"%1, %2", presence, words);
}

QString describeOutcome(const NodeMove &move)
{
    const Transition &transition = move.transition;
    if (!transition.reachesNodes())
        return describeTransition(transition, {});
    const bool hidesDrain = !transition.whyRegistriesDrain.isEmpty();
    return describeActions((hidesDrain ? NodeActions{{NodeAction::Type::Drain}} : NodeActions()) + transition.actions);
}

QStringList describeConsequences(const Impact &impact)
{
    if (std::ranges::all_of(impact.pools, isUntouched) && impact.moves.isEmpty() && impact.gates.isEmpty()
        && !impact.blocksUpgrades())
        return {};
    return describePools(impact.pools) + describeMoves(impact.moves) + describeGateChanges(impact.gates)
        + (impact.blocksUpgrades() ? QStringList{u"upgrades blocked"_s} : QStringList());
}

QStringList describeGateChanges(const GateChanges &gates)
{
    QStringList parts;
    const auto say = [&](const QStringList &names, QStringView ofOne, QStringView ofMany) {
        if (!names.isEmpty())
            parts.append(names.size() == 1 ? phrase(ofOne, names.first()) : phrase(ofMany, names.size()));
    };
    say(gates.enabled, u"%1 turns on", u"%1 gates turn on");
    say(gates.disabled, u"%1 turns off", u"%1 gates turn off");
    say(gates.removed, u"the gate %1 is removed", u"%1 gates are removed");
    return parts;
}

QString reasonForDrain(const Transition &transition)
{
    const QString &reason = transition.whyRegistriesDrain;
    return reason.isEmpty() ? reason : phrase(u"Nodes drain first, since %1.", reason);
}

QString reasonForActions(const NodeChange &change)
{
    if (!change.policy)
        return change.subject == NodeChange::Subject::Field ? u"always"_s : u"no policy covers it"_s;
    const PolicyEntry &policy = *change.policy;

    const QString whose = policy.place.file.isEmpty() ? u"default policy"_s : u"your policy"_s;
    return policy.subject.isEmpty() || policy.subject == change.name ? whose
                                                                     : phrase(u"%1 for %2", whose, policy.subject);
}

QString describeRollout(const PoolImpact &pool)
{
    QStringList parts;
    const QList<qsizetype> sizes = waveSizesOf(pool);
    if (sizes.size() == 1 && sizes.first() > 1) {
        parts.append(phrase(u"%1 at once", counted(sizes.first(), u"node")));
    } else if (!sizes.isEmpty()) {
        parts.append(phrase(sizes.first() == sizes.last() ? u"%1 of %2" : u"%1 of up to %2",
                            counted(sizes.size(), u"wave"), counted(sizes.first(), u"node")));
    }
    if (pool.rollout && !pool.rollout->waiting.isEmpty())
        parts.append(nodesDo(pool.rollout->waiting.size(), u"wait"));
    return parts.join(u", ");
}

} // namespace slipway
